/* Cases are rows of ints, numbered from 0 as they are first seen, so that equal ones merge. A Distribution
 * gives each a whole-number weight. Zero-filled, both are empty; the caller clears them. */
#pragma once

#include "base/ints.h"

#include <gmp.h>

static inline void big_int_clear(mpz_t *number)
{
    mpz_clear(*number);
}

/* Declares an mpz_t that starts at 0 and is cleared at the end of its scope. */
#define BIG_INT(name)                                                                                        \
    __attribute__((cleanup(big_int_clear))) mpz_t name;                                                      \
    mpz_init(name)

typedef struct {
    const int *items; /* holds until the next case is added */
    int count;
} CaseKey;

typedef struct {
    Ints items, ends, hashes;
    int *slots; /* a case's number plus 1, or 0 */
    int slot_count;
} Cases;

static inline CaseKey key_of(const Ints *ints)
{
    return (CaseKey){ints->items, ints->count};
}

static inline int cases_count(const Cases *cases)
{
    return cases->ends.count;
}

static inline CaseKey cases_key(const Cases *cases, int number)
{
    int start = number ? cases->ends.items[number - 1] : 0;
    return (CaseKey){cases->items.items + start, cases->ends.items[number] - start};
}

static inline void key_append(Ints *to, CaseKey key)
{
    int *room = ints_extend(to, key.count);
    for (int i = 0; i < key.count; i++)
        room[i] = key.items[i];
}

/* Its number, whether old or new. `key` must not point into `cases`. */
int cases_add(Cases *cases, CaseKey key);
void cases_clear(Cases *cases);

typedef struct {
    Cases cases;
    mpz_t *weights;
    int capacity;
} Distribution;

static inline int distribution_count(const Distribution *spread)
{
    return cases_count(&spread->cases);
}

/* The weight of a case, which is 0 if it is new. The pointer holds until the next is added. */
mpz_ptr distribution_at(Distribution *spread, CaseKey key);

/* Brings the weights, and `total`, to their lowest terms. */
void distribution_reduce(Distribution *spread, mpz_ptr total);

/* Roughly what it would take up if each weight were as long as `total`. */
gint64 distribution_bytes(const Distribution *spread, mpz_srcptr total);

/* Empties it, but keeps its memory to be used again. */
void distribution_empty(Distribution *spread);
void distribution_clear(Distribution *spread);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Distribution, distribution_clear)
