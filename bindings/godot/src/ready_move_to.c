/* `move_to(goal, speed, within)` on a NavigationAgent2D or 3D. Godot's vectors do the arithmetic, so one piece of code
 * serves both. */
#include "ready_made.h"

#include <math.h>

enum { MOTION_MODE_GROUNDED = 0, MOST_SLIDES = 240 };

/* Godot builds a navigation map in the background, so a scene's first paths are empty. */
static const double SECONDS_TO_WAIT_FOR_A_MAP = 2;

static bool is_character(const task *self) {
    return gd_is_a(&self->actor, self->flat ? "CharacterBody2D" : "CharacterBody3D");
}

static bool is_rigid(const task *self) {
    return gd_is_a(&self->actor, self->flat ? "RigidBody2D" : "RigidBody3D");
}

/* Physics, and not the path, gives such a body its height. */
static bool is_grounded(const task *self) {
    return !self->flat && (is_rigid(self) || (is_character(self) &&
                                              gd_to_int(gd_get(&self->actor, "motion_mode")) == MOTION_MODE_GROUNDED));
}

static gd_ref scaled(gd_ref vector, double factor) {
    return gd_apply(vector, MULTIPLY, gd_float(factor));
}

static double length_of(gd_ref vector) {
    return gd_to_float(gd_call(vector, "length"));
}

static gd_ref way_between(gd_ref from, gd_ref to, bool level) {
    gd_ref way = gd_apply(to, SUBTRACT, from);
    if (level) {
        gd_set(way, "y", gd_float(0));
    }
    return way;
}

/* Null if the goal is a node that is gone, or has no place. */
static gd_ref goal_of(const task *self) {
    gd_ref goal = task_first_argument(self);
    goal = gd_type_of(goal) == GD(OBJECT) ? gd_get(goal, "global_position") : goal;
    return gd_type_of(goal) == (self->flat ? GD(VECTOR2) : GD(VECTOR3)) ? goal : gd_null();
}

static void set_velocity(const task *self, const char *property, gd_ref wanted, double falling) {
    gd_ref velocity = gd_copy(wanted);
    if (is_grounded(self)) {
        gd_set(velocity, "y", gd_float(gd_to_float(gd_get(gd_get(&self->actor, property), "y")) + falling));
    }
    gd_set(&self->actor, property, velocity);
}

static void move(task *self, gd_ref velocity, double seconds, bool last_leg) {
    if (!last_leg && gd_true(gd_get(&self->node, "avoidance_enabled"))) {
        gd_set(&self->node, "velocity", velocity);
        /* The safe velocity answers the last frame's question, so it may be faster than this one's. */
        velocity = gd_type_of(&self->heard) == GD(NIL)
                       ? scaled(velocity, 0)
                       : gd_call(&self->heard, "limit_length", gd_float(length_of(velocity)));
    }
    if (is_character(self)) {
        double gravity = gd_to_float(gd_get(gd_call(&self->actor, "get_gravity"), "y"));
        /* A slide lasts one frame, and with a think interval a tick stands for several. */
        double frames =
            fmin(round(seconds / gd_to_float(gd_call(&self->actor, "get_physics_process_delta_time"))), MOST_SLIDES);
        for (int slide = 0; slide < fmax(frames, 1); slide++) {
            set_velocity(self, "velocity", velocity, gravity * seconds / fmax(frames, 1));
            gd_call(&self->actor, "move_and_slide");
        }
    } else if (is_rigid(self)) {
        set_velocity(self, "linear_velocity", velocity, 0);
    } else {
        gd_ref here = gd_get(&self->actor, "global_position");
        gd_set(&self->actor, "global_position", gd_apply(here, ADD, scaled(velocity, seconds)));
    }
}

static npc_status start(task *self) {
    ready_made_listen(self, "velocity_computed");
    return gd_type_of(goal_of(self)) == GD(NIL) ? NPC_FAILED : NPC_RUNNING;
}

/* How far from the mesh a goal may be. A place on the floor is not at the height of the mesh above it. */
static bool can_reach(const task *self, gd_ref end, double within) {
    double near = fmax(within, gd_to_float(gd_get(&self->node, "target_desired_distance")));
    gd_ref gap = way_between(end, &self->goal, !self->flat);
    double rise = self->flat ? 0 : gd_to_float(gd_get(way_between(end, &self->goal, false), "y"));
    return length_of(gap) <= near && fabs(rise) <= fmax(near, gd_to_float(gd_get(&self->node, "height")));
}

static npc_status tick(task *self, double seconds) {
    gd_ref goal = goal_of(self);
    if (gd_type_of(goal) == GD(NIL) || !gd_true(gd_call(&self->actor, "is_inside_tree"))) {
        return NPC_FAILED;
    }
    if (!gd_true(gd_apply(goal, EQUAL, &self->goal))) {
        gd_keep(&self->goal, goal);
        gd_set(&self->node, "target_position", goal);
    }
    gd_ref next = gd_call(&self->node, "get_next_path_position");
    if (gd_size(gd_call(&self->node, "get_current_navigation_path")) == 0) {
        gd_drop(&self->goal);
        self->waited += seconds;
        return self->waited > SECONDS_TO_WAIT_FOR_A_MAP ? NPC_FAILED : NPC_RUNNING;
    }
    double within = ready_made_number(self, "within", gd_to_float(gd_get(&self->node, "target_desired_distance")));
    gd_ref here = gd_get(&self->actor, "global_position");
    gd_ref end = gd_call(&self->node, "get_final_position");
    if (gd_type_of(here) != gd_type_of(goal) || !can_reach(self, end, within)) {
        return NPC_FAILED;
    }

    /* Godot calls it finished at its own distance, which may be more than `within`, and then neither steers nor avoids.
     */
    bool last_leg = gd_true(gd_call(&self->node, "is_navigation_finished"));
    gd_ref way = way_between(here, last_leg ? end : next, is_grounded(self));
    double distance = length_of(way);
    double arrived = self->flat ? 0.1 : 0.01;
    if (length_of(way_between(here, goal, last_leg && !self->flat)) <= within || (last_leg && distance <= arrived)) {
        return NPC_SUCCEEDED;
    }
    double speed = fmax(0, ready_made_number(self, "speed", gd_to_float(gd_get(&self->node, "max_speed"))));
    if (seconds > 0 && distance > 0) {
        move(self, scaled(way, fmin(speed / distance, 1 / seconds)), seconds, last_leg);
    }
    return NPC_RUNNING;
}

static void stop(task *self) {
    gd_ref still = gd_new(self->flat ? GD(VECTOR2) : GD(VECTOR3));
    gd_set(&self->node, "velocity", still);
    if (is_character(self) || is_rigid(self)) {
        set_velocity(self, is_rigid(self) ? "linear_velocity" : "velocity", still, 0);
    }
}

const ready_made ready_move_to = {
    .name = "move_to",
    .property = "navigation_agent",
    .class_2d = "NavigationAgent2D",
    .class_3d = "NavigationAgent3D",
    .moves_actor = true,
    .first_types = 1U << NPC_TYPE_VEC3 | 1U << NPC_TYPE_ENTITY,
    .first_wanted = "a vec3 or an entity",
    .start = start,
    .tick = tick,
    .stop = stop,
};
