/* The errors that the host's callbacks report, which the world keeps until the host takes them. */
#include "world.h"

#include <npc/host.h>

#include <stdio.h>

void npc_host_fail(npc_world *world, const char *message) {
    if (world && world->host_errors == 0) {
        (void)snprintf(world->host_error.message, sizeof world->host_error.message, "%s", message ? message : "");
    }
    if (world && world->host_errors < UINT32_MAX) {
        world->host_errors++;
    }
}

uint32_t npc_host_take_error(npc_world *world, npc_error *error) {
    uint32_t count = world ? world->host_errors : 0;
    if (error) {
        (void)snprintf(error->message, sizeof error->message, "%s", count ? world->host_error.message : "");
    }
    if (world) {
        world->host_errors = 0;
    }
    return count;
}
