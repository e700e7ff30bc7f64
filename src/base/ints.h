/* A growing array of ints, lighter than a GArray for the evaluator's inner loops, and small jobs on whole
 * numbers. Zero-filled, an Ints is empty; its owner clears it. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int *items;
    int count, capacity;
} Ints;

/* Makes it longer by `count`, and returns the new items for the caller to fill. */
static inline int *ints_extend(Ints *ints, int count)
{
    if (ints->count + count > ints->capacity || !ints->items) {
        ints->capacity = MAX(ints->count + count, MAX(4, ints->capacity * 2));
        ints->items = g_renew(int, ints->items, ints->capacity);
    }
    ints->count += count;
    return ints->items + ints->count - count;
}

static inline void ints_add(Ints *ints, int value)
{
    if (ints->count < ints->capacity)
        ints->items[ints->count++] = value;
    else
        *ints_extend(ints, 1) = value;
}

static inline bool ints_among(const int *items, int count, int value)
{
    for (int i = 0; i < count; i++)
        if (items[i] == value)
            return true;
    return false;
}

static inline bool ints_has(const Ints *ints, int value)
{
    return ints_among(ints->items, ints->count, value);
}

static inline bool ints_equal(const Ints *one, const Ints *other)
{
    return one->count == other->count &&
           (one->count == 0 || memcmp(one->items, other->items, one->count * sizeof(int)) == 0);
}

static inline void ints_add_once(Ints *ints, int value)
{
    if (!ints_has(ints, value))
        ints_add(ints, value);
}

static inline void ints_add_pair(Ints *ints, int first, int second)
{
    ints_add(ints, first);
    ints_add(ints, second);
}

/* In a list of pairs: the second of the earliest pair that begins with `first`, or `absent`. */
static inline int ints_paired_with(const Ints *pairs, int first, int absent)
{
    for (int i = 0; i < pairs->count; i += 2)
        if (pairs->items[i] == first)
            return pairs->items[i + 1];
    return absent;
}

static inline void ints_append(Ints *ints, const Ints *more)
{
    for (int i = 0; i < more->count; i++)
        ints_add(ints, more->items[i]);
}

static inline Ints ints_copy(const Ints *ints)
{
    return (Ints){g_memdup2(ints->items, ints->count * sizeof(int)), ints->count, ints->count};
}

static inline int ints_compare(const void *a, const void *b)
{
    return (*(const int *)a > *(const int *)b) - (*(const int *)a < *(const int *)b);
}

/* For qsort over records of two or more ints: by the first, then the second. */
static inline int ints_compare_pairs(const void *a, const void *b)
{
    int order = ints_compare(a, b);
    return order ? order : ints_compare((const int *)a + 1, (const int *)b + 1);
}

/* Sorts the items from `start` on. */
static inline void ints_sort(Ints *ints, int start)
{
    if (ints->count - start > 1)
        qsort(ints->items + start, ints->count - start, sizeof(int), ints_compare);
}

static inline int ints_compare_rows(gconstpointer left, gconstpointer right, gpointer width)
{
    int order = 0;
    for (int i = 0; order == 0 && i < GPOINTER_TO_INT(width); i++)
        order = ints_compare((const int *)left + i, (const int *)right + i);
    return order;
}

/* Sorts rows of `width` items each: by their first, then their second, and so on. */
static inline void ints_sort_rows(Ints *rows, int width)
{
    if (rows->count > width)
        g_qsort_with_data(rows->items, rows->count / width, width * sizeof(int), ints_compare_rows,
                          GINT_TO_POINTER(width));
}

static inline void ints_clear(Ints *ints)
{
    g_free(ints->items);
    *ints = (Ints){0};
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Ints, ints_clear)

/* For one that was allocated, as a container's value. */
static inline void ints_free(gpointer ints)
{
    ints_clear(ints);
    g_free(ints);
}

/* Rounds towards minus infinity, where C rounds towards zero. */
static inline gint64 ints_divide_down(gint64 x, gint64 y)
{
    return x / y - (x % y != 0 && (x < 0) != (y < 0));
}
