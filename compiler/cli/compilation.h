/* What `npcc compile` does alike for each language. */
#ifndef NPCC_COMPILATION_H
#define NPCC_COMPILATION_H

#include "cli/cli.h"

/* What all the files add to. Nothing is written until every one has compiled. */
typedef struct compilation {
    const char *folder; /* "" or with its closing separator */
    LIST(cli_output) outputs;
    cli_strings sources;
} compilation;

static inline void compilation_add(cli_session *session, compilation *all, const char *name, const char *ending,
                                   const text *content) {
    arena *memory = session->lasting;
    cli_output output = {arena_format(memory, "%s%s%s", all->folder, name, ending),
                         arena_copy(memory, text_string(content), content->length), content->length};
    PUSH(memory, all->outputs, output);
}

/* Each compiles the operands, and answers the exit code. */
int compile_to_c(cli_session *session, compilation *all);
int compile_to_csharp(cli_session *session, compilation *all);

/* Once the outputs are written. */
void compilation_remove_stale_headers(cli_session *session, const compilation *all);

#endif
