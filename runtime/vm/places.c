#include "places.h"

/* A schedule that has not begun still has the step that it was going to begin from. */
static npc_place place_in_schedule(const npc_think *think) {
    const npc_cursor *cursor = think->cursor;
    npc_place place = {.kept = cursor->standing == NPC_OVER ? 0 : cursor->step};
    if (place.kept && think->tables->steps[place.kept - 1].kind == NPC_AT_WAIT) {
        place.wait_left = cursor->standing == NPC_NOT_BEGUN ? cursor->wait : npc_later(cursor->wait, -think->now);
    }
    return place;
}

static void note_place(const npc_think *think, uint32_t state, npc_place_event event) {
    if (npc_place_of(&think->tables->states[state], think->row)->kept) {
        NPC_THINK_NOTE(think, NPC_NOTE_PLACE, state, event, 0, NULL);
    }
}

void npc_keep_places(npc_think *think, uint32_t kept, const npc_leaf_row *to) {
    uint32_t pending = npc_pending_depth(think->cursor);
    for (uint32_t depth = kept; depth <= think->leaf->depth && depth < pending; depth++) {
        const npc_state_row *row = npc_state_at(think, depth);
        uint32_t state = npc_path_at(think, depth);
        if (row->place_at && !(to && state <= to->state && to->state < row->end)) {
            *npc_place_of(row, think->row) = depth < think->leaf->depth
                                                 ? (npc_place){.kept = npc_path_at(think, depth + 1)}
                                                 : place_in_schedule(think);
            note_place(think, state, NPC_PLACE_KEPT);
        }
    }
}

void npc_think_spend_place(npc_think *think, uint32_t state) {
    npc_place *place = npc_place_of(&think->tables->states[state], think->row);
    npc_cursor *cursor = think->cursor;
    if (state == think->leaf->state && cursor->standing == NPC_NOT_BEGUN &&
        place->kept - 1 - think->leaf->steps.first < think->leaf->steps.count) {
        cursor->step = place->kept;
        cursor->wait = place->wait_left;
    }
    uint32_t depth = think->tables->states[state].depth;
    bool resumed = place->kept == (depth < think->leaf->depth ? npc_path_at(think, depth + 1) : cursor->step);
    note_place(think, state, resumed ? NPC_PLACE_RESUMED : NPC_PLACE_FORGOTTEN);
    *place = (npc_place){0};
}

void npc_think_restart(npc_think *think, uint32_t state) {
    const npc_state_row *states = think->tables->states;
    for (uint32_t each = state; each < states[state].end; each++) {
        npc_place *place = states[each].place_at ? npc_place_of(&states[each], think->row) : NULL;
        if (place && place->kept) {
            note_place(think, each, NPC_PLACE_FORGOTTEN);
            *place = (npc_place){0};
            think->row->flags |= NPC_ROW_DIRTY | NPC_ROW_WRITTEN;
        }
    }
}
