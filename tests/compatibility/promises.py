"""Lists the public functions, struct layouts, constants, generated names and npcc's flags, and fails when a line
of promises.txt is no longer among them. What is new is no failure; --add writes it into promises.txt."""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, Iterator

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
INCLUDES = [ROOT / "runtime/include", ROOT / "compiler/tools/levels/include"]
PUBLIC = re.compile(r"(npc|NPC|ai)_")
UNSTABLE = re.compile(r"not[\s*]+part[\s*]+of[\s*]+the[\s*]+stable[\s*]+API")
Node = dict[str, Any]


def output_of(*command: object) -> str:
    return subprocess.run([str(word) for word in command], stdout=subprocess.PIPE, check=True, text=True).stdout


def type_of(node: Node) -> str:
    spelled = str(node["type"]["qualType"]).replace("_Bool", "bool")
    return re.sub(r" *\((unnamed|anonymous)[^)]*\)", "", spelled)


def printing(line: str, value: str) -> str:
    return f'printf("{line} %lld\\n", (long long)({value}));'


def describe_fields(struct: str, record: Node, prefix: str = "") -> Iterator[str]:
    nested: Node = {}
    for member in record.get("inner", []):
        if member["kind"] == "RecordDecl":
            nested = member
        elif member["kind"] == "FieldDecl":
            path = prefix + member["name"]
            yield printing(f"field {struct}.{path}: {type_of(member)} at", f"offsetof(struct {struct}, {path})")
            yield from describe_fields(struct, nested, f"{path}.")
            nested = {}


def growing_structs(declarations: list[Node]) -> set[str]:
    """Those that cross the API with their size, and the one that only the runtime makes."""
    sized = " ".join(type_of(node) for node in declarations if node.get("name", "").endswith("_sized"))
    return {*re.findall(r"(npc_\w+) \*, size_t", sized), "npc_call"}


def describe(declarations: list[Node], hidden: set[str]) -> Iterator[str]:
    """Gives C statements, each of which prints one promise."""
    growing = growing_structs(declarations)
    for node in declarations:
        name, kind = node.get("name", ""), node["kind"]
        if kind == "EnumDecl":
            constants = [each["name"] for each in node["inner"] if each["kind"] == "EnumConstantDecl"]
            yield from (printing(f"constant {each} =", each) for each in constants if is_public(each, hidden))
        elif not is_public(name, hidden):
            continue
        elif kind == "RecordDecl" and node.get("completeDefinition"):
            yield from describe_fields(name, node)
            if name not in growing and not name.startswith("ai_"):
                yield printing(f"struct {name}: size", f"sizeof(struct {name})")
        elif kind in ("FunctionDecl", "TypedefDecl", "VarDecl"):
            word = "inline" if node.get("inline") else {"FunctionDecl": "symbol", "VarDecl": "symbol"}.get(kind, "type")
            yield f'puts("{word} {name}: {type_of(node)}");'


def is_public(name: str, hidden: set[str]) -> bool:
    return bool(PUBLIC.match(name)) and name not in hidden


def names_tied_to_a_version(headers: list[Path]) -> set[str]:
    """Some headers say that they may change with any release; a game calls only npc_verify from those."""
    texts = {header.name: header.read_text(encoding="utf-8") for header in headers}
    words = {name: set(re.findall(r"\w+", text)) for name, text in texts.items()}
    tied = {word for word in words.pop("generated.h") if not word.startswith("npc_opt_")}
    for name, text in texts.items():
        if name in words and UNSTABLE.search(text):
            tied |= words.pop(name)
    return tied.difference(*words.values(), {"npc_verify"}) | {"npc_behavior"}


def list_c_promises(clang: str, npcc: str, folder: Path) -> set[str]:
    output_of(npcc, "compile", "--prefix", "ai", "--output", folder, HERE / "consumer/sentry.npc")
    headers = sorted(header for include in INCLUDES for header in include.glob("npc/*.h"))
    stable = [header for header in headers if not UNSTABLE.search(header.read_text(encoding="utf-8"))]
    prelude = "".join(f"#include <npc/{header.name}>\n" for header in [*stable, Path("tables.h")])
    prelude += '#include "sentry.npc.h"\n#include <stdio.h>\n'
    probe = folder / "probe.c"
    probe.write_text(prelude, encoding="utf-8")
    compiling = [clang, "-std=c11", *(f"-I{include}" for include in INCLUDES), str(probe)]

    hidden = names_tied_to_a_version(headers)
    tree = json.loads(output_of(*compiling, "-fsyntax-only", "-Xclang", "-ast-dump=json"))
    statements = list(describe(tree["inner"], hidden))
    for name in re.findall(r"^#define (\w+).* \S", output_of(*compiling, "-E", "-dM"), re.MULTILINE):
        if name.startswith("ai_") and "_state_" in name:
            statements.append(printing(f"constant {name} =", name))
        elif is_public(name, hidden):
            statements.append(f'puts("macro {name}");')
    probe.write_text(prelude + "int main(void) {\n" + "\n".join(statements) + "\n}\n", encoding="utf-8")
    output_of(*compiling, "-o", folder / "probe")
    return set(output_of(folder / "probe").splitlines())


def list_commands(npcc: str) -> Iterator[str]:
    for command in re.findall(r"^  ([a-z]+) ", output_of(npcc, "--help"), re.MULTILINE):
        yield f"command npcc {command}"
        for flags in re.findall(r"^ +(-\S+(?: \S+)*)", output_of(npcc, command, "--help"), re.MULTILINE):
            yield from (f"command npcc {command} {flag}" for flag in re.findall(r"(?<!\S)--?[A-Za-z][\w-]*", flags))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clang", required=True)
    parser.add_argument("--npcc", required=True)
    parser.add_argument("--add", action="store_true")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        kept = list_c_promises(options.clang, options.npcc, Path(folder)) | set(list_commands(options.npcc))
    listing = HERE / "promises.txt"
    made = set(listing.read_text(encoding="utf-8").splitlines())
    if options.add:
        listing.write_text("".join(f"{line}\n" for line in sorted(made | kept)), encoding="utf-8")
    else:
        print("".join(f"new: {line}\n" for line in sorted(kept - made)), end="")
    print("".join(f"gone or changed: {line}\n" for line in sorted(made - kept)), end="")
    return 1 if made - kept else 0


if __name__ == "__main__":
    sys.exit(main())
