/* Two worlds on two threads give what one gives alone. Meant for ThreadSanitizer. */
#include "simulation.h"

#include <pthread.h>

static void *run_world(void *history) {
    simulation_result result = simulate(false);
    *(uint64_t *)history = result.history ^ result.restored;
    npc_saved_free(&result.archive);
    return NULL;
}

int main(void) {
    uint64_t histories[3] = {0};
    pthread_t threads[2];
    for (size_t i = 0; i < 2; i++) {
        if (pthread_create(&threads[i], NULL, run_world, &histories[i]) != 0) {
            return 2;
        }
    }
    for (size_t i = 0; i < 2; i++) {
        if (pthread_join(threads[i], NULL) != 0) {
            return 2;
        }
    }
    run_world(&histories[2]);
    return histories[0] == histories[2] && histories[1] == histories[2] ? 0 : 1;
}
