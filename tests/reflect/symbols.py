"""Every inline function of the public headers can be called from another language, and a game that only steps
links none of the layer for bindings."""

import re
import subprocess
import sys
from pathlib import Path

HEADERS = Path(__file__).resolve().parents[2] / "runtime/include/npc"


def exported(nm: str, file: str) -> set[str]:
    listing = subprocess.run([nm, file], stdout=subprocess.PIPE, check=True, text=True).stdout
    return set(re.findall(r" T _?(npc_\w+)$", listing, re.MULTILINE))


def is_stable(header: Path) -> bool:
    """A header says so if it is not, wherever its comment's lines happen to break."""
    return "not part of the stable API" not in re.sub(r"[\s*]+", " ", header.read_text("utf-8"))


def main(nm: str, library: str, game: str) -> None:
    symbols = exported(nm, library)
    inline = {
        name: body
        for header in HEADERS.glob("*.h")
        if is_stable(header)
        for name, body in re.findall(
            r"^(?:static inline|NPC_API_INLINE) [^(]*?(npc_\w+)\((.*?)^}", header.read_text("utf-8"), re.M | re.S
        )
    }
    assert {"npc_step", "npc_value_int", "npc_call_entity"} <= inline.keys()
    # The shapes are addresses for generated C, of functions that only call npc_c_type_count and npc_c_type_item.
    symbols |= {"npc_c_shape_count", "npc_c_shape_item"}
    missing = [name for name, body in inline.items() if name not in symbols and "_sized(" not in body]
    assert not missing, f"only inline, so mark them NPC_API_INLINE and include them in exports.c: {missing}"
    assert "npc_opt_vec3_of" in symbols

    linked = exported(nm, game)
    assert "npc_step_sized" in linked
    layer = {name for name in linked if re.match(r"npc_(reflect|items?|host|version|opt)(_|$)", name)}
    assert not layer, f"a game that only steps links {layer}"


if __name__ == "__main__":
    main(*sys.argv[1:])
