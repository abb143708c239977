#include "lower/spelling.h"

#include "lower/mentions.h"

enum { LONGEST_SPELLING = 400, LONGEST_VALUE = 256 };

/* An operation's operands go where its form has a `#`. */
static const char *form_of(const expr *value) {
    static const char *const forms[NPC_OP_COUNT] = {[NPC_OP_NOT] = "!#",
                                                    [NPC_OP_NEGATE] = "-#",
                                                    [NPC_OP_ABS] = "abs(#)",
                                                    [NPC_OP_TO_INT] = "int(#)",
                                                    [NPC_OP_TO_FLOAT] = "float(#)",
                                                    [NPC_OP_TO_ENTITY] = "entity(#)",
                                                    [NPC_OP_X] = "#.x",
                                                    [NPC_OP_Y] = "#.y",
                                                    [NPC_OP_Z] = "#.z",
                                                    [NPC_OP_AND] = "# && #",
                                                    [NPC_OP_OR] = "# || #",
                                                    [NPC_OP_EQUAL] = "# == #",
                                                    [NPC_OP_NOT_EQUAL] = "# != #",
                                                    [NPC_OP_LESS] = "# < #",
                                                    [NPC_OP_LESS_EQUAL] = "# <= #",
                                                    [NPC_OP_GREATER] = "# > #",
                                                    [NPC_OP_GREATER_EQUAL] = "# >= #",
                                                    [NPC_OP_ADD] = "# + #",
                                                    [NPC_OP_SUBTRACT] = "# - #",
                                                    [NPC_OP_MULTIPLY] = "# * #",
                                                    [NPC_OP_DIVIDE] = "# / #",
                                                    [NPC_OP_REMAINDER] = "# % #",
                                                    [NPC_OP_MIN] = "min(#, #)",
                                                    [NPC_OP_MAX] = "max(#, #)",
                                                    [NPC_OP_DISTANCE] = "distance(#, #)",
                                                    [NPC_OP_SELECT] = "# ? # : #",
                                                    [NPC_OP_CLAMP] = "clamp(#, #, #)",
                                                    [NPC_OP_VEC3] = "vec3(#, #, #)"};
    static const char *const others[EXPR_PARAMETER + 1] = {[EXPR_RANDOM] = "random(#, #)",
                                                           [EXPR_AGE] = "age()",
                                                           [EXPR_ELAPSED] = "elapsed()",
                                                           [EXPR_SELF] = "self()",
                                                           [EXPR_OLD] = "it.old",
                                                           [EXPR_FIELD] = "#.",
                                                           [EXPR_IT] = "it.",
                                                           [EXPR_LENGTH] = "#.length",
                                                           [EXPR_CONTAINS] = "#.contains(#)",
                                                           [EXPR_ELEMENT] = "#[#]",
                                                           [EXPR_ANSWER] = "it"};
    return value->kind == EXPR_APPLY ? forms[value->op] : others[value->kind];
}

static void spell(text *out, const expr *value);

static void spell_form(text *out, const expr *value, const char *form) {
    for (size_t i = 0; strchr(form, '#'); i++) {
        size_t length = strcspn(form, "#");
        const char *inner = form_of(unnamed(value->operands[i]));
        bool in_brackets = form[length + 1] && strchr(",)]", form[length + 1]);
        bool enclosed = !in_brackets && inner && inner[0] == '#' && inner[1] == ' ';
        text_append(out, form, length);
        text_add(out, enclosed ? "(" : "");
        spell(out, value->operands[i]);
        text_add(out, enclosed ? ")" : "");
        form += length + 1;
    }
    text_add(out, form);
    text_add(out, value->field ? value->field->is.name : "");
}

static void spell_operands(text *out, const expr *value, const char *open, const char *close) {
    text_add(out, open);
    for (size_t i = 0; i < value->operand_count && out->length <= LONGEST_SPELLING; i++) {
        text_add(out, i > 0 ? ", " : "");
        spell(out, value->operands[i]);
    }
    text_add(out, close);
}

static void cut_short(text *out, size_t length) {
    while (length > 0 && ((unsigned char)out->bytes[length] & 0xc0U) == 0x80U) {
        length--;
    }
    out->length = length;
    text_add(out, "...");
}

static void spell_constant(text *out, const expr *constant) {
    if (constant->value.type == NPC_TYPE_ENUM) {
        text_format(out, "%s.%s", constant->type.enumeration->is.name, constant->value.as.member.name);
        return;
    }
    char spelled[LONGEST_VALUE];
    size_t length = npc_value_format(constant->value, spelled, sizeof spelled);
    text_add(out, spelled);
    if (length >= sizeof spelled) {
        cut_short(out, out->length - 1);
    }
}

static void spell_search(text *out, const expr *value) {
    static const char *const words[] = {"count", "first", "best"};
    const search *written = value->search;
    text_format(out, "%s(%s in %s", words[written->kind], written->each->is.name,
                written->list ? "" : written->each->sense->is.name);
    spell(out, written->list);
    text_add(out, written->condition ? " if " : "");
    spell(out, written->condition);
    text_add(out, written->score ? " by " : "");
    spell(out, written->score);
    text_format(out, ")%s%s", value->field ? "." : "", value->field ? value->field->is.name : "");
}

static void spell_named(text *out, const expr *value) {
    switch (value->kind) {
    case EXPR_SHARED:
        text_format(out, "%s.%s", value->field->group->is.name, value->field->is.name);
        break;
    case EXPR_FREE:
        text_format(out, "free(%s.%s)", value->pool->group->is.name, value->pool->is.name);
        break;
    case EXPR_ACTIVE:
        text_format(out, "active(%s)", *value->state->path ? value->state->path : value->state->is.name);
        break;
    case EXPR_RUNNING:
    case EXPR_COUNT:
        text_format(out, "%s(%s)", value->kind == EXPR_COUNT ? "count" : "running", value->callee->is.name);
        break;
    case EXPR_REMEMBERS:
        text_format(out, "remembers(%s", value->signal->is.name);
        spell_operands(out, value, value->operand_count ? ", " : "", ")");
        break;
    case EXPR_STRONGEST:
        text_format(out, "strongest(%s).%s", value->signal->is.name, value->field->is.name);
        break;
    case EXPR_QUERY:
    case EXPR_RECORD:
        text_add(out, value->callee ? value->callee->is.name : value->type.record->is.name);
        spell_operands(out, value, "(", ")");
        break;
    default:
        text_add(out, value->variable ? value->variable->is.name : "");
        text_add(out, value->variable && value->field ? "." : "");
        text_add(out, value->field ? value->field->is.name : "");
    }
}

/* A comparison of an int key with a constant is spelled as the bound that it sets. False for anything else. */
static bool spell_bound(text *out, const expr *value) {
    if (value->kind != EXPR_APPLY || (value->op != NPC_OP_LESS && value->op != NPC_OP_GREATER)) {
        return false;
    }
    const expr *key = value->operands[0];
    const expr *bound = value->operands[1];
    if (key->kind != EXPR_KEY || key->type.optional || bound->kind != EXPR_CONST || bound->value.type != NPC_TYPE_INT) {
        return false;
    }
    bool less = value->op == NPC_OP_LESS;
    text_format(out, "%s %s %lld", key->field->is.name,
                less ? "<=" : ">=", bound->value.as.integer + (less ? -1LL : 1LL));
    return true;
}

static void spell(text *out, const expr *value) {
    value = unnamed(value);
    if (!value || out->length > LONGEST_SPELLING || spell_bound(out, value)) {
        return;
    }
    if (form_of(value)) {
        spell_form(out, value, form_of(value));
    } else if (value->kind == EXPR_CONST) {
        spell_constant(out, value);
    } else if (value->kind == EXPR_LIST) {
        spell_operands(out, value, "[", "]");
    } else if (value->kind == EXPR_SEARCH) {
        spell_search(out, value);
    } else {
        spell_named(out, value);
    }
}

void spell_expr(text *out, const expr *value) {
    out->length = 0;
    text_add(out, "");
    spell(out, value);
    if (out->length > LONGEST_SPELLING) {
        cut_short(out, LONGEST_SPELLING);
    }
}
