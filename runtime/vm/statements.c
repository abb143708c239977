/* What the operations on keys, memories, calls and tokens leave to the runtime. */
#include "../world/groups.h"
#include "../world/inbox.h"
#include "../world/keys.h"
#include "../world/memories.h"
#include "in_hand.h"

NPC_COLD void npc_think_fault(npc_think *think, uint32_t fault, uint32_t about, uint32_t line) {
    if (!think->inspecting) {
        think->call.world->report.faults++;
        think->call.world->report.broken_promises += fault == NPC_FAULT_PROMISE;
        NPC_THINK_NOTE(think, NPC_NOTE_FAULT, fault, about, line, NULL);
    }
}

void npc_think_note_lap(const npc_think *think, int32_t count, const npc_value *element, uint32_t line) {
    NPC_THINK_NOTE(think, NPC_NOTE_LAP, think->leaf->state, (uint32_t)count, line, element);
}

void npc_think_note_catch(const npc_think *think, uint32_t line) {
    NPC_THINK_NOTE(think, NPC_NOTE_CAUGHT, think->leaf->state, 0, line, NULL);
}

void npc_think_note_action(const npc_think *think, uint32_t callee, uint32_t line) {
    NPC_THINK_NOTE(think, NPC_NOTE_ACTION, callee, 0, line, think->arguments);
}

void npc_think_note_change(const npc_think *think, uint32_t latch) {
    NPC_THINK_NOTE(think, NPC_NOTE_CHANGED, latch, 0, 0, NULL);
}

NPC_COLD void npc_think_note_write(const npc_think *think, uint32_t key, uint32_t line) {
    NPC_THINK_NOTE(think, NPC_NOTE_KEY, key, line, 0, NULL);
}

void npc_think_store(npc_think *think, uint32_t key, const void *value, uint32_t line) {
    const npc_field_row *field = &think->tables->fields[key];
    uint8_t *bytes = npc_key_record(npc_subject_of(think), key) + field->offset;
    uint32_t before = npc_tested_word(npc_at_of(think), field, bytes);
    bool optional = (field->flags & NPC_FIELD_OPTIONAL) != 0;
    bool had = !optional || bytes[field->size];
    if (value ? had && (field->type == NPC_TYPE_STRING ? strcmp((const char *)bytes, value)
                                                       : memcmp(bytes, value, field->size)) == 0
              : !had) {
        return;
    }
    if (!value && optional) {
        npc_do_clear(npc_at_of(think), bytes, key);
    } else if (!value || npc_do_put(npc_at_of(think), bytes, value, key)) {
        npc_think_fault(think, NPC_FAULT_ASSIGN, key, line);
        return;
    }
    npc_key_changed(npc_subject_of(think), key, before, line);
}

void npc_think_edit_list(npc_think *think, uint32_t opcode, uint32_t key, int32_t index, const void *element,
                         uint32_t line) {
    const npc_field_row *field = &think->tables->fields[key];
    uint8_t *list = npc_key_record(npc_subject_of(think), key) + field->offset;
    size_t size = think->tables->fields[field->element].size;
    int32_t length = npc_int_at(list);
    bool inserts = opcode == NPC_DO_insert;
    if (index < 0 || index >= length + inserts || (inserts && (uint32_t)length == field->extent)) {
        bool full = index >= 0 && index <= length && inserts;
        npc_think_fault(think, full ? NPC_FAULT_LIST_FULL : NPC_FAULT_INDEX, key, line);
        return;
    }
    uint8_t *at = list + NPC_LIST_ITEMS + (size_t)index * size;
    size_t after = (size_t)(length - index) * size;
    if (opcode == NPC_DO_remove_at) {
        memmove(at, at + size, after - size);
        memset(at + after - size, 0, size);
        npc_put_int(list, length - 1);
    } else if (inserts) {
        memmove(at + size, at, after);
        memmove(at, element, size);
        npc_put_int(list, length + 1);
    } else if (memcmp(at, element, size) != 0) {
        memmove(at, element, size);
    } else {
        return;
    }
    npc_key_changed(npc_subject_of(think), key, 0, line);
}

static uint8_t *read_column(npc_think *think, npc_column *column, bool watch) {
    uint32_t index = think->call.agent.index;
    if (watch && !think->inspecting) {
        npc_bitset_add(&column->watchers, index);
    }
    return npc_column_value(column, npc_instance_number(think->call.world, column->group, index));
}

uint8_t *npc_think_shared_key(npc_think *think, uint32_t key, bool watch) {
    return read_column(think, npc_key_column(think->pool, key), watch);
}

int32_t npc_think_holders(npc_think *think, uint32_t tokens, bool others, bool watch) {
    npc_column *column = npc_tokens_column(think->pool, tokens);
    return npc_int_at(read_column(think, column, watch)) -
           (others && npc_bitset_has(&column->holders, think->call.agent.index));
}

/* In its own layer, only the states above the one that is entered can stay active through a move. */
bool npc_think_keeps_token(const npc_think *think, uint32_t tokens, uint32_t state) {
    const npc_behavior *tables = think->tables;
    npc_range takers = tables->tokens[tokens].takers;
    for (uint32_t i = 0; i < takers.count; i++) {
        uint32_t taker = tables->lists[takers.first + i];
        const npc_state_row *row = &tables->states[taker];
        bool stays = row->layer != tables->states[state].layer ||
                     (taker < state && state < row->end && row->depth < think->kept);
        if (stays && npc_is_active(think, taker)) {
            return true;
        }
    }
    return false;
}

void npc_think_count_tokens(npc_think *think) {
    npc_count_tokens(npc_subject_of(think), false);
}

npc_value npc_think_value(const npc_think *think, uint32_t field, const void *bytes) {
    return npc_value_at(think->tables, think->pool->shapes, &think->tables->fields[field], bytes);
}

bool npc_think_take_answer(npc_think *think, uint32_t field, void *out) {
    npc_field_row plain = think->tables->fields[field];
    npc_value answer = think->answer;
    const char *why = NULL;
    plain.flags = 0;
    think->answer.type = NPC_TYPE_NONE; /* what is left there is no value, and a pack's node could give it */
    if (npc_field_admit(think->tables, &plain, &answer, &why) != NPC_OK) {
        return false;
    }
    (void)npc_field_write_staged(think->call.world, think->tables, &plain, out ? out : (void *)&think->answer.as,
                                 &answer);
    return true;
}

npc_memory *npc_think_strongest(const npc_think *think, uint32_t sense) {
    const npc_store *cells = think->memory_store;
    npc_memory *best = npc_memory_from(cells, think->row->memories, sense);
    for (npc_memory *each = best; each; each = npc_memory_from(cells, each->next, sense)) {
        if (npc_float_at(npc_memory_payload(each) + sizeof(npc_entity)) >
            npc_float_at(npc_memory_payload(best) + sizeof(npc_entity))) {
            best = each;
        }
    }
    return best;
}

void npc_think_forget(npc_think *think, uint32_t sense, const void *subject) {
    think->turn.memories = 0;
    for (uint32_t *link = &think->row->memories; *link;) {
        npc_memory *memory = npc_memory_at(think->memory_store, *link);
        if (memory->cell.index != sense || (subject && npc_wide_at(subject) != npc_wide_at(memory + 1))) {
            link = &memory->next;
            continue;
        }
        NPC_THINK_NOTE(think, NPC_NOTE_FORGET, sense, 0, 0, npc_memory_payload(memory));
        npc_memory_drop(npc_subject_of(think), link);
        think->row->flags |= NPC_ROW_WRITTEN;
        think->row->flags |= think->row->watch & (NPC_WATCH_MEMORIES | NPC_WATCH_PAYLOADS) ? NPC_ROW_DIRTY : 0;
    }
}

void npc_think_raise(npc_think *think, uint32_t signal, const void *payload, uint32_t line) {
    NPC_THINK_NOTE(think, NPC_NOTE_RAISE, signal, 0, line, payload);
    if (!npc_post_signal(npc_subject_of(think), signal, payload)) {
        npc_think_fault(think, NPC_FAULT_QUEUE_FULL, signal, line);
    }
}

/* Another behavior has its own rows for the signal, so it gets the payload as values. */
static void raise_to_agent(npc_think *think, uint32_t signal, const void *payload, uint32_t line, uint32_t index) {
    const npc_behavior *tables = think->tables;
    npc_subject receiver = npc_subject_at(think->call.world, index);
    npc_result result = NPC_OK;
    if (receiver.pool == think->pool) {
        result = npc_post_signal(receiver, signal, payload) ? NPC_OK : NPC_ERROR_FULL;
    } else {
        const npc_signal_row *row = &tables->signals[signal];
        for (uint32_t i = 0; i < row->payload.fields.count; i++) {
            think->arguments[i] =
                npc_read_field(tables, think->pool->shapes, &tables->fields[row->payload.fields.first + i], payload);
        }
        result =
            npc_send_to(receiver, npc_named(tables->text + row->name), think->arguments, row->payload.fields.count);
    }
    if (result != NPC_OK && result != NPC_IGNORED) {
        npc_think_fault(think, result == NPC_ERROR_FULL ? NPC_FAULT_QUEUE_FULL : NPC_FAULT_RAISE, signal, line);
    }
}

void npc_think_raise_to(npc_think *think, uint32_t signal, const void *payload, uint32_t line, npc_entity receiver) {
    npc_agent agent = receiver == think->call.entity ? think->call.agent : npc_find(think->call.world, receiver);
    if (npc_agent_is_null(agent)) {
        npc_think_fault(think, NPC_FAULT_RECEIVER, signal, line);
    } else {
        NPC_THINK_NOTE(think, NPC_NOTE_RAISE, signal, 0, line, payload);
        raise_to_agent(think, signal, payload, line, agent.index);
    }
}

void npc_think_raise_to_group(npc_think *think, uint32_t signal, const void *payload, uint32_t line, uint32_t group) {
    const npc_group *shared = think->pool->groups[group];
    uint32_t index = think->call.agent.index;
    uint32_t joined = shared->global ? 0 : shared->members[index].instance;
    NPC_THINK_NOTE(think, NPC_NOTE_RAISE, signal, 0, line, payload);
    for (uint32_t next = joined ? shared->instances[joined - 1].first_member : 0; next;
         next = shared->members[next - 1].next) {
        if (next - 1 != index) {
            raise_to_agent(think, signal, payload, line, next - 1);
        }
    }
}
