#include "game.h"

#include <npc/tables.h>

#include <stdio.h>
#include <stdlib.h>

static void note(game *playing, const char *first, const char *second, const char *third) {
    text_format(&playing->log, "%s%s%s%s%s", playing->log.length > 0 ? ", " : "", first, second, third[0] ? " " : "",
                third);
}

static npc_task *latest_task(game *playing, const char *name) {
    size_t i = 0;
    while (playing->tasks[i].name && strcmp(playing->tasks[i].name, name) != 0) {
        assert_true(++i < GAME_MOST_TASKS);
    }
    playing->tasks[i].name =
        playing->tasks[i].name ? playing->tasks[i].name : arena_format(&playing->texts, "%s", name);
    return &playing->tasks[i].latest;
}

static npc_status start(npc_call *call, const void *args, void *memory) {
    (void)args;
    (void)memory;
    game *playing = npc_call_user(call);
    note(playing, npc_call_resuming(call) ? "resume " : "start ", npc_call_context(call), "");
    *latest_task(playing, npc_call_context(call)) = npc_call_task(call);
    if (!npc_call_resuming(call)) {
        (void)npc_task_set(playing->world, npc_call_task(call), "ticket", npc_value_int(7));
    }
    return NPC_RUNNING;
}

static void count_tick(npc_world *world, npc_task task) {
    npc_value ticks;
    if (npc_task_get(world, task, "ticks", &ticks) == NPC_OK && ticks.type == NPC_TYPE_INT) {
        (void)npc_task_set(world, task, "ticks", npc_value_int((int32_t)((uint32_t)ticks.as.integer + 1)));
    }
}

static npc_status tick(npc_call *call, const void *args, void *memory) {
    (void)args;
    (void)memory;
    count_tick(npc_call_world(call), npc_call_task(call));
    return strcmp(npc_call_context(call), "blink") == 0 ? NPC_SUCCEEDED : NPC_RUNNING;
}

/* Logs each instance as ENTITY:TICKS, so a wrong order or a wrong pointer shows. */
static void tick_batch(const npc_batch *batch) {
    game *playing = batch->binding->user;
    note(playing, "batch", "", "");
    for (size_t i = 0; i < batch->count; i++) {
        count_tick(batch->world, npc_batch_task(batch, i));
        const int32_t *ticks = npc_batch_state(batch, i);
        text_format(&playing->log, " %u:%d", (unsigned)batch->entities[i], (int)*ticks);
    }
}

static void stop(npc_call *call, const void *args, void *memory, npc_stop_reason reason) {
    (void)args;
    (void)memory;
    game *playing = npc_call_user(call);
    note(playing, "stop ", npc_call_context(call), npc_stop_reason_name(reason));
    if (playing->on_stop) {
        playing->on_stop(playing, call);
    }
}

static void add_value(text *out, const char *before, npc_value value) {
    char spelled[256];
    npc_value_format(value, spelled, sizeof spelled);
    text_format(out, "%s%s", before, value.type == NPC_TYPE_ENUM ? value.as.member.name : spelled);
}

static void act(npc_call *call, const npc_value *args, size_t count) {
    game *playing = npc_call_user(call);
    note(playing, npc_call_context(call), "", "");
    for (size_t i = 0; i < count; i++) {
        add_value(&playing->log, " ", args[i]);
    }
}

static void answer(npc_call *call, const npc_value *args, size_t count, npc_value *value) {
    (void)call;
    (void)args;
    (void)count;
    *value = npc_value_bool(true);
}

void game_provide(game *playing, const npc_behavior *tables) {
    for (uint32_t i = 0; i < tables->callee_count; i++) {
        const npc_callee_row *callee = &tables->callees[i];
        const char *name = tables->text + callee->name;
        npc_provider provider = {.kind = (npc_callee_kind)callee->kind,
                                 .name = name,
                                 .user = playing,
                                 .context = name,
                                 .context_size = strlen(name) + 1};
        if (callee->kind == NPC_TASK) {
            bool batched = strncmp(name, "crowd", 5) == 0;
            provider.signature = batched ? tables->text + callee->signature : NULL;
            provider.start = start;
            provider.tick = batched ? NULL : tick;
            provider.batch = batched ? tick_batch : NULL;
            provider.stop = stop;
        }
        provider.action = callee->kind == NPC_ACTION ? act : NULL;
        provider.query = callee->kind == NPC_QUERY ? answer : NULL;
        if (!npc_provided(playing->world, provider.kind, name)) {
            assert_ok(playing, npc_provide(playing->world, &provider));
        }
    }
}

const npc_behavior *game_compile(game *playing, const char *source) {
    assert_true(playing->file_count < GAME_MOST_FILES);
    fixture *compiled = playing->files[playing->file_count++] = fixture_compile(source);
    return fixture_behavior(compiled, NULL);
}

game *game_open_with(const char *source, npc_world_desc desc) {
    game *playing = calloc(1, sizeof *playing);
    if (!playing) {
        abort();
    }
    playing->log.memory = &playing->texts;
    desc.allocator = counted_allocator(&playing->memory);
    desc.max_agents = desc.max_agents ? desc.max_agents : 16;
    assert_int_equal(npc_world_create(&desc, &playing->world), NPC_OK);
    playing->tables = game_compile(playing, source);
    game_provide(playing, playing->tables);
    assert_ok(playing, npc_register(playing->world, playing->tables));
    return playing;
}

game *game_open(const char *source) {
    return game_open_with(source, (npc_world_desc){0});
}

void game_close(game *playing) {
    playing->on_stop = NULL;
    assert_ok(playing, npc_world_destroy(playing->world));
    assert_int_equal(playing->memory.live_blocks, 0);
    assert_int_equal(playing->memory.live_bytes, 0);
    for (size_t i = 0; i < playing->file_count; i++) {
        fixture_free(playing->files[i]);
    }
    arena_free(&playing->texts);
    free(playing);
}

static npc_result do_command(game *playing, const char *verb, const char *first, const char *second) {
    npc_world *world = playing->world;
    uint32_t number = (uint32_t)strtoul(first, NULL, 10);
    npc_value value = npc_value_int((int32_t)strtol(second, NULL, 10));
    npc_result result = NPC_OK;
    if (strcmp(verb, "spawn") == 0) {
        result = npc_spawn(world, playing->tables, &(npc_spawn_desc){.entity = number}, &playing->agent);
    } else if (strcmp(verb, "use") == 0) {
        playing->agent = npc_find(world, number);
    } else if (strcmp(verb, "destroy") == 0) {
        result = npc_destroy(world, playing->agent);
    } else if (strcmp(verb, "pause") == 0 || strcmp(verb, "resume") == 0) {
        result = npc_set_paused(world, playing->agent, verb[0] == 'p');
    } else if (strcmp(verb, "set") == 0) {
        result = npc_set(world, playing->agent, npc_named(first), &value);
    } else if (strcmp(verb, "send") == 0) {
        result = npc_send(world, playing->agent, npc_named(first), &value, second[0] != '\0');
    } else if (strcmp(verb, "see") == 0) {
        result =
            npc_remember(world, playing->agent, npc_named("sight"), number, 0.5F, (uint32_t)value.as.integer, NULL, 0);
    } else if (strcmp(verb, "finish") == 0 || strcmp(verb, "fail") == 0) {
        result = npc_task_finish(world, game_task(playing, first), verb[1] == 'i' ? NPC_SUCCEEDED : NPC_FAILED);
    } else if (strcmp(verb, "join") == 0) {
        (void)npc_instance_create(world, first, (uint64_t)value.as.integer);
        result = npc_join(world, playing->agent, first, (uint64_t)value.as.integer);
    } else if (strcmp(verb, "leave") == 0) {
        result = npc_leave(world, playing->agent, first);
    } else if (strcmp(verb, "interval") == 0) {
        result = npc_set_think_interval(world, playing->agent, number * NPC_MILLISECOND, 0);
    } else if (strcmp(verb, "budget") == 0) {
        playing->budget = number;
    } else {
        assert_string_equal(verb, "step");
        for (uint32_t i = 0; i < number && result == NPC_OK; i++) {
            result = npc_step(world, &(npc_step_desc){.dt = 0.1, .max_thinks = playing->budget}, NULL);
        }
    }
    return result;
}

void game_do(game *playing, const char *script) {
    while (*script) {
        char words[3][32] = {"", "", ""};
        size_t length = strcspn(script, ";");
        const char *command = arena_format(&playing->texts, "%.*s", (int)length, script);
        assert_true(sscanf(command, "%31s %31s %31s", words[0], words[1], words[2]) > 0);
        if (do_command(playing, words[0], words[1], words[2]) != NPC_OK) {
            fail_msg("%s: %s", command, npc_world_error(playing->world));
        }
        script += length + (script[length] == ';');
    }
}

const char *game_calls(game *playing) {
    const char *calls = playing->log.length > 0 ? text_string(&playing->log) : "";
    playing->log = (text){.memory = &playing->texts};
    return calls;
}

static void add_keys(text *out, npc_named_values keys) {
    for (size_t i = 0; i < keys.count; i++) {
        text_format(out, " %s", keys.items[i].name);
        add_value(out, "=", keys.items[i].value);
    }
}

const char *game_state(game *playing) {
    npc_snapshot *snapshot = NULL;
    assert_ok(playing, npc_snapshot_take(playing->world, playing->agent, &snapshot));
    text out = {.memory = &playing->texts};
    text_add(&out, snapshot->path);
    const npc_snapshot_layer *layer;
    for (size_t i = 0; (layer = npc_snapshot_layer_at(snapshot, i)) != NULL; i++) {
        text_format(&out, " %s", layer->path ? layer->path : "-");
    }
    add_keys(&out, snapshot->keys);
    add_keys(&out, npc_snapshot_shared_keys(snapshot));
    npc_snapshot_free(snapshot);
    return text_string(&out);
}

npc_task game_task(game *playing, const char *name) {
    return *latest_task(playing, name);
}

npc_value game_task_field(game *playing, const char *task, const char *name) {
    npc_value value = npc_value_none();
    assert_ok(playing, npc_task_get(playing->world, game_task(playing, task), name, &value));
    return value;
}

static bool write_text(void *user, const void *bytes, size_t size) {
    text_format(user, "%.*s", (int)size, (const char *)bytes);
    return true;
}

npc_writer text_writer(text *out) {
    return (npc_writer){write_text, out};
}

const char *game_report(game *playing, npc_migration_report *report) {
    text out = {.memory = &playing->texts};
    for (size_t i = 0; i < npc_migration_count(report); i++) {
        const npc_loss *loss = npc_migration_loss(report, i);
        text_format(&out, "%s %s: %s\n", npc_loss_kind_name(loss->kind), loss->name, loss->reason);
    }
    npc_migration_free(report);
    return out.length > 0 ? text_string(&out) : "";
}

char *read_fixture(const char *name, size_t *size) {
    enum { MOST_BYTES = 1 << 16 };
    char path[1024];
    (void)snprintf(path, sizeof path, NPC_SOURCE_DIR "/tests/state/fixtures/%s", name);
    FILE *file = fopen(path, "rb");
    char *bytes = calloc(1, MOST_BYTES);
    if (!file || !bytes) {
        perror(path);
        abort();
    }
    size_t read = fread(bytes, 1, MOST_BYTES - 1, file);
    assert_true(feof(file));
    (void)fclose(file);
    if (size) {
        *size = read;
    }
    return bytes;
}
