/* Creating a module works whole, or leaves the world as it was. */
#include "paths.h"

#include <npc/checkpoint.h>
#include <npc/ecs.h>
#include <npc/interaction.h>
#include <npc/library.h>
#include <npc/sensing.h>
#include <npc/smart_objects.h>

#include "support/fixture.h"

#include <stdlib.h>

static const char source[] =
    "import \"std/interaction.npc\"\n"
    "import \"std/navigation.npc\"\n"
    "import \"std/smart_objects.npc\"\n"
    "task dig\n"
    "task haul\n"
    "behavior idler { state idle {} }\n"
    "behavior sitter { blackboard { free: bool = false; spot: vec3? }\n"
    "  state idle { on enter { free = slot_free(\"seat\") }; run claim(\"seat\", position: spot) } }\n"
    "behavior talker { on interaction { accept(it.from) }\n"
    "  blackboard { other: entity = entity(2) }\n"
    "  state idle { do interact(other, \"hello\") } }\n"
    "behavior walker { state idle { do move_to(vec3(1, 0, 1)) } }\n"
    "behavior miner { state idle { run dig; run haul } }\n";

/* Each takes the module's largest count, or 0 for the default. */

static npc_result create_sensing(rig *r, uint32_t count) {
    npc_sensing *made = NULL;
    return npc_sensing_create(r->world, &(npc_sensing_desc){.max_things = count}, &made);
}

static npc_result create_hearing(rig *r, uint32_t count) {
    npc_sensing *made = NULL;
    return npc_sensing_create(r->world, &(npc_sensing_desc){.max_sounds = count}, &made);
}

static npc_result create_smart_objects(rig *r, uint32_t count) {
    npc_smart_objects *made = NULL;
    return npc_smart_objects_create(r->world, &(npc_smart_objects_desc){.max_slots = count}, &made);
}

static npc_result create_interactions(rig *r, uint32_t count) {
    npc_interactions *made = NULL;
    return npc_interactions_create(r->world, &(npc_interactions_desc){.max_open = count}, &made);
}

static npc_result create_navigation(rig *r, uint32_t count) {
    static scripted_paths paths;
    npc_navigation *made = NULL;
    npc_navigation_desc desc = scripted_navigation(&paths, r);
    desc.max_moves = count;
    return npc_navigation_create(r->world, &desc, &made);
}

static void visit_nothing(void *user, npc_ecs *ecs) {
    (void)user;
    (void)ecs;
}

static npc_result create_ecs(rig *r, uint32_t count) {
    (void)count;
    npc_ecs *made = NULL;
    return npc_ecs_create(r->world, &(npc_ecs_desc){.each = visit_nothing}, &made);
}

static npc_result create_library(rig *r, uint32_t count) {
    (void)count;
    npc_library *made = NULL;
    return npc_library_create(r->world, NULL, &made);
}

static int batched, destroyed;

static void count_batch(const npc_batch *batch) {
    batched += (int)batch->count;
}

static void count_destroy(void *user) {
    (void)user;
    destroyed++;
}

/* A game's own module, with batch providers. */
static npc_result create_mine(rig *r, uint32_t count) {
    (void)count;
    const npc_provider providers[] = {
        {.name = "dig", .signature = "()", .batch = count_batch, .destroy = count_destroy},
        {.name = "haul", .signature = "()", .batch = count_batch, .destroy = count_destroy}};
    npc_attachment attachment = {.name = "mine", .size = 8, .destroy = count_destroy};
    return npc_attach_and_provide(r->world, &attachment, providers, 2, NULL);
}

typedef struct module_case {
    npc_result (*create)(rig *r, uint32_t count);
    const char *user;  /* a behavior that needs all of its providers */
    const char *first; /* its first provider, a task */
    const char *last;
    npc_callee_kind last_kind;
    bool counted;
} module_case;

static const module_case modules[] = {{create_sensing, "idler", NULL, NULL, NPC_TASK, true},
                                      {create_hearing, "idler", NULL, NULL, NPC_TASK, true},
                                      {create_smart_objects, "sitter", "claim", "slot_free", NPC_QUERY, true},
                                      {create_interactions, "talker", "interact", "accept", NPC_ACTION, true},
                                      {create_navigation, "walker", "move_to", "move_to", NPC_TASK, true},
                                      {create_ecs, "idler", NULL, NULL, NPC_TASK, false},
                                      {create_library, "idler", NULL, NULL, NPC_TASK, false},
                                      {create_mine, "miner", "dig", "haul", NPC_TASK, false}};

enum { MODULES = sizeof modules / sizeof *modules };

/* A checkpoint loads only into a world with the same providers and attachments. */
static void assert_unchanged(rig *r, rig_checkpoint before, uint64_t hash) {
    assert_int_equal(npc_world_hash(r->world), hash);
    assert_int_equal(npc_checkpoint_size(r->world), before.size);
    rig_load(r, before);
}

/* False once `call` is past the creation's last allocation. */
static bool refuse_allocation(const module_case *module, size_t call, int others) {
    rig *r = rig_open(source, 4);
    const npc_behavior *user = rig_behavior(r, module->user);
    for (int i = 0; i < others; i++) {
        assert_ok(npc_provide(r->world, &(npc_provider){.name = &"abc"[i]}));
    }
    rig_checkpoint before = rig_save(r);
    uint64_t hash = npc_world_hash(r->world);
    batched = destroyed = 0;
    r->memory->fail_at = r->memory->calls + call;
    npc_result result = module->create(r, 0);
    bool refused = r->memory->calls >= r->memory->fail_at;
    r->memory->fail_at = 0;
    if (refused) {
        rig_expect_error(r, result, NPC_ERROR_MEMORY, "memory");
        assert_unchanged(r, before, hash);
        if (module->first) {
            rig_expect_error(r, npc_spawn(r->world, user, NULL, NULL), NPC_ERROR_PROVIDER, module->first);
        }
        result = module->create(r, 0);
    } else {
        free(before.bytes);
    }
    assert_ok(result);
    rig_spawn(r, module->user, 1);
    rig_step(r, 3);
    rig_close(r);
    assert_int_equal(batched > 0, module->create == create_mine);
    assert_int_equal(destroyed, module->create == create_mine ? 3 : 0);
    return refused;
}

static void a_refused_allocation_changes_nothing_and_a_retry_works(void **unused) {
    (void)unused;
    for (size_t m = 0; m < MODULES; m++) {
        /* With two others, the world's list of providers grows between the module's first and its second. */
        for (int others = 0; others <= 2; others += 2) {
            size_t call = 1;
            while (refuse_allocation(&modules[m], call, others)) {
                call++;
            }
            assert_true(call > 2);
        }
    }
}

static void assert_refused(rig *r, const module_case *module, npc_result expected, const char *words) {
    rig_checkpoint before = rig_save(r);
    uint64_t hash = npc_world_hash(r->world);
    rig_expect_error(r, module->create(r, 0), expected, words);
    assert_unchanged(r, before, hash);
}

static void do_nothing(npc_call *call, const npc_value *args, size_t count) {
    (void)call;
    (void)args;
    (void)count;
}

static void answer_nothing(npc_call *call, const npc_value *args, size_t count, npc_value *answer) {
    (void)answer;
    do_nothing(call, args, count);
}

static void a_duplicate_changes_nothing(void **unused) {
    (void)unused;
    for (const module_case *module = modules; module < modules + MODULES; module++) {
        rig *r = rig_open(source, 4);
        npc_provider rival = {
            .kind = module->last_kind, .name = module->last, .action = do_nothing, .query = answer_nothing};
        assert_ok(module->last ? npc_provide(r->world, &rival) : module->create(r, 0));
        assert_refused(r, module, NPC_ERROR_DUPLICATE, "already");
        rig_close(r);
    }
}

static void a_clashing_signature_changes_nothing(void **unused) {
    (void)unused;
    rig *r = rig_open("query slot_free(): bool\n"
                      "action accept(price: int)\n"
                      "task move_to(room: int)\n"
                      "task haul(load: int)\n"
                      "behavior other {\n"
                      "  blackboard { free: bool = false }\n"
                      "  state busy { on enter { free = slot_free(); accept(1) }; do move_to(1); run haul(1) }\n"
                      "}\n",
                      4);
    rig_behavior(r, "other");
    for (const module_case *module = modules; module < modules + MODULES; module++) {
        if (module->last) {
            assert_refused(r, module, NPC_ERROR_TYPE, module->last);
            assert_false(npc_provided(r->world, NPC_TASK, module->first));
        }
    }
    rig_close(r);
}

static void missing_providers_are_refused(void **unused) {
    (void)unused;
    rig *r = rig_open(source, 4);
    npc_attachment attachment = {.name = "mine"};
    const npc_provider twins[] = {{.name = "dig"}, {.name = "dig"}};
    assert_int_equal(npc_attach_and_provide(NULL, &attachment, twins, 1, NULL), NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_attach_and_provide(r->world, NULL, twins, 1, NULL), NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_attach_and_provide(r->world, &attachment, NULL, 1, NULL), NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_attach_and_provide(r->world, &attachment, twins, 2, NULL), NPC_ERROR_DUPLICATE);
    assert_ok(npc_attach_and_provide(r->world, &attachment, twins, 1, NULL));
    rig_close(r);
}

/* At the limit a module takes gigabytes, so it is only seen to get as far as asking for them. */
static void counts_stop_at_16777216(void **unused) {
    (void)unused;
    rig *r = rig_open(source, 4);
    for (const module_case *module = modules; module < modules + MODULES; module++) {
        if (module->counted) {
            r->memory->fail_at = r->memory->calls + 1;
            rig_expect_error(r, module->create(r, 16777217), NPC_ERROR_ARGUMENT, "16777216");
            rig_expect_error(r, module->create(r, 16777216), NPC_ERROR_MEMORY, "memory");
        }
    }
    rig_close(r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refused_allocation_changes_nothing_and_a_retry_works),
        cmocka_unit_test(a_duplicate_changes_nothing),
        cmocka_unit_test(a_clashing_signature_changes_nothing),
        cmocka_unit_test(missing_providers_are_refused),
        cmocka_unit_test(counts_stop_at_16777216),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
