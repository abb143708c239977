/* What the fuzz targets share. A target takes any bytes, and aborts when a promise is broken. */
#ifndef NPC_TESTS_FUZZ_H
#define NPC_TESTS_FUZZ_H

#include <npc/npc.h>
#include <npc/tables.h>

typedef void fuzz_target(const uint8_t *data, size_t size);

fuzz_target fuzz_api, fuzz_archive, fuzz_compiler, fuzz_editor, fuzz_level, fuzz_pack, fuzz_trace;

_Noreturn void fuzz_fail(const char *promise, const char *detail);
#define FUZZ_REQUIRE(promise, detail) ((promise) ? (void)0 : fuzz_fail(#promise, (detail)))

/* Choices: the input's bytes, and when those are used up, a sequence that follows from them. */
typedef struct fuzz_dice {
    const uint8_t *data;
    size_t size;
    uint64_t seed;
} fuzz_dice;

uint32_t fuzz_below(fuzz_dice *dice, uint32_t bound);       /* `bound` is above 0 */
fuzz_dice fuzz_dice_from(const uint8_t *data, size_t size); /* only the sequence */

/* Bytes from malloc that a writer appends to. */
typedef struct fuzz_bytes {
    uint8_t *data;
    size_t size, room;
} fuzz_bytes;

npc_writer fuzz_writer(fuzz_bytes *bytes);
npc_writer fuzz_sink(void); /* reads every byte, and keeps none */

/* An input of several files: each form feed starts the next. False if there are not that many. */
bool fuzz_part(const uint8_t *data, size_t size, size_t index, const uint8_t **part, size_t *part_size);

/* A file_reader for such an input, with its fuzz_dice as `user`. The parts are main.npc, a.npc and b.npc. */
struct arena;
bool fuzz_read_part(void *user, struct arena *memory, const char *path, size_t limit, const char **bytes, size_t *size,
                    const char **identity, const char **reason);

/* Behaviors that are all called "subject", so that each can replace another. They last until exit. */
enum { FUZZ_SUBJECTS = 10 };
const npc_behavior *fuzz_subject(uint32_t index);

#endif
