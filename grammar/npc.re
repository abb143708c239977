/* The shapes of the tokens of a .npc file, for re2c. Keywords, and what to say about a typo, are in
 * compiler/syntax/tokens.c and lex.c. */
#include "syntax/scan.h"

static lexeme token_of(int kind) {
    lexeme found = {SHAPE_TOKEN, kind, NULL};
    return found;
}

static lexeme shaped(lexeme_shape shape) {
    lexeme found = {shape, TK_INVALID, NULL};
    return found;
}

static lexeme typo(int kind, const char *repair) {
    lexeme found = {SHAPE_TYPO, kind, repair};
    return found;
}

static lexeme match(const unsigned char **cursor, const unsigned char *end) {
    const unsigned char *marker = *cursor;
    /*!re2c
    re2c:api:style = free-form;
    re2c:define:YYCTYPE = "unsigned char";
    re2c:define:YYCURSOR = "(*cursor)";
    re2c:define:YYMARKER = marker;
    re2c:define:YYLIMIT = end;
    re2c:yyfill:enable = 0;
    re2c:eof = 0;

    // The text is valid UTF-8 by now.
    more = [\x80-\xBF];
    wide = [\xC2-\xDF] more | [\xE0-\xEF] more more | [\xF0-\xF4] more more more;
    // Outside the blocks of spaces, punctuation, arrows and full-width forms.
    wide_letter = "\xC2" [\xAA\xB5\xBA] | "\xC3" (more \ [\x97\xB7]) | [\xC4-\xDF] more
                | [\xE0\xE1\xE4-\xEE] more more | "\xE3" [\x81-\xBF] more;
    wide_space = "\xC2" [\x85\xA0\xAD] | "\xE2\x80" [\x80-\x8F\xA8-\xAF] | "\xE2\x81" [\x9F\xA0] | "\xE3\x80\x80";
    byte_order_mark = "\xEF\xBB\xBF";
    odd_quote = "\xE2\x80" [\x98-\x9F] | "\xC2" [\xAB\xBB] | "\xEF\xBC\x82" | ['`];
    dash = "\xE2\x80" [\x90-\x95] | "\xE2\x88\x92";

    letter = [a-zA-Z_];
    digits = [0-9]+;
    exponent = [eE] [+-]? digits;
    real = digits "." digits exponent? | digits exponent;
    number = digits | real;

    $ { return token_of(TK_END_OF_FILE); }
    ([ \t\f\v\x1A] | byte_order_mark)+ { return shaped(SHAPE_BLANK); }
    "\n" { return token_of(TK_NEWLINE); }
    "///" ([^/\n] [^\n]*)? { return shaped(SHAPE_DOC); }
    "//" [^\n]* { return shaped(SHAPE_BLANK); }
    "/*" ([^*] | "*"+ [^*/])* "*"+ "/" { return shaped(SHAPE_BLOCK_COMMENT); }

    letter (letter | [0-9])* { return shaped(SHAPE_WORD); }
    digits { return token_of(TK_INTEGER); }
    real { return token_of(TK_REAL); }
    number ("s" | "ms") { return token_of(TK_DURATION); }
    ["] ([^"\\\n] | "\\" [^\n])* ["] { return token_of(TK_STRING); }

    "{" { return token_of(TK_OPEN_BRACE); }
    "}" { return token_of(TK_CLOSE_BRACE); }
    "(" { return token_of(TK_OPEN_PAREN); }
    ")" { return token_of(TK_CLOSE_PAREN); }
    "[" { return token_of(TK_OPEN_BRACKET); }
    "]" { return token_of(TK_CLOSE_BRACKET); }
    ";" { return token_of(TK_SEMICOLON); }
    "," { return token_of(TK_COMMA); }
    "." { return token_of(TK_DOT); }
    ":" { return token_of(TK_COLON); }
    "?" { return token_of(TK_QUESTION); }
    "->" { return token_of(TK_ARROW); }
    "=" { return token_of(TK_ASSIGN); }
    "+=" { return token_of(TK_PLUS_ASSIGN); }
    "-=" { return token_of(TK_MINUS_ASSIGN); }
    "!" { return token_of(TK_NOT); }
    "*" { return token_of(TK_STAR); }
    "/" { return token_of(TK_SLASH); }
    "%" { return token_of(TK_PERCENT); }
    "+" { return token_of(TK_PLUS); }
    "-" { return token_of(TK_MINUS); }
    "<" { return token_of(TK_LESS); }
    "<=" { return token_of(TK_LESS_EQUAL); }
    ">" { return token_of(TK_GREATER); }
    ">=" { return token_of(TK_GREATER_EQUAL); }
    "==" { return token_of(TK_EQUAL); }
    "!=" { return token_of(TK_NOT_EQUAL); }
    "&&" { return token_of(TK_AND); }
    "||" { return token_of(TK_OR); }

    // The rest are mistakes.
    "=>" { return token_of(TK_FAT_ARROW); }
    "-->" | "==>" | dash ">" | "\xE2\x86\x92" | "\xE2\x87\x92" { return typo(TK_ARROW, "->"); }
    "===" { return typo(TK_EQUAL, "=="); }
    "!==" | "<>" | "~=" | "\xE2\x89\xA0" { return typo(TK_NOT_EQUAL, "!="); }
    "=<" | "\xE2\x89\xA4" { return typo(TK_LESS_EQUAL, "<="); }
    "\xE2\x89\xA5" { return typo(TK_GREATER_EQUAL, ">="); }
    "&" { return typo(TK_AND, "&&"); }
    "|" { return typo(TK_OR, "||"); }
    ":=" | "\xEF\xBC\x9D" { return typo(TK_ASSIGN, "="); }
    "::" { return typo(TK_DOT, "."); }
    dash { return typo(TK_MINUS, "-"); }
    "\xC3\x97" { return typo(TK_STAR, "*"); }
    "\xC3\xB7" { return typo(TK_SLASH, "/"); }
    "\xEF\xBC\x88" { return typo(TK_OPEN_PAREN, "("); }
    "\xEF\xBC\x89" { return typo(TK_CLOSE_PAREN, ")"); }
    "\xEF\xBD\x9B" { return typo(TK_OPEN_BRACE, "{"); }
    "\xEF\xBD\x9D" { return typo(TK_CLOSE_BRACE, "}"); }
    "\xEF\xBC\x8C" | "\xE3\x80\x81" { return typo(TK_COMMA, ","); }
    "\xEF\xBC\x9A" { return typo(TK_COLON, ":"); }
    "\xEF\xBC\x9B" | "\xCD\xBE" { return typo(TK_SEMICOLON, ";"); }
    "\xEF\xBC\x81" { return typo(TK_NOT, "!"); }
    "\xEF\xBC\x9F" { return typo(TK_QUESTION, "?"); }

    (letter | wide_letter) (letter | wide_letter | [0-9])* { return shaped(SHAPE_WIDE_WORD); }
    number (letter | wide_letter) (letter | [0-9])* { return shaped(SHAPE_NUMBER_WITH_SUFFIX); }
    ("." digits | digits ".") ("s" | "ms" | "f")? { return shaped(SHAPE_BARE_POINT); }
    wide_space { return shaped(SHAPE_WIDE_SPACE); }
    odd_quote { return shaped(SHAPE_ODD_QUOTE); }
    ["] { return shaped(SHAPE_OPEN_STRING); }
    "/*" { return shaped(SHAPE_OPEN_COMMENT); }
    "#" [^\n]* { return shaped(SHAPE_HASH_COMMENT); }
    wide { return shaped(SHAPE_STRAY); }
    * { return shaped(SHAPE_STRAY); }
    */
}

lexeme scan(const source_file *source, uint32_t *offset) {
    const unsigned char *start = (const unsigned char *)source->text;
    const unsigned char *cursor = start + *offset;
    lexeme found = match(&cursor, start + source->length);
    *offset = (uint32_t)(cursor - start);
    return found;
}
