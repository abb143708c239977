/* A picture in Graphviz's DOT. A parent is a box around its own card, at the left, and its children. */
#include "emit/graph.h"

enum { ROW_WIDTH = 44, LABEL_WIDTH = 30 };

static const char *const keyword_colours[GRAPH_ROW_KIND_COUNT] = {"#9a5b00", "#0b6b3a", "#5b3fa8"};
static const char inherited_ink[] = "#6b7280";
static const char own_ink[] = "#111827";

/* For an HTML-like label, in which Graphviz also reads a backslash as the start of an escape. */
static void write_escaped(text *out, const char *line) {
    for (; *line; line++) {
        if (strchr("&<>\"[]", *line)) {
            text_format(out, "&#%d;", *line);
        } else if (*line == '\\') {
            text_add(out, "\\\\");
        } else {
            text_append(out, line, 1);
        }
    }
}

static void write_indent(text *out, unsigned indent) {
    for (unsigned i = 0; i < indent; i++) {
        text_add(out, "&#160;&#160;&#160;");
    }
}

static void write_row(text *out, const graph_row *row) {
    text_add(out, "\n      <tr><td align=\"right\" valign=\"top\">");
    if (*row->keyword) {
        text_format(out, "<font color=\"%s\">%s</font>", keyword_colours[row->kind], row->keyword);
    }
    text_add(out, "</td><td align=\"left\" valign=\"top\" width=\"110\">");
    graph_lines lines = graph_wrap(out->memory, row->rest, ROW_WIDTH);
    for (size_t i = 0; i < lines.count && *row->rest; i++) {
        text_format(out, "<font color=\"%s\">", row->inherited ? inherited_ink : own_ink);
        write_indent(out, (row->indent > 0 ? row->indent - 1 : 0) + (i > 0));
        write_escaped(out, lines.items[i]);
        text_add(out, "</font><br align=\"left\"/>");
    }
    text_add(out, "</td></tr>");
}

static void write_card(text *out, const graph_card *card) {
    const char *fill = card->inherited ? "#e5e7eb" : card->select ? "#c7d9f5" : "#dcebff";
    text_format(out,
                "    %s [label=<<table border=\"1\" cellborder=\"0\" cellspacing=\"0\" cellpadding=\"2\" "
                "color=\"#64748b\" bgcolor=\"white\"%s>\n"
                "      <tr><td colspan=\"2\" align=\"left\" cellpadding=\"4\" width=\"150\" bgcolor=\"%s\">"
                "<font point-size=\"14\"><b>%s</b></font>",
                card->id, card->state->manual ? " style=\"dashed\"" : "", fill, card->title);
    if (card->origin) {
        text_format(out, "<font color=\"%s\">&#160; %s</font>", inherited_ink, card->origin);
    }
    text_add(out, "</td></tr>");
    for (size_t i = 0; i < card->rows.count; i++) {
        write_row(out, &card->rows.items[i]);
    }
    if (card->select) {
        text_format(out, "\n      <tr><td colspan=\"2\" align=\"right\" bgcolor=\"#f1f5f9\"><i>");
        write_escaped(out, card->select);
        text_add(out, "</i></td></tr>");
    }
    text_add(out, "</table>>];\n");
}

static void write_state(text *out, const graph_card *card) {
    if (card->outside) {
        text_format(out, "    %s [shape=box, style=\"rounded,dotted\", label=\"%s\"];\n", card->id, card->title);
        return;
    }
    if (card->children.count == 0) {
        write_card(out, card);
        return;
    }
    text_format(out, "  subgraph cluster_%s {\n    style=\"rounded,filled\"; color=\"#cbd5e1\"; fillcolor=\"%s\";\n",
                card->id, card->state->depth % 2 == 0 ? "#fbfcfe" : "#eff3f8");
    write_card(out, card);
    /* Inside a cluster, Graphviz stacks from the bottom up. */
    for (size_t i = card->children.count; i-- > 0;) {
        write_state(out, card->children.items[i]);
    }
    for (size_t i = card->children.count; i-- > 0;) {
        const graph_card *child = card->children.items[i];
        text_format(out, "    %s -> %s [color=\"#b6c0cf\", arrowhead=none%s];\n", card->id, child->id,
                    child->state->manual ? ", style=invis" : "");
    }
    text_add(out, "  }\n");
}

static const char *arrow_colour(npc_event event) {
    switch (event) {
    case NPC_ON_FAILED:
    case NPC_ON_RUN_FAILED:
        return "#b91c1c";
    case NPC_ON_DONE:
    case NPC_ON_SUCCEEDED:
        return "#0b6b3a";
    case NPC_ON_ALWAYS:
    case NPC_ON_AFTER:
    case NPC_ON_CHANGED:
        return "#9a5b00";
    default:
        return "#1d4ed8";
    }
}

/* Every arrow takes part in the ranking: Graphviz may fail on a labelled one within a column. One to
 * an earlier state is written from its head, so that the states keep their order from left to right. */
static void write_arrow(text *out, const graph_arrow *arrow) {
    const char *colour = arrow_colour(arrow->event);
    bool back = arrow->to->state->index < arrow->from->state->index;
    text_format(out, "  %s -> %s [%scolor=\"%s\", fontcolor=\"%s\", penwidth=1.4, %slabel=<",
                (back ? arrow->to : arrow->from)->id, (back ? arrow->from : arrow->to)->id, back ? "dir=back, " : "",
                colour, colour, arrow->inherited ? "style=dashed, " : "");
    graph_lines lines = graph_wrap(out->memory, arrow->label, LABEL_WIDTH);
    for (size_t i = 0; i < lines.count; i++) {
        text_add(out, i > 0 ? "<br/>" : "");
        write_escaped(out, lines.items[i]);
    }
    text_add(out, ">];\n");
}

void graph_write_dot(const graph *picture, text *out) {
    text_add(out, "digraph behavior {\n"
                  "  graph [rankdir=LR, newrank=true, nodesep=0.25, ranksep=0.35, fontname=\"Helvetica\"];\n"
                  "  node [shape=plain, fontname=\"Helvetica\", fontsize=11];\n"
                  "  edge [fontname=\"Helvetica\", fontsize=11];\n");
    for (size_t i = 0; i < picture->tops.count; i++) {
        write_state(out, picture->tops.items[i]);
    }
    for (size_t i = 0; i < picture->arrows.count; i++) {
        write_arrow(out, &picture->arrows.items[i]);
    }
    text_add(out, "}\n");
}
