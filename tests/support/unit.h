/* cmocka, after the headers that it needs. */
#ifndef NPC_TESTS_UNIT_H
#define NPC_TESTS_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#endif
