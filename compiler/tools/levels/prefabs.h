/* Prefabs, the synonym register, and which prefab a class means. */
#ifndef NPC_LEVELS_PREFABS_H
#define NPC_LEVELS_PREFABS_H

#include "scan.h"

/* The fields of a behavior component, the stronger of each pair first. */
#define PREFAB_PATH_FIELDS                                                                                             \
    { "AITreePath", "treePath" }
#define PREFAB_ID_FIELDS                                                                                               \
    { "AITreeAssetId", "treeAssetId" }
#define PREFAB_COMPONENT_NAMES                                                                                         \
    { "BehaviorTreeRuntime_data", "BehaviorTreeRuntime" }

typedef struct prefab_component {
    npc_need need; /* all zero if it leaves the behavior to the objects */
    bool paused;
} prefab_component;

typedef struct prefab {
    const char *name, *file;
    const char *broken;                /* for a file that could not be parsed: the message */
    const char *twin;                  /* a later file with the same name, or NULL */
    LIST(prefab_component) components; /* the behavior components that are enabled */
    bool disabled;                     /* it has one that is not */
} prefab;

/* A way to spell a prefab. */
typedef struct prefab_word {
    const char *written, *folded;
    const prefab *meant; /* NULL for a synonym whose file is not there */
    const char *absence; /* then the message */
} prefab_word;

struct npc_prefabs {
    arena memory;
    LIST(prefab_word *) words;
    map by_name;                             /* to a prefab */
    map by_synonym, by_folded_name, by_stem; /* from folded text to a word */
    scan_strings folders, inputs, warnings;
};

/* The prefab of a class, or NULL. It fails the scan, at `place`, if that prefab is broken or missing. */
const prefab *npc_prefab_for(scan *scanner, const npc_prefabs *prefabs, const char *class_name, const char *place);

/* The word that is spelled most like the class, or NULL if there are no prefabs. */
const prefab_word *npc_prefab_nearest(scan *scanner, const npc_prefabs *prefabs, const char *class_name);

#endif
