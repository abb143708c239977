#include "lower/tokens.h"

#include "lower/mentions.h"
#include "lower/nodes.h"

void mention_pool(builder *build, const pool_decl *pool) {
    (void)mention(build, pool->size);
    (void)note_row(build, pool, ROW_OWN, 0);
}

static void list_takers(builder *build) {
    typedef LIST(uint32_t) state_list;
    state_list *takers = arena_alloc(build->memory, build->tokens.count, sizeof *takers);
    for (uint32_t index = 0; index < build->subject->states.count; index++) {
        const state *taker = state_at(build, index);
        for (size_t i = 0; i < taker->takes.count; i++) {
            state_list *list = &takers[noted_row(build, taker->takes.items[i].pool, ROW_OWN)];
            PUSH(build->memory, *list, index);
        }
    }
    for (size_t i = 0; i < build->tokens.count; i++) {
        build->tokens.items[i].takers =
            (npc_range){add_list(build, takers[i].items, takers[i].count), (uint32_t)takers[i].count};
    }
}

void lower_pools(builder *build) {
    for (size_t g = 0; g < build->group_decls.count; g++) {
        const group_decl *group = build->group_decls.items[g];
        npc_range rows = {(uint32_t)build->tokens.count, 0};
        for (size_t i = 0; i < group->pools.count; i++) {
            const pool_decl *pool = group->pools.items[i];
            if (noted_row(build, pool, ROW_OWN) != NPC_NO_INDEX) {
                const char *name = arena_format(build->memory, "%s.%s", group->is.name, pool->is.name);
                npc_tokens_row row = {add_text(build, name), value_node(build, pool->size), {0, 0}};
                PUSH(build->memory, build->tokens, row);
                add_doc(build, NPC_DOC_TOKENS, note_row(build, pool, ROW_OWN, rows.first + rows.count++), &pool->is);
            }
        }
        build->groups.items[g].tokens = rows;
    }
    list_takers(build);
}
