// The grammar of a .npc file, for lemon.
//
// compiler/syntax/parse.c feeds it one line at a time, and only after trying that line (engine.h),
// so it never meets a syntax error. The trial also settles what the text leaves open:
//  - A keyword is fed as itself where that fits. Elsewhere it is a NAME, or a RESERVED_WORD if it may
//    name only a state.
//  - END stands for a line's end that does not go on, for `;`, and on both sides of a `}`.
//  - A line with a mistake is fed as one of the BROKEN tokens.

%include {
#include "syntax/build.h"
#include "syntax/engine.h"

#define YYNOERRORRECOVERY 1
#define npc_grammar_ENGINEALWAYSONSTACK 1
}

%name npc_grammar
%token_prefix TK_
%token_type {const token *}
%extra_context {builder *b}
// More than TRIAL_PARSE_DEPTH and what AST_MAX_BLOCK_DEPTH blocks need, both of which are checked first.
%stack_size 4608
%stack_overflow { report_error(b->found, b->line, "limit", "this is nested too deeply"); }

// The lexer's own: no rule has them.
%token NEWLINE SEMICOLON FAT_ARROW INVALID SKIPPED.

%right QUESTION COLON.
%left OR.
%left AND.
%left EQUAL NOT_EQUAL.
%left LESS LESS_EQUAL GREATER GREATER_EQUAL.
%left PLUS MINUS.
%left STAR SLASH PERCENT.
%right NOT.
%left DOT OPEN_BRACKET.

file ::= items(I). { b->file->body = *I; }

// Items

%type items {ast_body *}
items(A) ::= . { A = ARENA_NEW(b->memory, ast_body); }
items ::= items END.
items(A) ::= items(A) item(I) END. { add_item(b, A, I); }
items(A) ::= items(A) broken END. { A->damaged = true; }

%type body {ast_body *}
body(A) ::= OPEN_BRACE items(I) CLOSE_BRACE. { A = I; }

// An item is made when its head is reduced, as the line that gives it its place is still the current one.
%type item {ast_item *}
item(A) ::= body_head(A) body(B). { A->body = *B; }
item(A) ::= block_head(A) block(B). { A->block = *B; }

%type body_head {ast_item *}
%type block_head {ast_item *}
%type keys_head {ast_item *}

// Declarations

item(A) ::= IMPORT STRING(S). { A = new_item(b, AST_IMPORT); A->name = import_path(b, S); }
item(A) ::= CONST NAME(N) ASSIGN expr(E). { A = named_item(b, AST_CONST, N); A->value = E; }
item(A) ::= SIGNAL NAME(N) optional_parameters(P). { A = named_item(b, AST_SIGNAL, N); A->parameters = *P; }
item(A) ::= SIGNAL NAME(N) optional_parameters(P) LATEST. {
    A = named_item(b, AST_SIGNAL, N);
    A->parameters = *P;
    A->latest = true;
}
item(A) ::= SENSE NAME(N) optional_parameters(P). { A = named_item(b, AST_SENSE, N); A->parameters = *P; }
item(A) ::= ACTION NAME(N) optional_parameters(P). { A = named_item(b, AST_ACTION, N); A->parameters = *P; }
item(A) ::= QUERY NAME(N) optional_parameters(P) COLON type(T). {
    A = named_item(b, AST_QUERY, N);
    A->parameters = *P;
    A->type = T;
}

%type task_head {ast_item *}
task_head(A) ::= TASK NAME(N) optional_parameters(P). { A = named_item(b, AST_TASK, N); A->parameters = *P; }
item ::= task_head.
item(A) ::= task_head(A) OPEN_BRACE memory(M) CLOSE_BRACE. { A->fields = *M; }

%type enum_head {ast_item *}
enum_head(A) ::= ENUM NAME(N). { A = named_item(b, AST_ENUM, N); }
item(A) ::= enum_head(A) OPEN_BRACE members(M) CLOSE_BRACE. { A->fields = *M; }

%type record_head {ast_item *}
record_head(A) ::= RECORD NAME(N). { A = named_item(b, AST_RECORD, N); }
item(A) ::= record_head(A) OPEN_BRACE memory(M) CLOSE_BRACE. { A->parameters = *M; }

keys_head(A) ::= GROUP NAME(N). { A = named_item(b, AST_GROUP, N); }
keys_head(A) ::= GLOBAL NAME(N). { A = named_item(b, AST_GLOBAL, N); }

item(A) ::= ASSUME NAME(N) COLON expr(E). { A = valued_item(b, AST_ASSUME_OF, E); A->other = name_of(b, N); }

block_head(A) ::= STEPS NAME(N) optional_parameters(P). { A = named_item(b, AST_STEPS, N); A->parameters = *P; }
body_head(A) ::= BEHAVIOR NAME(N). { A = named_item(b, AST_BEHAVIOR, N); }
body_head(A) ::= BEHAVIOR NAME(N) EXTENDS NAME(B). { A = named_item(b, AST_BEHAVIOR, N); A->other = name_of(b, B); }
body_head(A) ::= TEMPLATE NAME(N) optional_parameters(P). { A = named_item(b, AST_TEMPLATE, N); A->parameters = *P; }

// Fields

%type optional_parameters {ast_fields *}
optional_parameters(A) ::= . { A = ARENA_NEW(b->memory, ast_fields); }
optional_parameters(A) ::= OPEN_PAREN CLOSE_PAREN. { A = ARENA_NEW(b->memory, ast_fields); }
optional_parameters(A) ::= OPEN_PAREN parameters(P) CLOSE_PAREN. { A = P; }

%type parameters {ast_fields *}
parameters(A) ::= parameter(P). { A = ARENA_NEW(b->memory, ast_fields); PUSH(b->memory, *A, P); }
parameters(A) ::= parameters(A) COMMA parameter(P). { PUSH(b->memory, *A, P); }

%type parameter {ast_field *}
parameter ::= field.
parameter(A) ::= OUT(O) field(F). { A = F; A->out = true; A->doc = doc_of(b, O); }

%type field {ast_field *}
field(A) ::= NAME(N) COLON type(T) initial(I). { A = new_field(b, N, T, I); }

%type initial {ast_expr *}
initial(A) ::= . { A = NULL; }
initial(A) ::= ASSIGN expr(E). { A = E; }

%type type {ast_type *}
type ::= plain_type.
type(A) ::= plain_type(A) QUESTION(Q). { A->optional = true; A->at = span_through(A->at, Q); }
type(A) ::= plain_type(A) OF type(E). { set_element_type(A, E); }

%type plain_type {ast_type *}
plain_type(A) ::= NAME(N). { A = new_type(b, N, NULL, N); }
plain_type(A) ::= NAME(N) OPEN_BRACKET expr(E) CLOSE_BRACKET(C). { A = new_type(b, N, E, C); }

%type memory {ast_fields *}
memory(A) ::= . { A = ARENA_NEW(b->memory, ast_fields); }
memory ::= memory END.
memory(A) ::= memory(A) field(F) END. { add_field(b, A, F); }
memory(A) ::= memory(A) LOCAL(L) field(F) END. { F->local = true; F->doc = doc_of(b, L); add_field(b, A, F); }
memory(A) ::= memory(A) broken END. { A->damaged = true; }

%type members {ast_fields *}
members(A) ::= . { A = ARENA_NEW(b->memory, ast_fields); }
members ::= members END.
members(A) ::= members(A) NAME(N) END|COMMA. { add_field(b, A, new_field(b, N, NULL, NULL)); }
members(A) ::= members(A) broken END. { A->damaged = true; }

%type keys {ast_fields *}
keys(A) ::= . { A = ARENA_NEW(b->memory, ast_fields); }
keys ::= keys END.
keys(A) ::= keys(A) key(K) END. { add_field(b, A, K); }
keys(A) ::= keys(A) broken END. { A->damaged = true; }

%type key {ast_field *}
key(A) ::= NAME(N) was(W) COLON type(T) initial(I). { A = new_field(b, N, T, I); A->was = name_of(b, W); }
key(A) ::= NAME(N) was(W) ASSIGN expr(E). { A = new_field(b, N, NULL, E); A->was = name_of(b, W); }
key(A) ::= TOKENS(T) NAME(N) ASSIGN expr(E). { A = new_field(b, N, NULL, E); A->pool = true; A->doc = doc_of(b, T); }

%type was {const token *}
was(A) ::= . { A = NULL; }
was(A) ::= WAS NAME|RESERVED_WORD(N). { A = N; }

// Behaviors and states

keys_head(A) ::= BLACKBOARD. { A = new_item(b, AST_BLACKBOARD); }
item(A) ::= keys_head(A) OPEN_BRACE keys(K) CLOSE_BRACE. { A->fields = *K; }

item(A) ::= VERSION expr(E). { A = valued_item(b, AST_VERSION, E); }
item(A) ::= ASSUME expr(E). { A = valued_item(b, AST_ASSUME, E); }
block_head(A) ::= OVERRIDE STEPS NAME(N) optional_parameters(P). {
    A = named_item(b, AST_OVERRIDE_STEPS, N);
    A->parameters = *P;
}
item(A) ::= CONDITION NAME(N) ASSIGN expr(E). { A = named_item(b, AST_CONDITION, N); A->value = E; }
item(A) ::= OVERRIDE CONDITION NAME(N) ASSIGN expr(E). { A = named_item(b, AST_OVERRIDE_CONDITION, N); A->value = E; }
item(A) ::= REMOVE STATE state_path(P). { A = new_item(b, AST_REMOVE_STATE); A->path = *P; }
body_head(A) ::= EXTEND STATE state_path(P). { A = new_item(b, AST_EXTEND_STATE); A->path = *P; }
body_head(A) ::= OVERRIDE STATE state_path(P) was(W). {
    A = new_item(b, AST_OVERRIDE_STATE);
    A->path = *P;
    A->was = name_of(b, W);
}

body_head(A) ::= LAYER NAME|RESERVED_WORD(N) was(W). { A = new_state(b, N); A->was = name_of(b, W); A->layer = true; }
item(A) ::= REMOVE LAYER NAME|RESERVED_WORD(N). { A = new_layer_change(b, AST_REMOVE_STATE, N); }
body_head(A) ::= EXTEND LAYER NAME|RESERVED_WORD(N). { A = new_layer_change(b, AST_EXTEND_STATE, N); }
body_head(A) ::= OVERRIDE LAYER NAME|RESERVED_WORD(N) was(W). {
    A = new_layer_change(b, AST_OVERRIDE_STATE, N);
    A->was = name_of(b, W);
}

%type state_head {ast_item *}
state_head(A) ::= STATE NAME|RESERVED_WORD(N) was(W). { A = new_state(b, N); A->was = name_of(b, W); }
body_head ::= state_head.
body_head(A) ::= state_head(A) BEFORE NAME|RESERVED_WORD(N). { A->place = AST_PLACE_BEFORE; A->other = name_of(b, N); }
body_head(A) ::= state_head(A) AFTER NAME|RESERVED_WORD(N). { A->place = AST_PLACE_AFTER; A->other = name_of(b, N); }

item(A) ::= WHEN expr(E). { A = valued_item(b, AST_WHEN, E); }
item(A) ::= ENTER WHEN expr(E). { A = valued_item(b, AST_ENTER_WHEN, E); }
item(A) ::= MANUAL. { A = new_item(b, AST_MANUAL); }
item(A) ::= WEIGHT expr(E). { A = valued_item(b, AST_WEIGHT, E); }
item(A) ::= SCORE expr(E). { A = valued_item(b, AST_SCORE, E); }
item(A) ::= COOLDOWN expr(E). { A = valued_item(b, AST_COOLDOWN, E); }
item(A) ::= RETRY expr(E). { A = valued_item(b, AST_RETRY, E); }
item(A) ::= HOLD expr(E). { A = valued_item(b, AST_HOLD, E); }
item(A) ::= RESUME. { A = new_item(b, AST_RESUME); }
item(A) ::= ALWAYS expr(E). { A = valued_item(b, AST_ALWAYS, E); }
item(A) ::= TAKE NAME(G) DOT NAME(P). { A = new_item(b, AST_TAKE); A->path = *extend_path(b, extend_path(b, NULL, G), P); }
item ::= run.
item(A) ::= TRY run(R). { A = R; A->tried = true; }
item(A) ::= USE loose_call(C) label(L). { A = new_item(b, AST_USE); A->call = C; A->other = name_of(b, L); }

%type run {ast_item *}
run(A) ::= RUN loose_call(C) label(L). { A = new_item(b, AST_RUN); A->call = C; A->other = name_of(b, L); }

%type label {const token *}
label(A) ::= . { A = NULL; }
label(A) ::= AS NAME(N). { A = N; }

%type select {ast_item *}
select(A) ::= SELECT FIRST. { A = new_item(b, AST_SELECT); A->select = AST_SELECT_FIRST; }
select(A) ::= SELECT RANDOM. { A = new_item(b, AST_SELECT); A->select = AST_SELECT_RANDOM; }
select(A) ::= SELECT BEST. { A = new_item(b, AST_SELECT); A->select = AST_SELECT_BEST; }
item ::= select.
item(A) ::= select(A) REACTIVE priority(P) margin(M). { A->reactive = true; A->priority = P; A->value = M; }

%type margin {ast_expr *}
margin(A) ::= . { A = NULL; }
margin(A) ::= MARGIN expr(E). { A = E; }

%type priority {ast_expr *}
priority(A) ::= . { A = NULL; }
priority(A) ::= PRIORITY expr(E). { A = E; }

%type do_head {ast_item *}
do_head(A) ::= DO. { A = new_item(b, AST_DO); }
item(A) ::= do_head(A) block(B). { A->block = *B; }
item(A) ::= do_head(A) statement(S). { add_statement(b, &A->block, S); }

block_head(A) ::= ON ENTER. { A = new_item(b, AST_ON_ENTER); }
block_head(A) ::= ON EXIT. { A = new_item(b, AST_ON_EXIT); }
block_head(A) ::= EVERY expr(E). { A = valued_item(b, AST_EVERY, E); }
block_head(A) ::= EVERY expr(E) LATEST. { A = valued_item(b, AST_EVERY, E); A->latest = true; }
block_head(A) ::= triggers(A) guard(G). { A->condition = G; }

%type triggers {ast_item *}
triggers(A) ::= ON trigger(T). { A = new_item(b, AST_HANDLER); PUSH(b->memory, A->triggers, *T); }
triggers(A) ::= triggers(A) COMMA trigger(T). { PUSH(b->memory, A->triggers, *T); }

%type trigger {ast_path *}
trigger ::= signal_path.
trigger(A) ::= DONE|FAILED(W). { A = extend_path(b, NULL, W); }
trigger(A) ::= CHANGED(W) OPEN_PAREN expr(E) CLOSE_PAREN(C). {
    A = extend_path(b, NULL, W);
    A->at = span_through(A->at, C);
    A->watched = E;
}

%type guard {ast_expr *}
guard(A) ::= . { A = NULL; }
guard(A) ::= IF expr(E). { A = E; }

%type cause {ast_item *}
cause(A) ::= triggers(A) guard(G). { A->condition = G; }
cause(A) ::= IF expr(E). { A = new_item(b, AST_TRANSITION); A->condition = E; }
cause(A) ::= AFTER expr(E) guard(G). { A = valued_item(b, AST_TRANSITION, E); A->condition = G; }

%type transition {ast_item *}
transition(A) ::= cause(A) ARROW target(T) priority(P). { A->kind = AST_TRANSITION; A->path = *T; A->priority = P; }
item ::= transition.
block_head ::= transition.

%type target {ast_path *}
target ::= state_path.
target(A) ::= DONE|FAILED(W). { A = extend_path(b, NULL, W); }

// `on done` alone is parsed, for `check` to call it misplaced.
item(A) ::= ON DONE|FAILED(W). {
    A = new_item(b, AST_HANDLER);
    const ast_path *ending = extend_path(b, NULL, W);
    PUSH(b->memory, A->triggers, *ending);
}

%type interrupts {ast_item *}
interrupts(A) ::= INTERRUPT expr(E) guard(G). { A = new_item(b, AST_INTERRUPT); add_interrupt(b, A, E, G); }
interrupts(A) ::= interrupts(A) COMMA expr(E) guard(G). { add_interrupt(b, A, E, G); }
item ::= interrupts.

// Paths

%token_class word NAME|RESERVED_WORD|FAILED.

%type state_path {ast_path *}
state_path(A) ::= NAME|RESERVED_WORD(W). { A = extend_path(b, NULL, W); }
state_path(A) ::= state_path(A) DOT NAME|RESERVED_WORD(W). { A = extend_path(b, A, W); }

%type signal_path {ast_path *}
signal_path(A) ::= NAME|PERCEPTION(W). { A = extend_path(b, NULL, W); }
signal_path(A) ::= signal_path(A) DOT word(W). { A = extend_path(b, A, W); }

%type key_path {ast_path *}
key_path(A) ::= NAME(W). { A = extend_path(b, NULL, W); }
key_path(A) ::= key_path(A) DOT NAME(W). { A = extend_path(b, A, W); }
key_path(A) ::= key_path(A) DOT RESERVED_WORD(W). { A = extend_path(b, A, W); }

// Statements and steps

%type block {ast_block *}
block(A) ::= OPEN_BRACE statements(S) CLOSE_BRACE. { A = S; }

%type statements {ast_block *}
statements(A) ::= . { A = ARENA_NEW(b->memory, ast_block); }
statements ::= statements END.
statements(A) ::= statements(A) statement(S) END. { add_statement(b, A, S); }
statements(A) ::= statements(A) broken END. { A->damaged = true; }

%type statement {ast_statement *}
statement ::= change.
statement ::= conditional.
statement(A) ::= call(C). { A = new_statement(b, AST_STATEMENT_CALL, C->at.offset, NULL); A->call = C; }
statement(A) ::= RAISE(R) loose_call(C). { A = new_statement(b, AST_STATEMENT_RAISE, R->offset, NULL); A->call = C; }
statement(A) ::= RAISE(R) loose_call(C) TO expr(E). { A = new_statement(b, AST_STATEMENT_RAISE, R->offset, E); A->call = C; }
statement(A) ::= RESTART(R) state_path(P). { A = new_statement(b, AST_STATEMENT_RESTART, R->offset, NULL); A->target = *P; }
statement(A) ::= BREAK(B). { A = new_statement(b, AST_STATEMENT_BREAK, B->offset, NULL); }
statement(A) ::= loop_head(A) block(B). { A->then = *B; }
statement ::= attempt.
statement(A) ::= attempt(A) ELSE block(B). { A->otherwise = *B; }
statement(A) ::= FAIL(F). { A = new_statement(b, AST_STATEMENT_FAIL, F->offset, NULL); }
statement(A) ::= WAIT(W) expr(E). { A = new_statement(b, AST_STATEMENT_WAIT, W->offset, E); }
statement(A) ::= WAIT(W) UNTIL expr(E). { A = new_statement(b, AST_STATEMENT_WAIT_UNTIL, W->offset, E); }
statement(A) ::= WAIT(W) FOREVER. { A = new_statement(b, AST_STATEMENT_WAIT_FOREVER, W->offset, NULL); }
statement(A) ::= WAIT(W) FOR signal_path(P) guard(G). {
    A = new_statement(b, AST_STATEMENT_WAIT_FOR, W->offset, G);
    A->target = *P;
}

%type loop_head {ast_statement *}
loop_head(A) ::= REPEAT(R). { A = new_statement(b, AST_STATEMENT_REPEAT, R->offset, NULL); }
loop_head(A) ::= REPEAT(R) expr(E). { A = new_statement(b, AST_STATEMENT_REPEAT, R->offset, E); }
loop_head(A) ::= WHILE(W) expr(E). { A = new_statement(b, AST_STATEMENT_WHILE, W->offset, E); }
loop_head(A) ::= FOR(F) NAME(N) IN expr(E). { A = new_for(b, F, N, NULL, E); }
loop_head(A) ::= FOR(F) NAME(N) COMMA NAME(I) IN expr(E). { A = new_for(b, F, N, I, E); }

%type try_head {ast_statement *}
try_head(A) ::= TRY(T). { A = new_try(b, T, NULL); }

%type attempt {ast_statement *}
attempt(A) ::= try_head(A) block(B). { A->then = *B; }
attempt(A) ::= TRY(T) call(C). { A = new_try(b, T, C); }

// What a test may do to keys as well.
%type change {ast_statement *}
change(A) ::= place(A) ASSIGN|PLUS_ASSIGN|MINUS_ASSIGN(O) expr(E). { finish_assignment(A, O, E); }
change(A) ::= key_path(P) DOT call(C). { A = new_method_statement(b, P, C, NULL, NULL); }
change(A) ::= key_path(P) DOT open_call(C) NAME(N) IF expr(E) CLOSE_PAREN. { A = new_method_statement(b, P, C, N, E); }

%type place {ast_statement *}
place(A) ::= key_path(P). { A = new_place(b, P, NULL, NULL); }
place ::= element.

%type element {ast_statement *}
element(A) ::= key_path(P) OPEN_BRACKET expr(I) CLOSE_BRACKET(C). { A = new_place(b, P, I, C); }
element(A) ::= element(A) DOT NAME(N). { extend_place(b, A, N); }

%type if_head {ast_statement *}
if_head(A) ::= IF(I) expr(E). { A = new_statement(b, AST_STATEMENT_IF, I->offset, E); }

%type conditional {ast_statement *}
conditional(A) ::= if_head(A) block(T) otherwise(O). { A->then = *T; A->otherwise = *O; }

%type otherwise {ast_block *}
otherwise(A) ::= . { A = ARENA_NEW(b->memory, ast_block); }
otherwise(A) ::= ELSE block(B). { A = B; }
otherwise(A) ::= ELSE conditional(C). { A = ARENA_NEW(b->memory, ast_block); add_statement(b, A, C); }

// Expressions

%type expr {ast_expr *}
expr(A) ::= TRUE|FALSE|NONE|IT|INTEGER|REAL|DURATION|STRING|PERCEPTION(T). { A = new_leaf(b, T); }
expr(A) ::= NAME(T). { A = new_leaf(b, T); }
expr(A) ::= call(C). { A = new_call_expr(b, C); }
expr(A) ::= OPEN_PAREN(O) expr(E) CLOSE_PAREN(C). { A = E; A->at = span_through(span_of(b->source, O), C); }
// Before a `call`, lemon cannot have NAME in a class of tokens.
expr(A) ::= expr(E) DOT NAME(W). { A = new_member(b, E, W); }
expr(A) ::= expr(E) DOT RESERVED_WORD|FAILED(W). { A = new_member(b, E, W); }
expr(A) ::= expr(E) DOT call(C). { A = new_method_expr(b, E, C); }
expr(A) ::= expr(L) OPEN_BRACKET expr(I) CLOSE_BRACKET(C). { A = new_element(b, L, I, C); }
expr(A) ::= list_start(L) CLOSE_BRACKET(C). { A = new_list(b, L, C); }
expr(A) ::= list_elements(L) CLOSE_BRACKET(C). { A = new_list(b, L, C); }
expr(A) ::= open_call(F) NAME(N) IN expr(S) guard(G) ranking(R) CLOSE_PAREN(C). { A = new_search(b, F, N, S, G, R, C); }
expr(A) ::= NOT|MINUS(O) expr(E). [NOT] { A = new_unary(b, O, E); }
expr(A) ::= expr(L) STAR|SLASH|PERCENT(O) expr(R). { A = new_binary(b, L, O, R); }
expr(A) ::= expr(L) PLUS|MINUS(O) expr(R). { A = new_binary(b, L, O, R); }
expr(A) ::= expr(L) LESS|LESS_EQUAL|GREATER|GREATER_EQUAL(O) expr(R). { A = new_binary(b, L, O, R); }
expr(A) ::= expr(L) EQUAL|NOT_EQUAL(O) expr(R). { A = new_binary(b, L, O, R); }
expr(A) ::= expr(L) AND(O) expr(R). { A = new_binary(b, L, O, R); }
expr(A) ::= expr(L) OR(O) expr(R). { A = new_binary(b, L, O, R); }
expr(A) ::= expr(C) QUESTION expr(T) COLON expr(F). { A = new_choice(b, C, T, F); }

%type ranking {ast_expr *}
ranking(A) ::= . { A = NULL; }
ranking(A) ::= BY expr(E). { A = E; }

%type list_start {ast_call *}
list_start(A) ::= OPEN_BRACKET(O). { A = new_call(b, O); }
list_start ::= list_elements COMMA.

%type list_elements {ast_call *}
list_elements(A) ::= list_start(A) expr(E). { PUSH(b->memory, A->arguments, ((ast_argument){.value = E})); }

%type call {ast_call *}
call(A) ::= open_call(A) CLOSE_PAREN(C). { A->at = span_through(A->at, C); }
call(A) ::= arguments(A) CLOSE_PAREN(C). { A->at = span_through(A->at, C); }

%type loose_call {ast_call *}
loose_call ::= call.
loose_call(A) ::= NAME(N). { A = new_call(b, N); }

%type open_call {ast_call *}
open_call(A) ::= NAME(N) OPEN_PAREN. { A = new_call(b, N); }

%type arguments {ast_call *}
arguments(A) ::= open_call(A) argument(V). { PUSH(b->memory, A->arguments, *V); }
arguments(A) ::= arguments(A) COMMA argument(V). { PUSH(b->memory, A->arguments, *V); }

%type argument {ast_argument *}
argument(A) ::= passed(V). { A = new_argument(b, NULL, V); }
argument(A) ::= NAME(N) COLON passed(V). { A = new_argument(b, N, V); }

// A state or a target may be passed, and those have names that no value has.
%type passed {ast_expr *}
passed ::= expr.
passed ::= reserved_path.
passed(A) ::= DONE|FAILED(W). { A = new_leaf(b, W); }

%type reserved_path {ast_expr *}
reserved_path(A) ::= RESERVED_WORD(W). { A = new_leaf(b, W); }
reserved_path(A) ::= reserved_path(P) DOT word(W). { A = new_member(b, P, W); }

// Tests

%type test_head {ast_item *}
test_head(A) ::= TEST STRING(S) FOR NAME(N). { A = named_item(b, AST_TEST, S); A->other = name_of(b, N); }
item(A) ::= test_head(A) OPEN_BRACE test_lines(L) CLOSE_BRACE. { A->lines = *L; }

%type test_lines {ast_test_lines *}
test_lines(A) ::= . { A = ARENA_NEW(b->memory, ast_test_lines); }
test_lines ::= test_lines END.
test_lines(A) ::= test_lines(A) test_line(L) END. { add_test_line(b, A, L); }
test_lines(A) ::= test_lines(A) broken END. { A->damaged = true; }

%type test_line {ast_test_line *}
test_line(A) ::= change(S). { A = new_test_line(b, AST_TEST_ASSIGN, NULL, NULL); A->assignment = S; }
test_line(A) ::= SEED expr(E). { A = new_test_line(b, AST_TEST_SEED, NULL, E); }
test_line(A) ::= RATE expr(E). { A = new_test_line(b, AST_TEST_RATE, NULL, E); }
test_line(A) ::= STUB loose_call(C) ASSIGN expr(E). { A = new_call_line(b, AST_TEST_STUB_QUERY, C, E); }
test_line(A) ::= STUB loose_call(C) RUNS. { A = new_call_line(b, AST_TEST_STUB_TASK, C, NULL); }
test_line(A) ::= SEND loose_call(C). { A = new_test_line(b, AST_TEST_SEND, NULL, NULL); A->call = C; }
test_line(A) ::= REMEMBER loose_call(C). { A = new_test_line(b, AST_TEST_REMEMBER, NULL, NULL); A->call = C; }
test_line(A) ::= STEP. { A = new_test_line(b, AST_TEST_STEP, NULL, NULL); }
test_line(A) ::= STEP expr(E). { A = new_test_line(b, AST_TEST_STEP, NULL, E); }
test_line(A) ::= RELOAD. { A = new_test_line(b, AST_TEST_RELOAD, NULL, NULL); }
test_line(A) ::= EXPECT expr(E). { A = new_test_line(b, AST_TEST_EXPECT, NULL, E); }
test_line(A) ::= EXPECT IN state_path(P). { A = new_test_line(b, AST_TEST_EXPECT_IN, NULL, NULL); A->path = *P; }
test_line(A) ::= EXPECT CALLS STRING(S). { A = new_test_line(b, AST_TEST_EXPECT_CALLS, S, NULL); }
test_line(A) ::= EXPECT NO SPAWN. { A = new_test_line(b, AST_TEST_EXPECT_NO_SPAWN, NULL, NULL); }
test_line(A) ::= EXPECT CALLED loose_call(C). { A = new_call_line(b, AST_TEST_EXPECT_CALLED, C, NULL); }
test_line(A) ::= EXPECT NOT_WORD CALLED loose_call(C). { A = new_call_line(b, AST_TEST_EXPECT_NOT_CALLED, C, NULL); }
test_line(A) ::= EXPECT ARGUMENT loose_call(C). { A = new_call_line(b, AST_TEST_EXPECT_ARGUMENT, C, NULL); }
test_line(A) ::= JOIN NAME(N) expr(E). { A = new_test_line(b, AST_TEST_JOIN, N, E); }
test_line(A) ::= INTERVAL expr(E). { A = new_test_line(b, AST_TEST_INTERVAL, NULL, E); }
test_line(A) ::= DESTROY. { A = new_test_line(b, AST_TEST_DESTROY, NULL, NULL); }
test_line ::= spawn_head.
test_line(A) ::= spawn_head(A) OPEN_BRACE test_lines(L) CLOSE_BRACE. { A->lines = *L; }
test_line(A) ::= with_head(A) OPEN_BRACE test_lines(L) CLOSE_BRACE. { A->lines = *L; }
test_line ::= ending.
test_line ::= outputs.

%type spawn_head {ast_test_line *}
spawn_head(A) ::= SPAWN NAME(B) AS NAME(N). { A = new_test_line(b, AST_TEST_SPAWN, N, NULL); A->other = name_of(b, B); }

%type with_head {ast_test_line *}
with_head(A) ::= WITH NAME(N). { A = new_test_line(b, AST_TEST_WITH, N, NULL); }

%type ending {ast_test_line *}
ending(A) ::= STUB loose_call(C) SUCCEEDS|FAILS(O) ending_time(M). {
    A = new_call_line(b, AST_TEST_STUB_TASK, C, M);
    A->outcome = O->reading == TK_SUCCEEDS ? AST_SUCCEEDS : AST_FAILS;
}
ending(A) ::= FINISH NAME(N) SUCCEEDED|FAILED(O). {
    A = new_test_line(b, AST_TEST_FINISH, N, NULL);
    A->outcome = O->reading == TK_SUCCEEDED ? AST_SUCCEEDS : AST_FAILS;
}

%type ending_time {ast_expr *}
ending_time(A) ::= AT START. { A = NULL; }
ending_time(A) ::= ON TICK expr(E). { A = E; }

%type outputs {ast_test_line *}
outputs(A) ::= ending(A) WITH output(O). { PUSH(b->memory, A->outputs, *O); }
outputs(A) ::= outputs(A) COMMA output(O). { PUSH(b->memory, A->outputs, *O); }

%type output {ast_argument *}
output(A) ::= NAME(N) ASSIGN expr(E). { A = new_argument(b, N, E); }

// The braces after a broken line are parsed for their own mistakes, then left out with it.

broken ::= BROKEN.
broken ::= BROKEN_BODY body.
broken ::= BROKEN_BLOCK block otherwise.
broken ::= BROKEN_KEYS OPEN_BRACE keys CLOSE_BRACE.
broken ::= BROKEN_MEMORY OPEN_BRACE memory CLOSE_BRACE.
broken ::= BROKEN_MEMBERS OPEN_BRACE members CLOSE_BRACE.
broken ::= BROKEN_TEST OPEN_BRACE test_lines CLOSE_BRACE.

// engine.h, which needs lemon's private tables.
%code {
struct engine {
    yyParser parser;
};

engine *engine_new(builder *b) {
    engine *made = ARENA_NEW(b->memory, engine);
    npc_grammarInit(&made->parser, b);
    return made;
}

void engine_feed(engine *target, int kind, const token *value) {
    npc_grammar(&target->parser, kind, value);
}

size_t engine_depth(const engine *subject) {
    return (size_t)(subject->parser.yytos - subject->parser.yystack) + 1;
}

uint16_t engine_state(const engine *subject, size_t index) {
    return subject->parser.yystack[index].stateno;
}

engine_move engine_next_move(uint16_t state, int kind) {
    YYACTIONTYPE action = yy_find_shift_action((YYCODETYPE)kind, state);
    engine_move move = {ENGINE_REFUSE, 0, 0, 0};
    if (action >= YY_MIN_REDUCE) {
        move.kind = ENGINE_REDUCE;
        move.length = (uint16_t)-yyRuleInfoNRhs[action - YY_MIN_REDUCE];
        move.symbol = yyRuleInfoLhs[action - YY_MIN_REDUCE];
    } else if (action <= YY_MAX_SHIFTREDUCE) {
        move.kind = ENGINE_SHIFT;
        move.state = action > YY_MAX_SHIFT ? (uint16_t)(action + YY_MIN_REDUCE - YY_MIN_SHIFTREDUCE) : action;
    }
    return move;
}

uint16_t engine_state_after(uint16_t state, uint16_t symbol) {
    return yy_find_reduce_action(state, (YYCODETYPE)symbol);
}

int engine_token_kinds(void) {
    return YYNTOKEN;
}
}
