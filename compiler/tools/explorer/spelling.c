/* A script as the lines of a test. */
#include "tools/explorer/script.h"

#include "tools/explorer/assumed.h"

static void spell_field(const field *about, const char *before, const char *sign, npc_value value, text *out) {
    text_format(out, "%s%s%s", before, about->is.name, sign);
    value_spell(value, about->type, out);
}

static void spell_delivery(const script_line *line, text *out) {
    const game_input *input = line->input;
    bool sense = input->kind == INPUT_REMEMBER;
    const char *before = "(";
    text_format(out, "%s %s", sense ? "remember" : "send", input->name);
    for (size_t i = 0; i < input->fields.count; i++) {
        const field *part = input->fields.items[i];
        if (!part->initial || !value_equals(assumed_default(out->memory, part), line->values[i])) {
            spell_field(part, before, ": ", line->values[i], out);
            before = ", ";
        }
        if (sense && i == 1) {
            text_format(out, ", lifetime: %u", (unsigned)line->number);
        }
    }
    text_add(out, *before == '(' ? "" : ")");
}

static void spell_outputs(const script_line *line, text *out) {
    for (size_t i = 0; line->values && i < line->input->fields.count; i++) {
        spell_field(line->input->fields.items[i], i == 0 ? " with " : ", ", " = ", line->values[i], out);
    }
}

static void spell_stub(const script_line *line, text *out) {
    text_format(out, "stub %s", line->input->name);
    if (line->only) {
        spell_field(line->only, "(", ": ", line->argument, out);
        text_add(out, ")");
    }
    if (line->input->kind == INPUT_ANSWER) {
        text_add(out, " = ");
        value_spell(line->values[0], line->input->fields.items[0]->type, out);
    } else if (line->status == NPC_RUNNING) {
        text_add(out, " runs");
    } else {
        text_add(out, line->status == NPC_SUCCEEDED ? " succeeds" : " fails");
        text_add(out,
                 line->number == 0 ? " at start" : arena_format(out->memory, " on tick %u", (unsigned)line->number));
        spell_outputs(line, out);
    }
}

/* Whole seconds read better than many steps. */
static void spell_steps(uint32_t count, uint32_t rate, text *out) {
    if (count == 1) {
        text_add(out, "step");
    } else if (count >= PLAY_DEFAULT_RATE && count % rate == 0) {
        text_format(out, "step %us", (unsigned)(count / rate));
    } else {
        text_format(out, "step %u", (unsigned)count);
    }
}

static const char *spell_line(arena *memory, const script_line *line, uint32_t rate) {
    text out = {.memory = memory};
    const game_input *input = line->input;
    switch (input->kind) {
    case INPUT_STEP:
        spell_steps(line->number, rate, &out);
        break;
    case INPUT_WRITE:
        text_format(&out, "%s = ", input->name);
        value_spell(line->values[0], input->fields.items[0]->type, &out);
        break;
    case INPUT_SEND:
    case INPUT_REMEMBER:
        spell_delivery(line, &out);
        break;
    case INPUT_ANSWER:
    case INPUT_STUB:
        spell_stub(line, &out);
        break;
    case INPUT_FINISH:
        text_format(&out, "finish %s %s", input->name, line->status == NPC_SUCCEEDED ? "succeeded" : "failed");
        spell_outputs(line, &out);
        break;
    default:
        text_format(&out, "%s %u", input->name, (unsigned)line->number);
    }
    return text_string(&out);
}

void script_spell_about(uint32_t agent, const char *words, text *out) {
    if (agent == 0) {
        text_format(out, "  %s\n", words);
    } else {
        text_format(out, "  with agent%u { %s }\n", (unsigned)agent + 1, words);
    }
}

static void spell_joins(const behavior *subject, const char *before, const char *after, text *out) {
    for (size_t i = 0; i < subject->groups.count; i++) {
        if (!subject->groups.items[i]->global) {
            text_format(out, "%sjoin %s 1%s", before, subject->groups.items[i]->is.name, after);
        }
    }
}

/* The lines before `first` give initial values. */
static void spell_spawn(const play_script *lines, size_t first, const behavior *subject, uint32_t agent, text *out) {
    text setup = {.memory = out->memory};
    spell_joins(subject, "; ", "", &setup);
    for (size_t i = 0; i < first; i++) {
        if (lines->items[i]->agent == agent) {
            text_format(&setup, "; %s", spell_line(out->memory, lines->items[i], 1));
        }
    }
    text_format(out, "  spawn %s as agent%u", subject->is.name, (unsigned)agent + 1);
    text_add(out, setup.length > 0 ? arena_format(out->memory, " {%s }\n", text_string(&setup) + 1) : "\n");
}

void script_spell(const play_script *lines, const behavior *subject, uint32_t agents, text *out) {
    uint32_t rate = PLAY_DEFAULT_RATE;
    bool spawned = false;
    if (agents > 1) {
        spell_joins(subject, "  ", "\n", out);
    }
    for (size_t i = 0; i < lines->count; i++) {
        const script_line *line = lines->items[i];
        for (uint32_t agent = 1; agent < agents && !spawned && line_needs_agent(line); agent++) {
            spell_spawn(lines, i, subject, agent, out);
        }
        spawned = spawned || line_needs_agent(line);
        rate = line->input->kind == INPUT_RATE ? line->number : rate;
        bool implied = line->input->kind == INPUT_STEP && line->number == 0 &&
                       (i + 1 == lines->count || agents > 1 || line_needs_agent(lines->items[i + 1]));
        if (!implied && (spawned || line->agent == 0)) {
            script_spell_about(line->agent, spell_line(out->memory, line, rate), out);
        }
    }
}
