/* The operations on payloads, memories and calls: see <npc/operations.h>. It is not part of the stable API. */
#if !defined(NPC_CALL_OPERATIONS_H) && !defined(__cplusplus)
#define NPC_CALL_OPERATIONS_H

#include <npc/value_operations.h>

/* ---- What the operations leave to the runtime ---- */

/* A member of an enum, a record or a list as a value. */
NPC_API npc_value npc_think_value(const npc_think *think, uint32_t field, const void *bytes);
/* Writes the think's `answer`, which is not simply of the field's type, to `out`, or with NULL to the start of its own
 * `as`. False if it is `none`, or cannot stand there. */
NPC_API bool npc_think_take_answer(npc_think *think, uint32_t field, void *out);
NPC_API npc_memory *npc_think_strongest(const npc_think *think, uint32_t sense);
/* A subject of NULL is any. */
NPC_API void npc_think_forget(npc_think *think, uint32_t sense, const void *subject);
NPC_API void npc_think_raise(npc_think *think, uint32_t signal, const void *payload, uint32_t line);
NPC_API void npc_think_raise_to(npc_think *think, uint32_t signal, const void *payload, uint32_t line,
                                npc_entity receiver);
NPC_API void npc_think_raise_to_group(npc_think *think, uint32_t signal, const void *payload, uint32_t line,
                                      uint32_t group);
/* For the trace. */
NPC_API void npc_think_note_action(const npc_think *think, uint32_t callee, uint32_t line);

/* ---- Payloads and memories ---- */

/* The field's value in a record; NULL for `none`. A variant's field is not optional. */
NPC_OPERATION const uint8_t *npc_field_in(npc_at at, const uint8_t *record, uint32_t field) {
    const npc_field_row *row = npc_subject_row(at, field);
    return !at.plain_type && (row->flags & NPC_FIELD_OPTIONAL) && !record[row->offset + npc_size_of(at, row)]
               ? NULL
               : record + row->offset;
}

NPC_OPERATION const uint8_t *npc_field_of_it(npc_at at, uint32_t code, uint32_t field) {
    const npc_pending *it = at.think->turn.it;
    return at.trusted || (it && (it->code & ~NPC_SIGNAL_GONE) == code) ? npc_field_in(at, it->payload, field) : NULL;
}

NPC_OPERATION const uint8_t *npc_field_of_memory(npc_at at, uint32_t which, uint32_t field) {
    const npc_memory *memory = at.think->memories[which];
    if (!at.trusted) {
        const npc_range *fields =
            at.think->turn.memories >> which & 1 ? &at.tables->senses[memory->cell.index].payload.fields : NULL;
        if (!fields || field - fields->first >= fields->count) {
            return NULL;
        }
    }
    return npc_field_in(at, (const uint8_t *)(memory + 1), field);
}

/* Saying what cannot be NULL spares generated C the check. */
NPC_OPERATION bool npc_is_none(npc_at at, const uint8_t *value, uint32_t field) {
    return (!at.trusted || (at.tables->fields[field].flags & NPC_FIELD_OPTIONAL)) && !value;
}

#define NPC_DEFINE_READ(name)                                                                                          \
    NPC_OPERATION bool npc_do_##name(npc_at at, void *out, uint32_t which, uint32_t field) {                           \
        const uint8_t *value = npc_field_of_##name(at, which, field);                                                  \
        if (npc_is_none(at, value, field)) {                                                                           \
            return true;                                                                                               \
        }                                                                                                              \
        npc_copy_value(out, value, npc_size_of(at, npc_subject_row(at, field)));                                       \
        return false;                                                                                                  \
    }                                                                                                                  \
    NPC_OPERATION bool npc_do_##name##_text(npc_at at, uint8_t **reference, uint32_t which, uint32_t field) {          \
        const uint8_t *value = npc_field_of_##name(at, which, field);                                                  \
        if (npc_is_none(at, value, field)) {                                                                           \
            return true;                                                                                               \
        }                                                                                                              \
        npc_do_point(at, reference, value);                                                                            \
        return false;                                                                                                  \
    }
NPC_DEFINE_READ(it)
NPC_DEFINE_READ(memory)
#undef NPC_DEFINE_READ

/* `link` is not 0. */
NPC_OPERATION npc_memory *npc_memory_at(const npc_store *store, uint32_t link) {
    return npc_store_at(store, link / 2);
}

/* The first memory of the sense from that link on, or NULL. */
NPC_OPERATION npc_memory *npc_memory_from(const npc_store *store, uint32_t link, uint32_t sense) {
    while (link) {
        npc_memory *memory = npc_memory_at(store, link);
        if (memory->cell.index == sense) {
            return memory;
        }
        link = memory->next;
    }
    return NULL;
}

NPC_OPERATION bool npc_do_if_remembers(npc_at at, uint32_t sense, const void *subject) {
    for (uint32_t link = at.row->memories; link;) {
        const npc_memory *memory = npc_memory_at(at.think->memory_store, link);
        if (npc_wide_at(memory + 1) == npc_wide_at(subject) && memory->cell.index == sense) {
            return true;
        }
        link = memory->next;
    }
    return false;
}

/* Those that find a memory jump if there is none. */
NPC_OPERATION bool npc_hold_memory(npc_at at, uint32_t which, npc_memory *memory) {
    at.think->memories[which] = memory;
    if (!at.trusted) {
        at.think->turn.memories = (uint8_t)((at.think->turn.memories & ~(1U << which)) | (memory ? 1U << which : 0));
    }
    return !memory;
}

NPC_OPERATION npc_memory *npc_held_memory(npc_at at, uint32_t which) {
    return at.trusted || (at.think->turn.memories >> which & 1) ? at.think->memories[which] : NULL;
}

NPC_OPERATION bool npc_do_first_memory(npc_at at, uint32_t which, uint32_t sense) {
    return npc_hold_memory(at, which, npc_memory_from(at.think->memory_store, at.row->memories, sense));
}

NPC_OPERATION bool npc_do_next_memory(npc_at at, uint32_t which) {
    const npc_memory *last = npc_held_memory(at, which);
    return !last || npc_hold_memory(at, which, npc_memory_from(at.think->memory_store, last->next, last->cell.index));
}

NPC_OPERATION bool npc_do_strongest_memory(npc_at at, uint32_t which, uint32_t sense) {
    return npc_hold_memory(at, which, npc_think_strongest(at.think, sense));
}

NPC_OPERATION void npc_do_keep_memory(npc_at at, uint32_t which, uint32_t from) {
    (void)npc_hold_memory(at, which, npc_held_memory(at, from));
}

NPC_OPERATION void npc_do_forget_all(npc_at at, uint32_t sense) {
    npc_think_forget(at.think, sense, NULL);
}

NPC_OPERATION void npc_do_forget(npc_at at, uint32_t sense, const void *subject) {
    npc_think_forget(at.think, sense, subject);
}

/* ---- Calls ---- */

NPC_OPERATION void npc_make_value(npc_at at, npc_value *value, const void *bytes, uint32_t field) {
    const npc_field_row *row = npc_subject_row(at, field);
    if (npc_is_plain(at, row)) {
        value->type = npc_type_of(at, row);
        npc_copy_value(&value->as, bytes, npc_size_of(at, row));
    } else if (row->type == NPC_TYPE_STRING) {
        value->type = NPC_TYPE_STRING;
        value->as.string = bytes;
    } else {
        *value = npc_think_value(at.think, field, bytes);
    }
}

NPC_OPERATION void npc_do_argument(npc_at at, const void *value, uint32_t field, uint32_t index) {
    npc_make_value(at, &at.think->arguments[index], value, field);
}

NPC_OPERATION void npc_do_argument_if(npc_at at, const void *value, const void *has, uint32_t field, uint32_t index) {
    if (*(const uint8_t *)has) {
        npc_do_argument(at, value, field, index);
    } else {
        at.think->arguments[index] = npc_value_none();
    }
}

NPC_OPERATION void npc_do_action(npc_at at, uint32_t callee, uint32_t line) {
    npc_think *think = at.think;
    const npc_call_site *site = &think->callees[callee];
    if (!NPC_RARELY(think->turn.doomed)) {
        if (!at.trusted && NPC_RARELY(think->traced)) {
            npc_think_note_action(think, callee, line);
        }
        think->call.binding = &site->binding;
        site->call.action(&think->call, think->arguments, site->data_size);
    }
    if (!at.trusted) {
        think->turn.memories = 0; /* the game may have replaced them */
    }
}

/* False if the query is not to be asked. */
NPC_OPERATION bool npc_begin_query(npc_think *think, const npc_call_site *site) {
    think->polled = true;
    if (NPC_RARELY(think->turn.doomed)) {
        return false;
    }
    think->call.binding = &site->binding;
    *think->read_only = true;
    return true;
}

NPC_OPERATION void npc_end_query(npc_think *think) {
    *think->read_only = think->inspecting;
}

/* The think's `answer` has what it starts as. False if the query is not asked. */
NPC_OPERATION bool npc_ask(npc_think *think, const npc_call_site *site) {
    if (!npc_begin_query(think, site)) {
        return false;
    }
    site->call.query(&think->call, think->arguments, site->data_size, &think->answer);
    npc_end_query(think);
    return true;
}

/* Of a plain value that a query has answered. */
NPC_OPERATION bool npc_answer_is_none(npc_type type, const void *answer) {
    return (type == NPC_TYPE_FLOAT && NPC_RARELY(npc_not_finite(npc_float_at(answer)))) ||
           (type == NPC_TYPE_VEC3 && NPC_RARELY(npc_vec3_not_finite(npc_vec3_at(answer))));
}

NPC_OPERATION uint32_t npc_answer_field(const npc_behavior *tables, uint32_t callee) {
    return tables->callees[callee].state.fields.first;
}

/* Its answer has a type that is not plain. */
NPC_OPERATION bool npc_query_any(npc_think *think, const npc_behavior *tables, void *out, uint32_t callee) {
    uint32_t field = npc_answer_field(tables, callee);
    const npc_field_row *row = &tables->fields[field];
    npc_value *answer = &think->answer;
    memset(&answer->as, 0, sizeof answer->as);
    answer->type = row->flags & NPC_FIELD_OPTIONAL ? NPC_TYPE_NONE : (npc_type)row->type;
    if (answer->type == NPC_TYPE_RECORD) {
        *answer = npc_think_value(think, field, memset(out, 0, row->size));
    }
    /* Any but a record goes through the answer's own room, so that generated C can keep `out` in a register. */
    if (!npc_ask(think, &think->callees[callee]) ||
        !npc_think_take_answer(think, field, row->type == NPC_TYPE_RECORD ? out : NULL)) {
        return true;
    }
    if (row->type != NPC_TYPE_RECORD) {
        npc_copy_value(out, &answer->as, row->size);
    }
    return false;
}

NPC_OPERATION bool npc_query_plain(npc_think *think, const npc_call_site *site, npc_type type, bool optional) {
    npc_value *answer = &think->answer;
    memset(&answer->as, 0, type == NPC_TYPE_VEC3 ? sizeof answer->as : 8);
    answer->type = optional ? NPC_TYPE_NONE : type;
    if (!npc_ask(think, site)) {
        return true;
    }
    return NPC_RARELY(answer->type != type)
               ? !npc_think_take_answer(think, npc_answer_field(think->tables, (uint32_t)(site - think->callees)), NULL)
               : npc_answer_is_none(type, &answer->as);
}

/* A variant's answer is not optional. */
NPC_OPERATION bool npc_do_query(npc_at at, void *out, uint32_t callee) {
    const npc_field_row *row = at.plain_type ? NULL : &at.tables->fields[npc_answer_field(at.tables, callee)];
    if (row && !npc_is_plain(at, row)) {
        return npc_query_any(at.think, at.tables, out, callee);
    }
    if (npc_query_plain(at.think, &at.think->callees[callee], npc_type_of(at, row),
                        row && (row->flags & NPC_FIELD_OPTIONAL))) {
        return true;
    }
    npc_copy_value(out, &at.think->answer.as, npc_size_of(at, row));
    return false;
}

NPC_OPERATION bool npc_do_query_text(npc_at at, uint8_t **reference, uint32_t callee) {
    bool optional = at.tables->fields[npc_answer_field(at.tables, callee)].flags & NPC_FIELD_OPTIONAL;
    npc_value *answer = &at.think->answer;
    *answer = optional ? npc_value_none() : npc_value_string("");
    if (!npc_ask(at.think, &at.think->callees[callee]) || answer->type != NPC_TYPE_STRING || !answer->as.string) {
        return true;
    }
    npc_do_point(at, reference, answer->as.string);
    return false;
}

NPC_OPERATION void npc_do_raise(npc_at at, const void *payload, uint32_t signal, uint32_t line) {
    npc_think_raise(at.think, signal, payload, line);
}

NPC_OPERATION void npc_do_raise_to(npc_at at, const void *payload, uint32_t signal, uint32_t line, const void *whom) {
    npc_think_raise_to(at.think, signal, payload, line, (npc_entity)npc_wide_at(whom));
}

NPC_OPERATION void npc_do_raise_to_group(npc_at at, const void *payload, uint32_t signal, uint32_t line,
                                         uint32_t group) {
    npc_think_raise_to_group(at.think, signal, payload, line, group);
}

NPC_OPERATION bool npc_do_give(npc_at at, const void *args, uint32_t use) {
    if (at.trusted || at.think->entry == use) {
        at.think->given = args;
    }
    return true;
}

NPC_OPERATION bool npc_do_answer(npc_at at, const void *value, uint32_t field) {
    npc_make_value(at, &at.think->answer, value, field);
    return true;
}

#endif
