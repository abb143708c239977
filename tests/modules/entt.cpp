// The ECS link on EnTT, with callbacks that create and destroy entities.
#include <entt/entity/registry.hpp>

#include "rig.h"

#include <npc/ecs.h>
#include <npc/smart_objects.h>

namespace {

const char source[] = R"(import "std/smart_objects.npc"
action split()
action vanish()
task live()
behavior slime {
  blackboard { spot: vec3?; age: int = 0 }
  run live()
  state growing {
    run claim("puddle", around: vec3(0, 0, 0), position: spot)
    do { age += 1; wait 200ms; split(); split(); vanish(); wait forever }
  }
})";

struct remains {};

struct game {
    rig *r = rig_open(source, 0);
    entt::registry registry;
    npc_ecs *ecs = nullptr;
    npc_smart_objects *objects = nullptr;
    bool registry_busy = false;
};

// EnTT's first entity is 0, which npc keeps for "no entity".
npc_entity to_npc(entt::entity entity) {
    return npc_entity{entt::to_integral(entity)} + 1;
}

entt::entity to_entt(npc_entity entity) {
    return static_cast<entt::entity>(entity - 1);
}

void each_link(void *user, npc_ecs *ecs) {
    auto &g = *static_cast<game *>(user);
    g.registry_busy = true;
    g.registry.view<npc_agent_link, npc_projection>().each(
        [ecs](npc_agent_link &link, npc_projection &projection) { npc_ecs_visit(ecs, &link, &projection); });
    g.registry_busy = false;
}

void release_link(game &g, entt::registry &registry, entt::entity entity) {
    g.registry_busy = true;
    npc_ecs_release(g.ecs, registry.get<npc_agent_link>(entity));
    g.registry_busy = false;
}

entt::entity spawn_slime(game &g) {
    entt::entity entity = g.registry.create();
    g.registry.emplace<npc_agent_link>(entity, rig_spawn(g.r, "slime", to_npc(entity)));
    g.registry.emplace<npc_projection>(entity);
    return entity;
}

game &game_of(npc_call *call) {
    auto &g = *static_cast<game *>(npc_call_user(call));
    assert_false(g.registry_busy);
    return g;
}

void provide(game &g) {
    npc_provider provider{};
    provider.user = &g;
    provider.name = "live";
    provider.stop = [](npc_call *call, const void *, void *, npc_stop_reason) {
        entt::registry &registry = game_of(call).registry;
        registry.emplace<remains>(registry.create());
    };
    assert_ok(npc_provide(g.r->world, &provider));
    provider.stop = nullptr;
    provider.kind = NPC_ACTION;
    provider.name = "split";
    provider.action = [](npc_call *call, const npc_value *, size_t) { spawn_slime(game_of(call)); };
    assert_ok(npc_provide(g.r->world, &provider));
    provider.name = "vanish";
    provider.action = [](npc_call *call, const npc_value *, size_t) {
        game_of(call).registry.destroy(to_entt(npc_call_entity(call)));
    };
    assert_ok(npc_provide(g.r->world, &provider));
}

int begin(void **state) {
    auto &g = *new game;
    *state = &g;
    provide(g);
    assert_ok(npc_smart_objects_create(g.r->world, nullptr, &g.objects));
    for (npc_entity puddle = 1; puddle <= 100; puddle++) {
        npc_slot_desc slot{"puddle", nullptr, at(0, 0)};
        assert_ok(npc_smart_add(g.objects, puddle, &slot, 1));
    }
    npc_ecs_desc desc{};
    desc.each = each_link;
    desc.user = &g;
    desc.keys[0] = npc_named("age");
    npc_ecs_create(g.r->world, &desc, &g.ecs);
    g.registry.on_destroy<npc_agent_link>().connect<&release_link>(g);
    return g.ecs == nullptr;
}

int end(void **state) {
    auto *g = static_cast<game *>(*state);
    g->registry.on_destroy<npc_agent_link>().disconnect<&release_link>(*g);
    rig_close(g->r);
    delete g;
    return 0;
}

void step(game &g, int count) {
    npc_step_desc desc{};
    desc.dt = 0.1;
    for (int i = 0; i < count; i++) {
        assert_ok(npc_ecs_step(g.ecs, &desc, nullptr));
    }
}

void callbacks_create_and_destroy_entities(void **state) {
    auto &g = *static_cast<game *>(*state);
    spawn_slime(g);
    for (int i = 0; i < 14; i++) {
        step(g, 1);
        assert_int_equal(g.registry.view<npc_agent_link>().size(), npc_world_agent_count(g.r->world));
        assert_int_equal(g.registry.view<remains>().size() + 1, npc_world_agent_count(g.r->world));
        for (auto [entity, projection] : g.registry.view<npc_projection>().each()) {
            assert_string_equal(npc_projection_path(&projection), "growing");
        }
    }
    assert_true(npc_world_agent_count(g.r->world) >= 16);
}

void destroying_the_entity_releases_the_agent_and_its_claims(void **state) {
    auto &g = *static_cast<game *>(*state);
    entt::entity slime = spawn_slime(g);
    step(g, 1);
    assert_int_equal(npc_projection_key(&g.registry.get<npc_projection>(slime), 0).as.integer, 1);
    assert_int_equal(npc_smart_lease_count(g.objects), 1);
    g.registry.destroy(slime);
    step(g, 1);
    assert_int_equal(npc_world_agent_count(g.r->world), 0);
    assert_int_equal(npc_smart_lease_count(g.objects), 0);
}

void destroying_the_agent_leaves_a_cleared_link(void **state) {
    auto &g = *static_cast<game *>(*state);
    entt::entity slime = spawn_slime(g);
    step(g, 1);
    assert_ok(npc_destroy(g.r->world, g.registry.get<npc_agent_link>(slime).agent));
    step(g, 1);
    assert_true(npc_agent_is_null(g.registry.get<npc_agent_link>(slime).agent));
    assert_int_equal(g.registry.get<npc_projection>(slime).status, NPC_UNLINKED);
}

} // namespace

int main() {
    const CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(callbacks_create_and_destroy_entities, begin, end),
        cmocka_unit_test_setup_teardown(destroying_the_entity_releases_the_agent_and_its_claims, begin, end),
        cmocka_unit_test_setup_teardown(destroying_the_agent_leaves_a_cleared_link, begin, end),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
