"""What npc's CMake files make of a game's compiler and settings. Nothing large is built."""

import json
import os
import shlex
import shutil
import unittest

from scratch_case import ROOT, ScratchCase

PROBE = """
float mix(float a, float b, float c);
int is_nan(float a);
float mix(float a, float b, float c) { return a * b + c; }
int is_nan(float a) { return a != a; }
"""
WINDOWS = ["-DCMAKE_SYSTEM_NAME=Windows", "-DCMAKE_SYSTEM_PROCESSOR=AMD64", "-DCMAKE_C_COMPILER_WORKS=ON",
           "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY"]


@unittest.skipUnless(shutil.which("clang") and os.uname().machine == "x86_64", "needs clang on x86-64")
class Settings(ScratchCase):
    def configure(self, name: str, *options: str) -> None:
        self.write("cat.npc", "behavior cat { state roam {} }")
        self.write("CMakeLists.txt", f"""
            cmake_minimum_required(VERSION 3.21)
            project(game C)
            set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${{CMAKE_BINARY_DIR}}/out")
            add_subdirectory("{ROOT}" npc)
            npc_add_behaviors(game_ai SOURCES cat.npc)
            add_library(game STATIC probe.c)
            file(GENERATE OUTPUT where.txt CONTENT "$<TARGET_FILE:npc>")""")
        self.write("probe.c", PROBE)
        self.execute("cmake", "-B", name, "-G", "Ninja", f"-DNPC_HOST_NPCC={os.environ['NPCC']}",
                     "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", "-DCMAKE_BUILD_TYPE=Release", *options)

    def assembly(self, name: str, source: str, *to_assembly: str) -> str:
        """Of the probe, compiled as that source file is."""
        entries = json.loads(self.read(f"{name}/compile_commands.json"))
        words = shlex.split(next(entry["command"] for entry in entries if entry["file"].endswith(source)))
        end = next(i for i, word in enumerate(words) if word == "-o" or word.startswith("/Fo"))
        self.execute(*words[:end], *to_assembly, "probe.c")
        return self.read("probe.s")

    def expect_strict_arithmetic(self, name: str, *to_assembly: str) -> None:
        for source, strict in (("probe.c", False), ("modules/navigation.c", True), ("cat.npc.c", True)):
            with self.subTest(compiler=name, source=source):
                code = self.assembly(name, source, *to_assembly)
                self.assertEqual("vfmadd" not in code, strict)
                self.assertEqual("comiss" in code or "cmpunord" in code, strict)

    def test_a_games_fast_math_reaches_neither_the_runtime_nor_generated_code(self) -> None:
        for compiler in ("cc", "clang"):
            self.configure(compiler, f"-DCMAKE_C_COMPILER={compiler}", "-DCMAKE_C_FLAGS=-ffast-math -mfma",
                           "-DCMAKE_C_FLAGS_RELEASE=-Ofast")
            self.expect_strict_arithmetic(compiler, "-S", "-Werror")

    def configure_with_clang_cl(self, *options: str) -> None:
        (self.folder / "clang-cl").symlink_to(os.path.realpath(str(shutil.which("clang"))))
        self.configure("cl", *WINDOWS, f"-DCMAKE_C_COMPILER={self.folder}/clang-cl", *options)

    def test_nor_does_it_with_clang_cl(self) -> None:
        self.configure_with_clang_cl("-DCMAKE_C_FLAGS=/fp:fast /arch:AVX2")
        self.expect_strict_arithmetic("cl", "/c", "/Faprobe.s")

    def test_the_dll_goes_to_the_games_output_folder(self) -> None:
        self.configure_with_clang_cl("-DBUILD_SHARED_LIBS=ON")
        self.assertEqual(self.read("cl/where.txt"), f"{self.folder}/cl/out/npc.dll")


if __name__ == "__main__":
    unittest.main()
