/* What the headers that npcc writes stand on. A game needs only the makers of optional values here:
 * npc_opt_int_of(3) and npc_opt_int_none(), and likewise for bool, float, duration, entity and vec3. */
#ifndef NPC_GENERATED_H
#define NPC_GENERATED_H

#include <npc/npc.h>
#include <npc/tables.h>

#ifdef __cplusplus
#define NPC_NULL nullptr
#define NPC_CAST(type, value) static_cast<type>(value)
#define NPC_FUNCTION(pointer) reinterpret_cast<void (*)(void)>(pointer)
#define NPC_ALIGNED(bytes) alignas(bytes)
#define NPC_CHECK_LAYOUT(condition) static_assert(condition, "this compiler lays the type out unlike npcc")
extern "C" {
#else
#define NPC_NULL NULL
#define NPC_CAST(type, value) ((type)(value))
#define NPC_FUNCTION(pointer) ((void (*)(void))(pointer))
#define NPC_ALIGNED(bytes) _Alignas(bytes)
#define NPC_CHECK_LAYOUT(condition) _Static_assert(condition, "this compiler lays the type out unlike npcc")
#endif

/* For each `name`: npc_opt_NAME_none(), _of(value), and the ways _to_value and _from_value. */
#define NPC_DEFINE_OPTIONAL(name, c_type, member)                                                                      \
    NPC_API_INLINE npc_opt_##name npc_opt_##name##_none(void) {                                                        \
        npc_opt_##name optional;                                                                                       \
        memset(&optional, 0, sizeof optional);                                                                         \
        return optional;                                                                                               \
    }                                                                                                                  \
    NPC_API_INLINE npc_opt_##name npc_opt_##name##_of(c_type value) {                                                  \
        npc_opt_##name optional = npc_opt_##name##_none();                                                             \
        optional.value = value;                                                                                        \
        optional.has = true;                                                                                           \
        return optional;                                                                                               \
    }                                                                                                                  \
    NPC_API_INLINE npc_value npc_opt_##name##_to_value(npc_opt_##name optional) {                                      \
        return optional.has ? npc_value_##name(optional.value) : npc_value_none();                                     \
    }                                                                                                                  \
    NPC_API_INLINE npc_opt_##name npc_opt_##name##_from_value(npc_value value) {                                       \
        return value.type == NPC_TYPE_NONE ? npc_opt_##name##_none() : npc_opt_##name##_of(value.as.member);           \
    }

NPC_DEFINE_OPTIONAL(bool, bool, boolean)
NPC_DEFINE_OPTIONAL(int, int32_t, integer)
NPC_DEFINE_OPTIONAL(float, float, real)
NPC_DEFINE_OPTIONAL(duration, npc_duration, duration)
NPC_DEFINE_OPTIONAL(entity, npc_entity, entity)
NPC_DEFINE_OPTIONAL(vec3, npc_vec3, vec3)

#undef NPC_DEFINE_OPTIONAL

/* A `string?` is NULL for `none`. */
NPC_API_INLINE npc_value npc_opt_string_to_value(const char *string) {
    return string ? npc_value_string(string) : npc_value_none();
}

NPC_API_INLINE const char *npc_opt_string_from_value(npc_value value) {
    return value.type == NPC_TYPE_NONE ? NPC_NULL : value.as.string;
}

/* Fills a string[N] field, which has `room` = N + 1 bytes. A string that is too long changes nothing. */
NPC_API_INLINE npc_result npc_string_store(char *field, size_t room, const char *string) {
    size_t length = string ? strlen(string) : room;
    if (length >= room) {
        return NPC_ERROR_ARGUMENT;
    }
    memmove(field, string, length + 1);
    memset(field + length, 0, room - length);
    return NPC_OK;
}

/* The place of an enum's value among `names`; -1 if it is not there. The tables
 * may have been reloaded with the members in another order, so the name counts and the index is a hint. */
NPC_API_INLINE int32_t npc_member_place(npc_member member, const char *const *names, int32_t count) {
    bool in_range = member.index >= 0 && member.index < count;
    if (!member.name || (in_range && strcmp(member.name, names[member.index]) == 0)) {
        return in_range ? member.index : -1;
    }
    for (int32_t i = 0; i < count; i++) {
        if (strcmp(member.name, names[i]) == 0) {
            return i;
        }
    }
    return -1;
}

/* npc_get for a generated getter, which writes to `result`. */
NPC_API_INLINE npc_result npc_get_for(npc_world *world, npc_agent agent, npc_ref key, void *result, npc_value *value) {
    *value = npc_value_none();
    return npc_get(world, agent, key, result ? value : NPC_NULL);
}

/* The same for a key of an instance, or with an id of 0 of a global. */
NPC_API_INLINE npc_result npc_shared_get_for(npc_world *world, uint64_t id, npc_ref key, void *result,
                                             npc_value *value) {
    *value = npc_value_none();
    return npc_shared_get(world, id, key, result ? value : NPC_NULL);
}

/* npc_inspect_layer by name, since a derived behavior or a hot reload may number the layers otherwise. */
NPC_API_INLINE npc_result npc_inspect_layer_for(npc_world *world, npc_agent agent, const char *name,
                                                npc_layer_info *info) {
    npc_layer_info each;
    npc_result result;
    uint32_t layer = 0;
    do {
        result = npc_inspect_layer(world, agent, ++layer, &each);
    } while (result == NPC_OK && strcmp(each.name, name) != 0);
    if (result == NPC_ERROR_NOT_FOUND) {
        return npc_fail(world, result, "the agent has no layer \"%s\"", name);
    }
    return npc_inspect_layer(world, agent, layer, info);
}

/* ---- Plain values, without an npc_value. Each does what npc_set, npc_send or npc_remember does. ---- */

NPC_API npc_result npc_set_bool(npc_world *world, npc_agent agent, npc_ref key, bool value);
NPC_API npc_result npc_set_int(npc_world *world, npc_agent agent, npc_ref key, int32_t value);
NPC_API npc_result npc_set_float(npc_world *world, npc_agent agent, npc_ref key, float value);
NPC_API npc_result npc_set_duration(npc_world *world, npc_agent agent, npc_ref key, npc_duration value);
NPC_API npc_result npc_set_entity(npc_world *world, npc_agent agent, npc_ref key, npc_entity value);
NPC_API npc_result npc_set_vec3(npc_world *world, npc_agent agent, npc_ref key, npc_vec3 value);
NPC_API npc_result npc_clear_entity(npc_world *world, npc_agent agent, npc_ref key);

/* A packed payload is a record as <npc/tables.h> lays it out, with zeros between its fields. It has no string, enum
 * or record. A sense's starts with the subject and the confidence. */
#define NPC_MAX_PACKED 128U
typedef struct npc_packed {
    npc_ref ref;
    uint32_t size;
} npc_packed;
NPC_API npc_result npc_send_packed(npc_world *world, npc_agent agent, const npc_packed *signal, const void *payload);
NPC_API npc_result npc_remember_packed(npc_world *world, npc_agent agent, const npc_packed *sense, const void *payload,
                                       uint32_t lifetime);

NPC_API_INLINE void npc_payload_put(void *payload, size_t offset, const void *value, size_t size) {
    memcpy(NPC_CAST(uint8_t *, payload) + offset, value, size);
}

NPC_API_INLINE void npc_payload_put_optional(void *payload, size_t offset, const void *value, size_t size, bool has) {
    if (has) {
        npc_payload_put(payload, offset, value, size);
        npc_payload_put(payload, offset + size, &has, 1);
    }
}

/* ---- Records and lists ---- */

/* Describes a generated struct, or a member of one. */
typedef struct npc_c_type {
    npc_shape shape;
    const char *name; /* of a field */
    npc_type type;
    bool optional;
    uint32_t offset;
    uint32_t size;                       /* of the value alone */
    uint32_t count;                      /* of a record's fields or an enum's members; a list's capacity */
    const struct npc_c_type *parts;      /* a record's fields, or a list's element */
    const char *const *(*members)(void); /* of an enum */
} npc_c_type;

NPC_API size_t npc_c_type_count(const npc_c_type *type, const void *data);
NPC_API npc_value npc_c_type_item(const npc_c_type *type, const void *data, size_t index, const char **name);

/* The address of a function in a DLL is no constant, so a description has these. */
static inline size_t npc_c_shape_count(const npc_shape *shape, const void *data) {
    return npc_c_type_count(NPC_CAST(const npc_c_type *, NPC_CAST(const void *, shape)), data);
}

static inline npc_value npc_c_shape_item(const npc_shape *shape, const void *data, size_t index, const char **name) {
    return npc_c_type_item(NPC_CAST(const npc_c_type *, NPC_CAST(const void *, shape)), data, index, name);
}

#define NPC_C_SHAPE                                                                                                    \
    { npc_c_shape_count, npc_c_shape_item }

/* Borrows the struct. NULL is `none`. */
NPC_API_INLINE npc_value npc_c_value(const npc_c_type *type, const void *data) {
    npc_value value = npc_value_zero(data ? type->type : NPC_TYPE_NONE);
    value.as.compound.data = data;
    value.as.compound.shape = data ? &type->shape : NPC_NULL;
    return value;
}

/* Fills the struct, and answers whether the value fits it; `none` does not, and leaves zeros. `data` may be NULL. */
NPC_API bool npc_c_store(const npc_c_type *type, npc_value value, void *data);

/* Where a generated query keeps the record that it answers: that far into its context, which is the world's copy. */
NPC_API_INLINE void *npc_call_room(const npc_call *call, size_t offset) {
    uint8_t *context;
    memcpy(&context, &call->binding->context, sizeof context);
    return context + offset;
}

/* ---- Providers ---- */

/* The start of a generated provider: `typed` is the game's struct, which the world will copy. */
NPC_API_INLINE npc_provider npc_provider_for(npc_callee_kind kind, const char *name, const char *signature,
                                             const void *typed, size_t size) {
    npc_provider provider;
    memset(&provider, 0, sizeof provider);
    provider.kind = kind;
    provider.name = name;
    provider.signature = signature;
    provider.context = typed;
    provider.context_size = size;
    return provider;
}

#ifdef __cplusplus
}
#endif

#endif
