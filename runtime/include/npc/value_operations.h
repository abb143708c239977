/* The operations on values: see <npc/operations.h>. It is not part of the stable API. */
#if !defined(NPC_VALUE_OPERATIONS_H) && !defined(__cplusplus)
#define NPC_VALUE_OPERATIONS_H

#include <npc/arithmetic.h>
#include <npc/operations.h>

/* What every operation is given. Generated C is `trusted`, and is never run for an agent that is traced. The
 * interpreter may be running a pack, so it checks what the verifier could not. */
typedef struct npc_at {
    npc_think *think;
    npc_row *row;
    const npc_behavior *tables;
    uint32_t trusted;
    npc_type plain_type;          /* in a variant, of its subject; otherwise NPC_TYPE_NONE */
    const npc_field_row *subject; /* likewise, or NULL */
} npc_at;

#define NPC_OPERATION NPC_INLINE NPC_MAYBE_UNUSED

NPC_OPERATION const npc_field_row *npc_subject_row(npc_at at, uint32_t field) {
    return at.plain_type ? at.subject : &at.tables->fields[field];
}

NPC_OPERATION npc_type npc_type_of(npc_at at, const npc_field_row *subject) {
    return at.plain_type ? at.plain_type : (npc_type)subject->type;
}

/* A plain value is a bool, a number, a duration, an entity or a vec3, and no shared key. */
NPC_OPERATION bool npc_is_plain(npc_at at, const npc_field_row *subject) {
    return npc_type_of(at, subject) <= NPC_TYPE_VEC3 && npc_type_of(at, subject) != NPC_TYPE_STRING;
}

NPC_OPERATION uint32_t npc_size_of(npc_at at, const npc_field_row *subject) {
    static const uint8_t sizes[] = {0, 1, 4, 4, 8, 0, 8, 12};
    return at.plain_type ? sizes[at.plain_type] : subject->size;
}

/* ---- What the operations leave to the runtime ---- */

NPC_API void npc_think_fault(npc_think *think, uint32_t fault, uint32_t about, uint32_t line);
NPC_API void npc_think_note_write(const npc_think *think, uint32_t key, uint32_t line); /* for the trace */
/* Writes any key; NULL is `none`. */
NPC_API void npc_think_store(npc_think *think, uint32_t key, const void *value, uint32_t line);
NPC_API void npc_think_edit_list(npc_think *think, uint32_t opcode, uint32_t key, int32_t index, const void *element,
                                 uint32_t line);
NPC_API uint8_t *npc_think_shared_key(npc_think *think, uint32_t key, bool watch);
NPC_API bool npc_values_equal(const npc_behavior *tables, const npc_field_row *field, const void *a, const void *b);
/* False if the string is too long. */
NPC_API bool npc_put_string(void *to, const char *string, uint32_t extent);

/* ---- Places ---- */

#define NPC_DEFINE_PLACE(name, type)                                                                                   \
    NPC_OPERATION type npc_##name##_at(const void *place) {                                                            \
        type value;                                                                                                    \
        memcpy(&value, place, sizeof value);                                                                           \
        return value;                                                                                                  \
    }                                                                                                                  \
    NPC_OPERATION void npc_put_##name(void *place, type value) {                                                       \
        memcpy(place, &value, sizeof value);                                                                           \
    }
NPC_DEFINE_PLACE(int, int32_t)
NPC_DEFINE_PLACE(entity, npc_entity)
NPC_DEFINE_PLACE(float, float)
NPC_DEFINE_PLACE(wide, int64_t)
#undef NPC_DEFINE_PLACE

NPC_OPERATION npc_vec3 npc_vec3_at(const void *place) {
    const uint8_t *bytes = place;
    return (npc_vec3){npc_float_at(bytes), npc_float_at(bytes + 4), npc_float_at(bytes + 8)};
}

NPC_OPERATION void npc_put_vec3(void *place, npc_vec3 value) {
    memcpy(place, &value, sizeof value);
}

NPC_OPERATION bool npc_bool_at(const void *place) {
    return *(const uint8_t *)place != 0;
}

NPC_OPERATION uint8_t *npc_row_at(npc_row *row, size_t offset) {
    return (uint8_t *)row + offset;
}

NPC_OPERATION int64_t *npc_row_time(npc_row *row, size_t offset) {
    return (int64_t *)(void *)npc_row_at(row, offset);
}

NPC_OPERATION uint8_t *npc_row_keys(npc_row *row) {
    return (uint8_t *)(row + 1);
}

/* Where the size is not known to the C compiler, the common ones should not cost a call. */
NPC_OPERATION void npc_copy_value(void *to, const void *from, uint32_t size) {
    if (size == 4) {
        memmove(to, from, 4);
    } else if (size == 8) {
        memmove(to, from, 8);
    } else if (size == 12) {
        int64_t start = npc_wide_at(from);
        npc_put_int((uint8_t *)to + 8, npc_int_at((const uint8_t *)from + 8));
        npc_put_wide(to, start);
    } else if (size == 1) {
        memmove(to, from, 1);
    } else {
        memmove(to, from, size);
    }
}

NPC_OPERATION bool npc_same_bytes(const void *a, const void *b, uint32_t size) {
    if (size == 4) {
        return npc_int_at(a) == npc_int_at(b);
    }
    if (size == 8 || size == 12) {
        return npc_wide_at(a) == npc_wide_at(b) &&
               (size == 8 || npc_int_at((const uint8_t *)a + 8) == npc_int_at((const uint8_t *)b + 8));
    }
    return size == 1 ? *(const uint8_t *)a == *(const uint8_t *)b : memcmp(a, b, size) == 0;
}

/* What a key's tests compare: whether an optional one has a value, or else its value, in bits that have its order. */
NPC_OPERATION uint32_t npc_tested_word(npc_at at, const npc_field_row *key, const uint8_t *bytes) {
    if ((key->flags & NPC_FIELD_OPTIONAL) || npc_size_of(at, key) < 4) {
        return bytes[key->flags & NPC_FIELD_OPTIONAL ? npc_size_of(at, key) : 0];
    }
    uint32_t word = (uint32_t)npc_int_at(bytes);
    return npc_type_of(at, key) == NPC_TYPE_FLOAT && word >> 31 ? word ^ 0x7fffffffU : word;
}

/* Whether the last look has read one of the agent's own keys, which now has another value. A write that crosses no
 * bound that the look compared it with does not count. `key_bit` is its npc_key_bit, and `before` is
 * the npc_tested_word that it had. */
NPC_OPERATION bool npc_write_is_watched(npc_at at, const npc_field_row *key, uint32_t key_bit, uint32_t before) {
    uint32_t after = npc_tested_word(at, key, npc_row_keys(at.row) + key->offset);
    if ((uint32_t)(at.row->watch >> 32) & key_bit) {
        return true;
    }
    if ((key->flags & NPC_FIELD_OPTIONAL) || npc_size_of(at, key) < 4) { /* a word of two values has one bound */
        return before != after && ((uint32_t)at.row->watch & key->tests);
    }
    for (uint32_t tests = (uint32_t)at.row->watch & key->tests; tests; tests &= tests - 1) {
        bool only = at.trusted && (key->tests & (key->tests - 1)) == 0;
        npc_test_row test = at.tables->tests[npc_lowest_bit(only ? key->tests : tests)];
        if ((before - test.low <= test.width) != (after - test.low <= test.width)) {
            return true;
        }
        if (only) {
            break;
        }
    }
    return false;
}

NPC_OPERATION uint32_t npc_key_bit(uint32_t key) {
    return (uint32_t)(NPC_WATCH_KEY(key) >> 32);
}

/* ---- Comparisons ---- */

#define NPC_DEFINE_TEST(name, holds)                                                                                   \
    NPC_OPERATION bool npc_do_##name(npc_at at, const void *a, const void *b, uint32_t test) {                         \
        at.think->reads |= test;                                                                                       \
        return holds;                                                                                                  \
    }
NPC_DEFINE_TEST(if_less_int, npc_int_at(a) < npc_int_at(b))
NPC_DEFINE_TEST(if_less_float, npc_float_at(a) < npc_float_at(b))
NPC_DEFINE_TEST(if_equal_word, npc_int_at(a) == npc_int_at(b))
NPC_DEFINE_TEST(if_equal_float, npc_float_at(a) == npc_float_at(b))
#undef NPC_DEFINE_TEST

NPC_OPERATION bool npc_do_if_true(npc_at at, const void *a, uint32_t test) {
    at.think->reads |= test;
    return npc_bool_at(a);
}

NPC_OPERATION bool npc_do_if_less_duration(npc_at at, const void *a, const void *b) {
    (void)at;
    return npc_wide_at(a) < npc_wide_at(b);
}

NPC_OPERATION bool npc_do_if_equal_entity(npc_at at, const void *a, const void *b) {
    (void)at;
    return npc_wide_at(a) == npc_wide_at(b);
}

NPC_OPERATION bool npc_do_if_equal_text(npc_at at, const void *a, const void *b) {
    (void)at;
    return *(const char *)a == *(const char *)b && strcmp(a, b) == 0;
}

NPC_OPERATION bool npc_do_if_equal(npc_at at, const void *a, const void *b, uint32_t field) {
    const npc_field_row *row = &at.tables->fields[field];
    if (row->type == NPC_TYPE_BOOL || row->type == NPC_TYPE_DURATION) {
        return npc_same_bytes(a, b, row->size);
    }
    return npc_values_equal(at.tables, row, a, b);
}

/* ---- Arithmetic ---- */

#define NPC_DEFINE_TOTAL(name, to, type_a, from_a, type_b, from_b, result)                                             \
    NPC_OPERATION void npc_do_##name(npc_at at, void *out, const void *left, const void *right) {                      \
        type_a a = npc_##from_a##_at(left);                                                                            \
        type_b b = npc_##from_b##_at(right);                                                                           \
        (void)at;                                                                                                      \
        npc_put_##to(out, result);                                                                                     \
    }
#define NPC_DEFINE_PARTIAL(name, type, to, type_a, from_a, type_b, from_b, none)                                       \
    NPC_OPERATION bool npc_do_##name(npc_at at, void *out, const void *left, const void *right) {                      \
        type_a a = npc_##from_a##_at(left);                                                                            \
        type_b b = npc_##from_b##_at(right);                                                                           \
        type result;                                                                                                   \
        (void)at;                                                                                                      \
        if (NPC_RARELY(none)) {                                                                                        \
            return true;                                                                                               \
        }                                                                                                              \
        npc_put_##to(out, result);                                                                                     \
        return false;                                                                                                  \
    }
#define NPC_INTS(name, result) NPC_DEFINE_TOTAL(name, int, int32_t, int, int32_t, int, result)
#define NPC_DURATIONS(name, result) NPC_DEFINE_TOTAL(name, wide, int64_t, wide, int64_t, wide, result)
#define NPC_FLOATS(name, none) NPC_DEFINE_PARTIAL(name, float, float, float, float, float, float, none)
#define NPC_SCALES(name, type, to, by, from, none) NPC_DEFINE_PARTIAL(name, type, to, type, to, by, from, none)

NPC_INTS(add_int, npc_saturated((int64_t)a + b))
NPC_INTS(subtract_int, npc_saturated((int64_t)a - b))
NPC_INTS(multiply_int, npc_saturated((int64_t)a *b))
NPC_SCALES(divide_int, int32_t, int, int32_t, int, npc_divide_int(&result, a, b))
NPC_SCALES(remainder_int, int32_t, int, int32_t, int, npc_remainder_int(&result, a, b))
NPC_INTS(min_int, b < a ? b : a)
NPC_INTS(max_int, a < b ? b : a)
NPC_FLOATS(add_float, npc_give_float(&result, a + b))
NPC_FLOATS(subtract_float, npc_give_float(&result, a - b))
NPC_FLOATS(multiply_float, npc_give_float(&result, a *b))
NPC_FLOATS(divide_float, npc_divide_float(&result, a, b))
NPC_FLOATS(remainder_float, npc_remainder_float(&result, a, b))
NPC_DEFINE_TOTAL(min_float, float, float, float, float, float, b < a ? b : a)
NPC_DEFINE_TOTAL(max_float, float, float, float, float, float, a < b ? b : a)
NPC_DURATIONS(add_durations, npc_add_durations(a, b))
NPC_DURATIONS(subtract_durations, npc_add_durations(a, npc_negate_duration(b)))
NPC_DEFINE_PARTIAL(divide_durations, float, float, int64_t, wide, int64_t, wide, npc_divide_durations(&result, a, b))
NPC_SCALES(remainder_durations, int64_t, wide, int64_t, wide, npc_remainder_durations(&result, a, b))
NPC_DURATIONS(min_duration, b < a ? b : a)
NPC_DURATIONS(max_duration, a < b ? b : a)
NPC_DEFINE_TOTAL(duration_times_int, wide, int64_t, wide, int32_t, int, npc_duration_times_int(a, b))
NPC_SCALES(duration_by_int, int64_t, wide, int32_t, int, npc_duration_by_int(&result, a, b))
NPC_SCALES(duration_times_float, int64_t, wide, float, float, npc_duration_times_float(&result, a, b))
NPC_SCALES(duration_by_float, int64_t, wide, float, float, npc_duration_by_float(&result, a, b))
NPC_SCALES(add_vec3, npc_vec3, vec3, npc_vec3, vec3, npc_give_vec3(&result, a.x + b.x, a.y + b.y, a.z + b.z))
NPC_SCALES(subtract_vec3, npc_vec3, vec3, npc_vec3, vec3, npc_give_vec3(&result, a.x - b.x, a.y - b.y, a.z - b.z))
NPC_SCALES(multiply_vec3, npc_vec3, vec3, float, float, npc_give_vec3(&result, a.x *b, a.y *b, a.z *b))
NPC_SCALES(divide_vec3, npc_vec3, vec3, float, float, npc_divide_vec3(&result, a, b))
NPC_DEFINE_PARTIAL(distance, float, float, npc_vec3, vec3, npc_vec3, vec3, npc_distance(&result, a, b))

#undef NPC_SCALES
#undef NPC_FLOATS
#undef NPC_DURATIONS
#undef NPC_INTS
#undef NPC_DEFINE_PARTIAL
#undef NPC_DEFINE_TOTAL

NPC_OPERATION void npc_do_make_vec3(npc_at at, void *out, const void *x, const void *y, const void *z) {
    (void)at;
    npc_put_vec3(out, (npc_vec3){npc_float_at(x), npc_float_at(y), npc_float_at(z)});
}

NPC_OPERATION void npc_do_to_int(npc_at at, void *out, const void *a) {
    (void)at;
    npc_put_int(out, npc_truncated(npc_float_at(a)));
}

NPC_OPERATION void npc_do_to_float(npc_at at, void *out, const void *a) {
    (void)at;
    npc_put_float(out, (float)npc_int_at(a));
}

NPC_OPERATION void npc_do_to_entity(npc_at at, void *out, const void *a) {
    (void)at;
    npc_put_wide(out, npc_int_at(a));
}

/* Stream 0 rolls anew. Any other numbers a roll for each copy of a signal. */
NPC_OPERATION uint64_t npc_roll(npc_at at, uint32_t stream) {
    const npc_pending *it = at.think->turn.it;
    return npc_random_bits(at.row->seed, stream != 0 && it ? it->roll : at.row->rolls++, stream);
}

NPC_OPERATION void npc_do_random_int(npc_at at, void *out, const void *a, const void *b, uint32_t stream) {
    npc_put_int(out, (int32_t)npc_random_whole(npc_roll(at, stream), npc_int_at(a), npc_int_at(b)));
}

NPC_OPERATION void npc_do_random_float(npc_at at, void *out, const void *a, const void *b, uint32_t stream) {
    npc_put_float(out, npc_random_float(npc_roll(at, stream), npc_float_at(a), npc_float_at(b)));
}

NPC_OPERATION void npc_do_random_duration(npc_at at, void *out, const void *a, const void *b, uint32_t stream) {
    npc_put_wide(out, npc_random_whole(npc_roll(at, stream), npc_wide_at(a), npc_wide_at(b)));
}

/* ---- Copies, and lists ---- */

/* It jumps for a string that is too long. */
NPC_OPERATION bool npc_do_put(npc_at at, void *out, const void *value, uint32_t field) {
    const npc_field_row *row = npc_subject_row(at, field);
    if (npc_type_of(at, row) != NPC_TYPE_STRING) {
        npc_copy_value(out, value, npc_size_of(at, row));
    } else if (!npc_put_string(out, value, row->extent)) {
        return true;
    }
    if (row->flags & NPC_FIELD_OPTIONAL) {
        ((uint8_t *)out)[npc_size_of(at, row)] = 1;
    }
    return false;
}

NPC_OPERATION void npc_do_clear(npc_at at, void *out, uint32_t field) {
    const npc_field_row *row = &at.tables->fields[field];
    memset(out, 0, (size_t)row->size + (row->flags & NPC_FIELD_OPTIONAL));
}

/* A reference to a string is only ever read. */
NPC_OPERATION void npc_do_point(npc_at at, uint8_t **reference, const void *text) {
    (void)at;
    memcpy(reference, &text, sizeof text);
}

NPC_OPERATION void npc_do_element(npc_at at, void *out, const void *list, uint32_t field, const void *index) {
    uint32_t size = at.tables->fields[at.tables->fields[field].element].size;
    uint32_t wanted = (uint32_t)npc_int_at(index);
    if (at.trusted || wanted < (uint32_t)npc_int_at(list)) {
        npc_copy_value(out, (const uint8_t *)list + NPC_LIST_ITEMS + (size_t)wanted * size, size);
    }
}

NPC_OPERATION void npc_do_append(npc_at at, void *list, const void *element, uint32_t field) {
    const npc_field_row *row = &at.tables->fields[field];
    uint32_t size = at.tables->fields[row->element].size;
    int32_t length = npc_int_at(list);
    if ((uint32_t)length < row->extent) {
        npc_copy_value((uint8_t *)list + NPC_LIST_ITEMS + (size_t)length * size, element, size);
        npc_put_int(list, length + 1);
    }
}

/* ---- Keys ---- */

/* The agent is thinking, and so needs no waking. */
NPC_OPERATION void npc_key_was_written(npc_at at, uint32_t key, uint32_t before, uint32_t line) {
    if (npc_write_is_watched(at, npc_subject_row(at, key), npc_key_bit(key), before)) {
        at.row->flags |= NPC_ROW_DIRTY;
    }
    at.row->flags |= NPC_ROW_WRITTEN;
    if (!at.trusted && NPC_RARELY(at.think->traced)) {
        npc_think_note_write(at.think, key, line);
    }
}

/* For one of the agent's own keys that is no string. */
NPC_OPERATION bool npc_key_holds(npc_at at, const void *value, const npc_field_row *key) {
    const uint8_t *bytes = npc_row_keys(at.row) + key->offset;
    return npc_same_bytes(bytes, value, npc_size_of(at, key)) &&
           (!(key->flags & NPC_FIELD_OPTIONAL) || bytes[npc_size_of(at, key)]);
}

NPC_OPERATION void npc_do_store(npc_at at, const void *value, uint32_t key, uint32_t line) {
    const npc_field_row *field = npc_subject_row(at, key);
    uint8_t *bytes = npc_row_keys(at.row) + field->offset;
    if (!at.plain_type && (!at.trusted || field->type == NPC_TYPE_STRING || key >= at.tables->head.keys.fields.count)) {
        npc_think_store(at.think, key, value, line);
    } else if (!npc_key_holds(at, value, field)) {
        uint32_t before = npc_tested_word(at, field, bytes);
        (void)npc_do_put(at, bytes, value, key);
        npc_key_was_written(at, key, before, line);
    }
}

NPC_OPERATION void npc_do_store_none(npc_at at, uint32_t key, uint32_t line) {
    const npc_field_row *field = &at.tables->fields[key];
    uint8_t *bytes = npc_row_keys(at.row) + field->offset;
    if (!at.trusted || !(field->flags & NPC_FIELD_OPTIONAL) || key >= at.tables->head.keys.fields.count) {
        npc_think_store(at.think, key, NULL, line);
    } else if (bytes[field->size]) {
        npc_do_clear(at, bytes, key);
        npc_key_was_written(at, key, 1, line);
    }
}

NPC_OPERATION void npc_do_insert(npc_at at, const void *element, uint32_t key, const void *index, uint32_t line) {
    npc_think_edit_list(at.think, NPC_DO_insert, key, npc_int_at(index), element, line);
}

NPC_OPERATION void npc_do_replace(npc_at at, const void *element, uint32_t key, const void *index, uint32_t line) {
    npc_think_edit_list(at.think, NPC_DO_replace, key, npc_int_at(index), element, line);
}

NPC_OPERATION void npc_do_remove_at(npc_at at, uint32_t key, const void *index, uint32_t line) {
    npc_think_edit_list(at.think, NPC_DO_remove_at, key, npc_int_at(index), NULL, line);
}

NPC_OPERATION void npc_do_reach(npc_at at, uint8_t **reference, uint32_t key, uint32_t watch) {
    *reference = npc_think_shared_key(at.think, key, watch != 0);
}

#endif
