#include "classes.h"

static void hear(void *user, const void *const *arguments, GDExtensionInt count, void *result,
                 GDExtensionCallError *error) {
    (void)result;
    gd_listener *listener = user;
    gd_scope scope = gd_enter();
    error->error = GDEXTENSION_CALL_OK;
    listener->heard(listener, (gd_arguments){(const gd_ref *)arguments, (size_t)count});
    gd_leave(scope);
}

static void release(void *user) {
    gd_listener *listener = user;
    gd_scope scope = gd_enter();
    listener->released(listener);
    gd_leave(scope);
}

static gd_ref make_callable(gd_listener *listener, gd_ref owner, GDExtensionCallableCustomFree free_func) {
    GDExtensionCallableCustomInfo2 info = {
        .callable_userdata = listener,
        .token = gd.library,
        .object_id = gd_id(owner),
        .call_func = hear,
        .free_func = free_func,
    };
    uint64_t native[2];
    gd.callable_custom_create2(native, &info);
    gd_ref callable = gd_wrap(GD(CALLABLE), native);
    gd.variant_get_ptr_destructor(GD(CALLABLE))(native);
    return callable;
}

gd_ref gd_callable(gd_listener *listener, gd_ref owner) {
    return make_callable(listener, owner, listener->released ? release : NULL);
}

void gd_stop_listening(gd_listener *listener, gd_ref owner, gd_ref signal) {
    gd_ref same = make_callable(listener, owner, NULL);
    if (gd_live(gd_call(signal, "get_object")) && gd_true(gd_call(signal, "is_connected", same))) {
        gd_call(signal, "disconnect", same);
    }
}
