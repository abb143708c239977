/* Serves the live page and its trace to a browser on this machine. It is built only with libmicrohttpd. */
#ifndef NPCC_VIEWER_SERVER_H
#define NPCC_VIEWER_SERVER_H

#include "tools/viewer/viewer.h"

typedef struct viewer_server viewer_server;

/* Listens on 127.0.0.1, on any free port if `port` is 0, and answers on a thread of its own. `memory`, `path` and
 * `input` must outlast it. NULL on failure, with the cause in errno. */
viewer_server *server_start(arena *memory, const char *path, const viewer_input *input, uint16_t port);

/* The page's address, with the token that every request needs. */
const char *server_address(const viewer_server *server);

void server_stop(viewer_server *server);

#endif
