#include "plan.h"

#include "outline.h"

typedef struct pairing {
    const npc_outline *old;
    const npc_behavior *tables;
    npc_scratch *scratch;
    npc_lookup children;  /* the old states, by parent and name */
    uint32_t *state_now;  /* by old state */
    uint32_t *state_then; /* by today's state */
    uint32_t unpaired;    /* of the old states */
} pairing;

static uint32_t *pairing_unset(npc_scratch *scratch, uint32_t count) {
    uint32_t *rows = npc_scratch_take(scratch, count, sizeof *rows);
    return rows ? memset(rows, 0xff, count * sizeof *rows) : NULL;
}

static uint32_t pairing_row(const npc_lookup *lookup, uint32_t scope, const char *name) {
    const npc_lookup_entry *entry = npc_lookup_find(lookup, scope, name);
    return entry->count != 0 ? entry->row : NPC_NO_INDEX;
}

/* The old row that `name was former` speaks of. An archive from after the rename says the same itself,
 * and there the former name may belong to something new. */
static uint32_t pairing_renamed(const npc_lookup *lookup, const npc_outline_name *old, uint32_t scope, const char *name,
                                const char *former) {
    if (!former[0]) {
        return NPC_NO_INDEX;
    }
    uint32_t same = pairing_row(lookup, scope, name);
    return same != NPC_NO_INDEX && strcmp(old[same].was, former) == 0 ? same : pairing_row(lookup, scope, former);
}

static void pairing_join(pairing *job, uint32_t old, uint32_t now);

/* Today's state with the old one of that name or `was`, among the children of `parent` or with NPC_NO_INDEX the layers.
 */
static void pairing_join_by_name(pairing *job, uint32_t parent, uint32_t now, bool renamed) {
    const npc_state_row *row = &job->tables->states[now];
    const char *name = job->tables->text + row->name;
    pairing_join(job,
                 renamed ? pairing_renamed(&job->children, job->old->states, parent, name, job->tables->text + row->was)
                         : pairing_row(&job->children, parent, name),
                 now);
}

/* Pairs two states, and with them all below that kept its place. */
static void pairing_join(pairing *job, uint32_t old, uint32_t now) {
    if (old == NPC_NO_INDEX || job->state_now[old] != NPC_NO_INDEX || job->state_then[now] != NPC_NO_INDEX) {
        return;
    }
    job->state_now[old] = now;
    job->state_then[now] = old;
    job->unpaired--;
    const npc_state_row *states = job->tables->states;
    for (int renamed = 1; renamed >= 0; renamed--) {
        for (uint32_t child = now + 1; child < states[now].end; child = states[child].end) {
            pairing_join_by_name(job, old, child, renamed != 0);
        }
    }
}

/* A state without a pair has moved if its name is the only one of its kind that went and the only one
 * that came: `nearby`, below the closest ancestor that has a pair, and otherwise anywhere. */
static bool pairing_find_moved(pairing *job, bool nearby) {
    const npc_behavior *tables = job->tables;
    npc_lookup went;
    npc_lookup came;
    uint32_t *scopes = npc_scratch_take(job->scratch, tables->state_count, sizeof *scopes);
    if (!scopes || !npc_lookup_open(&went, job->scratch, job->unpaired) ||
        !npc_lookup_open(&came, job->scratch, 2 * (size_t)tables->state_count)) {
        return false;
    }
    for (uint32_t old = 1; old < job->old->state_count; old++) {
        uint32_t above = nearby ? old : 0;
        while (job->state_now[above] == NPC_NO_INDEX) {
            above = job->old->states[above].parent == NPC_NO_INDEX ? 0 : job->old->states[above].parent;
        }
        if (job->state_now[old] == NPC_NO_INDEX && job->old->states[old].parent != NPC_NO_INDEX) {
            npc_lookup_add(&went, job->state_now[above], job->old->states[old].name, old);
        }
    }
    for (uint32_t now = 1; now < tables->state_count; now++) {
        const npc_state_row *row = &tables->states[now];
        scopes[now] = nearby && job->state_then[now] != NPC_NO_INDEX ? now : scopes[row->depth > 0 ? row->parent : 0];
        if (job->state_then[now] == NPC_NO_INDEX && row->depth > 0) {
            npc_lookup_add(&came, scopes[now], tables->text + row->name, now);
            npc_lookup_add(&came, scopes[now], tables->text + row->was, now);
        }
    }
    for (uint32_t now = 1; now < tables->state_count; now++) {
        const char *names[] = {tables->text + tables->states[now].was, tables->text + tables->states[now].name};
        for (size_t i = 0; i < 2; i++) {
            const npc_lookup_entry *gone = npc_lookup_find(&went, scopes[now], names[i]);
            if (tables->states[now].depth > 0 && gone->count == 1 &&
                npc_lookup_find(&came, scopes[now], names[i])->count == 1) {
                pairing_join(job, gone->row, now);
            }
        }
    }
    return true;
}

static bool pairing_states(pairing *job) {
    const npc_outline *old = job->old;
    job->state_now = pairing_unset(job->scratch, old->state_count);
    job->state_then = pairing_unset(job->scratch, job->tables->state_count);
    if (!job->state_now || !job->state_then || !npc_lookup_open(&job->children, job->scratch, old->state_count)) {
        return false;
    }
    for (uint32_t state = 1; state < old->state_count; state++) {
        npc_lookup_add(&job->children, old->states[state].parent, old->states[state].name, state);
    }
    job->unpaired = old->state_count;
    pairing_join(job, 0, 0);
    for (int renamed = 1; renamed >= 0; renamed--) {
        for (uint32_t layer = 1; layer < job->tables->layer_count; layer++) {
            pairing_join_by_name(job, NPC_NO_INDEX, job->tables->layers[layer].root, renamed != 0);
        }
    }
    /* A parent that was found far away may tell its children from their namesakes, so look nearby again. */
    for (uint32_t round = 0; round < 3 && job->unpaired != 0; round++) {
        if (!pairing_find_moved(job, round != 1)) {
            return false;
        }
    }
    return true;
}

/* A template's private key is named after the path of the state that uses it, so it follows that state.
 * Answers the old key that has today's `name` in that way. */
static uint32_t pairing_follow_state(const pairing *job, const npc_lookup *old_keys, const char *name) {
    const npc_behavior *tables = job->tables;
    uint32_t found = NPC_NO_INDEX;
    uint32_t end = strchr(name, '.') ? tables->state_count : 0;
    for (uint32_t state = 1; state < end;) {
        const char *path = tables->text + tables->states[state].path;
        size_t length = strlen(path);
        if (strncmp(name, path, length) != 0 || name[length] != '.') {
            state = tables->states[state].end;
            continue;
        }
        if (job->state_then[state] != NPC_NO_INDEX) {
            const char *old_path = npc_outline_path(job->old, job->state_then[state], job->scratch);
            uint32_t old = pairing_row(old_keys, 0, npc_scratch_join(job->scratch, old_path, name + length, ""));
            found = old != NPC_NO_INDEX ? old : found;
        }
        end = tables->states[state++].end;
    }
    return found;
}

static uint32_t *pairing_keys(const pairing *job) {
    const npc_outline *old = job->old;
    const npc_behavior *tables = job->tables;
    npc_range keys = tables->head.keys.fields;
    npc_lookup old_keys;
    uint32_t *key_now = pairing_unset(job->scratch, old->key_count);
    bool *paired = npc_scratch_take(job->scratch, keys.count, sizeof *paired);
    if (!key_now || !paired || !npc_lookup_open(&old_keys, job->scratch, old->key_count)) {
        return NULL;
    }
    for (uint32_t key = 0; key < old->key_count; key++) {
        npc_lookup_add(&old_keys, 0, old->keys[key].name, key);
    }
    enum { BY_WAS, BY_NAME, BY_STATE };
    for (int way = BY_WAS; way <= BY_STATE; way++) {
        for (uint32_t key = 0; key < keys.count; key++) {
            const npc_field_row *field = &tables->fields[keys.first + key];
            const char *name = tables->text + field->name;
            uint32_t found = NPC_NO_INDEX;
            if (way == BY_WAS) {
                found = pairing_renamed(&old_keys, old->keys, 0, name, tables->text + field->was);
            } else if (!paired[key]) {
                found = way == BY_NAME ? pairing_row(&old_keys, 0, name) : pairing_follow_state(job, &old_keys, name);
            }
            if (found != NPC_NO_INDEX && key_now[found] == NPC_NO_INDEX) {
                key_now[found] = key;
                paired[key] = true;
            }
        }
    }
    return key_now;
}

bool npc_plan_make(npc_plan *plan, const npc_outline *outline, npc_pool *pool, npc_scratch *scratch) {
    pairing job = {.old = outline, .tables = pool->tables, .scratch = scratch};
    if (!pairing_states(&job)) {
        return false;
    }
    *plan = (npc_plan){.outline = outline, .pool = pool, .state_now = job.state_now, .key_now = pairing_keys(&job)};
    return !scratch->failed;
}
