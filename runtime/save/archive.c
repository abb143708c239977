/* Saving an agent or a world. */
#include "archive_frame.h"
#include "capture.h"
#include "fingerprint.h"
#include "outline.h"

#include <npc/archive.h>

typedef struct archive_job {
    npc_world *world;
    uint32_t first, end;  /* the slots to save */
    uint32_t *outline_of; /* by pool: its outline plus 1, or 0 */
    npc_scratch lasting, passing;
    npc_buffer out;
} archive_job;

static bool archive_gather_front(archive_job *job, npc_archive_front *front) {
    const npc_world *world = job->world;
    job->outline_of = npc_scratch_take(&job->lasting, world->pool_count, sizeof *job->outline_of);
    front->outlines =
        npc_scratch_take(&job->lasting, front->whole_world ? world->pool_count : 1, sizeof *front->outlines);
    for (uint32_t index = job->first; index < job->end && !job->lasting.failed; index++) {
        const npc_slot *slot = &world->slots[index];
        if (!(slot->flags & NPC_SLOT_LIVE)) {
            continue;
        }
        front->agent_count++;
        front->next_agent += front->whole_world && index < world->clock.cursor;
        if (job->outline_of[slot->pool] == 0) {
            npc_outline *outline = &front->outlines[front->outline_count];
            npc_outline_make(npc_pool_of(world, slot)->tables, &job->lasting, outline);
            outline->tables = front->whole_world ? npc_pool_fingerprint(npc_pool_of(world, slot)) : 0;
            job->outline_of[slot->pool] = ++front->outline_count;
        }
    }
    return !job->lasting.failed;
}

static bool archive_write_module(void *buffer, const void *bytes, size_t size) {
    npc_buffer_append(buffer, bytes, size);
    return !((npc_buffer *)buffer)->failed;
}

static bool archive_gather_module(archive_job *job, const npc_attachment *attachment, npc_saved_module *module) {
    npc_world *world = job->world;
    npc_buffer state = {.allocator = world->desc.allocator};
    world->busy++;
    world->read_only = true;
    attachment->archive(attachment->user, (npc_writer){archive_write_module, &state});
    world->read_only = false;
    world->busy--;
    void *copy = state.failed || state.size > INT32_MAX ? NULL : npc_scratch_take(&job->lasting, state.size, 1);
    *module = (npc_saved_module){attachment->name, {copy, state.size}};
    if (copy && state.size > 0) {
        memcpy(copy, state.bytes, state.size);
    }
    npc_buffer_release(&state);
    return copy != NULL;
}

static bool archive_gather_world(archive_job *job, npc_archive_front *front) {
    const npc_world *world = job->world;
    front->turn = world->clock.cursor;
    front->free_slots =
        npc_scratch_take(&job->lasting, world->clock.high_water - world->clock.live, sizeof *front->free_slots);
    for (uint32_t link = front->free_slots ? world->clock.free_slot : 0; link; link = world->slots[link - 1].row) {
        front->free_slots[front->free_count++] = link - 1;
    }
    front->instances = npc_capture_shared(world, NULL, &job->lasting, &front->instance_count);
    front->modules = npc_scratch_take(&job->lasting, world->attachment_count, sizeof *front->modules);
    bool gathered = !job->lasting.failed;
    for (uint32_t i = 0; gathered && i < world->attachment_count; i++) {
        const npc_attachment *attachment = &world->attachments[i].is;
        gathered =
            !attachment->archive || archive_gather_module(job, attachment, &front->modules[front->module_count++]);
    }
    return gathered;
}

static bool archive_encode(archive_job *job, bool whole_world) {
    npc_world *world = job->world;
    npc_archive_front front = {.whole_world = whole_world,
                               .tick = (uint64_t)world->clock.tick,
                               .time = world->clock.now,
                               .signal_queue = world->desc.signal_queue};
    if (!archive_gather_front(job, &front) || (whole_world && !archive_gather_world(job, &front))) {
        return false;
    }
    npc_codec codec = {.format = NPC_ARCHIVE_FORMAT, .out = &job->out};
    npc_frame_begin(&job->out);
    npc_code_front(&codec, &front);
    for (uint32_t index = job->first; index < job->end && !job->out.failed; index++) {
        if (world->slots[index].flags & NPC_SLOT_LIVE) {
            npc_saved_agent saved;
            npc_scratch_rewind(&job->passing);
            npc_subject agent = npc_subject_at(world, index);
            if (!npc_capture(agent, &job->passing, &saved) ||
                (whole_world && !npc_capture_sleep(agent, &job->passing, &saved.sleep))) {
                return false;
            }
            saved.behavior = job->outline_of[world->slots[index].pool] - 1;
            npc_code_agent(&codec, &saved);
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
