// Requests wait in a queue, and the one at its head is searched in slices under a budget for each step.
#include "search.hpp"

using namespace npc_detour_detail;

namespace {

struct path_job {
    npc_path_request request;
    search_result result;
    bool pending;
    uint32_t effort;           // the iterations that its search has had
    uint32_t generation;       // odd while its ticket is out
    path_job *next, *previous; // in the queue; `next` also links the free ones
};

} // namespace

struct npc_detour : path_guide {
    npc_detour_desc desc;
    search finder;
    path_job *jobs, *first_free;
    path_job queue; // the sentinel of a ring
    npc_vec3 *corners;
    bool searching; // for the job at the head of the queue
    uint32_t budget, ticket_count;
};

namespace {

npc_detour &detour_of(void *guide) {
    return *static_cast<npc_detour *>(static_cast<path_guide *>(guide));
}

void enqueue(npc_detour &detour, path_job &job) {
    job.pending = true;
    job.effort = 0;
    job.next = &detour.queue;
    job.previous = detour.queue.previous;
    job.previous->next = detour.queue.previous = &job;
}

void dequeue(npc_detour &detour, path_job &job) {
    detour.searching = detour.searching && detour.queue.next != &job;
    job.pending = false;
    job.previous->next = job.next;
    job.next->previous = job.previous;
}

void spend(npc_detour &detour, path_job &job, uint32_t iterations) {
    uint32_t spent = detour.finder.go_on(iterations);
    detour.budget -= std::min(detour.budget, spent);
    job.effort += spent;
}

void work_on(npc_detour &detour, path_job &job) {
    bool sliced = job.effort > 0;
    if (!detour.searching) {
        detour.searching = true;
        detour.finder.begin(job.request);
        if (sliced) { // it was resumed, and has paid for these
            detour.finder.go_on(job.effort);
        }
    }
    spend(detour, job, detour.budget);
    if (!detour.finder.ended()) {
        return;
    }
    npc_vec3 *corners = detour.corners + static_cast<size_t>(&job - detour.jobs) * detour.desc.max_corners;
    // The mesh may have changed between slices, and Detour does not say when. Only a search in one piece may fail.
    if (!detour.finder.finish(job.result, corners) && sliced) {
        detour.finder.begin(job.request);
        spend(detour, job, UINT32_MAX);
        detour.finder.finish(job.result, corners);
    }
    dequeue(detour, job);
}

void work(npc_detour &detour) {
    while (detour.budget > 0 && detour.queue.next != &detour.queue) {
        work_on(detour, *detour.queue.next);
    }
}

path_job *find_job(const npc_detour &detour, npc_ticket ticket) {
    auto index = static_cast<uint32_t>(ticket);
    auto generation = static_cast<uint32_t>(ticket >> 32);
    bool out = index < detour.desc.max_paths && generation % 2 == 1 && detour.jobs[index].generation == generation;
    return out ? &detour.jobs[index] : nullptr;
}

// ---- npc_path_provider ----

npc_path_status request_path(void *user, const npc_path_request *request, npc_ticket *ticket) {
    npc_detour &detour = detour_of(user);
    path_job *job = detour.first_free;
    if (!job) {
        return NPC_PATH_BUSY;
    }
    detour.first_free = job->next;
    job->request = *request;
    job->generation++;
    enqueue(detour, *job);
    detour.ticket_count++;
    *ticket = npc_ticket{job->generation} << 32 | static_cast<npc_ticket>(job - detour.jobs);
    return NPC_PATH_PENDING;
}

npc_path_status poll_path(void *user, npc_ticket ticket, npc_path *path) {
    npc_detour &detour = detour_of(user);
    path_job *job = find_job(detour, ticket);
    if (!job) {
        return NPC_PATH_FAILED;
    }
    const corridor &way = job->result.way;
    if (!job->pending && !detour.finder.view(way.excluded).usable(way.polygons, way.count)) {
        enqueue(detour, *job);
    }
    if (job->pending) {
        work(detour);
    }
    *path = job->pending ? npc_path{} : job->result.path;
    if (job->pending) {
        return NPC_PATH_PENDING;
    }
    return path->count ? NPC_PATH_READY : NPC_PATH_FAILED;
}

void abandon_path(void *user, npc_ticket ticket) {
    npc_detour &detour = detour_of(user);
    path_job *job = find_job(detour, ticket);
    if (!job) {
        return;
    }
    if (job->pending) {
        dequeue(detour, *job);
    }
    job->generation++;
    job->next = detour.first_free;
    detour.first_free = job;
    detour.ticket_count--;
}

void end_step(void *user) {
    npc_detour &detour = detour_of(user);
    work(detour);
    detour.budget = detour.desc.iterations;
}

// ---- path_guide ----

corridor &corridor_of(guide_corridor *start) {
    return *reinterpret_cast<corridor *>(start);
}

ground ground_of(path_guide *guide, const corridor &way) {
    return detour_of(guide).finder.view(way.excluded);
}

bool take_answer(path_guide *guide, npc_ticket ticket, guide_corridor *way, guide_answer *answer) {
    const path_job *job = find_job(detour_of(guide), ticket);
    if (!job || job->pending) {
        return false;
    }
    corridor_of(way) = job->result.way;
    *answer = job->result.answer;
    return true;
}

void fill_guide(path_guide &filled) {
    filled.corridor_size = sizeof(corridor);
    filled.poll = poll_path;
    filled.take = take_answer;
    filled.effort = [](path_guide *guide, npc_ticket ticket) {
        const path_job *job = find_job(detour_of(guide), ticket);
        return job ? job->effort : 0;
    };
    filled.resume = [](path_guide *guide, npc_ticket ticket, uint32_t effort) {
        if (path_job *job = find_job(detour_of(guide), ticket)) {
            job->effort = effort;
        }
    };
    filled.place = [](path_guide *guide, guide_corridor *way, npc_vec3 body, float radius) {
        return place(ground_of(guide, corridor_of(way)), corridor_of(way), body, radius);
    };
    filled.advance = [](path_guide *guide, guide_corridor *way, float most, float radius, guide_leg *leg) {
        return advance(ground_of(guide, corridor_of(way)), corridor_of(way), most, radius, *leg);
    };
    filled.stands_at = [](path_guide *guide, npc_vec3 body, npc_vec3 feet, float radius) {
        return detour_of(guide).finder.view(0).gap(body, feet) <= radius;
    };
    filled.corners = [](path_guide *guide, const guide_corridor *start, npc_vec3 *corners, uint32_t capacity) {
        const auto &way = *reinterpret_cast<const corridor *>(start);
        return corners_ahead(ground_of(guide, way), way, corners, capacity);
    };
}

// ---- Setting up ----

bool settle_all(npc_detour_desc &desc) {
    const uint32_t most = NPC_MAX_DETOUR_COUNT;
    return settle(desc.max_paths, 1024U, most) && settle(desc.max_corners, 32U, most) &&
           settle(desc.max_nodes, 2048U, most) && desc.max_nodes >= 4 && settle(desc.iterations, 4096U, UINT32_MAX) &&
           settle(desc.snap, 2.0F, 1e6F) && settle(desc.tolerance, 0.25F, 1e6F) &&
           settle(desc.origin_height, 1.0F, 1e6F);
}

bool set_up(npc_detour &detour, const npc_detour_desc &desc) {
    detour.desc = desc;
    detour.budget = desc.iterations;
    detour.queue.next = detour.queue.previous = &detour.queue;
    fill_guide(detour);
    detour.jobs = detour.first_free = allocate<path_job>(desc.max_paths);
    detour.corners = allocate<npc_vec3>(uint64_t{desc.max_paths} * desc.max_corners);
    for (uint32_t i = 1; detour.jobs && i < desc.max_paths; i++) {
        detour.jobs[i - 1].next = &detour.jobs[i];
    }
    return detour.jobs && detour.corners && detour.finder.set_up(detour.desc);
}

} // namespace

npc_result npc_detour_create_sized(const npc_detour_desc *desc, size_t size, npc_detour **detour, npc_error *error) {
    npc_detour_desc own = read_desc(desc, size);
    if (!detour || !own.navmesh) {
        return fail(error, NPC_ERROR_ARGUMENT, "detour: it needs a navmesh, and a place for the result");
    }
    if (!settle_all(own)) {
        return fail(error, NPC_ERROR_ARGUMENT,
                    "detour: max_paths, max_corners and max_nodes (from 4) are at most 65535, and snap, "
                    "tolerance and origin_height lie between 0 and 1e6");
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
        dtFree(detour->jobs);
        dtFree(detour->corners);
        detour->~npc_detour();
        dtFree(detour);
    }
}

npc_path_provider npc_detour_provider(npc_detour *detour) {
    if (!detour) {
        return npc_path_provider{};
    }
    npc_path_provider provider = npc_guide_provider(detour);
    provider.request = request_path;
    provider.abandon = abandon_path;
    provider.stepped = end_step;
    provider.tolerance = detour->desc.tolerance;
    return provider;
}

uint32_t npc_detour_ticket_count(const npc_detour *detour) {
    return detour ? detour->ticket_count + detour->walkers : 0;
}
