/* The fields of Tiled's files, and their places in messages. */
#include "tiled.h"

#include <stdarg.h>
#include <stdio.h>

const char *npc_tiled_where(scan *scanner, tiled_place place) {
    json_int_t line = json_integer_value(json_object_get(place.node, "@line"));
    const char *name = npc_scan_text(place.node, "name");
    double id = 0;
    bool numbered = npc_scan_number(json_object_get(place.node, "id"), &id) && id >= 0 && id <= UINT32_MAX;
    return arena_format(scanner->memory, "%s%s: %s%s%s", place.file,
                        line > 0 ? arena_format(scanner->memory, ":%ld", (long)line) : "", place.kind,
                        numbered ? arena_format(scanner->memory, " %lu", (unsigned long)id) : "",
                        *name != '\0' ? arena_format(scanner->memory, " \"%.80s\"", name) : "");
}

void npc_tiled_fail(scan *scanner, tiled_place place, const char *format, ...) {
    char message[sizeof scanner->error.message];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    npc_scan_fail(scanner, NPC_ERROR_INVALID, "%s: %s", npc_tiled_where(scanner, place), message);
}

static const json_t *field_of(tiled_place place, const char *field) {
    const json_t *value = json_object_get(place.node, field);
    return json_is_null(value) ? NULL : value;
}

const char *npc_tiled_text(scan *scanner, tiled_place place, const char *field) {
    if (field_of(place, field) && !json_is_string(field_of(place, field))) {
        npc_tiled_fail(scanner, place, "\"%s\" must be a string", field);
    }
    return npc_scan_text(place.node, field);
}

const json_t *npc_tiled_list(scan *scanner, tiled_place place, const char *field) {
    const json_t *list = field_of(place, field);
    if (list && !json_is_array(list)) {
        npc_tiled_fail(scanner, place, "\"%s\" must be a list", field);
    }
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (!json_is_object(json_array_get(list, i))) {
            npc_tiled_fail(scanner, place, "%s[%lu] must be an object", field, (unsigned long)i);
        }
    }
    return list;
}

/* The bound keeps every sum of offsets within a float. */
double npc_tiled_number(scan *scanner, tiled_place place, const char *field, double absent) {
    double number = absent;
    if (field_of(place, field) &&
        !(npc_scan_number(field_of(place, field), &number) && number > -1e20 && number < 1e20)) {
        npc_tiled_fail(scanner, place, "\"%s\" must be a number, such as 12 or 1.5", field);
    }
    return number;
}

uint32_t npc_tiled_index(scan *scanner, tiled_place place, const char *field) {
    double number = npc_tiled_number(scanner, place, field, 0);
    /* Some tools write a flipped tile's gid with a sign. */
    if (number < INT32_MIN || number > UINT32_MAX || number != (double)(int64_t)number) {
        npc_tiled_fail(scanner, place, "\"%s\" must be a whole number of 32 bits", field);
    }
    return (uint32_t)(int64_t)number;
}

bool npc_tiled_visible(tiled_place place, bool absent) {
    bool visible = absent;
    (void)npc_scan_bool(field_of(place, "visible"), &visible);
    return visible;
}
