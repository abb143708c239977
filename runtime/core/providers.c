/* The providers that a world owns, and how behaviors are bound to them. */
#include "world.h"

#include <stdio.h>

static const char *callee_word(uint32_t kind) {
    return kind == NPC_TASK ? "task" : kind == NPC_ACTION ? "action" : "query";
}

static npc_provision *find_provision(const npc_world *world, uint32_t kind, const char *name) {
    for (uint32_t i = 0; i < world->provision_count; i++) {
        npc_provision *provision = world->provisions[i];
        if ((uint32_t)provision->is.kind == kind && strcmp(provision->is.name, name) == 0) {
            return provision;
        }
    }
    return NULL;
}

bool npc_provided(const npc_world *world, npc_callee_kind kind, const char *name) {
    return world && name && find_provision(world, kind, name);
}

static void bind_use(npc_kind *kind, uint32_t index) {
    const npc_use_row *use = &kind->tables->uses[index];
    const npc_callee_row *callee = &kind->tables->callees[use->callee];
    npc_bound *bound = &kind->uses[index];
    *bound = kind->callees[use->callee];
    bound->args = kind->pool + kind->layout.task_data + use->offset;
    bound->state = bound->args + callee->args.size;
    bound->slot = use->slot;
    bound->data_size = callee->args.size + callee->state.size;
    if (bound->provision) {
        const npc_provider *provider = &bound->provision->is;
        bound->tick = provider->tick;
        bound->site = bound->provision->site;
        if (!provider->start && callee->args.size == 0) {
            bound->first_status = provider->batch  ? NPC_TASK_BATCHED
                                  : provider->tick ? NPC_TASK_TICKING
                                                   : NPC_TASK_WAITING;
        }
        bound->quiet_stop = !provider->stop;
        bound->provision->state_offset = callee->args.size;
    }
}

void npc_kind_bind(const npc_world *world, npc_kind *kind) {
    const npc_behavior *tables = kind->tables;
    kind->missing = 0;
    for (uint32_t i = 0; i < tables->callee_count; i++) {
        npc_bound *bound = &kind->callees[i];
        if (!bound->provision) {
            bound->provision = find_provision(world, tables->callees[i].kind, tables->text + tables->callees[i].name);
        }
        bound->slot = NPC_NO_INDEX;
        bound->binding = bound->provision ? bound->provision->binding : (npc_binding){0};
        kind->missing += !bound->provision;
    }
    for (uint32_t i = 0; i < tables->use_count; i++) {
        bind_use(kind, i);
    }
    /* Until then it has no agents, and is bound again for each provider that comes. */
    if (kind->missing == 0) {
        npc_plans_make(world, kind);
    }
}

static npc_result check_signature(npc_world *world, const npc_behavior *tables, const npc_callee_row *callee,
                                  const npc_provider *provider) {
    const char *declared = tables->text + callee->signature;
    if (!provider->signature || strcmp(provider->signature, declared) == 0) {
        return NPC_OK;
    }
    return npc_fail(world, NPC_ERROR_TYPE, "%s: %s \"%s\" is declared as %s, but its provider is for %s",
                    npc_behavior_name(tables), callee_word(callee->kind), provider->name, declared,
                    provider->signature);
}

npc_result npc_check_signatures(npc_world *world, const npc_behavior *tables) {
    npc_result result = NPC_OK;
    for (uint32_t i = 0; i < tables->callee_count && result == NPC_OK; i++) {
        const npc_callee_row *callee = &tables->callees[i];
        const npc_provision *provision = find_provision(world, callee->kind, tables->text + callee->name);
        result = provision ? check_signature(world, tables, callee, &provision->is) : NPC_OK;
    }
    return result;
}

npc_result npc_require_providers(npc_world *world, const npc_kind *kind) {
    if (kind->missing == 0) {
        return NPC_OK;
    }
    const npc_behavior *tables = kind->tables;
    (void)npc_fail(world, NPC_ERROR_PROVIDER, "%s: no provider for", npc_behavior_name(tables));
    const char *separator = "";
    for (uint32_t sort = NPC_TASK; sort <= NPC_QUERY; sort++) {
        for (uint32_t i = 0; i < tables->callee_count; i++) {
            if (tables->callees[i].kind == sort && !kind->callees[i].provision) {
                size_t length = strlen(world->message);
                (void)snprintf(world->message + length, world->message_room - length, "%s %s \"%s\"", separator,
                               callee_word(sort), tables->text + tables->callees[i].name);
                separator = ",";
            }
        }
    }
    return NPC_ERROR_PROVIDER;
}

static const char *provider_flaw(const npc_provider *provider) {
    if (provider->context_size > SIZE_MAX / 2 || (provider->context_size > 0 && !provider->context)) {
        return "has a context_size that does not fit its context";
    }
    switch (provider->kind) {
    case NPC_TASK:
        if (provider->tick && provider->batch) {
            return "has both `tick` and `batch`";
        }
        return provider->batch && !provider->signature ? "has `batch` but no signature" : NULL;
    case NPC_ACTION:
        return provider->action ? NULL : "has no `action` callback";
    case NPC_QUERY:
        return provider->query ? NULL : "has no `query` callback";
    default:
        return "is of no known kind";
    }
}

static npc_result check_provider(npc_world *world, const npc_provider *provider) {
    const char *flaw = provider_flaw(provider);
    if (flaw) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "the provider of \"%s\" %s", provider->name, flaw);
    }
    if (find_provision(world, provider->kind, provider->name)) {
        return npc_fail(world, NPC_ERROR_DUPLICATE, "%s \"%s\" has a provider already", callee_word(provider->kind),
                        provider->name);
    }
    npc_result result = NPC_OK;
    for (uint32_t k = 0; k < world->kind_count; k++) {
        const npc_behavior *tables = world->kinds[k].tables;
        for (uint32_t i = 0; tables && i < tables->callee_count && result == NPC_OK; i++) {
            const npc_callee_row *callee = &tables->callees[i];
            if (callee->kind == (uint32_t)provider->kind && strcmp(tables->text + callee->name, provider->name) == 0) {
                result = check_signature(world, tables, callee, provider);
            }
        }
    }
    return result;
}

static npc_provision *copy_provider(const npc_world *world, const npc_provider *provider) {
    size_t context_at = (sizeof(npc_provision) + 15) / 16 * 16;
    size_t name_size = strlen(provider->name) + 1;
    size_t signature_size = provider->signature ? strlen(provider->signature) + 1 : 0;
    size_t size = context_at + provider->context_size + name_size + signature_size;
    npc_provision *provision = npc_allocate(world, 1, size);
    if (!provision) {
        return NULL;
    }
    *provision = (npc_provision){.is = *provider, .block_size = size};
    char *context = (char *)provision + context_at;
    char *name = context + provider->context_size;
    provision->is.context = provider->context_size ? memcpy(context, provider->context, provider->context_size) : NULL;
    provision->is.name = memcpy(name, provider->name, name_size);
    provision->is.signature = signature_size ? memcpy(name + name_size, provider->signature, signature_size) : NULL;
    provision->is.batch = provider->kind == NPC_TASK ? provider->batch : NULL;
    provision->binding = (npc_binding){provider->user, provision->is.context};
    return provision;
}

/* Binds every kind again, after taking `withdrawn` from them. */
static void rebind_kinds(npc_world *world, const npc_provision *withdrawn) {
    for (uint32_t k = 0; k < world->kind_count; k++) {
        npc_kind *kind = &world->kinds[k];
        if (!kind->tables || (kind->missing == 0 && !withdrawn)) {
            continue;
        }
        for (uint32_t i = 0; i < kind->tables->callee_count; i++) {
            if (kind->callees[i].provision == withdrawn) {
                kind->callees[i] = (npc_bound){0};
            }
        }
        npc_kind_bind(world, kind);
    }
}

static npc_result add_provider(npc_world *world, const void *provider, size_t size) {
    npc_provider full;
    if (!npc_read_desc(&full, sizeof full, provider, size) || !full.name) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "a provider needs a name");
    }
    npc_result result = check_provider(world, &full);
    if (result != NPC_OK) {
        return result;
    }
    void *items = world->provisions;
    bool grown = npc_grow_array(world, &items, world->provision_count, &world->provision_room, sizeof(npc_provision *));
    world->provisions = items;
    npc_provision *provision = grown ? copy_provider(world, &full) : NULL;
    if (!provision) {
        return npc_fail(world, NPC_ERROR_MEMORY, "not enough memory to provide \"%s\"", full.name);
    }
    provision->site = (uint8_t)(world->ticking_providers % NPC_TICK_SITES);
    world->ticking_providers += full.tick != NULL;
    world->provisions[world->provision_count++] = provision;
    rebind_kinds(world, NULL);
    return NPC_OK;
}

npc_result npc_providers_add(npc_world *world, const npc_provider *providers, size_t size, size_t count) {
    uint32_t before = world->provision_count;
    npc_result result = NPC_OK;
    const char *batched = NULL;
    for (size_t i = 0; i < count && result == NPC_OK; i++) {
        result = add_provider(world, providers ? (const char *)providers + i * size : NULL, size);
        if (result == NPC_OK && world->provisions[before + i]->is.batch) {
            batched = world->provisions[before + i]->is.name;
        }
    }
    /* Last, because the batch arrays count their providers. */
    if (result == NPC_OK && batched && npc_batches_reserve(world, NULL) != NPC_OK) {
        result = npc_fail(world, NPC_ERROR_MEMORY, "not enough memory to provide \"%s\"", batched);
    }
    while (result != NPC_OK && world->provision_count > before) {
        npc_provision *provision = world->provisions[--world->provision_count];
        world->ticking_providers -= provision->is.tick != NULL;
        rebind_kinds(world, provision);
        npc_release(world, provision, provision->block_size);
    }
    return result;
}

npc_result npc_provide_sized(npc_world *world, const npc_provider *provider, size_t size) {
    npc_result result = npc_require_idle(world, "provide");
    return result == NPC_OK ? npc_providers_add(world, provider, size, 1) : result;
}
