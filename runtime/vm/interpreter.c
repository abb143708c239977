#include "interpreter.h"

#include "../format/variants.h"
#include "dispatch.h"

/* A jump from each operation to the next lets the processor learn what follows what. */
#if defined(__GNUC__) && !defined(__wasm__) && !defined(__clang_analyzer__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpedantic"
#define VM_THREADED 1
#define VM_ADDRESS(name, rank, a, b, c, d) &&do_##name,
#define VM_VARIANT_ADDRESS(type, name, a, b, c, d) &&do_##name##_##type,
#define VM_LABEL(name) do_##name
#define VM_NEXT goto * code->address;
#else
#define VM_THREADED 0
#define VM_LABEL(name) case NPC_DO_##name
#define VM_NEXT continue;
#endif

/* Made anew for each operation, so that the compiler keeps none of it in memory. */
#define VM_AT(type) ((npc_at){think, think->row, think->tables, false, type, code->subject})
#define VM_ANY(name, rank, first, second, third, last)                                                                 \
    VM_LABEL(name) : VM_CALL(name, VM_AT(NPC_TYPE_NONE), first, second, third, last) VM_NEXT
/* A key is mostly given the value that it has, and then needs none of the other operands. */
#define VM_VARIANT(type, name, first, second, third, last)                                                             \
    VM_LABEL(name##_##type)                                                                                            \
        : if (NPC_DO_##name == NPC_DO_store && npc_key_holds(VM_AT(NPC_TYPE_##type) VM_VALUE(0), code->subject)) {     \
        code++;                                                                                                        \
        VM_NEXT                                                                                                        \
    }                                                                                                                  \
    VM_CALL(name, VM_AT(NPC_TYPE_##type), first, second, third, last) VM_NEXT

/* NOLINTNEXTLINE(readability-function-size,readability-function-cognitive-complexity): a line for each operation */
VM_FUNCTION bool npc_interpret(npc_think *think, uint32_t routine) {
    const npc_program *program = &think->programs[routine];
    const npc_instruction *code = program->code;
    uint8_t **areas = think->areas;
    areas[NPC_AREA_ROW] = (uint8_t *)think->row;
    if (NPC_RARELY(program->texts.count > 0)) {
#if VM_THREADED
        static const void *const addresses[] = {NPC_OPERATIONS(VM_ADDRESS) NPC_VARIANTS(VM_VARIANT_ADDRESS)};
        if (!code) { /* npc_thread_code asks */
            think->given = (const void *)addresses;
            return false;
        }
#endif
        npc_reset_text_references(areas, program->texts);
    }
#if VM_THREADED
    VM_NEXT
    NPC_OPERATIONS(VM_ANY)
    NPC_VARIANTS(VM_VARIANT)
#else
    for (;;) {
        switch (code->op) {
            NPC_OPERATIONS(VM_ANY)
            NPC_VARIANTS(VM_VARIANT)
        default:
            return false;
        }
    }
#endif
}

void npc_thread_code(npc_instruction *code, uint32_t count) {
#if VM_THREADED
    uint8_t *areas[NPC_AREA_REFERENCES];
    npc_think asker = {.programs = &(npc_program){NULL, {0, 1}}, .areas = areas};
    (void)npc_interpret(&asker, 0);
    for (uint32_t i = 0; i < count; i++) {
        code[i].address = ((const void *const *)asker.given)[code[i].op];
    }
#else
    (void)code, (void)count;
#endif
}

#undef VM_LABEL
#undef VM_NEXT

#if VM_THREADED
#pragma GCC diagnostic pop
#endif
