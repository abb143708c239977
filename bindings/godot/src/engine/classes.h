/* Classes and Callables that Godot can use, described by tables. Whatever is called through these runs in a scope of
 * its own, and may let a script free its object: the instance's memory lasts until the call returns. */
#ifndef NPC_GODOT_CLASSES_H
#define NPC_GODOT_CLASSES_H

#include "engine.h"

/* Godot's own numbers, which its header does not have. */
enum {
    GD_HINT_ENUM = 2,
    GD_HINT_RANGE = 1,
    GD_HINT_RESOURCE_TYPE = 17,
    GD_HINT_TYPE_STRING = 23,
    GD_HINT_NODE_TYPE = 34
};
enum {
    GD_USAGE_STORAGE = 2,
    GD_USAGE_EDITOR = 4,
    GD_USAGE_CHECKABLE = 16,
    GD_USAGE_CHECKED = 32,
    GD_USAGE_CLASS_IS_ENUM = 1 << 16,
    GD_USAGE_NIL_IS_VARIANT = 1 << 17,
    GD_USAGE_READ_ONLY = 1 << 28
};
enum {
    GD_OK = 0,
    GD_FAILED = 1,
    GD_ERR_UNCONFIGURED = 3,
    GD_ERR_INVALID_DATA = 30,
    GD_ERR_INVALID_PARAMETER = 31,
    GD_ERR_DOES_NOT_EXIST = 33,
    GD_ERR_BUSY = 44
};

enum { GD_MAX_PARAMETERS = 4 };

/* The first member of every instance. */
typedef struct gd_instance {
    const struct gd_class *class_of;
    GDExtensionObjectPtr object; /* NULL once it has been freed */
    uint32_t holds;
} gd_instance;

/* A property, a parameter or a result. The type NIL takes any value. */
typedef struct gd_field {
    const char *name;
    gd_type type;
    const char *class_name;
    uint32_t hint;
    const char *hint_text;
    uint32_t usage;
} gd_field;

typedef struct gd_arguments {
    const gd_ref *at;
    size_t count;
} gd_arguments;

typedef struct gd_method {
    const char *name;
    gd_ref (*function)(void *self, gd_arguments arguments); /* the arguments have their declared types */
    gd_field result;                                        /* without a name there is none */
    gd_field parameters[GD_MAX_PARAMETERS];
    uint32_t flags; /* GDEXTENSION_METHOD_FLAG_STATIC or _VARARG */
} gd_method;

#define GD_RETURNS(variant_type)                                                                                       \
    { .name = "", .type = GD(variant_type) }
#define GD_TAKES(parameter, variant_type)                                                                              \
    { .name = (parameter), .type = GD(variant_type) }

/* A property that is a gd_value in the instance. It gets the methods get_NAME and set_NAME. */
typedef struct gd_property {
    gd_field field;
    size_t offset;
    void (*changed)(void *self);
} gd_property;

typedef struct gd_signal {
    const char *name;
    gd_field parameters[GD_MAX_PARAMETERS];
} gd_signal;

/* Properties that differ from one instance to the next. `get` and `initial` answer NULL for another's name. */
typedef struct gd_own_properties {
    size_t (*list)(void *self, gd_field **fields);
    gd_ref (*get)(void *self, const char *name);
    bool (*set)(void *self, const char *name, gd_ref value);
    gd_ref (*initial)(void *self, const char *name);
    void (*adjust)(void *self, gd_field *field); /* may change the hint of one of the class's properties */
} gd_own_properties;

/* Each table ends with a row that has no name. Every function is optional. */
typedef struct gd_class {
    const char *name, *parent;
    size_t size;
    bool abstract; /* scripts cannot make one */
    const gd_method *methods;
    const gd_property *properties;
    const gd_signal *signals;
    const gd_own_properties *own_properties;
    void (*create)(void *self);
    void (*destroy)(void *self);
    void (*notify)(void *self, int32_t what);
    gd_ref (*warnings)(void *self); /* a Node's configuration warnings */
} gd_class;

void gd_register(const gd_class *class_of);
/* Takes every class that was registered. */
void gd_unregister(const gd_class *const *classes, size_t count);

gd_ref gd_instantiate(const gd_class *class_of);

/* NULL if the value is no living object of the class. */
void *gd_instance_of(gd_ref value, const gd_class *class_of);

/* The instance's object, or null once that has been freed. */
gd_ref gd_self(const void *self);

/* Between these, the instance's memory outlasts its object. */
void gd_hold(void *self);
void gd_let_go(void *self);

/* What a Callable does. It must last until `released` is called, or else as long as the Callable's owner. */
typedef struct gd_listener {
    void (*heard)(struct gd_listener *self, gd_arguments arguments);
    void (*released)(struct gd_listener *self);
} gd_listener;

/* Godot disconnects it when `owner` is freed, which may be null. */
gd_ref gd_callable(gd_listener *listener, gd_ref owner);

/* Disconnects the listener from the Signal, if it is connected. */
void gd_stop_listening(gd_listener *listener, gd_ref owner, gd_ref signal);

#endif
