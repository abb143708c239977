"""`npcc deps --check`, `--packs` and npc_add_level."""

import os
import unittest

from level_case import LevelCase, component, thing
from scratch_case import ROOT

CHECK = ("--check", "--root", "data")


def behavior(*names: str) -> str:
    return "".join(f"behavior {name} {{ state idle {{}} }}\n" for name in names)


class BuildCase(LevelCase):
    def setUp(self) -> None:
        super().setUp()
        self.write("data/ai/guard.npc", behavior("guard"))
        self.write("data/ai/rat.npc", behavior("rat"))
        self.write("data/ai/pets.v2.npc", behavior("cat", "dog"))


class Check(BuildCase):
    def test_any_extension_means_npc_and_a_name_picks_one_of_several(self) -> None:
        self.deps(self.tmj({"type": "Guard"}, {"type": "Rat"}, thing("Rat", treePath="ai\\pets.v2.json#dog")), *CHECK)
        self.refuses(self.tmj(thing("Rat", treePath="ai/pets.v2.npc")), "needs a #name", "cat, dog", options=CHECK)
        self.refuses(self.tmj(thing("Rat", treePath="ai/rat.npc#bat")), "#bat", "holds rat", options=CHECK)

    def test_a_missing_or_invalid_behavior_names_the_level_the_object_and_the_prefab(self) -> None:
        self.tmx('<object id="7" name="sentry" type="guard"/>')
        world = self.put("all.world", {"maps": [{"fileName": "level.tmx"}]})
        names = ("all.world", 'level.tmx:4: object 7 "sentry"', '"Guard" (prefabs/guard.json)', '"ai/guard.npc"')
        self.write("data/ai/guard.npc", "behavior guard {\n state a { run fly() } }")
        self.refuses(world, *names, "data/ai/guard.npc:2:", "[unknown-name]", options=CHECK)
        (self.folder / "data/ai/guard.npc").unlink()
        self.refuses(world, *names, "is missing", options=CHECK)
        self.deps(world)

    def test_one_level_cannot_have_two_behaviors_of_one_name(self) -> None:
        self.write("data/ai/rat.npc", behavior("guard"))
        self.deps(self.tmj({"type": "Guard"}, name="a.tmj"), self.tmj({"type": "Rat"}, name="b.tmj"), *CHECK)
        self.refuses(self.tmj({"type": "Guard"}, {"type": "Rat"}), 'is called "guard"', "ai/guard.npc", options=CHECK)

    def test_a_manual_id_is_checked_once_it_has_a_path(self) -> None:
        self.prefab("old", "Old", component(treeAssetId=7))
        level = self.tmj({"type": "Old"})
        self.assertIn("warning", self.deps(level, *CHECK).stderr)
        self.assertEqual(self.deps(level, *CHECK, "--id", "7=ai/rat.npc").stderr, "")
        self.refuses(level, "ai/bat.npc", options=(*CHECK, "--id", "7=ai/bat.npc"))
        self.refuses(level, "manual id 7", options=("--packs", "out"))
        self.deps(level, *CHECK, "--id", "seven", code=2)

    def test_packs_are_written_where_the_library_looks_or_not_at_all(self) -> None:
        options = ("--root", "data", "--packs", "out")
        self.refuses(self.tmj({"type": "Guard"}, thing("Rat", treePath="../data/ai/rat")), "outside --packs",
                     options=options)
        self.assertFalse((self.folder / "out").exists())
        self.deps(self.tmj({"type": "Rat"}, thing("Rat", treePath="ai/pets.v2.npc#cat")), *options)
        self.assertEqual(sorted(os.listdir(self.folder / "out/ai")), ["pets.v2.npcpack", "rat.npcpack"])


PROJECT = """
cmake_minimum_required(VERSION 3.21)
project(game C)
add_library(npc::npc UNKNOWN IMPORTED)
set_target_properties(npc::npc PROPERTIES IMPORTED_LOCATION "$ENV{NPC_RUNTIME}" INTERFACE_LINK_LIBRARIES m
  INTERFACE_INCLUDE_DIRECTORIES "${NPC}/runtime/include")
add_subdirectory("${NPC}/compiler/cmake" npc)
add_compile_options(-Wall -Wextra -Wpedantic -Werror)
npc_add_level(keep LEVELS "the level.tmj" PREFABS prefabs ROOT data IDS 7=ai/rat.npc)
npc_add_level(yard LEVELS yard.tmj PREFABS prefabs ROOT data)
add_executable(game game.c)
target_link_libraries(game keep yard)
"""

GAME = """
#include "keep.level.h"
#include "yard.level.h"
#include <stdio.h>

int main(void) {
    static const char *const names[] = {"guard", "rat", "cat", "dog", "bat"};
    npc_world *world = NULL;
    npc_library *library = NULL;
    if (npc_world_create(NULL, &world) || yard_register_level(world) || keep_register_level(world) ||
        npc_library_create(world, NULL, &library) || keep_load_level(library, NULL)) {
        return 1;
    }
    for (int i = 0; i < 5; i++) {
        printf("%s ", npc_find_behavior(world, names[i]) ? names[i] : "");
    }
    printf("%s", npc_behavior_name(npc_library_get_id(library, 7)));
    return (int)npc_world_destroy(world);
}
"""


class AddLevel(BuildCase):
    def build(self, code: int | None = 0) -> str:
        done = self.execute("cmake", "--build", "built", code=code)
        return done.stdout + done.stderr

    def expect(self, names: str) -> None:
        self.build()
        self.assertEqual(self.execute(self.folder / "built/game").stdout.split(), names.split())

    def start(self, generator: str) -> None:
        self.write("CMakeLists.txt", PROJECT)
        self.write("game.c", GAME)
        self.tmj({"type": "Guard"}, name="yard.tmj")
        self.tmj({"type": "Guard"}, {"type": "Bat"}, {"template": "t.tj"}, name="the level.tmj")
        self.put("t.tj", {"object": {}})
        self.execute("cmake", "-B", "built", "-G", generator, f"-DNPC={ROOT}", f"-DNPC_HOST_NPCC={os.environ['NPCC']}")
        self.expect("guard")
        self.assertNotRegex(self.build(), "Compiling|Building|Linking", "a second build must do nothing")
        for ending in ("c", "h"):
            (self.folder / f"built/keep.npc/keep.level.{ending}").unlink()
            self.expect("guard")
        self.assertNotRegex(self.build(), "Compiling|Building|Linking", "a deleted file is made again once")

    def test_it_links_exactly_what_the_level_needs_as_the_level_is_edited(self) -> None:
        self.start("Ninja")
        self.put("t.tj", {"object": thing("Rat", treePath="ai/pets.v2.npc#dog")})
        self.prefab("new/bat", "Bat", component(treeAssetId=7))
        self.expect("guard rat dog rat")
        self.assertNotIn(b"keep_cat", (self.folder / "built/libkeep.a").read_bytes())

        self.write("data/ai/rat.npc", "behavior")
        self.assertIn("the level.tmj", self.build(code=None))
        self.tmj(name="the level.tmj")
        self.expect("guard")

    def test_a_new_an_edited_and_a_deleted_prefab_rebuild_with_make(self) -> None:
        self.start("Unix Makefiles")
        self.prefab("bat", "Bat", component(treePath="ai/rat.npc"))
        self.expect("guard rat")
        self.prefab("bat", "Bat", component(treePath="ai/pets.v2.npc#cat"))
        self.expect("guard cat")
        (self.folder / "prefabs/bat.json").unlink()
        self.expect("guard")


if __name__ == "__main__":
    unittest.main()
