"""Tries each limit of the compiler, at it and past it: test_limits.py NPCC [NAME...].

npcc runs with 1 GB of memory, 5 s of processor time and a stack of 1 MB, which is what Windows gives.
A build with sanitizers needs more of each, and runs without caps.
"""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Union

CAPS = 'ulimit -t 5; ulimit -s 1024; ulimit -v 1048576 2>/dev/null; exec "$@"'
Source = Union[str, dict[str, str]]  # main.npc, or files by name


def each(count: int, pattern: str, separator: str = "\n") -> str:
    """The pattern for each number below count: @ is the number, and ^ the next."""
    return separator.join(pattern.replace("@", str(i)).replace("^", str(i + 1)) for i in range(count))


def behavior(body: str) -> str:
    return f'\nbehavior b {{\n{body}\n}}\ntest "the runtime takes it" for b {{ step }}\n'


def leaf(body: str) -> str:
    return behavior(f"blackboard {{ n: int = 0; yes: bool = true }}\nstate s {{\n{body}\n}}")


def unrun(body: str) -> str:
    """A behavior that is only checked."""
    return f"\nbehavior b {{\nblackboard {{ n: int = 0; few: list[2] of int }}\n{body}\n}}\n"


def nested_searches(depth: int) -> str:
    return "count(x in few if " * depth + "true" + ") > 0" * depth


def nested_steps(depth: int) -> Source:
    """Each of the two is within the limit as it is written."""
    inner = "steps inner() {" + "try {" * 128 + "wait 1s" + "}" * 129
    return inner + unrun("state s { do {" + "try {" * (depth - 129) + "inner()" + "}" * (depth - 127))


def import_chain(count: int) -> Source:
    files = {f"f{i}.npc": f'import "f{i + 1}.npc"\n' for i in range(1, count)}
    return {"main.npc": 'import "f1.npc"\n', **files, f"f{count}.npc": ""}


def many_files(count: int) -> Source:
    return {"main.npc": each(count - 1, 'import "f@.npc"'), **{f"f{i}.npc": "" for i in range(count - 1)}}


def expansion(size: int) -> Source:
    """A use counts 4, and each item in it 1."""
    templates = "template t() {\n" + each(996, "manual") + "}\n"
    templates += "template rest() {\n" + each(size - 1_999_004, "manual") + "}\n"
    return templates + behavior("state first { }\n" + each(1999, "state s@ { use t() }") + "\nstate z { use rest() }")


def expression_cost(parts: int) -> Source:
    """Balanced, so that it is not deep."""

    def tree(size: int) -> str:
        if size <= 2:
            return "!" * (size - 1) + "yes"
        return f"({tree((size - 1) // 2)} && {tree(size // 2)})"

    return leaf(f"on enter {{ yes = {tree(parts)} }}")


def task_uses(count: int) -> Source:
    states = each(count // 100, "state s@ { do { " + each(100, "t()", "; ") + " } }")
    return "task t()" + behavior(states + "\nstate z { do { wait 1s; " + each(count % 100, "t()", "; ") + " } }")


def key_bytes(size: int) -> Source:
    """A string[N] takes N + 1 bytes."""
    keys = each(size // 4096, 'k@: string[4095] = ""') + "\n" + each(size % 4096, "b@: bool = true")
    return behavior(f"blackboard {{\n{keys}\n}}\nstate s {{ }}")


@dataclass(frozen=True)
class Limit:
    most: int
    make: Callable[[int], Source]


LIMITS = {
    "file_size": Limit(8 << 20, lambda n: "//" + "x" * (n - 2)),
    "name_length": Limit(255, lambda n: f"const {'x' * n} = 1"),
    "import_depth": Limit(64, import_chain),
    "files": Limit(1024, many_files),
    "extends_depth": Limit(64, lambda n: "behavior b0 { state s { } }\n" + each(n, "behavior b^ extends b@ { }")),
    "template_depth": Limit(
        64, lambda n: "template t0() { }\n" + each(n - 1, "template t^() { use t@() }") + leaf(f"use t{n - 1}()")
    ),
    "expansion": Limit(2_000_000, expansion),
    "states": Limit(50_000, lambda n: behavior(each(n - 1, "state s@ { }"))),
    "state_depth": Limit(64, lambda n: behavior("state s {" * n + "}" * n)),
    "brace_depth": Limit(256, lambda n: leaf("on enter {" + "if yes {" * (n - 3) + "}" * (n - 2))),
    "keys": Limit(4096, lambda n: behavior("blackboard {\n" + each(n, "k@: int?") + "}\nstate s { }")),
    "key_bytes": Limit(1 << 20, key_bytes),
    "signals": Limit(16_000, lambda n: each(n, "signal g@") + leaf(each(n, "on g@ { }"))),
    "senses": Limit(256, lambda n: each(n, "sense g@") + leaf(each(n, "on perception.g@ { }"))),
    "task_uses": Limit(65_000, task_uses),
    "runs_on_a_path": Limit(63, lambda n: "task t()" + leaf("run t()\nstate inner {\n" + each(n - 1, "run t()") + "}")),
    "timers_on_a_path": Limit(131_072, lambda n: leaf("every 1s { }\n" * n)),
    "parameters": Limit(32, lambda n: f"task t({each(n, 'p@: int = 0', ', ')})" + leaf("run t()")),
    "sense_payload": Limit(30, lambda n: f"sense g({each(n, 'p@: int', ', ')})" + leaf("on perception.g { }")),
    "memory_fields": Limit(256, lambda n: f"task t() {{\n{each(n, 'f@: int')}\n}}" + leaf("run t()")),
    "string_size": Limit(4095, lambda n: f'task t(s: string[{n}] = "")' + leaf("run t()")),
    "bytes_size": Limit(4095, lambda n: f"task t() {{ opaque: bytes[{n}] }}" + leaf("run t()")),
    "expression_depth": Limit(256, lambda n: leaf("on enter { n = " + each(n, "n", " + ") + " }")),
    "constant_depth": Limit(1024, lambda n: "const c = " + each(n, "1", " + ")),
    "expression_cost": Limit(65_536, expression_cost),
    "steps_depth": Limit(
        64,
        lambda n: "steps t0() { }\n" + each(n - 1, "steps t^() { t@() }") + unrun(f"state s {{ do t{n - 1}() }}"),
    ),
    "blocks_with_steps": Limit(256, nested_steps),
    "list_size": Limit(1024, lambda n: unrun(f"blackboard {{ many: list[{n}] of int }}\nstate s {{ }}")),
    "record_fields": Limit(256, lambda n: f"record r {{\n{each(n, 'f@: int')}\n}}"),
    "search_depth": Limit(2, lambda n: unrun(f"state s {{ when {nested_searches(n)} }}")),
    "layers": Limit(8, lambda n: unrun("state s { }\n" + each(n, "layer l@ { state s { } }"))),
    "groups": Limit(
        256, lambda n: each(n, "group g@ { k: int = 0 }") + "\n" + leaf(each(n, "on enter { g@.k = 1 }"))
    ),
    "shared_keys_read": Limit(
        253, lambda n: "group g {\n" + each(n, "k@: int?") + "}\n" + leaf(each(n, "when g.k@ == none"))
    ),
    "group_keys": Limit(4096, lambda n: "group g {\n" + each(n, "k@: int?") + "}"),
    "pools": Limit(256, lambda n: "group g {\n" + each(n, "tokens p@ = 1") + "}"),
}

# Far past a limit, or small and exploding.
REFUSED: dict[str, Callable[[], Source]] = {
    "doubling_templates": lambda: "template t0() { on enter { } }\n"
    + each(60, "template t^() { use t@(); use t@() }")
    + leaf("use t60()"),
    "doubling_states": lambda: "template t0() { }\n"
    + each(40, "template t^() { state a { use t@() }; state b { use t@() } }")
    + leaf("use t40()"),
    "doubling_unused_templates": lambda: "template t0() { }\n" + each(60, "template t^() { use t@(); use t@() }"),
    "doubling_arguments": lambda: "template t0(x: int) { when x > 0 }\n"
    + each(60, "template t^(x: int) { use t@(x + x) }")
    + leaf("use t60(n)"),
    "doubling_rolls": lambda: "template t0(x: int) { }\n"
    + each(60, "template t^(x: int) { use t@(x + x); use t@(x + x) }")
    + leaf("use t12(random(0, n)); use t60(1)"),
    "doubling_conditions": lambda: behavior(
        "blackboard { yes: bool = true }\ncondition c0 = yes\n"
        + each(100, "condition c^ = c@ && c@")
        + "\nstate s { when c100 }"
    ),
    "chain_of_conditions": lambda: behavior(
        each(20_000, "condition c@ = c^") + "\ncondition c20000 = true\nstate s { when c0 }"
    ),
    "chain_of_templates": lambda: each(20_000, "template t@() { use t^() }") + "\ntemplate t20000() { }",
    "chain_of_bases": lambda: each(20_000, "behavior b@ extends b^ { }") + "\nbehavior b20000 { state s { } }",
    "many_heirs_of_a_large_base": lambda: behavior(each(10_000, "state s@ { }"))
    + each(5000, "behavior d@ extends b { }"),
    "many_copies_of_a_long_string": lambda: "action say(s: string)\n"
    + f'template t0() {{ on exit {{ say("{"x" * 4_000_000}") }} }}\n'
    + each(16, "template t^() { use t@(); use t@() }"),
    "interleaved_priorities": lambda: "signal go"
    + behavior(
        each(2000, "on go -> choose priority 2 * @")
        + "\nstate top {\n"
        + each(2000, "on go -> choose priority 2 * @ + 1")
        + "\n"
        + each(3000, "state s@ { on go -> choose }")
        + "}"
    ),
    "deep_states": lambda: behavior("state s {" * 100_000 + "}" * 100_000),
    "deep_parentheses": lambda: "const c = " + "(" * 100_000 + "1" + ")" * 100_000,
    "long_sum": lambda: "const c = " + each(100_000, "1", "+"),
    "doubling_steps": lambda: "steps t0() { wait 1s }\n"
    + each(60, "steps t^() { t@(); t@() }")
    + unrun("state s { do t60() }"),
    "doubling_uncalled_steps": lambda: "steps t0() { }\n" + each(60, "steps t^() { t@(); t@() }"),
    "chain_of_steps": lambda: each(20_000, "steps t@() { t^() }") + "\nsteps t20000() { }",
    "deep_searches": lambda: unrun(f"state s {{ when {nested_searches(330)} }}"),
    "deep_lists": lambda: "const c = " + "[" * 100_000 + "1" + "]" * 100_000,
    "deep_list_types": lambda: "task t(p: " + "list[1] of " * 100_000 + "int)",
    "many_layers": lambda: unrun("state s { }\n" + each(10_000, "layer l@ { state s { } }")),
}

# Large, and within every limit.
ACCEPTED: dict[str, Callable[[], Source]] = {
    "doubling_constants": lambda: "const c0 = 1\n" + each(1000, "const c^ = c@ + c@"),
    "chain_of_constants": lambda: each(50_000, "const c@ = c^ + 1") + "\nconst c50000 = 0",
    "a_large_file_that_many_import": lambda: {
        "main.npc": each(500, 'import "f@.npc"'),
        "large.npc": "//" + "x" * 2_000_000,
        **{f"f{i}.npc": 'import "large.npc"' for i in range(500)},
    },
    "ten_thousand_linked_states": lambda: "signal go\ntask t()"
    + behavior(
        "blackboard { n: int = 0 }\n"
        + each(10_000, "state s@ { when n <= @; run t(); on go -> s^ }")
        + "\nstate s10000 { }"
    ),
    "ten_thousand_reactive_siblings": lambda: behavior(
        "blackboard { n: int = 9999 }\nselect first reactive\n" + each(10_000, "state s@ { when n == @ }")
    ),
    "ten_thousand_namesakes": lambda: behavior("state top {" + each(10_000, "state s@ { state idle { } }") + "}")
    + 'test "tails" for b {\n'
    + each(10_000, "expect in s0.idle")
    + "}",
    "ten_thousand_placed_states": lambda: behavior("state s0 { }")
    + "behavior d extends b {\n"
    + each(10_000, "state s^ after s@ { }")
    + "}",
}


def check(npcc: list[str], source: Source, fits: bool) -> str:
    """What is wrong, or nothing."""
    with tempfile.TemporaryDirectory() as folder:
        for name, text in ({"main.npc": source} if isinstance(source, str) else source).items():
            Path(folder, name).write_bytes(text.encode())
        runs = fits and isinstance(source, str) and "\ntest " in source
        command = [*npcc, "test" if runs else "check", str(Path(folder, "main.npc"))]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)
    errors = [line[-200:] for line in done.stderr.splitlines() if ": error: " in line]
    if fits and done.returncode == 0:
        return ""
    refused = len(errors) == 1 and errors[0].endswith("[limit]") and "out of memory" not in errors[0]
    if not fits and done.returncode == 1 and refused:
        return ""
    wanted = "success" if fits else "one `limit` error"
    return f"wanted {wanted}, got exit code {done.returncode} and {errors[:3] or done.stderr[:300]}"


def main(npcc: str, chosen: list[str]) -> int:
    capped = os.name == "posix" and not re.search(rb"__[atm]san_init", Path(npcc).read_bytes())
    command = ["sh", "-c", CAPS, "sh", npcc] if capped else [npcc]
    cases = [(name, make(), False) for name, make in REFUSED.items()]
    cases += [(name, make(), True) for name, make in ACCEPTED.items()]
    for name, limit in LIMITS.items():
        cases += [(name, limit.make(limit.most), True), (name, limit.make(limit.most + 1), False)]
    cases = [case for case in cases if not chosen or case[0] in chosen]
    with ThreadPoolExecutor(2) as pool:
        faults = list(pool.map(lambda case: check(command, case[1], case[2]), cases))
    for case, fault in zip(cases, faults):
        if fault:
            print(f"{case[0]}: {fault}")
    print(f"{faults.count('')} of {len(cases)} cases pass")
    return 1 if any(faults) or not cases else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], sys.argv[2:]))
