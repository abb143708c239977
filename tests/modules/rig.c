#include "rig.h"

#include <npc/checkpoint.h>

#include "support/fixture.h"

#include <math.h>
#include <stdlib.h>

static npc_status refuse(npc_call *call, const void *args, void *memory) {
    (void)call;
    (void)args;
    (void)memory;
    return NPC_FAILED;
}

rig *rig_open(const char *source, uint32_t max_agents) {
    rig *r = calloc(1, sizeof *r);
    counted_memory *memory = calloc(1, sizeof *memory);
    if (!r || !memory) {
        abort();
    }
    r->memory = memory;
    r->compiled = fixture_compile(source);
    npc_world_desc desc = {.max_agents = max_agents, .allocator = counted_allocator(memory)};
    assert_ok(npc_world_create(&desc, &r->world));
    assert_ok(npc_provide(r->world, &(npc_provider){.name = "refuse", .start = refuse}));
    return r;
}

void rig_close(rig *r) {
    assert_ok(npc_world_destroy(r->world));
    assert_int_equal(r->memory->live_blocks, 0);
    assert_int_equal(r->memory->live_bytes, 0);
    fixture_free(r->compiled);
    free(r->memory);
    free(r);
}

static void require(rig *r, npc_result result) {
    if (result != NPC_OK) {
        fail_msg("%s: %s", npc_result_name(result), npc_world_error(r->world));
    }
}

const npc_behavior *rig_behavior(rig *r, const char *name) {
    if (!npc_find_behavior(r->world, name)) {
        require(r, npc_register(r->world, fixture_behavior(r->compiled, name)));
    }
    return npc_find_behavior(r->world, name);
}

npc_agent rig_spawn(rig *r, const char *name, npc_entity entity) {
    npc_agent agent = {0, 0};
    require(r, npc_spawn(r->world, rig_behavior(r, name), &(npc_spawn_desc){.entity = entity}, &agent));
    return agent;
}

void rig_step(rig *r, int count) {
    size_t calls = r->memory->calls;
    for (int i = 0; i < count; i++) {
        require(r, npc_step(r->world, &(npc_step_desc){.dt = 0.1}, NULL));
    }
    assert_int_equal(r->memory->calls, calls);
}

const char *rig_path(rig *r, npc_agent agent) {
    npc_agent_info info = {0};
    require(r, npc_inspect(r->world, agent, &info));
    return info.path;
}

npc_value rig_get(rig *r, npc_agent agent, const char *key) {
    npc_value value = npc_value_none();
    require(r, npc_get(r->world, agent, npc_named(key), &value));
    return value;
}

void rig_send(rig *r, npc_agent agent, const char *signal) {
    require(r, npc_send(r->world, agent, npc_named(signal), NULL, 0));
}

void rig_expect_error(rig *r, npc_result result, npc_result expected, const char *words) {
    assert_int_equal(result, expected);
    if (!strstr(npc_world_error(r->world), words)) {
        fail_msg("\"%s\" is not in: %s", words, npc_world_error(r->world));
    }
}

void rig_restore(rig *from, rig *to) {
    npc_saved saved = {0};
    require(from, npc_archive_world(from->world, &saved));
    require(to, npc_restore_world(to->world, saved.bytes, saved.size, NULL));
    npc_saved_free(&saved);
    memcpy(to->bodies, from->bodies, sizeof to->bodies);
}

rig_checkpoint rig_save(rig *r) {
    size_t size = npc_checkpoint_size(r->world);
    char *bytes = malloc(sizeof r->bodies + size);
    if (!bytes) {
        abort();
    }
    memcpy(bytes, r->bodies, sizeof r->bodies);
    require(r, npc_checkpoint_save(r->world, bytes + sizeof r->bodies, size, NULL));
    return (rig_checkpoint){bytes, size};
}

void rig_load(rig *r, rig_checkpoint checkpoint) {
    memcpy(r->bodies, checkpoint.bytes, sizeof r->bodies);
    require(r, npc_checkpoint_load(r->world, (char *)checkpoint.bytes + sizeof r->bodies, checkpoint.size));
    free(checkpoint.bytes);
}

bool rig_locate(void *user, npc_entity entity, npc_vec3 *position) {
    if (entity < RIG_BODIES) {
        *position = ((rig *)user)->bodies[entity];
    }
    return entity < RIG_BODIES;
}

void rig_move(void *user, npc_entity entity, npc_vec3 to, float speed) {
    (void)speed;
    ((rig *)user)->bodies[entity] = to;
}

float rig_distance(npc_vec3 a, npc_vec3 b) {
    return sqrtf((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) + (a.z - b.z) * (a.z - b.z));
}
