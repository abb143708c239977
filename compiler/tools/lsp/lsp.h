/* The language server: bytes of the Language Server Protocol go in, and come out. It belongs to one thread. */
#ifndef NPCC_LSP_H
#define NPCC_LSP_H

#include <stdbool.h>
#include <stddef.h>

#define LSP_MAX_MESSAGE ((size_t)64 << 20)

typedef struct lsp_server lsp_server;

/* What it points to must outlast the server. */
typedef struct lsp_options {
    const char *const *import_folders;
    size_t import_folder_count;
    const char *shipped_folder;                               /* which a rename must not edit; or NULL */
    bool no_disk;                                             /* only the documents that the client has opened exist */
    void (*send)(void *user, const char *bytes, size_t size); /* a whole message, with its header */
    void *user;
} lsp_options;

lsp_server *lsp_new(const lsp_options *options); /* NULL without memory */
void lsp_free(lsp_server *server);

/* Takes any part of the input, and handles each message that it completes. */
void lsp_receive(lsp_server *server, const char *bytes, size_t size);

/* Does one piece of what can wait until no input does, such as diagnostics. False if nothing was left. */
bool lsp_work(lsp_server *server);

bool lsp_has_exited(const lsp_server *server);
bool lsp_was_shut_down(const lsp_server *server);

#endif
