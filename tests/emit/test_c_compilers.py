"""What C and C++ compilers make of generated code."""

import re
import shutil
import unittest

from scratch_case import ROOT, Finished, ScratchCase

CASES = sorted((ROOT / "tests/emit/cases").glob("*.npc"))
INCLUDE = ROOT / "runtime/include"
STRICT = "-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wcast-qual -Wundef -Werror".split()
C_COMPILERS = [name for name in ("gcc", "clang") if shutil.which(name)] or ["cc"]
CPP_COMPILERS = [name for name in ("g++", "clang++") if shutil.which(name)] or ["c++"]
COMMON_HEADERS = "assert.h errno.h math.h signal.h stdio.h stdlib.h time.h".split()


def includes(names: list[str]) -> str:
    return "".join(f'#include "{name}"\n' for name in names)


class GeneratedCode(ScratchCase):
    def c(self, *words: object, compiler: str = C_COMPILERS[0], code: int | None = 0) -> Finished:
        return self.execute(compiler, "-std=c11", *STRICT, "-Wmissing-prototypes", "-I", INCLUDE, *words, code=code)

    def every_header(self, before: list[str]) -> str:
        self.npcc("compile", *CASES)
        return includes(before + [f"{case.name}.h" for case in CASES] * 2)

    def test_is_clean_c11_beside_common_headers(self) -> None:
        self.write("game.c", self.every_header(COMMON_HEADERS + ["complex.h", "iso646.h"]))
        for compiler in C_COMPILERS:
            self.c("-fsyntax-only", "game.c", *[f"{case.name}.c" for case in CASES], compiler=compiler)
            self.c("-fsyntax-only", "-std=gnu11", "game.c", compiler=compiler)

    def test_is_clean_cpp17(self) -> None:
        self.write("game.cpp", self.every_header(COMMON_HEADERS))
        for compiler in CPP_COMPILERS:
            self.execute(compiler, "-std=c++17", *STRICT, "-I", INCLUDE, "-fsyntax-only", "game.cpp")

    def test_every_header_compiles_after_the_macros_of_qt_and_leaves_them(self) -> None:
        qt = "#define signals public\n#define slots\n#define emit\n#define foreach for\n#define forever for (;;)\n"
        folders = [INCLUDE, *ROOT.glob("compiler/**/include")]
        public = [str(header) for folder in folders for header in sorted(folder.glob("npc/*.h"))]
        widget = "class widget { public slots: void on(); signals: void done(); void f() { emit done(); } };\n"
        self.write("game.cpp", qt + self.every_header(public) + widget)
        self.execute(CPP_COMPILERS[0], "-std=c++17", "-I", INCLUDE, "-fsyntax-only", "game.cpp")

    def test_a_header_starts_with_its_behavior(self) -> None:
        self.npcc("compile", ROOT / "tests/emit/cases/every_type.npc")
        sections = re.findall(r"/\* ---- (\w+ \w+) ---- \*/", self.read("every_type.npc.h"))
        self.assertEqual(sections[:3], ["enum Stance", "behavior every_type", "signal ping"])

    def write_library_and_users(self) -> list[str]:
        self.write("types.npc", "enum Mood { calm }\nrecord Job { mood: Mood }")
        tasks = "".join(f"task work{i}(jobs: list[2] of Job) {{ n: int }}\n" for i in range(30))
        self.write("library.npc", 'import "types.npc"\n' + tasks)
        for name in "ab":
            body = "blackboard { job: Job? }; state s { do work7([job]) }"
            self.write(f"{name}.npc", f'import "library.npc"\nbehavior {name} {{ {body} }}')
        return ["a.npc", "b.npc"]

    def test_large_imports_are_written_once_for_all_that_import_them(self) -> None:
        for source in self.write_library_and_users():
            self.npcc("compile", "--list", "list.txt", "-o", "out", source)
        (library,) = (self.folder / "out").glob("library.*.npc.h")
        self.assertIn(library.name, self.read("list.txt"))
        self.assertGreater(library.stat().st_size, 65536)
        self.assertLess(len(self.read("out/a.npc.h")), 4000)
        self.write("game.c", includes(["out/a.npc.h", "out/b.npc.h"]) + "ai_work29_provider provider;\n")
        self.c("-fsyntax-only", "game.c", "out/a.npc.c")

        self.write("library.npc", self.read("library.npc") + "task more()")
        self.npcc("compile", "-o", "out", "a.npc")
        self.c("-fsyntax-only", self.write("more.c", self.read("game.c") + "ai_more_provider more;\n"))

    def test_a_shared_header_is_removed_once_an_edit_has_left_no_header_that_includes_it(self) -> None:
        self.npcc("compile", "-o", "out", *self.write_library_and_users())
        (first,) = (self.folder / "out").glob("library.*.npc.h")
        others = [self.write(f"out/{name}", "") for name in ("library.old.npc.h", "lib.0123456789abcdef.npc.h")]
        self.write("library.npc", self.read("library.npc") + "task more()")
        for source, needed in (("a.npc", True), ("b.npc", False)):
            self.npcc("compile", "-o", "out", source)
            self.assertEqual(first.exists(), needed)
            self.c("-fsyntax-only", "out/a.npc.c", "out/b.npc.c")
        self.assertTrue(all(path.exists() for path in others))

    @unittest.skipUnless(shutil.which("x86_64-w64-mingw32-gcc"), "needs MinGW")
    def test_is_clean_after_windows_h(self) -> None:
        self.write("game.c", self.every_header(["windows.h"]))
        self.c("-fsyntax-only", "game.c", compiler="x86_64-w64-mingw32-gcc")

    def test_shipped_behaviors_are_clean(self) -> None:
        self.c("-fsyntax-only", *sorted((ROOT / "generated").rglob("*.npc.c")))

    def test_long_and_awkward_text_arrives_unchanged(self) -> None:
        lines = ["??/ ??= */ /* \u202e é 0", "'" + "é?" * 1360, "x" * 4001] + [f"{i} " * 300 for i in range(20)]
        calls = "; ".join(f'say("{line}")' for line in lines)
        self.write(
            "long.npc",
            f'/// */ ??/ \u202e \\\nconst banner = "{lines[1]}"\naction say(line: string)\n'
            f"behavior talker {{ state s {{ on enter {{ {calls} }} }} }}",
        )
        self.write(
            "dump.c",
            '#include "long.npc.c"\n#include <stdio.h>\n'
            "int main(void) { puts(ai_banner); "
            "return !fwrite(ai_talker.constants, 4, ai_talker.constant_count, stdout); }\n",
        )
        self.npcc("compile", "--native-limit", "0", "long.npc")
        for compiler in C_COMPILERS:
            self.c("dump.c", "-o", "dump", compiler=compiler)
        banner, text = self.execute("./dump").stdout.split("\n", 1)
        self.assertEqual(banner, lines[1])
        self.assertEqual([line[:20] for line in lines if line + "\0" not in text], [])

    def test_a_wrong_key_payload_or_provider_does_not_compile(self) -> None:
        self.npcc("compile", ROOT / "behaviors/guard.npc")
        game = (
            '#include "guard.npc.h"\n'
            "npc_status tick(npc_call *, const ai_shoot_args *, ai_shoot_state *);\n"
            "void f(npc_world *w, npc_agent a, ai_find_cover_state *s);\n"
            "void f(npc_world *w, npc_agent a, ai_find_cover_state *s) {{ (void)w; (void)a; (void)s; {}; }}\n"
        )
        for right, wrong in [
            ("ai_guard_set_ammo(w, a, 3)", "ai_guard_set_amo(w, a, 3)"),
            ("ai_send_damaged(w, a, 3)", 'ai_send_damaged(w, a, "3")'),
            ("int32_t n; ai_guard_get_ammo(w, a, &n)", "float n; ai_guard_get_ammo(w, a, &n)"),
            ("ai_shoot_provider p = {.tick = tick}; (void)p", "ai_patrol_provider p = {.tick = tick}; (void)p"),
            ("npc_vec3 v = {0, 0, 0}; ai_find_cover_set_spot(s, v)", "npc_vec3 v = {0, 0, 0}; s->spot = v"),
        ]:
            self.c("-fsyntax-only", self.write("right.c", game.format(right)))
            self.c("-fsyntax-only", self.write("wrong.c", game.format(wrong)), code=None)

    def test_another_table_version_stops_the_build(self) -> None:
        self.npcc("compile", ROOT / "behaviors/guard.npc")
        other = "#include <npc/tables.h>\n#undef NPC_TABLE_VERSION\n#define NPC_TABLE_VERSION 999\n"
        self.write("game.c", other + includes(["guard.npc.h"]))
        self.assertIn("rebuild it with the runtime's npcc", self.c("-fsyntax-only", "game.c", code=None).stderr)

    def test_short_enums_stop_the_build(self) -> None:
        self.write("game.c", self.every_header([]))
        self.assertIn("unlike npcc", self.c("-fsyntax-only", "-fshort-enums", "game.c", code=None).stderr)

    def test_two_headers_must_agree_on_a_name_or_have_two_prefixes(self) -> None:
        self.write("a.npc", "task walk(speed: int)")
        self.write("b.npc", "task walk(speed: float)")
        self.write("game.c", includes(["a.npc.h", "b.npc.h"]))
        self.npcc("compile", "a.npc", "b.npc")
        self.assertIn("a different task walk", self.c("-fsyntax-only", "game.c", code=None).stderr)
        self.npcc("compile", "--prefix", "other", "b.npc")
        self.c("-fsyntax-only", "game.c")


if __name__ == "__main__":
    unittest.main()
