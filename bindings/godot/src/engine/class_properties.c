/* How Godot reaches the properties that differ from one instance to the next. */
#include "classes_private.h"

#include <stdlib.h>

static const gd_own_properties *own_of(void *self) {
    return ((gd_instance *)self)->class_of->own_properties;
}

const char *gd_text_of_name(const void *name) {
    return gd_text(gd_wrap(GD(STRING_NAME), name));
}

static GDExtensionBool read_own(void *self, gd_ref (*read)(void *, const char *), const void *name, void *result) {
    gd_scope scope = gd_enter_instance(self);
    gd_ref value = read(self, gd_text_of_name(name));
    if (value && result) {
        gd_give_native(&(gd_field){.type = GD(NIL)}, value, result);
    }
    gd_leave_instance(self, scope);
    return value != NULL;
}

static GDExtensionBool get_own(void *self, const void *name, void *result) {
    return read_own(self, own_of(self)->get, name, result);
}

static GDExtensionBool get_own_initial(void *self, const void *name, void *result) {
    return read_own(self, own_of(self)->initial, name, result);
}

static GDExtensionBool has_own_initial(void *self, const void *name) {
    return get_own_initial(self, name, NULL);
}

static GDExtensionBool set_own(void *self, const void *name, const void *value) {
    gd_scope scope = gd_enter_instance(self);
    bool known = own_of(self)->set(self, gd_text_of_name(name), gd_copy(value));
    gd_leave_instance(self, scope);
    return known;
}

/* The list outlasts this call, so the three texts of each row are kept behind it. */
static const GDExtensionPropertyInfo *list_own(void *self, uint32_t *count) {
    gd_scope scope = gd_enter_instance(self);
    gd_field *fields = NULL;
    *count = (uint32_t)own_of(self)->list(self, &fields);
    GDExtensionPropertyInfo *list = gd_allocate(*count * (sizeof *list + 3 * sizeof(gd_value)));
    gd_value *texts = (gd_value *)(list + *count);
    for (uint32_t i = 0; i < *count; i++, texts += 3) {
        list[i] = gd_describe(&fields[i]);
        gd_keep(&texts[0], gd_wrap(GD(STRING_NAME), list[i].name));
        gd_keep(&texts[1], gd_wrap(GD(STRING_NAME), list[i].class_name));
        gd_keep(&texts[2], gd_wrap(GD(STRING), list[i].hint_string));
        list[i].name = gd_native(&texts[0]);
        list[i].class_name = gd_native(&texts[1]);
        list[i].hint_string = gd_native(&texts[2]);
    }
    gd_leave_instance(self, scope);
    return list;
}

static void free_own_list(void *self, const GDExtensionPropertyInfo *list, uint32_t count) {
    (void)self;
    gd_value *texts = (gd_value *)(list + count);
    for (uint32_t i = 0; i < 3 * count; i++) {
        gd_drop(&texts[i]);
    }
    free((void *)list);
}

static GDExtensionBool adjust_property(void *self, GDExtensionPropertyInfo *info) {
    gd_scope scope = gd_enter_instance(self);
    gd_field field = {.name = gd_text_of_name(info->name), .type = GD(STRING)};
    own_of(self)->adjust(self, &field);
    if (field.hint_text) {
        info->hint = field.hint;
        gd_give_native(&field, gd_string(field.hint_text), info->hint_string);
    }
    gd_leave_instance(self, scope);
    return field.hint_text != NULL;
}

void gd_offer_own_properties(GDExtensionClassCreationInfo5 *info) {
    info->set_func = set_own;
    info->get_func = get_own;
    info->get_property_list_func = list_own;
    info->free_property_list_func = free_own_list;
    info->property_can_revert_func = has_own_initial;
    info->property_get_revert_func = get_own_initial;
    info->validate_property_func = adjust_property;
}
