/* The language's values as Godot's, and back. docs/godot.md has the table. */
#ifndef NPC_GODOT_VALUES_H
#define NPC_GODOT_VALUES_H

#include "engine/classes.h"

#include <npc/npc.h>
#include <npc/reflect.h>

#define THE_BEHAVIOR ((npc_item){0})

/* What a script is given: a field of `behavior`, as the type that it asks for if that is a choice. */
typedef struct value_form {
    const npc_behavior *behavior;
    bool flat; /* a vec3 is a Vector2 */
    gd_type wanted;
    const char *element; /* T, if it wants an Array[T] */
} value_form;

gd_ref value_to_godot(value_form form, npc_value value);

/* Answers NULL, or why the value does not fit the field. `value` borrows temporaries. */
const char *value_from_godot(const npc_behavior *behavior, const npc_item_info *field, gd_ref given, npc_value *value);

/* The same two for a record or a list. `given` is a Dictionary or an array, as the field needs. */
gd_ref compound_to_godot(value_form form, npc_value value);
const char *compound_from_godot(const npc_behavior *behavior, const npc_item_info *field, gd_ref given,
                                npc_value *value);

/* Null if it has none. */
gd_ref value_default(value_form form, const npc_item_info *field);

/* The inspector makes a new member "", and a new record {}. This copy has values in their place. */
gd_ref value_completed(value_form form, const npc_item_info *field, gd_ref given);

/* Whether it points to memory that is not its own. */
bool value_borrows(npc_value value);

/* The arguments of a signal or a sense. Those with defaults may be left out. */
const char *payload_from_godot(const npc_behavior *behavior, npc_item owner, gd_arguments given, npc_value **payload);

/* How the inspector shows a key. */
gd_field value_field(value_form form, const npc_item_info *key);

npc_entity entity_of(gd_ref object);
/* The entity's object, or null. */
gd_ref entity_object(npc_entity entity);
/* An entity that stands for no object in this run, and differs for each `entity`. */
npc_entity entity_gone(npc_entity entity);

/* Collects what the runtime writes, as a temporary. It is followed by a NUL. */
typedef struct collected {
    char *bytes;
    size_t size, room;
} collected;

npc_writer collect_into(collected *into);

#endif
