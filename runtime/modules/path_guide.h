/* What the navigation adapter asks of a provider that knows the ground; Detour's is one. Its ticket lasts only for the
 * search. The answer is a corridor: plain bytes that the adapter keeps in checkpoints, and the guide works on. y is up.
 */
#ifndef NPC_MODULES_PATH_GUIDE_H
#define NPC_MODULES_PATH_GUIDE_H

#include <npc/navigation.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The start of a corridor's bytes. */
typedef struct guide_corridor {
    npc_vec3 position;  /* on the ground, or on the link */
    npc_path_link link; /* the latest */
    bool on_link;
} guide_corridor;

typedef struct guide_answer {
    uint32_t failure; /* an npc_move_failure: why the way ends short of the goal, or why there is none */
    float short_by;   /* from the way's end to the goal's ground; infinite without a way */
    float drop;       /* from the goal down to its ground */
    float length;
} guide_answer;

typedef enum guide_event {
    GUIDE_MOVE,     /* the leg is filled in */
    GUIDE_REST,     /* the distance is spent */
    GUIDE_LINK,     /* the corridor has entered a link */
    GUIDE_PART_END, /* the way goes on beyond what a corridor holds */
    GUIDE_END,
    GUIDE_LOST
} guide_event;

typedef struct guide_leg {
    npc_vec3 to, corner; /* `to` lies on the way to `corner` */
    float length;
} guide_leg;

/* `radius` is how near counts as being somewhere. */
typedef struct path_guide path_guide;
struct path_guide {
    size_t corridor_size; /* a multiple of 8 */
    uint32_t walkers;     /* corridors in use whose moves hold no ticket; the adapter counts them */
    npc_path_status (*poll)(void *guide, npc_ticket ticket, npc_path *path);

    /* False while the search goes on; it does no work on it. Searches end in the order of their requests. */
    bool (*take)(path_guide *guide, npc_ticket ticket, guide_corridor *corridor, guide_answer *answer);

    /* The work that a search has had. The same request, resumed with it, ends in the same step. */
    uint32_t (*effort)(path_guide *guide, npc_ticket ticket);
    void (*resume)(path_guide *guide, npc_ticket ticket, uint32_t effort);

    /* Brings the corridor to where the body is. False when the body has left it, or the ground has changed. */
    bool (*place)(path_guide *guide, guide_corridor *corridor, npc_vec3 body, float radius);

    /* Takes the corridor along one straight leg of at most `distance`. */
    guide_event (*advance)(path_guide *guide, guide_corridor *corridor, float distance, float radius, guide_leg *leg);

    bool (*stands_at)(path_guide *guide, npc_vec3 body, npc_vec3 ground, float radius);
    uint32_t (*corners)(path_guide *guide, const guide_corridor *corridor, npc_vec3 *corners, uint32_t capacity);
};

/* A provider with only `poll` and `user`, by which the adapter knows the guide. npc_path_provider cannot grow, as it
 * lies at the start of a desc. This is exported for npc::detour alone. */
NPC_API npc_path_provider npc_guide_provider(path_guide *guide);

#ifdef __cplusplus
}
#endif

#endif
