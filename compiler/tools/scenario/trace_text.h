/* The records of a trace as lines of text. */
#ifndef NPCC_TRACE_TEXT_H
#define NPCC_TRACE_TEXT_H

#include "support/source.h"
#include "support/text.h"

#include <npc/trace.h>

/* A value as the language spells it. */
void trace_text_value(npc_value value, text *out);

/* What is written there, as far as the end of its first line. */
const char *trace_text_source(arena *memory, span at);

/* What happened and where that is written, without the tick, the agent or a line end. */
void trace_text_record(const npc_trace_record *record, text *out);

#endif
