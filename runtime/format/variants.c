#include "variants.h"

#include <npc/call_operations.h>

/* The first of the operation's variants, or 0 if it has none for this subject. */
static uint32_t first_variant(const npc_behavior *tables, const npc_code_row *row, const npc_field_row **subject) {
    switch (row->op & 0xffU) {
    case NPC_DO_store:
        *subject = &tables->fields[row->b];
        return row->b < tables->head.keys.fields.count ? NPC_DO_store_BOOL : 0;
    case NPC_DO_query:
        *subject = &tables->fields[npc_answer_field(tables, row->b)];
        return (*subject)->flags & NPC_FIELD_OPTIONAL ? 0 : NPC_DO_query_BOOL;
    case NPC_DO_put:
        *subject = &tables->fields[row->c];
        return NPC_DO_put_BOOL;
    case NPC_DO_it:
        *subject = &tables->fields[row->c];
        return (*subject)->flags & NPC_FIELD_OPTIONAL ? 0 : NPC_DO_it_BOOL;
    case NPC_DO_argument:
        *subject = &tables->fields[row->c];
        return NPC_DO_argument_BOOL;
    default:
        return 0;
    }
}

static npc_instruction link_row(const npc_behavior *tables, const npc_code_row *row, const npc_instruction *place) {
    npc_operation operation = npc_operation_of(row->op & 0xffU);
    npc_instruction linked = {.op = (uint8_t)row->op, .words = {row->a, row->b, row->c, row->d}};
    for (uint32_t i = 0; i < 4; i++) {
        if (operation.operands[i] >= NPC_OPERAND_BOOL && operation.operands[i] < NPC_OPERAND_TO_REFERENCE) {
            linked.areas[i] = (uint8_t)NPC_PLACE_AREA(linked.words[i]);
            linked.words[i] = NPC_PLACE_OFFSET(linked.words[i]);
        }
    }
    if (operation.operands[3] == NPC_OPERAND_JUMP || operation.operands[3] == NPC_OPERAND_BACK) {
        const npc_instruction *target = operation.operands[3] == NPC_OPERAND_JUMP ? place + row->d : place - row->d;
        bool negated = operation.operands[3] == NPC_OPERAND_JUMP && (row->op & NPC_CODE_NEGATED);
        linked.yes = negated ? place + 1 : target;
        linked.no = negated ? target : place + 1;
    }
    if (linked.op == NPC_DO_if_true && row->c == 0) {
        linked.op = NPC_DO_if_true_NONE;
    }
    uint32_t first = first_variant(tables, row, &linked.subject);
    if (first && linked.subject->type != NPC_TYPE_NONE && npc_is_plain((npc_at){0}, linked.subject)) {
        linked.op = (uint8_t)(first + linked.subject->type - NPC_TYPE_BOOL - (linked.subject->type > NPC_TYPE_STRING));
    }
    return linked;
}

void npc_link_code(const npc_behavior *tables, npc_instruction *code) {
    for (uint32_t routine = 0; routine < tables->routine_count; routine++) {
        npc_range rows = tables->routines[routine].code;
        for (uint32_t i = rows.first; i < rows.first + rows.count; i++) {
            code[i] = link_row(tables, &tables->code[i], &code[i]);
        }
    }
}
