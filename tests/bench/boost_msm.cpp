// The guard in Boost.MSM at its fastest: one flat table, no event queue, no exceptions. Only stimuli
// and a timer wheel wake a machine.
#define BOOST_MPL_CFG_NO_PREPROCESSED_HEADERS
#define BOOST_MPL_LIMIT_VECTOR_SIZE 50

#include "workload.h"

#include <boost/msm/back/state_machine.hpp>
#include <boost/msm/front/functor_row.hpp>
#include <boost/msm/front/state_machine_def.hpp>

#include <array>
#include <vector>

namespace {

using boost::msm::front::none;
using boost::msm::front::Row;

using timer_wheel = std::array<std::vector<uint32_t>, 512>;

// Alarms are never taken out: one counts only if the guard's deadline is still that step.
struct event {
    timer_wheel *wheel;
    uint32_t agent, now;
};
struct saw : event {};
struct lost : event {};
struct noise : event {};
struct damaged : event {};
struct healed : event {};
struct moved : event {};
struct timeout : event {};

template <leaf Leaf, uint32_t Steps = 0> struct leaf_state : boost::msm::front::state<> {
    template <class Guard> void on_entry(const event &cause, Guard &guard) {
        guard.at = Leaf;
        guard.ammo -= Leaf == ATTACK ? 1 : 0;
        guard.deadline = Steps ? cause.now + Steps : 0;
        if (Steps) {
            (*cause.wheel)[guard.deadline % cause.wheel->size()].push_back(cause.agent);
        }
    }
    template <class Guard> void on_exit(const event & /*cause*/, Guard &guard) {
        guard.ammo = Leaf == RELOAD ? int32_t{FULL_CLIP} : guard.ammo;
    }
};
using idle = leaf_state<IDLE, IDLE_STEPS>;
using patrol = leaf_state<PATROL>;
using search = leaf_state<SEARCH, SEARCH_STEPS>;
using reload = leaf_state<RELOAD, RELOAD_STEPS>;
using attack = leaf_state<ATTACK>;
using chase = leaf_state<CHASE>;
using flee = leaf_state<FLEE>;
using dead = leaf_state<DEAD>;

#define CONDITION(name, expression)                                                                                    \
    struct name {                                                                                                      \
        template <class Guard, class From, class To> bool operator()(const event &, Guard &g, From &, To &) const {    \
            return expression;                                                                                         \
        }                                                                                                              \
    }
CONDITION(killed, g.health <= 0);
CONDITION(hurt, g.health < FLEE_BELOW);
CONDITION(empty, g.ammo == 0);
CONDITION(near, g.range <= float{ATTACK_RANGE});
CONDITION(far, g.range > float{ATTACK_RANGE});
CONDITION(far_and_empty, g.range > float{ATTACK_RANGE} && g.ammo == 0);
CONDITION(threatened, g.enemy != 0);
CONDITION(threatened_near, g.enemy != 0 && g.range <= float{ATTACK_RANGE});
CONDITION(threatened_empty, g.enemy != 0 && g.ammo == 0);

// Of the rows for one state and event, the last is tried first. Healing always gives RETURN_AT or more.
#define WOUNDED(state) Row<state, damaged, flee, none, hurt>, Row<state, damaged, dead, none, killed>
#define ENGAGES(state) Row<state, saw, chase>, Row<state, saw, attack, none, near>, Row<state, saw, reload, none, empty>
#define RECOVERS(state)                                                                                                \
    Row<state, healed, idle>, Row<state, healed, chase, none, threatened>,                                             \
        Row<state, healed, attack, none, threatened_near>, Row<state, healed, reload, none, threatened_empty>

struct guard_rules : boost::msm::front::state_machine_def<guard_rules> {
    using no_exception_thrown = int;
    using no_message_queue = int;
    using initial_state = idle;

    uint64_t enemy = 0;
    int32_t health = FULL_HEALTH;
    int32_t ammo = FULL_CLIP;
    float range = FIRST_RANGE;
    uint32_t deadline = 0;
    leaf at = IDLE;

    struct transition_table
        : boost::mpl::vector<WOUNDED(idle), WOUNDED(patrol), WOUNDED(search), WOUNDED(reload), WOUNDED(attack),
                             WOUNDED(chase), Row<flee, damaged, dead, none, killed>, ENGAGES(idle), ENGAGES(patrol),
                             ENGAGES(search), RECOVERS(flee), RECOVERS(dead), Row<idle, noise, search>,
                             Row<patrol, noise, search>, Row<reload, lost, search>, Row<attack, lost, search>,
                             Row<chase, lost, search>, Row<idle, timeout, patrol>, Row<search, timeout, idle>,
                             Row<reload, timeout, chase>, Row<reload, timeout, attack, none, near>,
                             Row<chase, moved, attack, none, near>, Row<attack, moved, chase, none, far>,
                             Row<attack, moved, reload, none, far_and_empty>> {};

    template <class Machine> void no_transition(const event & /*cause*/, Machine & /*machine*/, int /*state*/) {
    }
};

using guard_machine = boost::msm::back::state_machine<guard_rules>;

struct machine_crowd {
    std::vector<guard_machine> guards;
    timer_wheel wheel;
    bool ticking;
};

void *create(uint32_t agents, bool ticking) {
    auto *crowd = new machine_crowd{std::vector<guard_machine>(agents), {}, ticking};
    for (uint32_t i = 0; i < agents; i++) {
        crowd->guards[i].start(event{&crowd->wheel, i, 1});
    }
    return crowd;
}

void take_stimulus(guard_machine &guard, const stimulus &given, const event &cause) {
    switch (given.kind) {
    case SAW:
        guard.enemy = given.amount;
        guard.process_event(saw{cause});
        break;
    case LOST:
        guard.enemy = 0;
        guard.process_event(lost{cause});
        break;
    case NOISE:
        guard.process_event(noise{cause});
        break;
    case DAMAGED:
        guard.health = health_after(guard.health, &given);
        guard.process_event(damaged{cause});
        break;
    case HEALED:
        guard.health = health_after(guard.health, &given);
        guard.process_event(healed{cause});
        break;
    default:
        guard.range = given.amount;
        guard.process_event(moved{cause});
        break;
    }
}

void step(void *self, const step_input *input) {
    auto &crowd = *static_cast<machine_crowd *>(self);
    for (size_t i = 0; i < input->stimulus_count; i++) {
        const stimulus &given = input->stimuli[i];
        take_stimulus(crowd.guards[given.agent], given, event{&crowd.wheel, given.agent, input->now});
    }
    auto &alarms = crowd.wheel[input->now % crowd.wheel.size()];
    for (uint32_t agent : alarms) {
        if (crowd.guards[agent].deadline == input->now) {
            crowd.guards[agent].process_event(timeout{{&crowd.wheel, agent, input->now}});
        }
    }
    alarms.clear();
    for (size_t i = 0, count = crowd.ticking ? crowd.guards.size() : 0; i < count; i++) {
        leaf at = crowd.guards[i].at;
        if (at != DEAD) {
            work_watch(i + 1);
        }
        work_of_leaf[at](i + 1);
    }
}

leaf leaf_of(void *self, uint32_t agent) {
    return static_cast<machine_crowd *>(self)->guards[agent].at;
}

void destroy(void *self) {
    delete static_cast<machine_crowd *>(self);
}

} // namespace

const contender by_boost_msm = {"boost_msm", create, step, leaf_of, destroy};
