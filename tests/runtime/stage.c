#include "stage.h"

#include <stdio.h>
#include <stdlib.h>

static npc_status note_call(npc_call *call, const char *verb, const char *reason) {
    stage *self = npc_call_user(call);
    char what[128];
    (void)snprintf(what, sizeof what, "%s%s%s%s", verb, (const char *)npc_call_context(call), *reason ? " " : "",
                   reason);
    size_t length = strlen(self->log);
    (void)snprintf(self->log + length, sizeof self->log - length, "%s%s", length ? ", " : "", what);
    return self->hook ? self->hook(self, call, what) : NPC_RUNNING;
}

static npc_status on_start(npc_call *call, const void *args, void *memory) {
    (void)args;
    (void)memory;
    ((stage *)npc_call_user(call))->last_started = npc_call_task(call);
    return note_call(call, "start ", "");
}

static npc_status on_tick(npc_call *call, const void *args, void *memory) {
    (void)args;
    (void)memory;
    return note_call(call, "tick ", "");
}

static void on_stop(npc_call *call, const void *args, void *memory, npc_stop_reason reason) {
    (void)args;
    (void)memory;
    (void)note_call(call, "stop ", npc_stop_reason_name(reason));
}

static void on_action(npc_call *call, const npc_value *args, size_t count) {
    (void)args;
    (void)count;
    (void)note_call(call, "", "");
}

static void on_query(npc_call *call, const npc_value *args, size_t count, npc_value *answer) {
    (void)args;
    (void)count;
    *answer = npc_value_bool(note_call(call, "ask ", "") == NPC_SUCCEEDED);
}

stage *stage_bare(const char *source, const npc_world_desc *desc) {
    stage *self = calloc(1, sizeof *self);
    if (!self) {
        abort();
    }
    self->compiled = fixture_compile(source);
    self->tables = fixture_behavior(self->compiled, NULL);
    assert_ok(npc_world_create(desc, &self->world));
    return self;
}

void stage_provide_rest(stage *self) {
    for (uint32_t i = 0; i < self->tables->callee_count; i++) {
        const char *name = self->tables->text + self->tables->callees[i].name;
        npc_provider provider = {.kind = (npc_callee_kind)self->tables->callees[i].kind,
                                 .name = name,
                                 .start = on_start,
                                 .tick = strcmp(name, "idle") == 0 ? NULL : on_tick,
                                 .stop = on_stop,
                                 .action = on_action,
                                 .query = on_query,
                                 .user = self,
                                 .context = name,
                                 .context_size = strlen(name) + 1};
        if (!npc_provided(self->world, provider.kind, name)) {
            assert_ok(npc_provide(self->world, &provider));
        }
    }
}

stage *stage_open(const char *source, const npc_world_desc *desc) {
    stage *self = stage_bare(source, desc);
    stage_provide_rest(self);
    assert_ok(npc_register(self->world, self->tables));
    return self;
}

void stage_close(stage *self) {
    assert_ok(npc_world_destroy(self->world));
    fixture_free(self->compiled);
    free(self);
}

npc_agent stage_spawn(stage *self, npc_entity entity) {
    npc_agent agent;
    assert_ok(npc_spawn(self->world, self->tables, &(npc_spawn_desc){.entity = entity}, &agent));
    return agent;
}

npc_step_report stage_steps(stage *self, int count) {
    npc_step_report report = {0};
    self->log[0] = '\0';
    for (int i = 0; i < count; i++) {
        assert_ok(npc_step(self->world, &(npc_step_desc){.dt = 0.1}, &report));
    }
    return report;
}

int32_t stage_int(stage *self, npc_agent agent, const char *key) {
    npc_value value;
    assert_ok(npc_get(self->world, agent, npc_named(key), &value));
    assert_int_equal(value.type, NPC_TYPE_INT);
    return value.as.integer;
}

void stage_set(stage *self, npc_agent agent, const char *key, int32_t number) {
    npc_value value = npc_value_int(number);
    assert_ok(npc_set(self->world, agent, npc_named(key), &value));
}

npc_result stage_send(stage *self, npc_agent agent, const char *signal) {
    return npc_send(self->world, agent, npc_named(signal), NULL, 0);
}

bool stage_asleep(stage *self, npc_agent agent) {
    npc_agent_info info;
    assert_ok(npc_inspect(self->world, agent, &info));
    return info.asleep;
}

void stage_assert_message(const stage *self, const char *words) {
    if (!strstr(npc_world_error(self->world), words)) {
        fail_msg("\"%s\" does not say \"%s\"", npc_world_error(self->world), words);
    }
}
