/* Objects as Tiled means them: what they inherit, their tiles, their project's types, and the values that they spawn
 * with. */
#include "support/unit.h"

#include "levels/served.h"
#include "support/fixture.h"

static const char project[] =
    "{\"propertyTypes\": [{\"name\": \"Mood\", \"type\": \"enum\", \"storageType\": \"int\", "
    "\"values\": [\"Angry\", \"Calm\"]}, {\"name\": \"Tags\", \"type\": \"enum\", "
    "\"storageType\": \"int\", \"values\": [\"a\", \"b\"], \"valuesAsFlags\": true}, {\"name\": "
    "\"Stats\", \"type\": \"class\", \"members\": [{\"name\": \"pace\", \"type\": \"float\", "
    "\"value\": 1}, {\"name\": \"target\", \"type\": \"object\", \"value\": 0}, {\"name\": "
    "\"mood\", \"type\": \"int\", \"value\": 1, \"propertyType\": \"Mood\"}, {\"name\": "
    "\"again\", \"type\": \"class\", \"value\": {}, \"propertyType\": \"Stats\"}]}, {\"name\": "
    "\"Guard\", \"type\": \"class\", \"useAs\": [\"object\"], \"members\": [{\"name\": \"hp\", "
    "\"type\": \"int\", \"value\": 5}, {\"name\": \"stats\", \"type\": \"class\", \"value\": "
    "{\"pace\": 3.5}, \"propertyType\": \"Stats\"}]}, {\"name\": \"Rat\", \"type\": \"class\", "
    "\"useAs\": [\"layer\"], \"members\": [{\"name\": \"hp\", \"type\": \"int\", \"value\": "
    "1}]}]}";

static void an_override_replaces_a_whole_list_or_class(void **unused) {
    npc_level *level = read_level(
        FILES(TEXT("m.tmx", "<map><objectgroup><object template='t.tx'><properties><property name='loot' "
                            "type='list'><item value='coin'/></property></properties></object> <object "
                            "template='t.tx'><properties><property name='loot' type='list'/> <property "
                            "name='BehaviorTreeRuntime' type='class'><properties><property name='active' type='bool' "
                            "value='false'/></properties></property> <property name='way' type='object' "
                            "value='0'/></properties></object></objectgroup></map>"),
              TEXT("t.tx", "<template><object type='Guard'><properties><property name='loot' type='list'><item "
                           "value='axe'/><item value='key'/></property> <property name='loot2' value=''/><property "
                           "name='way' type='object' value='4'/> <property name='BehaviorTreeRuntime' "
                           "type='class'><properties><property name='treePath' "
                           "value='boss'/></properties></property></properties></object></template>"),
              TEXT("p/guard.json", "{\"data\": {\"components\": [{\"type\": \"BehaviorTreeRuntime\", \"treePath\": "
                                   "\"guard\"}]}}")));
    (void)unused;
    assert_non_null(level);
    assert_properties_are(&level->objects[0],
                          " BehaviorTreeRuntime.treePath=\"boss\" loot.0=\"coin\" loot2=\"\" way=entity(4)");
    assert_properties_are(&level->objects[1], " BehaviorTreeRuntime.active=false loot2=\"\" way=none");
    assert_string_equal(level->objects[0].behavior.path, "boss");
    assert_string_equal(level->objects[1].behavior.path, "guard");
    assert_true(level->objects[1].paused);
    npc_level_free(level);
}

static void a_file_property_is_relative_to_the_map_whoever_gives_it(void **unused) {
    npc_level *level = read_level(FILES(
        TEXT("maps/m.tmj", "{\"layers\": [{\"objects\": [{\"template\": \"../kit/t.tj\", \"properties\": [{\"name\": "
                           "\"own\", \"type\": \"file\", \"value\": \"./a.wav\"}]}]}]}"),
        TEXT("kit/t.tj", "{\"object\": {\"properties\": [{\"name\": \"cry\", \"type\": \"file\", \"value\": "
                         "\"b.wav\"}, {\"name\": \"page\", \"type\": \"file\", \"value\": \"ext:b\"}, {\"name\": "
                         "\"treePath\", \"type\": \"file\", \"value\": \"../ai/a.npc\"}]}}")));
    (void)unused;
    assert_non_null(level);
    assert_properties_are(level->objects,
                          " cry=\"../kit/b.wav\" own=\"./a.wav\" page=\"ext:b\" treePath=\"../ai/a.npc\"");
    assert_string_equal(level->objects[0].behavior.path, "ai/a.npc");
    npc_level_free(level);
}

static void assert_shape(const npc_level_object *object, float width, float height, npc_level_anchor anchor) {
    assert_true(object->width == width && object->height == height);
    assert_int_equal(object->anchor, anchor);
}

static void a_tile_object_has_its_tiles_size_and_its_tilesets_anchor(void **unused) {
    const served grid =
        TEXT("grid.tsx", "<tileset tilewidth='16' tileheight='24' tilecount='2'><image width='32'/></tileset>");
    npc_level *level = read_level(
        FILES(TEXT("m.tmx", "<map><tileset firstgid='1' source='grid.tsx'/><tileset firstgid='10' tilewidth='99' "
                            "tileheight='99' tilecount='2' objectalignment='center'> <tile id='0'><image width='5' "
                            "height='6'/></tile><tile id='7' width='2' height='3'><image width='5' "
                            "height='6'/></tile></tileset> <objectgroup><object gid='2147483650'/><object gid='1' "
                            "width='40' height='0'/><object gid='10'/><object gid='17'/> <object "
                            "template='t.tj'/><object width='1' height='2'/><object gid='3'/><object "
                            "gid='11'/></objectgroup></map>"),
              TEXT("t.tj", "{\"object\": {\"gid\": 1}, \"tileset\": {\"firstgid\": 1, \"objectalignment\": "
                           "\"topright\", \"tiles\": [{\"id\": 0, \"image\": \"a.png\", \"imagewidth\": 8, "
                           "\"imageheight\": 9}]}}"),
              grid));
    (void)unused;
    assert_non_null(level);
    assert_shape(&level->objects[0], 16, 24, NPC_LEVEL_BOTTOM_LEFT);
    assert_shape(&level->objects[1], 40, 24, NPC_LEVEL_BOTTOM_LEFT);
    assert_shape(&level->objects[2], 5, 6, NPC_LEVEL_CENTER);
    assert_shape(&level->objects[3], 2, 3, NPC_LEVEL_CENTER);
    assert_shape(&level->objects[4], 8, 9, NPC_LEVEL_TOP_RIGHT);
    assert_shape(&level->objects[5], 1, 2, NPC_LEVEL_TOP_LEFT);
    assert_int_equal(level->warning_count, 2);
    assert_non_null(strstr(level->warnings[0], "no tileset holds its tile, gid 3"));
    assert_non_null(strstr(level->warnings[1], "no tileset holds its tile, gid 11"));
    npc_level_free(level);

    level = read_level(FILES(
        TEXT("m.tmx", "<map orientation='isometric'><tileset firstgid='1' source='grid.tsx'/><objectgroup><object "
                      "gid='1'/></objectgroup></map>"),
        grid));
    assert_non_null(level);
    assert_shape(level->objects, 16, 24, NPC_LEVEL_BOTTOM);
    npc_level_free(level);
}

static void the_project_gives_defaults_types_and_enums_in_both_formats(void **unused) {
    static const char *const maps[] = {
        "<map><objectgroup><object type='Guard'/><object type='Guard'><properties><property "
        "name='stats' type='class' propertytype='Stats'><properties><property name='target' "
        "type='object' value='7'/><property name='mood' type='int' propertytype='Mood' "
        "value='0'/></properties></property><property name='tags' type='int' propertytype='Tags' "
        "value='1'/></properties></object><object type='Rat'/></objectgroup></map>",
        "{\"layers\": [{\"objects\": [{\"type\": \"Guard\"}, {\"type\": \"Guard\", \"properties\": "
        "[{\"name\": \"stats\", \"type\": \"class\", \"value\": {\"target\": 7, \"mood\": 0}, "
        "\"propertytype\": \"Stats\"}, {\"name\": \"tags\", \"type\": \"int\", \"value\": 1, "
        "\"propertytype\": \"Tags\"}]}, {\"type\": \"Rat\"}]}]}"};
    (void)unused;
    for (size_t i = 0; i < 2; i++) {
        npc_level *level = read_level(FILES(TEXT("game/maps/m.map", maps[i]), TEXT("game/a.tiled-project", project)));
        assert_non_null(level);
        assert_properties_are(&level->objects[0], " hp=5 stats.mood=Calm stats.pace=3.5 stats.target=none");
        assert_properties_are(&level->objects[1], " hp=5 stats.mood=Angry stats.pace=1 stats.target=entity(7) tags=1");
        assert_properties_are(&level->objects[2], "");
        npc_level_free(level);
    }
}

static void an_object_spawns_with_each_property_that_names_a_key(void **unused) {
    static const char *const expected[][2] = {{"mood", "angry"},           {"pause", "300ms"},    {"rest", "1s"},
                                              {"post", "vec3(1, 0, 2.5)"}, {"boss", "entity(3)"}, {"foe", "none"},
                                              {"ally", "entity(8)"},       {"hp", "5"},           {"rank", "1"}};
    fixture *compiled = fixture_compile(
        "enum Mood { calm, angry }\n"
        "behavior guard { blackboard { mood: Mood = Mood.calm; pause: duration = 1s; rest: duration = 1s; post: vec3?\n"
        "boss: entity = entity(3); foe: entity? = entity(3); ally: entity?; hp: int = 0; rank: int = 0 }; state idle { "
        "} }");
    npc_level *level = read_level(
        FILES(TEXT("game/m.tmj",
                   "{\"layers\": [{\"objects\": [{\"type\": \"Guard\", \"properties\": [{\"name\": \"mood\", "
                   "\"type\": \"int\", \"value\": 0, \"propertytype\": \"Mood\"}, {\"name\": \"rank\", "
                   "\"type\": \"int\", \"value\": 1, \"propertytype\": \"Mood\"}, {\"name\": \"pause\", "
                   "\"type\": \"float\", \"value\": 0.3}, {\"name\": \"rest\", \"type\": \"string\", \"value\": "
                   "\"\"}, {\"name\": \"post\", \"type\": \"class\", \"value\": {\"x\": 1, \"z\": 2.5}}, "
                   "{\"name\": \"boss\", \"type\": \"object\", \"value\": 0}, {\"name\": \"foe\", \"type\": "
                   "\"object\", \"value\": 0}, {\"name\": \"ally\", \"type\": \"int\", \"value\": 8}, "
                   "{\"name\": \"tint\", \"type\": \"color\", \"value\": \"#ff0000\"}]}]}]}"),
              TEXT("game/a.tiled-project", project)));
    const npc_behavior *guard = fixture_behavior(compiled, NULL);
    npc_initial values[8];
    npc_world *world = NULL;
    npc_agent agent;
    (void)unused;
    assert_non_null(level);
    assert_int_equal(npc_level_values(level->objects, guard, NULL, 0), 7);
    assert_int_equal(npc_level_values(level->objects, NULL, values, 8), 0);
    npc_spawn_desc desc = {.values = values, .value_count = npc_level_values(level->objects, guard, values, 8)};
    assert_int_equal(npc_world_create(&(npc_world_desc){.max_agents = 1}, &world), NPC_OK);
    assert_int_equal(npc_register(world, guard), NPC_OK);
    assert_int_equal(npc_spawn(world, guard, &desc, &agent), NPC_OK);
    for (size_t i = 0; i < sizeof expected / sizeof *expected; i++) {
        npc_value value;
        char spelled[64];
        assert_int_equal(npc_get(world, agent, npc_named(expected[i][0]), &value), NPC_OK);
        (void)npc_value_format(value, spelled, sizeof spelled);
        assert_string_equal(spelled, expected[i][1]);
    }
    assert_int_equal(npc_world_destroy(world), NPC_OK);
    npc_level_free(level);
    fixture_free(compiled);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_override_replaces_a_whole_list_or_class),
        cmocka_unit_test(a_file_property_is_relative_to_the_map_whoever_gives_it),
        cmocka_unit_test(a_tile_object_has_its_tiles_size_and_its_tilesets_anchor),
        cmocka_unit_test(the_project_gives_defaults_types_and_enums_in_both_formats),
        cmocka_unit_test(an_object_spawns_with_each_property_that_names_a_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
