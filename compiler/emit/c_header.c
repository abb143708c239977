/* The header as a whole. Each declaration is written on its own, in the order that decides its names; then they are
 * put in the order that suits a reader. */
#include "emit/emitter.h"

#include "support/files.h"

#include <inttypes.h>

/* Up to this many bytes of imported declarations stand in the header itself, which then needs no other file. */
enum { MOST_REPEATED = 65536 };

typedef enum piece_kind { PIECE_TYPE, PIECE_BEHAVIOR, PIECE_OTHER } piece_kind;

typedef struct piece {
    const unit *file;
    const declaration *of;
    piece_kind kind;
    text content;
    bool placed;
} piece;

typedef struct header {
    emitter *e;
    const program *checked;
    LIST(piece *) pieces;
    map key_types; /* the addresses of the enums and records that the main file's accessors need */
    emitted_c *result;
} header;

void c_add_banner(text *out, const char *contents, const char *file_name) {
    text_format(out, "/* %s ", contents);
    c_add_comment_text(out, file_name, strlen(file_name));
    text_add(out, ". Written by npcc; edits here will be lost. */\n");
}

/* ---- Writing the declarations ---- */

static emitter *begin_piece(header *all, const unit *file, const declaration *of, piece_kind kind) {
    emitter *e = all->e;
    piece *made = ARENA_NEW(e->memory, piece);
    *made = (piece){.file = file, .of = of, .kind = kind, .content.memory = e->memory};
    PUSH(e->memory, all->pieces, made);
    e->out = &made->content;
    e->lists = (map){0};
    return e;
}

static void write_types(header *all, const unit *file) {
    for (size_t i = 0; i < file->enums.count; i++) {
        emit_enum(begin_piece(all, file, &file->enums.items[i]->is, PIECE_TYPE), file->enums.items[i]);
    }
    for (size_t i = 0; i < file->records.count; i++) {
        emit_record_type(begin_piece(all, file, &file->records.items[i]->is, PIECE_TYPE), file->records.items[i]);
    }
}

static void write_constants(header *all, const unit *file) {
    for (size_t i = 0; i < file->constants.count; i++) {
        emit_constant(begin_piece(all, file, NULL, PIECE_OTHER), file->constants.items[i]);
    }
}

/* An imported behavior's accessors are in its own header, which a game includes beside this one. */
static void claim_imported_behaviors(header *all, const unit *file) {
    text unwanted = {.memory = all->e->memory};
    all->e->out = &unwanted;
    for (size_t i = 0; file != all->checked->main && i < file->behaviors.count; i++) {
        unwanted.length = 0;
        emit_accessors(all->e, file->behaviors.items[i], NULL);
    }
    all->e->out = NULL;
}

static void write_groups_signals_and_callees(header *all, const unit *file) {
    for (size_t i = 0; i < file->groups.count; i++) {
        emit_group(begin_piece(all, file, NULL, PIECE_OTHER), file->groups.items[i]);
    }
    for (size_t i = 0; i < file->signals.count; i++) {
        emit_signal(begin_piece(all, file, NULL, PIECE_OTHER), file->signals.items[i]);
    }
    for (size_t i = 0; i < file->callees.count; i++) {
        emit_callee(begin_piece(all, file, NULL, PIECE_OTHER), file->callees.items[i]);
    }
}

static void note_key_type(header *all, type of) {
    of = of.base == NPC_TYPE_LIST ? *of.element : of;
    uintptr_t address = (uintptr_t)(of.record ? &of.record->is : of.enumeration ? &of.enumeration->is : NULL);
    map_store(all->e->memory, &all->key_types, &address, sizeof address, all);
    for (size_t i = 0; of.record && i < of.record->fields.count; i++) {
        note_key_type(all, of.record->fields.items[i]->type);
    }
}

/* Those of the imports too, as nothing says that the imports are compiled. Types and macros come first, so that the
 * names of members and parameters can keep clear of them. */
static void write_pieces(header *all, const lowered *const *behaviors) {
    static void (*const passes[])(header *, const unit *) = {write_types, write_constants, claim_imported_behaviors,
                                                             write_groups_signals_and_callees};
    for (size_t pass = 0; pass < sizeof passes / sizeof *passes; pass++) {
        for (size_t u = 0; u < all->checked->units.count; u++) {
            passes[pass](all, all->checked->units.items[u]);
        }
    }
    const unit *file = all->checked->main;
    for (size_t i = 0; i < file->behaviors.count; i++) {
        const behavior *subject = file->behaviors.items[i];
        emit_accessors(begin_piece(all, file, NULL, PIECE_BEHAVIOR), subject, &behaviors[i]->tables);
        for (size_t k = 0; k < subject->keys.count; k++) {
            note_key_type(all, subject->keys.items[k]->type);
        }
    }
}

/* ---- Placing them ---- */

static void place(piece *next, text *out) {
    if (!next->placed) {
        text_add(out, text_string(&next->content));
    }
    next->placed = true;
}

/* Such as "common.1f0c9a2e7b3d5c48.npc.h". */
static const char *shared_name(arena *memory, const char *file_name, const text *content) {
    uint64_t hash = UINT64_C(14695981039346656037);
    for (size_t i = 0; i < content->length; i++) {
        hash = (hash ^ (uint8_t)content->bytes[i]) * UINT64_C(1099511628211);
    }
    size_t length = strspn(file_name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-");
    return arena_format(memory, "%.*s.%016" PRIx64 ".npc.h", length > 0 ? (int)length : 6,
                        length > 0 ? file_name : "import", hash);
}

size_t emit_shared_stem(const char *name) {
    const char *hash = strchr(name, '.');
    bool fits = hash && strspn(hash + 1, "0123456789abcdef") == 16 && strcmp(hash + 17, ".npc.h") == 0;
    return fits ? (size_t)(hash - name) : 0;
}

static void share_import(header *all, const unit *file, text *out) {
    arena *memory = all->e->memory;
    const char *file_name = disk_file_name(file->source->path);
    shared_header made = {.content.memory = memory};
    c_add_banner(&made.content, "For the headers of the files that import", file_name);
    size_t empty = made.content.length;
    for (size_t i = 0; i < all->pieces.count; i++) {
        if (all->pieces.items[i]->file == file) {
            place(all->pieces.items[i], &made.content);
        }
    }
    if (made.content.length > empty) {
        made.name = shared_name(memory, file_name, &made.content);
        PUSH(memory, all->result->shared, made);
        text_format(out, "#include \"%s\"\n", made.name);
    }
}

static void share_large_imports(header *all, text *out) {
    size_t imported = 0;
    for (size_t i = 0; i < all->pieces.count; i++) {
        imported += all->pieces.items[i]->file == all->checked->main ? 0 : all->pieces.items[i]->content.length;
    }
    for (size_t u = 0; imported > MOST_REPEATED && u < all->checked->units.count; u++) {
        if (all->checked->units.items[u] != all->checked->main) {
            share_import(all, all->checked->units.items[u], out);
        }
    }
}

static void leave_out_written(header *all, written_declarations *written) {
    for (size_t i = 0; i < all->pieces.count; i++) {
        piece *next = all->pieces.items[i];
        next->placed = map_get(&written->texts, text_string(&next->content)) != NULL;
        if (!next->placed) {
            map_put(written->memory, &written->texts, text_string(&next->content), written);
        }
    }
}

enum { RANK_KEY_TYPES, RANK_BEHAVIORS, RANK_TYPES, RANK_OWN, RANK_IMPORTED, RANK_COUNT };

static int rank_of(const header *all, const piece *next) {
    uintptr_t address = (uintptr_t)next->of;
    if (next->kind == PIECE_TYPE) {
        return map_find(&all->key_types, &address, sizeof address) ? RANK_KEY_TYPES : RANK_TYPES;
    }
    return next->kind == PIECE_BEHAVIOR ? RANK_BEHAVIORS : next->file == all->checked->main ? RANK_OWN : RANK_IMPORTED;
}

void emit_header(emitter *e, const program *checked, const lowered *const *behaviors, emitted_c *result) {
    header all = {.e = e, .checked = checked, .result = result};
    write_pieces(&all, behaviors);
    text *out = e->out = &result->header;
    c_add_banner(out, "The game's view of", e->options->file_name);
    text_format(out,
                "\n#include <npc/npc.h>\n"
                "#ifndef NPC_AMALGAMATED\n#include <npc/generated.h>\n#endif\n\n"
                "#if NPC_TABLE_VERSION != %d\n"
                "#error \"this file is for table version %d, which the runtime does not have: rebuild it with the "
                "runtime's npcc\"\n"
                "#endif\n\n"
                "#ifdef __cplusplus\nextern \"C\" {\n#endif\n\n"
                "/* Each declaration has its own guard, so headers that share one can be included together. */\n",
                NPC_TABLE_VERSION, NPC_TABLE_VERSION);
    if (e->options->written) {
        leave_out_written(&all, e->options->written);
    }
    if (e->options->share_imports) {
        share_large_imports(&all, out);
    }
    for (int rank = 0; rank < RANK_COUNT; rank++) {
        for (size_t i = 0; i < all.pieces.count; i++) {
            if (rank_of(&all, all.pieces.items[i]) == rank) {
                place(all.pieces.items[i], out);
            }
        }
    }
    text_add(out, "\n#ifdef __cplusplus\n}\n#endif\n");
}
