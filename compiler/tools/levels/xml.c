/* Tiled's XML files, read into the shape of its JSON files so that one reader serves both. */
#include "scan.h"

#include <expat.h>
#include <stdio.h>
#include <stdlib.h>

/* An element that matters, and the member of its parent that it goes into. All others are skipped
 * with their children: tile data, shapes, and the object groups that are a tile's collision shapes. */
typedef struct xml_rule {
    const char *parent, *element;
    const char *member; /* NULL for a wrapper, whose children go into its parent */
    bool single;
    bool typed; /* JSON has the element's name as its "type" */
} xml_rule;

static const xml_rule rules[] = {
    {"map", "tileset", "tilesets", false, false},    {"map", "group", "layers", false, true},
    {"map", "objectgroup", "layers", false, true},   {"group", "group", "layers", false, true},
    {"group", "objectgroup", "layers", false, true}, {"objectgroup", "object", "objects", false, false},
    {"template", "tileset", "tileset", true, false}, {"template", "object", "object", true, false},
    {"tileset", "tile", "tiles", false, false},      {"object", "properties", NULL, false, false},
    {"tile", "properties", NULL, false, false},      {"property", "properties", NULL, false, false},
    {"item", "properties", NULL, false, false},      {"properties", "property", "properties", false, false},
    {"tile", "image", "image", true, false},         {"property", "item", "properties", false, false},
    {"item", "item", "properties", false, false},
};

/* Room for the deepest groups around the deepest properties, so that the reader names those limits. */
enum { XML_MAX_DEPTH = 4 * NPC_MAX_LEVEL_DEPTH };

typedef struct xml_frame {
    const char *element;
    json_t *node;
} xml_frame;

typedef struct xml_reader {
    XML_Parser parser;
    const char *fault;
    json_t *root;
    xml_frame frames[XML_MAX_DEPTH];
    size_t depth, skipped, values;
    char *text; /* since the last tag; it never outgrows the file by more than its encoding does */
    size_t text_length, text_room;
} xml_reader;

static void require(xml_reader *reader, bool holds, const char *fault) {
    if (!holds && !reader->fault) {
        reader->fault = fault;
        (void)XML_StopParser(reader->parser, XML_FALSE);
    }
}

static void set_member(xml_reader *reader, json_t *node, const char *key, json_t *value) {
    require(reader, json_object_set_new(node, key, value) == 0, "no memory");
    require(reader, ++reader->values <= SCAN_MAX_VALUES, SCAN_TOO_MANY_VALUES);
}

/* An attribute with the name of a member that holds elements would be taken for them. */
static bool is_member(const char *name) {
    for (size_t i = 0; i < sizeof rules / sizeof *rules; i++) {
        if (rules[i].member && name[0] == rules[i].member[0] && strcmp(name, rules[i].member) == 0) {
            return true;
        }
    }
    return false;
}

static json_t *make_node(xml_reader *reader, const char **attributes, const char *type) {
    json_t *node = json_object();
    reader->values += 2;
    for (size_t i = 0; attributes[i] && !reader->fault; i += 2) {
        if (!is_member(attributes[i])) {
            set_member(reader, node, attributes[i], json_string(attributes[i + 1]));
        }
    }
    set_member(reader, node, "@line", json_integer((json_int_t)XML_GetCurrentLineNumber(reader->parser)));
    if (type) {
        set_member(reader, node, "type", json_string(type));
    }
    return node;
}

static json_t *add_node(xml_reader *reader, json_t *parent, const xml_rule *rule, const char **attributes) {
    json_t *node = make_node(reader, attributes, rule->typed ? rule->element : NULL);
    if (rule->single) {
        set_member(reader, parent, rule->member, node);
        return node;
    }
    if (!json_object_get(parent, rule->member)) {
        set_member(reader, parent, rule->member, json_array());
    }
    require(reader, json_array_append_new(json_object_get(parent, rule->member), node) == 0, "no memory");
    return node;
}

static const xml_rule *find_rule(const char *parent, const char *element) {
    for (size_t i = 0; i < sizeof rules / sizeof *rules; i++) {
        if (strcmp(rules[i].element, element) == 0 && strcmp(rules[i].parent, parent) == 0) {
            return &rules[i];
        }
    }
    return NULL;
}

static void XMLCALL start_element(void *user, const char *element, const char **attributes) {
    xml_reader *reader = user;
    reader->text_length = 0;
    require(reader, reader->depth + reader->skipped < XML_MAX_DEPTH, "its elements nest deeper than the limit");
    if (reader->fault) {
        return;
    }
    if (reader->depth == 0) {
        reader->root = make_node(reader, attributes, element);
        reader->frames[reader->depth++] = (xml_frame){npc_scan_text(reader->root, "type"), reader->root};
        return;
    }
    const xml_frame *parent = &reader->frames[reader->depth - 1];
    const xml_rule *rule = reader->skipped == 0 ? find_rule(parent->element, element) : NULL;
    if (!rule) {
        reader->skipped++;
        return;
    }
    json_t *node = rule->member ? add_node(reader, parent->node, rule, attributes) : parent->node;
    reader->frames[reader->depth++] = (xml_frame){rule->element, node};
}

static bool in_property(const xml_reader *reader) {
    if (reader->fault || reader->skipped > 0 || reader->depth == 0) {
        return false;
    }
    const char *element = reader->frames[reader->depth - 1].element;
    return strcmp(element, "property") == 0 || strcmp(element, "item") == 0;
}

static void XMLCALL take_text(void *user, const char *text, int length) {
    xml_reader *reader = user;
    if (!in_property(reader) || length <= 0) {
        return;
    }
    size_t needed = reader->text_length + (size_t)length;
    if (needed > reader->text_room) {
        char *grown = realloc(reader->text, needed * 2);
        require(reader, grown != NULL, "no memory");
        if (!grown) {
            return;
        }
        reader->text = grown;
        reader->text_room = needed * 2;
    }
    memcpy(reader->text + reader->text_length, text, (size_t)length);
    reader->text_length = needed;
}

static void XMLCALL end_element(void *user, const char *element) {
    xml_reader *reader = user;
    (void)element;
    if (in_property(reader) && reader->text_length > 0) {
        json_t *node = reader->frames[reader->depth - 1].node;
        if (!json_object_get(node, "value")) {
            set_member(reader, node, "value", json_stringn(reader->text, reader->text_length));
        }
    }
    reader->text_length = 0;
    if (reader->skipped > 0) {
        reader->skipped--;
    } else if (reader->depth > 0) {
        reader->depth--;
    }
}

/* Tiled never writes one, and with entities a small file can expand without bound. */
static void XMLCALL start_doctype(void *user, const char *name, const char *system, const char *public_id, int subset) {
    (void)name;
    (void)system;
    (void)public_id;
    require(user, !subset, "it declares entities or defaults in its DOCTYPE, which Tiled files never do");
}

static void describe_fault(const xml_reader *reader, scan_fault *fault) {
    enum XML_Error code = XML_GetErrorCode(reader->parser);
    fault->line = (long)XML_GetCurrentLineNumber(reader->parser);
    fault->column = (long)XML_GetCurrentColumnNumber(reader->parser) + 1;
    (void)snprintf(fault->message, sizeof fault->message, "%s%s", reader->fault ? reader->fault : XML_ErrorString(code),
                   code == XML_ERROR_INVALID_TOKEN ? "; look for a stray & or <, or text that is not UTF-8" : "");
}

json_t *npc_scan_xml(const char *bytes, size_t size, scan_fault *fault) {
    xml_reader reader = {.parser = XML_ParserCreate(NULL)};
    if (!reader.parser) {
        (void)snprintf(fault->message, sizeof fault->message, "no memory");
        return NULL;
    }
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, start_element, end_element);
    XML_SetCharacterDataHandler(reader.parser, take_text);
    XML_SetStartDoctypeDeclHandler(reader.parser, start_doctype);
    if (XML_Parse(reader.parser, bytes, (int)size, XML_TRUE) != XML_STATUS_OK || reader.fault) {
        describe_fault(&reader, fault);
        json_decref(reader.root);
        reader.root = NULL;
    }
    XML_ParserFree(reader.parser);
    free(reader.text);
    return reader.root;
}
