/* The features that have been seen, each with a script that shows it. */
#include "tools/explorer/search.h"

#include <math.h>

enum {
    TABLE_SIZE = 1 << 19,
    FAMILY_ROOM = 30000,
    EVENT_ROOM = 200000,
    MAX_USEFUL = 256,
    ENOUGH_PICKS = 6,
    LONGER_BY = 12
};

/* Past this, the search goes on with the scripts that it has. */
#define CORPUS_BYTES (ARENA_LIMIT / 2)

void corpus_init(exploration *self) {
    size_t edges = (size_t)self->host->tables->code_count * 2;
    self->table = arena_alloc(self->memory, TABLE_SIZE, sizeof *self->table);
    self->edge_hits = arena_alloc(self->memory, edges, sizeof *self->edge_hits);
    self->edge_tries = arena_alloc(self->memory, edges, sizeof *self->edge_tries);
    self->edge_was_even = arena_alloc(self->memory, edges, sizeof *self->edge_was_even);
    self->outlines = arena_alloc(self->memory, self->inputs->keys.count, sizeof *self->outlines);
    self->useful_in = arena_alloc(self->memory, self->host->tables->state_count, sizeof *self->useful_in);
    self->useful = arena_alloc(self->memory, self->inputs->count, sizeof *self->useful);
}

play_script corpus_lines(exploration *self, const kept_script *script) {
    play_script all = {arena_alloc(&self->scratch, script->length, sizeof *all.items), script->length, script->length};
    for (; script->parent; script = script->parent) {
        memcpy((void *)(all.items + script->parent->length), (const void *)script->own.items,
               script->own.count * sizeof *all.items);
    }
    self->host->work += all.count / 256;
    return all;
}

static bool has_room(const exploration *self) {
    return self->memory->total < CORPUS_BYTES;
}

/* A new one has no script. NULL if there is no room for it. */
static feature *find_feature(exploration *self, feature_family family, uint64_t hash) {
    hash = hash_with(hash, family);
    size_t slot = hash % TABLE_SIZE;
    while (self->table[slot] && self->table[slot]->hash != hash) {
        slot = (slot + 1) % TABLE_SIZE;
    }
    bool is_event = family == FAMILY_EVENT;
    if (!self->table[slot] && self->feature_counts[family] < (is_event ? EVENT_ROOM : FAMILY_ROOM) &&
        (is_event || has_room(self))) {
        self->table[slot] = ARENA_NEW(self->memory, feature);
        *self->table[slot] = (feature){.hash = hash, .edge = NPC_NO_INDEX};
        self->feature_counts[family]++;
        PUSH(self->memory, self->families[family], self->table[slot]);
    }
    return self->table[slot];
}

void corpus_add_fresh(exploration *self, kept_script *script) {
    if (self->fresh.count == 0 || self->fresh.items[self->fresh.count - 1] != script) {
        PUSH(self->memory, self->fresh, script);
    }
}

/* It is much shorter; or the old one has had its chances, and may be at a dead end for a reason that no feature shows.
 */
static bool should_replace(exploration *self, const feature *known) {
    size_t length = trail_length(&self->run);
    const kept_script *old = known->script;
    return (length + 1 < old->length * 3 / 4 ||
            (old->picks >= ENOUGH_PICKS && length < old->length + LONGER_BY && dice_one_in(&self->luck, 16))) &&
           has_room(self);
}

static void give_script(exploration *self, feature *to) {
    kept_script *script = trail_keep(self);
    if (to->script && script->picks < to->script->picks / 2) {
        script->picks = to->script->picks / 2;
    }
    to->script = script;
}

bool corpus_note(exploration *self, feature_family family, uint64_t hash) {
    feature *found = find_feature(self, family, hash);
    if (!found) {
        return false;
    }
    bool news = found->hits == 0;
    found->hits += found->hits < UINT32_MAX;
    if (news || should_replace(self, found)) {
        give_script(self, found);
    }
    if (news && (family == FAMILY_BRANCH || family == FAMILY_OUTLINE)) {
        corpus_add_fresh(self, found->script);
    }
    return news;
}

bool corpus_note_distance(exploration *self, feature_family family, uint64_t hash, uint32_t edge, double distance) {
    feature *found = find_feature(self, family, hash);
    if (!found) {
        return false;
    }
    /* A clock comes a little nearer in every step of a long line, and a float may do so for ever. */
    double enough = found->distance * (self->run.mid_line ? 0.9 : 0.9999);
    bool nearer = found->script && distance < enough && has_room(self);
    if (!nearer && found->script && (distance > found->distance || !should_replace(self, found))) {
        return false;
    }
    found->script = nearer ? NULL : found->script;
    found->edge = edge;
    found->distance = distance;
    give_script(self, found);
    if (nearer) {
        self->run.advanced = found->script;
    }
    return true;
}

static void add_useful(exploration *self, play_script *useful, const script_line *line) {
    if (useful->count < MAX_USEFUL) {
        PUSH(self->memory, *useful, line);
    }
}

/* Those since the step before the last. */
static void keep_useful_lines(exploration *self, const branch *news) {
    const npc_behavior *tables = self->host->tables;
    const play_script *own = &trail_keep(self)->own;
    for (size_t i = own->count - (own->count > 0); i-- > 0 && own->items[i]->input->kind != INPUT_STEP;) {
        add_useful(self, &self->useful[own->items[i]->input->number], own->items[i]);
        if (news->leaf < tables->leaf_count) {
            add_useful(self, &self->useful_in[tables->leaves[news->leaf].state], own->items[i]);
        }
    }
}

void corpus_note_branches(exploration *self) {
    const sensors *seen = &self->host->seen;
    uint64_t path = 0;
    const branch *first_news = NULL;
    for (size_t i = 0; i < seen->branches.count; i++) {
        const branch *taken = &seen->branches.items[i];
        bool promising = seen->promising[taken->edge / 2];
        uint32_t hits = ++self->edge_hits[taken->edge];
        bool news = false;
        path += hash_with(0, taken->edge);
        /* A common branch need not be looked up every time. */
        if (hits < 64 || hits % 16 == 0) {
            news |= corpus_note(self, FAMILY_BRANCH, taken->edge);
        }
        if (taken->measured && taken->gap == 0 && !self->edge_was_even[taken->edge]) {
            self->edge_was_even[taken->edge] = true;
            news |= corpus_note(self, FAMILY_BRANCH, hash_with(1, taken->edge));
        }
        first_news = news && !first_news ? taken : first_news;
        if (self->edge_hits[taken->edge ^ 1] == 0 && (taken->measured || promising)) {
            /* The very nearest may have no way on, so those just behind it are kept too. */
            double distance = fabs(taken->gap);
            uint64_t lane = promising && distance < 3 ? 1 + (uint64_t)distance : 0;
            (void)corpus_note_distance(self, promising ? FAMILY_NEAR_PROMISE : FAMILY_NEAR,
                                       hash_with(hash_with(taken->leaf, lane), taken->edge), taken->edge, distance);
        }
    }
    if (first_news) {
        keep_useful_lines(self, first_news);
    }
    (void)corpus_note(self, FAMILY_PATH, path);
    (void)corpus_note(self, FAMILY_MOVES, seen->moves);
}

void corpus_note_broken_promise(exploration *self) {
    const sensors *seen = &self->host->seen;
    for (size_t i = 0; i < seen->branches.count; i++) {
        self->edge_hits[seen->branches.items[i].edge] += seen->promising[seen->branches.items[i].edge / 2];
    }
}

static void note_event(exploration *self, const play_event *event, bool over) {
    feature *found = find_feature(self, FAMILY_EVENT, event_hash(event));
    if (found && found->edge == NPC_NO_INDEX) {
        found->edge = (uint32_t)self->sightings.count;
        self->findings += event->kind <= EVENT_NO_SPAWN;
        self->promise_broken |= event->kind == EVENT_PROMISE;
        PUSH(self->memory, self->sightings, ((sighting){.event = *event, .shortest = found}));
    }
    if (!found || (over && event->kind != EVENT_PROMISE && event->kind != EVENT_NO_SPAWN)) {
        return;
    }
    if (!found->script || trail_length(&self->run) < found->script->length) {
        found->script = trail_keep(self);
    }
    uint32_t sample = event->kind <= EVENT_NO_SPAWN ? dice_below(&self->luck, ++found->hits) : SAMPLES;
    if (sample < SAMPLES) {
        self->sightings.items[found->edge].samples[sample] = trail_keep(self);
    }
}

void corpus_note_events(exploration *self, bool over) {
    for (size_t i = 0; i < self->host->seen.events.count; i++) {
        note_event(self, &self->host->seen.events.items[i], over);
    }
}

static uint64_t staleness(const exploration *self, const feature *candidate) {
    uint64_t bits = 0;
    for (uint32_t hits = candidate->hits; hits > 0; hits /= 2) {
        bits++;
    }
    return (uint64_t)candidate->script->picks * (4 + bits) + bits * bits / 4 + candidate->script->length / 16 +
           candidate->script->cost / (256 * (uint64_t)self->host->agent_count);
}

static uint64_t solving_spent(const exploration *self, const feature *candidate) {
    return candidate->edge == NPC_NO_INDEX ? UINT64_MAX : self->edge_tries[candidate->edge];
}

/* The lowest of a few. A comparison that has gone the other way by now leaves its family. */
static feature *draw(exploration *self, feature_family family, uint64_t (*rank)(const exploration *, const feature *)) {
    feature *best = NULL;
    for (uint32_t tries = 1 + dice_magnitude(&self->luck, 4); tries > 0 && self->families[family].count > 0;) {
        feature **drawn = &DICE_PICK(&self->luck, self->families[family]);
        if ((*drawn)->edge != NPC_NO_INDEX && self->edge_hits[(*drawn)->edge ^ 1] > 0) {
            *drawn = self->families[family].items[--self->families[family].count];
            continue;
        }
        best = !best || rank(self, *drawn) < rank(self, best) ? *drawn : best;
        tries--;
    }
    return best;
}

feature *corpus_pick(exploration *self, feature_family family) {
    return draw(self, family, staleness);
}

const feature *corpus_pick_comparison(exploration *self, feature_family family) {
    const feature *best = draw(self, family, solving_spent);
    return best && best->edge != NPC_NO_INDEX ? best : NULL;
}
