/* Saving an agent or a world. */
#include "portrait.h"

typedef struct archive_job {
    npc_world *world;
    uint32_t first, end;  /* the slots to save */
    uint32_t *outline_of; /* by kind: its outline plus 1, or 0 */
    npc_scratch lasting, passing;
    npc_buffer out;
} archive_job;

static bool archive_gather_front(archive_job *job, npc_archive_front *front) {
    const npc_world *world = job->world;
    job->outline_of = npc_scratch_take(&job->lasting, world->kind_count, sizeof *job->outline_of);
    front->outlines =
        npc_scratch_take(&job->lasting, front->whole_world ? world->kind_count : 1, sizeof *front->outlines);
    for (uint32_t index = job->first; index < job->end && !job->lasting.failed; index++) {
        const npc_slot *slot = &world->slots[index];
        if (!(slot->flags & NPC_SLOT_LIVE)) {
            continue;
        }
        front->agent_count++;
        front->next_agent += front->whole_world && index < world->clock.cursor;
        if (job->outline_of[slot->kind] == 0) {
            npc_outline_make(npc_kind_of(world, slot)->tables, &job->lasting, &front->outlines[front->outline_count]);
            job->outline_of[slot->kind] = ++front->outline_count;
        }
    }
    return !job->lasting.failed;
}

static bool archive_encode(archive_job *job, bool whole_world) {
    const npc_world *world = job->world;
    npc_archive_front front = {
        .whole_world = whole_world, .tick = (uint64_t)world->clock.tick, .time = world->clock.now};
    if (!archive_gather_front(job, &front)) {
        return false;
    }
    npc_codec codec = {.out = &job->out};
    npc_frame_begin(&job->out);
    npc_code_front(&codec, &front);
    for (uint32_t index = job->first; index < job->end && !job->out.failed; index++) {
        if (world->slots[index].flags & NPC_SLOT_LIVE) {
            npc_portrait portrait;
            npc_scratch_rewind(&job->passing);
            if (!npc_portray(world, index, &job->passing, &portrait)) {
                return false;
            }
            portrait.behavior = job->outline_of[world->slots[index].kind] - 1;
            npc_code_agent(&codec, &portrait);
        }
    }
    npc_frame_end(&job->out);
    return !job->out.failed;
}

/* `agent` is NULL for the whole world. */
static npc_result archive_save(npc_world *world, const npc_agent *agent, npc_saved *archive) {
    if (archive) {
        *archive = (npc_saved){0};
    }
    npc_result result = npc_require_idle(world, "archive");
    if (result != NPC_OK) {
        return result;
    }
    if (!archive) {
        return npc_fail(world, NPC_ERROR_ARGUMENT, "cannot archive: `archive` is NULL");
    }
    if (agent && !npc_slot_of(world, *agent)) {
        return npc_fail_stale(world, *agent);
    }
    npc_allocator allocator = npc_world_allocator(world);
    archive_job job = {.world = world,
                       .first = agent ? agent->index : 0,
                       .end = agent ? agent->index + 1 : world->clock.high_water,
                       .lasting = npc_scratch_open(allocator),
                       .passing = npc_scratch_open(allocator),
                       .out = {.allocator = allocator}};
    /* The buffer has up to twice the room that it needs, and a game may keep many archives. */
    void *bytes = archive_encode(&job, !agent) ? npc_allocate(world, job.out.size, 1) : NULL;
    if (bytes) {
        *archive = (npc_saved){memcpy(bytes, job.out.bytes, job.out.size), job.out.size, allocator};
    }
    npc_buffer_release(&job.out);
    npc_scratch_close(&job.passing);
    npc_scratch_close(&job.lasting);
    return bytes ? NPC_OK : npc_fail_memory(world, "archive");
}

npc_result npc_archive(npc_world *world, npc_agent agent, npc_saved *archive) {
    return archive_save(world, &agent, archive);
}

npc_result npc_archive_world(npc_world *world, npc_saved *archive) {
    return archive_save(world, NULL, archive);
}

void npc_saved_free(npc_saved *archive) {
    if (archive && archive->bytes) {
        archive->allocator.release(archive->allocator.user, archive->bytes, archive->size);
        *archive = (npc_saved){0};
    }
}
