/* What the files behind classes.h share. */
#ifndef NPC_GODOT_CLASSES_PRIVATE_H
#define NPC_GODOT_CLASSES_PRIVATE_H

#include "classes.h"

/* A scope that also holds the instance, which is NULL in a static method. */
gd_scope gd_enter_instance(void *self);
void gd_leave_instance(void *self, gd_scope scope);

gd_value *gd_property_in(void *self, const gd_property *property);
const char *gd_text_of_name(const void *name);

size_t gd_count_parameters(const gd_field *parameters);
GDExtensionPropertyInfo gd_describe(const gd_field *field);
GDExtensionPropertyInfo *gd_describe_all(const gd_field *fields, size_t count);
void gd_give_native(const gd_field *field, gd_ref value, void *result);

void gd_register_method(void *class_name, gd_method method, const gd_property *property);
void gd_register_property(void *class_name, const gd_property *property);
void gd_forget_methods(void);

void gd_offer_own_properties(GDExtensionClassCreationInfo5 *info);

#endif
