#ifdef _WIN32
#define _CRT_RAND_S
#elif !defined(_POSIX_C_SOURCE)
#define _POSIX_C_SOURCE 200809L
#endif

#include "tools/viewer/server.h"

#include "tools/viewer/follower.h"

#include <microhttpd.h>

#include <stdio.h>
#include <stdlib.h>

#ifndef _WIN32
#include <netinet/in.h>
#include <sys/random.h>
#endif

enum { TOKEN_WORDS = 4, TOKEN_LENGTH = TOKEN_WORDS * 8, STACK_SIZE = 8 << 20, IDLE_SECONDS = 30 };

struct viewer_server {
    struct MHD_Daemon *daemon;
    trace_follower follower; /* the daemon's thread has it */
    char token[TOKEN_LENGTH + 1];
    char address[TOKEN_LENGTH + sizeof "http://127.0.0.1:65535//"];
};

static bool make_token(char *token) {
    unsigned words[TOKEN_WORDS];
#ifdef _WIN32
    bool made = !rand_s(&words[0]) && !rand_s(&words[1]) && !rand_s(&words[2]) && !rand_s(&words[3]);
#else
    bool made = getentropy(words, sizeof words) == 0;
#endif
    for (size_t i = 0; made && i < TOKEN_WORDS; i++) {
        (void)snprintf(token + 8 * i, 9, "%08x", words[i]);
    }
    return made;
}

static unsigned port_of(struct MHD_Daemon *daemon) {
    return MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
}

/* ---- Who may ask ---- */

/* A web site can point a name of its own at 127.0.0.1, but then the browser sends that name. */
static bool has_our_host(struct MHD_Connection *connection) {
    unsigned port = port_of(MHD_get_connection_info(connection, MHD_CONNECTION_INFO_DAEMON)->daemon);
    char ours[sizeof "127.0.0.1:65535"];
    (void)snprintf(ours, sizeof ours, "127.0.0.1:%hu", (unsigned short)port);
    const char *host = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, MHD_HTTP_HEADER_HOST);
    return host && (strcmp(host, ours) == 0 || (port == 80 && strcmp(host, "127.0.0.1") == 0));
}

/* What follows "/TOKEN/", or NULL. The time that it takes tells nothing of the token. */
static const char *after_token(const viewer_server *server, const char *path) {
    if (strlen(path) < TOKEN_LENGTH + 2 || path[0] != '/' || path[TOKEN_LENGTH + 1] != '/') {
        return NULL;
    }
    int difference = 0;
    for (size_t i = 0; i < TOKEN_LENGTH; i++) {
        difference |= path[i + 1] ^ server->token[i];
    }
    return difference == 0 ? path + TOKEN_LENGTH + 2 : NULL;
}

/* ---- Answers ---- */

static enum MHD_Result reply(struct MHD_Connection *connection, unsigned status, const char *type, const char *body) {
    const char *const headers[][2] = {{"Content-Type", type},
                                      {"Cache-Control", "no-store"},
                                      {"Referrer-Policy", "no-referrer"},
                                      {"X-Content-Type-Options", "nosniff"},
                                      {"X-Frame-Options", "DENY"},
                                      {"Allow", "GET"}};
    struct MHD_Response *response = MHD_create_response_from_buffer(strlen(body), (void *)body, MHD_RESPMEM_MUST_COPY);
    if (!response) {
        return MHD_NO;
    }
    for (size_t i = 0; i < sizeof headers / sizeof *headers; i++) {
        (void)MHD_add_response_header(response, headers[i][0], headers[i][1]);
    }
    enum MHD_Result queued = MHD_queue_response(connection, status, response);
    MHD_destroy_response(response);
    return queued;
}

static enum MHD_Result refuse(struct MHD_Connection *connection, unsigned status, const char *why) {
    return reply(connection, status, "text/plain; charset=utf-8", why);
}

static enum MHD_Result serve(viewer_server *server, struct MHD_Connection *connection, const char *name,
                             arena *memory) {
    if (setjmp(*memory->escape) != 0) {
        follower_forget(&server->follower);
        return refuse(connection, MHD_HTTP_INTERNAL_SERVER_ERROR, "npcc is out of memory.\n");
    }
    text out = {.memory = memory};
    if (!*name) {
        viewer_write_live_page(server->follower.input->title, &out);
        return reply(connection, MHD_HTTP_OK, "text/html; charset=utf-8", text_string(&out));
    }
    const char *ticket = MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, "ticket");
    follower_write_next(&server->follower, ticket ? strtoull(ticket, NULL, 10) : 0, &out);
    return reply(connection, MHD_HTTP_OK, "application/json", text_string(&out));
}

static enum MHD_Result answer(void *user, struct MHD_Connection *connection, const char *path, const char *method,
                              const char *version, const char *upload, size_t *upload_size, void **request) {
    (void)version;
    (void)upload;
    const char *name = after_token(user, path);
    if (!name || !has_our_host(connection)) {
        return refuse(connection, MHD_HTTP_FORBIDDEN, "Open the whole address that npcc printed.\n");
    }
    if (strcmp(method, MHD_HTTP_METHOD_GET) != 0) {
        return refuse(connection, MHD_HTTP_METHOD_NOT_ALLOWED, "Only GET is served.\n");
    }
    if (*name && strcmp(name, "trace") != 0) {
        return refuse(connection, MHD_HTTP_NOT_FOUND, "Only the page and its trace are served.\n");
    }
    /* An answer before the request's end would close the connection. */
    if (!*request || *upload_size > 0) {
        *request = user;
        *upload_size = 0;
        return MHD_YES;
    }
    jmp_buf escape;
    arena memory = {.escape = &escape};
    enum MHD_Result result = serve(user, connection, name, &memory);
    arena_free(&memory);
    return result;
}

/* ---- Starting and stopping ---- */

viewer_server *server_start(arena *memory, const char *path, const viewer_input *input, uint16_t port) {
    viewer_server *server = ARENA_NEW(memory, viewer_server);
    server->follower = (trace_follower){.path = path, .input = input};
    if (!make_token(server->token)) {
        return NULL;
    }
    struct sockaddr_in loopback = {.sin_family = AF_INET, .sin_port = htons(port)};
    loopback.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    server->daemon = MHD_start_daemon(MHD_USE_AUTO_INTERNAL_THREAD, port, NULL, NULL, answer, server,
                                      MHD_OPTION_SOCK_ADDR, &loopback, MHD_OPTION_THREAD_STACK_SIZE, (size_t)STACK_SIZE,
                                      MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS, MHD_OPTION_END);
    if (!server->daemon) {
        return NULL;
    }
    (void)snprintf(server->address, sizeof server->address, "http://127.0.0.1:%hu/%s/",
                   (unsigned short)port_of(server->daemon), server->token);
    return server;
}

const char *server_address(const viewer_server *server) {
    return server->address;
}

void server_stop(viewer_server *server) {
    MHD_stop_daemon(server->daemon);
    follower_forget(&server->follower);
}
