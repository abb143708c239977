/* How Godot calls a method or a property of a class. */
#include "classes_private.h"

#include <stdlib.h>

/* A method of a table, or one of a property's two. */
typedef struct bound_method {
    struct bound_method *next;
    gd_method method;
    const gd_property *property;
} bound_method;

static bound_method *bound_methods;

size_t gd_count_parameters(const gd_field *parameters) {
    size_t count = 0;
    while (count < GD_MAX_PARAMETERS && parameters[count].name) {
        count++;
    }
    return count;
}

static gd_ref invoke(const bound_method *bound, void *self, gd_arguments arguments) {
    if (!bound->property) {
        return bound->method.function(self, arguments);
    }
    gd_value *place = gd_property_in(self, bound->property);
    if (arguments.count == 0) {
        return gd_type_of(place) == GD(OBJECT) && !gd_live(place) ? gd_null() : gd_copy(place);
    }
    gd_ref value = gd_type_of(arguments.at[0]) == GD(OBJECT) ? gd_object(gd_live(arguments.at[0])) : arguments.at[0];
    if (!gd_true(gd_apply(place, EQUAL, value))) {
        gd_keep(place, value);
        if (bound->property->changed) {
            bound->property->changed(self);
        }
    }
    return gd_null();
}

/* NULL if the value is not of the parameter's type. */
static gd_ref as_declared(const gd_field *parameter, gd_ref value) {
    gd_type type = gd_type_of(value);
    if (parameter->type == GD(OBJECT)) {
        return type == GD(NIL) || (type == GD(OBJECT) && (!gd_live(value) || gd_is_a(value, parameter->class_name)))
                   ? value
                   : NULL;
    }
    if (parameter->type == GD(NIL) || parameter->type == type) {
        return value;
    }
    return gd.variant_can_convert_strict(type, parameter->type) ? gd_new(parameter->type, value) : NULL;
}

static bool check_arguments(const gd_method *method, gd_ref *arguments, size_t count, GDExtensionCallError *error) {
    size_t declared = gd_count_parameters(method->parameters);
    if (count < declared || (count > declared && !(method->flags & GDEXTENSION_METHOD_FLAG_VARARG))) {
        error->error =
            count < declared ? GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS : GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS;
        error->expected = (int32_t)declared;
        return false;
    }
    for (size_t i = 0; i < declared; i++) {
        arguments[i] = as_declared(&method->parameters[i], arguments[i]);
        if (!arguments[i]) {
            *error = (GDExtensionCallError){GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, (int32_t)i,
                                            (int32_t)method->parameters[i].type};
            return false;
        }
    }
    return true;
}

static void call_with_variants(void *user, void *self, const void *const *given, GDExtensionInt given_count,
                               void *result, GDExtensionCallError *error) {
    const bound_method *bound = user;
    size_t count = (size_t)given_count;
    gd_scope scope = gd_enter_instance(self);
    gd_ref *arguments = gd_scratch(count * sizeof *arguments);
    for (size_t i = 0; i < count; i++) {
        arguments[i] = gd_copy(given[i]);
    }
    error->error = GDEXTENSION_CALL_OK;
    if (check_arguments(&bound->method, arguments, count, error)) {
        gd.variant_new_copy(result, invoke(bound, self, (gd_arguments){arguments, count}));
    }
    gd_leave_instance(self, scope);
}

/* `result` already holds a value of the field's type. */
void gd_give_native(const gd_field *field, gd_ref value, void *result) {
    if (field->type == GD(NIL)) {
        gd.variant_destroy(result);
        gd.variant_new_copy(result, value);
    } else if (field->hint == GD_HINT_RESOURCE_TYPE) {
        gd.ref_set_object(result, gd_live(value));
    } else if (field->type == GD(OBJECT)) {
        *(GDExtensionObjectPtr *)result = gd_live(value);
    } else {
        GDExtensionPtrDestructor destroy = gd.variant_get_ptr_destructor(field->type);
        if (destroy) {
            destroy(result);
        }
        gd.get_variant_to_type_constructor(field->type)(result, (void *)value);
    }
}

/* Typed GDScript calls this way. */
static void call_with_natives(void *user, void *self, const void *const *given, void *result) {
    const bound_method *bound = user;
    gd_scope scope = gd_enter_instance(self);
    gd_ref arguments[GD_MAX_PARAMETERS];
    size_t count = gd_count_parameters(bound->method.parameters);
    for (size_t i = 0; i < count; i++) {
        gd_type type = bound->method.parameters[i].type;
        arguments[i] = !given[i] ? gd_null() : type == GD(NIL) ? gd_copy(given[i]) : gd_wrap(type, given[i]);
    }
    gd_ref value = invoke(bound, self, (gd_arguments){arguments, count});
    if (bound->method.result.name) {
        gd_give_native(&bound->method.result, value, result);
    }
    gd_leave_instance(self, scope);
}

GDExtensionPropertyInfo gd_describe(const gd_field *field) {
    return (GDExtensionPropertyInfo){
        .type = field->type,
        .name = gd_native(gd_name(field->name ? field->name : "")),
        .class_name = gd_native(gd_name(field->class_name ? field->class_name : "")),
        .hint = field->hint,
        .hint_string = gd_native(gd_string(field->hint_text ? field->hint_text : "")),
        .usage = field->usage | (field->type == GD(NIL) ? GD_USAGE_NIL_IS_VARIANT : 0U),
    };
}

GDExtensionPropertyInfo *gd_describe_all(const gd_field *fields, size_t count) {
    GDExtensionPropertyInfo *described = gd_scratch(count * sizeof *described);
    for (size_t i = 0; i < count; i++) {
        described[i] = gd_describe(&fields[i]);
    }
    return described;
}

void gd_register_method(void *class_name, gd_method method, const gd_property *property) {
    bound_method *bound = gd_allocate(sizeof *bound);
    *bound = (bound_method){bound_methods, method, property};
    bound_methods = bound;

    size_t count = gd_count_parameters(method.parameters);
    GDExtensionClassMethodArgumentMetadata no_metadata[GD_MAX_PARAMETERS] = {0};
    GDExtensionClassMethodInfo info = {
        .name = gd_native(gd_name(method.name)),
        .method_userdata = bound,
        .call_func = call_with_variants,
        .ptrcall_func = call_with_natives,
        .method_flags = GDEXTENSION_METHOD_FLAG_NORMAL | method.flags,
        .has_return_value = method.result.name != NULL,
        .return_value_info = gd_describe_all(&method.result, 1),
        .argument_count = (uint32_t)count,
        .arguments_info = gd_describe_all(method.parameters, count),
        .arguments_metadata = no_metadata,
    };
    gd.classdb_register_extension_class_method(gd.library, class_name, &info);
}

void gd_register_property(void *class_name, const gd_property *property) {
    gd_method getter = {.name = gd_format("get_%s", property->field.name), .result = property->field};
    gd_method setter = {.name = gd_format("set_%s", property->field.name), .parameters = {property->field}};
    gd_register_method(class_name, getter, property);
    gd_register_method(class_name, setter, property);
    gd.classdb_register_extension_class_property(gd.library, class_name, gd_describe_all(&property->field, 1),
                                                 gd_native(gd_name(setter.name)), gd_native(gd_name(getter.name)));
}

void gd_forget_methods(void) {
    while (bound_methods) {
        bound_method *gone = bound_methods;
        bound_methods = gone->next;
        free(gone);
    }
}
