/* Where Godot enters the library. */
#include "agent.h"
#include "task.h"
#include "world.h"

#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

EXPORTED GDExtensionBool npc_godot_initialize(GDExtensionInterfaceGetProcAddress find,
                                              GDExtensionClassLibraryPtr library, GDExtensionInitialization *setup);

static const gd_class *const classes[] = {&pack_class, &task_class, &agent_class, &world_class};

static void initialize(void *user, GDExtensionInitializationLevel level) {
    (void)user;
    if (level == GDEXTENSION_INITIALIZATION_SCENE) {
        gd_scope scope = gd_enter();
        for (size_t i = 0; i < GD_COUNT(classes); i++) {
            gd_register(classes[i]);
        }
        world_declare_settings();
        gd_leave(scope);
    }
}

static void deinitialize(void *user, GDExtensionInitializationLevel level) {
    (void)user;
    if (level == GDEXTENSION_INITIALIZATION_SCENE) {
        gd_scope scope = gd_enter();
        world_close();
        gd_leave(scope); /* the last holders of some instances, which need their classes */
        gd_unregister(classes, GD_COUNT(classes));
        gd_leave(scope);
    }
}

GDExtensionBool npc_godot_initialize(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library,
                                     GDExtensionInitialization *setup) {
    *setup = (GDExtensionInitialization){GDEXTENSION_INITIALIZATION_SCENE, NULL, initialize, deinitialize};
    return gd_load(find, library);
}
