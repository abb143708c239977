/* A picture as a Mermaid flowchart. Its state diagrams cannot join states that have different parents. */
#include "emit/graph.h"

enum { MERMAID_ROW_WIDTH = 44, MERMAID_LABEL_WIDTH = 26 };

/* Mermaid looks for these after it has decoded the `#` codes, or anywhere in a line, so only markup in their midst
 * keeps them text: formulas, line breaks, icons, its own marks for codes, and a statement. */
static const char *const mermaid_patterns[] = {
    "$$", "\\n", "\\\\", ":fa-", "\xef\xac\x82\xc2\xb0", "\xc2\xb6\xc3\x9f", "direction",
};

static bool starts_mermaid_pattern(const char *at) {
    for (size_t i = 0; i < sizeof mermaid_patterns / sizeof *mermaid_patterns; i++) {
        if (strncmp(at, mermaid_patterns[i], strlen(mermaid_patterns[i])) == 0) {
            return true;
        }
    }
    return false;
}

/* Mermaid reads quotes, HTML, Markdown, `#` codes and `%%` directives in a label. */
static void write_mermaid_text(text *out, const char *line, size_t width) {
    graph_lines lines = graph_wrap(out->memory, line, width);
    for (size_t i = 0; i < lines.count; i++) {
        text_add(out, i > 0 ? "<br/>" : "");
        for (const char *at = lines.items[i]; *at; at += character_size(at)) {
            if (strchr("\"&<>#`*%$\\", *at) || (*at == ':' && at[1] != ' ')) {
                text_format(out, "#%d;", *at);
            } else {
                text_append(out, at, character_size(at));
            }
            text_add(out, starts_mermaid_pattern(at) ? "<i></i>" : "");
        }
    }
}

static void write_mermaid_card(text *out, const graph_card *card, int indent) {
    text_format(out, "%*s%s[\"<b>%s</b>", indent, "", card->id, card->title);
    if (card->origin) {
        text_format(out, " <i>%s</i>", card->origin);
    }
    for (size_t i = 0; i < card->rows.count; i++) {
        const graph_row *row = &card->rows.items[i];
        bool italic = row->inherited && !card->inherited;
        text_add(out, italic ? "<br/><i>" : "<br/>");
        if (*row->keyword) {
            text_format(out, "<b>%s</b> ", row->keyword);
        }
        for (unsigned level = 0; level < row->indent; level++) {
            text_add(out, "#160;#160;#160;#160;");
        }
        write_mermaid_text(out, row->rest, MERMAID_ROW_WIDTH);
        text_add(out, italic ? "</i>" : "");
    }
    if (card->select) {
        text_add(out, "<br/>");
        write_mermaid_text(out, card->select, MERMAID_ROW_WIDTH);
    }
    text_format(out, "\"]:::%s\n", card->outside ? "outside" : card->inherited ? "inherited" : "own");
}

static void write_mermaid_state(text *out, const graph_card *card, int indent) {
    if (card->children.count == 0) {
        write_mermaid_card(out, card, indent);
        return;
    }
    text_format(out, "%*ssubgraph box_%s[\" \"]\n", indent, "", card->id);
    write_mermaid_card(out, card, indent + 2);
    for (size_t i = 0; i < card->children.count; i++) {
        const graph_card *child = card->children.items[i];
        write_mermaid_state(out, child, indent + 2);
        text_format(out, "%*s%s %s %s\n", indent + 2, "", card->id, child->state->manual ? "~~~" : "---", child->id);
    }
    text_format(out, "%*send\n%*sstyle box_%s fill:%s,stroke:#cbd5e1\n", indent, "", indent, "", card->id,
                card->state->depth % 2 == 0 ? "#fbfcfe" : "#eff3f8");
}

void graph_write_mermaid(const graph *picture, text *out) {
    text_add(out, "flowchart LR\n"
                  "  %%{init: {\"flowchart\": {\"wrappingWidth\": 480}}}%%\n"
                  "  classDef own fill:#dcebff,stroke:#64748b,color:#111827,text-align:left\n"
                  "  classDef inherited fill:#e5e7eb,stroke:#64748b,color:#374151,text-align:left\n"
                  "  classDef outside fill:#ffffff,stroke:#64748b,color:#374151,stroke-dasharray:2 3\n");
    for (size_t i = 0; i < picture->tops.count; i++) {
        write_mermaid_state(out, picture->tops.items[i], 2);
    }
    for (size_t i = 0; i < picture->arrows.count; i++) {
        const graph_arrow *arrow = &picture->arrows.items[i];
        text_format(out, "  %s %s|\"", arrow->from->id, arrow->inherited ? "-.->" : "==>");
        write_mermaid_text(out, arrow->label, MERMAID_LABEL_WIDTH);
        text_format(out, "\"| %s\n", arrow->to->id);
    }
}
