#include "publish/view/idle_rules.h"

#include "rules/model/reflection.h"

#include <string.h>

enum { MOST_ROUNDS = 12 }; /* of finding effects that make others possible; after that, all are taken to be */

/* The rule set's lists of things that come into play only when something names them. */
static const struct {
    const char *list;
    int kind;               /* the ExprKind that does, or -1 */
    const char *members[6]; /* and the members of the model that do, by index */
} NAMED[] = {
    {"constants", EXPR_CONSTANT, {NULL}},
    {"facts", EXPR_FACT, {"fact", "found_fact", "pay"}},
    {"roles", EXPR_ROLE, {"combine", "targets", "link", "unlink", "inverse"}},
    {"tables", EXPR_TABLE, {NULL}},
    {"sums", EXPR_SUM, {NULL}},
    {"effects", EXPR_EFFECT, {NULL}},
    {"procedures", -1, {"procedure"}},
};

typedef struct {
    const TypeInfo *info;
    const void *item;
} ModelPart;

typedef struct {
    const Ruleset *rules;
    const RowFilter *filter; /* NULL if anything can happen */
    GHashTable *named;       /* what has been reached by name */
    GArray *waiting;         /* of ModelPart: those of them that have yet to be walked */
    GHashTable *marks;       /* of all that has been reached */
} RuleWalk;

static void walk_clear(RuleWalk *walk)
{
    g_hash_table_unref(walk->named);
    g_array_unref(walk->waiting);
    g_hash_table_unref(walk->marks);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RuleWalk, walk_clear)

static bool may_be_ordered(const RowFilter *filter, const Verb *verb)
{
    for (const Requirement *need = verb->requirements; need < verb->requirements + verb->requirement_count;
         need++)
        if (!need->when && !row_filter_allows(filter, need->that, NULL))
            return false;
    return true;
}

static bool may_be_played(const RuleWalk *walk, const Each *each)
{
    bool has_order = each->verb_count == 0;
    for (int i = 0; !has_order && i < each->verb_count; i++)
        has_order = may_be_ordered(walk->filter, &walk->rules->verbs[each->verbs[i]]);
    return has_order && (each->kind == EACH_PLACE ? row_filter_allows_place(walk->filter, each->when)
                                                  : row_filter_allows(walk->filter, each->when, NULL));
}

static bool has_business(const RuleWalk *walk, const Phase *phase)
{
    for (int i = 0; i < phase->step_count; i++)
        if (may_be_played(walk, &phase->steps[i]))
            return true;
    return phase->step_count == 0 || phase->by != BY_ALL;
}

static bool is_a(ModelPart part, const char *type)
{
    return strcmp(part.info->type, type) == 0;
}

static bool is_idle(const RuleWalk *walk, ModelPart part)
{
    return is_a(part, "Verb")   ? !may_be_ordered(walk->filter, part.item)
           : is_a(part, "Each") ? !may_be_played(walk, part.item)
                                : is_a(part, "Phase") && !has_business(walk, part.item);
}

/* The sheet asks the filter about these itself, so they keep their marks, but lead to nothing. */
static const Expr *condition_of(ModelPart part)
{
    const Step *step = part.item;
    return is_a(part, "Step")     ? (step->otherwise ? NULL : step->when)
           : is_a(part, "Row")    ? ((const Row *)part.item)->when
           : is_a(part, "Term")   ? ((const Term *)part.item)->when
           : is_a(part, "Settle") ? ((const Settle *)part.item)->when
                                  : NULL;
}

/* The first item of one of NAMED, and how many it has. */
static ModelPart first_of(const Ruleset *rules, size_t list, int *count)
{
    const MemberInfo *member = reflect_ruleset()->members;
    while (strcmp(member->name, NAMED[list].list) != 0)
        member++;
    return (ModelPart){member->info(), reflect_items(member, rules, count)};
}

/* Unless the index names nothing, or `apart_from`, which may be NULL, has reached that item. */
static void reach(RuleWalk *walk, size_t list, int index, const RuleWalk *apart_from)
{
    int count = 0;
    ModelPart part = first_of(walk->rules, list, &count);
    if (index < 0 || index >= count)
        return;
    part.item = (const char *)part.item + index * part.info->size;
    if (!(apart_from && g_hash_table_contains(apart_from->named, part.item)) &&
        g_hash_table_add(walk->named, (void *)part.item))
        g_array_append_val(walk->waiting, part);
}

static void walk_part(RuleWalk *walk, ModelPart part);

static void walk_member(RuleWalk *walk, const MemberInfo *member, const void *holder)
{
    const TypeInfo *info = member->info();
    int count = 0;
    const char *items = reflect_items(member, holder, &count);
    for (size_t n = 0; n < G_N_ELEMENTS(NAMED); n++) {
        if (holder == walk->rules && strcmp(member->name, NAMED[n].list) == 0)
            return;
        if (info->kind == KIND_INT && member->holding == HELD_INLINE &&
            g_strv_contains(NAMED[n].members, member->name))
            reach(walk, n, reflect_number(info, items), NULL);
    }
    for (int i = 0; info->kind == KIND_STRUCT && i < count; i++)
        walk_part(walk, (ModelPart){info, items + i * info->size});
}

static void walk_expr(RuleWalk *walk, const Expr *expr)
{
    if (!expr)
        return;
    for (size_t n = 0; n < G_N_ELEMENTS(NAMED); n++)
        if ((int)expr->kind == NAMED[n].kind)
            reach(walk, n, expr->index, NULL);
    walk_expr(walk, expr->x);
    walk_expr(walk, expr->y);
    walk_expr(walk, expr->z);
}

static void walk_part(RuleWalk *walk, ModelPart part)
{
    if (is_a(part, "Expr")) {
        walk_expr(walk, part.item);
    } else if (is_a(part, "Provenance")) {
        marks_add(walk->marks, part.item);
    } else if (!is_a(part, "Selector") && !is_a(part, "Example") && !is_idle(walk, part)) {
        bool applies = row_filter_allows(walk->filter, condition_of(part), NULL);
        for (int i = 0; i < part.info->member_count; i++)
            if (applies || strcmp(part.info->members[i].name, "mark") == 0)
                walk_member(walk, &part.info->members[i], part.item);
    }
}

/* From the turn and the orders, and from all that `whole`, if it is given, never came to. */
static RuleWalk walk_rules(const Ruleset *rules, const RowFilter *filter, const RuleWalk *whole)
{
    RuleWalk walk = {rules, filter, g_hash_table_new(NULL, NULL),
                     g_array_new(FALSE, FALSE, sizeof(ModelPart)), marks_new()};
    walk_part(&walk, (ModelPart){reflect_ruleset(), rules});
    for (size_t n = 0; whole && n < G_N_ELEMENTS(NAMED); n++) {
        int count = 0;
        first_of(rules, n, &count);
        for (int i = 0; i < count; i++)
            reach(&walk, n, i, whole);
    }
    for (guint i = 0; i < walk.waiting->len; i++)
        walk_part(&walk, g_array_index(walk.waiting, ModelPart, i));
    return walk;
}

static void add_ground(RowFilter *filter, const Position *battle)
{
    const Scenario *scenario = battle->scenario;
    g_auto(Ints) places = {0};
    position_changed_cells(battle, &places);
    for (int i = 0; i < places.count; i++)
        places.items[i] = entity_of_cell(scenario, places.items[i]);
    for (int i = 0; i < scenario->place_count; i++)
        ints_add(&places, entity_of_place(scenario, i));
    g_autofree int *values = g_new(int, scenario->rules->fact_count + 1);
    for (int i = 0; i < places.count; i++) {
        for (int fact = 0; fact < scenario->rules->fact_count; fact++)
            values[fact] = position_get(battle, places.items[i], fact);
        row_filter_add_ground(filter, values);
    }
    for (guint i = 0; scenario->map && i < scenario->map->keys->len; i++)
        row_filter_add_ground(filter, g_array_index(scenario->map->keys, Key, i).values);
    for (guint i = 0; scenario->map && i < scenario->map->edges->len; i++)
        row_filter_add_ground(filter, g_array_index(scenario->map->edges, Edge, i).values);
    for (guint i = 0; scenario->open && i < scenario->open->pieces->len; i++)
        row_filter_add_ground(filter, open_piece(scenario->open, (int)i)->values);
    if (scenario->open)
        row_filter_add_ground(filter, scenario->open->values);
}

static RowFilter *row_filter_of(const Position *battle, const bool *made)
{
    const Scenario *scenario = battle->scenario;
    const Ruleset *rules = scenario->rules;
    RowFilter *filter = row_filter_new(rules, made, scenario_is_mapped(scenario));
    g_autofree int *values = g_new(int, rules->fact_count + 1);
    for (int unit = 0; unit < scenario->unit_count; unit++) {
        if (battle->units[unit].state == UNIT_UNKNOWN)
            continue;
        for (int fact = 0; fact < rules->fact_count; fact++) {
            Scope of = rules->facts[fact].of;
            int owner = of == OF_SIDE     ? entity_of_side(scenario, scenario->units[unit].side)
                        : of == OF_BATTLE ? entity_of_battle(scenario)
                                          : unit;
            values[fact] = position_get(battle, owner, fact);
        }
        row_filter_add_unit(filter, values);
    }
    add_ground(filter, battle);
    return filter;
}

static void add_the_rest(GHashTable *idle, const RuleWalk *whole, const RuleWalk *played)
{
    const Ruleset *rules = whole->rules;
    GHashTableIter each;
    g_hash_table_iter_init(&each, whole->marks);
    for (gpointer mark = NULL; g_hash_table_iter_next(&each, &mark, NULL);)
        if (!g_hash_table_contains(played->marks, mark))
            marks_add(idle, mark);
    for (const Note *note = rules->notes; note < rules->notes + rules->note_count; note++) {
        int count = 0;
        for (int i = 0; i < note->replaced_count; i++)
            count += g_hash_table_contains(idle, &(Provenance){.site = note->replaced[i]});
        if (count > 0 && count == note->replaced_count)
            marks_add(idle, &note->mark);
    }
}

/* It starts from a battle in which nothing has an effect, so that mounting and dismounting do not each vouch
 * for the other where there are no dragoons. */
RowFilter *idle_rules_find(const Position *battle, GHashTable *idle)
{
    const Ruleset *rules = battle->scenario->rules;
    g_auto(RuleWalk) whole = walk_rules(rules, NULL, NULL);
    g_autofree bool *made = g_new0(bool, rules->effect_count);
    for (int round = 1;; round++) {
        g_autoptr(RowFilter) filter = row_filter_of(battle, made);
        g_auto(RuleWalk) played = walk_rules(rules, filter, &whole);
        bool is_settled = true;
        for (int i = 0; i < rules->effect_count; i++)
            if (!made[i] &&
                (round == MOST_ROUNDS || g_hash_table_contains(played.named, &rules->effects[i]))) {
                made[i] = true;
                is_settled = false;
            }
        if (is_settled) {
            add_the_rest(idle, &whole, &played);
            return g_steal_pointer(&filter);
        }
    }
}
