/* The demo's loop and screen. On a terminal it plays until Ctrl-C. Otherwise it plays two minutes at
 * full speed and prints a few of the frames. */
#define _POSIX_C_SOURCE 200809L

#include "demo.h"

#include <signal.h>
#include <stdio.h>

#ifdef _WIN32
#include <windows.h>

static bool open_screen(void) {
    HANDLE console = GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) && SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

static void wait_a_step(void) {
    Sleep(1000 / STEPS_A_SECOND);
}
#else
#include <time.h>
#include <unistd.h>

static bool open_screen(void) {
    return isatty(STDOUT_FILENO);
}

static void wait_a_step(void) {
    struct timespec pause = {.tv_nsec = 1000000000 / STEPS_A_SECOND};
    nanosleep(&pause, NULL);
}
#endif

enum {
    ACTIVITY_COUNT = 5,
    STEPS_UNWATCHED = 120 * STEPS_A_SECOND,
    STEPS_BETWEEN_FRAMES = 9 * STEPS_A_SECOND,
    FRAMES = 3
};

static const struct {
    uint32_t state;
    const char *name, *colour;
} activities[ACTIVITY_COUNT] = {
    {ai_guard_state_alive_calm, "patrolling", "\033[1;32m"},
    {ai_guard_state_alive_combat_attack, "fighting", "\033[1;33m"},
    {ai_guard_state_alive_combat_reload, "reloading", "\033[1;36m"},
    {ai_guard_state_alive_flee, "fleeing", "\033[1;35m"},
    {ai_guard_state_dead, "dead", "\033[2m"},
};

typedef struct totals {
    int steps, guard_steps[ACTIVITY_COUNT];
    unsigned thinks, moves, faults;
} totals;

static volatile sig_atomic_t interrupted;

static void interrupt(int number) {
    (void)number;
    interrupted = 1;
}

static int activity_of(const game *play, int index) {
    int activity = 0;
    while (activity < ACTIVITY_COUNT - 1 &&
           !npc_in_state(play->world, play->guards[index].agent, activities[activity].state)) {
        activity++;
    }
    return activity;
}

static void mark(game *play, npc_vec3 at, char letter) {
    play->picture[(int)at.z][(int)at.x] = letter;
}

static void draw_yard(game *play, bool live) {
    for (int i = 0; i < RAIDER_COUNT; i++) {
        if (play->raiders[i].entity != 0) {
            mark(play, play->raiders[i].body.at, 'r');
        }
    }
    for (int i = 0; i < GUARD_COUNT; i++) {
        mark(play, play->guards[i].body.at, (char)('A' + i));
    }
    for (int z = 0; z < YARD_HEIGHT; z++) {
        for (const char *c = play->picture[z]; *c; c++) {
            if (live && *c >= 'A' && *c < 'A' + GUARD_COUNT) {
                printf("%s%c\033[0m", activities[activity_of(play, *c - 'A')].colour, *c);
            } else if (live && (*c == 'r' || *c == '*')) {
                printf("\033[1;31m%c\033[0m", *c);
            } else {
                putchar(*c);
            }
        }
        putchar('\n');
    }
}

static void draw(game *play, int steps, bool live) {
    const char *line_end = live ? "\033[K\n" : "\n";
    printf("%sguard.npc at %d s: A to D are guards, r is a raider.%s%s", live ? "\033[H" : "", steps / STEPS_A_SECOND,
           live ? " Ctrl-C ends." : "", line_end);
    draw_yard(play, live);
    for (int i = 0; i < GUARD_COUNT; i++) {
        const guard *self = &play->guards[i];
        npc_agent_info info = {.path = ""};
        int32_t health = 0;
        int32_t ammo = 0;
        npc_inspect(play->world, self->agent, &info);
        ai_guard_get_health(play->world, self->agent, &health);
        ai_guard_get_ammo(play->world, self->agent, &ammo);
        printf("%c  health %3d  ammo %d  %s%-34s%s %s%s", 'A' + i, (int)health, (int)ammo,
               live ? activities[activity_of(play, i)].colour : "", info.path, live ? "\033[0m" : "",
               self->said_for > 0 ? self->said : "", line_end);
    }
    putchar('\n');
    (void)fflush(stdout);
}

static void print_summary(const game *play, const totals *sum) {
    printf("In %d s the guards fired %d shots, beat %d raiders and lost %d of their own.\nTogether they spent\n",
           sum->steps / STEPS_A_SECOND, play->shots, play->raiders_beaten, play->guards_lost);
    for (int i = 0; i < ACTIVITY_COUNT; i++) {
        printf("  %-10s %4d s\n", activities[i].name, sum->guard_steps[i] / STEPS_A_SECOND);
    }
    printf("%d steps, %u thinks, %u moves, %u faults\n", sum->steps, sum->thinks, sum->moves, sum->faults);
}

static npc_result play_step(game *play, totals *sum) {
    yard_clear_picture(play);
    raiders_update(play);
    npc_step_desc step = {.dt = 1.0 / STEPS_A_SECOND};
    npc_step_report report = {0};
    npc_result result = guards_update(play);
    if (result == NPC_OK) {
        result = npc_step(play->world, &step, &report);
    }
    sum->steps++;
    sum->thinks += report.thinks;
    sum->moves += report.moves;
    sum->faults += report.faults;
    for (int i = 0; i < GUARD_COUNT; i++) {
        sum->guard_steps[activity_of(play, i)]++;
    }
    return result;
}

int main(void) {
    game play = {0};
    totals sum = {0};
    npc_world_desc desc = {.max_agents = GUARD_COUNT};
    if (npc_world_create(&desc, &play.world) != NPC_OK) {
        (void)fputs("npc_demo: out of memory\n", stderr);
        return 1;
    }
    bool live = open_screen();
    if (live) {
        (void)signal(SIGINT, interrupt);
        printf("\033[2J");
    }
    npc_result result = guards_start(&play);
    while (result == NPC_OK && (live ? !interrupted : sum.steps < STEPS_UNWATCHED)) {
        result = play_step(&play, &sum);
        if (live) {
            draw(&play, sum.steps, live);
            wait_a_step();
        } else if (sum.steps % STEPS_BETWEEN_FRAMES == 0 && sum.steps <= FRAMES * STEPS_BETWEEN_FRAMES) {
            draw(&play, sum.steps, live);
        }
    }
    if (result == NPC_OK) {
        printf("%s", live ? "\r" : "");
        print_summary(&play, &sum);
    } else {
        (void)fprintf(stderr, "npc_demo: %s\n", npc_world_error(play.world));
    }
    npc_world_destroy(play.world);
    return result == NPC_OK ? 0 : 1;
}
