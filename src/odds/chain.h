/* Where a walk by chance through a graph comes to rest, exactly. It knows nothing of rules.
 * The caller builds a Graph and clears it, and clears the Groups that it is given. */
#ifndef ODDS_CHAIN_H
#define ODDS_CHAIN_H

#include "odds/budget.h"
#include "odds/cases.h"

/* Each node's edges are added in turn, from node 0, and then closed with graph_end_node. */
typedef struct {
    Ints ends;    /* for each node, the edge after its last */
    Ints targets; /* for each edge; one under 0 leads nowhere */
    Ints labels;  /* for each edge */
} Graph;

void graph_add_edge(Graph *graph, int target, int label);
void graph_end_node(Graph *graph);
void graph_clear(Graph *graph);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Graph, graph_clear)

static inline int graph_first_edge(const Graph *graph, int node)
{
    return node ? graph->ends.items[node - 1] : 0;
}

/* Nodes that can all reach each other form a group. No edge leads to a group with a higher number. */
typedef struct {
    int *of_node;
    Ints nodes; /* group by group */
    Ints ends;  /* for each group, the place in `nodes` after its last */
} Groups;

Groups graph_groups(const Graph *graph);
void groups_clear(Groups *groups);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Groups, groups_clear)

/* The walk starts at node 0, and takes each edge in proportion to weights[label]. It rests in a group that it
 * cannot leave. Sets each node's `shares` of `total`, which start at 0, to its chance of being the first
 * reached in such a group. False if the budget runs out. */
bool chain_solve(const Graph *graph, mpz_t *weights, mpz_t *shares, mpz_ptr total, Budget *budget);

#endif
