#include "tools/viewer/viewer.h"

#include "tools/scenario/trace_text.h"
#include "tools/viewer/assets.h"
#include "tools/viewer/page_data.h"

/* ---- As text ---- */

static void show_line(void *user, const npc_trace_record *record, shown_behavior *subject) {
    text *out = user;
    size_t start = out->length;
    if (record->kind == NPC_TRACE_EXPLAINED || record->kind == NPC_TRACE_WAIT) {
        return;
    }
    text_format(out, "tick %llu: ", (unsigned long long)record->tick);
    if (record->kind == NPC_TRACE_SHARED && npc_agent_is_null(record->agent)) {
        text_add(out, "the game: ");
    } else if (subject && record->entity != 0) {
        text_format(out, "%s %llu: ", record->behavior->name, (unsigned long long)record->entity);
    } else if (subject) {
        text_format(out, "%s #%u: ", record->behavior->name, record->agent.index);
    }
    text_add(out, record->restated ? "  " : "");
    trace_text_record(record, out);
    /* The game's strings must not steer the terminal. */
    for (size_t i = start; i < out->length; i++) {
        if ((unsigned char)out->bytes[i] < ' ' || out->bytes[i] == 0x7f) {
            out->bytes[i] = '?';
        }
    }
    text_add(out, "\n");
}

viewer_result viewer_write_text(const viewer_input *input, text *out) {
    uint64_t last_tick;
    return reading_show_all(out->memory, input, show_line, out, &last_tick);
}

/* ---- As a page ---- */

/* Copies the page up to the marker, and answers what follows it. */
static const char *copy_up_to(text *out, const char *html, const char *marker) {
    const char *found = strstr(html, marker);
    text_append(out, html, (size_t)(found - html));
    return found + strlen(marker);
}

/* Up to its data. `may_ask` is whom its script may talk to. */
static const char *begin_page(text *out, const char *may_ask) {
    const char *html = copy_up_to(out, (const char *)viewer_html, "/*CONNECT*/");
    text_add(out, may_ask);
    html = copy_up_to(out, html, "/*STYLE*/");
    text_add(out, (const char *)viewer_style);
    return copy_up_to(out, html, "/*DATA*/");
}

static void end_page(text *out, const char *html) {
    html = copy_up_to(out, html, "/*SCRIPT*/");
    text_add(out, (const char *)viewer_script);
    text_add(out, html);
}

viewer_result viewer_write_page(const viewer_input *input, text *out) {
    const char *html = begin_page(out, "'none'");
    page_data page = page_data_begin(out);
    uint64_t last_tick;
    viewer_result result = reading_show_all(out->memory, input, page_data_add, &page, &last_tick);
    page_data_end(&page, input->title, result.problem ? result.problem : input->banner, last_tick);
    text_format(out, ",\"atEnd\":%s}", input->at_end ? "true" : "false");
    end_page(out, html);
    return result;
}

void viewer_write_live_page(const char *title, text *out) {
    const char *html = begin_page(out, "'self'");
    page_data page = page_data_begin(out);
    page_data_end(&page, title, "", 0);
    text_add(out, ",\"live\":true}");
    end_page(out, html);
}
