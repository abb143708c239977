/* The scanner as a game uses it: objects to spawn, through the game's own files. */
#include "support/unit.h"

#include "levels/served.h"

#include <stdio.h>

static void an_object_has_its_place_its_behavior_and_whether_it_starts_paused(void **state) {
    npc_level *level = read_level(FILES(
        TEXT("a.world", "{\"maps\": [{\"fileName\": \"m.tmx\", \"x\": 1000, \"y\": -1000}]}"),
        TEXT("m.tmx",
             "<map><group offsetx='100' visible='0'><objectgroup name='cast' offsety='10'>\n"
             "<object id='7' x='1.5' y='2' height='4' template='t.tj'/></objectgroup></group><objectgroup>\n"
             "<object type='Guard'><properties><property name='active' type='bool' value='true'/>"
             "<property name='treePath' value='boss.npc'/></properties></object><object/></objectgroup></map>"),
        TEXT("t.tj", "{\"object\": {\"name\": \"sentry\", \"type\": \"guard\", \"width\": 8, \"height\": 9}}"),
        TEXT("p/g.json", "{\"name\": \"Guard\", \"data\": {\"components\": "
                         "[{\"type\": \"BehaviorTreeRuntime\", \"treePath\": \"guard.npc\", \"active\": false}]}}")));
    char place[64];
    (void)state;
    assert_non_null(level);
    assert_int_equal(level->object_count, 3);
    const npc_level_object *sentry = &level->objects[0];
    assert_true(sentry->x == 1101.5F && sentry->y == -988 && sentry->width == 8 && sentry->height == 4);
    assert_true(sentry->paused && !sentry->visible && !sentry->overridden);
    assert_string_equal(sentry->layer, "cast");
    assert_string_equal(sentry->prefab, "Guard");
    assert_string_equal(sentry->behavior.path, "guard.npc");
    assert_int_equal(npc_level_describe(sentry, place, sizeof place), 26);
    assert_string_equal(place, "m.tmx:2: object 7 \"sentry\"");
    const npc_level_object *boss = &level->objects[1];
    assert_true(!boss->paused && boss->visible && boss->overridden && boss->behavior.id == npc_hash_text("boss.npc"));
    assert_true(!level->objects[2].prefab && level->objects[2].behavior.id == 0);
    assert_int_equal(level->behavior_count, 2);
    assert_string_equal(level->needs[0].path, "boss.npc");
    assert_int_equal(level->file_count, 5);
    npc_level_free(level);
}

static void assert_properties(npc_level *level) {
    assert_non_null(level);
    assert_properties_are(level->objects,
                          " base=1 life=7 loot.0=\"key\" pace=2.5 stats.brave=true way=entity(4) word=\"12\"");
    assert_int_equal(npc_level_property_value(level->objects, "absent").type, NPC_TYPE_NONE);
    npc_level_free(level);
}

static void properties_are_typed_and_the_same_in_both_formats(void **state) {
    const served base = TEXT("t.tj", "{\"object\": {\"properties\": {\"life\": 1, \"base\": 1}}}");
    (void)state;
    assert_properties(read_level(FILES(
        TEXT("m.tmx", "<map><objectgroup><object template='t.tj'><properties><property name='word' value='12'/>"
                      "<property name='life' type='int' value='6'/><property name='life' type='int' value='7'/>"
                      "<property name='pace' type='float' value='2.5'/><property name='way' type='object' value='4'/>"
                      "<property name='stats' type='class'> <properties><property name='brave' type='bool' "
                      "value='true'/></properties> </property><property name='loot' type='list'><item value='key'/>"
                      "</property><property name='empty' type='class'/></properties></object></objectgroup></map>"),
        base)));
    assert_properties(read_level(
        FILES(TEXT("m.tmj", "{\"layers\": [{\"objects\": [{\"template\": \"t.tj\", \"properties\": ["
                            "{\"name\": \"word\", \"type\": \"string\", \"value\": \"12\"},"
                            "{\"name\": \"life\", \"type\": \"int\", \"value\": 7},"
                            "{\"name\": \"pace\", \"type\": \"float\", \"value\": 2.5},"
                            "{\"name\": \"way\", \"type\": \"object\", \"value\": 4},"
                            "{\"name\": \"stats\", \"type\": \"class\", \"value\": {\"brave\": true}},"
                            "{\"name\": \"loot\", \"type\": \"list\", \"value\": [{\"value\": \"key\"}]}]}]}]}"),
              base)));
}

static void a_patterns_groups_place_the_maps_that_it_matches(void **state) {
    static const struct {
        const char *regexp, *path;
        float x, y; /* -1 for no match */
    } cases[] = {
        {"ow-p0*(\\\\d+)-n0*(\\\\d+)\\\\.tmx", "w/ow-p0012-n03.tmx", 12, 3},
        {"^m_(-?[0-9]{1,2})_(?<y>[^.]+)", "w/m_-4_7.tmx", -4, 7},
        {"(\\\\d+?)(\\\\d*)\\\\.", "w/123.tmx", 1, 23},
        {"(?i)^(?:cave|KEEP)\\\\s\\\\w.(\\\\d){2}()\\\\.tm[xj]$",
         "w/keep a\xc3\xa9"
         "45.tmx",
         5, 0},
        {"^(k)(e)ep", "w/my keep.tmx", -1, -1},
        {"(a){2,}(b)", "w/ab.tmx", -1, -1},
        {"(?<=m)([[:digit:]]+)(?!_0)_(\\\\w+)\\\\b", "w/m8_2b.tmx", 8, 0},
        {"(.)(.)", "w/\xff\xff.tmx", -1, -1},
        {"(a*)*(a|aa)+b", "w/aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.tmx", -1, -1},
    };
    (void)state;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        npc_level *level =
            read_level(FILES({"w/all.world", "{\"patterns\": [{\"multiplierX\": 10, \"offsetY\": 1, \"regexp\": \"",
                              cases[i].regexp, 1, "\"}]}"},
                             TEXT(cases[i].path, "<map><objectgroup><object/></objectgroup></map>")));
        assert_non_null(level);
        assert_int_equal(level->object_count, cases[i].y < 0 ? 0 : 1);
        assert_int_equal(level->warning_count, 1 - level->object_count);
        assert_true(cases[i].y < 0 ||
                    (level->objects[0].x == 10 * cases[i].x && level->objects[0].y == cases[i].y + 1));
        npc_level_free(level);
    }
}

static void a_pattern_that_tiled_refuses_is_refused(void **state) {
    static const char *const cases[][2] = {
        {"\"regexp\": \"(a)(b))\"", "unmatched closing parenthesis"},
        {"\"regexp\": \"\"", "exactly 2 groups"},
        {"\"regexp\": \"m(\\\\d+)\"", "it has 1"},
        {"\"regexp\": \"(\\\\d)_(\\\\d).(tmx|tmj)\"", "it has 3"},
        {"\"regexp\": \"(a)(b)\", \"multiplierY\": 0", "\"multiplierY\" of 0"},
        {"\"regexp\": \"(a)(b)\", \"mapWidth\": -1", "\"mapWidth\" that is not above 0"},
    };
    (void)state;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_refused(FILES({"w/all.world", "{\"patterns\": [{", cases[i][0], 1, "}]}"}), cases[i][1]);
    }
}

static void a_file_may_be_as_large_as_the_limit(void **state) {
    static char spaces[65536 + 1];
    static char first[65536 + 1];
    (void)state;
    memset(spaces, ' ', sizeof spaces - 1);
    (void)snprintf(first, sizeof first, "<map/>%.65530s", spaces);
    npc_level *level = read_level(FILES({"m.tmx", first, spaces, NPC_MAX_LEVEL_FILE_BYTES / 65536 - 1, ""}));
    assert_non_null(level);
    npc_level_free(level);
    assert_refused(FILES({"m.tmx", first, spaces, NPC_MAX_LEVEL_FILE_BYTES / 65536 - 1, " "}), "larger than the limit");
}

static void objects_values_and_nested_properties_have_limits(void **state) {
    const char *head = "{\"layers\": [{\"objects\": [";
    (void)state;
    npc_level *level = read_level(FILES({"m.tmj", head, "{},", NPC_MAX_LEVEL_OBJECTS - 1, "{}]}]}"}));
    assert_non_null(level);
    assert_int_equal(level->object_count, NPC_MAX_LEVEL_OBJECTS);
    npc_level_free(level);
    assert_refused(FILES({"m.tmj", head, "{},", NPC_MAX_LEVEL_OBJECTS, "{}]}]}"}), "limit of 250000 objects");
    assert_refused(FILES({"m.tmj", head, "{},{},{},{},{},{},{},{},{},{},", 200000, "{}]}]}"}),
                   "limit of 6000000 values");

    /* What stands before the first zero counts 9, and each comma 1. */
    level = read_level(FILES({"m.tmj", "{\"layers\": [], \"x\": [", "0,", 6000000 - 9, "0]}"}));
    assert_non_null(level);
    npc_level_free(level);
    assert_refused(FILES({"m.tmj", "{\"layers\": [], \"x\": [", "0,", 6000000 - 8, "0]}"}), "limit of 6000000 values");

    char tail[NPC_MAX_LEVEL_DEPTH + 16] = "1";
    head = "{\"layers\": [{\"objects\": [{\"properties\": ";
    for (size_t depth = NPC_MAX_LEVEL_DEPTH; depth <= NPC_MAX_LEVEL_DEPTH + 1; depth++) {
        memset(tail + 1, '}', depth);
        memcpy(tail + 1 + depth, "}]}]}", 6);
        level = read_level(FILES({"m.tmj", head, "{\"a\": ", depth, tail}));
        assert_true(depth == NPC_MAX_LEVEL_DEPTH ? level != NULL : strstr(error.message, "limit of 256") != NULL);
        npc_level_free(level);
    }
}

static bool list_folders(void *user, const char *folder, void (*found)(void *, const char *, bool), void *context) {
    for (size_t i = 0; strcmp(folder, "p") == 0 && i < *(const size_t *)user; i++) {
        found(context, "sub", true);
    }
    return true;
}

static void a_folder_of_prefabs_may_hold_as_many_entries_as_the_limit(void **state) {
    (void)state;
    for (size_t count = NPC_MAX_LEVEL_FILES - 1; count <= NPC_MAX_LEVEL_FILES; count++) {
        npc_level_files files = {serve, list_folders, &count};
        const char *folder = "p";
        npc_prefabs *prefabs = NULL;
        npc_result result = npc_prefabs_read(&folder, 1, &files, &prefabs, &error);
        assert_int_equal(result, count < NPC_MAX_LEVEL_FILES ? NPC_OK : NPC_ERROR_INVALID);
        npc_prefabs_free(prefabs);
    }
}

static void null_pointers_get_errors(void **state) {
    const char *path = NULL;
    npc_level_files files = {0};
    npc_level *level = NULL;
    npc_prefabs *prefabs = NULL;
    (void)state;
    assert_int_equal(npc_level_read(NULL, 1, NULL, NULL, &level, NULL), NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_level_read(&path, 1, NULL, NULL, &level, NULL), NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_level_read(&path, 1, NULL, NULL, NULL, NULL), NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_prefabs_read(&path, 1, NULL, &prefabs, NULL), NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_prefabs_read(NULL, 0, &files, &prefabs, NULL), NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_level_property_value(NULL, "a").type, NPC_TYPE_NONE);
    npc_level_free(NULL);
    npc_prefabs_free(NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_object_has_its_place_its_behavior_and_whether_it_starts_paused),
        cmocka_unit_test(properties_are_typed_and_the_same_in_both_formats),
        cmocka_unit_test(a_patterns_groups_place_the_maps_that_it_matches),
        cmocka_unit_test(a_pattern_that_tiled_refuses_is_refused),
        cmocka_unit_test(a_file_may_be_as_large_as_the_limit),
        cmocka_unit_test(objects_values_and_nested_properties_have_limits),
        cmocka_unit_test(a_folder_of_prefabs_may_hold_as_many_entries_as_the_limit),
        cmocka_unit_test(null_pointers_get_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
