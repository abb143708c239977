/* From a routine that has been written to its rows: jumps are shortened, and registers and references are placed. */
#include "lower/declarations.h"
#include "lower/layout.h"
#include "lower/routines/writer.h"

enum { LAST_AREA = NPC_AREA_REFERENCES + NPC_MAX_REFERENCES - 1 };

static npc_operation operation_of(uint32_t op) {
    return npc_operation_of(op & 0xffU);
}

static bool jumps(const instruction *at) {
    uint32_t last = operation_of(at->op).operands[3];
    return last == NPC_OPERAND_JUMP || last == NPC_OPERAND_BACK;
}

static bool goes_on(const instruction *at) {
    return at->op != NPC_DO_jump && operation_of(at->op).operands[3] != NPC_OPERAND_END;
}

/* Takes the labels out. From here on a jump has the index of the instruction that it goes to. */
static void resolve_labels(writer *w) {
    size_t count = 0;
    for (size_t i = 0; i < w->code.count; i++) {
        if (w->code.items[i].op == OP_LABEL) {
            w->labels.items[w->code.items[i].operands[0]] = (uint32_t)count;
        } else {
            w->code.items[count++] = w->code.items[i];
        }
    }
    w->code.count = count;
    for (size_t i = 0; i < count; i++) {
        if (jumps(&w->code.items[i])) {
            w->code.items[i].operands[3] = w->labels.items[w->code.items[i].operands[3]];
        }
    }
}

static void skip_jumps_to_jumps(writer *w) {
    for (size_t i = w->code.count; i-- > 0;) {
        instruction *at = &w->code.items[i];
        if (operation_of(at->op).operands[3] != NPC_OPERAND_JUMP) {
            continue;
        }
        const instruction *target = &w->code.items[at->operands[3]];
        if (at->op == NPC_DO_jump && !goes_on(target)) {
            *at = *target;
        } else if (target->op == NPC_DO_jump) {
            at->operands[3] = target->operands[3];
        }
    }
}

/* What is known of each instruction while some are dropped; `labels` has the room. */
enum { REACHED = 1, TARGET = 2 };

static void mark_reached(writer *w) {
    w->labels.count = 0;
    for (size_t i = 0; i <= w->code.count; i++) {
        PUSH(w->build->memory, w->labels, i == 0 ? REACHED : 0);
    }
    for (size_t i = 0; i < w->code.count; i++) {
        const instruction *at = &w->code.items[i];
        if (w->labels.items[i] && jumps(at)) {
            w->labels.items[at->operands[3]] |= REACHED | TARGET;
        }
        w->labels.items[i + 1] |= w->labels.items[i] && goes_on(at) ? REACHED : 0U;
    }
}

static size_t next_reached(const writer *w, size_t index) {
    do {
        index++;
    } while (index < w->code.count && !w->labels.items[index]);
    return index;
}

/* Drops what is never reached and jumps to the next instruction, and turns a branch over a jump into one branch. */
static void drop_needless(writer *w) {
    mark_reached(w);
    uint32_t *marks = w->labels.items;
    size_t count = 0;
    for (size_t i = 0; i < w->code.count; i++) {
        instruction at = w->code.items[i];
        bool reached = marks[i] != 0;
        size_t next = reached ? next_reached(w, i) : 0;
        marks[i] = (uint32_t)count;
        if (!reached || (at.op == NPC_DO_jump && at.operands[3] == next)) {
            continue;
        }
        if (at.op != NPC_DO_jump && operation_of(at.op).operands[3] == NPC_OPERAND_JUMP && marks[next] == REACHED &&
            w->code.items[next].op == NPC_DO_jump && at.operands[3] == next_reached(w, next)) {
            at.op ^= NPC_CODE_NEGATED;
            at.operands[3] = w->code.items[next].operands[3];
            marks[next] = 0;
        }
        w->code.items[count++] = at;
    }
    w->code.count = count;
    for (size_t i = 0; i < count; i++) {
        if (jumps(&w->code.items[i])) {
            w->code.items[i].operands[3] = marks[w->code.items[i].operands[3]];
        }
    }
}

static bool writes_a_local(const instruction *at) {
    uint32_t first = operation_of(at->op).operands[0];
    return first >= NPC_OPERAND_TO_INT && first <= NPC_OPERAND_TO_WHOLE && at->operands[0] >> 32 == 0 &&
           NPC_PLACE_AREA(at->operands[0]) == NPC_AREA_ROW;
}

/* A routine's references to strings come after those of all that it calls. */
static npc_routine_row describe_routine(const writer *w) {
    npc_routine_row row = {.code = {(uint32_t)w->build->code.count, (uint32_t)w->code.count}};
    for (size_t i = 0; i < w->code.count; i++) {
        const instruction *at = &w->code.items[i];
        row.rank = larger(row.rank, operation_of(at->op).rank);
        row.rank = larger(row.rank, writes_a_local(at) ? NPC_RANK_BLOCK : NPC_RANK_QUESTION);
        if ((at->op & 0xffU) == NPC_DO_call) {
            const npc_routine_row *called = &w->build->routines.items[at->operands[0]];
            row.rank = larger(row.rank, called->rank);
            row.depth = larger(row.depth, called->depth + 1);
            row.texts.first = larger(row.texts.first, called->texts.first + called->texts.count);
        }
    }
    return row;
}

/* Routines of one depth never run at once, so they share their registers. */
static uint32_t place_register(writer *w, npc_routine_row *row, size_t index) {
    builder *build = w->build;
    writer_register *wanted = &w->registers.items[index];
    if (wanted->taken) {
        return wanted->word;
    }
    uint32_t key[] = {row->depth, (uint32_t)wanted->like, 0};
    for (size_t i = 0; i < w->registers.count; i++) {
        key[2] += w->registers.items[i].taken && w->registers.items[i].like == wanted->like;
    }
    wanted->taken = true;
    if (wanted->like == TEXT_REFERENCE) {
        return wanted->word = NPC_AREA_REFERENCES + row->texts.first + row->texts.count++;
    }
    wanted->word = row_in(&build->register_rows, key, sizeof key);
    if (wanted->word == NPC_NO_INDEX) {
        wanted->word = keep_row_in(build, &build->register_rows, key, sizeof key, add_register(build, key[1], true));
    }
    return wanted->word;
}

static npc_code_row code_row(writer *w, npc_routine_row *row, uint32_t index) {
    const instruction *at = &w->code.items[index];
    uint32_t words[4];
    for (size_t i = 0; i < 4; i++) {
        uint32_t number = (uint32_t)(at->operands[i] >> 32);
        words[i] = (uint32_t)at->operands[i] + (number ? place_register(w, row, number - 1) : 0);
    }
    if (jumps(at)) {
        words[3] = at->op == NPC_DO_loop ? index - words[3] : words[3] - index;
    }
    return (npc_code_row){at->op, words[0], words[1], words[2], words[3]};
}

static uint32_t add_routine(writer *w) {
    builder *build = w->build;
    resolve_labels(w);
    skip_jumps_to_jumps(w);
    drop_needless(w);
    npc_routine_row row = describe_routine(w);
    release_registers(w, 0);
    for (uint32_t i = 0; i < w->code.count; i++) {
        npc_code_row added = code_row(w, &row, i);
        PUSH(build->memory, build->code, added);
    }
    const npc_code_row *code = build->code.items + row.code.first;
    uint32_t same = row_in(&build->routine_rows, code, row.code.count * sizeof *code);
    if (same != NPC_NO_INDEX) {
        build->code.count = row.code.first;
        return same;
    }
    build->head.text_references = larger(build->head.text_references, row.texts.first + row.texts.count);
    PUSH(build->memory, build->routines, row);
    return keep_row_in(build, &build->routine_rows, code, row.code.count * sizeof *code,
                       (uint32_t)build->routines.count - 1);
}

uint32_t end_routine(writer *w, bool answer) {
    emit_return(w, answer);
    uint32_t routine = w->build->failed ? 0 : add_routine(w);
    PUSH(w->build->memory, w->build->idle_writers, w);
    return routine;
}

/* Until it is known how many references to strings come before them, they are counted down from the last area. */
uint32_t shared_reference(builder *build, const field *key) {
    uint32_t area = noted_row(build, key, ROW_REFERENCE);
    if (area != NPC_NO_INDEX) {
        return area;
    }
    uint32_t row = key_row(build, key);
    PUSH(build->memory, build->references, row);
    return note_row(build, key, ROW_REFERENCE, (LAST_AREA + 1 - (uint32_t)build->references.count) & 0xffU);
}

static void move_reference(uint32_t *word, uint32_t kind, uint32_t first_shared) {
    if (kind >= NPC_OPERAND_BOOL && kind <= NPC_OPERAND_TO_REFERENCE && NPC_PLACE_AREA(*word) >= first_shared) {
        *word = NPC_PLACE(first_shared + LAST_AREA - NPC_PLACE_AREA(*word), NPC_PLACE_OFFSET(*word));
    }
}

void finish_references(builder *build) {
    uint32_t texts = build->head.text_references;
    size_t count = texts + build->references.count;
    require_within(build, build->subject->is.at, count, NPC_MAX_REFERENCES,
                   "shared keys that it reads and strings that it works on at once");
    for (size_t i = 0; build->references.count > 0 && i < build->code.count; i++) {
        npc_code_row *at = &build->code.items[i];
        uint32_t *words[] = {&at->a, &at->b, &at->c, &at->d};
        for (size_t k = 0; k < 4; k++) {
            move_reference(words[k], operation_of(at->op).operands[k], NPC_AREA_REFERENCES + texts);
        }
    }
    uint32_t *rows = arena_alloc(build->memory, count, sizeof *rows);
    for (size_t i = texts; i < count; i++) {
        rows[i] = build->references.items[i - texts];
    }
    build->references.items = count ? rows : NULL;
    build->references.count = count;
}
