/* From a checked file to typed C# wrappers for the library in bindings/csharp, with its behaviors' packs in them. */
#ifndef NPCC_EMIT_CSHARP_H
#define NPCC_EMIT_CSHARP_H

#include "sema/model.h"
#include "support/diagnostics.h"

/* What the files of one namespace share. Start with the first three filled in. */
typedef struct csharp_namespace {
    const char *name;
    bool strip_debug;
    arena *lasting; /* outlives each file's */
    map types;      /* each C# name, to the declaration that has it */
} csharp_namespace;

/* Why the name cannot be a namespace, or NULL. */
const char *csharp_namespace_fault(const char *name);

/* Writes what `file` itself declares; its imports are files of their own. A declaration that an earlier file of the
 * namespace has made alike is left out. It works in the arena of `found`, and reports errors there. */
void emit_csharp(const unit *file, const char *file_name, csharp_namespace *space, diagnostics *found, text *out);

#endif
