npc_add_behaviors(game_ai PREFIX ai SOURCES cat.npc dog.npc IMPORT_DIRS ../shared WERROR)
