#include "journal.h"

/* It follows the bytes, as entries are read from the last. */
typedef struct journal_entry {
    void *bytes;
    size_t size;
} journal_entry;

bool npc_journal_keep(npc_journal *journal, void *bytes, size_t size) {
    size_t before = journal->entries.size;
    npc_buffer_append(&journal->entries, bytes, size);
    npc_buffer_append(&journal->entries, &(journal_entry){bytes, size}, sizeof(journal_entry));
    if (journal->entries.failed) {
        journal->entries.size = before;
    }
    return !journal->entries.failed;
}

void npc_journal_close(npc_journal *journal, bool undo) {
    for (size_t end = undo ? journal->entries.size : 0; end > 0;) {
        journal_entry entry;
        memcpy(&entry, journal->entries.bytes + end - sizeof entry, sizeof entry);
        end -= sizeof entry + entry.size;
        memcpy(entry.bytes, journal->entries.bytes + end, entry.size);
    }
    npc_buffer_release(&journal->entries);
}
