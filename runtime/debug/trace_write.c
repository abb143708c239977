/* From drafts to the bytes of records. */
#include "tracer.h"

static uint32_t trace_float_bits(float real) {
    uint32_t bits;
    memcpy(&bits, &real, sizeof bits);
    return bits;
}

/* These answer the size; with no `out` they only measure. */
static size_t trace_put_value(npc_speller *out, npc_value value);

static size_t trace_put_item(npc_speller *out, npc_value compound, size_t index) {
    const char *name;
    npc_value item = npc_value_item(compound, index, &name);
    size_t name_size = name ? strlen(name) + 1 : 0;
    if (out) {
        npc_spell_bytes(out, name, name_size);
    }
    return name_size + trace_put_value(out, item);
}

static size_t trace_put_compound(npc_speller *out, npc_value compound) {
    size_t count = npc_value_count(compound);
    size_t end = 0;
    if (out) {
        npc_trace_put(out, compound.type, 1);
        npc_trace_put(out, count, 4);
    }
    for (size_t i = 0; i < count; i++) {
        end += trace_put_item(NULL, compound, i);
        if (out) {
            npc_trace_put(out, end, 4);
        }
    }
    for (size_t i = 0; out && i < count; i++) {
        (void)trace_put_item(out, compound, i);
    }
    return 5 + 4 * count + end;
}

static size_t trace_put_value(npc_speller *out, npc_value value) {
    uint8_t bytes[13] = {(uint8_t)value.type};
    size_t size = 0;
    const char *string = NULL;
    switch (value.type) {
    case NPC_TYPE_BOOL:
        npc_trace_store(bytes + 1, value.as.boolean, size = 1);
        break;
    case NPC_TYPE_INT:
        npc_trace_store(bytes + 1, (uint32_t)value.as.integer, size = 4);
        break;
    case NPC_TYPE_FLOAT:
        npc_trace_store(bytes + 1, trace_float_bits(value.as.real), size = 4);
        break;
    case NPC_TYPE_DURATION:
    case NPC_TYPE_ENTITY:
        npc_trace_store(bytes + 1, value.as.entity, size = 8);
        break;
    case NPC_TYPE_VEC3:
        npc_trace_store(bytes + 1, trace_float_bits(value.as.vec3.x), 4);
        npc_trace_store(bytes + 5, trace_float_bits(value.as.vec3.y), 4);
        npc_trace_store(bytes + 9, trace_float_bits(value.as.vec3.z), 4);
        size = 12;
        break;
    case NPC_TYPE_ENUM:
        npc_trace_store(bytes + 1, (uint32_t)value.as.member.index, size = 4);
        string = value.as.member.name ? value.as.member.name : "";
        break;
    case NPC_TYPE_STRING:
        string = value.as.string;
        break;
    case NPC_TYPE_RECORD:
    case NPC_TYPE_LIST:
        return trace_put_compound(out, value);
    default:
        bytes[0] = NPC_TYPE_NONE;
    }
    size_t string_size = string ? strlen(string) + 1 : 0;
    if (out) {
        npc_spell_bytes(out, bytes, 1 + size);
        npc_spell_bytes(out, string, string_size);
    }
    return 1 + size + string_size;
}

static npc_value trace_value_of(const npc_traced *about, const npc_draft *draft, uint32_t index) {
    if (!draft->data) {
        return (draft->values ? draft->values : draft->own)[index];
    }
    const npc_field_row *field = &about->tables->fields[draft->fields.first + index];
    return npc_read_field(about->tables, about->agent.pool->shapes, field, draft->data);
}

static size_t trace_put_tail(npc_speller *out, const npc_traced *about, const npc_draft *draft) {
    size_t size = 0;
    for (uint32_t i = 0; about->tables && i < draft->fields.count; i++) {
        size += trace_put_value(out, trace_value_of(about, draft, i));
    }
    size_t text_size = draft->text ? strlen(draft->text) + 1 : 0;
    size_t high_size = npc_trace_has_instance(draft->kind) ? 4 : 0;
    if (out) {
        npc_spell_bytes(out, draft->text, text_size);
        npc_trace_put(out, draft->number >> 32, high_size);
    }
    return size + text_size + high_size;
}

void npc_tracer_put(const npc_traced *about, npc_draft draft) {
    const npc_world *world = about->agent.world;
    size_t size = NPC_TRACE_RECORD_SIZE + trace_put_tail(NULL, about, &draft);
    if (!about->direct && !npc_tracer_make_room(world->tracer, size)) {
        return;
    }
    uint8_t head[NPC_TRACE_RECORD_SIZE] = {0};
    npc_trace_store(head, size, 4);
    head[4] = (uint8_t)draft.kind;
    head[5] = (uint8_t)draft.flags;
    head[6] = (uint8_t)draft.detail;
    head[7] = (uint8_t)draft.fields.count;
    npc_trace_store(head + NPC_TRACE_BEHAVIOR_AT,
                    about->tables ? (uint32_t)(about->agent.pool - world->pools) : NPC_TRACE_NONE, 4);
    if (about->agent.index != NPC_NO_INDEX) {
        const npc_slot *slot = &world->slots[about->agent.index];
        npc_trace_store(head + 12, about->agent.index, 4);
        npc_trace_store(head + 16, slot->generation, 4);
        npc_trace_store(head + 20, slot->entity, 8);
    }
    npc_trace_store(head + 28, (uint64_t)world->clock.tick, 8);
    npc_trace_store(head + 36, (uint64_t)world->clock.now, 8);
    const uint32_t words[] = {draft.item, draft.state, draft.from, (uint32_t)draft.number, draft.line};
    for (size_t i = 0; i < 5; i++) {
        npc_trace_store(head + 44 + 4 * i, words[i], 4);
    }
    npc_speller ring = {{npc_tracer_append, world->tracer}, false};
    npc_speller *out = about->direct ? about->direct : &ring;
    npc_spell_bytes(out, head, sizeof head);
    (void)trace_put_tail(out, about, &draft);
}
