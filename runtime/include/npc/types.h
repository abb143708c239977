/* The vocabulary of the API: results, handles, values and names. Include <npc/npc.h>. */
#ifndef NPC_TYPES_H
#define NPC_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define NPC_VERSION_MAJOR 0
#define NPC_VERSION_MINOR 1
#define NPC_VERSION_PATCH 0
#define NPC_VERSION "0.1.0"

#if defined(_WIN32) && defined(NPC_SHARED) && defined(NPC_BUILDING)
#define NPC_API __declspec(dllexport)
#elif defined(_WIN32) && defined(NPC_SHARED)
#define NPC_API __declspec(dllimport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define NPC_API __attribute__((visibility("default")))
#else
#define NPC_API
#endif

/* Inline in C and C++. The library also exports it under the same name, for other languages. */
#ifndef NPC_API_INLINE
#define NPC_API_INLINE static inline
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* What a call answers. A call that fails changes nothing and leaves a message in npc_world_error. */
typedef enum npc_result {
    NPC_OK = 0,
    NPC_IGNORED = 1,          /* no error: the behavior never mentions that signal or sense */
    NPC_ERROR_ARGUMENT = 2,   /* a null pointer, NaN, a string that does not fit, a number out of range */
    NPC_ERROR_MEMORY = 3,     /* the allocator refused */
    NPC_ERROR_STALE = 4,      /* the handle is null, or what it named is gone */
    NPC_ERROR_FULL = 5,       /* no room in the world, a pool, a queue or the caller's buffer */
    NPC_ERROR_BUSY = 6,       /* not allowed from this callback, or while the thing is in use */
    NPC_ERROR_NOT_FOUND = 7,  /* nothing has that name or id */
    NPC_ERROR_DUPLICATE = 8,  /* something has that name or id already */
    NPC_ERROR_TYPE = 9,       /* a value or a signature differs from the declaration */
    NPC_ERROR_PROVIDER = 10,  /* a task, action or query has no provider */
    NPC_ERROR_NO_LEAF = 11,   /* no leaf can be entered */
    NPC_ERROR_INVALID = 12,   /* damaged tables, pack, archive, checkpoint or trace */
    NPC_ERROR_VERSION = 13,   /* data from another version */
    NPC_ERROR_MIGRATION = 14, /* strict restoring would have lost something */
    NPC_ERROR_IO = 15         /* the caller's stream or file callback failed */
} npc_result;

/* A constant word for the result, such as "stale". */
NPC_API const char *npc_result_name(npc_result result);

/* The message of a call that has no world to leave it in. */
typedef struct npc_error {
    char message[512];
} npc_error;

/* The caller's memory; all zero means malloc and free. Blocks must be aligned as malloc's are. */
typedef struct npc_allocator {
    void *(*allocate)(void *user, size_t size);
    void (*release)(void *user, void *block, size_t size);
    void *user;
} npc_allocator;

/* The caller's stream. `write` answers false when it fails. */
typedef struct npc_writer {
    bool (*write)(void *user, const void *bytes, size_t size);
    void *user;
} npc_writer;

typedef struct npc_world npc_world;
typedef struct npc_behavior npc_behavior; /* compiled tables: see <npc/tables.h> */

/* Handles. All zero is null, and one whose subject is gone gets NPC_ERROR_STALE. */
typedef struct npc_agent {
    uint32_t index;
    uint32_t generation;
} npc_agent;

typedef struct npc_task {
    npc_agent agent;
    uint32_t serial;
} npc_task;

NPC_API_INLINE bool npc_agent_is_null(npc_agent agent) {
    return agent.generation == 0;
}

NPC_API_INLINE bool npc_agent_equal(npc_agent a, npc_agent b) {
    return a.index == b.index && a.generation == b.generation;
}

typedef uint64_t npc_entity;  /* the game's own id */
typedef int64_t npc_duration; /* nanoseconds */

#define NPC_MILLISECOND ((npc_duration)1000000)
#define NPC_SECOND ((npc_duration)1000000000)
#define NPC_FOREVER ((npc_duration)INT64_MAX)

typedef struct npc_vec3 {
    float x, y, z;
} npc_vec3;

/* `T?` in generated code. The padding is spelled out so that every platform lays them out alike. */
typedef struct npc_opt_bool {
    bool value;
    bool has;
} npc_opt_bool;

typedef struct npc_opt_int {
    int32_t value;
    bool has;
    uint8_t padding[3];
} npc_opt_int;

typedef struct npc_opt_float {
    float value;
    bool has;
    uint8_t padding[3];
} npc_opt_float;

typedef struct npc_opt_duration {
    npc_duration value;
    bool has;
    uint8_t padding[7];
} npc_opt_duration;

typedef struct npc_opt_entity {
    npc_entity value;
    bool has;
    uint8_t padding[7];
} npc_opt_entity;

typedef struct npc_opt_vec3 {
    npc_vec3 value;
    bool has;
    uint8_t padding[3];
} npc_opt_vec3;

typedef enum npc_type {
    NPC_TYPE_NONE = 0,
    NPC_TYPE_BOOL = 1,
    NPC_TYPE_INT = 2,
    NPC_TYPE_FLOAT = 3,
    NPC_TYPE_DURATION = 4,
    NPC_TYPE_STRING = 5,
    NPC_TYPE_ENTITY = 6,
    NPC_TYPE_VEC3 = 7,
    NPC_TYPE_ENUM = 8,
    NPC_TYPE_BYTES = 9, /* only in a task's memory */
    NPC_TYPE_RECORD = 10,
    NPC_TYPE_LIST = 11
} npc_type;

/* A member of an enum. Going in, a name wins over the index, so it survives a reordered enum. */
typedef struct npc_member {
    const char *name;
    int32_t index;
} npc_member;

typedef struct npc_bytes {
    const void *data;
    size_t size;
} npc_bytes;

typedef struct npc_shape npc_shape;

/* A record or a list, however it lies in memory. Read it with npc_value_count, npc_value_item and npc_value_field. */
typedef struct npc_compound {
    const void *data;
    const npc_shape *shape;
} npc_compound;

/* Any value of the language; all zero is `none`. It borrows its text, fields and elements: one that the runtime
 * hands out is good until the next call that changes the world. */
typedef struct npc_value {
    npc_type type;
    union {
        bool boolean;
        int32_t integer;
        float real;
        npc_duration duration;
        const char *string;
        npc_entity entity;
        npc_vec3 vec3;
        npc_member member;
        npc_bytes bytes;
        npc_compound compound;
    } as;
} npc_value;

typedef struct npc_values {
    const npc_value *items;
    size_t count;
} npc_values;

typedef struct npc_named_value {
    const char *name;
    npc_value value;
} npc_named_value;

typedef struct npc_named_values {
    const npc_named_value *items;
    size_t count;
} npc_named_values;

/* How to read one kind of compound. `index` is below the count, and `name` gets a field's. */
struct npc_shape {
    size_t (*count)(const npc_shape *shape, const void *data);
    npc_value (*item)(const npc_shape *shape, const void *data, size_t index, const char **name);
};

NPC_API_INLINE npc_value npc_value_zero(npc_type type) {
    npc_value value;
    memset(&value, 0, sizeof value);
    value.type = type;
    return value;
}

/* With a compound literal the value is built in its place. A copy would stall on the stores before it. */
#ifdef __cplusplus
#define NPC_RETURN_VALUE(tag, member)                                                                                  \
    npc_value value = npc_value_zero(tag);                                                                             \
    value.as.member = member;                                                                                          \
    return value
#else
#define NPC_RETURN_VALUE(tag, member)                                                                                  \
    return (npc_value) {                                                                                               \
        .type = (tag), .as.member = (member)                                                                           \
    }
#endif

NPC_API_INLINE npc_value npc_value_none(void) {
    return npc_value_zero(NPC_TYPE_NONE);
}

NPC_API_INLINE npc_value npc_value_bool(bool boolean) {
    NPC_RETURN_VALUE(NPC_TYPE_BOOL, boolean);
}

NPC_API_INLINE npc_value npc_value_int(int32_t integer) {
    NPC_RETURN_VALUE(NPC_TYPE_INT, integer);
}

NPC_API_INLINE npc_value npc_value_float(float real) {
    NPC_RETURN_VALUE(NPC_TYPE_FLOAT, real);
}

NPC_API_INLINE npc_value npc_value_duration(npc_duration duration) {
    NPC_RETURN_VALUE(NPC_TYPE_DURATION, duration);
}

NPC_API_INLINE npc_value npc_value_string(const char *string) {
    NPC_RETURN_VALUE(NPC_TYPE_STRING, string);
}

NPC_API_INLINE npc_value npc_value_entity(npc_entity entity) {
    NPC_RETURN_VALUE(NPC_TYPE_ENTITY, entity);
}

NPC_API_INLINE npc_value npc_value_vec3(npc_vec3 vec3) {
    NPC_RETURN_VALUE(NPC_TYPE_VEC3, vec3);
}

#undef NPC_RETURN_VALUE

/* `name` may be NULL; then `index` counts. */
NPC_API_INLINE npc_value npc_value_member(const char *name, int32_t index) {
    npc_value value = npc_value_zero(NPC_TYPE_ENUM);
    value.as.member.name = name;
    value.as.member.index = index;
    return value;
}

/* These two borrow the struct, and what it points to. A record's fields may come in any order, and those that
 * are optional or have a default may be left out. */
NPC_API npc_value npc_value_list(const npc_values *elements);
NPC_API npc_value npc_value_record(const npc_named_values *fields);

/* A list's length, or how many fields a record has; 0 for any other value. */
NPC_API size_t npc_value_count(npc_value compound);

/* An element or a field; `none` past the count. `name` may be NULL; it gets the field's, or NULL for an element. */
NPC_API npc_value npc_value_item(npc_value compound, size_t index, const char **name);

/* A record's field; `none` if it has none of that name. */
NPC_API npc_value npc_value_field(npc_value record, const char *name);

/* Writes the value as the language spells it. Like snprintf, it answers the length that it needs. */
NPC_API size_t npc_value_format(npc_value value, char *text, size_t size);

/* Names a key, a signal or a sense. Generated code fills in `id`, a hash of the name and the type
 * (see npc_ref_make); with an id of 0 the name alone is looked up. */
typedef struct npc_ref {
    uint64_t id;
    const char *name;
} npc_ref;

NPC_API_INLINE npc_ref npc_named(const char *name) {
    npc_ref ref = {0, name};
    return ref;
}

/* The 32-bit FNV-1a of a string's bytes. */
NPC_API uint32_t npc_hash_text(const char *text);

/* The id is npc_hash_text(name) << 32 | npc_hash_text(type). A key's type is spelled as in the
 * language, without a string's size: "int", "vec3?", "string", "Stance", "Order", "list of Order". That of a signal or
 * a sense is its signature (see npc_provider) without the members of enums, such as "(amount: int)" or "()". */
NPC_API npc_ref npc_ref_make(const char *name, const char *type);

#ifdef __cplusplus
}
#endif

#endif
