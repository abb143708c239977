#include "cli/terminal.h"

#include <stdio.h>
#include <stdlib.h>

#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <windows.h>

/* argv is in the system's code page, which cannot spell every path. */
cli_strings terminal_start(arena *memory, int argc, char **argv) {
    (void)argv;
    (void)_setmode(_fileno(stdin), _O_BINARY);
    (void)_setmode(_fileno(stdout), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
    cli_strings words = {0};
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &argc);
    for (int i = 0; wide && i < argc; i++) {
        size_t room = wcslen(wide[i]) * 3 + 1;
        char *word = arena_alloc(memory, room, 1);
        WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, word, (int)room, NULL, NULL);
        PUSH(memory, words, word);
    }
    LocalFree(wide);
    return words;
}

bool terminal_shows_errors(void) {
    HANDLE console = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) && SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

size_t terminal_read(char *bytes, size_t room) {
    int got = _read(_fileno(stdin), bytes, (unsigned)room);
    return got > 0 ? (size_t)got : 0;
}

bool terminal_has_input(void) {
    DWORD waiting = 0;
    return !PeekNamedPipe(GetStdHandle(STD_INPUT_HANDLE), NULL, 0, NULL, &waiting, NULL) || waiting > 0;
}

#else

#include <errno.h>
#include <poll.h>
#include <unistd.h>

cli_strings terminal_start(arena *memory, int argc, char **argv) {
    cli_strings words = {0};
    for (int i = 0; i < argc; i++) {
        PUSH(memory, words, argv[i]);
    }
    return words;
}

bool terminal_shows_errors(void) {
    const char *kind = getenv("TERM");
    return isatty(STDERR_FILENO) && !(kind && strcmp(kind, "dumb") == 0);
}

static bool wait_for_input(int milliseconds) {
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    return poll(&input, 1, milliseconds) > 0;
}

/* An editor may have left its end of the pipe non-blocking. */
size_t terminal_read(char *bytes, size_t room) {
    for (;;) {
        (void)wait_for_input(-1);
        ssize_t got = read(STDIN_FILENO, bytes, room);
        if (got >= 0 || (errno != EINTR && errno != EAGAIN)) {
            return got > 0 ? (size_t)got : 0;
        }
    }
}

bool terminal_has_input(void) {
    return wait_for_input(0);
}

#endif

bool terminal_wants_colour(void) {
    const char *refusal = getenv("NO_COLOR");
    return !(refusal && *refusal) && terminal_shows_errors();
}
