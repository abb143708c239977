/* npc_verify: places, and the constants.
 *
 * The runtime relies on every value being one of its type: a string ends within its size, a list's length is within
 * its capacity, an enum's is a member, and a float is finite. Constants are checked for that. All other places hold
 * such values because they start as zeros or come from the game checked, and are written only as what they are. */
#include "verify.h"

static bool verify_zeros(const uint8_t *bytes, size_t size) {
    return size == 0 || (bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0);
}

static bool verify_is_value(const npc_behavior *tables, const npc_field_row *field, const uint8_t *bytes);

static bool verify_is_record(const npc_behavior *tables, npc_range fields, const uint8_t *record) {
    bool valid = true;
    for (uint32_t i = 0; valid && i < fields.count; i++) {
        const npc_field_row *field = &tables->fields[fields.first + i];
        const uint8_t *bytes = record + field->offset;
        uint8_t has = field->flags & NPC_FIELD_OPTIONAL ? bytes[field->size] : 1;
        valid = has == 1 ? verify_is_value(tables, field, bytes) : verify_zeros(bytes, (size_t)field->size + 1);
    }
    return valid;
}

static bool verify_is_list(const npc_behavior *tables, const npc_field_row *list, const uint8_t *bytes, size_t size) {
    const npc_field_row *element = &tables->fields[list->element];
    uint32_t length = (uint32_t)npc_int_at(bytes);
    size_t at = NPC_LIST_ITEMS;
    bool valid = length <= list->extent;
    for (uint32_t i = 0; valid && i < length; i++, at += element->size) {
        valid = verify_is_value(tables, element, bytes + at);
    }
    return valid && verify_zeros(bytes + at, size - at);
}

static bool verify_is_value(const npc_behavior *tables, const npc_field_row *field, const uint8_t *bytes) {
    switch (field->type) {
    case NPC_TYPE_BOOL:
        return *bytes <= 1;
    case NPC_TYPE_FLOAT:
        return !npc_not_finite(npc_float_at(bytes));
    case NPC_TYPE_VEC3:
        return !npc_vec3_not_finite(npc_vec3_at(bytes));
    case NPC_TYPE_ENUM:
        return (uint32_t)npc_int_at(bytes) < tables->enums[field->extent].members.count;
    case NPC_TYPE_STRING: {
        const uint8_t *end = memchr(bytes, 0, field->size);
        return end && verify_zeros(end, field->size - (size_t)(end - bytes));
    }
    case NPC_TYPE_RECORD:
        return verify_is_record(tables, npc_members_of(tables, field), bytes);
    case NPC_TYPE_LIST:
        return verify_is_list(tables, field, bytes, field->size);
    default:
        return true;
    }
}

/* The constants from the place on, if there are that many bytes; or NULL. */
static const uint8_t *verify_constant_bytes(npc_verifier *verifier, uint32_t place, uint32_t size) {
    const npc_behavior *tables = verifier->tables;
    bool fits = NPC_PLACE_AREA(place) == NPC_AREA_CONSTANTS && tables->constant_count > 0 &&
                verify_fits(NPC_PLACE_OFFSET(place), size, tables->constant_count * 4);
    return verify_that(verifier, fits, "a constant is out of range") && verify_spend(verifier, size / 16)
               ? npc_constant_at(tables, place)
               : NULL;
}

bool npc_verify_constant(npc_verifier *verifier, uint32_t place, const npc_field_row *field, npc_use_of_place use) {
    const npc_behavior *tables = verifier->tables;
    bool any_string = field->type == NPC_TYPE_STRING && use != NPC_PLACE_ELEMENT;
    const uint8_t *bytes = verify_constant_bytes(verifier, place, any_string ? 1 : field->size);
    if (!bytes || !any_string) {
        return bytes &&
               verify_that(verifier, verify_is_value(tables, field, bytes), "a constant is no value of its type");
    }
    const uint8_t *end = memchr(bytes, 0, tables->constant_count * 4 - NPC_PLACE_OFFSET(place));
    return verify_that(verifier, end != NULL, "a string among the constants has no end") &&
           verify_spend(verifier, (size_t)(end - bytes) / 16);
}

bool npc_verify_constant_record(npc_verifier *verifier, uint32_t place, const npc_record *record) {
    const uint8_t *bytes = verify_constant_bytes(verifier, place, record->size);
    return bytes && verify_that(verifier, verify_is_record(verifier->tables, record->fields, bytes),
                                "a constant is no value of its type");
}

/* Whether a value of the declared field may be used so, as one of the wanted field's type. */
static bool verify_stands_for(const npc_behavior *tables, const npc_field_row *declared, const npc_field_row *wanted,
                              npc_use_of_place use) {
    if (use == NPC_PLACE_COMPARED) {
        return declared->type == NPC_TYPE_INT || declared->type == NPC_TYPE_ENUM;
    }
    if (declared->type != wanted->type ||
        (use == NPC_PLACE_WHOLE && (wanted->flags & NPC_FIELD_OPTIONAL) &&
         (!(declared->flags & NPC_FIELD_OPTIONAL) || declared->size != wanted->size))) {
        return false;
    }
    switch (wanted->type) {
    case NPC_TYPE_STRING:
        return use == NPC_PLACE_COPIED || use == NPC_PLACE_VIEWED || declared->extent == wanted->extent;
    case NPC_TYPE_LIST:
        return (use == NPC_PLACE_VIEWED || declared->extent == wanted->extent ||
                (use >= NPC_PLACE_WRITTEN && declared->extent > wanted->extent)) &&
               verify_stands_for(tables, &tables->fields[declared->element], &tables->fields[wanted->element],
                                 NPC_PLACE_ELEMENT);
    default:
        return wanted->type < NPC_TYPE_ENUM || declared->extent == wanted->extent;
    }
}

/* The last of the fields, which are in order, that starts at the offset or before it; or NULL. */
static const npc_field_row *verify_field_at(const npc_behavior *tables, npc_range fields, uint32_t offset) {
    const npc_field_row *found = NULL;
    while (fields.count > 0) {
        uint32_t half = fields.count / 2;
        if (tables->fields[fields.first + half].offset <= offset) {
            found = &tables->fields[fields.first + half];
            fields = (npc_range){fields.first + half + 1, fields.count - half - 1};
        } else {
            fields.count = half;
        }
    }
    return found;
}

/* Whether what lies that far into a declared field is such a value: the field itself, or a part of it. */
static bool verify_holds(const npc_behavior *tables, const npc_field_row *declared, uint32_t offset,
                         const npc_field_row *wanted, npc_use_of_place use) {
    if (offset == 0 && verify_stands_for(tables, declared, wanted, use)) {
        return true;
    }
    bool plain = use != NPC_PLACE_WHOLE || !(wanted->flags & NPC_FIELD_OPTIONAL);
    if (offset >= declared->size) {
        return offset == declared->size && (declared->flags & NPC_FIELD_OPTIONAL) && wanted->type == NPC_TYPE_BOOL &&
               plain;
    }
    if (declared->type == NPC_TYPE_RECORD) {
        const npc_field_row *member = verify_field_at(tables, npc_members_of(tables, declared), offset);
        return member && verify_holds(tables, member, offset - member->offset, wanted, use);
    }
    if (declared->type == NPC_TYPE_LIST && offset >= NPC_LIST_ITEMS) {
        const npc_field_row *element = &tables->fields[declared->element];
        return (offset - NPC_LIST_ITEMS) / element->size < declared->extent &&
               verify_holds(tables, element, (offset - NPC_LIST_ITEMS) % element->size, wanted, use);
    }
    if (declared->type == NPC_TYPE_LIST) {
        return offset == 0 && wanted->type == NPC_TYPE_INT && use < NPC_PLACE_WRITTEN;
    }
    return declared->type == NPC_TYPE_VEC3 && wanted->type == NPC_TYPE_FLOAT && offset % 4 == 0 && plain;
}

/* The field that a place outside the constants lies in, or NULL; `offset` gets how far into it. */
static const npc_field_row *verify_declared(npc_verifier *verifier, const npc_routine_row *routine, uint32_t place,
                                            bool written, uint32_t *offset) {
    static const npc_field_row any_string = {.type = NPC_TYPE_STRING, .extent = NPC_NO_INDEX};
    const npc_behavior *tables = verifier->tables;
    const npc_behavior_head *head = &tables->head;
    uint32_t area = NPC_PLACE_AREA(place);
    uint32_t reference = area - NPC_AREA_REFERENCES;
    const npc_field_row *field = NULL;
    *offset = NPC_PLACE_OFFSET(place);
    if (area == NPC_AREA_REGISTERS) {
        field = verify_field_at(tables, head->registers.fields, *offset);
    } else if (area == NPC_AREA_ROW && verify_within(head->parts[NPC_PART_LOCALS], *offset)) {
        *offset -= head->parts[NPC_PART_LOCALS].first;
        field = written && routine->rank == NPC_RANK_QUESTION ? NULL
                                                              : verify_field_at(tables, head->locals.fields, *offset);
    } else if (written) {
        field = NULL;
    } else if (area == NPC_AREA_ROW && verify_within(head->parts[NPC_PART_KEYS], *offset)) {
        *offset -= head->parts[NPC_PART_KEYS].first;
        field = verify_field_at(tables, head->keys.fields, *offset);
    } else if (reference < head->text_references) {
        field = verify_within(routine->texts, reference) ? &any_string : NULL;
    } else if (reference < tables->reference_count) {
        field = &tables->fields[tables->references[reference]];
    }
    *offset -= field ? field->offset : 0;
    (void)verify_that(verifier, field != NULL, written ? "it writes where it may not" : "a place lies in no field");
    return field;
}

bool npc_verify_place(npc_verifier *verifier, const npc_routine_row *routine, uint32_t place,
                      const npc_field_row *field, npc_use_of_place use) {
    bool written = use >= NPC_PLACE_WRITTEN;
    if (NPC_PLACE_AREA(place) == NPC_AREA_CONSTANTS && !written) {
        return npc_verify_constant(verifier, place, field, use);
    }
    uint32_t offset = 0;
    const npc_field_row *declared = verify_declared(verifier, routine, place, written, &offset);
    return declared && verify_that(verifier, verify_holds(verifier->tables, declared, offset, field, use),
                                   "a place has another type");
}

bool npc_verify_record_place(npc_verifier *verifier, const npc_routine_row *routine, uint32_t place,
                             const npc_record *record) {
    if (record->size == 0 && place == 0) {
        return true;
    }
    if (NPC_PLACE_AREA(place) == NPC_AREA_CONSTANTS) {
        return npc_verify_constant_record(verifier, place, record);
    }
    uint32_t offset = 0;
    const npc_field_row *declared = verify_declared(verifier, routine, place, false, &offset);
    npc_range members =
        declared && declared->type == NPC_TYPE_RECORD ? npc_members_of(verifier->tables, declared) : (npc_range){0, 0};
    return declared &&
           verify_that(verifier,
                       offset == 0 && members.first == record->fields.first && members.count == record->fields.count,
                       "a place has another type");
}
