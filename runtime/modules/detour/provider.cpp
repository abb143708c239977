// Requests wait in a queue, and the one at its head is searched in slices under a budget for each step.
#include "shared.hpp"

#include <DetourCommon.h>
#include <DetourNavMeshQuery.h>

#include <new>

using namespace npc_detour_detail;

namespace {

// Beyond those of an answer: two that may be left out, and one that shows whether the path goes on.
constexpr int spare_corners = 3;

struct path_job {
    npc_path_request request;
    npc_path path;
    npc_path_status status;
    uint32_t generation;       // odd while its ticket is out
    path_job *next, *previous; // in the queue; `next` also links the free ones
};

template <typename Item> Item *allocate(uint64_t count) {
    if (count * sizeof(Item) > SIZE_MAX / 2) {
        return nullptr;
    }
    auto *items = static_cast<Item *>(dtAlloc(static_cast<size_t>(count) * sizeof(Item), DT_ALLOC_PERM));
    for (uint64_t i = 0; items && i < count; i++) {
        new (&items[i]) Item{};
    }
    return items;
}

} // namespace

struct npc_detour {
    npc_detour_desc desc;
    dtNavMeshQuery *query;
    dtQueryFilter filter;
    path_job *jobs, *first_free;
    path_job queue; // the sentinel of a ring
    npc_vec3 *corners;
    float *straight;
    dtPolyRef *corridor;
    float start[3], end[3];
    bool searching; // for the job at the head of the queue
    uint32_t budget, ticket_count;
};

namespace {

void dequeue(npc_detour &detour, path_job &job) {
    detour.searching = detour.searching && detour.queue.next != &job;
    job.previous->next = job.next;
    job.next->previous = job.previous;
}

bool snap(const npc_detour &detour, npc_vec3 point, dtPolyRef *polygon, float *snapped) {
    const float center[] = {point.x, point.y, point.z};
    const float reach[] = {detour.desc.snap, detour.desc.snap, detour.desc.snap};
    // Detour turns coordinates into tile numbers without looking at their size.
    const float farthest = 1e9F;
    return std::fabs(point.x) < farthest && std::fabs(point.y) < farthest && std::fabs(point.z) < farthest &&
           dtStatusSucceed(detour.query->findNearestPoly(center, reach, &detour.filter, polygon, snapped)) && *polygon;
}

bool begin_search(npc_detour &detour, const npc_path_request &request) {
    dtPolyRef from = 0;
    dtPolyRef to = 0;
    detour.filter.setExcludeFlags(static_cast<unsigned short>(request.options));
    return snap(detour, request.start, &from, detour.start) && snap(detour, request.goal, &to, detour.end) &&
           !dtStatusFailed(detour.query->initSlicedFindPath(from, to, detour.start, detour.end, &detour.filter));
}

// A goal that cannot be reached gives the path to the nearest point; the adapter judges whether that is near enough.
bool end_search(npc_detour &detour, path_job &job) {
    int length = 0;
    int count = 0;
    dtStatus status =
        detour.query->finalizeSlicedFindPath(detour.corridor, &length, static_cast<int>(detour.desc.max_nodes));
    if (dtStatusFailed(status) || !length) {
        return false;
    }
    auto most = static_cast<int>(detour.desc.max_corners);
    status = detour.query->findStraightPath(detour.start, detour.end, detour.corridor, length, detour.straight, nullptr,
                                            nullptr, &count, most + spare_corners);
    // The start is left out, and so is a corner that it stands on, so that each part of a path gets somewhere.
    const float *first = detour.straight;
    for (int skipped = 0; skipped < 2 && count > 1 && dtVdist2D(first, detour.straight) < 1e-3F; skipped++) {
        first += 3;
        count--;
    }
    npc_vec3 *corners = detour.corners + static_cast<size_t>(&job - detour.jobs) * detour.desc.max_corners;
    job.path = npc_path{corners, static_cast<uint32_t>(std::min(count, most)), count > most};
    std::memcpy(corners, first, job.path.count * sizeof *corners);
    return dtStatusSucceed(status) && count > 0;
}

void work(npc_detour &detour) {
    while (detour.budget > 0 && detour.queue.next != &detour.queue) {
        path_job &job = *detour.queue.next;
        dtStatus status = DT_FAILURE;
        int spent = 0;
        detour.searching = detour.searching || begin_search(detour, job.request);
        if (detour.searching) {
            status = detour.query->updateSlicedFindPath(static_cast<int>(std::min(detour.budget, 1U << 30)), &spent);
        }
        detour.budget -= std::min(detour.budget, static_cast<uint32_t>(std::max(spent, 1)));
        if (!dtStatusInProgress(status)) {
            job.status = dtStatusSucceed(status) && end_search(detour, job) ? NPC_PATH_READY : NPC_PATH_FAILED;
            dequeue(detour, job);
        }
    }
}

path_job *find_job(const npc_detour &detour, npc_ticket ticket) {
    auto index = static_cast<uint32_t>(ticket);
    auto generation = static_cast<uint32_t>(ticket >> 32);
    bool out = index < detour.desc.max_paths && generation % 2 == 1 && detour.jobs[index].generation == generation;
    return out ? &detour.jobs[index] : nullptr;
}

npc_path_status request_path(void *user, const npc_path_request *request, npc_ticket *ticket) {
    auto &detour = *static_cast<npc_detour *>(user);
    path_job *job = detour.first_free;
    if (!job) {
        return NPC_PATH_BUSY;
    }
    detour.first_free = job->next;
    *job = path_job{*request, {}, NPC_PATH_PENDING, job->generation + 1, &detour.queue, detour.queue.previous};
    job->previous->next = detour.queue.previous = job;
    detour.ticket_count++;
    *ticket = npc_ticket{job->generation} << 32 | static_cast<npc_ticket>(job - detour.jobs);
    return NPC_PATH_PENDING;
}

npc_path_status poll_path(void *user, npc_ticket ticket, npc_path *path) {
    auto &detour = *static_cast<npc_detour *>(user);
    const path_job *job = find_job(detour, ticket);
    if (!job) {
        return NPC_PATH_FAILED;
    }
    if (job->status == NPC_PATH_PENDING) {
        work(detour);
    }
    *path = job->path;
    return job->status;
}

void abandon_path(void *user, npc_ticket ticket) {
    auto &detour = *static_cast<npc_detour *>(user);
    path_job *job = find_job(detour, ticket);
    if (!job) {
        return;
    }
    if (job->status == NPC_PATH_PENDING) {
        dequeue(detour, *job);
    }
    job->generation++;
    job->next = detour.first_free;
    detour.first_free = job;
    detour.ticket_count--;
}

void end_step(void *user) {
    auto &detour = *static_cast<npc_detour *>(user);
    work(detour);
    detour.budget = detour.desc.iterations;
}

bool settle_all(npc_detour_desc &desc) {
    const uint32_t most = NPC_MAX_DETOUR_COUNT;
    return settle(desc.max_paths, 1024U, most) && settle(desc.max_corners, 32U, most) &&
           settle(desc.max_nodes, 2048U, most) && desc.max_nodes >= 4 && settle(desc.iterations, 4096U, UINT32_MAX) &&
           settle(desc.snap, 2.0F, 1e6F) && settle(desc.tolerance, 0.25F, 1e6F);
}

bool set_up(npc_detour &detour, const npc_detour_desc &desc) {
    detour.desc = desc;
    detour.budget = desc.iterations;
    detour.queue.next = detour.queue.previous = &detour.queue;
    detour.query = dtAllocNavMeshQuery();
    detour.jobs = detour.first_free = allocate<path_job>(desc.max_paths);
    detour.corners = allocate<npc_vec3>(uint64_t{desc.max_paths} * desc.max_corners);
    detour.straight = allocate<float>(3 * (uint64_t{desc.max_corners} + spare_corners));
    detour.corridor = allocate<dtPolyRef>(desc.max_nodes);
    for (uint32_t i = 1; detour.jobs && i < desc.max_paths; i++) {
        detour.jobs[i - 1].next = &detour.jobs[i];
    }
    return detour.query && detour.jobs && detour.corners && detour.straight && detour.corridor &&
           dtStatusSucceed(detour.query->init(desc.navmesh, static_cast<int>(desc.max_nodes)));
}

} // namespace

npc_result npc_detour_create_sized(const npc_detour_desc *desc, size_t size, npc_detour **detour, npc_error *error) {
    npc_detour_desc own = read_desc(desc, size);
    if (!detour || !own.navmesh) {
        return fail(error, NPC_ERROR_ARGUMENT, "detour: it needs a navmesh, and a place for the result");
    }
    if (!settle_all(own)) {
        return fail(error, NPC_ERROR_ARGUMENT,
                    "detour: max_paths, max_corners and max_nodes (from 4) are at most 65535, and snap and "
                    "tolerance lie between 0 and 1e6");
    }
    auto *made = allocate<npc_detour>(1);
    if (!made || !set_up(*made, own)) {
        npc_detour_destroy(made);
        return fail(error, NPC_ERROR_MEMORY, "detour: out of memory");
    }
    *detour = made;
    return NPC_OK;
}

void npc_detour_destroy(npc_detour *detour) {
    if (detour) {
        dtFreeNavMeshQuery(detour->query);
        dtFree(detour->jobs);
        dtFree(detour->corners);
        dtFree(detour->straight);
        dtFree(detour->corridor);
        detour->~npc_detour();
        dtFree(detour);
    }
}

npc_path_provider npc_detour_provider(npc_detour *detour) {
    if (!detour) {
        return npc_path_provider{};
    }
    return npc_path_provider{request_path, poll_path, abandon_path, end_step, detour, detour->desc.tolerance};
}

uint32_t npc_detour_ticket_count(const npc_detour *detour) {
    return detour ? detour->ticket_count : 0;
}
