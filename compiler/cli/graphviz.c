#ifndef _WIN32
#define _POSIX_C_SOURCE 200809L
#endif

#include "cli/graphviz.h"

#include <errno.h>
#include <stdio.h>

#ifdef _WIN32
#include <io.h>
#include <process.h>
#else
#include <sys/wait.h>
#include <unistd.h>
#endif

enum { NOT_STARTED = 127 }; /* as a shell would answer */

/* Files stand in for pipes, which would block once either side had written much. */
static int run_dot(FILE *input, FILE *output) {
#ifdef _WIN32
    int own_input = _dup(0);
    int own_output = _dup(1);
    bool joined = _dup2(_fileno(input), 0) == 0 && _dup2(_fileno(output), 1) == 0;
    intptr_t status = joined ? _spawnlp(_P_WAIT, "dot", "dot", "-Tsvg", NULL) : -1;
    (void)_dup2(own_input, 0);
    (void)_dup2(own_output, 1);
    (void)_close(own_input);
    (void)_close(own_output);
    return status == -1 ? NOT_STARTED : (int)status;
#else
    pid_t child = fork();
    if (child == 0) {
        if (dup2(fileno(input), STDIN_FILENO) >= 0 && dup2(fileno(output), STDOUT_FILENO) >= 0) {
            execlp("dot", "dot", "-Tsvg", (char *)NULL);
        }
        _exit(NOT_STARTED);
    }
    int status = 0;
    while (child > 0 && waitpid(child, &status, 0) < 0) {
        if (errno != EINTR) {
            return 1;
        }
    }
    return child < 0 ? NOT_STARTED : WIFEXITED(status) ? WEXITSTATUS(status) : 1;
#endif
}

static bool read_output(FILE *output, text *svg) {
    char bytes[4096];
    bool sound = fseek(output, 0, SEEK_SET) == 0;
    while (sound && !feof(output)) {
        text_append(svg, bytes, fread(bytes, 1, sizeof bytes, output));
        sound = !ferror(output);
    }
    return sound && svg->length > 0;
}

static bool convert(cli_session *session, const text *dot, FILE *input, FILE *output, text *svg) {
    if (!input || !output || fwrite(dot->bytes, 1, dot->length, input) != dot->length || fflush(input) != 0 ||
        fseek(input, 0, SEEK_SET) != 0) {
        cli_fail(session, "cannot write a temporary file for Graphviz: %s", strerror(errno));
        return false;
    }
    int status = run_dot(input, output);
    if (status == NOT_STARTED) {
        cli_fail(session, "SVG needs Graphviz's 'dot' on PATH: install the package graphviz, or use --format dot");
        return false;
    }
    if (status != 0 || !read_output(output, svg)) {
        cli_fail(session, "Graphviz's 'dot' could not draw this; try a part of it, with --state or --brief");
        return false;
    }
    return true;
}

bool graphviz_to_svg(cli_session *session, const text *dot, text *svg) {
    FILE *input = tmpfile();
    FILE *output = tmpfile();
    bool converted = convert(session, dot, input, output, svg);
    if (input) {
        (void)fclose(input);
    }
    if (output) {
        (void)fclose(output);
    }
    return converted;
}
