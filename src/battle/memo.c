/* An expression's value depends only on what the world answers, and each question only on the answers before
 * it. So past evaluations make a tree, with a question at each fork and a value at each leaf. A question
 * names its parties by their places in a cast, so that one branch serves any unit and any cell that answer
 * alike. */
#include "battle/memo.h"

#include "eval/value.h"

#include <string.h>

enum {
    MOST_FORKS = 1 << 16, /* then the tree is begun afresh */
    MOST_PARTIES = 12,
    MOST_ASKED = 64,
    NO_FORK = 0,
    NO_LIST = -1,   /* the answer for a role that the world leaves to its definition */
    UNTRACKED = -2, /* and for one whose members cannot join the cast */
};

typedef enum { ASK_VALUE, ASK_LIST, KNOW_VALUE, KNOW_NOTHING } ForkKind;

typedef struct {
    ForkKind kind;
    int index;     /* of the fact or role; for KNOW_VALUE, the value */
    int self, foe; /* places in the cast */
    int radius;
} Query;

typedef struct {
    int answer; /* that leads here */
    int child, sibling;
    Query query;
} Fork;

typedef struct {
    const Expr *expr;
    const guint8 *rows_used; /* only a real evaluation marks rows, so a tree is good for one such array */
    int fork;                /* whose children are chosen by the amount */
} Root;

struct Memo {
    GArray *forks, *roots;
};

/* NOBODY, self, foe, and then the members of lists as they are met. */
typedef struct {
    int entities[MOST_PARTIES];
    int count;
} Cast;

/* Stands between the evaluator and the world, and notes what passes. */
typedef struct {
    World world;
    World *real;
    Cast cast;
    Query asked[MOST_ASKED];
    int answers[MOST_ASKED];
    int count;
    bool lost; /* it could not follow the evaluation to its end */
} Listener;

Memo *memo_new(void)
{
    Memo *memo = g_new(Memo, 1);
    memo->forks = g_array_new(FALSE, TRUE, sizeof(Fork));
    memo->roots = g_array_new(FALSE, FALSE, sizeof(Root));
    g_array_set_size(memo->forks, NO_FORK + 1);
    return memo;
}

void memo_free(Memo *memo)
{
    g_array_unref(memo->forks);
    g_array_unref(memo->roots);
    g_free(memo);
}

static int place_in(const Cast *cast, int entity)
{
    for (int i = 0; i < cast->count; i++)
        if (cast->entities[i] == entity)
            return i;
    return -1;
}

/* Appends a list's members to `out` and to the cast. The answer is how many there are. */
static int ask_list(World *world, Cast *cast, const Query *query, Ints *out)
{
    int start = out->count;
    if (!world->members(world, cast->entities[query->self], cast->entities[query->foe], query->index,
                        query->radius, out))
        return NO_LIST;
    for (int i = start; i < out->count; i++) {
        if (cast->count == MOST_PARTIES || place_in(cast, out->items[i]) >= 0)
            return UNTRACKED;
        cast->entities[cast->count++] = out->items[i];
    }
    return out->count - start;
}

static void note(Listener *listener, Query query, int answer)
{
    listener->asked[listener->count] = query;
    listener->answers[listener->count++] = answer;
    listener->lost = listener->count == MOST_ASKED || (query.kind == ASK_LIST && answer == UNTRACKED);
}

static int listen_for_value(World *world, int self, int foe, int fact)
{
    Listener *listener = (Listener *)world;
    int value = listener->real->get(listener->real, self, foe, fact);
    Query query = {ASK_VALUE, fact, place_in(&listener->cast, self), place_in(&listener->cast, foe), 0};
    bool is_new = !listener->lost;
    for (int i = 0; is_new && i < listener->count; i++)
        is_new = memcmp(&listener->asked[i], &query, sizeof query) != 0;
    if (is_new)
        note(listener, query, value);
    return value;
}

static bool listen_for_list(World *world, int self, int foe, int role, int radius, Ints *out)
{
    Listener *listener = (Listener *)world;
    if (listener->lost)
        return listener->real->members(listener->real, self, foe, role, radius, out);
    Query query = {ASK_LIST, role, place_in(&listener->cast, self), place_in(&listener->cast, foe), radius};
    int answer = ask_list(listener->real, &listener->cast, &query, out);
    note(listener, query, answer);
    return answer != NO_LIST;
}

static Fork *fork_at(const Memo *memo, int fork)
{
    return &g_array_index(memo->forks, Fork, fork);
}

/* Or NO_FORK. The one that is found moves to the front, since the next step is likely to be like this one. */
static int child_for(const Memo *memo, int parent, int answer)
{
    int *first = &fork_at(memo, parent)->child;
    int *link = first;
    while (*link != NO_FORK && fork_at(memo, *link)->answer != answer)
        link = &fork_at(memo, *link)->sibling;
    int found = *link;
    if (found != NO_FORK && link != first) {
        *link = fork_at(memo, found)->sibling;
        fork_at(memo, found)->sibling = *first;
        *first = found;
    }
    return found;
}

static int grow(Memo *memo, int parent, int answer, Query query)
{
    int child = child_for(memo, parent, answer);
    if (child != NO_FORK)
        return child;
    Fork fork = {answer, NO_FORK, fork_at(memo, parent)->child, query};
    g_array_append_val(memo->forks, fork);
    return fork_at(memo, parent)->child = (int)memo->forks->len - 1;
}

static int root_for(Memo *memo, const Expr *expr, const guint8 *rows_used)
{
    if (memo->forks->len > MOST_FORKS) {
        g_array_set_size(memo->forks, NO_FORK + 1);
        g_array_set_size(memo->roots, 0);
    }
    for (guint i = 0; i < memo->roots->len; i++) {
        const Root *root = &g_array_index(memo->roots, Root, i);
        if (root->expr == expr && root->rows_used == rows_used)
            return root->fork;
    }
    Root root = {expr, rows_used, (int)memo->forks->len};
    g_array_append_val(memo->roots, root);
    g_array_set_size(memo->forks, root.fork + 1);
    return root.fork;
}

static int evaluate(World *world, const Expr *expr, int self, int foe, int amount)
{
    return eval_value(&(Eval){.world = world, .amount = amount}, expr, view_of(self, foe));
}

static int learn(Memo *memo, World *world, const Expr *expr, int self, int foe, int amount)
{
    Listener listener = {.world = *world, .real = world, .cast = {{NOBODY, self, foe}, 3}};
    listener.world.get = listen_for_value;
    listener.world.members = listen_for_list;
    listener.world.stack = (Ints){0};
    int value = evaluate(&listener.world, expr, self, foe, amount);
    ints_clear(&listener.world.stack);

    int fork = root_for(memo, expr, world->rows_used);
    int answer = amount;
    for (int i = 0; i < listener.count; i++) {
        fork = grow(memo, fork, answer, listener.asked[i]);
        answer = listener.answers[i];
    }
    grow(memo, fork, answer, (Query){.kind = listener.lost ? KNOW_NOTHING : KNOW_VALUE, .index = value});
    return value;
}

int memo_value(Memo *memo, World *world, const Expr *expr, int self, int foe, int amount)
{
    Cast cast = {{NOBODY, self, foe}, 3};
    int fork = root_for(memo, expr, world->rows_used);
    for (int answer = amount; (fork = child_for(memo, fork, answer)) != NO_FORK;) {
        const Query *query = &fork_at(memo, fork)->query;
        if (query->kind == ASK_VALUE) {
            answer = world->get(world, cast.entities[query->self], cast.entities[query->foe], query->index);
        } else if (query->kind == ASK_LIST) {
            int start = world->stack.count;
            answer = ask_list(world, &cast, query, &world->stack);
            world->stack.count = start;
        } else {
            return query->kind == KNOW_VALUE ? query->index : evaluate(world, expr, self, foe, amount);
        }
    }
    return learn(memo, world, expr, self, foe, amount);
}
