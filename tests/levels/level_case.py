"""Writes small levels and prefabs, and asks `npcc deps` about them."""

import json
from typing import Any

from scratch_case import Finished, ScratchCase

Json = dict[str, Any]
COMPONENT = "BehaviorTreeRuntime_data"


def fnv(path: str) -> int:
    value = 2166136261
    for byte in path.encode():
        value = (value ^ byte) * 16777619 % 2**32
    return value


def component(**fields: object) -> Json:
    return {"type": COMPONENT, "properties": fields}


def layer(*objects: Json) -> Json:
    return {"type": "objectgroup", "objects": list(objects)}


def thing(kind: str, **properties: object) -> Json:
    return {"type": kind, "properties": [{"name": name, "value": value} for name, value in properties.items()]}


class LevelCase(ScratchCase):
    def setUp(self) -> None:
        super().setUp()
        self.prefab("guard", "Guard", component(AITreePath="ai/guard.npc"))
        self.prefab("rat", "Rat", component(treePath="ai/rat.json"))

    def put(self, name: str, value: object) -> str:
        self.write(name, json.dumps(value, indent=1, ensure_ascii=False))
        return name

    def prefab(self, stem: str, name: str, *components: Json) -> None:
        self.put(f"prefabs/{stem}.json", {"data": {"prefabName": name, "components": list(components)}})

    def tmj(self, *objects: Json, name: str = "level.tmj", **more: object) -> str:
        level: Json = {"type": "map", "layers": [layer(*objects)]}
        return self.put(name, level | more)

    def tmx(self, objects: str, before: str = "", name: str = "level.tmx") -> str:
        self.write(name, f'<?xml version="1.0"?>\n<map>{before}\n<objectgroup>\n{objects}\n</objectgroup></map>')
        return name

    def deps(self, *words: object, code: int = 0) -> Finished:
        return self.npcc("deps", *words, "--prefabs", "prefabs", code=code)

    def scan(self, level: str) -> Json:
        found: Json = json.loads(self.deps(level, "--json").stdout)
        return found

    def paths(self, level: str) -> list[str]:
        return [behavior["path"] for behavior in self.scan(level)["behaviors"]]

    def refuses(self, level: str, *parts: str, options: tuple[str, ...] = ()) -> None:
        message = self.deps(level, *options, code=1).stderr
        for part in parts:
            self.assertIn(part, message)
