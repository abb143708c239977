/* Draws behaviors: a card for each state and an arrow for each transition, as DOT or Mermaid.
 * Everything lives in the arena that it is given. */
#ifndef NPCC_GRAPH_H
#define NPCC_GRAPH_H

#include "sema/model.h"
#include "support/text.h"

typedef enum graph_row_kind {
    GRAPH_ROW_GATE,     /* whether it is entered: `when`, `score`, `cooldown` and the like */
    GRAPH_ROW_WORK,     /* `run` and `do` */
    GRAPH_ROW_REACTION, /* blocks, and the ways out that name no state */
    GRAPH_ROW_KIND_COUNT
} graph_row_kind;

/* A line of a card, as it is written in the source, but on one line. */
typedef struct graph_row {
    graph_row_kind kind;
    const char *keyword, *rest;
    unsigned indent;
    bool inherited;
} graph_row;

typedef struct graph_card {
    const state *state;
    const char *id;     /* letters, digits and `_`, unique in the picture */
    const char *title;  /* with its place among the children of a `select first` */
    const char *origin; /* such as "from soldier", or NULL */
    const char *select; /* NULL for a leaf */
    bool inherited;
    bool outside; /* of the part that is drawn: it is only the end of an arrow */
    LIST(graph_row) rows;
    LIST(struct graph_card *) children;
} graph_card;

typedef struct graph_arrow {
    const graph_card *from, *to;
    const char *label;
    npc_event event; /* of its first trigger */
    bool inherited;
} graph_arrow;

/* Start with `graph picture = {.memory = memory};`. */
typedef struct graph {
    arena *memory;
    bool brief; /* leave out blocks, handlers and named conditions, and all but the tasks of a schedule */
    LIST(graph_card *) tops;
    LIST(graph_arrow) arrows;
    size_t card_count;
} graph;

/* Adds `top`, a state of `subject`, and all below it; with the main root, the layers too. */
void graph_add(graph *picture, const behavior *subject, const state *top);

/* A longer row is cut, as Graphviz refuses very long labels and nobody would read one. */
enum { GRAPH_LONGEST_ROW = 240 };

/* The text without comments and line ends. It stops once it is too long for a row. */
const char *graph_line_of(arena *memory, span written);
const char *graph_shorten(arena *memory, const char *line);

/* Breaks a row or a label at its line ends and at spaces, into lines of about `width` characters. */
typedef LIST(const char *) graph_lines;
graph_lines graph_wrap(arena *memory, const char *line, size_t width);

void graph_write_dot(const graph *picture, text *out);
void graph_write_mermaid(const graph *picture, text *out);

#endif
