/* Links agents to the entities of any ECS. A component holds only the agent's handle, and systems read a copy of
 * the agent's state. No provider is ever called while a view is open.
 *
 * The world owns the module. Only creating allocates. Threads and errors are the world's: see <npc/npc.h>. */
#ifndef NPC_ECS_H
#define NPC_ECS_H

#include <npc/npc.h>

#ifdef __cplusplus
extern "C" {
#endif

#define NPC_MAX_PROJECTED_KEYS 8U
#define NPC_PROJECTION_TEXT 256U

typedef struct npc_ecs npc_ecs;

/* The component. It is cleared to null once its agent is gone. */
typedef struct npc_agent_link {
    npc_agent agent;
} npc_agent_link;

typedef enum npc_link_status { NPC_UNLINKED = 0, NPC_AWAKE = 1, NPC_ASLEEP = 2, NPC_PAUSED = 3 } npc_link_status;

/* The agent as of the last step. It owns all that it holds, so the ECS may copy it, move it and keep it. */
typedef struct npc_projection {
    npc_link_status status;
    uint32_t leaf;                          /* the leaf's generated id */
    bool overflow;                          /* some text did not fit: that path is "", or that key is `none` */
    npc_value keys[NPC_MAX_PROJECTED_KEYS]; /* read through npc_projection_key */
    uint8_t text_of_key[NPC_MAX_PROJECTED_KEYS];
    char text[NPC_PROJECTION_TEXT];
} npc_projection;

/* The path of the active leaf. */
NPC_API_INLINE const char *npc_projection_path(const npc_projection *projection) {
    return projection->text;
}

/* The key at that place in npc_ecs_desc.keys, or `none` if the behavior has none of that name and type, which is
 * no error. Its text is the projection's. */
NPC_API npc_value npc_projection_key(const npc_projection *projection, uint32_t index);

typedef struct npc_ecs_desc {
    /* Required. Opens a view, calls npc_ecs_visit for each link, and closes the view. */
    void (*each)(void *user, npc_ecs *ecs);
    void *user;
    npc_ref keys[NPC_MAX_PROJECTED_KEYS]; /* to project; their names must outlive the world */
} npc_ecs_desc;

NPC_API npc_result npc_ecs_create_sized(npc_world *world, const npc_ecs_desc *desc, size_t size, npc_ecs **ecs);

/* One for each world. Errors: ARGUMENT, DUPLICATE, MEMORY, BUSY. */
static inline npc_result npc_ecs_create(npc_world *world, const npc_ecs_desc *desc, npc_ecs **ecs) {
    return npc_ecs_create_sized(world, desc, sizeof *desc, ecs);
}

/* For `each`. It writes to these two components and calls nothing of the game's. `projection` may be NULL. */
NPC_API void npc_ecs_visit(npc_ecs *ecs, npc_agent_link *link, npc_projection *projection);

/* Call it when a link's entity or component is removed; the ECS's own hook is the place. It calls nothing of the
 * game's: the agent never thinks again, and is destroyed at the next flush, or, from a callback, as npc_destroy
 * says. A null or stale link is fine. */
NPC_API npc_result npc_ecs_release(npc_ecs *ecs, npc_agent_link link);

/* Destroys the released agents, which stops their tasks and ends their claims. Errors: BUSY. */
NPC_API npc_result npc_ecs_flush(npc_ecs *ecs);

NPC_API npc_result npc_ecs_step_sized(npc_ecs *ecs, const npc_step_desc *desc, size_t desc_size,
                                      npc_step_report *report, size_t report_size);

/* In place of npc_step: flushes, clears stale links, steps, and publishes the projections. Errors: npc_step's. */
static inline npc_result npc_ecs_step(npc_ecs *ecs, const npc_step_desc *desc, npc_step_report *report) {
    return npc_ecs_step_sized(ecs, desc, sizeof *desc, report, sizeof *report);
}

#ifdef __cplusplus
}
#endif

#endif
