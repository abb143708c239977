/* What a picture says, whatever its format. */
#include "emit/graph.h"

#include "support/map.h"

typedef struct card_writer {
    graph *picture;
    graph_card *card;
} card_writer;

/* The base in which this is written, or NULL. */
static const char *base_of(span at) {
    for (const origin *via = at.via; via; via = via->at.via) {
        if (via->inherited) {
            return via->name;
        }
    }
    return NULL;
}

static graph_row *add_row(const card_writer *writer, graph_row_kind kind, const char *keyword, const char *rest,
                          span at) {
    arena *memory = writer->picture->memory;
    graph_row row = {kind, keyword, graph_shorten(memory, rest), 0, base_of(at) != NULL};
    PUSH(memory, writer->card->rows, row);
    return &writer->card->rows.items[writer->card->rows.count - 1];
}

/* For a text that starts with its keyword. */
static graph_row *add_item_row(const card_writer *writer, graph_row_kind kind, const char *line, span at) {
    size_t length = strspn(line, "abcdefghijklmnopqrstuvwxyz");
    const char *keyword = arena_copy(writer->picture->memory, line, length);
    return add_row(writer, kind, keyword, line + length + (line[length] == ' '), at);
}

static void add_value_row(const card_writer *writer, const char *keyword, const expr *value) {
    if (value) {
        add_row(writer, GRAPH_ROW_GATE, keyword, graph_line_of(writer->picture->memory, value->at), value->at);
    }
}

static void write_block(text *out, const block *body) {
    text_add(out, "{ ");
    for (size_t i = 0; i < body->count && out->length <= GRAPH_LONGEST_ROW; i++) {
        const statement *step = body->items[i];
        text_format(out, "%s%s", i > 0 ? "; " : "", graph_line_of(out->memory, step->at));
        if (step->kind == STATEMENT_IF || step->kind == STATEMENT_FOR) {
            text_add(out, " ");
            write_block(out, &step->then);
        }
        if (step->otherwise.count > 0) {
            text_add(out, " else ");
            write_block(out, &step->otherwise);
        }
    }
    text_add(out, body->count > 0 ? " }" : "}");
}

static const char *with_block(const graph *picture, const char *head, const block *body) {
    if (picture->brief || body->count == 0) {
        return head;
    }
    text out = {.memory = picture->memory};
    text_format(&out, "%s%s", head, *head ? " " : "");
    write_block(&out, body);
    return text_string(&out);
}

static void add_gates(const card_writer *writer) {
    const state *of = writer->card->state;
    for (size_t i = 0; i < of->whens.count; i++) {
        add_value_row(writer, "when", of->whens.items[i]);
    }
    for (size_t i = 0; i < of->enter_whens.count; i++) {
        add_value_row(writer, "enter when", of->enter_whens.items[i]);
    }
    for (size_t i = 0; i < of->takes.count; i++) {
        add_item_row(writer, GRAPH_ROW_GATE, graph_line_of(writer->picture->memory, of->takes.items[i].at),
                     of->takes.items[i].at);
    }
    if (of->resume) {
        add_row(writer, GRAPH_ROW_GATE, "resume", "", of->resume_at);
    }
    if (of->manual) {
        add_row(writer, GRAPH_ROW_GATE, "manual", "", of->is.at);
    }
    add_value_row(writer, of->parent && of->parent->select == NPC_SELECT_RANDOM ? "weight" : "score", of->rank);
    add_value_row(writer, "cooldown", of->cooldown);
    add_value_row(writer, "retry", of->retry);
    if (of->has_hold) {
        add_row(writer, GRAPH_ROW_GATE, "hold", arena_format(writer->picture->memory, "%d", (int)of->hold), of->is.at);
    }
}

static void add_step_row(const card_writer *writer, span at, unsigned indent) {
    add_row(writer, GRAPH_ROW_WORK, "", graph_line_of(writer->picture->memory, at), at)->indent = indent;
}

static bool has_task(const block *steps) {
    bool found = false;
    for (size_t i = 0; i < steps->count && !found; i++) {
        found = steps->items[i]->kind == STATEMENT_TASK || has_task(&steps->items[i]->then) ||
                has_task(&steps->items[i]->otherwise);
    }
    return found;
}

static void add_steps(const card_writer *writer, const block *steps, const origin *within, unsigned indent);

/* A brief picture keeps the tasks, and the loops and `try`s around them. */
static void add_step(const card_writer *writer, const statement *step, const origin *within, unsigned indent) {
    bool shown = !writer->picture->brief || step->kind == STATEMENT_TASK ||
                 (step->kind != STATEMENT_IF && has_task(&step->then));
    if (shown) {
        add_step_row(writer, step->at, indent);
    }
    add_steps(writer, &step->then, within, indent + shown);
    if (shown && (writer->picture->brief ? has_task(&step->otherwise) : step->otherwise.count > 0)) {
        add_row(writer, GRAPH_ROW_WORK, "", "else", step->at)->indent = indent;
    }
    add_steps(writer, &step->otherwise, within, indent + shown);
}

/* The steps of a `steps` speak of its parameters, so they stand below their call. */
static void add_steps(const card_writer *writer, const block *steps, const origin *within, unsigned indent) {
    for (size_t start = 0; start < steps->count;) {
        const origin *call = outermost_call(steps->items[start]->at, within);
        block part = {steps->items + start, 1, 0};
        while (call && start + part.count < steps->count &&
               outermost_call(part.items[part.count]->at, within) == call) {
            part.count++;
        }
        if (!call) {
            add_step(writer, part.items[0], within, indent);
        } else if (!writer->picture->brief || has_task(&part)) {
            add_step_row(writer, call->at, indent);
            add_steps(writer, &part, call, indent + 1);
        }
        start += part.count;
    }
}

static void add_work(const card_writer *writer) {
    const state *of = writer->card->state;
    for (size_t i = 0; i < of->runs.count; i++) {
        span at = of->runs.items[i]->at;
        add_item_row(writer, GRAPH_ROW_WORK, graph_line_of(writer->picture->memory, at), at);
    }
    size_t first = writer->card->rows.count;
    add_steps(writer, &of->schedule, NULL, 1);
    if (writer->card->rows.count > first) {
        writer->card->rows.items[first].keyword = "do";
        writer->card->rows.items[first].indent = 0;
    }
}

/* One row for each behavior or template that gives statements to it. */
static void add_hook(const card_writer *writer, const char *keyword, const block *body) {
    for (size_t start = 0; start < body->count;) {
        block part = {body->items + start, 1, 0};
        while (start + part.count < body->count && part.items[part.count]->at.via == part.items[0]->at.via) {
            part.count++;
        }
        add_row(writer, GRAPH_ROW_REACTION, keyword, with_block(writer->picture, "", &part), part.items[0]->at);
        start += part.count;
    }
}

static void add_reaction(const card_writer *writer, span at, const block *body) {
    const char *line = with_block(writer->picture, graph_line_of(writer->picture->memory, at), body);
    add_item_row(writer, GRAPH_ROW_REACTION, line, at);
}

static void add_reactions(const card_writer *writer) {
    const state *of = writer->card->state;
    if (!writer->picture->brief) {
        add_hook(writer, "on enter", &of->on_enter);
        add_hook(writer, "on exit", &of->on_exit);
        for (size_t i = 0; i < of->promises.count; i++) {
            span at = of->promises.items[i]->at;
            add_row(writer, GRAPH_ROW_REACTION, "always", graph_line_of(writer->picture->memory, at), at);
        }
        for (size_t i = 0; i < of->everies.count; i++) {
            add_reaction(writer, of->everies.items[i]->at, &of->everies.items[i]->body);
        }
        for (size_t i = 0; i < of->handlers.count; i++) {
            add_reaction(writer, of->handlers.items[i]->at, &of->handlers.items[i]->body);
        }
    }
    for (size_t i = 0; i < of->transitions.count; i++) {
        if (of->transitions.items[i]->aim != NPC_AIM_STATE) {
            add_reaction(writer, of->transitions.items[i]->at, &of->transitions.items[i]->body);
        }
    }
    for (size_t i = 0; i < of->interrupts.count; i++) {
        add_reaction(writer, of->interrupts.items[i]->at, &(block){0});
    }
}

/* The rows of a template speak of its parameters, so the card shows each `use` with its arguments. */
static void note_use(const card_writer *writer, span at, map *shown) {
    const origin *own = writer->card->state->is.at.via;
    for (const origin *via = at.via; via && !via->inherited && via != own; via = via->at.via) {
        if (!via->called && !map_find(shown, (const void *)&via, sizeof(const origin *))) {
            map_store(writer->picture->memory, shown, (const void *)&via, sizeof(const origin *), writer->card);
            add_item_row(writer, GRAPH_ROW_GATE, graph_line_of(writer->picture->memory, via->at), via->at);
        }
    }
}

static void add_uses(const card_writer *writer) {
    const state *of = writer->card->state;
    map shown = {0};
#define NOTE_USES(list, place)                                                                                         \
    for (size_t i = 0; i < (list).count; i++) {                                                                        \
        note_use(writer, (list).items[i]->place, &shown);                                                              \
    }
    NOTE_USES(of->children, is.at)
    NOTE_USES(of->whens, at)
    NOTE_USES(of->enter_whens, at)
    NOTE_USES(of->promises, at)
    NOTE_USES(of->runs, at)
    NOTE_USES(of->schedule, at)
    NOTE_USES(of->on_enter, at)
    NOTE_USES(of->on_exit, at)
    NOTE_USES(of->everies, at)
    NOTE_USES(of->handlers, at)
    NOTE_USES(of->transitions, at)
    NOTE_USES(of->interrupts, at)
#undef NOTE_USES
}

static graph_card *new_card(graph *picture, const state *of, const char *title) {
    graph_card *card = ARENA_NEW(picture->memory, graph_card);
    card->state = of;
    card->id = arena_format(picture->memory, "s%lu_%s", (unsigned long)picture->card_count++, of->is.name);
    card->title = title;
    return card;
}

static graph_card *add_card(graph *picture, const state *of, const char *title, graph_card **cards) {
    arena *memory = picture->memory;
    graph_card *card = new_card(picture, of, title);
    cards[of->index] = card;
    const char *base = base_of(of->is.at);
    card->inherited = base != NULL;
    card->origin = base ? arena_format(memory, "from %s", base) : NULL;
    if (of->children.count > 0) {
        card->select = of->select_at.file ? graph_line_of(memory, of->select_at) : "select first";
    }
    card_writer writer = {picture, card};
    add_uses(&writer);
    add_gates(&writer);
    add_work(&writer);
    add_reactions(&writer);
    unsigned long place = 0;
    for (size_t i = 0; i < of->children.count; i++) {
        const state *child = of->children.items[i];
        bool ranked = of->select == NPC_SELECT_FIRST && !child->manual && of->children.count > 1;
        const char *name = ranked ? arena_format(memory, "%lu. %s", ++place, child->is.name) : child->is.name;
        graph_card *below = add_card(picture, child, name, cards);
        PUSH(memory, card->children, below);
    }
    return card;
}

/* The transition as it is written, without its target, which the arrow shows. */
static const char *arrow_label(const graph *picture, const transition *taken) {
    const char *written = taken->at.file->text + taken->at.offset;
    span head = taken->at;
    while (head.length > 0 && strncmp(written + head.length, "->", 2) != 0) {
        head.length--;
    }
    while (head.length > 0 && written[head.length - 1] == ' ') {
        head.length--;
    }
    const char *label = graph_line_of(picture->memory, head);
    if (taken->priority != 0) {
        label = arena_format(picture->memory, "%s\npriority %d", label, (int)taken->priority);
    }
    const char *body = with_block(picture, "", &taken->body);
    return graph_shorten(picture->memory, *body ? arena_format(picture->memory, "%s\n%s", label, body) : label);
}

static const graph_card *end_of_arrow(graph *picture, const state *of, graph_card **cards) {
    if (!cards[of->index]) {
        graph_card *card = new_card(picture, of, of->parent ? of->path : of->is.name);
        card->outside = true;
        cards[of->index] = card;
        PUSH(picture->memory, picture->tops, card);
    }
    return cards[of->index];
}

static void add_conditions(const card_writer *writer, const behavior *subject) {
    arena *memory = writer->picture->memory;
    for (size_t i = 0; i < subject->conditions.count; i++) {
        const condition_decl *named = subject->conditions.items[i];
        const char *rest = arena_format(memory, "%s = %s", named->is.name, graph_line_of(memory, named->value->at));
        add_row(writer, GRAPH_ROW_GATE, "condition", rest, named->is.at);
    }
}

static bool is_within(const state *inner, const state *top) {
    return top->index == 0 || (inner->index >= top->index && inner->index < top->end);
}

static const char *title_of_top(arena *memory, const state *top) {
    return top->parent ? top->path : top->layer > 0 ? arena_format(memory, "layer %s", top->is.name) : top->is.name;
}

void graph_add(graph *picture, const behavior *subject, const state *top) {
    graph_card **cards = arena_alloc(picture->memory, subject->states.count, sizeof(graph_card *));
    graph_card *card = add_card(picture, top, title_of_top(picture->memory, top), cards);
    if (top->index == 0 && subject->base) {
        card->origin = arena_format(picture->memory, "extends %s", subject->base->is.name);
    }
    if (top->index == 0 && !picture->brief) {
        add_conditions(&(card_writer){picture, card}, subject);
    }
    PUSH(picture->memory, picture->tops, card);
    for (size_t i = 1; top->index == 0 && i < subject->layers.count; i++) {
        const state *root = subject->layers.items[i];
        graph_card *layer = add_card(picture, root, title_of_top(picture->memory, root), cards);
        PUSH(picture->memory, picture->tops, layer);
    }
    for (size_t i = 0; i < subject->states.count; i++) {
        const state *from = subject->states.items[i];
        for (size_t j = 0; j < from->transitions.count; j++) {
            const transition *taken = from->transitions.items[j];
            if (taken->aim != NPC_AIM_STATE || !(is_within(from, top) || is_within(taken->target, top))) {
                continue;
            }
            graph_arrow arrow = {.label = arrow_label(picture, taken),
                                 .event = taken->triggers.items[0].event,
                                 .inherited = base_of(taken->at) != NULL};
            arrow.from = end_of_arrow(picture, from, cards);
            arrow.to = end_of_arrow(picture, taken->target, cards);
            PUSH(picture->memory, picture->arrows, arrow);
        }
    }
}
