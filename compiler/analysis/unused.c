#include "analysis/unused.h"

static void warn_unless_mentioned(const declaration *is, const char *kind, diagnostics *found) {
    if (is->mentioned) {
        return;
    }
    diagnostic *warning = report_warning(found, is->at, "unused", "nothing mentions the %s '%s'", kind, is->name);
    report_fix(found, warning, "use it or remove it");
}

static const char *callee_word(const callee_decl *callee) {
    if (callee->kind == NPC_TASK) {
        return "task";
    }
    return callee->kind == NPC_ACTION ? "action" : "query";
}

static void warn_of_file_level(const unit *file, diagnostics *found) {
    for (size_t i = 0; i < file->constants.count; i++) {
        warn_unless_mentioned(&file->constants.items[i]->is, "const", found);
    }
    for (size_t i = 0; i < file->enums.count; i++) {
        warn_unless_mentioned(&file->enums.items[i]->is, "enum", found);
    }
    for (size_t i = 0; i < file->signals.count; i++) {
        const signal_decl *signal = file->signals.items[i];
        warn_unless_mentioned(&signal->is, signal->sense ? "sense" : "signal", found);
    }
    for (size_t i = 0; i < file->callees.count; i++) {
        warn_unless_mentioned(&file->callees.items[i]->is, callee_word(file->callees.items[i]), found);
    }
    for (size_t i = 0; i < file->templates.count; i++) {
        warn_unless_mentioned(file->templates.items[i], "template", found);
    }
    for (size_t i = 0; i < file->steps.count; i++) {
        warn_unless_mentioned(file->steps.items[i], "steps", found);
    }
    for (size_t i = 0; i < file->records.count; i++) {
        warn_unless_mentioned(&file->records.items[i]->is, "record", found);
    }
    for (size_t i = 0; i < file->groups.count; i++) {
        warn_unless_mentioned(&file->groups.items[i]->is, file->groups.items[i]->global ? "global" : "group", found);
    }
}

void warn_of_unused(const unit *file, diagnostics *found) {
    /* A file without a behavior is a library: its declarations are for those who import it. */
    if (file->behaviors.count > 0) {
        warn_of_file_level(file, found);
    }
    for (size_t i = 0; i < file->behaviors.count; i++) {
        const behavior *subject = file->behaviors.items[i];
        for (size_t j = 0; j < subject->conditions.count; j++) {
            const declaration *condition = &subject->conditions.items[j]->is;
            /* An inherited condition is its base's to answer for. */
            if (condition->at.via == NULL) {
                warn_unless_mentioned(condition, "condition", found);
            }
        }
    }
}
