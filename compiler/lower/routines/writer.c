#include "lower/routines/writer.h"

#include "lower/declarations.h"

enum { USUAL_ALLOWANCE = 64, MOST_INSTRUCTIONS = 4000000 };

writer *begin_routine(builder *build, watching watch) {
    writer *w = build->idle_writers.count > 0 ? build->idle_writers.items[--build->idle_writers.count]
                                              : ARENA_NEW(build->memory, writer);
    w->build = build;
    w->code.count = w->labels.count = w->registers.count = w->taken.count = 0;
    w->unreachable = false;
    w->in = (surroundings){.watch = watch, .allowance = USUAL_ALLOWANCE};
    return w;
}

static void emit_instruction(writer *w, instruction added) {
    if (w->unreachable || w->build->failed) {
        return;
    }
    uint32_t last = npc_operation_of(added.op & 0xffU).operands[3];
    if (last == NPC_OPERAND_JUMP) {
        w->labels.items[added.operands[3]]++;
    }
    w->unreachable = last == NPC_OPERAND_END || added.op == NPC_DO_jump;
    PUSH(w->build->memory, w->code, added);
    require_within(w->build, w->build->subject->is.at, w->build->code.count + w->code.count, MOST_INSTRUCTIONS,
                   "instructions");
}

void emit(writer *w, npc_opcode op, uint64_t a, uint64_t b, uint64_t c, uint64_t d) {
    emit_instruction(w, (instruction){op, {a, b, c, d}});
}

void emit_if(writer *w, npc_opcode op, uint64_t a, uint64_t b, uint64_t c, bool when, label to) {
    emit_instruction(w, (instruction){(uint32_t)op | (when ? 0U : NPC_CODE_NEGATED), {a, b, c, to}});
}

void emit_jump(writer *w, label to) {
    emit(w, NPC_DO_jump, 0, 0, 0, to);
}

void emit_return(writer *w, bool answer) {
    emit(w, NPC_DO_return, answer, 0, 0, 0);
}

void emit_call_if(writer *w, uint32_t routine, bool when, label to) {
    if (routine != 0) {
        emit_if(w, NPC_DO_call, routine, 0, 0, when, to);
    } else if (when) {
        emit_jump(w, to);
    }
}

void emit_call(writer *w, uint32_t routine) {
    label next = new_label(w);
    emit_call_if(w, routine, true, next);
    put_label(w, next);
}

void emit_put(writer *w, place to, place value, uint32_t like) {
    label next = new_label(w);
    emit_if(w, NPC_DO_put, to, value, like, true, next);
    put_label(w, next);
}

void emit_reads(writer *w, uint64_t reads) {
    if (w->in.watch != WATCH_ALL || w->unreachable) {
        return;
    }
    for (size_t i = w->code.count; i-- > 0;) {
        instruction *earlier = &w->code.items[i];
        if (earlier->op == NPC_DO_reads) {
            earlier->operands[0] |= reads >> 32;
            return;
        }
        if (earlier->op == OP_LABEL || npc_operation_of(earlier->op & 0xffU).operands[3] >= NPC_OPERAND_JUMP) {
            break;
        }
    }
    emit(w, NPC_DO_reads, reads >> 32, 0, 0, 0);
}

label new_label(writer *w) {
    PUSH(w->build->memory, w->labels, 0);
    return (label)w->labels.count - 1;
}

void put_label(writer *w, label here) {
    PUSH(w->build->memory, w->code, ((instruction){OP_LABEL, {here}}));
    w->unreachable &= !is_jumped_to(w, here);
}

label put_entry(writer *w) {
    label entry = new_label(w);
    w->labels.items[entry]++;
    put_label(w, entry);
    return entry;
}

bool is_jumped_to(const writer *w, label to) {
    return w->labels.items[to] > 0;
}

place take_register(writer *w, int64_t like) {
    uint32_t index = 0;
    while (index < w->registers.count && (w->registers.items[index].taken || w->registers.items[index].like != like)) {
        index++;
    }
    if (index == w->registers.count) {
        PUSH(w->build->memory, w->registers, ((writer_register){.like = like}));
    }
    w->registers.items[index].taken = true;
    PUSH(w->build->memory, w->taken, index);
    return (place)(index + 1) << 32;
}

uint32_t plain_field(writer *w, type of) {
    of.optional = false;
    return type_field(w->build, of);
}

uint32_t scalar_field(writer *w, npc_type base) {
    return type_field(w->build, (type){.base = base});
}

place register_for(writer *w, type of) {
    return take_register(w, plain_field(w, of));
}

place scalar_register(writer *w, npc_type base) {
    return take_register(w, scalar_field(w, base));
}

size_t registers_taken(const writer *w) {
    return w->taken.count;
}

void release_registers(writer *w, size_t mark) {
    while (w->taken.count > mark) {
        w->registers.items[w->taken.items[--w->taken.count]].taken = false;
    }
}

bool afford(writer *w, uint32_t cost) {
    bool can = cost <= w->in.allowance;
    w->in.allowance -= can ? cost : 0;
    return can;
}
