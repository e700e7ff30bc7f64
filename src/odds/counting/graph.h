/* A directed graph with numbered nodes, and the groups of nodes that can all reach each other.
 * Zero-filled, a Graph is empty. The caller clears it, and the NodeGroups that it is given. */
#pragma once

#include "base/ints.h"
#include "odds/counting/budget.h"

#include <gmp.h>

/* Each node's edges are added in turn, from node 0, and then closed with graph_end_node. */
typedef struct {
    Ints ends;    /* for each node, the edge after its last */
    Ints targets; /* for each edge; one under 0 leads nowhere */
    Ints labels;  /* for each edge */
} Graph;

void graph_add_edge(Graph *graph, int target, int label);
void graph_end_node(Graph *graph);
void graph_clear(Graph *graph);

static inline int graph_first_edge(const Graph *graph, int node)
{
    return node ? graph->ends.items[node - 1] : 0;
}

/* Nodes that can all reach each other form a group. No edge leads to a group with a higher number. */
typedef struct {
    int *of_node;
    Ints nodes; /* group by group */
    Ints ends;  /* for each group, the place in `nodes` after its last */
} NodeGroups;

NodeGroups graph_groups(const Graph *graph);
void groups_clear(NodeGroups *groups);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NodeGroups, groups_clear)

/* Where a walk by chance comes to rest, exactly. It starts at node 0, and takes each edge in proportion to
 * weights[label]. It rests in a group that it cannot leave. Sets each node's `shares` of `total`, which start
 * at 0, to its chance of being the first reached in such a group. Adds to `steps`, which may be NULL, the
 * mean number of edges taken till then, times `total`. False if the budget runs out. */
bool chain_solve(const Graph *graph, mpz_t *weights, mpz_t *shares, mpz_ptr total, mpz_ptr steps,
                 Budget *budget);
