/* The section of constants. Each function answers a place, and equal bytes are kept once. */
#ifndef NPCC_LOWER_CONSTANTS_H
#define NPCC_LOWER_CONSTANTS_H

#include "lower/builder.h"

static inline bool is_none(const expr *value) {
    return value->kind == EXPR_CONST && value->value.type == NPC_TYPE_NONE;
}

uint32_t constant_bytes(builder *build, const void *bytes, size_t size);
uint32_t constant_int(builder *build, int32_t number);
uint32_t constant_float(builder *build, float number);
uint32_t constant_duration(builder *build, int64_t nanoseconds);
uint32_t constant_bool(builder *build, bool truth);

/* A constant that is not `none`, as a value of the type. A string is only as long as it is. */
uint32_t constant_place(builder *build, const expr *value, type as);

/* A record with a value for each field of the layout; 0 unless all are constants that fit. */
uint32_t constant_record(builder *build, const record_layout *layout, const expr *const *values);

#endif
