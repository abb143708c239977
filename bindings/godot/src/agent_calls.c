/* What a script asks and tells an agent. */
#include "agent.h"

#include "world.h"

#include <math.h>

/* ---- Signals and senses ---- */

/* The named signal or sense, and its payload, which is the arguments from `first` on. */
typedef struct message {
    npc_item_info declared;
    npc_value *payload;
    size_t count;
} message;

/* Answers NULL when the message is for the runtime. Otherwise it has been dealt with, and this is the result. */
static gd_ref prepare(agent_node *self, npc_item_kind kind, gd_arguments arguments, size_t first, message *made) {
    const npc_behavior *behavior = NULL;
    npc_error error;
    const char *why = agent_tables(self, &behavior);
    if (why) {
        return agent_fail(self, NPC_ERROR_PROVIDER, why);
    }
    npc_result found =
        npc_reflect_find(behavior, THE_BEHAVIOR, kind, gd_text(arguments.at[0]), &made->declared, &error);
    if (found != NPC_OK) {
        return found == NPC_IGNORED ? gd_int(GD_OK) : agent_fail(self, found, error.message);
    }
    made->count = arguments.count - first;
    why = payload_from_godot(behavior, made->declared.item, (gd_arguments){arguments.at + first, made->count},
                             &made->payload);
    return why ? agent_fail(self, NPC_ERROR_TYPE, why) : NULL;
}

/* An agent that has been refused may never start, so nothing is kept for it. */
static gd_ref keep_for_start(agent_node *self, const char *method_name, gd_arguments arguments) {
    if (gd_true(&self->refusal)) {
        return gd_int(GD_ERR_UNCONFIGURED);
    }
    gd_ref list = gd_array(arguments.at, arguments.count);
    gd_call(&self->mail, "append", gd_call(gd_new(GD(CALLABLE), gd_self(self), gd_name(method_name)), "bindv", list));
    return gd_int(GD_OK);
}

gd_ref agent_outcome(const agent_node *self, npc_result result) {
    return result == NPC_OK || result == NPC_IGNORED ? gd_int(GD_OK) : agent_fail(self, result, world_error());
}

static gd_ref send_signal(void *instance, gd_arguments arguments) {
    agent_node *self = instance;
    message sent;
    gd_ref result = prepare(self, NPC_ITEM_SIGNAL, arguments, 1, &sent);
    if (result || !self->running) {
        return result ? result : keep_for_start(self, "send", arguments);
    }
    return agent_outcome(self, npc_send(the_world.core, self->handle, sent.declared.ref, sent.payload, sent.count));
}

static gd_ref remember(void *instance, gd_arguments arguments) {
    static const npc_item_info subject_field = {.name = "subject", .type = NPC_TYPE_ENTITY};
    agent_node *self = instance;
    message sensed;
    npc_value subject;
    double confidence = gd_to_float(arguments.at[2]), seconds = gd_to_float(arguments.at[3]);
    const char *why = value_from_godot(NULL, &subject_field, arguments.at[1], &subject);
    if (why || !(confidence >= 0 && confidence <= 1 && seconds >= 0)) {
        return agent_fail(self, NPC_ERROR_ARGUMENT,
                          why ? why : "remember takes a confidence from 0 to 1, and seconds that are not negative");
    }
    gd_ref result = prepare(self, NPC_ITEM_SENSE, arguments, 4, &sensed);
    if (result || !self->running) {
        return result ? result : keep_for_start(self, "remember", arguments);
    }
    double ticks = round(world_ticks_in(seconds));
    return agent_outcome(self, npc_remember(the_world.core, self->handle, sensed.declared.ref, subject.as.entity,
                                            (float)confidence, (uint32_t)fmin(fmax(ticks, 1), UINT32_MAX),
                                            sensed.payload, sensed.count));
}

#define RETURNS_ERROR                                                                                                  \
    { .name = "", .type = GD(INT), .class_name = "Error", .usage = GD_USAGE_CLASS_IS_ENUM }

const gd_method agent_methods[] = {
    {"send", send_signal, RETURNS_ERROR, {GD_TAKES("signal_name", STRING)}, GDEXTENSION_METHOD_FLAG_VARARG},
    {"remember",
     remember,
     RETURNS_ERROR,
     {GD_TAKES("sense", STRING), GD_TAKES("subject", NIL), GD_TAKES("confidence", FLOAT), GD_TAKES("seconds", FLOAT)},
     GDEXTENSION_METHOD_FLAG_VARARG},
    {"get_key", agent_get_key, GD_RETURNS(NIL), {GD_TAKES("key", STRING)}, 0},
    {"set_key", agent_set_key, RETURNS_ERROR, {GD_TAKES("key", STRING), GD_TAKES("value", NIL)}, 0},
    {.name = "get_state", .function = agent_get_state, .result = GD_RETURNS(STRING)},
    {"get_layer_state", agent_get_layer_state, GD_RETURNS(STRING), {GD_TAKES("layer", STRING)}, 0},
    {"become",
     agent_become,
     RETURNS_ERROR,
     {{.name = "pack", .type = GD(OBJECT), .class_name = "NpcPack"}, GD_TAKES("behavior", STRING)},
     0},
    {"join", agent_join, RETURNS_ERROR, {GD_TAKES("group", STRING), GD_TAKES("id", INT)}, 0},
    {"get_instance", agent_get_instance, GD_RETURNS(INT), {GD_TAKES("group", STRING)}, 0},
    {"is_in_state", agent_is_in_state, GD_RETURNS(BOOL), {GD_TAKES("state", STRING)}, 0},
    {"why_not", agent_why_not, GD_RETURNS(STRING), {GD_TAKES("state", STRING)}, 0},
    {.name = "save", .function = agent_save, .result = GD_RETURNS(DICTIONARY)},
    {"restore", agent_restore, RETURNS_ERROR, {GD_TAKES("saved", DICTIONARY)}, 0},
    {0},
};
