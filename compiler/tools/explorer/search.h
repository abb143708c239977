/* What the parts of the search share.
 *
 * It keeps each script that shows a new feature, such as a branch, or that brings a comparison nearer to going the
 * other way. Again and again it picks a feature, and adds to its script, changes it, or solves for the numbers in it.
 */
#ifndef NPCC_SEARCH_H
#define NPCC_SEARCH_H

#include "tools/explorer/dice.h"
#include "tools/explorer/host.h"

typedef struct checkpoint checkpoint;

/* A script that is kept: its parent's lines, and then its own. */
typedef struct kept_script {
    struct kept_script *parent; /* NULL for the empty one */
    play_script own;
    size_t length;
    uint64_t cost; /* the work of playing all of it */
    uint32_t picks;
    checkpoint *saved;
} kept_script;

typedef enum feature_family {
    FAMILY_NEAR_PROMISE, /* in one leaf, a branch of a promise that has never gone the other way */
    FAMILY_NEAR,         /* the same for any comparison; and a key that is on its way to one of its marks */
    FAMILY_BRANCH,       /* and apart from that, one whose operands were equal */
    FAMILY_OUTLINE,      /* where one layer stands; or roughly what one key holds */
    FAMILY_MOVES,        /* of one step */
    FAMILY_PLACE_KEY,    /* where a layer stands, and roughly what one key holds */
    FAMILY_PROMISED,     /* where all stand, and roughly what the keys of the promises hold */
    FAMILY_COMPANY,      /* roughly what the keys of one condition hold */
    FAMILY_KEY,          /* what one key holds */
    FAMILY_PATH,         /* all the branches of one step */
    FAMILY_WHOLE,        /* roughly the whole state of all agents */
    FAMILY_EVENT,        /* never picked */
    FAMILY_COUNT
} feature_family;

typedef struct feature {
    uint64_t hash;
    kept_script *script; /* of an event, NULL if it has only come with a broken promise */
    uint32_t hits;
    uint32_t edge; /* of the first two families, or NPC_NO_INDEX; of an event, its place among the sightings */
    double distance;
} feature;

enum { SAMPLES = 3 };

typedef struct sighting {
    play_event event;
    feature *shortest;
    kept_script *samples[SAMPLES]; /* others at random, as the shortest need not shrink best; or NULL */
} sighting;

/* The run that is being played. */
typedef struct trail {
    kept_script *base;
    play_script lines; /* after those of the base */
    kept_script *kept; /* the run so far, if that has been kept */
    uint64_t work_before, work_limit;
    bool over;
    bool until_move;
    bool mid_line;         /* more steps of the last line follow */
    kept_script *advanced; /* the latest part of it that came nearer to something */
    /* Over the steps of the last line. */
    uint32_t watched; /* an edge, or NPC_NO_INDEX */
    branch nearest;   /* its `edge` is NPC_NO_INDEX if the watched one was not taken */
    bool flipped;     /* the other way was */
} trail;

typedef struct exploration {
    arena *memory;
    arena scratch; /* is emptied between runs */
    const explore_options *options;
    const game_inputs *inputs;
    game_host *host;
    dice luck;
    trail run;

    kept_script empty;
    feature **table;
    LIST(feature *) families[FAMILY_COUNT];
    size_t feature_counts[FAMILY_COUNT]; /* with those that are no longer worth picking */
    LIST(sighting) sightings;
    size_t findings;
    bool promise_broken;
    uint32_t *edge_hits, *edge_tries;
    bool *edge_was_even;
    LIST(kept_script *) fresh; /* those that made real progress, and have not had their first turn */
    uint64_t *outlines;        /* of each key of the agent in hand */
    play_script *useful_in;    /* by leaf: lines that have led to a new branch there */
    map levers;                /* how often each number of each input has moved each comparison */
    play_script *useful;       /* by input: lines that have led to a new branch */
    uint64_t waiting;          /* the work that long `step` lines have taken */
    bool stepped;

    checkpoint *checkpoints;
    size_t checkpoint_count, next_checkpoint;
} exploration;

/* ---- search.c ---- */

void search_run(exploration *self);

/* ---- strategies.c: each plays one or more new runs ---- */

void strategy_start_afresh(exploration *self);
void strategy_roam(exploration *self);
void strategy_try_neighbours(exploration *self);
void strategy_extend(exploration *self);
void strategy_wait(exploration *self);
void strategy_change(exploration *self);
void strategy_solve_nearest(exploration *self);
void strategy_solve_rarest(exploration *self);

/* ---- corpus.c ---- */

void corpus_init(exploration *self);

/* All of its lines, in the scratch arena. */
play_script corpus_lines(exploration *self, const kept_script *script);

/* The run has the feature now. They answer whether that is news. */
bool corpus_note(exploration *self, feature_family family, uint64_t hash);
bool corpus_note_distance(exploration *self, feature_family family, uint64_t hash, uint32_t edge, double distance);

/* It gets a turn of its own. */
void corpus_add_fresh(exploration *self, kept_script *script);

/* Takes in what the sensors have seen. */
void corpus_note_branches(exploration *self);
void corpus_note_events(exploration *self, bool over);
void corpus_note_broken_promise(exploration *self);

/* Prefers those that are rare and have seldom been picked. NULL if the family has none to offer. */
feature *corpus_pick(exploration *self, feature_family family);

/* A comparison that has seldom been solved for, from the first two families; or NULL. */
const feature *corpus_pick_comparison(exploration *self, feature_family family);

/* ---- cells.c ---- */

void cells_note(exploration *self);

/* ---- trail.c ---- */

void trail_init(exploration *self);

/* Begins a run with the first `length` lines of a script. */
void trail_begin(exploration *self, kept_script *script, size_t length);

/* Between runs: empties the scratch arena if that is worth it. */
void trail_tidy(exploration *self);

/* Both answer false once the run is over. */
bool trail_play(exploration *self, const script_line *line);
bool trail_play_all(exploration *self, const play_script *lines, size_t first, size_t end);

/* Steps until an agent moves, or for that much work. */
bool trail_wait(exploration *self, uint64_t work);

kept_script *trail_keep(exploration *self);

static inline size_t trail_length(const trail *current) {
    return current->base->length + current->lines.count;
}

/* ---- invent_values.c ---- */

npc_value invent_value(exploration *self, const field *about);

/* ---- invent_lines.c: in the scratch arena ---- */

const script_line *invent_line(exploration *self); /* no `step`; NULL if the behavior has no inputs */
const script_line *invent_line_for(exploration *self, const game_input *input);
const script_line *invent_steps(exploration *self);
const script_line *invent_variant(exploration *self, const script_line *line);

/* ---- solve.c ---- */

/* Changes the numbers of a script so that its last line takes the other way from that edge. */
void solve_branch(exploration *self, kept_script *script, uint32_t edge);

/* ---- shrink.c ---- */

/* An event, but for a leaf any whose `a` is from the event's up to `end`. */
typedef struct play_goal {
    play_event event;
    uint32_t end;
} play_goal;

bool goal_is_met(const play_goal *goal, const play_event *event);

typedef struct shrunk_script {
    play_script lines;       /* none if the script does not meet the goal */
    LIST(play_event) events; /* of its whole run, without repeats */
    uint32_t agent;          /* that meets the goal */
    LIST(uint32_t) leaves;   /* of that agent at the end */
} shrunk_script;

/* It has been played step by step, without jumps. It is in lasting memory. */
shrunk_script shrink_script(exploration *self, const kept_script *script, const play_goal *goal);

#endif
