/* A provider's tickets are not in checkpoints, but who held one is, and in what order they were given. So a replay
 * finds the provider as full, and its queue in the same order, as the first run did. */
#include "navigation_route.h"

static void tickets_set(npc_navigation *navigation, uint32_t index, route_ticket ticket) {
    route_ticket old = navigation->tickets[index];
    navigation->tickets[index] = ticket;
    navigation->ticket_count += (uint32_t)((ticket.held || ticket.walking) - (old.held || old.walking));
    if (navigation->guide) {
        navigation->guide->walkers += (uint32_t)((ticket.walking && !ticket.held) - (old.walking && !old.held));
    }
}

void npc_route_count_corridor(npc_navigation *navigation, uint32_t index, bool walking) {
    route_ticket ticket = navigation->tickets[index];
    ticket.walking = walking;
    tickets_set(navigation, index, ticket);
}

static void tickets_give_back(npc_navigation *navigation, uint32_t index) {
    route_ticket ticket = navigation->tickets[index];
    if (ticket.held) {
        tickets_set(navigation, index, (route_ticket){.walking = ticket.walking});
        navigation->desc.provider.abandon(navigation->desc.provider.user, ticket.ticket);
    }
}

static npc_path_status tickets_request(npc_navigation *navigation, uint32_t index) {
    const npc_path_provider *provider = &navigation->desc.provider;
    npc_ticket ticket = 0;
    npc_path_status status = provider->request(provider->user, &navigation->routes[index].request, &ticket);
    if (status == NPC_PATH_PENDING || status == NPC_PATH_READY) {
        tickets_set(navigation, index, (route_ticket){ticket, true, false, navigation->tickets[index].walking});
    }
    return status;
}

static void tickets_leave_holders(npc_navigation *navigation, uint32_t index) {
    route_row *route = &navigation->routes[index];
    if (route->holding) {
        npc_ring_remove(navigation->holders, navigation->first_holder, index);
        route->holding = false;
        route->effort = 0;
    }
}

bool npc_route_ask(npc_navigation *navigation, uint32_t index) {
    route_row *route = &navigation->routes[index];
    if (!route->asking || route->holding) {
        return true;
    }
    npc_path_status status = tickets_request(navigation, index);
    route->holding = navigation->tickets[index].held;
    if (route->holding) {
        npc_ring_append(navigation->holders, navigation->first_holder, index);
    }
    return route->holding || status == NPC_PATH_BUSY;
}

void npc_route_abandon(npc_navigation *navigation, uint32_t index) {
    navigation->routes[index].asking = false;
    tickets_leave_holders(navigation, index);
    tickets_give_back(navigation, index);
}

void npc_routes_unload(npc_navigation *navigation) {
    for (uint32_t i = 0; i < navigation->desc.max_moves && navigation->ticket_count; i++) {
        tickets_give_back(navigation, i);
        npc_route_count_corridor(navigation, i, false);
    }
    navigation->loaded = true;
}

void npc_routes_reload(npc_navigation *navigation) {
    uint32_t index = navigation->loaded ? *navigation->first_holder - 1 : MODULE_NONE;
    navigation->loaded = false;
    while (index != MODULE_NONE) {
        uint32_t next = npc_ring_next(navigation->holders, *navigation->first_holder, index);
        const route_ticket *ticket = &navigation->tickets[index];
        (void)tickets_request(navigation, index);
        if (!ticket->held) {
            tickets_leave_holders(navigation, index); /* it asks again at its tick */
        } else if (navigation->guide) {
            navigation->guide->resume(navigation->guide, ticket->ticket, navigation->routes[index].effort);
        }
        index = next;
    }
}
