#include "fuzz/fuzz.h"

#include "support/fixture.h"
#include "support/random_behavior.h"

#include <stdio.h>
#include <stdlib.h>

void fuzz_fail(const char *promise, const char *detail) {
    (void)fprintf(stderr, "broken promise: %s\n%s\n", promise, detail);
    abort();
}

uint32_t fuzz_below(fuzz_dice *dice, uint32_t bound) {
    if (dice->size == 0) {
        return seeded_below(&dice->seed, bound);
    }
    uint32_t byte = *dice->data++;
    dice->size--;
    dice->seed = dice->seed * 31 + byte;
    return bound <= 256 ? byte % bound : seeded_below(&dice->seed, bound);
}

fuzz_dice fuzz_dice_from(const uint8_t *data, size_t size) {
    fuzz_dice dice = {0};
    for (size_t i = 0; i < size; i++) {
        dice.seed = dice.seed * 31 + data[i];
    }
    return dice;
}

static bool append(void *user, const void *data, size_t size) {
    fuzz_bytes *bytes = user;
    if (bytes->size + size >= bytes->room) {
        bytes->room = 2 * (bytes->size + size) + 1;
        uint8_t *grown = realloc(bytes->data, bytes->room);
        FUZZ_REQUIRE(grown != NULL, "no memory");
        bytes->data = grown;
    }
    if (size > 0) {
        memcpy(bytes->data + bytes->size, data, size);
    }
    bytes->size += size;
    return true;
}

npc_writer fuzz_writer(fuzz_bytes *bytes) {
    return (npc_writer){append, bytes};
}

static bool discard(void *user, const void *data, size_t size) {
    static volatile uint8_t last;
    (void)user;
    if (size > 0) {
        last = (uint8_t)(last ^ ((const uint8_t *)data)[0] ^ ((const uint8_t *)data)[size - 1]);
    }
    return true;
}

npc_writer fuzz_sink(void) {
    return (npc_writer){discard, NULL};
}

bool fuzz_part(const uint8_t *data, size_t size, size_t index, const uint8_t **part, size_t *part_size) {
    for (size_t start = 0, i = 0; i <= size; i++) {
        if (i < size && data[i] != '\f') {
            continue;
        }
        if (index-- == 0) {
            *part = data + start;
            *part_size = i - start;
            return true;
        }
        start = i + 1;
    }
    return false;
}

/* What the random behaviors lack: every type, in every place where a value is kept. */
#define EVERY_TYPE(members, label, extra)                                                                              \
    "enum Mood { " members " }\n"                                                                                      \
    "signal told(word: " label ", mood: Mood? = none, at: vec3 = vec3(1, 2, 3))\n"                                     \
    "sense heard(word: " label ", wait_for: duration?)\n"                                                              \
    "task carry(who: entity?, word: " label ", out mood: Mood, out place: vec3?)"                                      \
    " { note: string[5]; local ticket: bytes[8]; kept: bytes[3]; span: duration? }\n"                                  \
    "task rest()\n"                                                                                                    \
    "action say(line: string, mood: Mood)\n"                                                                           \
    "query name_of(who: entity?): string?\n"                                                                           \
    "behavior subject {\n"                                                                                             \
    "  blackboard { word: " label " = \"hi\"; mood: Mood = Mood.calm; place: vec3?; who: entity?\n"                    \
    "    span: duration = 1s; level: float = 0.5; on_duty: bool = true; " extra " }\n"                                 \
    "  run rest() as idle\n"                                                                                           \
    "  on told { word = it.word; mood = it.mood; place = it.at * level }\n"                                            \
    "  on perception.heard { who = it.subject; span = it.wait_for }\n"                                                 \
    "  on perception.forgotten.heard { raise told(it.word) }\n"                                                        \
    "  select best reactive\n"                                                                                         \
    "  state work { when on_duty; score level; cooldown span\n"                                                        \
    "    every span { say(name_of(who), mood) }\n"                                                                     \
    "    do { carry(who, word, mood, place); wait random(0s, span); word = strongest(heard).word } }\n"                \
    "  state talk { score 0.5; interrupt told, mood == Mood.cross; after span -> failed\n"                             \
    "    run carry(none, \"\", mood, place); on carry.failed -> work }\n"                                              \
    "}\n"

/* And records and lists in every such place, with each form that goes over them. */
#define EVERY_COMPOUND(capacity, extra)                                                                                \
    "record Order { word: string[5]; at: vec3? = none; " extra " }\n"                                                  \
    "global game { names: list[2] of string[5] = [\"a\"]; tokens gate = 2 }\n"                                         \
    "group squad { order: Order?; size: int = 1; tokens turn = size }\n"                                               \
    "signal given(order: Order, again: Order? = none) latest\n"                                                        \
    "sense seen(order: Order, word: string[5])\n"                                                                      \
    "task haul(orders: list[" capacity "] of Order, word: string[5], out last: Order) { first: Order? }\n"             \
    "action tell(order: Order?, names: list[4] of string[5])\n"                                                        \
    "query pick(among: list[" capacity "] of Order): Order?\n"                                                         \
    "behavior subject {\n"                                                                                             \
    "  blackboard { orders: list[" capacity "] of Order = [Order(\"x\")]; job: Order?; word: string[5] = \"hi\" }\n"   \
    "  on given { orders.insert(0, it.order); squad.order = it.again; raise given(it.order) to squad }\n"              \
    "  on changed(job) { tell(it.old, game.names); game.names.push(job.word) }\n"                                      \
    "  every 1s latest { word = best(m in seen if m.order != job by m.confidence).word; forget(seen, self()) }\n"      \
    "  state work { resume; take squad.turn; always orders.length < 2; on given -> idle\n"                             \
    "    do { for o, i in orders { try haul(live(orders), o.word, job) else { orders[i].word = word; break } }\n"      \
    "      repeat 2 { job = pick(orders); wait 200ms }; orders.remove(o if o.at == none) } }\n"                        \
    "  state idle { after 300ms -> work { raise given(first(m in seen).order) to entity(2) } }\n"                      \
    "  layer voice { when job != none; select first reactive\n"                                                        \
    "    state loud { when active(work); take game.gate; try run haul([], live(word), squad.order) }\n"                \
    "    state quiet { on enter { restart work; game.names.clear() } } }\n"                                            \
    "}\n"

const npc_behavior *fuzz_subject(uint32_t index) {
    static const char *const written[] = {EVERY_TYPE("calm, cross, glad", "string[7]", "count: int = 1"),
                                          EVERY_TYPE("cross, calm", "string[3]", "count: float?"),
                                          EVERY_COMPOUND("3", "urgent: bool = false"),
                                          EVERY_COMPOUND("2", "span: duration = 1s")};
    static struct {
        char *text;
        fixture *compiled;
        const npc_behavior *tables;
    } subjects[FUZZ_SUBJECTS];
    index %= FUZZ_SUBJECTS;
    if (!subjects[index].tables) {
        subjects[index].text = index < 4 ? NULL : index < 6 ? random_behavior(index) : random_full_behavior(index);
        subjects[index].compiled = fixture_compile(index < 4 ? written[index] : subjects[index].text);
        subjects[index].tables = fixture_behavior(subjects[index].compiled, "subject");
    }
    return subjects[index].tables;
}
