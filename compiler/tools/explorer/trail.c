/* One run of the search: it starts from a script that is kept, and tells the corpus of each step. */
#include "tools/explorer/search.h"

#include <math.h>

enum { MAX_CHECKPOINTS = 2048, CHECKPOINT_BYTES = 32 << 20, WORTH_SAVING = 2, SCRATCH_BYTES = 1 << 20 };

struct checkpoint {
    kept_script *owner;
    void *bytes;
    size_t size, room;
};

/* Their number must not depend on the build, or the work that a search takes would. */
void trail_init(exploration *self) {
    size_t count = CHECKPOINT_BYTES / (self->host->row_size * self->host->agent_count + self->inputs->stub_count * 64);
    self->checkpoint_count = count > MAX_CHECKPOINTS ? MAX_CHECKPOINTS : count + 1;
    self->checkpoints = arena_alloc(self->memory, self->checkpoint_count, sizeof *self->checkpoints);
}

static void save_checkpoint(exploration *self, kept_script *script) {
    checkpoint *slot = &self->checkpoints[self->next_checkpoint++ % self->checkpoint_count];
    if (slot->owner) {
        slot->owner->saved = NULL;
    }
    slot->size = host_checkpoint_size(self->host);
    if (slot->size > slot->room) {
        slot->room = slot->size + slot->size / 4;
        slot->bytes = arena_alloc(self->memory, 1, slot->room);
    }
    host_save(self->host, slot->bytes, slot->size);
    slot->owner = script;
    script->saved = slot;
}

/* For lines that have been played before. */
static void replay(game_host *host, const script_line *const *lines, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (!host->game->spawned && line_needs_agent(lines[i])) {
            (void)host_spawn(host);
        }
        if (lines[i]->input->kind != INPUT_STEP) {
            (void)host_apply(host, lines[i]);
            continue;
        }
        for (uint32_t left = lines[i]->number; left > 0 && host_step(host, &left) == PLAY_DONE;) {
        }
    }
}

static void restore(exploration *self, kept_script *script) {
    LIST(kept_script *) missing = {0};
    kept_script *from = script;
    for (; from->parent && !from->saved; from = from->parent) {
        PUSH(&self->scratch, missing, from);
    }
    if (from->saved) {
        host_load(self->host, from->saved->bytes, from->saved->size);
    } else {
        host_restart(self->host);
    }
    uint64_t before = self->host->work;
    for (size_t i = missing.count; i-- > 0;) {
        replay(self->host, missing.items[i]->own.items, missing.items[i]->own.count);
    }
    if (self->host->game->spawned && self->host->work - before >= WORTH_SAVING) {
        save_checkpoint(self, script);
    }
}

void trail_begin(exploration *self, kept_script *script, size_t length) {
    trail *current = &self->run;
    const kept_script *next = script;
    for (; script->length > length; script = script->parent) {
        next = script;
    }
    restore(self, script);
    play_script lines = {current->lines.items, 0, current->lines.capacity};
    *current = (trail){.base = script, .lines = lines, .work_before = self->host->work, .watched = NPC_NO_INDEX};
    replay(self->host, next->own.items, length - script->length);
    for (size_t i = 0; i < length - script->length; i++) {
        PUSH(self->memory, current->lines, next->own.items[i]);
    }
    current->kept = current->lines.count == 0 ? script : NULL;
    current->work_limit = self->host->work + self->options->work / 16;
}

void trail_tidy(exploration *self) {
    if (self->scratch.total > SCRATCH_BYTES) {
        arena_free(&self->scratch);
    }
}

kept_script *trail_keep(exploration *self) {
    trail *current = &self->run;
    if (current->kept) {
        return current->kept;
    }
    kept_script *made = ARENA_NEW(self->memory, kept_script);
    *made = (kept_script){.parent = current->base,
                          .length = trail_length(current),
                          .cost = current->base->cost + self->host->work - current->work_before};
    for (size_t i = 0; i < current->lines.count; i++) {
        current->lines.items[i] = line_keep(self->memory, current->lines.items[i]);
    }
    made->own = script_splice(self->memory, &current->lines, 0, 0, NULL, 0);
    return current->kept = made;
}

/* Between two lines, what has been kept becomes the base, so that later scripts share it. */
static void add_line(exploration *self, const script_line *line) {
    trail *current = &self->run;
    if (current->kept && current->kept != current->base) {
        current->base = current->kept;
        current->lines.count = 0;
        current->work_before = self->host->work;
    }
    current->kept = NULL;
    PUSH(self->memory, current->lines, line);
}

static void watch_edge(trail *current, const sensors *seen) {
    const branch *taken = sensors_branch(seen, current->watched);
    if (taken && (current->nearest.edge == NPC_NO_INDEX || fabs(taken->gap) < fabs(current->nearest.gap))) {
        current->nearest = *taken;
    }
    current->flipped |= sensors_branch(seen, current->watched ^ 1) != NULL;
}

static bool take_in(exploration *self, play_outcome outcome) {
    self->run.over = outcome != PLAY_DONE;
    if (outcome == PLAY_REFUSED) {
        return false;
    }
    corpus_note_events(self, self->run.over);
    if (self->run.watched != NPC_NO_INDEX) {
        watch_edge(&self->run, &self->host->seen);
    }
    if (self->run.over) {
        corpus_note_broken_promise(self);
    } else if (!self->options->blind) {
        corpus_note_branches(self);
        if (!self->host->idle || (!self->run.mid_line && self->inputs->age_marks.count > 0)) {
            cells_note(self);
        }
    }
    return !self->run.over;
}

static bool play_steps(exploration *self, uint32_t count) {
    trail *current = &self->run;
    uint64_t before = self->host->work;
    script_line *so_far = line_of_steps(&self->scratch, self->inputs, 0);
    add_line(self, so_far);
    current->nearest.edge = NPC_NO_INDEX;
    current->flipped = false;
    for (uint32_t left = count; left > 0 && !current->over;) {
        play_outcome outcome = host_step(self->host, &left);
        so_far->number = count - left;
        left = self->host->work < current->work_limit && !(current->until_move && self->host->seen.moves) ? left : 0;
        current->lines.items[current->lines.count - 1] = so_far;
        current->kept = NULL;
        current->mid_line = left > 0;
        self->stepped |= take_in(self, outcome);
    }
    current->mid_line = false;
    self->waiting += count > PLAY_DEFAULT_RATE && !current->until_move ? self->host->work - before : 0;
    return !current->over;
}

bool trail_play(exploration *self, const script_line *line) {
    trail *current = &self->run;
    if (current->over || trail_length(current) + 2 > PLAY_MAX_LINES || self->host->work >= current->work_limit) {
        return false;
    }
    if (!self->host->game->spawned && line_needs_agent(line)) {
        add_line(self, line_of_steps(&self->scratch, self->inputs, 0));
        if (!take_in(self, host_spawn(self->host))) {
            return false;
        }
    }
    if (line->input->kind == INPUT_STEP) {
        return line->number == 0 || play_steps(self, line->number);
    }
    if (host_apply(self->host, line) == PLAY_DONE) {
        add_line(self, line);
    }
    return true;
}

bool trail_wait(exploration *self, uint64_t work) {
    trail *current = &self->run;
    uint64_t limit = current->work_limit;
    current->work_limit = self->host->work + work;
    current->until_move = true;
    bool going = trail_play(
        self, line_of_steps(&self->scratch, self->inputs, (SCENARIO_MAX_STEPS - self->host->game->steps) / 2));
    current->until_move = false;
    current->work_limit = limit;
    return going;
}

bool trail_play_all(exploration *self, const play_script *lines, size_t first, size_t end) {
    while (first < end && trail_play(self, lines->items[first])) {
        first++;
    }
    return first == end;
}
