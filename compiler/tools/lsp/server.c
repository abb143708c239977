/* The life of the server, and which function handles which message. */
#include "tools/lsp/server.h"

#include <stdlib.h>
#include <string.h>

json_t *refuse_request(request *asked, int error, const char *why) {
    asked->error = error;
    asked->why = why;
    return NULL;
}

static client_abilities read_abilities(const json_t *params) {
    const json_t *can = member_at(params, "capabilities");
    const char *format = json_string_value(json_array_get(member_at(can, "textDocument.hover.contentFormat"), 0));
    return (client_abilities){
        .annotations = json_is_true(member_at(can, "workspace.workspaceEdit.documentChanges")) &&
                       json_is_object(member_at(can, "workspace.workspaceEdit.changeAnnotationSupport")),
        .watchers = json_is_true(member_at(can, "workspace.didChangeWatchedFiles.dynamicRegistration")),
        .lens_refresh = json_is_true(member_at(can, "workspace.codeLens.refreshSupport")),
        .nested_symbols = json_is_true(member_at(can, "textDocument.documentSymbol.hierarchicalDocumentSymbolSupport")),
        .markdown = !format || strcmp(format, "markdown") == 0,
        .debugger = json_is_true(member_at(params, "initializationOptions.debugger"))};
}

static json_t *capabilities(void) {
    json_t *all = json_loads("{\"positionEncoding\":\"utf-16\","
                             "\"textDocumentSync\":{\"openClose\":true,\"change\":2,\"save\":true},"
                             "\"completionProvider\":{\"triggerCharacters\":[\".\",\"\\\"\"]},"
                             "\"signatureHelpProvider\":{\"triggerCharacters\":[\"(\",\",\"]},"
                             "\"hoverProvider\":true,"
                             "\"definitionProvider\":true,"
                             "\"referencesProvider\":true,"
                             "\"documentHighlightProvider\":true,"
                             "\"renameProvider\":{\"prepareProvider\":true},"
                             "\"codeActionProvider\":{\"codeActionKinds\":[\"quickfix\"]},"
                             "\"documentSymbolProvider\":true,"
                             "\"workspaceSymbolProvider\":true,"
                             "\"foldingRangeProvider\":true,"
                             "\"documentFormattingProvider\":true,"
                             "\"codeLensProvider\":{},"
                             "\"executeCommandProvider\":{\"commands\":[\"" RUN_TEST_COMMAND "\"]},"
                             "\"workspace\":{\"workspaceFolders\":{\"supported\":true,\"changeNotifications\":true}}}",
                             0, NULL);
    json_object_set_new(all, "semanticTokensProvider", json_pack("{s:o,s:b}", "legend", semantic_legend(), "full", 1));
    return all;
}

static json_t *initialize(request *asked) {
    lsp_server *server = asked->server;
    if (server->phase != SERVER_NEW) {
        return refuse_request(asked, INVALID_REQUEST, "the server is initialized already");
    }
    server->phase = SERVER_RUNNING;
    server->client = read_abilities(asked->params);
    const json_t *folders = member_at(asked->params, "workspaceFolders");
    for (size_t i = 0; i < json_array_size(folders); i++) {
        add_workspace_folder(server, string_at(json_array_get(folders, i), "uri"));
    }
    if (json_array_size(folders) == 0) {
        add_workspace_folder(server, string_at(asked->params, "rootUri"));
    }
    return json_pack("{s:o,s:{s:s,s:s}}", "capabilities", capabilities(), "serverInfo", "name", "npcc", "version",
                     NPC_VERSION);
}

static json_t *did_initialize(request *asked) {
    if (asked->server->client.watchers) {
        ask_client(asked->server, "client/registerCapability",
                   json_pack("{s:[{s:s,s:s,s:{s:[{s:s}]}}]}", "registrations", "id", "files", "method",
                             "workspace/didChangeWatchedFiles", "registerOptions", "watchers", "globPattern",
                             "**/*.npc"));
    }
    return NULL;
}

static json_t *shut_down(request *asked) {
    asked->server->phase = SERVER_SHUT_DOWN;
    return NULL;
}

typedef struct method {
    const char *name;
    request_handler *handle;
    /* A client sees the diagnostics of its edits before the answer to any request, but for those sent while typing. */
    enum { NOTIFICATION, URGENT, REQUEST } kind;
} method;

static const method methods[] = {
    {"initialize", initialize, URGENT},
    {"initialized", did_initialize, NOTIFICATION},
    {"shutdown", shut_down, REQUEST},
    {"textDocument/didOpen", did_open, NOTIFICATION},
    {"textDocument/didChange", did_change, NOTIFICATION},
    {"textDocument/didClose", did_close, NOTIFICATION},
    {"textDocument/didSave", did_change_on_disk, NOTIFICATION},
    {"workspace/didChangeWatchedFiles", did_change_on_disk, NOTIFICATION},
    {"workspace/didChangeWorkspaceFolders", did_change_folders, NOTIFICATION},
    {"textDocument/completion", find_completions, URGENT},
    {"textDocument/signatureHelp", find_signature, URGENT},
    {"textDocument/hover", find_hover, REQUEST},
    {"textDocument/definition", find_definition, REQUEST},
    {"textDocument/references", find_references, REQUEST},
    {"textDocument/documentHighlight", find_highlights, REQUEST},
    {"textDocument/prepareRename", prepare_rename, REQUEST},
    {"textDocument/rename", rename_name, REQUEST},
    {"textDocument/codeAction", find_code_actions, REQUEST},
    {"textDocument/documentSymbol", find_document_symbols, REQUEST},
    {"textDocument/foldingRange", find_folding_ranges, REQUEST},
    {"textDocument/semanticTokens/full", find_semantic_tokens, REQUEST},
    {"textDocument/formatting", format_document, REQUEST},
    {"textDocument/codeLens", find_code_lenses, REQUEST},
    {"workspace/symbol", find_workspace_symbols, REQUEST},
    {"workspace/executeCommand", execute_command, REQUEST},
    {"npc/tests", list_tests, REQUEST},
    {"npc/runTest", run_test, REQUEST},
    {"npc/graph", draw_graph, REQUEST},
};

static const method *find_method(const char *name, bool is_request) {
    for (size_t i = 0; i < sizeof methods / sizeof *methods; i++) {
        if (strcmp(methods[i].name, name) == 0 && is_request == (methods[i].kind != NOTIFICATION)) {
            return &methods[i];
        }
    }
    return NULL;
}

/* Apart from its callers, so that no local variable changes between setjmp and longjmp. */
static json_t *run_within_memory(request *asked, request_handler *handle) {
    if (setjmp(asked->server->escape) == 0) {
        return handle(asked);
    }
    release_compilations(asked->server, true);
    return refuse_request(asked, REQUEST_FAILED, "out of memory: this file is past what one compilation may use");
}

/* Answers whether the handler gave a result. Without an id, nobody waits for it. */
static bool run_handler(lsp_server *server, request_handler *handle, const json_t *params, const json_t *id) {
    request asked = {server, &server->scratch, params, 0, NULL};
    json_t *result = run_within_memory(&asked, handle);
    bool gave = result != NULL;
    if (id && asked.error) {
        send_error(server, id, asked.error, asked.why);
    } else if (id) {
        send_message(server, json_pack("{s:o,s:O?}", "id", json_deep_copy(id), "result", result));
    } else if (asked.error == REQUEST_FAILED) {
        show_message(server, MESSAGE_ERROR, asked.why);
    } else if (asked.error) {
        notify_client(server, "window/logMessage", json_pack("{s:i,s:s}", "type", MESSAGE_ERROR, "message", asked.why));
    }
    json_decref(result);
    release_compilations(server, false);
    arena_free(&server->scratch);
    return gave || asked.error;
}

static json_t *review_document(request *asked) {
    return review_next_document(asked->server) ? json_true() : NULL;
}

static json_t *review_closed_file(request *asked) {
    return review_next_closed_file(asked->server) ? json_true() : NULL;
}

bool lsp_work(lsp_server *server) {
    return server->phase == SERVER_RUNNING && !server->exited &&
           (run_handler(server, review_document, NULL, NULL) || run_handler(server, review_closed_file, NULL, NULL));
}

static void handle_request(lsp_server *server, const char *name, const json_t *params, const json_t *id) {
    const method *known = find_method(name, true);
    if (server->phase == SERVER_NEW && !(known && known->handle == initialize)) {
        send_error(server, id, SERVER_NOT_INITIALIZED, "the first request must be `initialize`");
        return;
    }
    if (server->phase == SERVER_SHUT_DOWN) {
        send_error(server, id, INVALID_REQUEST, "the server has been shut down");
        return;
    }
    while (!(known && known->kind == URGENT) && run_handler(server, review_document, NULL, NULL)) {
    }
    if (known) {
        run_handler(server, known->handle, params, id);
    } else {
        send_error(server, id, METHOD_NOT_FOUND, "the server has no such method");
    }
}

void handle_message(lsp_server *server, const json_t *message) {
    const char *name = string_at(message, "method");
    const json_t *id = member_at(message, "id");
    const json_t *params = member_at(message, "params");
    bool good_id = json_is_string(id) || json_is_number(id);
    if (!name && (member_at(message, "result") || member_at(message, "error"))) {
        return;
    }
    if (!name || (id && !good_id)) {
        send_error(server, good_id ? id : NULL, INVALID_REQUEST, "this is no request, notification or response");
    } else if (id) {
        handle_request(server, name, params, id);
    } else if (strcmp(name, "exit") == 0) {
        server->exited = true;
    } else if (server->phase == SERVER_RUNNING && find_method(name, false)) {
        run_handler(server, find_method(name, false)->handle, params, NULL);
    }
}

lsp_server *lsp_new(const lsp_options *options) {
    lsp_server *server = calloc(1, sizeof *server);
    if (server) {
        server->options = *options;
        server->scratch.escape = &server->escape;
        server->space = (workspace){
            .folders = json_object(), .memory.escape = &server->escape, .due = json_object(), .shown = json_object()};
    }
    return server;
}

void lsp_free(lsp_server *server) {
    release_compilations(server, true);
    close_documents(server);
    json_decref(server->space.folders);
    json_decref(server->space.due);
    json_decref(server->space.shown);
    arena_free(&server->space.memory);
    free(server->input);
    free(server);
}

bool lsp_has_exited(const lsp_server *server) {
    return server->exited;
}

bool lsp_was_shut_down(const lsp_server *server) {
    return server->phase == SERVER_SHUT_DOWN;
}
