/* npc_trace_explain: records npc_explain's answers as they change. */
#include "explainer.h"
#include "tracer.h"

enum { REASON_ROOM = 8192 };

struct npc_told_reasons {
    uint64_t all_from;    /* the record with which all of them were last recorded */
    uint64_t overwritten; /* the tracer's count then */
    uint32_t count;
    uint64_t hashes[]; /* of each state's lines, or 0 before the first */
};

static size_t told_size(uint32_t count) {
    return sizeof(npc_told_reasons) + count * sizeof(uint64_t);
}

void npc_tracer_forget_reasons(npc_world *world, uint32_t index) {
    npc_told_reasons *told = world->tracer->told ? world->tracer->told[index] : NULL;
    if (told) {
        memset(told->hashes, 0, told->count * sizeof *told->hashes);
    }
}

static void told_release(npc_world *world, npc_told_reasons *told) {
    npc_release(world, told, told ? told_size(told->count) : 0);
}

void npc_tracer_free_reasons(npc_world *world) {
    npc_told_reasons **told = world->tracer->told;
    for (uint32_t index = 0; told && index < npc_world_max_agents(world); index++) {
        told_release(world, told[index]);
    }
    npc_release(world, told, npc_world_max_agents(world) * sizeof *told);
}

/* NULL when there is no memory. */
static npc_told_reasons *told_of(npc_world *world, uint32_t index, uint32_t count) {
    npc_tracer *tracer = world->tracer;
    if (!tracer->told) {
        tracer->told = npc_allocate(world, npc_world_max_agents(world), sizeof *tracer->told);
        if (!tracer->told) {
            return NULL;
        }
        memset(tracer->told, 0, npc_world_max_agents(world) * sizeof *tracer->told);
    }
    if (!tracer->told[index] || tracer->told[index]->count < count) {
        npc_told_reasons *told = npc_allocate(world, told_size(count), 1);
        if (!told) {
            return NULL;
        }
        memset(told, 0, told_size(count));
        told->count = count;
        told_release(world, tracer->told[index]);
        tracer->told[index] = told;
    }
    return tracer->told[index];
}

typedef struct reason_lines {
    char text[REASON_ROOM];
    size_t length;
    bool cut;
} reason_lines;

static const char reason_more[] = "... and more\n";

static bool reason_add(void *user, const void *bytes, size_t size) {
    reason_lines *lines = user;
    lines->cut = lines->cut || size > sizeof lines->text - sizeof reason_more - lines->length;
    if (!lines->cut) {
        memcpy(lines->text + lines->length, bytes, size);
        lines->length += size;
    }
    return true;
}

/* Answers their hash, which is not 0. */
static uint64_t reason_ask(npc_world *world, npc_agent agent, uint32_t state, reason_lines *lines) {
    lines->length = 0;
    lines->cut = false;
    (void)npc_explain_row(world, agent.index, state, (npc_writer){reason_add, lines});
    while (lines->length > 0 && lines->text[lines->length - 1] != '\n') {
        lines->length--;
    }
    const char *ending = lines->cut ? reason_more : "";
    memcpy(lines->text + lines->length, ending, strlen(ending) + 1);
    uint64_t hash = 14695981039346656037U;
    for (const char *c = lines->text; *c; c++) {
        hash = (hash ^ (uint8_t)*c) * 1099511628211U;
    }
    return hash | 1;
}

static npc_result reason_record(npc_world *world, npc_agent agent) {
    npc_tracer *tracer = world->tracer;
    npc_agent_info info;
    npc_result result = npc_inspect(world, agent, &info);
    if (result != NPC_OK || !npc_tracer_wants(world, agent.index)) {
        return result == NPC_OK ? NPC_IGNORED : result;
    }
    npc_told_reasons *told = told_of(world, agent.index, info.behavior->state_count);
    if (!told) {
        return npc_fail_memory(world, "record an agent's reasons");
    }
    /* A ring that overwrites must still hold each reason once, however long it has not changed. */
    bool all = told->overwritten != tracer->overwritten && told->all_from < tracer->first;
    if (all) {
        told->all_from = tracer->end;
        told->overwritten = tracer->overwritten;
    }
    npc_traced about = npc_traced_of(npc_subject_at(world, agent.index));
    npc_tracer_put(&about, npc_draft_of(NPC_TRACE_EXPLAINED, NPC_TRACE_NONE));
    reason_lines lines;
    for (uint32_t state = 1; state < info.behavior->state_count; state++) {
        uint64_t hash = reason_ask(world, agent, state, &lines);
        if (all || hash != told->hashes[state]) {
            npc_draft draft = npc_draft_of(NPC_TRACE_REASON, NPC_TRACE_NONE);
            draft.flags = hash == told->hashes[state] ? NPC_TRACE_RESTATED : 0;
            draft.state = state;
            draft.text = lines.text;
            npc_tracer_put(&about, draft);
        }
        told->hashes[state] = hash;
    }
    return NPC_OK;
}

npc_result npc_trace_explain(npc_world *world, npc_agent agent) {
    npc_result result = npc_tracer_require_idle(world, "record reasons");
    if (result != NPC_OK || !npc_agent_is_null(agent)) {
        return result == NPC_OK ? reason_record(world, agent) : result;
    }
    for (agent = npc_next_agent(world, agent); !npc_agent_is_null(agent); agent = npc_next_agent(world, agent)) {
        if (reason_record(world, agent) == NPC_ERROR_MEMORY) {
            return NPC_ERROR_MEMORY;
        }
    }
    return NPC_OK;
}
