#include "classes_private.h"

#include <stdlib.h>
#include <string.h>

enum { NOTIFICATION_POSTINITIALIZE = 0 };

/* ---- Instances ---- */

gd_value *gd_property_in(void *self, const gd_property *property) {
    return (gd_value *)((char *)self + property->offset);
}

void gd_hold(void *self) {
    if (self) {
        ((gd_instance *)self)->holds++;
    }
}

void gd_let_go(void *self) {
    gd_instance *instance = self;
    if (!instance || --instance->holds > 0) {
        return;
    }
    gd_scope scope = gd_enter();
    if (instance->class_of->destroy) {
        instance->class_of->destroy(self);
    }
    for (const gd_property *each = instance->class_of->properties; each && each->field.name; each++) {
        gd_drop(gd_property_in(self, each));
    }
    gd_leave(scope);
    free(instance);
}

gd_scope gd_enter_instance(void *self) {
    gd_hold(self);
    return gd_enter();
}

void gd_leave_instance(void *self, gd_scope scope) {
    gd_leave(scope);
    gd_let_go(self);
}

static gd_instance *make_instance(const gd_class *class_of) {
    static const GDExtensionInstanceBindingCallbacks no_callbacks;
    gd_instance *instance = gd_allocate(class_of->size);
    instance->class_of = class_of;
    instance->holds = 1;
    for (const gd_property *each = class_of->properties; each && each->field.name; each++) {
        gd_keep(gd_property_in(instance, each), each->field.type == GD(OBJECT) ? gd_null() : gd_new(each->field.type));
    }
    if (class_of->create) {
        class_of->create(instance);
    }
    instance->object = gd.classdb_construct_object2(gd_native(gd_name(class_of->parent)));
    gd.object_set_instance(instance->object, gd_native(gd_name(class_of->name)), instance);
    gd.object_set_instance_binding(instance->object, gd.library, instance, &no_callbacks);
    return instance;
}

static GDExtensionObjectPtr create_instance(void *user, GDExtensionBool notify) {
    const gd_class *class_of = user;
    gd_scope scope = gd_enter();
    gd_instance *instance = make_instance(class_of);
    /* A Variant would be a reference's first and last holder, and free it. References ignore this notification. */
    if (notify && strcmp(class_of->parent, "Node") == 0) {
        gd_call(gd_self(instance), "notification", gd_int(NOTIFICATION_POSTINITIALIZE));
    }
    gd_leave(scope);
    return instance->object;
}

static void free_instance(void *user, void *self) {
    (void)user;
    ((gd_instance *)self)->object = NULL;
    gd_let_go(self);
}

gd_ref gd_instantiate(const gd_class *class_of) {
    return gd_object(create_instance((void *)class_of, true));
}

void *gd_instance_of(gd_ref value, const gd_class *class_of) {
    GDExtensionObjectPtr object = gd_live(value);
    gd_instance *instance = object ? gd.object_get_instance_binding(object, gd.library, NULL) : NULL;
    return instance && instance->class_of == class_of ? instance : NULL;
}

gd_ref gd_self(const void *self) {
    return gd_object(((const gd_instance *)self)->object);
}

static void notify(void *self, int32_t what, GDExtensionBool reversed) {
    (void)reversed;
    gd_scope scope = gd_enter_instance(self);
    ((gd_instance *)self)->class_of->notify(self, what);
    gd_leave_instance(self, scope);
}

/* ---- Classes ---- */

static void *find_virtual(void *user, const void *name, uint32_t hash) {
    (void)hash;
    gd_scope scope = gd_enter();
    bool found = ((gd_class *)user)->warnings && strcmp(gd_text_of_name(name), "_get_configuration_warnings") == 0;
    gd_leave(scope);
    return found ? user : NULL;
}

static void call_virtual(void *self, const void *name, void *user, const void *const *arguments, void *result) {
    (void)name;
    (void)arguments;
    gd_scope scope = gd_enter_instance(self);
    gd_give_native(&(gd_field){.type = GD(PACKED_STRING_ARRAY)}, ((gd_class *)user)->warnings(self), result);
    gd_leave_instance(self, scope);
}

void gd_register(const gd_class *class_of) {
    GDExtensionClassCreationInfo5 info = {
        .is_abstract = class_of->abstract,
        .is_exposed = true,
        .notification_func = class_of->notify ? notify : NULL,
        .create_instance_func = class_of->abstract ? NULL : create_instance,
        .free_instance_func = free_instance,
        .get_virtual_call_data_func = find_virtual,
        .call_virtual_with_data_func = call_virtual,
        .class_userdata = (void *)class_of,
    };
    if (class_of->own_properties) {
        gd_offer_own_properties(&info);
    }
    void *name = gd_native(gd_name(class_of->name));
    gd.classdb_register_extension_class5(gd.library, name, gd_native(gd_name(class_of->parent)), &info);
    for (const gd_method *each = class_of->methods; each && each->name; each++) {
        gd_register_method(name, *each, NULL);
    }
    for (const gd_property *each = class_of->properties; each && each->field.name; each++) {
        gd_register_property(name, each);
    }
    for (const gd_signal *each = class_of->signals; each && each->name; each++) {
        size_t count = gd_count_parameters(each->parameters);
        gd.classdb_register_extension_class_signal(gd.library, name, gd_native(gd_name(each->name)),
                                                   gd_describe_all(each->parameters, count), (GDExtensionInt)count);
    }
}

void gd_unregister(const gd_class *const *classes, size_t count) {
    while (count > 0) {
        gd.classdb_unregister_extension_class(gd.library, gd_native(gd_name(classes[--count]->name)));
    }
    gd_forget_methods();
}
