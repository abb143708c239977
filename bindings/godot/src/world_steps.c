/* What happens around each step, and the methods of NpcWorld. */
#include "world.h"

#include "agent.h"
#include "registry.h"
#include "task.h"

#include <math.h>
#include <npc/trace.h>

/* At what the editor has built, and at whatever was refused. */
enum { MILLISECONDS_BETWEEN_LOOKS = 250 };

static struct {
    gd_value expected; /* an Array of agents that have yet to start */
    gd_value tree;     /* whose physics frames it steps in */
    int64_t next_look;
    bool by_hand, stepping;
} steps;

/* One that could not start tries again at each look, as its script or its file may have been mended. */
static void start_expected(bool look) {
    gd_ref nodes = gd_copy(&steps.expected);
    gd_drop(&steps.expected);
    for (size_t i = 0, count = gd_size(nodes); i < count; i++) {
        gd_scope scope = gd_enter();
        gd_ref node = gd_at(nodes, i);
        agent_node *each = gd_instance_of(node, &agent_class);
        if (each) {
            gd_hold(each);
            bool refused = gd_true(&each->refusal);
            pack *source = gd_instance_of(&each->pack, &pack_class);
            if (refused && look && source && the_world.follows_editor) {
                pack_follow_editor(source);
            }
            each->expected = each->in_tree && ((refused && !look) || !agent_start(each));
            if (each->expected) {
                gd_append(&steps.expected, node);
            }
            gd_let_go(each);
        }
        gd_leave(scope);
    }
}

static void settle_seats(void) {
    for (uint32_t i = 0; i < the_world.seats_used; i++) {
        seat *each = &the_world.seats[i];
        if (!each->agent && !npc_agent_is_null(each->handle)) {
            world_unseat(each->handle);
        } else if (each->agent && each->agent->paused != each->paused) {
            each->paused = each->agent->paused;
            npc_set_paused(the_world.core, each->handle, each->paused);
        }
        if (each->agent && each->agent->interval != each->interval) {
            each->interval = each->agent->interval;
            npc_set_think_interval(the_world.core, each->handle, each->interval, NPC_SPREAD);
        }
    }
}

static void announce_states(void) {
    for (uint32_t i = 0; i < the_world.seats_used; i++) {
        if (the_world.seats[i].agent) {
            agent_announce_states(the_world.seats[i].agent);
        }
    }
}

double world_ticks_in(double seconds) {
    return seconds * gd_to_float(gd_get(gd_singleton("Engine"), "physics_ticks_per_second"));
}

static void advance(double seconds) {
    double ticks = the_world.ticks + world_ticks_in(seconds);
    npc_step_desc desc = {
        .tick = (uint64_t)fmin(fmax(round(ticks), 1), (double)INT64_MAX),
        .dt = seconds,
        .max_thinks = the_world.max_thinks,
    };
    if (npc_step(the_world.core, &desc, NULL) == NPC_OK) {
        the_world.ticks = ticks;
    } else {
        gd_error(world_error());
    }
}

static void step(double seconds) {
    int64_t now = gd_to_int(gd_call(gd_singleton("Time"), "get_ticks_msec"));
    bool look = now >= steps.next_look;
    if (look) {
        steps.next_look = now + MILLISECONDS_BETWEEN_LOOKS;
    }
    steps.stepping = true;
    settle_seats();
    registry_refresh(look, look && the_world.follows_editor);
    start_expected(look);
    tasks_catch_up();
    settle_seats();
    if (the_world.core) {
        advance(seconds);
    }
    announce_states();
    steps.stepping = false;
}

static void on_physics_frame(gd_listener *listener, gd_arguments arguments) {
    (void)listener;
    (void)arguments;
    if (!steps.by_hand) {
        step(gd_to_float(gd_call(gd_get(&steps.tree, "root"), "get_physics_process_delta_time")));
    }
}

void world_expect(agent_node *self) {
    static gd_listener stepper = {.heard = on_physics_frame};
    if (!gd_live(&steps.tree)) {
        gd_keep(&steps.tree, gd_call(gd_self(self), "get_tree"));
        gd_call(&steps.tree, "connect", gd_name("physics_frame"), gd_callable(&stepper, gd_null()));
    }
    if (!self->expected) {
        self->expected = true;
        gd_append(&steps.expected, gd_self(self));
    }
}

void world_stop_stepping(void) {
    gd_drop(&steps.expected);
    gd_drop(&steps.tree);
}

/* ---- What scripts call ---- */

static gd_ref step_by_hand(void *self, gd_arguments arguments) {
    (void)self;
    if (steps.stepping || (the_world.core && npc_world_busy(the_world.core))) {
        gd_error("NpcWorld.step cannot be called during a step, or from a query");
    } else {
        step(gd_to_float(arguments.at[0]));
    }
    return gd_null();
}

static gd_ref set_auto_step(void *self, gd_arguments arguments) {
    (void)self;
    steps.by_hand = !gd_true(arguments.at[0]);
    return gd_null();
}

static gd_ref destroy_instance(void *self, gd_arguments arguments) {
    (void)self;
    const char *why = world_open();
    if (why || npc_instance_destroy(the_world.core, gd_text(arguments.at[0]), (uint64_t)gd_to_int(arguments.at[1])) !=
                   NPC_OK) {
        gd_error(why ? why : world_error());
    }
    return gd_null();
}

static gd_ref start_trace(void *self, gd_arguments arguments) {
    (void)self;
    (void)arguments;
    const char *why = world_open();
    if (why || npc_trace_start(the_world.core, NULL) != NPC_OK) {
        gd_error(why ? why : world_error());
    }
    return gd_null();
}

static gd_ref finish_trace(void *self, gd_arguments arguments) {
    (void)self;
    (void)arguments;
    collected trace;
    npc_writer writer = collect_into(&trace);
    const char *why = world_open();
    if (why || npc_trace_drain(the_world.core, writer) != NPC_OK || npc_trace_stop(the_world.core) != NPC_OK) {
        gd_error(why ? why : world_error());
    }
    return gd_bytes(trace.bytes, trace.size);
}

#define STATIC .flags = GDEXTENSION_METHOD_FLAG_STATIC

static const gd_method world_methods[] = {
    {.name = "step", .function = step_by_hand, .parameters = {GD_TAKES("delta", FLOAT)}, STATIC},
    {.name = "set_auto_step", .function = set_auto_step, .parameters = {GD_TAKES("enabled", BOOL)}, STATIC},
    {.name = "destroy_instance",
     .function = destroy_instance,
     .parameters = {GD_TAKES("group", STRING), GD_TAKES("id", INT)},
     STATIC},
    {.name = "start_trace", .function = start_trace, STATIC},
    {.name = "finish_trace", .function = finish_trace, .result = GD_RETURNS(PACKED_BYTE_ARRAY), STATIC},
    {0},
};

const gd_class world_class = {.name = "NpcWorld", .parent = "Object", .abstract = true, .methods = world_methods};
