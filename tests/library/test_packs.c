/* Packs: what is written is what is read, and damage is refused. */
#include "library/shelf.h"
#include "support/fixture.h"
#include "support/unit.h"

#include <stdlib.h>

static const char one[] = "task look()\nbehavior guard { blackboard { ammo: int = 6 }\n"
                          "state idle { when ammo > 0; run look() } }";
static const char two[] = "behavior rat { state a {} }\nbehavior bat { state b {} }";

static npc_result open_and_close(const shelved *pack, const char *name, npc_error *error) {
    npc_pack *opened = NULL;
    npc_result result = npc_pack_open(pack->bytes, pack->size, name, NULL, &opened, error);
    assert_true((opened != NULL) == (result == NPC_OK));
    npc_pack_close(opened);
    return result;
}

static void a_pack_holds_the_same_tables_at_any_alignment(void **unused) {
    fixture *compiled = fixture_compile(one);
    const npc_behavior *tables = fixture_behavior(compiled, NULL);
    shelved pack = shelved_pack(one);
    shelved again;
    npc_pack *opened = NULL;
    (void)unused;
    memmove(pack.bytes + 1, pack.bytes, pack.size);
    assert_int_equal(npc_pack_open(pack.bytes + 1, pack.size, NULL, NULL, &opened, NULL), NPC_OK);
    const npc_behavior *read = npc_pack_behavior(opened);
    assert_true(npc_behavior_equal(tables, read));
    assert_int_equal(npc_pack_write(&read, 1, shelved_writer(&again)), NPC_OK);
    assert_memory_equal(again.bytes, pack.bytes + 1, pack.size);

    npc_behavior stripped = *tables;
    stripped.debug = (npc_debug){0};
    assert_true(npc_behavior_equal(&stripped, read));
    stripped.head.version++;
    assert_false(npc_behavior_equal(&stripped, read));
    npc_pack_close(opened);
    fixture_free(compiled);
}

static void one_of_several_behaviors_is_opened_by_its_name(void **unused) {
    shelved pack = shelved_pack(two);
    const char *names[3];
    size_t count = 0;
    npc_error error;
    (void)unused;
    assert_int_equal(npc_pack_list(pack.bytes, pack.size, names, 3, &count, NULL), NPC_OK);
    assert_int_equal(count, 2);
    assert_string_equal(names[1], "bat");
    assert_int_equal(open_and_close(&pack, "bat", &error), NPC_OK);
    assert_int_equal(open_and_close(&pack, NULL, &error), NPC_ERROR_NOT_FOUND);
    assert_mentions(error.message, "name one of them: rat, bat");
    assert_int_equal(open_and_close(&pack, "cat", &error), NPC_ERROR_NOT_FOUND);
    assert_mentions(error.message, "no behavior \"cat\"");
}

static void opening_one_behavior_does_not_read_the_others(void **unused) {
    shelved pack = shelved_pack(two);
    size_t count = 0;
    (void)unused;
    pack.bytes[pack.size - 1] ^= 1;
    assert_int_equal(open_and_close(&pack, "rat", NULL), NPC_OK);
    assert_int_equal(open_and_close(&pack, "bat", NULL), NPC_ERROR_INVALID);
    assert_int_equal(open_and_close(&pack, "cat", NULL), NPC_ERROR_INVALID);
    assert_int_equal(npc_pack_list(pack.bytes, pack.size, NULL, 0, &count, NULL), NPC_ERROR_INVALID);
}

static void every_flipped_bit_and_every_cut_is_refused(void **unused) {
    shelved pack = shelved_pack(one);
    (void)unused;
    for (size_t bit = 0; bit < 8 * pack.size; bit++) {
        uint8_t *byte = (uint8_t *)&pack.bytes[bit / 8];
        *byte ^= (uint8_t)(1U << bit % 8);
        assert_int_not_equal(open_and_close(&pack, NULL, NULL), NPC_OK);
        *byte ^= (uint8_t)(1U << bit % 8);
    }
    while (pack.size-- > 0) {
        assert_int_equal(open_and_close(&pack, NULL, NULL), NPC_ERROR_INVALID);
    }
}

static void a_good_checksum_does_not_excuse_bad_tables(void **unused) {
    fixture *compiled = fixture_compile(one);
    npc_behavior tables = *fixture_behavior(compiled, NULL);
    const npc_behavior *crafted = &tables;
    shelved pack;
    npc_error error;
    (void)unused;
    tables.leaf_count = 0;
    assert_int_equal(npc_pack_write(&crafted, 1, shelved_writer(&pack)), NPC_OK);
    assert_int_equal(open_and_close(&pack, NULL, &error), NPC_ERROR_INVALID);
    assert_string_equal(error.message, "damaged tables: the leaves: there are too few rows");
    fixture_free(compiled);
}

static void another_version_is_refused_with_the_cure(void **unused) {
    shelved pack = shelved_pack(one);
    npc_error error;
    (void)unused;
    pack.bytes[8]++;
    assert_int_equal(open_and_close(&pack, NULL, &error), NPC_ERROR_VERSION);
    assert_mentions(error.message, "rebuild with npcc " NPC_VERSION);
}

static void the_size_limit_is_checked_before_the_contents(void **unused) {
    shelved pack = shelved_pack(one);
    char *huge = calloc(NPC_MAX_PACK_BYTES + 1, 1); /* only its first page is touched */
    size_t count = 0;
    npc_error error;
    (void)unused;
    assert_non_null(huge);
    memcpy(huge, pack.bytes, pack.size);
    assert_int_equal(npc_pack_list(huge, NPC_MAX_PACK_BYTES + 1, NULL, 0, &count, &error), NPC_ERROR_INVALID);
    assert_mentions(error.message, "larger than the limit");
    assert_int_equal(npc_pack_list(huge, NPC_MAX_PACK_BYTES, NULL, 0, &count, &error), NPC_ERROR_INVALID);
    assert_mentions(error.message, "should have");
    free(huge);
}

static bool refuse(void *user, const void *bytes, size_t size) {
    (void)user;
    (void)bytes;
    return size == 0;
}

static void null_pointers_and_refusals_get_errors(void **unused) {
    shelved pack = shelved_pack(one);
    counted_memory memory = {.fail_at = 1};
    npc_allocator allocator = counted_allocator(&memory);
    npc_pack *opened = NULL;
    (void)unused;
    assert_int_equal(npc_pack_open(NULL, 9, NULL, NULL, &opened, NULL), NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_pack_open(NULL, 0, NULL, NULL, &opened, NULL), NPC_ERROR_INVALID);
    assert_int_equal(npc_pack_open(pack.bytes, pack.size, NULL, NULL, NULL, NULL), NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_pack_open(pack.bytes, pack.size, NULL, &allocator, &opened, NULL), NPC_ERROR_MEMORY);
    assert_int_equal(npc_pack_open(pack.bytes, pack.size, NULL, &allocator, &opened, NULL), NPC_OK);
    const npc_behavior *tables[] = {npc_pack_behavior(opened), NULL};
    assert_int_equal(npc_pack_write(tables, 1, (npc_writer){refuse, NULL}), NPC_ERROR_IO);
    assert_int_equal(npc_pack_write(tables, 2, shelved_writer(&pack)), NPC_ERROR_ARGUMENT);
    npc_pack_close(opened);
    npc_pack_close(NULL);
    assert_int_equal(memory.live_bytes, 0);
}

static void a_path_names_a_file_and_perhaps_a_behavior(void **unused) {
    static const char *const cases[][3] = {
        {"ai/guard.npc", "ai/guard.npc", NULL},      {"ai/zombie.bt.json", "ai/zombie.bt.npc", NULL},
        {"ai/all.npc#guard", "ai/all.npc", "guard"}, {"ai/all.json#b_2", "ai/all.npc", "b_2"},
        {"v1.2/guard", "v1.2/guard.npc", NULL},      {"ai\\sub\\guard.json", "ai/sub/guard.npc", NULL},
        {"C#/guard #2.npc", "C#/guard #2.npc", NULL}};
    char file[32];
    (void)unused;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *name = npc_path_behavior(cases[i][0]);
        assert_int_equal(npc_path_file(cases[i][0], ".npc", file, sizeof file), strlen(cases[i][1]));
        assert_string_equal(file, cases[i][1]);
        assert_string_equal(name ? name : "none", cases[i][2] ? cases[i][2] : "none");
    }
    assert_int_equal(npc_path_file("guard.json", ".npc", file, 7), 9);
    assert_string_equal(file, "guard.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pack_holds_the_same_tables_at_any_alignment),
        cmocka_unit_test(one_of_several_behaviors_is_opened_by_its_name),
        cmocka_unit_test(opening_one_behavior_does_not_read_the_others),
        cmocka_unit_test(every_flipped_bit_and_every_cut_is_refused),
        cmocka_unit_test(a_good_checksum_does_not_excuse_bad_tables),
        cmocka_unit_test(another_version_is_refused_with_the_cure),
        cmocka_unit_test(the_size_limit_is_checked_before_the_contents),
        cmocka_unit_test(null_pointers_and_refusals_get_errors),
        cmocka_unit_test(a_path_names_a_file_and_perhaps_a_behavior),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
