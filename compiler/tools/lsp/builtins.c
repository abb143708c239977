/* What the editor says about the names that no file declares. */
#include "tools/lsp/index.h"

#include <string.h>

static const builtin builtins[] = {
    {"bool", NULL, "", "`true` or `false`.", false},
    {"int", NULL, "", "32 bits. Arithmetic saturates, and `/` truncates.", false},
    {"float", NULL, "", "IEEE single, with the same bits on every platform.", false},
    {"duration", NULL, "", "Whole nanoseconds, written as `2s` or `250ms`.", false},
    {"string", NULL, "", "Holds 63 bytes, or N as `string[N]`. It is never cut short.", false},
    {"entity", NULL, "", "The game's own 64-bit id.", false},
    {"vec3", NULL, "", "Three floats: `.x`, `.y` and `.z`.", false},
    {"bytes", NULL, "", "`bytes[N]` is opaque memory of a task.", false},
    {"list", NULL, "", "`list[N] of T` holds up to N values.", false},

    {"min", "a, b", "", "The lesser of two numbers, or of two durations.", false},
    {"max", "a, b", "", "The greater of two numbers, or of two durations.", false},
    {"abs", "value", "", "A number or a duration without its sign.", false},
    {"clamp", "value, low, high", "", "The value, kept from `low` to `high`.", false},
    {"distance", "from: vec3, to: vec3", ": float", "The distance between two points.", false},
    {"int", "number", ": int", "Drops the fraction, and saturates.", false},
    {"float", "number", ": float", "The number as a float.", false},
    {"vec3", "x: float, y: float, z: float", ": vec3", "A point or a direction.", false},
    {"entity", "id: int", ": entity", "The entity with that id.", false},
    {"random", "low, high", "", "A roll between two ints (both included), floats or durations.", false},
    {"active", "state", ": bool", "Whether that state is active.", false},
    {"remembers", "sense, subject: entity", ": bool",
     "Whether the agent has a memory of that sense; of that subject, if one is given.", false},
    {"strongest", "sense", "", "The memory with the highest confidence, or `none`. Name a field of it.", false},
    {"forget", "sense, subject: entity", "", "Drops the memories of that sense; of that subject, if one is given.",
     false},
    {"age", "", ": duration", "How long the agent has lived, without pauses.", false},
    {"elapsed", "", ": duration", "In an `every`: the time since its block last ran, or since the state was entered.",
     false},
    {"self", "", ": entity", "The agent's entity.", false},
    {"changed", "value", "", "A trigger: the value is not what it was. `it.old` is what it was.", false},
    {"live", "value", "", "An argument that is computed again in each think, while the task runs.", false},
    {"free", "GROUP.POOL", ": int", "How many tokens of the pool nobody holds.", false},
    {"count", "x in SOURCE if CONDITION", ": int",
     "How many elements or memories fit. In a test, `count(name)` is how often a task was started or an action called.",
     false},
    {"first", "x in SOURCE if CONDITION", "", "The first element or memory that fits, or `none`.", false},
    {"best", "x in SOURCE if CONDITION by SCORE", "", "The first that fits with the highest score, or `none`.", false},
    {"running", "task", ": bool", "In a test: whether that task is running.", false},

    {"x", NULL, ": float", "A component of a vec3.", true},
    {"y", NULL, ": float", "A component of a vec3.", true},
    {"z", NULL, ": float", "A component of a vec3.", true},
    {"subject", NULL, ": entity", "Whom the memory is of.", true},
    {"confidence", NULL, ": float", "From 0 to 1.", true},
    {"old", NULL, "", "The value that `changed` had remembered.", true},
    {"length", NULL, ": int", "How many values the list holds.", true},
    {"contains", "value", ": bool", "Whether the list holds that value.", true},
    {"push", "value", "", "Adds the value at the end.", true},
    {"insert", "index: int, value", "", "Adds the value at that index, from 0 to the length.", true},
    {"remove_at", "index: int", "", "Removes the value at that index.", true},
    {"remove", "x if CONDITION", "", "Removes every element for which the condition holds.", true},
    {"clear", "", "", "Empties the list.", true},
};

const builtin *builtin_named(const char *name, bool member, bool called) {
    const builtin *found = NULL;
    for (size_t i = 0; i < sizeof builtins / sizeof *builtins; i++) {
        const builtin *each = &builtins[i];
        if (each->member == member && each->name[0] == name[0] && strcmp(each->name, name) == 0 &&
            (!found || called == (each->parameters != NULL))) {
            found = each;
        }
    }
    return found;
}

const builtin *builtin_of(arena *memory, const file_index *file, size_t token_index) {
    if (token_index == file->token_count || !is_name_token(file, token_index) || definition_of(file, token_index)) {
        return NULL;
    }
    const token *word = &file->tokens[token_index];
    bool called = word[1].kind == TK_OPEN_PAREN;
    const builtin *found = builtin_named(arena_copy(memory, file->tree->source->text + word->offset, word->length),
                                         token_index > 0 && word[-1].kind == TK_DOT, called);
    return found && called == (found->parameters != NULL) ? found : NULL;
}

const char *spell_builtin(arena *memory, const builtin *subject) {
    return subject->parameters ? arena_format(memory, "%s(%s)%s", subject->name, subject->parameters, subject->ending)
                               : arena_format(memory, "%s%s", subject->name, subject->ending);
}
