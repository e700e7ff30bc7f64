/* What a procedure's values are called in its sentences, and which of its steps do anything. */
#include "rules/rulebook/rulebook_private.h"

#include "rules/model/names.h"

#include <string.h>

static void count_reads(const Expr *expr, int *reads)
{
    if (!expr)
        return;
    if (expr->kind == EXPR_STEP)
        reads[expr->index]++;
    count_reads(expr->x, reads);
    count_reads(expr->y, reads);
    count_reads(expr->z, reads);
}

static void find_taken(const Ruleset *rules, const Procedure *procedure, bool *is_taken)
{
    for (const Procedure *caller = rules->procedures; caller < rules->procedures + rules->procedure_count;
         caller++)
        for (const Step *step = caller->steps; step < caller->steps + caller->step_count; step++)
            for (int i = 0; i < step->take_count && &rules->procedures[step->procedure] == procedure; i++)
                is_taken[step->takes[i].callee_slot] = true;
    /* A repeat reads these after its body, though it is written before. */
    g_autofree int *reads = g_new0(int, procedure->slot_count + 1);
    for (const Step *step = procedure->steps; step < procedure->steps + procedure->step_count; step++) {
        count_reads(step->until, reads);
        for (int i = 0; i < step->total_count; i++)
            reads[step->totals[i].callee_slot]++;
    }
    for (int slot = 0; slot < procedure->slot_count; slot++)
        is_taken[slot] |= reads[slot] > 0;
}

/* A step that only adds a line to the working does nothing. */
static void find_reads(const Procedure *procedure, StepNames *names)
{
    for (int i = procedure->step_count; i-- > 0;) {
        const Step *step = &procedure->steps[i];
        bool is_let = step->kind == STEP_LET;
        names->does_something[i] = is_let ? names->reads[step->slot] > 0 || names->is_taken[step->slot] ||
                                                procedure->slots[step->slot].fact >= 0
                                          : step->kind != STEP_APPLY || step->value->kind != EXPR_NOTHING;
        if (!names->does_something[i])
            continue;
        const Expr *earlier = is_let && step->when ? step->otherwise : NULL;
        if (earlier && earlier->kind == EXPR_STEP && names->reads[earlier->index] == 0 &&
            !names->is_taken[earlier->index] && procedure->slots[step->slot].fact < 0 &&
            procedure->slots[earlier->index].fact < 0)
            names->amended[step->slot] = earlier->index;
        g_autoptr(GPtrArray) exprs = step_exprs(step);
        for (guint e = 0; e < exprs->len - (guint)step->reason.piece_count; e++)
            count_reads(exprs->pdata[e], names->reads);
    }
}

/* Labels are written for the working, and one such as "To hit" or "Passes on at most" names nothing. */
static bool is_noun(const char *label)
{
    const char *last = strrchr(label, ' ');
    g_autofree char *first = g_strndup(label, strcspn(label, " "));
    bool is_participle =
        last && g_str_has_suffix(first, "ed") && wording_is_preposition(label + strlen(first) + 1);
    return !strpbrk(label, ",:?") && !wording_is_preposition(label) && !is_participle &&
           !(last && (wording_is_preposition(last + 1) || NAMES_AMONG(last + 1, "most least becomes is"))) &&
           !(last && NAMES_AMONG(first, "a an may must can roll throw"));
}

static bool is_taken_name(const StepNames *names, int slot, const char *name)
{
    enum { MOST_TRIED = 200 };
    for (int i = MAX(0, slot - MOST_TRIED); i < slot; i++)
        if (g_strcmp0(names->names[i], name) == 0)
            return true;
    return false;
}

/* An id as words, with the hobby's usual abbreviations in full. */
static char *spelt_out(const char *id, Type type)
{
    static const char *const words[][2] = {
        {"atk", "attack"},   {"att", "attack"},        {"def", "defence"},        {"diff", "difference"},
        {"dmg", "damage"},   {"drm", "die modifier"},  {"mod", "modifier"},       {"mods", "modifiers"},
        {"n", "number"},     {"need", "score needed"}, {"needs", "score needed"}, {"num", "number"},
        {"str", "strength"}, {"tn", "target number"}};
    g_auto(GStrv) parts = g_strsplit(id, "_", -1);
    for (char **part = parts; *part; part++)
        for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
            if (g_ascii_strcasecmp(*part, words[i][0]) == 0) {
                g_free(*part);
                *part = g_strdup(words[i][1]);
            }
    g_autofree char *joined = g_strjoinv(" ", parts);
    return g_strconcat(!wording_is_preposition(joined) || type == TYPE_FLAG ? ""
                       : type == TYPE_NUMBER                                ? "score "
                                                                            : "result ",
                       joined, NULL);
}

static void name_slot(const Ruleset *rules, const Procedure *procedure, StepNames *names, int slot,
                      const char *label, const Step *step)
{
    const Slot *named = &procedure->slots[slot];
    names->setters[slot] = names->names[slot] ? NULL : step;
    names->is_own[slot] = procedure->party_count == 2 && (!step || step->parties != FOR_SHARED);
    if (names->names[slot])
        return;
    if (named->fact >= 0) {
        names->names[slot] =
            wording_prose_name(rules, &(Expr){.kind = EXPR_FACT, .type = named->type, .index = named->fact});
        return;
    }
    if (names->amended[slot] >= 0) {
        names->names[slot] = g_strdup(names->names[names->amended[slot]]);
        return;
    }
    g_autofree char *labelled =
        label && (is_noun(label) || named->type == TYPE_FLAG) ? wording_label(label, named->id, true) : NULL;
    g_autofree char *plain = spelt_out(named->id, named->type);
    const Tally *tally = step && step->tally_count == 1 ? step->tallies : NULL;
    bool is_cryptic = tally && !labelled && strlen(plain) <= 2;
    bool is_roll =
        is_cryptic || (tally && NAMES_AMONG(labelled ? labelled : plain, "die dice throw thrown d6 d10 d20"));
    bool counts = is_roll && (tally->at_least || tally->at_most);
    const char *word = labelled ? labelled : plain;
    bool is_adjective = named->type == TYPE_NUMBER && !strchr(word, ' ') && g_str_has_suffix(word, "ed") &&
                        !NAMES_AMONG(word, "speed");
    g_autofree char *name =
        is_roll ? g_strdup(counts ? "successes" : "roll")
                : g_strconcat(is_adjective || strcmp(word, "lost") == 0 ? "number " : "", word, NULL);
    names->names[slot] = g_strdup(is_taken_name(names, slot, name) ? plain : name);
}

/* What a call brings back keeps the name that it had there, unless the caller gives it another. */
static void name_takes(const Ruleset *rules, const Procedure *procedure, StepNames *names, const Step *step)
{
    const Procedure *callee = &rules->procedures[step->procedure];
    g_auto(StepNames) theirs = step_names_of(rules, callee);
    for (const Take *take = step->takes; take < step->takes + step->take_count; take++) {
        bool is_same = strcmp(callee->slots[take->callee_slot].id, procedure->slots[take->slot].id) == 0;
        name_slot(rules, procedure, names, take->slot, is_same ? theirs.names[take->callee_slot] : NULL,
                  step);
    }
}

StepNames step_names_of(const Ruleset *rules, const Procedure *procedure)
{
    int count = procedure->slot_count;
    StepNames names = {.names = g_new0(char *, count + 1),
                       .is_own = g_new0(bool, count + 1),
                       .is_taken = g_new0(bool, count + 1),
                       .reads = g_new0(int, count + 1),
                       .setters = g_new0(const Step *, count + 1),
                       .amended = g_new(int, count + 1),
                       .does_something = g_new0(bool, procedure->step_count + 1)};
    for (int i = 0; i < count; i++)
        names.amended[i] = -1;
    find_taken(rules, procedure, names.is_taken);
    find_reads(procedure, &names);
    for (const Step *step = procedure->steps; step < procedure->steps + procedure->step_count; step++) {
        if (step->kind == STEP_LET || step->kind == STEP_CHOOSE)
            name_slot(rules, procedure, &names, step->slot, step->label, step);
        if (step->slot >= 0 && (step->kind == STEP_REPEAT || step->kind == STEP_ALLOCATE))
            name_slot(rules, procedure, &names, step->slot,
                      step->kind == STEP_ALLOCATE ? "points left over" : "number of times through", step);
        for (int i = 0; i < step->total_count; i++)
            name_slot(rules, procedure, &names, step->totals[i].slot, NULL, step);
        for (int i = 0; i < step->tally_count; i++)
            name_slot(rules, procedure, &names, step->tallies[i].slot, step->tallies[i].label, step);
        if (step->take_count > 0)
            name_takes(rules, procedure, &names, step);
    }
    for (int i = 0; i < count; i++)
        if (!names.names[i])
            name_slot(rules, procedure, &names, i, NULL, NULL);
    return names;
}

void step_names_clear(StepNames *names)
{
    g_strfreev(names->names);
    g_free(names->is_own);
    g_free(names->is_taken);
    g_free(names->reads);
    g_free(names->setters);
    g_free(names->amended);
    g_free(names->does_something);
}
