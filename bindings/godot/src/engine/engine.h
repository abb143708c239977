/* Godot's values and calls, as C. Everything is a Variant and every call goes by name, so that nothing here
 * depends on the hashes of one release's methods or on the precision of its vectors.
 *
 * A value or a text that a function returns is a temporary: it lasts until the gd_leave that matches the latest
 * gd_enter on this thread. Each entry from the engine is such a scope. Use gd_keep to hold a value for longer. */
#ifndef NPC_GODOT_ENGINE_H
#define NPC_GODOT_ENGINE_H

#include <gdextension_interface.h>
#include <stdbool.h>

/* All zero is null. It has room for the Variant of a build with doubles. */
typedef struct gd_value {
    uint64_t opaque[5];
} gd_value;

typedef const gd_value *gd_ref;
typedef GDExtensionVariantType gd_type;

#define GD(type) GDEXTENSION_VARIANT_TYPE_##type
#define GD_COUNT(array) (sizeof(array) / sizeof *(array))

#define GD_INTERFACE(X)                                                                                                \
    X(array_operator_index_const, ArrayOperatorIndexConst)                                                             \
    X(callable_custom_create2, CallableCustomCreate2)                                                                  \
    X(classdb_construct_object2, ClassdbConstructObject2)                                                              \
    X(classdb_register_extension_class5, ClassdbRegisterExtensionClass5)                                               \
    X(classdb_register_extension_class_method, ClassdbRegisterExtensionClassMethod)                                    \
    X(classdb_register_extension_class_property, ClassdbRegisterExtensionClassProperty)                                \
    X(classdb_register_extension_class_signal, ClassdbRegisterExtensionClassSignal)                                    \
    X(classdb_unregister_extension_class, ClassdbUnregisterExtensionClass)                                             \
    X(get_variant_from_type_constructor, GetVariantFromTypeConstructor)                                                \
    X(get_variant_to_type_constructor, GetVariantToTypeConstructor)                                                    \
    X(global_get_singleton, GlobalGetSingleton)                                                                        \
    X(object_get_instance_binding, ObjectGetInstanceBinding)                                                           \
    X(object_get_instance_from_id, ObjectGetInstanceFromId)                                                            \
    X(object_get_instance_id, ObjectGetInstanceId)                                                                     \
    X(object_set_instance, ObjectSetInstance)                                                                          \
    X(object_set_instance_binding, ObjectSetInstanceBinding)                                                           \
    X(packed_byte_array_operator_index, PackedByteArrayOperatorIndex)                                                  \
    X(packed_byte_array_operator_index_const, PackedByteArrayOperatorIndexConst)                                       \
    X(print_error, PrintError)                                                                                         \
    X(print_warning, PrintWarning)                                                                                     \
    X(ref_set_object, RefSetObject)                                                                                    \
    X(string_name_new_with_utf8_chars, StringNameNewWithUtf8Chars)                                                     \
    X(string_new_with_utf8_chars, StringNewWithUtf8Chars)                                                              \
    X(string_to_utf8_chars, StringToUtf8Chars)                                                                         \
    X(variant_booleanize, VariantBooleanize)                                                                           \
    X(variant_call, VariantCall)                                                                                       \
    X(variant_can_convert_strict, VariantCanConvertStrict)                                                             \
    X(variant_construct, VariantConstruct)                                                                             \
    X(variant_destroy, VariantDestroy)                                                                                 \
    X(variant_evaluate, VariantEvaluate)                                                                               \
    X(variant_get, VariantGet)                                                                                         \
    X(variant_get_object_instance_id, VariantGetObjectInstanceId)                                                      \
    X(variant_get_ptr_destructor, VariantGetPtrDestructor)                                                             \
    X(variant_get_ptr_internal_getter, GetVariantGetInternalPtrFunc)                                                   \
    X(variant_get_type, VariantGetType)                                                                                \
    X(variant_get_type_name, VariantGetTypeName)                                                                       \
    X(variant_new_copy, VariantNewCopy)                                                                                \
    X(variant_set, VariantSet)                                                                                         \
    X(variant_stringify, VariantStringify)

typedef struct gd_interface {
    GDExtensionClassLibraryPtr library;
#define GD_MEMBER(name, type) GDExtensionInterface##type name;
    GD_INTERFACE(GD_MEMBER)
#undef GD_MEMBER
} gd_interface;

extern gd_interface gd;

/* False if this Godot lacks one of the functions. */
bool gd_load(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library);

/* ---- Lifetimes ---- */

typedef struct gd_temporary *gd_scope;

gd_scope gd_enter(void);
void gd_leave(gd_scope scope);

/* Zeroed memory for free(). Like Godot itself, it ends the program when there is none. */
void *gd_allocate(size_t size);
/* Zeroed memory that is a temporary. */
void *gd_scratch(size_t size);

gd_ref gd_copy(gd_ref value);
void gd_keep(gd_value *place, gd_ref value);
void gd_drop(gd_value *place);

/* ---- Making values ---- */

gd_ref gd_null(void);
gd_ref gd_bool(bool value);
gd_ref gd_int(int64_t value);
gd_ref gd_float(double value);
gd_ref gd_string(const char *text);
gd_ref gd_name(const char *text);
gd_ref gd_bytes(const void *bytes, size_t size);
gd_ref gd_array(const gd_ref *elements, size_t count);
gd_ref gd_object(GDExtensionObjectPtr object);
gd_ref gd_singleton(const char *name);

/* From Godot's own representation of the type. */
gd_ref gd_wrap(gd_type type, const void *native);

/* As `Vector2(x, y)` or `Array()` in GDScript. */
#define gd_new(...) gd_new_list(__VA_ARGS__, (gd_ref)NULL)
gd_ref gd_new_list(gd_type type, ...);

/* ---- Reading values ---- */

gd_type gd_type_of(gd_ref value);
const char *gd_type_name(gd_type type);
bool gd_true(gd_ref value);
int64_t gd_to_int(gd_ref value);
double gd_to_float(gd_ref value);
const char *gd_text(gd_ref value); /* as `str(value)` */
const void *gd_to_bytes(gd_ref value, size_t *size);

/* Godot's own representation, inside the value. */
void *gd_native(gd_ref value);

/* 0 for what is no object. One that has been freed keeps its id. */
uint64_t gd_id(gd_ref value);
/* NULL for what is no object, or has been freed. */
GDExtensionObjectPtr gd_live(gd_ref value);
bool gd_is_a(gd_ref value, const char *class_name);

/* ---- Using values. An object that is null or freed answers null to everything. ---- */

#define gd_call(...) gd_call_list(__VA_ARGS__, (gd_ref)NULL)
gd_ref gd_call_list(gd_ref self, const char *method, ...);

/* NULL when the call cannot be made: there is no such method, or the arguments do not fit. */
gd_ref gd_try_call(gd_ref self, gd_ref method, const gd_ref *arguments, size_t count);

/* A static method of one of Godot's classes. */
#define gd_call_static(class_name, method, ...)                                                                        \
    gd_call(gd_singleton("ClassDB"), "class_call_static", gd_name(class_name), gd_name(method), __VA_ARGS__)

/* A property, a member, or an entry of a Dictionary. */
gd_ref gd_get(gd_ref self, const char *name);
void gd_set(gd_ref self, const char *name, gd_ref value);

size_t gd_size(gd_ref collection);
gd_ref gd_at(gd_ref array, size_t index);
/* To a kept Array, which is made if the place is null. */
void gd_append(gd_value *place, gd_ref value);

#define gd_apply(a, op, b) gd_evaluate(a, GDEXTENSION_VARIANT_OP_##op, b)
gd_ref gd_evaluate(gd_ref a, GDExtensionVariantOperator op, gd_ref b);

/* ---- Messages ---- */

#if defined(__GNUC__) && !defined(_WIN32)
__attribute__((format(printf, 1, 2)))
#endif
const char *
gd_format(const char *format, ...);

/* These name the line of the script that is running, if one is. */
void gd_error(const char *message);
void gd_warning(const char *message);

bool gd_in_editor(void);

#endif
