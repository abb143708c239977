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

#else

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

#endif

bool terminal_wants_colour(void) {
    const char *refusal = getenv("NO_COLOR");
    return !(refusal && *refusal) && terminal_shows_errors();
}
