/* Follows expressions through every table, sum, default and derived fact that they use, but not through
 * `map`, to find what they read and for whom. The caller frees a Reads; lists belong to the Ruleset. Private
 * to rules/. */
#ifndef RULES_READS_H
#define RULES_READS_H

#include "rules/loader.h"

/* A party is FOR_PARTY_A, FOR_PARTY_B, or 0 for anyone else. */
typedef struct Reads Reads;
struct Reads {
    const Loader *loader;
    GHashTable *seen;
    /* If set, is told of each node and its `self`, and the outermost name that led there, if any. It returns
     * whether to look into what the node names. */
    bool (*visit)(Reads *reads, const Expr *expr, int self, const char *through);
    void *data;
};

Reads reads_start(const Loader *loader);
void reads_clear(Reads *reads);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reads, reads_clear)

/* `expr` may be NULL. */
void reads_walk(Reads *reads, const Expr *expr, int self);
void reads_note(Reads *reads, NameKind kind, int index);

/* The facts or roles met so far, in order; with `stored`, only facts that hold a value of their own. */
const int *reads_list(const Reads *reads, NameKind kind, bool stored, int *count);

#endif
