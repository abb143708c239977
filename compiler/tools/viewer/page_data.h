/* Records as the JSON that page/records.js describes: all of a trace, or the next piece of one. */
#ifndef NPCC_VIEWER_PAGE_DATA_H
#define NPCC_VIEWER_PAGE_DATA_H

#include "tools/viewer/reading.h"

typedef struct page_data {
    text *out;
    text strings, behaviors, scratch; /* the members of two arrays; a value being spelled */
    map string_numbers;
    bool any_record;
} page_data;

/* Opens an object in `out`, whose arena it works in. */
page_data page_data_begin(text *out);

/* A record_shower, whose `user` is the page_data. */
void page_data_add(void *user, const npc_trace_record *record, shown_behavior *subject);

/* Writes the last members, and leaves the object open for the caller's. */
void page_data_end(page_data *page, const char *title, const char *banner, uint64_t last_tick);

#endif
