/* <npc/reflect.h>. */
#include "support/fixture.h"
#include "support/unit.h"

#include <npc/pack.h>
#include <npc/reflect.h>

#include <stdlib.h>

#define LONG_LINE "a line of more than the sixty-three bytes that a string holds unless it is told otherwise"

static const char source[] =
    "import \"std/sensing.npc\"\n"
    "/// How it stands.\n"
    "enum Stance {\n stand,\n /// Low.\n crouch\n}\n"
    "/// Ouch.\n/// Twice.\n"
    "signal hurt(amount: int = 3, by: entity?)\n"
    "signal unheard\n"
    "/// A nose.\nsense smell(strength: float)\n"
    "/// A skin.\nsense touch\n"
    "sense taste\n"
    "/// Walks.\n"
    "task walk(to: vec3, out cost: float?, speed: float = 1.5) { steps: int; local ticket: bytes[8] }\n"
    "action say(line: string = \"" LONG_LINE "\")\n"
    "query far(goal: vec3): duration?\n"
    "/// The guard.\n"
    "behavior guard {\n"
    " version 7\n"
    " blackboard {\n"
    "  /// Hit points.\n"
    "  health was hp: int = 100\n"
    "  stance: Stance = Stance.crouch\n"
    "  name: string[7] = \"Bo\"\n"
    "  cost: float?\n"
    " }\n"
    " on hurt { health -= it.amount; say() }\n"
    " on perception.touch { health = 1 }\n"
    " on perception.smell { health = 2 }\n"
    " state alive {\n"
    "  /// On its way.\n"
    "  state going was marching { when far(vec3(1, 2, 3)) == none; do walk(vec3(4, 5, 6), cost) }\n"
    " }\n"
    "}\n";

static const npc_item whole = {0};

typedef struct subject {
    fixture *compiled;
    npc_pack *pack;
    const npc_behavior *tables;
} subject;

typedef struct pack_bytes {
    char bytes[16384];
    size_t size;
} pack_bytes;

static bool append(void *user, const void *bytes, size_t size) {
    pack_bytes *out = user;
    assert_true(size <= sizeof out->bytes - out->size);
    memcpy(out->bytes + out->size, bytes, size);
    out->size += size;
    return true;
}

/* Through a pack, as a binding gets its tables. */
static int open_subject(void **held) {
    subject *s = calloc(1, sizeof *s);
    pack_bytes out = {.size = 0};
    s->compiled = fixture_compile(source);
    const npc_behavior *tables = fixture_behavior(s->compiled, NULL);
    assert_int_equal(npc_pack_write(&tables, 1, (npc_writer){append, &out}), NPC_OK);
    assert_int_equal(npc_pack_open(out.bytes, out.size, NULL, NULL, &s->pack, NULL), NPC_OK);
    s->tables = npc_pack_behavior(s->pack);
    *held = s;
    return 0;
}

static int close_subject(void **held) {
    subject *s = *held;
    npc_pack_close(s->pack);
    fixture_free(s->compiled);
    free(s);
    return 0;
}

static npc_item_info find(void **held, npc_item owner, npc_item_kind kind, const char *name) {
    npc_item_info info;
    assert_int_equal(npc_reflect_find(((subject *)*held)->tables, owner, kind, name, &info, NULL), NPC_OK);
    return info;
}

static void assert_names(void **held, npc_item owner, npc_item_kind kind, const char *expected) {
    const npc_behavior *tables = ((subject *)*held)->tables;
    pack_bytes names = {.size = 0};
    npc_item_info info;
    uint32_t count = npc_reflect_count(tables, owner, kind);
    for (uint32_t i = 0; i < count; i++) {
        assert_int_equal(npc_reflect_at(tables, owner, kind, i, &info), NPC_OK);
        append(&names, " ", i > 0);
        append(&names, info.name, strlen(info.name));
    }
    assert_int_equal(npc_reflect_at(tables, owner, kind, count, &info), NPC_ERROR_NOT_FOUND);
    assert_string_equal(names.bytes, expected);
}

static void each_owner_lists_its_items_in_order(void **held) {
    assert_names(held, whole, NPC_ITEM_KEY, "health stance name cost");
    assert_names(held, whole, NPC_ITEM_SIGNAL, "hurt");
    assert_names(held, whole, NPC_ITEM_SENSE, "smell touch");
    assert_names(held, whole, NPC_ITEM_TASK, "walk");
    assert_names(held, whole, NPC_ITEM_ACTION, "say");
    assert_names(held, whole, NPC_ITEM_QUERY, "far");
    assert_names(held, whole, NPC_ITEM_STATE, "guard alive going");
    assert_names(held, whole, NPC_ITEM_PARAMETER, "");
    npc_item walk = find(held, whole, NPC_ITEM_TASK, "walk").item;
    assert_names(held, walk, NPC_ITEM_PARAMETER, "to speed");
    assert_names(held, walk, NPC_ITEM_MEMORY, "steps ticket");
    assert_names(held, walk, NPC_ITEM_OUT, "cost");
    assert_names(held, walk, NPC_ITEM_ANSWER, "");
    assert_names(held, find(held, whole, NPC_ITEM_SENSE, "smell").item, NPC_ITEM_PARAMETER, "strength");
    assert_names(held, find(held, whole, NPC_ITEM_KEY, "stance").declaration, NPC_ITEM_MEMBER, "stand crouch");
}

static void fields_have_their_types_and_defaults(void **held) {
    npc_item_info health = find(held, whole, NPC_ITEM_KEY, "health");
    assert_true(health.type == NPC_TYPE_INT && health.has_default && health.initial.as.integer == 100);
    assert_string_equal(health.was, "hp");
    assert_string_equal(find(held, whole, NPC_ITEM_KEY, "stance").initial.as.member.name, "crouch");
    assert_int_equal(find(held, whole, NPC_ITEM_KEY, "name").capacity, 7);
    npc_item_info cost = find(held, whole, NPC_ITEM_KEY, "cost");
    assert_true(cost.optional && cost.initial.type == NPC_TYPE_NONE);

    npc_item walk = find(held, whole, NPC_ITEM_TASK, "walk").item;
    assert_false(find(held, walk, NPC_ITEM_PARAMETER, "to").has_default);
    assert_true(find(held, walk, NPC_ITEM_PARAMETER, "speed").initial.as.real == 1.5F);
    assert_true(find(held, walk, NPC_ITEM_MEMORY, "ticket").local);
    npc_item say = find(held, whole, NPC_ITEM_ACTION, "say").item;
    assert_string_equal(find(held, say, NPC_ITEM_PARAMETER, "line").initial.as.string, LONG_LINE);
    npc_item_info answer = find(held, find(held, whole, NPC_ITEM_QUERY, "far").item, NPC_ITEM_ANSWER, "answer");
    assert_true(answer.type == NPC_TYPE_DURATION && answer.optional);
}

static void refs_and_signatures_are_those_of_generated_code(void **held) {
    assert_int_equal(find(held, whole, NPC_ITEM_KEY, "cost").ref.id, npc_ref_make("cost", "float?").id);
    assert_int_equal(find(held, whole, NPC_ITEM_KEY, "stance").ref.id, npc_ref_make("stance", "Stance").id);
    assert_int_equal(find(held, whole, NPC_ITEM_SIGNAL, "hurt").ref.id,
                     npc_ref_make("hurt", "(amount: int, by: entity?)").id);
    assert_string_equal(find(held, whole, NPC_ITEM_QUERY, "far").signature, "(goal: vec3): duration?");
}

static void a_tasks_offsets_are_those_of_its_structs(void **held) {
    const npc_behavior *tables = ((subject *)*held)->tables;
    typedef struct walk_state {
        int32_t steps;
        _Alignas(8) uint8_t ticket[8];
        npc_opt_float cost;
        bool cost_set;
    } walk_state;
    npc_item_info walk = find(held, whole, NPC_ITEM_TASK, "walk");
    npc_item_info cost = find(held, walk.item, NPC_ITEM_OUT, "cost");
    assert_true(walk.size == 16 && walk.state_size == sizeof(walk_state));
    assert_int_equal(cost.offset, offsetof(walk_state, cost));
    assert_int_equal(cost.has_offset, offsetof(walk_state, cost.has));
    assert_int_equal(cost.set_offset, offsetof(walk_state, cost_set));

    npc_value value;
    const float args[] = {4, 5, 6, 2.5F};
    assert_int_equal(npc_reflect_read(tables, find(held, walk.item, NPC_ITEM_PARAMETER, "speed").item, args, &value),
                     NPC_OK);
    assert_true(value.as.real == 2.5F);
    assert_int_equal(npc_reflect_read(tables, cost.item, &(walk_state){.cost = {.value = 9, .has = true}}, &value),
                     NPC_OK);
    assert_true(value.as.real == 9);
    assert_int_equal(npc_reflect_read(tables, find(held, whole, NPC_ITEM_KEY, "cost").item, args, &value),
                     NPC_ERROR_NOT_FOUND);
}

static void states_know_their_place_and_id(void **held) {
    const npc_behavior *tables = ((subject *)*held)->tables;
    npc_item_info going = find(held, whole, NPC_ITEM_STATE, "alive.going");
    npc_item_info above;
    assert_true(going.leaf && going.id == (npc_hash_text("alive.going") & 0x7fffffffU));
    assert_string_equal(going.was, "marching");
    assert_int_equal(npc_reflect_item(tables, going.parent, &above), NPC_OK);
    assert_string_equal(above.path, "alive");
    assert_false(above.leaf);
}

static void doc_comments_belong_to_what_they_stand_before(void **held) {
    npc_item_info guard;
    assert_int_equal(npc_reflect_item(((subject *)*held)->tables, whole, &guard), NPC_OK);
    assert_string_equal(guard.doc, "The guard.");
    assert_int_equal(guard.version, 7);
    assert_string_equal(find(held, whole, NPC_ITEM_KEY, "health").doc, "Hit points.");
    assert_string_equal(find(held, whole, NPC_ITEM_KEY, "name").doc, "");
    assert_string_equal(find(held, whole, NPC_ITEM_SIGNAL, "hurt").doc, "Ouch.\nTwice.");
    assert_string_equal(find(held, whole, NPC_ITEM_SENSE, "smell").doc, "A nose.");
    assert_string_equal(find(held, whole, NPC_ITEM_SENSE, "touch").doc, "A skin.");
    assert_string_equal(find(held, whole, NPC_ITEM_TASK, "walk").doc, "Walks.");
    assert_string_equal(find(held, whole, NPC_ITEM_STATE, "alive.going").doc, "On its way.");
    npc_item_info stance = find(held, whole, NPC_ITEM_ENUM, "Stance");
    assert_string_equal(stance.doc, "How it stands.");
    assert_string_equal(find(held, stance.item, NPC_ITEM_MEMBER, "crouch").doc, "Low.");
}

static void a_misspelt_signal_differs_from_an_ignored_one(void **held) {
    const npc_behavior *tables = ((subject *)*held)->tables;
    npc_error error;
    assert_int_equal(npc_reflect_find(tables, whole, NPC_ITEM_SIGNAL, "unheard", NULL, &error), NPC_IGNORED);
    assert_int_equal(npc_reflect_find(tables, whole, NPC_ITEM_SENSE, "taste", NULL, &error), NPC_IGNORED);
    assert_int_equal(npc_reflect_find(tables, whole, NPC_ITEM_SENSE, "sight", NULL, &error), NPC_IGNORED);
    assert_int_equal(npc_reflect_find(tables, whole, NPC_ITEM_SIGNAL, "taste", NULL, &error), NPC_ERROR_NOT_FOUND);
    assert_int_equal(npc_reflect_find(tables, whole, NPC_ITEM_SIGNAL, "hrut", NULL, &error), NPC_ERROR_NOT_FOUND);
    assert_string_equal(error.message, "guard: no signal is called \"hrut\"; there are hurt, unheard");
}

static void ignored_names_do_not_make_behaviors_differ(void **unused) {
    (void)unused;
    fixture *plain = fixture_compile("behavior b { state s { } }");
    fixture *more = fixture_compile("signal extra; behavior b { state s { } }");
    assert_true(npc_behavior_equal(fixture_behavior(plain, NULL), fixture_behavior(more, NULL)));
    fixture_free(plain);
    fixture_free(more);
}

static void any_item_and_any_size_of_struct_is_safe(void **held) {
    const npc_behavior *tables = ((subject *)*held)->tables;
    npc_item_info info;
    for (uint32_t kind = 0; kind < 40; kind++) {
        for (uint32_t row = 0; row < 100; row++) {
            npc_result result = npc_reflect_item(tables, (npc_item){kind, row}, &info);
            assert_true(result == NPC_ERROR_NOT_FOUND || (result == NPC_OK && strlen(info.name) < 100));
            assert_true(npc_reflect_count(tables, (npc_item){kind, row}, NPC_ITEM_PARAMETER) <= 2);
        }
    }
    info.doc = NULL;
    assert_int_equal(npc_reflect_item_sized(tables, whole, &info, offsetof(npc_item_info, doc)), NPC_OK);
    assert_null(info.doc);
    assert_int_equal(npc_reflect_count(NULL, whole, NPC_ITEM_KEY), 0);
    assert_int_equal(npc_reflect_at(NULL, whole, NPC_ITEM_KEY, 0, &info), NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_reflect_find(tables, whole, NPC_ITEM_KEY, NULL, &info, NULL), NPC_ERROR_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_owner_lists_its_items_in_order),
        cmocka_unit_test(fields_have_their_types_and_defaults),
        cmocka_unit_test(refs_and_signatures_are_those_of_generated_code),
        cmocka_unit_test(a_tasks_offsets_are_those_of_its_structs),
        cmocka_unit_test(states_know_their_place_and_id),
        cmocka_unit_test(doc_comments_belong_to_what_they_stand_before),
        cmocka_unit_test(a_misspelt_signal_differs_from_an_ignored_one),
        cmocka_unit_test(ignored_names_do_not_make_behaviors_differ),
        cmocka_unit_test(any_item_and_any_size_of_struct_is_safe),
    };
    return cmocka_run_group_tests(tests, open_subject, close_subject);
}
