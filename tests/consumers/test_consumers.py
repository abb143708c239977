"""Games outside the tree. Each way of getting npc, each language and each generator is tried once or more."""

import os
import re
import shutil
import tempfile
import unittest
from pathlib import Path

from scratch_case import ROOT, ScratchCase

HERE = ROOT / "tests/consumers"
MAKE, NINJA = "Unix Makefiles", "Ninja"
CROSS = f"-DCMAKE_SYSTEM_NAME={os.uname().sysname}"


def copy_npc(to: Path) -> Path:
    """What a game needs of npc's tree."""
    for name in ("behaviors", "cmake", "compiler", "docs", "grammar", "runtime"):
        shutil.copytree(ROOT / name, to / name)
    for path in ROOT.iterdir():
        if path.is_file() and path.name != ".git":
            shutil.copy(path, to)
    return to


class Consumer(ScratchCase):
    def setUp(self) -> None:
        super().setUp()
        # No optimization, as building npc is most of this test's time.
        self.environment.update(CMAKE_BUILD_TYPE="None", CMAKE_BUILD_PARALLEL_LEVEL="2", MAKEFLAGS="",
                                XDG_CACHE_HOME=str(self.folder / "cache"))
        self.work_under("games [old]")

    def work_under(self, name: str) -> None:
        self.game = self.folder / name / "my game"
        self.built = self.folder / name / "my build"
        shutil.copytree(HERE / "game", self.game)

    def configure(self, way: str, npc: object, language: str, generator: str, *more: str, code: int = 0) -> str:
        options = [f"-DWAY={way}", f"-DNPC_FROM={npc}", f"-DLANGUAGE={language}", *more]
        done = self.execute("cmake", "-S", self.game, "-B", self.built, "-G", generator, *options, code=code)
        return " ".join(done.stderr.split())

    def build(self, code: int | None = 0) -> str:
        done = self.execute("cmake", "--build", self.built, code=code)
        return done.stdout + done.stderr

    def edit(self, name: str, old: str, new: str) -> None:
        path = self.game / name
        self.assertIn(old, path.read_text())
        path.write_text(path.read_text().replace(old, new))

    def expect_to_walk(self, metres: int) -> str:
        log = self.build()
        self.assertEqual(self.execute(self.built / "game").stdout, f"walked {metres}\n")
        self.assertNotRegex(self.build(), "Compiling|Building|Linking", "a second build must do nothing")
        return log

    def work_on_the_game(self) -> None:
        self.expect_to_walk(22)

        for ending in ("c", "h"):
            next(self.folder.rglob(f"cat.npc.{ending}")).unlink()
            self.expect_to_walk(22)

        self.edit("shared/pets.npc", "pace = 2", "pace = 3")
        self.expect_to_walk(33)

        self.edit("ai/dog.npc", "pace * 10", "pace * 20")
        self.assertNotRegex(self.expect_to_walk(63), r"cat\.npc|game\.c", "only the tables that changed are rebuilt")

        self.edit("ai/cat.npc", "speed:", "sped:")
        for _ in range(2):
            self.assertIn(f"{self.game}/ai/cat.npc:4:", self.build(code=None))
        self.edit("ai/cat.npc", "sped:", "speed:")
        self.expect_to_walk(63)

        (self.game / "shared/pets.npc").rename(self.game / "shared/animals.npc")
        self.edit("ai/cat.npc", "pets", "animals")
        self.edit("ai/dog.npc", "pets", "animals")
        self.build()


class FromSource(Consumer):
    def test_add_subdirectory_in_cpp_with_make_as_a_unity_build_with_fast_math(self) -> None:
        self.work_under("C# games [old]")
        npc = copy_npc(self.game.with_name("npc"))
        self.configure("add_subdirectory", npc, "CXX", MAKE, "-DCMAKE_UNITY_BUILD=ON", "-DCMAKE_C_FLAGS=-ffast-math")
        self.expect_to_walk(22)
        self.assertFalse((self.built / "npc/tests").exists())
        self.write("tiny.npc", "behavior b { blackboard { x: float = 0.0000000000000000001 }; state s {} }\n"
                   'test "tiny numbers are kept" for b { expect x * x * 0.001 > 0 }')
        self.execute(self.built / "npc/bin/npcc", "test", "tiny.npc")

    def test_fetch_content_in_c_with_ninja_as_a_cross_build_of_a_shared_runtime(self) -> None:
        git = ["git", "-C", str(copy_npc(self.folder / "npc")), "-c", "user.name=test", "-c", "user.email=test@invalid"]
        self.execute(*git, "init", "--initial-branch", "main")
        self.execute(*git, "add", ".")
        self.execute(*git, "commit", "--no-gpg-sign", "--message", "npc")
        self.configure("FetchContent", (self.folder / "npc").as_uri(), "C", NINJA, "-DBUILD_SHARED_LIBS=ON", CROSS,
                       f"-DNPC_HOST_NPCC={os.environ['NPCC']}")
        self.assertNotIn("npc_compiler", self.expect_to_walk(22), "the host's npcc is the only one")


@unittest.skipUnless(os.environ.get("NPC_BUILD"), "needs NPC_INSTALL")
class Installed(Consumer):
    """This build is installed, and the installation is moved."""

    home: Path | None = None

    def setUp(self) -> None:
        super().setUp()
        if not Installed.home:
            scratch = tempfile.TemporaryDirectory(prefix="npc-home-")
            self.addClassCleanup(scratch.cleanup)
            self.execute("cmake", "--install", os.environ["NPC_BUILD"], "--prefix", self.folder / "first/.local")
            Installed.home = Path(shutil.move(self.folder / "first", Path(scratch.name) / "moved home [old]"))
        self.environment.update(HOME=str(Installed.home))
        self.prefix = Installed.home / ".local"

    def test_the_tutorial_prints_what_its_page_says(self) -> None:
        shutil.copytree(ROOT / "examples/tutorial", self.folder, dirs_exist_ok=True)
        printed = self.execute("sh", "-e", HERE / "tutorial_game.sh").stdout
        lines = re.findall(r"^\ds: .*\n", printed, re.MULTILINE)
        self.assertEqual(len(lines), 6)
        self.assertIn("".join(lines), (ROOT / "docs/tutorial.md").read_text(encoding="utf-8"))

    def test_find_package_in_c_with_make(self) -> None:
        self.configure("find_package", self.prefix, "C", MAKE)
        self.work_on_the_game()

    def test_ninja_follows_an_import_under_a_folder_with_a_hash(self) -> None:
        self.work_under("C# games")
        self.configure("find_package", self.prefix, "C", NINJA)
        self.build()
        self.edit("shared/pets.npc", "pace = 2", "pace = 3")
        self.build()
        self.assertEqual(self.execute(self.built / "game").stdout, "walked 33\n")
        self.assertNotRegex(self.build(), "Building|Linking")

    def test_find_package_in_cpp_with_ninja(self) -> None:
        self.configure("find_package", self.prefix, "CXX", NINJA)
        self.work_on_the_game()

    def test_a_cross_build_asks_for_the_hosts_npcc(self) -> None:
        self.assertIn("-DNPC_HOST_NPCC=", self.configure("find_package", self.prefix, "C", NINJA, CROSS, code=1))

    def test_a_wrong_call_is_refused_when_configuring(self) -> None:
        self.edit("ai/CMakeLists.txt", "dog.npc", "../shared/cat.npc")
        self.assertIn("would both give cat.npc.h", self.configure("find_package", self.prefix, "C", NINJA, code=1))
        self.edit("ai/CMakeLists.txt", "SOURCES", "FILES")
        self.assertIn("does not fit", self.configure("find_package", self.prefix, "C", NINJA, code=1))


if __name__ == "__main__":
    unittest.main()
