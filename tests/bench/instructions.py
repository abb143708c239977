"""Counts the instructions of the shipped characters with callgrind. The argument is npc_bench."""

import re
import subprocess
import sys
import tempfile


def count(bench: str, character: str, way: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        callgrind = ["valgrind", "--tool=callgrind", "--toggle-collect=run_counted*", f"--callgrind-out-file={folder}/out"]
        done = subprocess.run([*callgrind, bench, character, f"--alone={way}"], capture_output=True, text=True, check=True)
    (instructions,) = re.findall(r"Collected : (\d+)", done.stderr)
    return int(instructions) / int(done.stdout)


def main() -> None:
    print("instructions for each busy agent and step\n            by hand  linked  ratio    pack  ratio")
    for character in ("soldier", "villager"):
        hand, linked, pack = (count(sys.argv[1], character, way) for way in ("hand", "linked", "pack"))
        print(f"{character:10} {hand:8.0f} {linked:7.0f} {linked / hand:6.2f} {pack:7.0f} {pack / hand:6.2f}")


if __name__ == "__main__":
    main()
