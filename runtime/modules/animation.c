#include <npc/animation.h>

#include "module_support.h"

npc_result npc_anim_event(npc_world *world, npc_agent agent, const char *name, const char *option) {
    if (!world || !name) {
        return npc_module_bad_call(world, "npc_anim_event");
    }
    npc_value payload[] = {npc_value_string(name), npc_value_string(option ? option : "")};
    return npc_send(world, agent, npc_ref_make("anim_event", "(name: string[63], option: string[63])"), payload, 2);
}
