/* What the parts of the language server share. Only this folder includes it.
 *
 * Every arena here escapes to the message that is being handled, which then fails alone. A function that takes a
 * json_t that is not const takes its reference too. */
#ifndef NPCC_LSP_SERVER_H
#define NPCC_LSP_SERVER_H

#include "tools/lsp/index.h"
#include "tools/lsp/lsp.h"

#include <jansson.h>

typedef struct compilation compilation;
typedef LIST(const char *) path_list;

/* A file that is open in the editor. It lives in its own arena. */
typedef struct document {
    arena memory;
    struct document *next;
    const char *uri, *path, *identity;
    text content; /* as the client has it */
    json_int_t version;
    uint64_t revision; /* no two contents of any documents share one */
    compilation *compiled;
    bool reviewed; /* since anything last changed, its diagnostics were seen to be those published */
    bool edited;   /* since its closed importers were last looked for */
} document;

typedef struct client_abilities {
    bool annotations, watchers, lens_refresh, nested_symbols, markdown;
    bool debugger; /* it has the command npc.debugTest */
} client_abilities;

typedef struct workspace {
    json_t *folders; /* an object whose keys are paths */
    arena memory;    /* of `files` */
    path_list files;
    bool listed;
    json_t *due;   /* the closed files whose diagnostics are to be made again, as keys */
    json_t *shown; /* those that have some published */
} workspace;

struct lsp_server {
    lsp_options options;
    enum { SERVER_NEW, SERVER_RUNNING, SERVER_SHUT_DOWN } phase;
    bool exited;
    client_abilities client;
    document *documents;
    compilation *compilations;
    workspace space;
    uint64_t revisions;
    json_int_t requests_sent;

    char *input; /* from malloc: what has come of the next message */
    size_t input_size, input_room;

    jmp_buf escape;
    arena scratch; /* of the message at hand */
};

/* ---- Messages (transport.c, server.c) ---- */

enum {
    PARSE_ERROR = -32700,
    INVALID_REQUEST = -32600,
    METHOD_NOT_FOUND = -32601,
    INVALID_PARAMS = -32602,
    SERVER_NOT_INITIALIZED = -32002,
    REQUEST_FAILED = -32803
};

typedef enum message_kind { MESSAGE_ERROR = 1, MESSAGE_WARNING, MESSAGE_INFO } message_kind;

typedef struct request {
    lsp_server *server;
    arena *memory;
    const json_t *params;
    int error; /* or 0 */
    const char *why;
} request;

/* It answers the result, where NULL is `null`. */
typedef json_t *request_handler(request *asked);

/* Makes the request fail, and answers NULL. */
json_t *refuse_request(request *asked, int error, const char *why);
void handle_message(lsp_server *server, const json_t *message);
void send_message(lsp_server *server, json_t *message);
void send_error(lsp_server *server, const json_t *id, int error, const char *why);
void notify_client(lsp_server *server, const char *method, json_t *params);
void ask_client(lsp_server *server, const char *method, json_t *params); /* and ignore its answer */
void show_message(lsp_server *server, message_kind kind, const char *message);

/* ---- JSON, places and URIs (protocol.c) ---- */

/* A member by a path such as "textDocument.uri"; NULL if there is none, or it is not of that type. */
const json_t *member_at(const json_t *object, const char *path);
const char *string_at(const json_t *object, const char *path);
json_t *lossy_string(const char *bytes); /* with `?` for each byte that is not UTF-8 */
void replace_invalid_bytes(char *bytes, size_t size);
json_t *markup(const lsp_server *server, const char *markdown);

typedef struct position {
    uint32_t line, character; /* from 0, and in UTF-16 */
} position;

bool read_position(const json_t *written, position *read);
/* A place past the end of its line, or of the text, is that end. */
size_t offset_in_text(const char *content, size_t size, position place);
uint32_t offset_in_source(const source_file *source, position place);
position position_of(span at);
json_t *range_between(position start, position end);
json_t *range_of(span at);
json_t *text_edit(json_t *range, const char *replacement);

/* A URI that names no file is its own path. */
const char *path_of_uri(arena *memory, const char *uri);
const char *uri_of_path(arena *memory, const char *path);
/* Without `.` and `..`. */
const char *plain_path(arena *memory, const char *path);

/* ---- Documents (documents.c) ---- */

/* The same for every path to one file, which need not be on the disk. */
const char *identity_of(const lsp_server *server, arena *memory, const char *path);
document *document_with_uri(const lsp_server *server, const char *uri);
document *document_with_identity(const lsp_server *server, const char *identity);

typedef struct file_content {
    const char *path, *identity, *uri;
    const char *bytes; /* NULL if it cannot be read */
    size_t size;
    const char *reason;
    uint64_t revision; /* of its document, or 0 for the disk */
} file_content;

/* A copy of what the editor has, or else the disk. */
file_content read_content(const lsp_server *server, arena *memory, const char *path);
void close_documents(lsp_server *server);

request_handler did_open, did_change, did_close, did_change_on_disk, format_document;

/* ---- Compilations (compilation.c) ---- */

typedef struct test_outcome {
    const test_case *test;
    bool passed;
    diagnostic failure;
} test_outcome;

/* One file with all that it imports. Each part is made when it is first asked for. */
struct compilation {
    arena memory;
    lsp_server *server;
    compilation *next;
    document *owner; /* without one, it ends with the message at the latest */
    const char *path;
    const map *overlay; /* from an identity to the `text` that stands in for the file; or NULL */
    map contents;       /* by path */
    LIST(const file_content *) read;

    bool diagnosed, published;
    diagnostics found;
    editor_model model;
    const program *checked; /* NULL after an error */
    LIST(test_outcome) outcomes;
    const program_index *index;
};

compilation *new_compilation(lsp_server *server, const char *path, const map *overlay);
/* The open document's, made again if anything that it read has changed; or a new one. */
compilation *compilation_of(lsp_server *server, const char *path);
/* Frees it, unless a document owns it. */
void release_compilation(compilation *done);
void release_compilations(lsp_server *server, bool owned_too);

void diagnose(compilation *subject); /* as `npcc check` does */
const program_index *index_of(compilation *subject);
/* The main file alone, for what needs only its syntax; NULL if it is not text. */
const file_index *outline_of(compilation *subject, const char **uri);
/* With the broken lines finished. CURSOR_WORD may stand in the main file. */
const program_index *index_with_cursor(compilation *subject, uint32_t cursor);
const file_content *content_of(const compilation *subject, const source_file *source);
json_t *location_of(const compilation *subject, span at);

/* What a request is about. */
typedef struct target {
    compilation *compiled;
    const program_index *index;
    const file_index *file;
    uint32_t offset;
} target;

/* False if the request is wrong, and then it is refused, or if the file is not text. */
bool find_target(request *asked, target *found);
bool find_target_position(request *asked, target *found);
const char *requested_path(request *asked); /* or NULL, and it is refused */

/* ---- The workspace (workspace.c) ---- */

void add_workspace_folder(lsp_server *server, const char *uri);
bool is_in_workspace(lsp_server *server, const char *identity);
bool is_source_name(const char *name);
bool is_below(const char *path, const char *folder);
/* The open documents and the .npc files of the workspace, each once, in the scratch arena. */
path_list workspace_files(lsp_server *server, bool list_again);
/* Those whose text has the word. */
path_list files_with_word(lsp_server *server, const char *word);
/* Makes the diagnostics of the closed files that may import it due. */
void queue_importers(lsp_server *server, const char *path);

request_handler did_change_folders;

/* ---- Diagnostics (publish.c) ---- */

bool is_in_main(const compilation *subject, span at);
json_t *diagnostic_value(const compilation *subject, const diagnostic *found, span shown_at);

void publish_diagnostics(compilation *subject);
void withdraw_diagnostics(lsp_server *server, const char *uri);
/* Each answers false if there was nothing to do. */
bool review_next_document(lsp_server *server);
bool review_next_closed_file(lsp_server *server);

/* ---- Every place of one name (occurrences.c) ---- */

typedef struct occurrence {
    const char *uri, *identity;
    uint32_t offset;
    position start;
    bool declares;
    bool archived;      /* it is where a key or a state can say `was` */
    const char *former; /* the name after its `was`, or NULL */
    position former_start;
    struct occurrence *same_as;
} occurrence;

typedef struct occurrences {
    const char *name; /* NULL if no declared name stands there */
    span asked_at;
    LIST(const occurrence *) list; /* by file and offset */
} occurrences;

/* An override and what it overrides are one name. */
occurrences find_occurrences(request *asked, const target *place, bool whole_workspace);
json_t *range_of_word(position start, const char *word);

/* ---- Calls (signature.c) ---- */

typedef struct parameter_help {
    const char *name, *label, *doc;
} parameter_help;

typedef struct call_help {
    const char *name, *ending, *doc; /* `ending` is what follows the parentheses */
    LIST(parameter_help) parameters;
    size_t active; /* past the parameters if it is none of them */
    bool takes_names;
    bool at_argument_start;
    map given; /* the parameters that the other arguments are for, by name */
} call_help;

/* The innermost call whose parentheses hold the offset. */
bool find_call(arena *memory, const file_index *file, uint32_t offset, call_help *found);

/* ---- The other requests, a file each ---- */

request_handler find_definition, find_references, find_highlights, find_hover, find_signature, find_completions;
request_handler find_code_actions, prepare_rename, rename_name;
request_handler find_document_symbols, find_workspace_symbols, find_folding_ranges, find_semantic_tokens;
request_handler find_code_lenses, execute_command, list_tests, run_test, draw_graph;

/* `importer` is text, and the place is in the string of one of its imports. */
void add_importable_files(request *asked, const file_content *importer, position place, json_t *items);
json_t *semantic_legend(void);
/* The declaration as hover and completion show it. */
const char *spell_definition(arena *memory, const definition *subject);

#define RUN_TEST_COMMAND "npc.runTest"

#endif
