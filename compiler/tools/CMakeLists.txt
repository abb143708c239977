npc_add_each_folder(.)
