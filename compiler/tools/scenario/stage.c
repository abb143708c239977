#include "tools/scenario/stage.h"

enum { MAX_NOTES = 5 };

bool stage_fail(stage *scene, const char *message) {
    if (!scene->result.message) {
        scene->result.message = message;
    }
    return false;
}

bool stage_refused(stage *scene, const npc_world *world, const char *what) {
    return stage_fail(scene, arena_format(scene->memory, "%s was refused: %s", what, npc_world_error(world)));
}

bool stage_no_effect(stage *scene, const test_line *line, const char *why) {
    if (scene->note_count++ < MAX_NOTES) {
        text_format(&scene->notes, "  line %u had no effect: %s\n", span_line(line->at), why);
    }
    return true;
}

player *stage_player_of(const stage *scene, const npc_trace_record *record) {
    bool known = record->behavior && record->entity > 0 && record->entity <= scene->test->agents.count;
    return known ? &scene->players[record->entity - 1] : NULL;
}
