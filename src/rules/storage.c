#include "rules/storage.h"

#include <stddef.h>
#include <string.h>

enum { BLOCK_SIZE = 64 * 1024 };

typedef struct {
    gatomicrefcount references;
    GPtrArray *blocks;
    char *next;
    size_t left;
} Storage;

Ruleset *storage_new_ruleset(void)
{
    Storage *storage = g_new0(Storage, 1);
    g_atomic_ref_count_init(&storage->references);
    storage->blocks = g_ptr_array_new_with_free_func(g_free);
    Ruleset *rules = g_new0(Ruleset, 1);
    rules->storage = storage;
    g_ptr_array_add(storage->blocks, rules);
    return rules;
}

const Ruleset *rules_ref(const Ruleset *rules)
{
    if (rules && rules->storage)
        g_atomic_ref_count_inc(&((Storage *)rules->storage)->references);
    return rules;
}

void rules_unref(const Ruleset *rules)
{
    Storage *storage = rules ? rules->storage : NULL;
    if (storage && g_atomic_ref_count_dec(&storage->references)) {
        g_ptr_array_unref(storage->blocks);
        g_free(storage);
    }
}

void *storage_alloc(Ruleset *rules, size_t size)
{
    Storage *storage = rules->storage;
    size_t align = _Alignof(max_align_t);
    size = (MAX(size, 1) + align - 1) / align * align;
    if (size > BLOCK_SIZE / 4) {
        void *block = g_malloc0(size);
        g_ptr_array_add(storage->blocks, block);
        return block;
    }
    if (size > storage->left) {
        storage->next = g_malloc0(BLOCK_SIZE);
        storage->left = BLOCK_SIZE;
        g_ptr_array_add(storage->blocks, storage->next);
    }
    storage->next += size;
    storage->left -= size;
    return storage->next - size;
}

void *storage_copy(Ruleset *rules, const void *items, size_t size)
{
    return size ? memcpy(storage_alloc(rules, size), items, size) : NULL;
}

const char *storage_text(Ruleset *rules, const char *text)
{
    return text ? storage_copy(rules, text, strlen(text) + 1) : NULL;
}

void *storage_array(Ruleset *rules, const GArray *array, int *count)
{
    if (count)
        *count = (int)array->len;
    return storage_copy(rules, array->data, (size_t)array->len * g_array_get_element_size((GArray *)array));
}

const char *storage_take(Ruleset *rules, char *text)
{
    const char *copy = storage_text(rules, text);
    g_free(text);
    return copy;
}
