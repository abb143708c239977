#include "library/shelf.h"

#include "support/fixture.h"
#include "support/unit.h"

static bool append(void *user, const void *bytes, size_t size) {
    shelved *into = user;
    assert_true(into->size + size < sizeof into->bytes);
    memcpy(into->bytes + into->size, bytes, size);
    into->size += size;
    into->bytes[into->size] = '\0';
    return true;
}

npc_writer shelved_writer(shelved *into) {
    into->size = 0;
    return (npc_writer){append, into};
}

shelved shelved_pack(const char *source) {
    fixture *compiled = fixture_compile(source);
    const unit *file = fixture_program(compiled)->main;
    const npc_behavior *tables[4];
    shelved pack;
    assert_true(file->behaviors.count <= 4);
    for (size_t i = 0; i < file->behaviors.count; i++) {
        tables[i] = fixture_behavior(compiled, file->behaviors.items[i]->is.name);
    }
    assert_int_equal(npc_pack_write(tables, file->behaviors.count, shelved_writer(&pack)), NPC_OK);
    fixture_free(compiled);
    return pack;
}

void assert_mentions(const char *message, const char *part) {
    if (!strstr(message, part)) {
        fail_msg("\"%s\" is not in: %s", part, message);
    }
}
