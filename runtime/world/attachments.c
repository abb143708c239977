/* The blocks that modules keep their state in. */
#include "providers.h"

npc_result npc_attach_sized(npc_world *world, const npc_attachment *attachment, size_t size, void **block) {
    return npc_attach_and_provide_sized(world, attachment, size, NULL, 0, 0, block);
}

npc_result npc_attach_and_provide_sized(npc_world *world, const npc_attachment *attachment, size_t size,
                                        const npc_provider *providers, size_t provider_size, size_t count,
                                        void **block) {
    npc_result result = npc_require_idle(world, "attach");
    if (result != NPC_OK) {
        return result;
    }
    npc_attached added;
    if (!npc_read_desc(&added.is, sizeof added.is, attachment, size) || !added.is.name ||
        added.is.unhashed > added.is.size || added.is.size > SIZE_MAX / 2) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "an attachment needs a name, and `unhashed` within its size");
    }
    for (uint32_t i = 0; i < world->attachment_count; i++) {
        if (strcmp(world->attachments[i].is.name, added.is.name) == 0) {
            return npc_fail(world, NPC_ERROR_DUPLICATE, "\"%s\" is attached already", added.is.name);
        }
    }
    void *items = world->attachments;
    bool grown = npc_grow_array(world, &items, world->attachment_count, &world->attachment_room, sizeof added);
    world->attachments = items;
    size_t name_size = strlen(added.is.name) + 1;
    added.block_size = added.is.size + name_size;
    added.block = grown ? npc_allocate(world, 1, added.block_size) : NULL;
    if (!added.block) {
        return npc_fail(world, NPC_ERROR_MEMORY, "not enough memory to attach \"%s\"", added.is.name);
    }
    result = npc_providers_add(world, providers, provider_size, count);
    if (result != NPC_OK) {
        npc_release(world, added.block, added.block_size);
        return result;
    }
    memset(added.block, 0, added.is.size);
    added.is.name = memcpy((char *)added.block + added.is.size, added.is.name, name_size);
    world->attachments[world->attachment_count++] = added;
    if (block) {
        *block = added.block;
    }
    return NPC_OK;
}
