/* Gives the parameters of a template or of a `steps` their meaning, for one use or call. */
#include "sema/draft.h"

static destination check_state_argument(const site *caller, const ast_expr *written, const field *parameter) {
    ast_path path;
    if (path_of_expr(caller->check->memory, written, &path)) {
        return find_destination(caller, &path);
    }
    SITE_ERROR(caller, written->at, "type-mismatch", "`%s` takes the name of a state", parameter->is.name);
    return (destination){NPC_AIM_STATE, NULL};
}

static void bind_argument(const site *caller, const ast_call *call, const ast_expr *written, const field *parameter,
                          local *bound) {
    if (bound->kind == LOCAL_VALUE) {
        bound->value = check_argument(caller, call, written, parameter, FIELD_TEMPLATE_PARAMETER);
    } else if (written && bound->kind == LOCAL_KEY) {
        bound->key = check_out_argument(caller, written, parameter, FIELD_TEMPLATE_PARAMETER);
    } else if (written) {
        bound->destination = check_state_argument(caller, written, parameter);
    }
}

/* A parameter without a use or a call is a key of its own, of a size that fits everywhere. */
static void bind_stand_in(const site *inside, const field *parameter, local *bound) {
    field *key = ARENA_NEW(inside->check->memory, field);
    *key = *parameter;
    key->type.size = parameter->out ? key->type.size : 0;
    if (key->type.element && !parameter->out) {
        type *element = ARENA_NEW(inside->check->memory, type);
        *element = *key->type.element;
        element->size = 0;
        key->type.element = element;
    }
    bound->stand_in = true;
    bound->key = key;
    bound->value = new_key_read(inside, key, parameter->is.at);
}

void bind_parameters(const site *caller, const ast_call *call, const symbol *used, const site *inside) {
    const ast_expr **given = call ? match_arguments(caller, call, used, &used->parameters) : NULL;
    for (size_t i = 0; i < used->item->parameters.count; i++) {
        const ast_field *written = used->item->parameters.items[i];
        if (i == used->parameters.count) {
            inside->check->lost_any_name = true;
            return;
        }
        const field *parameter = used->parameters.items[i];
        bool is_state = is_state_type(written->type) && parameter->type.base == NPC_TYPE_NONE;
        local_kind kind = is_state && used->item->kind == AST_TEMPLATE ? LOCAL_STATE
                          : parameter->out                             ? LOCAL_KEY
                                                                       : LOCAL_VALUE;
        local *bound = add_local(inside, written->name, kind);
        bound->is_parameter = true;
        if (is_state && kind != LOCAL_STATE) {
            bound->kind = LOCAL_STATE; /* a mistake of its declaration */
        } else if (given) {
            bind_argument(caller, call, given[i], parameter, bound);
        } else {
            bind_stand_in(inside, parameter, bound);
        }
    }
}
