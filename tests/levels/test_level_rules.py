"""How `npcc deps` finds classes, prefabs and behaviors, and what it says of broken files."""

import json
import unittest

from level_case import COMPONENT, Json, LevelCase, component, fnv, layer, thing

REGISTER = "prefabs/EntityPrefabSynonymsRegister.json"


class Classes(LevelCase):
    def classes(self, level: str) -> object:
        return self.scan(level)["types"]

    def test_the_json_has_types_behaviors_and_missing_prefabs(self) -> None:
        level = self.tmj({"type": "guard"}, {"type": "Guard"}, {"type": "Guard"}, {"type": 'S"ign\n'}, {"type": ""})
        behavior = {"path": "ai/guard.npc", "id": fnv("ai/guard.npc"), "prefabs": ["Guard"]}
        types = {"Guard": 2, 'S"ign\n': 1, "guard": 1}
        self.assertEqual(self.scan(level), {"types": types, "behaviors": [behavior], "missing_prefabs": ['S"ign\n']})
        both = json.loads(self.deps(level, self.tmx(""), "--json").stdout)
        self.assertEqual(both,
                         {level: self.scan(level), "level.tmx": {"types": {}, "behaviors": [], "missing_prefabs": []}})

    def test_class_wins_over_type_unless_it_is_empty(self) -> None:
        self.assertEqual(self.classes(self.tmj({"class": "a", "type": "b"}, {"class": "", "type": "c"})),
                         {"a": 1, "c": 1})
        self.assertEqual(self.classes(self.tmx('<object class="a" type="b"/><object class="" type="c"/>')),
                         {"a": 1, "c": 1})

    def test_the_class_of_a_map_layer_or_tileset_is_not_inherited(self) -> None:
        self.write("a.tmx", '<map class="m"><tileset firstgid="1" class="t"/><group class="g">'
                            '<objectgroup class="l"><object gid="1"/></objectgroup></group></map>')
        self.put("a.tmj", {"class": "m", "tilesets": [{"firstgid": 1, "class": "t"}],
                           "layers": [{**layer({"gid": 1}), "class": "l"}]})
        self.assertEqual([self.classes("a.tmx"), self.classes("a.tmj")], [{}, {}])

    def test_groups_nest_to_the_limit_and_hidden_objects_count(self) -> None:
        for depth in (255, 256):
            self.write("a.tmx", "<map>" + '<group visible="0">' * depth
                       + '<objectgroup><object type="Rat" visible="0"/></objectgroup>' + "</group>" * depth + "</map>")
            self.write("a.tmj", '{"layers":[' + '{"type":"group","visible":false,"layers":[' * depth
                       + json.dumps(layer({"type": "Rat"})) + "]}" * depth + "]}")
            self.assertEqual([self.classes("a.tmx"), self.classes("a.tmj")], [{"Rat": 1}] * 2)
        self.write("a.tmj", '{"layers":[' + '{"type":"group","layers":[' * 257 + "]}" * 257 + "]}")
        self.refuses("a.tmj", "limit of 256")
        self.write("a.tmx", "<map>" + "<group>" * 100000)
        self.refuses("a.tmx", "a.tmx:1:", "limit")

    def test_a_gid_names_a_tile_of_the_last_tileset_that_starts_before_it(self) -> None:
        self.write("sets/a b.tsx", '<tileset><tile id="2" class="xml"/></tileset>')
        self.put("sets/c.tsj", {"tiles": [{"id": 9, "type": "late"}, {"id": 0, "type": "json"}]})
        sets = [{"firstgid": 50, "source": "../sets/c.tsj"}, {"firstgid": 1, "source": "..\\sets\\a b.tsx"},
                {"firstgid": 20, "tiles": {"1": {"type": "old"}}}]
        gids = [3, 0xF0000000 + 50, 21, 59, 4, 0]
        level = self.tmj(*({"gid": gid} for gid in gids), {"gid": 3, "type": "own"}, name="maps/a.tmj", tilesets=sets)
        self.assertEqual(self.classes(level), {"xml": 1, "json": 1, "old": 1, "late": 1, "own": 1})
        level = self.tmx('<object gid="2147483698"/>', '<tileset firstgid="50" source="sets/c.tsj"/>')
        self.assertEqual(self.classes(level), {"json": 1})

    def test_a_templates_gid_is_of_its_own_tileset(self) -> None:
        self.put("t/set.tsj", {"tiles": [{"id": 0, "type": "theirs"}]})
        self.write("t/tile.tx", '<template><tileset firstgid="1" source="set.tsj"/><object gid="1"/></template>')
        self.put("t/named.tj",
                 {"tileset": {"firstgid": 1, "source": "set.tsj"}, "object": {"gid": 1, "class": "named"}})
        objects = ('<object template="t/tile.tx"/><object template="t/named.tj"/><object template="t/named.tj" gid="1"/>'
                   '<object template="t/tile.tx" gid="1"/><object template="t/named.tj" type="own"/>')
        level = self.tmx(objects, '<tileset firstgid="1"><tile id="0" type="maps"/></tileset>')
        self.assertEqual(self.classes(level), {"theirs": 1, "named": 2, "maps": 1, "own": 1})

    def test_collision_shapes_and_tile_data_are_no_objects(self) -> None:
        before = ('<tileset firstgid="1"><tile id="0"><objectgroup><object type="shape"/></objectgroup></tile></tileset>'
                  '<layer><data encoding="base64" compression="zstd"><chunk>!!</chunk></data></layer>')
        self.assertEqual(self.classes(self.tmx('<object type="Rat"/>', before)), {"Rat": 1})
        tiles = {"type": "tilelayer", "chunks": [{"data": [1, 4294967295]}]}
        sets = [{"firstgid": 1, "tiles": [{"id": 0, "objectgroup": layer({"type": "shape"})}]}]
        self.assertEqual(self.classes(self.put("a.json", {"tilesets": sets, "layers": [tiles]})), {})

    def test_a_world_has_listed_maps_and_those_that_match_a_pattern(self) -> None:
        for name in ("w/m-1-2.tmx", "w/m-10-3.tmx", "w/m-x-2.tmx", "w/m-1-2.tmx.bak", "w/sub/m-4-4.tmx"):
            self.tmx('<object type="Rat"/>', name=name)
        self.tmj({"type": "Guard"}, name="far/a.tmj")
        maps = [{"fileName": "../far/a.tmj"}, {"fileName": "./m-1-2.tmx"}]
        world = self.put("w/all.world", {"maps": maps, "patterns": [{"regexp": r"m-(\d+)-(\d+)\.tmx"}]})
        self.assertEqual(self.classes(world), {"Guard": 1, "Rat": 2})


class Prefabs(LevelCase):
    def prefab_of(self, kind: str) -> object:
        return [name for behavior in self.scan(self.tmj({"type": kind}))["behaviors"] for name in behavior["prefabs"]]

    def test_a_name_is_the_prefab_name_else_the_name_else_the_stem(self) -> None:
        data: Json = {"components": [component(treePath="x")]}
        self.put("prefabs/deep/er/a.json", {"name": "Second", "data": {"prefabName": "First", **data}})
        self.put("prefabs/b.JSON", {"name": "Named", "data": data})
        self.put("prefabs/stem.json", {"data": data})
        found = [self.prefab_of(kind) for kind in ("First", "Second", "Named", "stem", "A")]
        self.assertEqual(found, [["First"], [], ["Named"], ["stem"], ["First"]])

    def test_an_exact_name_wins_over_a_synonym_which_wins_over_another_case(self) -> None:
        self.put(REGISTER, {"canonicalTypes": {"Vermin": {"prefabFile": "RAT.json", "synonyms": ["Guard", "mob"]}}})
        found = [self.prefab_of(kind) for kind in ("Guard", "GUARD", "MOB", "vermin", "rat")]
        self.assertEqual(found, [["Guard"], ["Rat"], ["Rat"], ["Rat"], ["Rat"]])

    def test_swapped_letters_are_one_edit_from_the_nearest_name(self) -> None:
        self.prefab("ada", "Ada")
        self.assertIn('the nearest is "Rat"', self.deps(self.tmj({"type": "Rta"})).stderr)

    def test_a_class_with_no_prefab_is_a_warning_with_the_nearest_name(self) -> None:
        level = self.tmx('<object id="4" name="gate" type="Gaurd"/>')
        self.assertIn('warning: level.tmx:4: object 4 "gate": no prefab for the class "Gaurd"; the nearest is "Guard"',
                      self.deps(level).stderr)
        self.assertEqual(self.paths(level), [])
        self.deps(level, "-Werror", code=1)

    def test_both_schemas_and_both_component_names_are_read(self) -> None:
        nodes = [{"componentType": COMPONENT, "enabled": True, "properties": {"AITreePath": "four", "active": False}},
                 {"componentType": COMPONENT, "enabled": False, "properties": {"AITreePath": "disabled"}}]
        self.put("prefabs/a.json", {"data": {"nodes": nodes}})
        self.prefab("b", "b", {"type": "BehaviorTreeRuntime", "treePath": "beside"},
                    {"type": "Other", "treePath": "no"})
        self.prefab("c", "c", component(treePath="old", AITreePath="new", treeAssetId=5))
        self.prefab("d", "d", component(treePath="filled", AITreePath=""))
        self.prefab("e", "e", {**component(treePath="off"), "enabled": False})
        self.assertEqual(self.paths(self.tmj(*({"type": kind} for kind in "abcde"))),
                         ["beside", "filled", "four", "new"])

    def test_a_manual_id_counts_where_there_is_no_path(self) -> None:
        self.prefab("a", "a", component(treeAssetId=3, AITreeAssetId=4000000000))
        self.prefab("b", "b", component(treeAssetId=fnv("ai/rat.json")))
        self.prefab("c", "c", component(treeAssetId=0))
        self.assertEqual(self.scan(self.tmj(*({"type": kind} for kind in ("a", "b", "c", "Rat"))))["behaviors"],
                         [{"path": "ai/rat.json", "id": fnv("ai/rat.json"), "prefabs": ["Rat", "b"]},
                          {"path": None, "id": 4000000000, "prefabs": ["a"]}])

    def test_a_component_that_leaves_its_object_without_a_behavior_is_a_warning(self) -> None:
        self.prefab("a", "a", component(treepath="misspelled"))
        self.assertEqual(self.deps(self.tmj(thing("a", treePath="own"))).stderr, "")
        self.assertIn("it has no behavior", self.deps(self.tmj({"type": "a"})).stderr)

    def test_stray_files_are_skipped(self) -> None:
        self.put("prefabs/package.json", {"name": "Sign"})
        self.put("prefabs/list.json", [1])
        self.put("prefabs/tree.json", {"name": "Sign", "blueprintType": "BehaviorTree", "data": {"nodes": [{}]}})
        self.put("prefabs/sign.ats", {"data": {"prefabName": "Sign"}})
        self.write("prefabs/settings.json", "// a comment\n{}")
        (self.folder / "prefabs/loop").symlink_to(".")
        self.assertEqual(self.scan(self.tmj({"type": "Sign"}, {"type": "Rat"}))["missing_prefabs"], ["Sign"])

    def test_two_prefabs_of_one_name_are_a_warning(self) -> None:
        self.prefab("old/guard", "Guard", component(treePath="old"))
        self.assertIn("prefabs/old/guard.json", self.deps(self.tmj({"type": "Guard"})).stderr)
        self.assertEqual(self.paths("level.tmj"), ["ai/guard.npc"])

    def test_two_paths_with_one_id_are_both_named(self) -> None:
        self.refuses(self.tmj(thing("Rat", treePath="costarring"), thing("Rat", treePath="liquid")), "costarring",
                     "liquid")


class Overrides(LevelCase):
    def test_a_property_replaces_the_prefabs_path_for_its_object(self) -> None:
        boss = thing("Guard", treePath="boss")
        self.assertEqual(self.scan(self.tmj(boss))["behaviors"],
                         [{"path": "boss", "id": fnv("boss"), "prefabs": ["Guard"]}])
        self.assertEqual(self.paths(self.tmj(boss, thing("Guard", AITreePath="", treeAssetId=7))),
                         ["ai/guard.npc", "boss"])
        self.assertEqual(self.paths(self.tmj(thing("Nameless", treePath="a", AITreePath="b"))), ["b"])

    def test_a_disabled_component_stays_disabled(self) -> None:
        self.prefab("off", "Off", {**component(treePath="a"), "enabled": False})
        self.assertEqual(self.paths(self.tmj(thing("Off", treePath="b"))), [])

    def test_every_form_of_property_counts_but_a_member_of_another_class_does_not(self) -> None:
        old: Json = {"type": "Rat", "properties": {"treePath": "old"}, "propertytypes": {"treePath": "file"}}
        nested = thing("Rat", **{COMPONENT: {"treePath": "nested"}})
        self.assertEqual(self.paths(self.tmj(old, nested, thing("Rat", loot={"treePath": "no"}))),
                         ["ai/rat.json", "nested", "old"])
        inner = '<properties><property name="treePath" value="no"/></properties>'
        level = self.tmx('<object type="Rat"><properties><property name="treePath">a &amp; b</property>'
                         f'<property name="loot" type="class">{inner}</property>'
                         f'<property name="all" type="list"><item type="class">{inner}</item></property></properties></object>')
        self.assertEqual(self.paths(level), ["a & b"])

    def test_an_object_wins_over_its_template_which_wins_over_its_tile(self) -> None:
        self.put("t.tj", {"object": thing("Rat", AITreePath="template")})
        sets = [{"firstgid": 1, "tiles": [{"id": 0, **thing("Rat", AITreePath="tile")}]}]
        cases: list[tuple[Json, str]] = [({"gid": 1}, "tile"), ({"gid": 1, "template": "t.tj"}, "template"),
                           ({"template": "t.tj", **thing("", treePath="own")}, "own"),
                           ({"template": "t.tj", **thing("", AITreePath="")}, "ai/rat.json")]
        for more, path in cases:
            self.assertEqual(self.paths(self.tmj(more, tilesets=sets)), [path])


class FileProperties(LevelCase):
    def path_to(self, path: str, name: str = "AITreePath") -> Json:
        return {"properties": [{"name": name, "type": "file", "value": path}]}

    def test_a_path_starts_at_the_file_that_holds_it(self) -> None:
        self.put("kit/t/t.tj", {"object": self.path_to("../../ai/template.npc#one")})
        self.put("kit/set.tsj", {"tiles": [{"id": 0, **self.path_to("tile.npc", "treePath")}]})
        members = [{"name": "AITreePath", "type": "file", "value": "ai/class.npc"}]
        self.put("a.tiled-project", {"propertyTypes": [{"name": "Boss", "useAs": ["object"], "members": members},
                                                       {"name": "Brain", "type": "class", "members": members}]})
        brain = {"name": COMPONENT, "type": "class", "propertytype": "Brain", "value": {"AITreePath": "member.npc"}}
        level = self.tmj(self.path_to("..\\ai\\own.npc"), {"template": "../kit/t/t.tj"}, {"gid": 1}, {"type": "Boss"},
                         {"properties": [brain]}, thing("", treePath="ai/text.npc"), {"type": "Rat", **self.path_to("")},
                         name="maps/a.tmj", tilesets=[{"firstgid": 1, "source": "../kit/set.tsj"}])
        self.assertEqual(self.paths(level), ["ai/class.npc", "ai/own.npc", "ai/rat.json", "ai/template.npc#one",
                                             "ai/text.npc", "kit/tile.npc", "maps/member.npc"])

    def test_the_behaviors_path_starts_at_the_root_however_both_are_spelled(self) -> None:
        self.write("data/ai/boss.npc", "behavior boss { state idle { } }")
        level = self.tmj(self.path_to("../ai/boss.npc"), name="data/maps/a.tmj")
        whole = self.folder.resolve()
        for path in (level, whole / level):
            for root in ("data", "./data/", whole / "data", f"../{whole.name}/data"):
                found = json.loads(self.deps(path, "--root", root, "--check", "--json").stdout)["behaviors"]
                self.assertEqual(found, [{"path": "ai/boss.npc", "id": fnv("ai/boss.npc"), "prefabs": []}])
        self.assertIn("  ../ai/boss.npc", self.deps(level, "--root", "data/maps", "--check").stdout)


class Projects(LevelCase):
    def project(self, name: str, path: str) -> str:
        members = [{"name": "treePath", "type": "string", "value": path}]
        return self.put(name, {"propertyTypes": [{"name": "Rat", "type": "class", "useAs": ["object"], "members": members}]})

    def test_the_nearest_project_counts_unless_one_is_named(self) -> None:
        level = self.tmj({"type": "Rat"}, name="game/maps/deep/a.tmj")
        far = self.project("far.tiled-project", "far")
        self.assertEqual(self.paths(level), ["far"])
        self.project("game/near.tiled-project", "near")
        self.assertEqual(self.paths(level), ["near"])
        self.assertIn("  far", self.deps(level, "--project", far).stdout)
        self.deps(level, "--depfile", "a.d", "--depfile-target", "a")
        self.assertIn("near.tiled-project", (self.folder / "a.d").read_text(encoding="utf-8"))
        self.project("game/other.tiled-project", "other")
        self.assertIn('not "other.tiled-project"', self.deps(level).stderr)

    def test_a_missing_or_broken_project_is_an_error(self) -> None:
        level = self.tmj()
        self.refuses(level, "gone.tiled-project: the project is missing", options=("--project", "gone.tiled-project"))
        self.refuses(level, "not a Tiled project", options=("--project", level))
        self.write("a.tiled-project", '{\n"propertyTypes": [,]}')
        self.refuses(level, "a.tiled-project:2:", "broken project")

    def test_a_property_may_choose_the_prefab(self) -> None:
        self.put("a.tiled-project", {"propertyTypes": [{"name": "Kind", "type": "enum", "values": ["Guard", "Rat"]}]})
        numbered = {"properties": [{"name": "sort", "type": "int", "propertytype": "Kind", "value": 1}]}
        level = self.tmj(thing("Enemy", sort="guard"), {"type": "Enemy", **numbered}, thing("Rat", sort=""),
                         thing("Enemy", sort="../prefabs/rat.json"), thing("Enemy", sort="Gaurd"))
        done = self.deps(level, "--prefab-property", "sort", "--json")
        found = json.loads(done.stdout)
        self.assertEqual((found["types"], found["missing_prefabs"]),
                         ({"Gaurd": 1, "Rat": 2, "guard": 1, "rat": 1}, ["Gaurd"]))
        self.assertEqual([each["path"] for each in found["behaviors"]], ["ai/guard.npc", "ai/rat.json"])
        self.assertIn('no prefab for its sort "Gaurd"; the nearest is "Guard"', done.stderr)
        self.assertEqual(self.scan(level)["types"], {"Enemy": 4, "Rat": 1})
        self.refuses(self.tmj(thing("Enemy", sort=2)), "names the prefab", options=("--prefab-property", "sort"))


class Files(LevelCase):
    def test_marks_line_ends_accents_and_spaces_change_nothing(self) -> None:
        self.prefab("mes préfabs/épée garde", "Garde Éveillé", component(treePath="ia/gardé é.npc"))
        self.write("les cartes/mod èle.tx", '<template>\n<object type="garde éveillé"/></template>')
        levels = [self.tmx('<object template="mod èle.tx"/>', name="les cartes/été.tmx"),
                  self.tmj({"template": "mod èle.tx"}, name="les cartes/été.tmj")]
        for path in self.folder.rglob("*.*"):
            path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
        for level in levels:
            self.assertEqual(self.scan(level)["behaviors"],
                             [{"path": "ia/gardé é.npc", "id": fnv("ia/gardé é.npc"), "prefabs": ["Garde Éveillé"]}])

    def test_other_encodings_are_named(self) -> None:
        for encoding in ("utf-16", "latin-1"):
            (self.folder / "a.tmj").write_bytes('{"layers": [], "class": "é"}'.encode(encoding))
            self.refuses("a.tmj", "save it as UTF-8")

    def test_mistakes_made_by_hand_are_named(self) -> None:
        for text, cause in ((" \n", "is empty"), ("// map\n{}", "no comments"), ('{"layers": [],\n}', "no comma")):
            self.write("a.tmj", text)
            self.refuses("a.tmj", cause)

    def test_a_missing_file_is_named_with_the_place_that_asks_for_it(self) -> None:
        self.refuses("none.tmx", "none.tmx")
        self.refuses(self.tmx('<object id="3" type="Rat" template="gone.tx"/>'), "level.tmx:4: object 3", "gone.tx")
        self.refuses(self.tmx("", '<tileset firstgid="1" source="gone.tsx"/>'), "level.tmx:2: tileset", "gone.tsx")
        self.refuses(self.put("a.world", {"maps": [{"fileName": "gone.tmx"}]}), "a.world: maps[0]", "gone.tmx")
        self.put(REGISTER, {"canonicalTypes": {"Bat": {"prefabFile": "gone.json"}}})
        self.refuses(self.tmj({"id": 5, "type": "bat"}), "canonicalTypes.Bat", "gone.json", "level.tmj: object 5")
        self.assertIn("nowhere", self.npcc("deps", "level.tmj", "--prefabs", "nowhere", code=1).stderr)

    def test_a_broken_file_is_named_with_its_line_and_column(self) -> None:
        self.write("a.tmj", '{"layers": [{"data": [1,\n2]},\n ]}')
        self.refuses("a.tmj", "a.tmj:3:2: broken level")
        self.write("t.tx", "<template>\n<object></template>")
        self.refuses(self.tmx('<object template="t.tx"/>'), "t.tx:2:11: broken template", "level.tmx:4")
        self.write("s.tsj", "")
        self.refuses(self.tmj(tilesets=[{"firstgid": 1, "source": "s.tsj"}]), "s.tsj:1:1: broken tileset")
        self.write("prefabs/bat.json", "{\noops")
        self.refuses(self.tmj({"type": "Bat"}), "bat.json:2:4: broken prefab")
        self.write("prefabs/bat.json", '{"data": {"prefabName": "Other",\n')
        self.refuses(self.tmj(), "bat.json:2:1: broken prefab")

    def test_a_file_of_the_wrong_shape_is_an_error(self) -> None:
        self.refuses("prefabs/rat.json", "not a Tiled map")
        self.refuses(self.put("a.tmj", {"layers": 3}), '"layers" must be a list')
        self.refuses(self.tmj({"id": 2, "type": 7}), 'object 2: "type" must be a string')
        self.refuses(self.tmx('<object gid="1,5"/>'), 'level.tmx:4: object: "gid" must be a number')
        self.refuses(self.tmx('<object template="level.tmx"/>'), "not a Tiled template")
        self.refuses(self.tmj({"template": self.put("t.tj", {"object": {"template": "t.tj"}})}), "template of its own")
        self.refuses(self.put("a.world", {"maps": [{"fileName": "a.world"}]}), "must name a map")
        self.refuses(self.put("a.world", {"patterns": [{"regexp": "(a"}]}), "patterns[0]", "missing closing parenthesis")
        self.prefab("rat", "Rat", component(treePath=5))
        self.refuses(self.tmj(), 'rat.json: data.components[0]: "treePath" must be a string')

    def test_entities_are_refused_and_an_old_doctype_is_not(self) -> None:
        self.write("a.tmx", '<!DOCTYPE map [<!ENTITY a "aaaa">]><map/>')
        self.refuses("a.tmx", "DOCTYPE")
        self.write("a.tmx", '<!DOCTYPE map SYSTEM "map.dtd"><map/>')
        self.deps("a.tmx")


class Emitting(LevelCase):
    def test_a_levels_header_has_a_shared_declaration_once(self) -> None:
        self.prefab("rat", "Rat", component(AITreePath="ai/rat.npc"))
        self.write("ai/common.npc", "task walk()")
        for name in ("guard", "rat"):
            self.write(f"ai/{name}.npc", f'import "common.npc"\nbehavior {name} {{ state s {{ run walk() }} }}')
        self.deps(self.tmj({"type": "Guard"}, {"type": "Rat"}), "--emit", "out/yard")
        header = self.read("out/yard.level.h")
        for section in ("task walk", "behavior guard", "behavior rat"):
            self.assertEqual(header.count(f"/* ---- {section} ---- */"), 1)


if __name__ == "__main__":
    unittest.main()
