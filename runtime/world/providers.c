/* The providers that a world owns, and how behaviors are bound to them. */
#include "providers.h"

#include "batch.h"

#include <stdio.h>

static const char *callee_word(uint32_t kind) {
    return kind == NPC_TASK ? "task" : kind == NPC_ACTION ? "action" : "query";
}

static npc_provider_entry *find_provider(const npc_world *world, uint32_t kind, const char *name) {
    for (uint32_t i = 0; i < world->provider_count; i++) {
        npc_provider_entry *entry = world->providers[i];
        if ((uint32_t)entry->is.kind == kind && strcmp(entry->is.name, name) == 0) {
            return entry;
        }
    }
    return NULL;
}

bool npc_provided(const npc_world *world, npc_callee_kind kind, const char *name) {
    return world && name && find_provider(world, kind, name);
}

static void bind_use(npc_pool *pool, uint32_t index) {
    const npc_use_row *use = &pool->tables->uses[index];
    const npc_callee_row *callee = &pool->tables->callees[use->callee];
    npc_call_site *site = &pool->uses[index];
    *site = pool->callees[use->callee];
    site->args_at = use->at;
    site->state_at = use->at + callee->args.size;
    site->slot = use->slot;
    site->is_step = (use->flags & NPC_USE_STEP) != 0;
    npc_range state = callee->state.fields;
    site->has_outputs = state.count > 0 && (pool->tables->fields[state.first + state.count - 1].flags & NPC_FIELD_OUT);
    site->data_size = npc_use_size(pool->tables, use);
    if (site->entry) {
        const npc_provider *provider = &site->entry->is;
        site->tick_site = site->entry->tick_site;
        if (!provider->start && !provider->batch && callee->args.size == 0) {
            site->first_status = provider->tick ? NPC_TASK_TICKING : NPC_TASK_WAITING;
        }
        site->start = provider->start;
        site->batched = provider->batch != NULL;
        site->has_stop_work = provider->stop || provider->batch;
        site->entry->state_offset = callee->args.size;
    }
}

static void bind_callee(npc_call_site *site, npc_provider_entry *entry) {
    *site = (npc_call_site){.entry = entry, .slot = NPC_NO_INDEX};
    if (!entry) {
        return;
    }
    site->binding = entry->binding;
    if (entry->is.kind == NPC_TASK) {
        site->call.tick = entry->is.tick;
    } else if (entry->is.kind == NPC_ACTION) {
        site->call.action = entry->is.action;
    } else {
        site->call.query = entry->is.query;
        site->typed_query = entry->is.signature ? entry->is.typed_query : NULL;
    }
}

void npc_pool_bind(const npc_world *world, npc_pool *pool) {
    const npc_behavior *tables = pool->tables;
    pool->missing = 0;
    for (uint32_t i = 0; i < tables->callee_count; i++) {
        npc_call_site *site = &pool->callees[i];
        if (!site->entry) {
            bind_callee(site, find_provider(world, tables->callees[i].kind, tables->text + tables->callees[i].name));
        }
        site->data_size = tables->callees[i].args.fields.count;
        pool->missing += !site->entry;
    }
    for (uint32_t i = 0; i < tables->use_count; i++) {
        bind_use(pool, i);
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
        const npc_provider_entry *entry = find_provider(world, callee->kind, tables->text + callee->name);
        result = entry ? check_signature(world, tables, callee, &entry->is) : NPC_OK;
    }
    return result;
}

npc_result npc_require_providers(npc_world *world, const npc_pool *pool) {
    if (pool->missing == 0) {
        return NPC_OK;
    }
    const npc_behavior *tables = pool->tables;
    (void)npc_fail(world, NPC_ERROR_PROVIDER, "%s: no provider for", npc_behavior_name(tables));
    const char *separator = "";
    for (uint32_t sort = NPC_TASK; sort <= NPC_QUERY; sort++) {
        for (uint32_t i = 0; i < tables->callee_count; i++) {
            if (tables->callees[i].kind == sort && !pool->callees[i].entry) {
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
    if (find_provider(world, provider->kind, provider->name)) {
        return npc_fail(world, NPC_ERROR_DUPLICATE, "%s \"%s\" has a provider already", callee_word(provider->kind),
                        provider->name);
    }
    npc_result result = NPC_OK;
    for (uint32_t k = 0; k < world->pool_count; k++) {
        const npc_behavior *tables = world->pools[k].tables;
        for (uint32_t i = 0; tables && i < tables->callee_count && result == NPC_OK; i++) {
            const npc_callee_row *callee = &tables->callees[i];
            if (callee->kind == (uint32_t)provider->kind && strcmp(tables->text + callee->name, provider->name) == 0) {
                result = check_signature(world, tables, callee, provider);
            }
        }
    }
    return result;
}

static npc_provider_entry *copy_provider(const npc_world *world, const npc_provider *provider) {
    size_t context_at = (sizeof(npc_provider_entry) + 15) / 16 * 16;
    size_t name_size = strlen(provider->name) + 1;
    size_t signature_size = provider->signature ? strlen(provider->signature) + 1 : 0;
    size_t size = context_at + provider->context_size + name_size + signature_size;
    npc_provider_entry *entry = npc_allocate(world, 1, size);
    if (!entry) {
        return NULL;
    }
    *entry = (npc_provider_entry){.is = *provider, .block_size = size};
    char *context = (char *)entry + context_at;
    char *name = context + provider->context_size;
    entry->is.context = provider->context_size ? memcpy(context, provider->context, provider->context_size) : NULL;
    entry->is.name = memcpy(name, provider->name, name_size);
    entry->is.signature = signature_size ? memcpy(name + name_size, provider->signature, signature_size) : NULL;
    entry->is.batch = provider->kind == NPC_TASK ? provider->batch : NULL;
    entry->binding = (npc_binding){provider->user, entry->is.context};
    return entry;
}

/* Binds every pool again, after taking `withdrawn` from them. */
static void rebind_pools(npc_world *world, const npc_provider_entry *withdrawn) {
    for (uint32_t k = 0; k < world->pool_count; k++) {
        npc_pool *pool = &world->pools[k];
        if (!pool->tables || (pool->missing == 0 && !withdrawn)) {
            continue;
        }
        for (uint32_t i = 0; i < pool->tables->callee_count; i++) {
            if (pool->callees[i].entry == withdrawn) {
                pool->callees[i] = (npc_call_site){0};
            }
        }
        npc_pool_bind(world, pool);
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
    void *items = world->providers;
    bool grown =
        npc_grow_array(world, &items, world->provider_count, &world->provider_room, sizeof(npc_provider_entry *));
    world->providers = items;
    npc_provider_entry *entry = grown ? copy_provider(world, &full) : NULL;
    if (!entry) {
        return npc_fail(world, NPC_ERROR_MEMORY, "not enough memory to provide \"%s\"", full.name);
    }
    entry->tick_site = (uint8_t)(world->ticking_providers % NPC_TICK_SITES);
    world->ticking_providers += full.tick != NULL;
    world->providers[world->provider_count++] = entry;
    rebind_pools(world, NULL);
    return NPC_OK;
}

npc_result npc_providers_add(npc_world *world, const npc_provider *providers, size_t size, size_t count) {
    uint32_t before = world->provider_count;
    npc_result result = NPC_OK;
    const char *batched = NULL;
    for (size_t i = 0; i < count && result == NPC_OK; i++) {
        result = add_provider(world, providers ? (const char *)providers + i * size : NULL, size);
        if (result == NPC_OK && world->providers[before + i]->is.batch) {
            batched = world->providers[before + i]->is.name;
        }
    }
    /* Last, because the batch arrays count their providers. */
    if (result == NPC_OK && batched && npc_batches_reserve(world, NULL) != NPC_OK) {
        result = npc_fail(world, NPC_ERROR_MEMORY, "not enough memory to provide \"%s\"", batched);
    }
    while (result != NPC_OK && world->provider_count > before) {
        npc_provider_entry *entry = world->providers[--world->provider_count];
        world->ticking_providers -= entry->is.tick != NULL;
        rebind_pools(world, entry);
        npc_release(world, entry, entry->block_size);
    }
    return result;
}

npc_result npc_provide_sized(npc_world *world, const npc_provider *provider, size_t size) {
    npc_result result = npc_require_idle(world, "provide");
    return result == NPC_OK ? npc_providers_add(world, provider, size, 1) : result;
}
