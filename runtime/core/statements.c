/* Blocks of statements, and the leaf's schedule. */
#include "think.h"

NPC_OUT_OF_LINE void npc_assign(npc_think *think, uint32_t key, npc_value *value, uint32_t line) {
    const npc_field_row *field = &think->tables->fields[think->tables->head.keys.fields.first + key];
    const char *why = NULL;
    if (npc_field_admit(think->tables, field, value, &why) != NPC_OK) {
        npc_note_fault(think, NPC_FAULT_ASSIGN, key, line);
    } else if (npc_field_write(field, npc_row_keys(think->head), value)) {
        npc_key_changed(think->world, think->kind, think->index, think->head, key, line);
    }
}

static void run_assignment(npc_think *think, const npc_code_row *code) {
    const npc_update *update = &think->kind->shortcuts.updates[code - think->tables->code];
    if (!npc_update_fits(update, npc_row_of_it(think))) {
        npc_value value = npc_eval(think, code->b);
        npc_assign(think, code->a, &value, code->line);
    } else if (npc_update_run(update, npc_row_keys(think->head), think->it ? think->it->payload : NULL)) {
        npc_key_changed(think->world, think->kind, think->index, think->head, code->a, code->line);
    }
}

NPC_OUT_OF_LINE static void call_action(npc_think *think, const npc_code_row *code) {
    npc_range parameters = think->tables->callees[code->a].args.fields;
    npc_value args[NPC_MAX_PARAMETERS];
    if (!npc_eval_arguments(think, parameters, code->b, true, args)) {
        npc_note_fault(think, NPC_FAULT_ACTION, code->a, code->line);
    } else if (!npc_doomed(think)) {
        const npc_bound *bound = &think->kind->callees[code->a];
        npc_call call = npc_call_make(think, bound);
        bound->provision->is.action(&call, args, parameters.count);
    }
}

NPC_OUT_OF_LINE static void raise_signal(npc_think *think, const npc_code_row *code) {
    npc_value payload[NPC_MAX_PARAMETERS];
    if (!npc_eval_arguments(think, think->tables->signals[code->a].payload.fields, code->b, false, payload)) {
        npc_note_fault(think, NPC_FAULT_RAISE, code->a, code->line);
    } else if (!npc_post_signal(think->world, think->index, code->a, payload)) {
        npc_note_fault(think, NPC_FAULT_QUEUE_FULL, code->a, code->line);
    }
}

/* Runs statements, and answers the place of the first instruction that is none: the end, or a step. */
static uint32_t run_statements(npc_think *think, uint32_t place) {
    for (;;) {
        const npc_code_row *code = &think->tables->code[place];
        switch (code->op) {
        case NPC_DO_ASSIGN:
            run_assignment(think, code);
            place++;
            break;
        case NPC_DO_ACTION:
            call_action(think, code);
            place++;
            break;
        case NPC_DO_RAISE:
            raise_signal(think, code);
            place++;
            break;
        case NPC_DO_UNLESS:
            place = npc_holds(think, code->a) ? place + 1 : code->b;
            break;
        case NPC_DO_JUMP:
            place = code->b;
            break;
        default:
            return place;
        }
    }
}

NPC_OUT_OF_LINE void npc_run_block(npc_think *think, uint32_t block) {
    (void)run_statements(think, block);
}

static bool wait_is_over(npc_think *think, const npc_code_row *code) {
    if (code->op == NPC_DO_WAIT) {
        return npc_row_timers(think->layout, think->head)[think->leaf->wait_slot] <= think->now;
    }
    if (code->op != NPC_DO_WAIT_UNTIL) {
        return false;
    }
    think->polled = false;
    bool over = npc_holds(think, code->a);
    think->wait_polled = think->polled && !over;
    return over;
}

NPC_OUT_OF_LINE void npc_schedule_run(npc_think *think, uint32_t step) {
    npc_agent_head *head = think->head;
    const npc_code_row *code;
    for (;; step++) {
        step = run_statements(think, step);
        code = &think->tables->code[step];
        if (code->op == NPC_DO_WAIT) {
            npc_row_timers(think->layout, head)[think->leaf->wait_slot] =
                npc_eval_deadline(think, code->a, think->now, think->now);
        }
        if (!wait_is_over(think, code)) {
            break;
        }
    }
    head->step = step;
    head->schedule = code->op == NPC_DO_END || code->op == NPC_DO_FAIL ? NPC_SCHEDULE_OVER : NPC_SCHEDULE_AT_STEP;
    if (code->op == NPC_DO_END) {
        head->done_depth = (uint8_t)think->depth;
        head->flags |= NPC_AGENT_DIRTY;
    } else if (code->op == NPC_DO_FAIL) {
        npc_raise_failed(think, think->depth);
    } else if (code->op == NPC_DO_TASK) {
        head->flags |= NPC_AGENT_ADMIT;
    }
}

NPC_OUT_OF_LINE void npc_schedule_check_wait(npc_think *think) {
    const npc_code_row *code = npc_schedule_step(think);
    if (code && wait_is_over(think, code)) {
        npc_schedule_run(think, think->head->step + 1);
    }
}
