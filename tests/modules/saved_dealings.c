/* Held slots and questions in progress, across a save and a load. */
#include "rig.h"

#include <npc/interaction.h>
#include <npc/smart_objects.h>

static const char source[] =
    "import \"std/smart_objects.npc\"\n"
    "import \"std/interaction.npc\"\n"
    "signal bump\n"
    "behavior sleeper {\n"
    "  blackboard { tired: bool = false; spot: vec3? }\n"
    "  select first reactive\n"
    "  state in_bed { when tired && slot_free(\"bed\"); run claim(\"bed\", position: spot) }\n"
    "  state standing { on bump { spot = none } }\n"
    "}\n"
    "behavior trader {\n"
    "  blackboard { stock: int = 5; asked: int = 0; bumps: int = 0 }\n"
    "  on bump { bumps += 1 }\n"
    "  on interaction { asked += 1; if stock > 0 { accept(it.from); stock -= 1 } }\n"
    "  state waiting {}\n"
    "}\n"
    "behavior customer {\n"
    "  blackboard { apples: int = 0 }\n"
    "  state buying { do { interact(entity(1), \"buy\"); apples += 1; wait forever }; on failed -> refused }\n"
    "  state refused { manual }\n"
    "}\n";

static npc_smart_objects *objects;

static void add_bed(void) {
    assert_ok(npc_smart_add(objects, 100, &(npc_slot_desc){.activity = "bed"}, 1));
}

static rig *open_level(bool with_bed) {
    rig *r = rig_open(source, 0);
    npc_interactions *interactions = NULL;
    assert_ok(npc_smart_objects_create(r->world, &(npc_smart_objects_desc){.locate = rig_locate, .user = r}, &objects));
    assert_ok(npc_interactions_create(r->world, NULL, &interactions));
    (void)rig_behavior(r, "sleeper");
    (void)rig_behavior(r, "trader");
    (void)rig_behavior(r, "customer");
    if (with_bed) {
        add_bed();
    }
    return r;
}

static rig *save_and_load(rig *r, bool with_bed) {
    rig *loaded = open_level(with_bed);
    rig_restore(r, loaded);
    rig_close(r);
    return loaded;
}

static void set(rig *r, npc_entity entity, const char *key, npc_value value) {
    assert_ok(npc_set(r->world, npc_find(r->world, entity), npc_named(key), &value));
}

static int32_t count_of(rig *r, npc_entity entity, const char *key) {
    return rig_get(r, npc_find(r->world, entity), key).as.integer;
}

static void a_bed_stays_its_holders_even_if_it_is_paused_or_added_after_the_load(void **unused) {
    (void)unused;
    for (int variant = 0; variant < 4; variant++) {
        rig *r = open_level(true);
        rig_spawn(r, "sleeper", 1);
        npc_agent holder = rig_spawn(r, "sleeper", 2);
        set(r, 2, "tired", npc_value_bool(true));
        rig_step(r, 1);
        set(r, 1, "tired", npc_value_bool(true));
        assert_ok(npc_set_paused(r->world, holder, variant % 2 != 0));
        r = save_and_load(r, variant < 2);
        if (variant >= 2) {
            add_bed();
        }
        rig_step(r, 3);
        assert_in(r, npc_find(r->world, 1), "standing");
        assert_in(r, npc_find(r->world, 2), "in_bed");
        assert_ok(npc_destroy(r->world, npc_find(r->world, 2)));
        rig_step(r, 1);
        assert_in(r, npc_find(r->world, 1), "in_bed");
        rig_close(r);
    }
}

static void a_trade_is_neither_repeated_nor_lost(void **unused) {
    (void)unused;
    for (int variant = 0; variant < 8; variant++) {
        int32_t stock = variant % 2;
        rig *r = open_level(false);
        rig_spawn(r, "trader", 1);
        npc_agent customer = rig_spawn(r, "customer", 2);
        set(r, 1, "stock", npc_value_int(stock));
        rig_step(r, 1);
        assert_ok(npc_set_paused(r->world, customer, (variant & 2) != 0));
        r = save_and_load(r, false);
        for (int step = 0; step < 8; step++) {
            assert_ok(npc_step(r->world, &(npc_step_desc){.dt = 0.1, .max_thinks = variant >= 4}, NULL));
            assert_ok(step == 3 ? npc_set_paused(r->world, npc_find(r->world, 2), false) : NPC_OK);
        }
        assert_true(count_of(r, 1, "asked") == 1 && count_of(r, 1, "stock") == 0 && count_of(r, 2, "apples") == stock);
        assert_in(r, npc_find(r->world, 2), stock ? "buying" : "refused");
        rig_close(r);
    }
}

static void agents_that_are_restored_one_by_one_ask_once(void **unused) {
    (void)unused;
    for (int with_trader = 0; with_trader < 2; with_trader++) {
        rig *r = open_level(false);
        npc_agent agents[] = {rig_spawn(r, "customer", 2), rig_spawn(r, "trader", 1)};
        rig_step(r, 1);
        rig *loaded = open_level(false);
        for (int i = 0; i <= with_trader; i++) {
            npc_saved saved;
            assert_ok(npc_archive(r->world, agents[i], &saved));
            assert_ok(npc_restore(loaded->world, saved.bytes, saved.size, NULL, NULL));
            npc_saved_free(&saved);
        }
        rig_send(loaded, with_trader ? npc_find(loaded->world, 1) : rig_spawn(loaded, "trader", 1), "bump");
        rig_step(loaded, 4);
        assert_true(count_of(loaded, 1, "asked") == 1 && count_of(loaded, 2, "apples") == 1);
        rig_close(loaded);
        rig_close(r);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bed_stays_its_holders_even_if_it_is_paused_or_added_after_the_load),
        cmocka_unit_test(a_trade_is_neither_repeated_nor_lost),
        cmocka_unit_test(agents_that_are_restored_one_by_one_ask_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
