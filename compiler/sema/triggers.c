/* What sets off a handler, a transition, an interrupt or a `wait for`. */
#include "sema/draft.h"

static bool word_is(const ast_path *path, size_t index, const char *word) {
    return index < path->words.count && strcmp(path->words.items[index].text, word) == 0;
}

static bool is_ending(const ast_path *path) {
    return path->words.count == 1 && (word_is(path, 0, "done") || word_is(path, 0, "failed"));
}

static bool is_outcome(const ast_path *path) {
    return path->words.count == 2 && (word_is(path, 1, "succeeded") || word_is(path, 1, "failed"));
}

static bool hear(const site *here, ast_name name, ast_item_kind kind, trigger *made) {
    const symbol *named = need_symbol(here, name, KIND(kind), kind == AST_SENSE ? "sense" : "signal");
    if (named) {
        made->signal = named->signal;
        note_heard(here, named->signal, name.at);
    }
    return named != NULL;
}

/* `on hurt -> rest` is `if hurt -> rest`, and `wait for hurt` is `wait until hurt`. */
static void suggest_condition(const site *here, diagnostic *error, span name) {
    const char *source = name.file->text;
    span word = span_before(name);
    while (word.offset > 0 && (source[word.offset - 1] == ' ' || source[word.offset - 1] == '\t')) {
        word.offset--;
    }
    for (; word.offset > 0 && source[word.offset - 1] >= 'a' && source[word.offset - 1] <= 'z'; word.length++) {
        word.offset--;
    }
    const char *rest = source + name.offset + name.length;
    rest += strspn(rest, " \t");
    if (word.length == 2 && strncmp(rest, "->", 2) == 0) {
        SITE_QUICK_FIX(here, error, word, "if");
    } else if (word.length == 3 && strncmp(rest, "if", 2) != 0) {
        SITE_QUICK_FIX(here, error, word, "until");
    }
}

static bool check_declared_signal(const site *here, ast_name name, trigger *made) {
    const symbol *named = peek_symbol(here, name.text);
    bool is_local = !named && find_local(here, name.text);
    offer_signals(here, name.text);
    if (is_local ||
        (named && !named->shares_name && (named->item->kind == AST_SENSE || named->item->kind == AST_TASK))) {
        diagnostic *error = SITE_ERROR(here, name.at, "unknown-name", "there is no signal `%s`: it is %s", name.text,
                                       is_local ? "a value" : symbol_noun(named));
        SITE_FIX(here, error,
                 is_local        ? "a condition needs no trigger: write `if %s -> ...` or `wait until`"
                 : named->signal ? "write `perception.%s`"
                                 : "for the end of a `run`, write `%s.succeeded`",
                 name.text);
        if (is_local) {
            suggest_condition(here, error, name.at);
        } else {
            SITE_QUICK_FIX(here, error, name.at, named->signal ? "perception.%s" : "%s.succeeded", name.text);
        }
        return false;
    }
    if (!named && strcmp(name.text, "changed") == 0 && !name_may_be_lost(here->check, name.text)) {
        SITE_FIX(here, SITE_ERROR(here, name.at, "unknown-name", "unknown signal `changed`"),
                 "say what to watch, as in `changed(enemy)`");
        return false;
    }
    made->event = NPC_ON_SIGNAL;
    return hear(here, name, AST_SIGNAL, made);
}

static bool check_outcome(const site *here, const ast_path *path, trigger *made) {
    run *started = find_run(here, path->words.items[0]);
    bool failed = word_is(path, 1, "failed");
    if (started) {
        *(failed ? &started->failed_heard : &started->succeeded_heard) = true;
    }
    made->event = failed ? NPC_ON_RUN_FAILED : NPC_ON_SUCCEEDED;
    made->run = started;
    return started != NULL;
}

static bool check_trigger(const site *here, const ast_path *path, trigger *made) {
    size_t count = path->words.count;
    made->at = span_in(here->scope, path->at);
    if (is_ending(path)) {
        made->event = word_is(path, 0, "done") ? NPC_ON_DONE : NPC_ON_FAILED;
        return true;
    }
    if (word_is(path, 0, "perception") && (count == 2 || (count == 3 && word_is(path, 1, "forgotten")))) {
        made->event = count == 2 ? NPC_ON_PERCEPTION : NPC_ON_FORGOTTEN;
        offer_words(here->check, path->words.items[1].text, "forgotten");
        return hear(here, path->words.items[count - 1], AST_SENSE, made);
    }
    if (count == 1) {
        return check_declared_signal(here, path->words.items[0], made);
    }
    if (is_outcome(path)) {
        return check_outcome(here, path, made);
    }
    offer_signals(here, path->words.items[0].text);
    offer_words(here->check, path->words.items[1].text, word_is(path, 0, "perception") ? "forgotten" : "");
    diagnostic *error =
        SITE_ERROR(here, path->at, "unknown-name", "unknown signal `%s`", spell_path(here->check->memory, path));
    const symbol *last = peek_symbol(here, path->words.items[count - 1].text);
    if (count > 2 || (last && last->item->kind == AST_SENSE)) {
        SITE_FIX(here, error, "a sense has `perception.SENSE` and `perception.forgotten.SENSE`");
        if (last && last->item->kind == AST_SENSE) {
            SITE_QUICK_FIX(here, error, path->at, "perception.%s", last->is->name);
            SITE_QUICK_FIX(here, error, path->at, "perception.forgotten.%s", last->is->name);
        }
    } else {
        const char *label = path->words.items[0].text;
        SITE_FIX(here, error, "a `run` has `%s.succeeded` and `%s.failed`", label, label);
        SITE_QUICK_FIX(here, error, path->at, "%s.succeeded", label);
        SITE_QUICK_FIX(here, error, path->at, "%s.failed", label);
        offer_words(here->check, path->words.items[1].text, "succeeded failed");
    }
    return false;
}

/* `holder` takes only signals. If it is a handler, `head` is that up to its block. */
static bool check_signal(const site *here, const ast_path *path, const char *holder, const span *head, trigger *made) {
    if (!is_ending(path)) {
        return check_trigger(here, path, made);
    }
    const char *word = path->words.items[0].text;
    diagnostic *error =
        SITE_ERROR(here, path->at, "misplaced", "`%s` is no signal, so it cannot stand in %s", word, holder);
    SITE_FIX(here, error, "it needs a target, as in `on %s -> choose`", word);
    if (head) {
        SITE_QUICK_FIX(here, error, span_after(*head), " -> choose");
    }
    return false;
}

static void bind_it(site *here, const trigger *triggers, size_t count, bool sound) {
    here->watched = NULL;
    here->it = count == 1 ? triggers[0].signal : NULL;
    here->it_is_spoiled = !sound;
    here->why_no_it =
        count > 1 ? "with more than one trigger, it could be the payload of any" : "this trigger has no payload";
}

/* `written` is NULL after a mistake. It also sets what `it` means at `here`. */
static trigger check_changed(site *here, const ast_expr *written, const ast_expr *condition, span at) {
    site inside = *here;
    inside.bars_random = "a `changed`";
    const expr *watched = written ? check_expr(&inside, written) : NULL;
    if (watched && (watched->type.base == NPC_TYPE_LIST || watched->type.base == NPC_TYPE_NONE)) {
        diagnostic *error = SITE_ERROR(here, written->at, "type-mismatch", "`changed` cannot watch %s",
                                       watched->type.element ? "a list" : "`none`");
        SITE_FIX(here, error, "%s",
                 watched->type.element ? "watch its `.length`, an element, or a search over it" : "name a key");
        watched = NULL;
    }
    here->watched = watched;
    here->it_is_spoiled = !watched;
    return (trigger){.at = span_in(here->scope, at),
                     .event = NPC_ON_CHANGED,
                     .watched = watched,
                     .condition = check_condition(here, condition, "the condition on `changed`")};
}

/* The item's `changed`, or NULL. */
static const ast_path *find_changed_trigger(const site *here, const ast_item *item) {
    for (size_t i = 0; i < item->triggers.count; i++) {
        const ast_path *path = &item->triggers.items[i];
        if (path->watched && item->triggers.count > 1) {
            diagnostic *error =
                SITE_ERROR(here, path->at, "misplaced", "`changed` must be the only trigger of its `on`");
            SITE_FIX(here, error, "write another `on` for the rest");
        }
        if (path->watched) {
            return path;
        }
    }
    return NULL;
}

trigger_list check_triggers(site *here, const ast_item *item) {
    trigger_list triggers = {0};
    const ast_path *changed = find_changed_trigger(here, item);
    if (changed) {
        trigger made =
            check_changed(here, item->triggers.count == 1 ? changed->watched : NULL, item->condition, changed->at);
        PUSH(here->check->memory, triggers, made);
        return triggers;
    }
    bool sound = true;
    const char *bars_random = NULL;
    for (size_t i = 0; i < item->triggers.count && spend_expansion(here->check, here->scope, 1); i++) {
        const ast_path *path = &item->triggers.items[i];
        trigger made = {0};
        sound &= item->kind == AST_HANDLER ? check_signal(here, path, "a handler", &item->at, &made)
                                           : check_trigger(here, path, &made);
        if (made.event == NPC_ON_DONE || made.event == NPC_ON_FAILED) {
            bars_random = "the condition on `done` or `failed`";
        }
        PUSH(here->check->memory, triggers, made);
    }
    if (triggers.count > 0) {
        bind_it(here, triggers.items, triggers.count, sound);
    } else {
        trigger made = {.at = span_in(here->scope, item->at), .event = item->value ? NPC_ON_AFTER : NPC_ON_ALWAYS};
        if (item->value) {
            made.duration = check_value(here, item->value, plain_type(NPC_TYPE_DURATION), "the time of `after`");
        }
        bars_random = item->value ? "the condition of an `after`" : "the condition of an `if` transition";
        PUSH(here->check->memory, triggers, made);
    }
    const expr *condition = check_condition(here, item->condition, bars_random);
    for (size_t i = 0; i < triggers.count; i++) {
        triggers.items[i].condition = condition;
    }
    return triggers;
}

trigger check_awaited(const site *here, const ast_path *path, const ast_expr *condition, const char *holder) {
    trigger made = {0};
    site inside = *here;
    bool sound = check_signal(here, path, holder, NULL, &made);
    bind_it(&inside, &made, 1, sound);
    made.condition = check_condition(&inside, condition, NULL);
    return made;
}

static bool names_signal(const site *here, const ast_path *path) {
    if (is_ending(path) || is_outcome(path) || word_is(path, 0, "perception")) {
        return true;
    }
    const char *name = path->words.items[0].text;
    const symbol *named = peek_symbol(here, name);
    return path->words.count == 1 && !find_local(here, name) && named && named->signal;
}

trigger check_interrupt_item(const site *here, const ast_interrupt *written) {
    const ast_expr *subject = written->subject;
    /* A query takes no `if`, so with one it cannot be meant. */
    if (subject->kind == AST_EXPR_CALL && strcmp(subject->call->name.text, "changed") == 0 &&
        (written->condition || is_call_of(here, subject, "changed"))) {
        site inside = *here;
        return check_changed(&inside, only_argument(here, subject), written->condition, subject->at);
    }
    ast_path path;
    bool is_path = path_of_expr(here->check->memory, written->subject, &path);
    offer_signals(here, leading_name(subject));
    offer_words(here->check, leading_name(subject), "changed");
    if (is_path && (written->condition || names_signal(here, &path))) {
        return check_awaited(here, &path, written->condition, "an `interrupt`");
    }
    if (written->condition) {
        diagnostic *error =
            SITE_ERROR(here, written->condition->at, "misplaced", "only a signal or `changed` takes an `if` here");
        SITE_FIX(here, error, "join the two conditions with `&&`");
        span other = written->condition->at;
        SITE_QUICK_FIX(here, error, span_between(subject->at, other), "(%.*s) && (%.*s)", (int)subject->at.length,
                       other.file->text + subject->at.offset, (int)other.length, other.file->text + other.offset);
    }
    return (trigger){.at = span_in(here->scope, written->subject->at),
                     .event = NPC_ON_BECAME,
                     .condition = check_condition(here, written->subject, "the condition of an `interrupt`")};
}
