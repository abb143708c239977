/* What a world of many behaviors allocates. */
#include "character.h"
#include "scaling.h"

#include <npc/checkpoint.h>

#include "support/fixture.h"
#include "support/text.h"

#include <stdio.h>

/* Each is a soldier with keys of its own, so that their rows differ in size. */
void bench_many_behaviors(void) {
    enum { BEHAVIORS = 200, AGENTS = 10000 };
    arena memory = {0};
    text source = {.memory = &memory};
    text_add(&source, "import \"soldier.npc\"\n");
    for (int i = 0; i < BEHAVIORS; i++) {
        text_format(&source, "behavior b%d extends soldier { blackboard { name: string[%d] = \"\" } }\n", i, 1 + i);
    }
    fixture *compiled = fixture_compile(text_string(&source));
    npc_crowd *crowd = crowd_create((npc_world_desc){.max_agents = AGENTS});
    provide_game(crowd);
    for (int i = 0; i < BEHAVIORS; i++) {
        crowd_require(crowd, npc_register(crowd->world, fixture_behavior(compiled, arena_format(&memory, "b%d", i))));
    }
    printf("behaviors: 200 kinds of soldier in a world of 10,000 agents allocate %.0f MB, and a checkpoint at most "
           "%.0f MB\n",
           (double)crowd->bytes / 1e6, (double)npc_checkpoint_capacity(crowd->world) / 1e6);
    crowd_destroy(crowd);
    fixture_free(compiled);
    arena_free(&memory);
}
