/* Archives that were cut, changed, forged or written by a later release, and allocators that refuse. */
#include "crew.h"
#include "keeper.h"

#include <stdlib.h>

enum { FORMAT_AT = 8, SIZE_AT = 12, BODY_AT = 20, CHECKSUM_SIZE = 4 };

typedef struct scene {
    game *playing; /* it has an agent of its own, which must not notice */
    uint64_t hash;
    uint8_t *bytes;
    size_t size;
} scene;

static int open_scene_of(void **context, game *playing, const char *archive) {
    scene *made = calloc(1, sizeof *made);
    if (!made) {
        abort();
    }
    made->playing = playing;
    game_do(made->playing, "spawn 77; step 1");
    (void)game_calls(made->playing);
    made->hash = npc_world_hash(made->playing->world);
    made->bytes = (uint8_t *)read_fixture(archive, &made->size);
    *context = made;
    return 0;
}

static int open_scene(void **context) {
    return open_scene_of(context, keeper_open(), "format1_world.npca");
}

static int open_scene_of_format_2(void **context) {
    return open_scene_of(context, crew_open(), "format2_world.npca");
}

static int close_scene(void **context) {
    scene *made = *context;
    game_close(made->playing);
    free(made->bytes);
    free(made);
    return 0;
}

/* From a block of exactly that size, so that a sanitizer sees any read past it. */
static npc_result restore_copy(const scene *made, size_t size, const npc_restore_desc *desc) {
    void *copy = malloc(size + (size == 0));
    if (!copy) {
        abort();
    }
    npc_result result = npc_restore_world(made->playing->world, memcpy(copy, made->bytes, size), size, desc);
    free(copy);
    return result;
}

static void assert_untouched(const scene *made) {
    assert_true(npc_world_hash(made->playing->world) == made->hash);
    assert_string_equal(game_calls(made->playing), "");
}

/* Written from docs/archive-format.md, apart from the runtime's own. */
static void seal(scene *made) {
    uint32_t table[256];
    for (uint32_t byte = 0; byte < 256; byte++) {
        table[byte] = byte;
        for (int bit = 0; bit < 8; bit++) {
            table[byte] = table[byte] >> 1 ^ (table[byte] & 1 ? 0xedb88320U : 0);
        }
    }
    uint64_t size = made->size;
    memcpy(made->bytes + SIZE_AT, &size, sizeof size);
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < made->size - CHECKSUM_SIZE; i++) {
        crc = crc >> 8 ^ table[(crc ^ made->bytes[i]) & 255];
    }
    crc = ~crc;
    memcpy(made->bytes + made->size - CHECKSUM_SIZE, &crc, sizeof crc);
}

static void every_truncation_is_refused(void **context) {
    scene *made = *context;
    for (size_t size = 0; size < made->size; size++) {
        assert_refused(made->playing, restore_copy(made, size, NULL), NPC_ERROR_INVALID, "truncated");
    }
    assert_refused(made->playing, restore_copy(made, made->size + 1, NULL), NPC_ERROR_INVALID, "damaged");
    assert_untouched(made);
}

static void change_every_byte(scene *made, unsigned stride) {
    for (size_t at = 0; at < made->size; at++) {
        for (unsigned change = 1 + (unsigned)at % stride; change < 256; change += stride) {
            made->bytes[at] ^= (uint8_t)change;
            assert_int_equal(npc_restore_world(made->playing->world, made->bytes, made->size, NULL), NPC_ERROR_INVALID);
            made->bytes[at] ^= (uint8_t)change;
        }
    }
    assert_untouched(made);
}

/* Every value at every place of a small archive, and several at every place of the large one. */
static void every_change_of_one_byte_is_refused(void **context) {
    scene *made = *context;
    change_every_byte(made, 64);
    game *small = game_open("behavior keeper { blackboard { n: int = 1 }; state s {} }");
    npc_saved saved;
    game_do(small, "spawn 1");
    assert_ok(small, npc_archive(small->world, small->agent, &saved));
    memcpy(made->bytes, saved.bytes, saved.size);
    made->size = saved.size;
    npc_saved_free(&saved);
    game_close(small);
    change_every_byte(made, 1);
    assert_ok(made->playing, restore_copy(made, made->size, NULL));
}

static void a_forged_archive_is_refused_or_gives_sound_agents(void **context) {
    scene *made = *context;
    npc_world *world = made->playing->world;
    size_t size = npc_checkpoint_size(world);
    void *checkpoint = malloc(size);
    assert_ok(made->playing, npc_checkpoint_save(world, checkpoint, size, NULL));
    size_t accepted = 0;
    for (size_t at = BODY_AT; at < made->size - CHECKSUM_SIZE; at++) {
        uint8_t original = made->bytes[at];
        const uint8_t forged[] = {original ^ 1, original + 2, (uint8_t)(original ^ (4 << at % 6))};
        for (size_t i = 0; i < sizeof forged; i++) {
            made->bytes[at] = forged[i];
            seal(made);
            if (restore_copy(made, made->size, NULL) == NPC_OK) {
                accepted++;
                assert_invariants(world);
                game_do(made->playing, "step 2");
                assert_invariants(world);
                assert_ok(made->playing, npc_checkpoint_load(world, checkpoint, size));
                (void)game_calls(made->playing);
            }
            assert_untouched(made);
        }
        made->bytes[at] = original;
    }
    assert_true(accepted > 0);
    free(checkpoint);
}

static void a_newer_format_is_refused_with_the_cure(void **context) {
    scene *made = *context;
    npc_archive_info info;
    npc_error error;
    made->bytes[FORMAT_AT] = NPC_ARCHIVE_FORMAT + 1;
    seal(made);
    assert_refused(made->playing, restore_copy(made, made->size, NULL), NPC_ERROR_VERSION, "newer release");
    assert_int_equal(npc_archive_inspect(made->bytes, made->size, &info, &error), NPC_ERROR_VERSION);
    assert_contains(error.message, "has format 3");
    assert_untouched(made);
}

static void fields_that_a_later_release_adds_to_a_block_are_skipped(void **context) {
    scene *made = *context;
    uint32_t length = 0;
    memcpy(&length, made->bytes + BODY_AT, sizeof length);
    size_t end = BODY_AT + sizeof length + length;
    memmove(made->bytes + end + 3, made->bytes + end, made->size - end);
    memset(made->bytes + end, 0xee, 3);
    length += 3;
    memcpy(made->bytes + BODY_AT, &length, sizeof length);
    made->size += 3;
    seal(made);
    assert_ok(made->playing, restore_copy(made, made->size, &(npc_restore_desc){.strict = true}));
    assert_int_equal(npc_world_agent_count(made->playing->world), 7);
}

static void a_damaged_archive_gives_no_json_at_all(void **context) {
    scene *made = *context;
    text out = {.memory = &made->playing->texts};
    npc_error error;
    made->size -= 10;
    seal(made);
    assert_int_equal(npc_archive_write_json(made->bytes, made->size, text_writer(&out), &error), NPC_ERROR_INVALID);
    assert_contains(error.message, "damaged near byte");
    assert_int_equal(out.length, 0);
}

typedef npc_result attempt(scene *made);

/* Refuses each allocation in turn, until the call needs no more. */
static void starve(scene *made, attempt *call) {
    counted_memory *memory = &made->playing->memory;
    for (size_t refused = 1;; refused++) {
        memory->fail_at = memory->calls + refused;
        npc_result result = call(made);
        if (memory->calls < memory->fail_at) {
            assert_ok(made->playing, result);
            assert_true(refused > 1);
            memory->fail_at = 0;
            return;
        }
        assert_refused(made->playing, result, NPC_ERROR_MEMORY, "memory");
        assert_untouched(made);
    }
}

static npc_result try_archive(scene *made) {
    npc_saved saved;
    npc_result result = npc_archive_world(made->playing->world, &saved);
    assert_true((result == NPC_OK) == (saved.bytes != NULL));
    npc_saved_free(&saved);
    return result;
}

static npc_result try_snapshot(scene *made) {
    npc_snapshot *snapshot = NULL;
    npc_result result = npc_snapshot_take(made->playing->world, made->playing->agent, &snapshot);
    assert_true((result == NPC_OK) == (snapshot != NULL));
    npc_snapshot_free(snapshot);
    return result;
}

static npc_result try_replace(scene *made) {
    npc_migration_report *report = NULL;
    npc_result result =
        npc_replace(made->playing->world, made->playing->tables, &(npc_replace_desc){.report = &report});
    assert_true((result == NPC_OK) == (report != NULL));
    npc_migration_free(report);
    return result;
}

static npc_result try_restore(scene *made) {
    npc_migration_report *report = NULL;
    npc_result result = restore_copy(made, made->size, &(npc_restore_desc){.report = &report});
    assert_true((result == NPC_OK) == (report != NULL));
    npc_migration_free(report);
    return result;
}

static void a_refused_allocation_changes_nothing_and_leaks_nothing(void **context) {
    scene *made = *context;
    starve(made, try_archive);
    starve(made, try_snapshot);
    made->playing->tables =
        game_compile(made->playing, "task crowd() { ticks: int }\n"
                                    "behavior keeper { state other { run crowd(); state fight {} } }");
    game_provide(made->playing, made->playing->tables);
    starve(made, try_replace);
    assert_contains(game_calls(made->playing), "definition_replaced");
    made->hash = npc_world_hash(made->playing->world);
    starve(made, try_restore);
}

static npc_result try_strict_restore(scene *made) {
    return restore_copy(made, made->size, &(npc_restore_desc){.strict = true});
}

static npc_result try_strict_replace(scene *made) {
    return npc_replace(made->playing->world, made->playing->tables, &(npc_replace_desc){.strict = true});
}

static void a_refused_allocation_leaves_groups_and_tokens_alone(void **context) {
    scene *made = *context;
    starve(made, try_strict_restore);
    made->hash = npc_world_hash(made->playing->world);
    starve(made, try_archive);
    starve(made, try_snapshot);
    starve(made, try_strict_replace);
    assert_invariants(made->playing->world);
}

int main(void) {
#define IN_SCENE(test) cmocka_unit_test_setup_teardown(test, open_scene, close_scene)
#define IN_FORMAT_2(test)                                                                                              \
    { #test "_in_format_2", test, open_scene_of_format_2, close_scene, NULL }
    const struct CMUnitTest tests[] = {
        IN_SCENE(every_truncation_is_refused),
        IN_SCENE(every_change_of_one_byte_is_refused),
        IN_SCENE(a_forged_archive_is_refused_or_gives_sound_agents),
        IN_SCENE(a_newer_format_is_refused_with_the_cure),
        IN_SCENE(fields_that_a_later_release_adds_to_a_block_are_skipped),
        IN_SCENE(a_damaged_archive_gives_no_json_at_all),
        IN_SCENE(a_refused_allocation_changes_nothing_and_leaks_nothing),
        IN_FORMAT_2(a_forged_archive_is_refused_or_gives_sound_agents),
        IN_FORMAT_2(a_refused_allocation_leaves_groups_and_tokens_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
