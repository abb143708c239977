/* <npc/reflect.h> on records, lists, groups and layers. */
#include "support/fixture.h"
#include "support/unit.h"

#include <npc/reflect.h>

static const char source[] =
    "/// A job.\n"
    "record Order {\n at: vec3\n /// Who.\n who: entity? = none\n note: string[7] = \"hi\"\n}\n"
    "global game { skill: int = 1 }\n"
    "/// Friends.\n"
    "group squad {\n foe was enemy: entity?\n /// Turns.\n tokens engage = game.skill\n}\n"
    "signal spotted(order: Order) latest\n"
    "task walk(route: list[2] of int)\n"
    "behavior grunt {\n"
    " blackboard {\n"
    "  orders: list[3] of Order = [Order(vec3(1, 2, 3)), Order(vec3(0, 0, 0), entity(5), \"x\")]\n"
    "  job: Order?\n"
    "  route: list[2] of int\n"
    " }\n"
    " on spotted { job = it.order }\n"
    " state shoot { take squad.engage; do walk(route) }\n"
    " /// Both.\n"
    " layer arms { state slack { } }\n"
    "}\n";

static const npc_item whole = {0};
static const npc_behavior *tables;

static int compile_subject(void **held) {
    *held = fixture_compile(source);
    tables = fixture_behavior(*held, NULL);
    return 0;
}

static int free_subject(void **held) {
    fixture_free(*held);
    return 0;
}

static npc_item_info find(npc_item owner, npc_item_kind kind, const char *name) {
    npc_item_info info;
    assert_int_equal(npc_reflect_find(tables, owner, kind, name, &info, NULL), NPC_OK);
    return info;
}

static npc_value read_part(npc_item part, const void *bytes) {
    npc_value value;
    assert_int_equal(npc_reflect_read(tables, part, bytes, &value), NPC_OK);
    return value;
}

static void only_declared_records_are_items(void **unused) {
    (void)unused;
    npc_item_info order = find(whole, NPC_ITEM_RECORD, "Order");
    npc_item_info who = find(order.item, NPC_ITEM_FIELD, "who");
    assert_int_equal(npc_reflect_count(tables, whole, NPC_ITEM_RECORD), 1);
    assert_string_equal(order.doc, "A job.");
    assert_string_equal(who.doc, "Who.");
    assert_true(order.size == 40 && who.offset == 16 && who.has_offset == 24);
    assert_string_equal(find(order.item, NPC_ITEM_FIELD, "note").initial.as.string, "hi");
}

static void a_default_is_read_part_by_part(void **unused) {
    (void)unused;
    npc_item_info orders = find(whole, NPC_ITEM_KEY, "orders");
    npc_item_info element;
    int32_t length;
    assert_int_equal(npc_reflect_item(tables, orders.declaration, &element), NPC_OK);
    assert_true(orders.type == NPC_TYPE_LIST && orders.capacity == 3 && element.type == NPC_TYPE_RECORD);
    const char *list = orders.initial.as.bytes.data;
    memcpy(&length, list, sizeof length);
    assert_int_equal(length, 2);
    npc_item who = find(element.declaration, NPC_ITEM_FIELD, "who").item;
    assert_int_equal(read_part(who, read_part(element.item, list).as.bytes.data).type, NPC_TYPE_NONE);
    assert_int_equal(read_part(who, read_part(element.item, list + element.size).as.bytes.data).as.entity, 5);

    assert_int_equal(find(whole, NPC_ITEM_KEY, "job").initial.type, NPC_TYPE_NONE);
    memcpy(&length, find(whole, NPC_ITEM_KEY, "route").initial.as.bytes.data, sizeof length);
    assert_int_equal(length, 0);
}

static void a_group_has_keys_and_pools(void **unused) {
    (void)unused;
    npc_item_info squad = find(whole, NPC_ITEM_GROUP, "squad");
    npc_item_info game = find(whole, NPC_ITEM_GROUP, "game");
    npc_item_info foe = find(squad.item, NPC_ITEM_KEY, "squad.foe");
    assert_true(game.global && !squad.global);
    assert_string_equal(squad.doc, "Friends.");
    assert_string_equal(foe.was, "enemy");
    assert_int_equal(foe.ref.id, npc_ref_make("squad.foe", "entity?").id);
    assert_int_equal(find(game.item, NPC_ITEM_KEY, "game.skill").initial.as.integer, 1);
    assert_string_equal(find(squad.item, NPC_ITEM_POOL, "squad.engage").doc, "Turns.");
    assert_int_equal(npc_reflect_count(tables, whole, NPC_ITEM_KEY), 3);
}

static void a_layer_is_described_as_its_root(void **unused) {
    (void)unused;
    npc_item_info arms = find(whole, NPC_ITEM_LAYER, "arms");
    npc_item_info slack = find(whole, NPC_ITEM_STATE, "arms.slack");
    assert_int_equal(npc_reflect_count(tables, whole, NPC_ITEM_LAYER), 2);
    assert_string_equal(arms.doc, "Both.");
    assert_true(arms.layer == 1 && slack.layer == 1 && arms.parent.kind == NPC_ITEM_BEHAVIOR);
    assert_int_equal(slack.parent.row, find(whole, NPC_ITEM_STATE, "arms").item.row);
    assert_true(find(whole, NPC_ITEM_SIGNAL, "spotted").latest);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_declared_records_are_items),
        cmocka_unit_test(a_default_is_read_part_by_part),
        cmocka_unit_test(a_group_has_keys_and_pools),
        cmocka_unit_test(a_layer_is_described_as_its_root),
    };
    return cmocka_run_group_tests(tests, compile_subject, free_subject);
}
