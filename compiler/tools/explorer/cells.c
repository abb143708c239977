/* The agents' state as features. Values that no comparison of the behavior tells apart count as one. */
#include "tools/explorer/search.h"

#include <math.h>

enum { SMALL_COUNT = 5, EXACT_COUNT = 128, TOLD_ELEMENTS = 3, TOLD_ENTITIES = 24 };

static uint64_t clamped(double amount, double low, double high) {
    return (uint64_t)(int64_t)(amount > high ? high : amount < low ? low : amount);
}

static uint64_t sign_of(double amount) {
    return amount > 0 ? 2 : amount < 0 ? 0 : 1;
}

/* `counts` is whether small ints are told apart. */
static uint64_t outline_of(npc_value value, bool counts) {
    uint64_t hash = value.type;
    switch (value.type) {
    case NPC_TYPE_BOOL:
        return hash_with(hash, value.as.boolean);
    case NPC_TYPE_INT:
        return hash_with(hash, clamped(value.as.integer, -1, counts ? SMALL_COUNT : 1));
    case NPC_TYPE_FLOAT:
    case NPC_TYPE_DURATION:
        return hash_with(hash, sign_of(value_number_at(value, 0).amount));
    case NPC_TYPE_STRING:
        return hash_with(hash, npc_hash_text(value.as.string));
    case NPC_TYPE_ENTITY:
        return hash_with(hash, value.as.entity < TOLD_ENTITIES ? value.as.entity : 0);
    case NPC_TYPE_ENUM:
        return hash_with(hash, (uint64_t)value.as.member.index);
    case NPC_TYPE_LIST:
        return hash_with(hash, clamped((double)npc_value_count(value), 0, SMALL_COUNT));
    case NPC_TYPE_RECORD:
        for (size_t i = 0; i < npc_value_count(value); i++) {
            hash = hash_with(hash, outline_of(npc_value_item(value, i, NULL), false));
        }
        return hash;
    default:
        return hash;
    }
}

/* A number, or a list's length. */
static bool amount_of(npc_value value, double *amount) {
    bool is_number = value.type >= NPC_TYPE_INT && value.type <= NPC_TYPE_DURATION;
    *amount = is_number ? value_number_at(value, 0).amount : (double)npc_value_count(value);
    return is_number || value.type == NPC_TYPE_LIST;
}

/* Notes how near the key is to each of its marks, and answers on which side of each it is. */
static uint64_t note_marks(exploration *self, size_t number, npc_value value) {
    const key_use *use = self->inputs->keys.items[number];
    bool counts = use->assigned && (value.type == NPC_TYPE_INT || value.type == NPC_TYPE_LIST);
    uint64_t sides = 0;
    double amount = 0;
    for (size_t i = 0; i < use->marks.count && amount_of(value, &amount); i++) {
        double gap = amount - value_number_at(use->marks.items[i], 0).amount;
        sides = hash_with(sides, counts ? clamped(gap, -2, 2) : sign_of(gap));
        if (use->assigned) {
            (void)corpus_note_distance(self, FAMILY_NEAR, hash_with(hash_with(1U << 20, number), i), NPC_NO_INDEX,
                                       fabs(gap));
        }
    }
    return sides;
}

static uint64_t detail_of(npc_value value) {
    double amount = 0;
    uint64_t hash = outline_of(value, true);
    for (size_t i = 0; i < npc_value_count(value) && i < TOLD_ELEMENTS; i++) {
        hash = hash_with(hash, outline_of(npc_value_item(value, i, NULL), false));
    }
    if (!amount_of(value, &amount)) {
        return hash;
    }
    if (value.type != NPC_TYPE_FLOAT && fabs(amount) <= EXACT_COUNT) {
        return hash_with(hash, clamped(amount, -EXACT_COUNT, EXACT_COUNT));
    }
    int exponent = 0;
    uint64_t fraction = clamped(frexp(amount, &exponent) * 4, -4, 4);
    return hash_with(hash_with(hash, fraction), clamped(exponent, -2, 48));
}

static uint64_t place_of(const npc_cursor *cursor) {
    uint64_t depths = (uint64_t)cursor->done_depth << 16 | (uint64_t)cursor->failed_depth << 8 | cursor->ended_depth;
    return hash_with((uint64_t)cursor->step << 16 | cursor->leaf, depths << 8 | cursor->standing);
}

/* What outlasts a state: the places that it has kept, and which of the marks of age() it has passed. */
static uint64_t past_of(const exploration *self, uint32_t agent) {
    const game_host *host = self->host;
    npc_range part = host->tables->head.parts[NPC_PART_PLACES];
    const npc_place *places = (const void *)npc_row_at(npc_observed_row(host->world, host->agents[agent]), part.first);
    uint64_t hash = 0;
    for (size_t i = 0; i < part.count / sizeof *places; i++) {
        hash = hash_with(hash, places[i].kept);
    }
    for (size_t i = 0; i < self->inputs->age_marks.count; i++) {
        hash = hash_with(hash, npc_world_time(host->world) > self->inputs->age_marks.items[i].as.duration);
    }
    return hash;
}

/* What it has besides its keys and its places. */
static uint64_t rest_of(const game_host *host, uint32_t agent) {
    const npc_behavior_head *head = &host->tables->head;
    npc_row *row = npc_observed_row(host->world, host->agents[agent]);
    int64_t now = npc_world_time(host->world);
    uint64_t hash = hash_with(clamped(row->memory_count, 0, 3), row->inbox != 0);
    const npc_task_slot *slots = (const void *)npc_row_at(row, head->parts[NPC_PART_TASKS].first);
    for (uint32_t i = 0; i < head->task_slots; i++) {
        hash = hash_with(hash, slots[i].status);
    }
    npc_range delays = head->parts[NPC_PART_DELAYS];
    for (uint32_t at = delays.first; at < delays.first + delays.count; at += (uint32_t)sizeof now) {
        hash = hash_with(hash, *npc_row_time(row, at) > now);
    }
    return hash;
}

typedef struct agent_cells {
    uint64_t promised, whole;
} agent_cells;

static agent_cells note_agent(exploration *self, uint32_t agent) {
    uint32_t layers = self->host->tables->layer_count;
    uint64_t places[NPC_MAX_LAYERS + 1];
    uint64_t past = past_of(self, agent);
    uint64_t all_places = past;
    (void)corpus_note(self, FAMILY_OUTLINE, past);
    for (uint32_t layer = 0; layer < layers; layer++) {
        places[layer] = hash_with(place_of(host_cursor(self->host, agent, layer)), layer);
        (void)corpus_note(self, FAMILY_OUTLINE, places[layer]);
        all_places = hash_with(all_places, places[layer]);
        places[layer] = hash_with(places[layer], past);
    }
    uint64_t rest = hash_with(all_places, rest_of(self->host, agent));
    agent_cells cells = {all_places, rest};
    (void)corpus_note(self, FAMILY_MOVES, rest);
    for (size_t i = 0; i < self->inputs->keys.count; i++) {
        const key_use *use = self->inputs->keys.items[i];
        if (!use->read && use->key->type.base != NPC_TYPE_LIST) {
            continue;
        }
        npc_value value = host_key(self->host, agent, use->key, use->name);
        uint64_t outline = hash_with(hash_with(outline_of(value, use->assigned), note_marks(self, i, value)), i);
        (void)corpus_note(self, FAMILY_OUTLINE, outline);
        self->outlines[i] = outline;
        cells.whole = hash_with(cells.whole, outline);
        cells.promised = use->promised ? hash_with(cells.promised, outline) : cells.promised;
        for (uint32_t layer = 0; layer < layers; layer++) {
            (void)corpus_note(self, FAMILY_PLACE_KEY, hash_with(places[layer], outline));
        }
        if (use->assigned) {
            (void)corpus_note(self, FAMILY_KEY, hash_with(detail_of(value), i));
        }
    }
    for (size_t i = 0; i < self->inputs->companies.count; i++) {
        const key_company *company = &self->inputs->companies.items[i];
        uint64_t hash = 0;
        for (uint32_t k = 0; k < company->count; k++) {
            hash = hash_with(hash, self->outlines[company->keys[k]]);
        }
        (void)corpus_note(self, FAMILY_COMPANY, hash);
    }
    self->host->work += self->inputs->keys.count * layers / 64;
    return cells;
}

void cells_note(exploration *self) {
    agent_cells all = {0, 0};
    for (uint32_t agent = 0; agent < self->host->agent_count; agent++) {
        agent_cells one = note_agent(self, agent);
        all.promised += one.promised;
        all.whole += one.whole;
    }
    (void)corpus_note(self, FAMILY_PROMISED, all.promised);
    (void)corpus_note(self, FAMILY_WHOLE, all.whole);
}
