"""What the language server's answers cost in a file of 8,000 lines, as multiples of `npcc check` on it."""

import json
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

ROUNDS = 10
REPEATS = 3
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
GROUPS = 8000 // GROUP.count("\n")
UNFINISHED = "when phase ==\n"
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
        assert b'"result":null' not in done.stdout[:-40] and done.stdout.count(b'"code":-32') == done.stdout.count(
            b"-32601"
        )
        times.append(after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)
    return min(times)


def session_costs(npcc: str, source: Path, text: str) -> dict[str, float]:
    """For each method, the seconds of an edit, its diagnostics and the answer together."""
    session = source.with_name("session")
    document = {"uri": source.as_uri()}
    line = text.splitlines().index(f"      run work(ammo + {GROUPS // 2})")
    at = {"line": line, "character": 17}
    params = {"textDocument": document, "position": at, "range": {"start": at, "end": at}, "newName": "rounds"}
    change = {"textDocument": document, "contentChanges": [{"range": {"start": at, "end": at}, "text": ""}]}
    # The diagnostics come before the answer to an unknown request.
    edit = message("textDocument/didChange", change, False) + message("wait")
    nested = {"textDocument": {"documentSymbol": {"hierarchicalDocumentSymbolSupport": True}}}
    opening = message("initialize", {"capabilities": nested})
    opening += message("textDocument/didOpen", {"textDocument": {**document, "text": text}}, False) + message("wait")

    def cost(one_round: bytes) -> float:
        session.write_bytes(opening + one_round * ROUNDS + message("shutdown"))
        return cpu_seconds([npcc, "lsp"], session) / ROUNDS

    idle = cost(b"")
    asked = {method: message(f"textDocument/{method}", params) for method in METHODS}
    if UNFINISHED in text:
        del asked["formatting"]
    return {method: cost(edit + request) - idle for method, request in {"no request": b"", **asked}.items()}


def measure(npcc: str, source: Path) -> None:
    text = HEAD + "".join(GROUP.format(n=n, next=(n + 1) % GROUPS) for n in range(GROUPS)) + "}\n"
    source.write_text(text, "utf-8")
    check = cpu_seconds([npcc, "check", str(source)], source)
    whole = session_costs(npcc, source, text)
    half_typed = session_costs(npcc, source, text.replace("when phase == 7\n", UNFINISHED))
    print(
        f"npcc check takes {check * 1000:.0f} ms for {len(text.splitlines()):,} lines. "
        "In multiples of that:"
    )
    print(f"{'an edit, its diagnostics and':30}{'whole':>6}{'half typed':>12}")
    for method, seconds in whole.items():
        print(
            f"{method:30}{seconds / check:6.2f}"
            + (f"{half_typed[method] / check:12.2f}" if method in half_typed else "")
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        measure(sys.argv[1], Path(scratch, "large.npc"))
