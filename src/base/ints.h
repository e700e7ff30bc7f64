/* A growing array of ints, lighter than a GArray for the evaluator's inner loops. Zero-filled, it is empty.
 */
#ifndef BASE_INTS_H
#define BASE_INTS_H

#include <glib.h>
#include <stdbool.h>

typedef struct {
    int *items;
    int count, capacity;
} Ints;

static inline void ints_add(Ints *ints, int value)
{
    if (ints->count == ints->capacity) {
        ints->capacity = MAX(4, ints->capacity * 2);
        ints->items = g_renew(int, ints->items, ints->capacity);
    }
    ints->items[ints->count++] = value;
}

static inline bool ints_has(const Ints *ints, int value)
{
    for (int i = 0; i < ints->count; i++)
        if (ints->items[i] == value)
            return true;
    return false;
}

static inline void ints_clear(Ints *ints)
{
    g_free(ints->items);
    *ints = (Ints){0};
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Ints, ints_clear)

#endif
