/* A spawn's initial values often come from an editor that has no enums or durations. This stands on the descriptive
 * rows of the tables alone. */
#include "initial_values.h"

#include <math.h>
#include <string.h>

static const npc_field_row *key_called(const npc_behavior *tables, const char *name, bool any_type) {
    const npc_field_row *keys = tables->fields; /* they come first */
    for (uint32_t i = 0; i < tables->head.keys.fields.count; i++) {
        bool wanted = any_type || keys[i].type == NPC_TYPE_ENUM || keys[i].type == NPC_TYPE_DURATION;
        if (wanted && strcmp(tables->text + keys[i].name, name) == 0) {
            return &keys[i];
        }
    }
    return NULL;
}

static bool differs_only_in_case(const char *a, const char *b) {
    while (*a != '\0' && (*a == *b || ((*a ^ *b) == 'a' - 'A' && (*a | 32) >= 'a' && (*a | 32) <= 'z'))) {
        a++;
        b++;
    }
    return *a == *b;
}

/* The member of exactly that name, or the only one of that name in another case; else the name as it is given. */
static const char *member_meant(const npc_behavior *tables, const npc_field_row *key, const char *given) {
    npc_range members = tables->enums[key->extent].members;
    const char *meant = given;
    uint32_t alike = 0;
    for (uint32_t i = 0; i < members.count; i++) {
        const char *name = tables->text + tables->lists[members.first + i];
        if (differs_only_in_case(name, given)) {
            meant = name;
            alike++;
        }
    }
    return alike == 1 ? meant : given;
}

/* Reads digits into `number`, and answers how many there were. It stays at INT64_MAX once it is too large. */
static size_t take_digits(const char **text, int64_t *number) {
    size_t count = strspn(*text, "0123456789");
    for (size_t i = 0; i < count; i++) {
        *number = *number >= INT64_MAX / 10 ? INT64_MAX : *number * 10 + ((*text)[i] - '0');
    }
    *text += count;
    return count;
}

/* A decimal number, then "s", "ms" or nothing, which is seconds. No locale has a say. */
static bool duration_in_text(const char *text, npc_duration *duration) {
    text += strspn(text, " \t");
    bool negative = *text == '-';
    text += negative;
    int64_t whole = 0;
    size_t digits = take_digits(&text, &whole);
    const char *fraction = *text == '.' ? text + 1 : text;
    size_t places = strspn(fraction, "0123456789");
    text = fraction + places + strspn(fraction + places, " \t");
    npc_duration unit = strncmp(text, "ms", 2) == 0 ? NPC_SECOND / 1000 : NPC_SECOND;
    text += unit == NPC_SECOND ? *text == 's' : 2;
    if (digits + places == 0 || text[strspn(text, " \t\r\n")] != '\0' || whole >= INT64_MAX / unit) {
        return false;
    }
    *duration = whole * unit;
    for (size_t i = 0; i < places && unit > 1; i++) {
        unit /= 10;
        *duration += (fraction[i] - '0') * unit;
    }
    *duration = negative ? -*duration : *duration;
    return true;
}

/* The float nearest to 0.3 is a little more, and would make a wait one step longer. So this takes the shortest decimal
 * number that gives the float. */
static bool duration_in_float(float seconds, npc_duration *duration) {
    if (!(seconds > -9e9F && seconds < 9e9F)) {
        return false;
    }
    int64_t scale = 1;
    double scaled = round((double)seconds);
    while (scale < NPC_SECOND && (float)(scaled / (double)scale) != seconds) {
        scale *= 10;
        scaled = round((double)seconds * (double)scale);
    }
    *duration = (int64_t)scaled * (NPC_SECOND / scale);
    return true;
}

static const char *as_duration(npc_value *value) {
    npc_duration duration = 0;
    if (value->type == NPC_TYPE_INT) {
        duration = value->as.integer * NPC_SECOND;
    } else if (value->type == NPC_TYPE_FLOAT && !duration_in_float(value->as.real, &duration)) {
        return "is not a number of seconds that a duration can hold";
    } else if (value->type == NPC_TYPE_STRING && !duration_in_text(value->as.string, &duration)) {
        return "is not a duration: write a number of seconds, or a text such as \"1.5s\" or \"300ms\"";
    }
    *value = npc_value_duration(duration);
    return NULL;
}

static npc_value as_member(const npc_behavior *tables, const npc_field_row *key, npc_value value) {
    if (value.type == NPC_TYPE_INT) {
        return npc_value_member(NULL, value.as.integer);
    }
    const char *name = value.type == NPC_TYPE_STRING ? value.as.string : value.as.member.name;
    const char *rest = name;
    int64_t number = 0;
    if (take_digits(&rest, &number) > 0 && *rest == '\0' && number <= INT32_MAX) {
        return npc_value_member(NULL, (int32_t)number);
    }
    return npc_value_member(member_meant(tables, key, name), -1);
}

const char *npc_convert_initial(const npc_behavior *tables, npc_initial *initial) {
    npc_value *value = &initial->value;
    bool named = value->type == NPC_TYPE_ENUM && value->as.member.name;
    bool plain = value->type == NPC_TYPE_INT || value->type == NPC_TYPE_FLOAT ||
                 (value->type == NPC_TYPE_STRING && value->as.string);
    const npc_field_row *key =
        (named || plain) && initial->key.name ? key_called(tables, initial->key.name, named) : NULL;
    uint32_t type = key ? key->type : NPC_TYPE_NONE;
    if (type == NPC_TYPE_DURATION && plain) {
        return as_duration(value);
    }
    if (type == NPC_TYPE_ENUM && value->type != NPC_TYPE_FLOAT) {
        *value = as_member(tables, key, *value);
    } else if (type == NPC_TYPE_INT && value->as.member.index >= 0) {
        *value = npc_value_int(value->as.member.index);
    } else if (type == NPC_TYPE_STRING) {
        *value = npc_value_string(value->as.member.name);
    }
    return NULL;
}
