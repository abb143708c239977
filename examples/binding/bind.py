"""The start of a binding, in Python's ctypes. usage: bind.py SHARED_LIBRARY PACK"""

import sys
from ctypes import CDLL, CFUNCTYPE, Structure, byref, create_string_buffer, sizeof
from ctypes import c_char_p, c_double, c_int, c_size_t, c_uint32, c_uint64, c_void_p
from pathlib import Path
from typing import Callable

OK, IGNORED = 0, 1
KEY, SIGNAL, TASK = 1, 2, 4
TICK = CFUNCTYPE(c_int, c_void_p, c_void_p, c_void_p)


class Pair(Structure):
    """An npc_agent or an npc_item."""

    _fields_ = [("first", c_uint32), ("second", c_uint32)]


# A struct that is passed with its size may end after the last field that the binding needs.
class ItemInfo(Structure):
    _fields_ = [("item", Pair), ("name", c_char_p), ("doc", c_char_p)]


class Provider(Structure):
    _fields_ = [("kind", c_int), ("name", c_char_p), ("signature", c_char_p), ("start", TICK), ("tick", TICK)]


class StepDesc(Structure):
    _fields_ = [("tick", c_uint64), ("dt", c_double)]


npc = CDLL(sys.argv[1])
npc.npc_version.restype = npc.npc_world_error.restype = c_char_p
npc.npc_pack_behavior.restype = c_void_p
world, pack, agent, error = c_void_p(), c_void_p(), Pair(), create_string_buffer(512)
kept: list[object] = []  # the runtime holds only the callbacks' addresses


def size(struct: Structure) -> c_size_t:
    return c_size_t(sizeof(struct))


def check(result: int) -> None:
    if npc.npc_host_take_error(world, error):
        raise RuntimeError(error.value.decode())
    if result > IGNORED:
        raise RuntimeError(npc.npc_world_error(world).decode())


def items(kind: int) -> list[ItemInfo]:
    found = [ItemInfo() for _ in range(npc.npc_reflect_count(behavior, Pair(), kind))]
    for index, info in enumerate(found):
        npc.npc_reflect_at_sized(behavior, Pair(), kind, index, byref(info), size(info))
    return found


def provide(name: bytes, work: Callable[[], int]) -> None:
    def tick(call: int, args: int, state: int) -> int:
        try:
            return work()
        except Exception as caught:
            return int(npc.npc_call_fail(c_void_p(call), repr(caught).encode()))

    provider = Provider(name=name, tick=TICK(tick))
    kept.append(provider)
    check(npc.npc_provide_sized(world, byref(provider), size(provider)))


def step() -> None:
    desc = StepDesc(dt=0.1)
    check(npc.npc_step_sized(world, byref(desc), size(desc), None, c_size_t(0)))


packed = Path(sys.argv[2]).read_bytes()
if npc.npc_pack_open(packed, c_size_t(len(packed)), None, None, byref(pack), error) != OK:
    sys.exit(error.value.decode())
behavior = c_void_p(npc.npc_pack_behavior(pack))
for key in items(KEY):
    print(f"{key.name.decode()}: {key.doc.decode()}")
for signal in (b"hurt", b"greeted", b"hrut"):
    result = npc.npc_reflect_find_sized(behavior, Pair(), SIGNAL, signal, None, c_size_t(0), error)
    print({OK: "heard", IGNORED: "ignored"}.get(result, error.value.decode()))

if npc.npc_world_create_sized(None, c_size_t(0), byref(world)) != OK:
    sys.exit("no memory for a world")
for task in items(TASK):
    provide(task.name, lambda: 1 // 0)
check(npc.npc_register(world, behavior))
check(npc.npc_spawn_sized(world, behavior, None, c_size_t(0), byref(agent)))
try:
    step()
except RuntimeError as failure:
    print(str(failure).split("(")[0])
step()
print("stuck" if npc.npc_in_state_named(world, agent, b"stuck") & 1 else "watching")
npc.npc_world_destroy(world)
npc.npc_pack_close(pack)
