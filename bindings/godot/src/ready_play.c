/* `play(animation, speed)` on an AnimationPlayer. */
#include "ready_made.h"

static bool is_ours(const task *self, gd_ref name) {
    return gd_true(gd_apply(name, EQUAL, &self->goal));
}

static npc_status start(task *self) {
    gd_keep(&self->goal, task_first_argument(self));
    if (gd_type_of(&self->goal) != GD(STRING) || !gd_true(gd_call(&self->node, "has_animation", &self->goal))) {
        gd_error(gd_format("the task play: %s has no animation called '%s'", gd_text(gd_call(&self->node, "get_path")),
                           gd_text(&self->goal)));
        return NPC_FAILED;
    }
    double speed = ready_made_number(self, "speed", 1);
    if (is_ours(self, gd_get(&self->node, "assigned_animation"))) {
        gd_call(&self->node, "stop", gd_bool(true)); /* or else it would go on from where it is */
    }
    ready_made_listen(self, "animation_finished");
    gd_call(&self->node, "play", &self->goal, gd_float(-1), gd_float(speed), gd_bool(speed < 0));
    return NPC_RUNNING;
}

static npc_status tick(task *self, double seconds) {
    (void)seconds;
    if (is_ours(self, &self->heard)) {
        return NPC_SUCCEEDED;
    }
    if (is_ours(self, gd_get(&self->node, "current_animation"))) {
        return NPC_RUNNING;
    }
    /* Godot goes on to an animation that is chained to ours without saying that ours has finished. */
    gd_ref next = gd_call(&self->node, "animation_get_next", &self->goal);
    bool chained = gd_true(next) && gd_true(gd_apply(next, EQUAL, gd_get(&self->node, "current_animation")));
    return chained ? NPC_SUCCEEDED : NPC_FAILED;
}

static void stop(task *self) {
    if (is_ours(self, gd_get(&self->node, "current_animation"))) {
        gd_call(&self->node, "pause");
    }
}

const ready_made ready_play = {
    .name = "play",
    .property = "animation_player",
    .class_2d = "AnimationPlayer",
    .class_3d = "AnimationPlayer",
    .first_types = 1U << NPC_TYPE_STRING | 1U << NPC_TYPE_ENUM,
    .first_wanted = "a string or an enum",
    .start = start,
    .tick = tick,
    .stop = stop,
};
