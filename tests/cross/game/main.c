/* Prints the simulation's result, if the interpreter and the generated C give the same. With an argument, the archive's
 * bytes follow. */
#include "simulation.h"

#include <stdio.h>

static void print_hash(const char *name, uint64_t hash) {
    printf("%s %08lx%08lx\n", name, (unsigned long)(hash >> 32), (unsigned long)(hash & 0xFFFFFFFFU));
}

/* Without the hash of the tables, which ends the block of the only behavior, and so without the checksum: both change
 * whenever the compiler lowers something in another way. docs/archive-format.md gives the offsets. */
static uint64_t hash_archive(const npc_saved *archive) {
    enum { BEHAVIOR_AT = 53, TABLES_BYTES = 8, CHECKSUM_BYTES = 4 };
    const unsigned char *bytes = archive->bytes;
    uint32_t length = 0;
    memcpy(&length, bytes + BEHAVIOR_AT, sizeof length);
    size_t end = BEHAVIOR_AT + sizeof length + length;
    return hash_bytes(bytes, end - TABLES_BYTES) ^ hash_bytes(bytes + end, archive->size - end - CHECKSUM_BYTES);
}

static bool same_results(const simulation_result *a, const simulation_result *b) {
    return a->history == b->history && a->world == b->world && a->restored == b->restored && a->moves == b->moves &&
           a->archive.size == b->archive.size && memcmp(a->archive.bytes, b->archive.bytes, a->archive.size) == 0;
}

int main(int argc, char **argv) {
    (void)argv;
    simulation_result result = simulate(false);
    simulation_result interpreted = simulate(true);
    bool same = same_results(&result, &interpreted);
    npc_saved_free(&interpreted.archive);
    if (!same) {
        (void)fputs("the interpreter and the generated C differ\n", stderr);
        npc_saved_free(&result.archive);
        return 1;
    }
    printf("moves %lu\nstrikes %lu\n", (unsigned long)result.moves, (unsigned long)result.strikes);
    print_hash("history", result.history);
    print_hash("world", result.world);
    print_hash("archive", hash_archive(&result.archive));
    print_hash("restored", result.restored);
    for (size_t i = 0; argc > 1 && i < result.archive.size; i++) {
        bool ends_row = i % 32 == 31 || i + 1 == result.archive.size;
        printf("%02x%s", (unsigned)((const unsigned char *)result.archive.bytes)[i], ends_row ? "\n" : "");
    }
    npc_saved_free(&result.archive);
    return 0;
}
