/* From checked behaviors to a pack. */
#ifndef NPCC_EMIT_PACK_H
#define NPCC_EMIT_PACK_H

#include "lower/lower.h"

/* Lowers one or more behaviors and appends their pack to `out`. False if it reported a `limit`. */
bool emit_pack(const behavior *const *subjects, size_t count, const lower_options *options, diagnostics *found,
               text *out);

#endif
