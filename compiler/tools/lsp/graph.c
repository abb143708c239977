/* npc/graph: the picture of the behavior at the cursor, and where each of its states is written. */
#include "tools/lsp/server.h"

#include "emit/graph.h"

#include <string.h>

enum { MAX_STATES_DRAWN = 500 };

static bool is_same_place(span a, span b) {
    return a.file == b.file && a.offset == b.offset;
}

/* The one that the cursor is in or whose test it is in; or else the one that is shown; or else the first. */
static const behavior *choose_behavior(const target *place, const char *shown) {
    const definition *around = behavior_at(place->file, place->offset);
    const program *partial = place->index->model->partial;
    const behavior *chosen = partial->main->behaviors.count > 0 ? partial->main->behaviors.items[0] : NULL;
    for (size_t u = 0; u < partial->units.count; u++) {
        for (size_t i = 0; i < partial->units.items[u]->behaviors.count; i++) {
            const behavior *each = partial->units.items[u]->behaviors.items[i];
            if (around ? is_same_place(each->is.at, around->name.at) : shown && strcmp(each->is.name, shown) == 0) {
                chosen = each;
            }
        }
    }
    return chosen;
}

static bool is_state(const definition *subject) {
    return subject && (subject->kind == NAME_STATE || subject->kind == NAME_LAYER || subject->kind == NAME_BEHAVIOR);
}

/* The state that the word at the cursor names, or else the one that the cursor is in; or NULL. */
static const definition *state_at(const target *place) {
    const definition *found = place->file->declared[token_at(place->file, place->offset)];
    found = found ? found : place->file->meant[token_at(place->file, place->offset)];
    if (!is_state(found)) {
        for (found = definition_around(place->file, place->offset); found && !is_state(found);) {
            found = found->parent;
        }
    }
    return found && found->item->kind == AST_EXTEND_STATE ? found->changed : found;
}

static void add_cards(const target *place, const graph_card *card, const definition *lit, json_t *states) {
    span at = card->state->is.at;
    json_array_append_new(states,
                          json_pack("{s:s,s:s,s:o,s:b}", "id", card->id, "path", card->state->path, "location",
                                    location_of(place->compiled, at), "lit", lit && is_same_place(at, lit->name.at)));
    for (size_t i = 0; i < card->children.count; i++) {
        add_cards(place, card->children.items[i], lit, states);
    }
}

json_t *draw_graph(request *asked) {
    target place;
    const behavior *subject =
        find_target_position(asked, &place) ? choose_behavior(&place, string_at(asked->params, "behavior")) : NULL;
    if (!subject || subject->states.count == 0) {
        return NULL;
    }
    if (subject->states.count > MAX_STATES_DRAWN) {
        return refuse_request(asked, REQUEST_FAILED,
                              arena_format(asked->memory,
                                           "`%s` has more than %d states; draw a part of it with `npcc graph`",
                                           subject->is.name, MAX_STATES_DRAWN));
    }
    graph picture = {.memory = asked->memory};
    graph_add(&picture, subject, subject->states.items[0]);
    text dot = {.memory = asked->memory};
    graph_write_dot(&picture, &dot);
    json_t *states = json_array();
    for (size_t i = 0; i < picture.tops.count; i++) {
        add_cards(&place, picture.tops.items[i], state_at(&place), states);
    }
    return json_pack("{s:s,s:o,s:o}", "behavior", subject->is.name, "dot", lossy_string(text_string(&dot)), "states",
                     states);
}
