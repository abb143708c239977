/* Completion in the string of an `import`: the files and folders that it may name, beside its file or along `-I`. */
#include "tools/lsp/server.h"

#include "support/files.h"

#include <string.h>

enum { COMPLETE_FILE = 17, COMPLETE_FOLDER = 19 };

void add_importable_files(request *asked, const file_content *importer, position place, json_t *items) {
    arena *memory = asked->memory;
    const lsp_options *options = &asked->server->options;
    const source_file *source =
        load_source(&(diagnostics){.memory = memory}, importer->path, importer->bytes, importer->size);
    uint32_t cursor = offset_in_source(source, place);
    uint32_t start = cursor;
    while (start > 0 && !strchr("\"\n", source->text[start - 1])) {
        start--;
    }
    const char *typed = disk_folder_of(memory, arena_copy(memory, source->text + start, cursor - start));
    /* An editor would replace one word, but a name may hold `.`, `-` or a blank. */
    start += (uint32_t)strlen(typed);
    span name = {source, start, (uint32_t)strcspn(source->text + start, "\"/\n"), NULL};
    map offered = {0};
    for (size_t i = 0; !options->no_disk && i <= options->import_folder_count; i++) {
        const char *base = i == 0 ? disk_folder_of(memory, importer->path) : options->import_folders[i - 1];
        disk_entries entries = disk_list_folder(memory, arena_format(memory, "%s/%s", base, typed));
        for (size_t j = 0; *base && j < entries.count; j++) {
            const disk_entry *each = &entries.items[j];
            bool itself = i == 0 && !*typed && strcmp(each->name, disk_file_name(importer->path)) == 0;
            if ((each->is_folder ? each->name[0] == '.' : itself || !is_source_name(each->name)) ||
                map_get(&offered, each->name)) {
                continue;
            }
            map_put(memory, &offered, each->name, items);
            json_array_append_new(items, json_pack("{s:o,s:i,s:o}", "label", lossy_string(each->name), "kind",
                                                   each->is_folder ? COMPLETE_FOLDER : COMPLETE_FILE, "textEdit",
                                                   text_edit(range_of(name), each->name)));
        }
    }
}
