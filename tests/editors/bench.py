"""What the language server's answers cost in a file of 8,000 lines, as multiples of `npcc check` on it."""

import json
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

LINES = 8000
ROUNDS = 10
REPEATS = 5
GROUP = """\
  state g{n} {{
    when phase == {n}
    on go if it.amount > ammo -> g{next}
    state reload {{
      when ammo < {n} && !hurt
      do {{ work({n}); wait 1s; ammo = magazine }}
    }}
    state attack {{
      run work(ammo + {n})
      after 2s -> reload {{ ammo -= 1 }}
    }}
  }}
"""
HEAD = """\
const magazine = 6
signal go(amount: int)
task work(n: int)
behavior large {
  blackboard { phase: int = 0; ammo: int = 0; health: int = 100 }
  condition hurt = health < 20
"""
METHODS = "hover definition references completion signatureHelp rename codeAction documentSymbol foldingRange".split()
METHODS += ["semanticTokens/full", "codeLens", "formatting"]


def message(method: str, params: Any = None, asks: bool = True) -> bytes:
    body = json.dumps({"method": method, "params": params, **({"id": 1} if asks else {})}).encode()
    return b"Content-Length: %d\r\n\r\n%s" % (len(body), body)


def cpu_seconds(command: list[str], session: Path) -> float:
    times = []
    for _ in range(REPEATS):
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        with session.open("rb") as stdin:
            done = subprocess.run(command, stdin=stdin, capture_output=True, check=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        assert b'"result":null' not in done.stdout[:-40] and done.stdout.count(b'"code":-32') == done.stdout.count(b"-32601")
        times.append(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)
    return min(times)


def measure(npcc: str, folder: Path) -> None:
    groups = LINES // GROUP.count("\n")
    text = HEAD + "".join(GROUP.format(n=n, next=(n + 1) % groups) for n in range(groups)) + "}\n"
    source, session = folder / "large.npc", folder / "session"
    source.write_text(text, "utf-8")
    document = {"uri": source.as_uri()}
    line = text.splitlines().index(f"      run work(ammo + {groups // 2})")
    at = {"line": line, "character": 17}
    params = {"textDocument": document, "position": at, "range": {"start": at, "end": at}, "newName": "rounds"}
    start = {"line": line, "character": 0}
    change = {"textDocument": document, "contentChanges": [{"range": {"start": start, "end": start}, "text": ""}]}
    # The diagnostics come before the answer to an unknown request.
    edit = message("textDocument/didChange", change, False) + message("wait")
    nested = {"textDocument": {"documentSymbol": {"hierarchicalDocumentSymbolSupport": True}}}
    opening = message("initialize", {"capabilities": nested})
    opening += message("textDocument/didOpen", {"textDocument": {**document, "text": text}}, False) + message("wait")

    def cost(one_round: bytes) -> float:
        session.write_bytes(opening + one_round * ROUNDS + message("shutdown"))
        return cpu_seconds([npcc, "lsp"], session) / ROUNDS

    idle, edits = cost(b""), cost(edit)
    check = cpu_seconds([npcc, "check", str(source)], session)
    print(f"editor: in {text.count(chr(10)):,} lines, as multiples of npcc check (target: at most 2)")
    print(f"  {'diagnostics after an edit':28}{(edits - idle) / check:5.2f}")
    for method in METHODS:
        both = cost(edit + message(f"textDocument/{method}", params))
        print(f"  {method:28}{(both - edits) / check:5.2f}, and with those diagnostics {(both - idle) / check:.2f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        measure(sys.argv[1], Path(scratch))
