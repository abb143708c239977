/* Typed sends and remembers. */

/* First, since its parameters would shadow the names of the model. */
#include <npc/generated.h>

#include "emit/emitter.h"

enum { SENSE_FIELDS = 2 }; /* subject and confidence, which have parameters of their own */

/* A signal or a sense while its function is written. */
typedef struct sender {
    const signal_decl *subject;
    const char *ref;
    size_t first;
    const char **names; /* of the payload's fields from `first` on */
} sender;

/* Strings, enums and records have to be checked against the tables, or found by name there. */
static bool can_be_packed(const record_layout *layout) {
    for (size_t i = 0; i < layout->fields.count; i++) {
        npc_type base = layout->fields.items[i]->type.base;
        if (base >= NPC_TYPE_ENUM || base == NPC_TYPE_STRING) {
            return false;
        }
    }
    return layout->size <= NPC_MAX_PACKED;
}

static void add_packed_body(const emitter *e, const sender *made, const record_layout *layout) {
    text_format(e->out, "    npc_packed packed = {%s(), %u};\n", made->ref, (unsigned)layout->size);
    if (layout->size > 0) {
        text_format(e->out, "    uint64_t payload[%u] = {0};\n", (unsigned)layout->size / 8);
    }
    for (size_t i = 0; i < layout->fields.count; i++) {
        const char *name = i < made->first ? layout->fields.items[i]->is.name : made->names[i - made->first];
        unsigned offset = layout->rows.items[i].offset;
        if (layout->fields.items[i]->type.optional) {
            text_format(e->out, "    npc_payload_put_optional(payload, %u, &%s.value, sizeof %s.value, %s.has);\n",
                        offset, name, name, name);
        } else {
            text_format(e->out, "    npc_payload_put(payload, %u, &%s, sizeof %s);\n", offset, name, name);
        }
    }
    bool sense = made->subject->sense;
    text_format(e->out, "    return npc_%s_packed(world, agent, &packed, %s%s);\n", sense ? "remember" : "send",
                layout->size > 0 ? "payload" : "NPC_NULL", sense ? ", lifetime" : "");
}

static void add_body_of_values(const emitter *e, const sender *made) {
    const field_list *payload = &made->subject->payload;
    unsigned count = (unsigned)(payload->count - made->first);
    text_format(e->out, "    npc_value payload[%u];\n", count);
    for (unsigned i = 0; i < count; i++) {
        text_format(e->out, "    payload[%u] = %s;\n", i,
                    c_to_value(e, payload->items[made->first + i]->type, made->names[i]));
    }
    bool sense = made->subject->sense;
    text_format(e->out, "    return npc_%s(world, agent, %s(), %spayload, %u);\n", sense ? "remember" : "send",
                made->ref, sense ? "subject, confidence, lifetime, " : "", count);
}

void emit_signal(emitter *e, const signal_decl *subject) {
    bool sense = subject->sense;
    c_owner owner = {sense ? "sense" : "signal", subject->is.name, subject->is.at};
    const char *signature = signal_signature(e->memory, subject);
    sender made = {subject, c_claim(e, owner, c_name(e, "%s_%s", owner.kind, owner.name)), sense ? SENSE_FIELDS : 0,
                   NULL};
    c_open_section(e, owner, signature);
    c_add_ref(e, made.ref, owner.name, signature);

    static const char *const taken[] = {"world", "agent", "payload", "packed", "subject", "confidence", "lifetime"};
    c_scope scope = {0};
    for (size_t i = 0; i < (sense ? 7U : 4U); i++) {
        c_local(e, &scope, taken[i]);
    }
    size_t count = subject->payload.count - made.first;
    const field *const *fields = count > 0 ? (const field *const *)subject->payload.items + made.first : NULL;
    made.names = c_locals(e, &scope, fields, count);
    text parameters = {.memory = e->memory};
    text_add(&parameters,
             sense ? WORLD_AND_AGENT ", npc_entity subject, float confidence, uint32_t lifetime" : WORLD_AND_AGENT);
    for (size_t i = 0; i < count; i++) {
        text_format(&parameters, ", %s", c_parameter(e, fields[i]->type, made.names[i]));
    }

    c_add_doc(e->out, "", subject->is.doc);
    c_open_function(e, "npc_result", c_claim(e, owner, c_name(e, sense ? "remember_%s" : "send_%s", owner.name)),
                    text_string(&parameters));
    record_layout layout = layout_record(e->memory, &subject->payload);
    if (can_be_packed(&layout)) {
        add_packed_body(e, &made, &layout);
    } else {
        add_body_of_values(e, &made);
    }
    text_add(e->out, "}\n\n");
    c_close_section(e, owner, signature);
}
