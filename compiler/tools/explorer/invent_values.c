/* Random values, which lean toward those that the behavior names, compares and holds. */
#include "tools/explorer/search.h"

static double random_amount(dice *luck, npc_type base) {
    static const double units[] = {1, 1, 1, 0.5, 0.1, 10};
    static const double spans[] = {1e9, 1e9, 1e8, 1e6};
    uint32_t how = dice_below(luck, 16);
    double amount = how < 6    ? dice_below(luck, 4)
                    : how < 11 ? dice_below(luck, 12)
                               : dice_magnitude(luck, how < 15 ? 9 : 31);
    amount *= dice_one_in(luck, 6) ? -1 : 1;
    return base == NPC_TYPE_FLOAT      ? amount * units[dice_below(luck, sizeof units / sizeof *units)]
           : base == NPC_TYPE_DURATION ? amount * spans[dice_below(luck, sizeof spans / sizeof *spans)]
                                       : amount;
}

/* A few, so that they often meet: the agents themselves, and strangers. */
static npc_value random_entity(exploration *self) {
    uint32_t agents = self->host->agent_count;
    if (dice_one_in(&self->luck, agents > 1 ? 2 : 10)) {
        return npc_value_entity(1 + dice_below(&self->luck, agents));
    }
    uint32_t first_stranger = agents < 7 ? 7 : agents + 1;
    return npc_value_entity(first_stranger + dice_below(&self->luck, dice_one_in(&self->luck, 4) ? 20 : 2));
}

static npc_value random_scalar(exploration *self, type of) {
    static const char *const words[] = {"", "a", "b"};
    dice *luck = &self->luck;
    switch (of.base) {
    case NPC_TYPE_BOOL:
        return npc_value_bool(dice_one_in(luck, 2));
    case NPC_TYPE_STRING:
        return npc_value_string(words[dice_below(luck, of.size > 0 ? 3 : 1)]);
    case NPC_TYPE_ENTITY:
        return random_entity(self);
    case NPC_TYPE_ENUM: {
        uint32_t index = dice_below(luck, of.enumeration->members.count);
        return npc_value_member(of.enumeration->members.items[index].name, (int32_t)index);
    }
    case NPC_TYPE_VEC3: {
        npc_value point = npc_value_zero(NPC_TYPE_VEC3);
        for (size_t i = 0; i < 3; i++) {
            point = value_with_number(NULL, point, i, dice_one_in(luck, 2) ? random_amount(luck, NPC_TYPE_FLOAT) : 0);
        }
        return point;
    }
    default:
        return value_of_number(of.base, random_amount(luck, of.base));
    }
}

/* `none` if that source has nothing. */
static npc_value borrowed_value(exploration *self, const field *about, npc_type base) {
    const value_list *hints = inputs_hints(self->inputs, about);
    const value_list *constants = &self->inputs->constants[base];
    const sensors *seen = &self->host->seen;
    uint32_t how = dice_below(&self->luck, 8);
    if (how < 4 && hints) {
        return DICE_PICK(&self->luck, *hints);
    }
    if (how < 6 || self->options->blind || base > NPC_TYPE_VEC3 || base == NPC_TYPE_STRING) {
        return constants->count > 0 ? DICE_PICK(&self->luck, *constants) : npc_value_none();
    }
    if (how == 6 && self->inputs->keys.count > 0) {
        const key_use *use = DICE_PICK(&self->luck, self->inputs->keys);
        npc_value held = host_key(self->host, dice_below(&self->luck, self->host->agent_count), use->key, use->name);
        size_t count = npc_value_count(held);
        held = count > 0 ? npc_value_item(held, dice_below(&self->luck, count), NULL) : held;
        if (held.type == base) {
            return held;
        }
    }
    return seen->recent[base][dice_below(&self->luck, RECENT_VALUES)];
}

/* To either side of a bound. */
static npc_value nudged(exploration *self, npc_value value) {
    size_t index = dice_below(&self->luck, value_number_count(value));
    value_number number = value_number_at(value, index);
    double grain = number.base == NPC_TYPE_DURATION                               ? 1e8
                   : number.base == NPC_TYPE_FLOAT && dice_one_in(&self->luck, 2) ? 0.1
                                                                                  : 1;
    uint32_t how = dice_below(&self->luck, 8);
    double amount = how < 4 ? number.amount : how < 6 ? number.amount + grain : number.amount - grain;
    return value_with_number(NULL, value, index, dice_one_in(&self->luck, 16) ? -amount : amount);
}

static npc_value invent_scalar(exploration *self, const field *about, type of) {
    bool borrows = of.base == NPC_TYPE_STRING ? !dice_one_in(&self->luck, 8) : dice_one_in(&self->luck, 2);
    npc_value value = borrows ? borrowed_value(self, about, of.base) : npc_value_none();
    if (value_number_count(value) == 1 && (of.base == NPC_TYPE_INT || of.base == NPC_TYPE_FLOAT) &&
        (value.type == NPC_TYPE_INT || value.type == NPC_TYPE_FLOAT)) {
        value = value_of_number(of.base, value_number_at(value, 0).amount);
    }
    if (value.type == NPC_TYPE_NONE || !value_fits(value, of)) {
        return random_scalar(self, of);
    }
    return value_number_count(value) > 0 && of.base != NPC_TYPE_ENTITY ? nudged(self, value) : value;
}

static npc_value invent_of_type(exploration *self, const field *about, type of) {
    if (of.optional && dice_one_in(&self->luck, 5)) {
        return npc_value_none();
    }
    if (of.base != NPC_TYPE_RECORD && of.base != NPC_TYPE_LIST) {
        return invent_scalar(self, about, of);
    }
    bool is_list = of.base == NPC_TYPE_LIST;
    size_t count = is_list ? dice_magnitude(&self->luck, 3) - 1 : of.record->fields.count;
    count = is_list && (count > of.size || dice_one_in(&self->luck, 4 + of.size / 4)) ? of.size : count;
    npc_value *items = arena_alloc(&self->scratch, count, sizeof *items);
    for (size_t i = 0; i < count; i++) {
        items[i] = is_list ? invent_of_type(self, about, *of.element) : invent_value(self, of.record->fields.items[i]);
    }
    self->host->work += count / 16;
    return is_list ? value_of_list(&self->scratch, items, count) : value_of_record(&self->scratch, of.record, items);
}

npc_value invent_value(exploration *self, const field *about) {
    return invent_of_type(self, about, about->type);
}
