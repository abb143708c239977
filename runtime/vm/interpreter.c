#include "interpreter.h"

#include "dispatch.h"

/* A jump from each operation to the next lets the processor learn what follows what. */
#if defined(__GNUC__) && !defined(__wasm__) && !defined(__clang_analyzer__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpedantic"
#define VM_THREADED 1
#define VM_ADDRESS(name, rank, a, b, c, d) &&do_##name,
#define VM_LABEL(name) do_##name
#define VM_NEXT goto *addresses[*(const uint8_t *)&code->op];
#else
#define VM_THREADED 0
#define VM_LABEL(name) case NPC_DO_##name
#define VM_NEXT continue;
#endif

/* NOLINTNEXTLINE(readability-function-size,readability-function-cognitive-complexity): a line for each operation */
VM_FUNCTION bool npc_interpret(npc_think *think, uint32_t routine) {
    const npc_at at = {think, think->row, think->tables, false};
    const npc_code_row *code = at.tables->code + at.tables->routines[routine].code.first;
    uint8_t **areas = think->areas;
    areas[NPC_AREA_ROW] = (uint8_t *)at.row;
    npc_reset_text_references(areas, at.tables->routines[routine].texts);
#if VM_THREADED
    static const void *const addresses[] = {NPC_OPERATIONS(VM_ADDRESS)};
    VM_NEXT
    NPC_OPERATIONS(VM_OPERATION)
#else
    for (;;) {
        switch (code->op & 0xffU) {
            NPC_OPERATIONS(VM_OPERATION)
        default:
            return false;
        }
    }
#endif
}

#undef VM_LABEL
#undef VM_NEXT

#if VM_THREADED
#pragma GCC diagnostic pop
#endif
