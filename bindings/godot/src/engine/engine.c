#include "engine.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CALL_ARGUMENTS = 8 };

gd_interface gd;

bool gd_load(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library) {
    bool whole = true;
    gd.library = library;
#define LOAD(name, type)                                                                                               \
    gd.name = (GDExtensionInterface##type)(void (*)(void))find(#name);                                                 \
    whole = whole && gd.name;
    GD_INTERFACE(LOAD)
#undef LOAD
    return whole;
}

/* ---- Lifetimes ---- */

struct gd_temporary {
    struct gd_temporary *older;
    gd_value value;
    max_align_t memory[];
};

/* Godot loads resources on threads of its own. */
static _Thread_local struct gd_temporary *newest;

void *gd_allocate(size_t size) {
    void *block = calloc(1, size ? size : 1);
    if (!block) {
        abort();
    }
    return block;
}

static struct gd_temporary *add_temporary(size_t size) {
    struct gd_temporary *added = gd_allocate(sizeof *added + size);
    added->older = newest;
    newest = added;
    return added;
}

static gd_value *fresh(void) {
    return &add_temporary(0)->value;
}

void *gd_scratch(size_t size) {
    return add_temporary(size)->memory;
}

gd_scope gd_enter(void) {
    return newest;
}

void gd_leave(gd_scope scope) {
    while (newest != scope) {
        struct gd_temporary *leaving = newest;
        newest = leaving->older; /* first, as a destructor may come back here */
        gd.variant_destroy(&leaving->value);
        free(leaving);
    }
}

gd_ref gd_copy(gd_ref value) {
    gd_value *copy = fresh();
    gd.variant_new_copy(copy, value);
    return copy;
}

void gd_keep(gd_value *place, gd_ref value) {
    gd_value old = *place;
    gd_value copy;
    gd.variant_new_copy(&copy, value);
    *place = copy;
    gd.variant_destroy(&old);
}

void gd_drop(gd_value *place) {
    gd_keep(place, gd_null());
}

/* ---- Making values ---- */

gd_ref gd_null(void) {
    static const gd_value null;
    return &null;
}

gd_ref gd_wrap(gd_type type, const void *native) {
    gd_value *value = fresh();
    gd.get_variant_from_type_constructor(type)(value, (void *)native);
    return value;
}

/* A String and a StringName are each one pointer. */
static gd_ref adopt_text(gd_type type, void *native) {
    gd_ref value = gd_wrap(type, &native);
    gd.variant_get_ptr_destructor(type)(&native);
    return value;
}

gd_ref gd_bool(bool value) {
    GDExtensionBool native = value;
    return gd_wrap(GD(BOOL), &native);
}

gd_ref gd_int(int64_t value) {
    return gd_wrap(GD(INT), &value);
}

gd_ref gd_float(double value) {
    return gd_wrap(GD(FLOAT), &value);
}

gd_ref gd_string(const char *text) {
    void *native = NULL;
    gd.string_new_with_utf8_chars(&native, text);
    return adopt_text(GD(STRING), native);
}

gd_ref gd_name(const char *text) {
    void *native = NULL;
    gd.string_name_new_with_utf8_chars(&native, text);
    return adopt_text(GD(STRING_NAME), native);
}

gd_ref gd_bytes(const void *bytes, size_t size) {
    gd_ref array = gd_new(GD(PACKED_BYTE_ARRAY));
    if (size > 0) {
        gd_call(array, "resize", gd_int((int64_t)size));
        memcpy(gd.packed_byte_array_operator_index(gd_native(array), 0), bytes, size);
    }
    return array;
}

gd_ref gd_array(const gd_ref *elements, size_t count) {
    gd_ref array = gd_new(GD(ARRAY));
    for (size_t i = 0; i < count; i++) {
        gd_call(array, "append", elements[i]);
    }
    return array;
}

gd_ref gd_object(GDExtensionObjectPtr object) {
    return object ? gd_wrap(GD(OBJECT), &object) : gd_null();
}

gd_ref gd_singleton(const char *name) {
    return gd_object(gd.global_get_singleton(gd_native(gd_name(name))));
}

static size_t gather(va_list list, gd_ref *arguments) {
    size_t count = 0;
    while (count < MAX_CALL_ARGUMENTS && (arguments[count] = va_arg(list, gd_ref))) {
        count++;
    }
    return count;
}

gd_ref gd_new_list(gd_type type, ...) {
    gd_ref arguments[MAX_CALL_ARGUMENTS];
    va_list list;
    va_start(list, type);
    size_t count = gather(list, arguments);
    va_end(list);
    gd_value *value = fresh();
    GDExtensionCallError error;
    gd.variant_construct(type, value, (const void *const *)arguments, (int32_t)count, &error);
    return value;
}

/* ---- Reading values ---- */

gd_type gd_type_of(gd_ref value) {
    return gd.variant_get_type(value);
}

const char *gd_type_name(gd_type type) {
    void *native = NULL;
    gd.variant_get_type_name(type, &native);
    return type == GD(NIL) ? "null" : gd_text(adopt_text(GD(STRING), native));
}

bool gd_true(gd_ref value) {
    return gd.variant_booleanize(value);
}

int64_t gd_to_int(gd_ref value) {
    return gd_type_of(value) == GD(INT) ? *(int64_t *)gd_native(value) : 0;
}

double gd_to_float(gd_ref value) {
    return gd_type_of(value) == GD(FLOAT) ? *(double *)gd_native(value) : (double)gd_to_int(value);
}

const char *gd_text(gd_ref value) {
    void *native = NULL;
    gd.variant_stringify(value, &native);
    GDExtensionInt length = gd.string_to_utf8_chars(&native, NULL, 0);
    char *text = gd_scratch((size_t)length + 1);
    gd.string_to_utf8_chars(&native, text, length);
    gd.variant_get_ptr_destructor(GD(STRING))(&native);
    return text;
}

const void *gd_to_bytes(gd_ref value, size_t *size) {
    *size = gd_type_of(value) == GD(PACKED_BYTE_ARRAY) ? gd_size(value) : 0;
    return *size ? (const void *)gd.packed_byte_array_operator_index_const(gd_native(value), 0) : "";
}

void *gd_native(gd_ref value) {
    return gd.variant_get_ptr_internal_getter(gd_type_of(value))((void *)value);
}

uint64_t gd_id(gd_ref value) {
    return gd_type_of(value) == GD(OBJECT) ? gd.variant_get_object_instance_id(value) : 0;
}

GDExtensionObjectPtr gd_live(gd_ref value) {
    uint64_t id = gd_id(value);
    return id ? gd.object_get_instance_from_id(id) : NULL;
}

bool gd_is_a(gd_ref value, const char *class_name) {
    return gd_live(value) && gd_true(gd_call(value, "is_class", gd_string(class_name)));
}

/* ---- Using values ---- */

static bool is_missing(gd_ref value) {
    gd_type type = gd_type_of(value);
    return type == GD(NIL) || (type == GD(OBJECT) && !gd_live(value));
}

gd_ref gd_try_call(gd_ref self, gd_ref method, const gd_ref *arguments, size_t count) {
    if (is_missing(self)) {
        return gd_null();
    }
    gd_value *result = fresh();
    GDExtensionCallError error;
    gd.variant_call((void *)self, gd_native(method), (const void *const *)arguments, (GDExtensionInt)count, result,
                    &error);
    return error.error == GDEXTENSION_CALL_OK ? result : NULL;
}

gd_ref gd_call_list(gd_ref self, const char *method, ...) {
    gd_ref arguments[MAX_CALL_ARGUMENTS];
    va_list list;
    va_start(list, method);
    size_t count = gather(list, arguments);
    va_end(list);
    gd_ref result = gd_try_call(self, gd_name(method), arguments, count);
    if (!result) {
        gd_error(gd_format("npc cannot call %s on %s in this version of Godot", method, gd_text(self)));
    }
    return result ? result : gd_null();
}

gd_ref gd_get(gd_ref self, const char *name) {
    gd_value *result = fresh();
    GDExtensionBool valid = false;
    if (!is_missing(self)) {
        gd.variant_get(self, gd_string(name), result, &valid);
    }
    return valid ? result : gd_null();
}

void gd_set(gd_ref self, const char *name, gd_ref value) {
    GDExtensionBool valid = false;
    if (!is_missing(self)) {
        gd.variant_set((void *)self, gd_string(name), value, &valid);
    }
}

size_t gd_size(gd_ref collection) {
    return (size_t)gd_to_int(gd_call(collection, "size"));
}

gd_ref gd_at(gd_ref array, size_t index) {
    return gd_copy(gd.array_operator_index_const(gd_native(array), (GDExtensionInt)index));
}

void gd_append(gd_value *place, gd_ref value) {
    if (gd_type_of(place) == GD(NIL)) {
        gd_keep(place, gd_new(GD(ARRAY)));
    }
    gd_call(place, "append", value);
}

gd_ref gd_evaluate(gd_ref a, GDExtensionVariantOperator op, gd_ref b) {
    gd_value *result = fresh();
    GDExtensionBool valid = false;
    gd.variant_evaluate(op, a, b, result, &valid);
    return valid ? result : gd_null();
}

/* ---- Messages ---- */

const char *gd_format(const char *format, ...) {
    va_list list;
    va_start(list, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, list) + 1;
    va_end(list);
    char *text = gd_scratch(size);
    va_start(list, format);
    (void)vsnprintf(text, size, format, list);
    va_end(list);
    return text;
}

void gd_error(const char *message) {
    gd.print_error(message, "npc", "addons/npc", 0, false);
}

void gd_warning(const char *message) {
    gd.print_warning(message, "npc", "addons/npc", 0, false);
}

bool gd_in_editor(void) {
    return gd_true(gd_call(gd_singleton("Engine"), "is_editor_hint"));
}
