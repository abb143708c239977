#include "support/fixture.h"
#include "support/random_game.h"
#include "support/unit.h"

#include <npc/tables.h>
#include <stdlib.h>

enum { MOST_FIELDS = 16 };

static uint64_t stir(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
    return hash ^ (hash >> 29);
}

uint64_t dice_for(const random_play *play, npc_entity entity, const char *purpose, uint64_t detail) {
    uint64_t hash = stir(stir(1, play->desc.seed), entity);
    return stir(stir(stir(hash, npc_world_tick(play->world)), npc_hash_text(purpose)), detail);
}

void log_value(random_play *play, npc_value value) {
    char spelled[256];
    npc_value_format(value, spelled, sizeof spelled);
    text_format(&play->log, " %s", spelled);
}

static npc_value random_record(random_play *play, const npc_field_row *of, uint64_t *dice) {
    const npc_behavior *tables = play->behavior;
    npc_range members = tables->records[of->extent].layout.fields;
    npc_named_value *items = arena_alloc(&play->memory, members.count, sizeof *items);
    npc_named_values *fields = arena_alloc(&play->memory, 1, sizeof *fields);
    for (uint32_t i = 0; i < members.count; i++) {
        const npc_field_row *member = &tables->fields[members.first + i];
        items[i] = (npc_named_value){tables->text + member->name, random_value(play, member, dice)};
    }
    *fields = (npc_named_values){items, members.count};
    return npc_value_record(fields);
}

static npc_value random_list(random_play *play, const npc_field_row *of, uint64_t *dice) {
    npc_value *items = arena_alloc(&play->memory, of->extent, sizeof *items);
    npc_values *elements = arena_alloc(&play->memory, 1, sizeof *elements);
    *elements = (npc_values){items, seeded_below(dice, of->extent + 1)};
    for (size_t i = 0; i < elements->count; i++) {
        items[i] = random_value(play, &play->behavior->fields[of->element], dice);
    }
    return npc_value_list(elements);
}

npc_value random_value(random_play *play, const npc_field_row *of, uint64_t *dice) {
    int32_t roll = (int32_t)seeded_below(dice, 6);
    if ((of->flags & NPC_FIELD_OPTIONAL) && seeded_below(dice, 3) == 0) {
        return npc_value_none();
    }
    switch (of->type) {
    case NPC_TYPE_BOOL:
        return npc_value_bool(roll < 3);
    case NPC_TYPE_INT:
        return npc_value_int(seeded_below(dice, 40) ? roll - 1 : roll < 3 ? INT32_MIN : INT32_MAX);
    case NPC_TYPE_FLOAT:
        return npc_value_float(seeded_below(dice, 40) ? (float)(roll - 1) / 2 : 3e38F);
    case NPC_TYPE_DURATION:
        return npc_value_duration((roll - 1) * (100 * NPC_MILLISECOND));
    case NPC_TYPE_STRING:
        return npc_value_string(roll < 2 ? "hi" : roll < 4 ? "bye" : "");
    case NPC_TYPE_ENTITY:
        return npc_value_entity(1 + (npc_entity)roll / 2);
    case NPC_TYPE_VEC3:
        return npc_value_vec3((npc_vec3){(float)roll / 2, 0, 0});
    case NPC_TYPE_RECORD:
        return random_record(play, of, dice);
    case NPC_TYPE_LIST:
        return random_list(play, of, dice);
    default:
        return npc_value_member(NULL, roll / 2);
    }
}

static const npc_field_row *key_row(const npc_behavior *tables, uint32_t index) {
    return &tables->fields[tables->head.keys.fields.first + index];
}

static void send_or_remember(random_play *play, npc_agent agent, uint64_t *dice, const npc_signal_row *row,
                             bool sense) {
    const npc_behavior *tables = play->behavior;
    npc_value payload[MOST_FIELDS] = {0};
    uint32_t count = row->payload.fields.count;
    for (uint32_t i = 0; i < count; i++) {
        payload[i] = random_value(play, &tables->fields[row->payload.fields.first + i], dice);
    }
    npc_ref name = npc_named(tables->text + row->name);
    if (!sense) {
        npc_result result = npc_send(play->world, agent, name, payload, count);
        assert_true(result == NPC_OK || result == NPC_ERROR_FULL);
        return;
    }
    float confidence = (float)seeded_below(dice, 5) / 4;
    uint32_t lifetime = 1 + seeded_below(dice, 8);
    assert_int_equal(
        npc_remember(play->world, agent, name, payload[0].as.entity, confidence, lifetime, payload + 2, count - 2),
        NPC_OK);
}

static void change_groups(random_play *play, npc_agent agent, uint64_t *dice) {
    const npc_behavior *tables = play->behavior;
    const npc_group_row *group = &tables->groups[seeded_below(dice, tables->group_count)];
    const char *name = tables->text + group->name;
    uint64_t id = 1 + seeded_below(dice, 2);
    uint32_t kind = group->global ? 0 : seeded_below(dice, 10);
    if (kind < 3 && group->keys.count > 0) {
        const npc_field_row *key = &tables->fields[group->keys.first + seeded_below(dice, group->keys.count)];
        npc_value value = random_value(play, key, dice);
        assert_int_equal(npc_set(play->world, agent, npc_named(tables->text + key->name), &value), NPC_OK);
    } else if (kind == 3) {
        assert_int_equal(npc_leave(play->world, agent, name), NPC_OK);
    } else if (kind == 4 && npc_instance_exists(play->world, name, id)) {
        assert_int_equal(npc_instance_destroy(play->world, name, id), NPC_OK);
    } else if (kind > 4) {
        assert_true(npc_instance_exists(play->world, name, id) || npc_instance_create(play->world, name, id) == NPC_OK);
        assert_int_equal(npc_join(play->world, agent, name, id), NPC_OK);
    }
}

void give_random_input(random_play *play, npc_agent agent, uint64_t *dice) {
    const npc_behavior *tables = play->behavior;
    uint32_t kind = seeded_below(dice, 8);
    if (!npc_alive(play->world, agent)) {
        return;
    }
    if (tables->group_count > 0 && seeded_below(dice, 6) == 0) {
        change_groups(play, agent, dice);
    } else if (kind == 0 && tables->sense_count > 0) {
        send_or_remember(play, agent, dice, &tables->senses[seeded_below(dice, tables->sense_count)], true);
    } else if (kind < 4 && tables->signal_count > 0) {
        send_or_remember(play, agent, dice, &tables->signals[seeded_below(dice, tables->signal_count)], false);
    } else if (tables->head.keys.fields.count > 0) {
        /* The first keys are read most. */
        uint32_t among = 1 + seeded_below(dice, tables->head.keys.fields.count);
        const npc_field_row *key = key_row(tables, seeded_below(dice, among));
        npc_value value = random_value(play, key, dice);
        assert_int_equal(npc_set(play->world, agent, npc_named(tables->text + key->name), &value), NPC_OK);
    }
}

static void spawn(random_play *play, npc_entity entity, uint64_t *dice) {
    const npc_behavior *tables = play->behavior;
    npc_initial values[MOST_FIELDS];
    npc_spawn_desc desc = {.entity = entity, .seed = *dice | 1, .values = values};
    for (; desc.value_count < tables->head.keys.fields.count && desc.value_count < MOST_FIELDS; desc.value_count++) {
        const npc_field_row *key = key_row(tables, (uint32_t)desc.value_count);
        values[desc.value_count] = (npc_initial){npc_named(tables->text + key->name), random_value(play, key, dice)};
    }
    npc_result result = npc_spawn(play->world, tables, &desc, NULL);
    assert_true(result == NPC_OK || result == NPC_ERROR_NO_LEAF);
}

static void disturb(random_play *play, npc_entity entity, npc_agent agent, uint64_t *dice) {
    npc_agent_info info;
    assert_int_equal(npc_inspect(play->world, agent, &info), NPC_OK);
    if (seeded_below(dice, info.paused ? 3 : 40) == 0) {
        assert_int_equal(npc_set_paused(play->world, agent, !info.paused), NPC_OK);
    }
    for (size_t i = 0; !play->desc.restorable && i < MOST_OPEN_TASKS; i++) {
        npc_task task = play->open->of[entity - 1][i];
        uint32_t roll = seeded_below(dice, 16);
        if (roll < 2 && npc_task_running(play->world, task)) {
            assert_int_equal(npc_task_finish(play->world, task, roll ? NPC_SUCCEEDED : NPC_FAILED), NPC_OK);
        } else if (roll == 2 && npc_task_running(play->world, task)) {
            assert_int_equal(npc_task_wake(play->world, task), NPC_OK);
        }
    }
}

static bool has_open_tasks(const random_play *play, npc_entity entity) {
    bool has = false;
    for (size_t i = 0; i < MOST_OPEN_TASKS; i++) {
        has |= !npc_agent_is_null(play->open->of[entity - 1][i].agent);
    }
    return has;
}

/* An agent that was destroyed in this think keeps its place in the world and its tasks until the think is over. */
void upset_agent(random_play *play, npc_entity entity, uint64_t *dice) {
    npc_agent agent = npc_find(play->world, entity);
    if (npc_agent_is_null(agent)) {
        if (!play->ending && !has_open_tasks(play, entity) && npc_world_agent_count(play->world) < play->desc.agents) {
            spawn(play, entity, dice);
        }
    } else if (seeded_below(dice, 8) == 0) {
        assert_int_equal((seeded_below(dice, 2) ? npc_retire : npc_destroy)(play->world, agent), NPC_OK);
    } else if (seeded_below(dice, 8) == 0) {
        assert_int_equal(npc_set_paused(play->world, agent, seeded_below(dice, 2) == 0), NPC_OK);
    } else {
        disturb(play, entity, agent, dice);
    }
}

static void give_inputs(random_play *play, npc_entity entity) {
    uint64_t dice = dice_for(play, entity, "inputs", 0);
    npc_agent agent = npc_find(play->world, entity);
    if (npc_agent_is_null(agent)) {
        spawn(play, entity, &dice);
        return;
    }
    if (seeded_below(&dice, 60) == 0 && !play->spares) {
        bool retires = play->desc.intervals && entity % 2 == 1;
        assert_int_equal((retires ? npc_retire : npc_destroy)(play->world, agent), NPC_OK);
        return;
    }
    if (play->desc.intervals && seeded_below(&dice, 20) == 0) {
        npc_duration interval = seeded_below(&dice, 3) * (170 * NPC_MILLISECOND);
        assert_int_equal(npc_set_think_interval(play->world, agent, interval, entity % 2 ? 0 : NPC_SPREAD), NPC_OK);
    }
    /* Some agents are left alone long enough to fall asleep. */
    while (seeded_below(&dice, entity % 2 ? 2 : 6) == 0) {
        give_random_input(play, agent, &dice);
    }
    if (!play->desc.restorable || play->desc.takes_back) {
        disturb(play, entity, agent, &dice);
    }
}

npc_step_report random_play_step(random_play *play) {
    static const double seconds[] = {0.1, 0.1, 0.1, 0.1, 0.05, 1.0 / 60, 0.35, 0};
    for (npc_entity entity = 1; entity <= play->desc.agents; entity++) {
        give_inputs(play, entity);
    }
    uint64_t dice = dice_for(play, 0, "step", 0);
    npc_step_desc step = {.dt = seconds[seeded_below(&dice, sizeof seconds / sizeof *seconds)],
                          .max_thinks = play->desc.max_thinks};
    npc_step_report report = {0};
    assert_int_equal(npc_step(play->world, &step, &report), NPC_OK);
    return report;
}

static void free_play(void *user) {
    arena_free(&((random_play *)user)->memory);
    free(user);
}

random_play *random_play_start(npc_world *world, const npc_behavior *tables, random_play_desc desc) {
    random_play *play = calloc(1, sizeof *play);
    if (!play) {
        abort();
    }
    *play = (random_play){.desc = desc, .world = world, .behavior = tables, .log = {.memory = &play->memory}};
    play->desc.agents = desc.agents ? desc.agents : 3;
    assert_true(play->desc.agents <= RANDOM_PLAY_MOST_AGENTS);
    npc_attachment attachment = {.name = "random play",
                                 .size = sizeof(open_tasks),
                                 .unhashed = sizeof(open_tasks),
                                 .user = play,
                                 .destroy = free_play};
    void *open = NULL;
    assert_int_equal(npc_attach(world, &attachment, &open), NPC_OK);
    play->open = open;
    give_random_providers(play);
    if (npc_register(world, tables) != NPC_OK) {
        fail_msg("%s", npc_world_error(world));
    }
    return play;
}

void random_play_end(random_play *play) {
    play->ending = true;
    for (npc_entity entity = 1; entity <= play->desc.agents; entity++) {
        npc_agent agent = npc_find(play->world, entity);
        assert_true(npc_agent_is_null(agent) || npc_destroy(play->world, agent) == NPC_OK);
    }
}

void random_play_log_agents(random_play *play) {
    const npc_behavior *tables = play->behavior;
    for (npc_entity entity = 1; entity <= play->desc.agents; entity++) {
        npc_agent agent = npc_find(play->world, entity);
        npc_agent_info info;
        if (npc_agent_is_null(agent)) {
            continue;
        }
        assert_int_equal(npc_inspect(play->world, agent, &info), NPC_OK);
        text_format(&play->log, "%u in %s:", (unsigned)entity, info.path);
        for (uint32_t i = 1; i < tables->layer_count; i++) {
            npc_layer_info layer;
            assert_int_equal(npc_inspect_layer(play->world, agent, i, &layer), NPC_OK);
            text_format(&play->log, " in %s:", layer.path ? layer.path : layer.name);
        }
        for (uint32_t i = 0; i < tables->head.keys.fields.count + tables->head.shared_keys; i++) {
            npc_value value;
            assert_int_equal(npc_get(play->world, agent, npc_named(tables->text + key_row(tables, i)->name), &value),
                             NPC_OK);
            log_value(play, value);
        }
        text_add(&play->log, "\n");
    }
}

const char *random_play_log(const random_play *play) {
    return play->log.length > 0 ? text_string(&play->log) : "";
}

void random_play_clear_log(random_play *play) {
    play->log.length = 0;
}

uint32_t random_play_unstopped(const random_play *play) {
    uint32_t count = 0;
    for (size_t entity = 0; entity < RANDOM_PLAY_MOST_AGENTS; entity++) {
        for (size_t i = 0; i < MOST_OPEN_TASKS; i++) {
            count += !npc_agent_is_null(play->open->of[entity][i].agent);
        }
    }
    return count;
}
