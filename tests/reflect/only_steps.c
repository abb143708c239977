/* A game that only steps, whose symbols symbols.py reads. */
#include <npc/npc.h>

int main(void) {
    npc_world *world = NULL;
    return npc_world_create(NULL, &world) || npc_step(world, &(npc_step_desc){.dt = 1}, NULL) ||
           npc_world_destroy(world);
}
