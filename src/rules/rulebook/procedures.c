/* A procedure as numbered steps. It is read backwards first, to fold each value that is used but once into
 * the step that uses it. */
#include "rules/rulebook/rulebook_private.h"

#include <string.h>

enum { DEEPEST = 3 };

typedef struct {
    Step step; /* with its expressions folded */
    bool is_written;
    Origin folded;
    const Step *outer; /* the step that it is within, or NULL */
    bool has_member;   /* "it" is a member of some list */
} Draft;

typedef struct {
    RuleWriter *writer;
    const Procedure *procedure;
    StepNames names;
    Draft *drafts;
    bool *is_needed; /* for each slot: a written step reads it by name */
    int *changes;    /* for each step, how many before it have altered a fact or put an effect */
    int user, depth; /* the step being folded */

    int just_found;
    bool two_sided, both;
} Drafter;

static bool reads_what_changes(const Expr *expr)
{
    return expr && (expr->kind == EXPR_TOOK || expr->kind == EXPR_FACT || expr->kind == EXPR_TABLE ||
                    expr->kind == EXPR_SUM || reads_what_changes(expr->x) || reads_what_changes(expr->y) ||
                    reads_what_changes(expr->z));
}

static bool is_same_view(const Step *one, const Step *other)
{
    return one->parties == other->parties || MAX(one->parties, other->parties) == FOR_A;
}

static bool implies(const Expr *when, const Expr *part)
{
    return !part || expr_same(when, part) ||
           (when && when->kind == EXPR_AND && (implies(when->x, part) || implies(when->y, part)));
}

/* A plain roll can open the sum that it goes into. */
static const Expr *roll_as_value(Drafter *drafter, const Step *roll, const Expr *name, Room room)
{
    const Step *user = &drafter->procedure->steps[drafter->user];
    const Tally *tally = roll->tallies;
    const Expr *sum = user->kind == STEP_LET && !user->otherwise ? user->value : NULL;
    bool is_added = false;
    for (; sum && (sum->kind == EXPR_ADD || sum->kind == EXPR_SUBTRACT); sum = sum->x)
        is_added |= sum->x == name || (sum->kind == EXPR_ADD && sum->y == name);
    bool is_plain = roll->tally_count == 1 && !roll->again_count && tally->kind == TALLY_ADD &&
                    !tally->at_least && !tally->at_most && roll->value->kind == EXPR_LITERAL &&
                    roll->value->type == TYPE_DICE;
    return is_added && is_plain && room >= ROOM_PHRASE && roll->parties == user->parties
               ? fold_join(drafter->writer, EXPR_ADD, roll->value, roll->bonus)
               : NULL;
}

static const Expr *value_to_fold(Drafter *drafter, const Expr *name, Room room)
{
    int slot = name->index;
    const Step *setter = drafter->names.setters[slot], *user = &drafter->procedure->steps[drafter->user];
    if (!setter || setter->caption || user->caption ||
        (setter->kind != STEP_LET && setter->kind != STEP_ROLL) ||
        drafter->drafts[setter - drafter->procedure->steps].outer != drafter->drafts[drafter->user].outer ||
        drafter->procedure->slots[slot].fact >= 0 || drafter->names.is_taken[slot] ||
        drafter->depth == DEEPEST || !is_same_view(setter, user) || setter->otherwise ||
        !implies(user->when, setter->when) || !writer_keeps(drafter->writer, &setter->mark, NULL))
        return NULL;
    bool once = drafter->names.reads[slot] == 1;
    if (setter->kind == STEP_ROLL)
        return once ? roll_as_value(drafter, setter, name, room) : NULL;
    Room needed = fold_room_needed(fold_helpers(drafter->writer, setter->value, &(Origin){0}));
    bool has_changed =
        drafter->changes[setter - drafter->procedure->steps] != drafter->changes[drafter->user];
    bool is_amended = user->kind == STEP_LET && drafter->names.amended[user->slot] == slot;
    if (needed > room || is_amended || (setter->when && room == ROOM_NAME) ||
        (has_changed && reads_what_changes(setter->value)))
        return NULL;
    return once || needed == ROOM_NAME ? setter->value : NULL;
}

static const Expr *unfold_step(void *data, const Expr *name, Room room)
{
    Drafter *drafter = data;
    if (name->kind != EXPR_STEP)
        return NULL;
    const Expr *value = drafter->is_needed[name->index] ? NULL : value_to_fold(drafter, name, room);
    if (!value) {
        drafter->is_needed[name->index] = true;
        return NULL;
    }
    Draft *draft = &drafter->drafts[drafter->user];
    draft->folded = MAX(draft->folded, drafter->names.setters[name->index]->mark.origin);
    drafter->depth++;
    value = fold_names(drafter->writer, value, room, unfold_step, drafter);
    drafter->depth--;
    return value;
}

static void fold(Drafter *drafter, const Expr **expr, Room room)
{
    *expr = fold_names(drafter->writer, *expr, room, unfold_step, drafter);
}

static void *own_copy(Drafter *drafter, const void *items, size_t size)
{
    void *copy = g_memdup2(items, size);
    g_ptr_array_add(drafter->writer->made, copy);
    return copy;
}

static const Menu *fold_menu(Drafter *drafter, const Menu *whole)
{
    Menu *menu = own_copy(drafter, whole, sizeof *whole);
    MenuItem *items = own_copy(drafter, whole->items, whole->item_count * sizeof *items);
    menu->items = items;
    fold(drafter, &menu->by, ROOM_NAME);
    for (int i = 0; i < menu->item_count; i++) {
        fold(drafter, &items[i].value, ROOM_PHRASE);
        fold(drafter, &items[i].when, ROOM_PHRASE);
    }
    return menu;
}

/* Symbols that one choice names go on sharing it. */
static CountedSymbol *fold_symbols(Drafter *drafter, const Tally *tally)
{
    CountedSymbol *symbols = own_copy(drafter, tally->symbols, tally->symbol_count * sizeof *symbols);
    for (int i = 0; i < tally->symbol_count; i++)
        if (!symbols[i].named_by)
            fold(drafter, &symbols[i].when, ROOM_CLAUSE);
        else if (i > 0 && tally->symbols[i - 1].named_by == symbols[i].named_by)
            symbols[i].named_by = symbols[i - 1].named_by;
        else
            fold(drafter, &symbols[i].named_by, ROOM_PHRASE);
    return symbols;
}

static bool is_amount_of_all(const Expr *effects, const Expr *amount)
{
    if (effects->kind == EXPR_BOTH)
        return is_amount_of_all(effects->x, amount) && is_amount_of_all(effects->y, amount);
    return effects->kind == EXPR_EFFECT && expr_same(effects->y, amount);
}

/* "If there are any hits" need not be said before "take the hits". */
static bool is_idle_guard(const Step *step)
{
    const Expr *when = step->when;
    if (!when || when->kind != EXPR_GREATER || when->y->kind != EXPR_LITERAL || when->y->value != 0 ||
        step->otherwise)
        return false;
    return step->kind == STEP_ROLL ? expr_same(step->value, when->x) && !step->bonus
                                   : step->kind == STEP_APPLY && is_amount_of_all(step->value, when->x);
}

static const LossKind *fold_kinds(Drafter *drafter, const Step *step)
{
    LossKind *kinds = own_copy(drafter, step->kinds, step->kind_count * sizeof(LossKind));
    for (LossKind *kind = kinds; kind < kinds + step->kind_count; kind++) {
        const Expr **parts[] = {&kind->when,    &kind->first, &kind->order,
                                &kind->absorbs, &kind->most,  &kind->then};
        for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
            fold(drafter, parts[i], ROOM_NAME);
    }
    return kinds;
}

static void draft_step(Drafter *drafter, int index)
{
    Draft *draft = &drafter->drafts[index];
    Step *step = &draft->step;
    *step = drafter->procedure->steps[index];
    drafter->user = index;
    int slot = step->kind == STEP_LET ? step->slot : step->tally_count == 1 ? step->tallies->slot : -1;
    bool is_folded = slot >= 0 && drafter->names.reads[slot] > 0 && !drafter->is_needed[slot] &&
                     !drafter->names.is_taken[slot] && drafter->procedure->slots[slot].fact < 0;
    if (step->kind == STEP_APPLY) {
        const Expr *effects = fold_effects(drafter->writer, step->value);
        is_folded = !effects && !wording_has_figure(step->when);
        step->value = effects ? effects : step->value;
    }
    draft->is_written = step->caption || (drafter->names.does_something[index] && !is_folded);
    if (!draft->is_written)
        return;
    step->when = is_idle_guard(step) ? NULL : step->when;

    fold(drafter, &step->when, ROOM_CLAUSE);

    fold(drafter, &step->value,
         step->kind == STEP_LET    ? ROOM_ANY
         : step->kind == STEP_ROLL ? ROOM_PHRASE
                                   : ROOM_CLAUSE);
    fold(drafter, &step->bonus, ROOM_PHRASE);
    fold(drafter, &step->otherwise, ROOM_NAME);
    fold(drafter, &step->a, ROOM_NAME);
    fold(drafter, &step->b, ROOM_NAME);
    Tally *tallies = own_copy(drafter, step->tallies, step->tally_count * sizeof(Tally));
    for (int i = 0; i < step->tally_count; i++) {
        fold(drafter, &tallies[i].at_least, ROOM_PHRASE);
        fold(drafter, &tallies[i].at_most, ROOM_PHRASE);
        tallies[i].symbols = fold_symbols(drafter, &tallies[i]);
    }
    Argument *arguments = own_copy(drafter, step->arguments, step->argument_count * sizeof(Argument));
    for (int i = 0; i < step->argument_count; i++)
        fold(drafter, &arguments[i].value, ROOM_PHRASE);
    fold(drafter, &step->over, ROOM_NAME);
    step->kinds = fold_kinds(drafter, step);
    step->menu = step->menu ? fold_menu(drafter, step->menu) : NULL;
    step->tallies = tallies;
    step->arguments = arguments;
}

static void write_let(Drafter *drafter, RuleLine *line, const Step *step)
{
    const Slot *slot = &drafter->procedure->slots[step->slot];
    const Fact *fact = slot->fact >= 0 ? &drafter->writer->rules->facts[slot->fact] : NULL;
    bool amends = drafter->names.amended[step->slot] >= 0, is_flag = slot->type == TYPE_FLAG;
    line->voice.is_distance = fact && fact->is_distance;
    if (is_flag && !step->otherwise && (!fact || fact->of == OF_STEP)) {
        line_words(line, "%s", fact && step->value->kind == EXPR_LITERAL ? "counts as " : "");
        line_name(line, drafter->names.names[step->slot]);
        line_expr(line, " if ", fold_join(drafter->writer, EXPR_AND, step->when, step->value));
    } else if (!is_flag && (amends || (fact && fact->of != OF_STEP))) {
        line_expr(line, "if ", step->when);
        line_lead(line, amends && !drafter->names.is_own[step->slot] ? ", the " : ", its ");
        line_name(line, drafter->names.names[step->slot]);
        line_expr(line, amends ? " becomes " : " counts as ", step->value);
        line_expr(line, "; otherwise ", amends ? NULL : step->otherwise);
    } else {
        line_name(line, drafter->names.names[step->slot]);
        line_expr(line, ": ", step->when ? step->otherwise : NULL);
        line_expr(line, step->otherwise ? "; but if " : ", if ", step->when);
        bool rolls = slot->type == TYPE_NUMBER && fold_has_dice(step->value);
        line_lookup(line, rolls ? ": roll " : ": ", step->value);
    }
    line->voice.is_distance = false;
}

static void write_call(Drafter *drafter, RuleLine *line, const Step *step)
{
    const Ruleset *rules = drafter->writer->rules;
    const Procedure *callee = &rules->procedures[step->procedure];
    g_auto(StepNames) theirs = step_names_of(rules, callee);
    line_expr(line, "if ", step->when);
    line_procedure(line, ", go through ", step->procedure);
    line_expr(line, " for ", step->a);
    line_expr(line, " against ", step->b);
    for (const Argument *given = step->arguments; given < step->arguments + step->argument_count; given++) {
        const Slot *slot = &callee->slots[given->slot];
        const Expr *fact =
            fold_make(drafter->writer, (Expr){.kind = EXPR_FACT, .type = slot->type, .index = slot->fact});
        bool is_namesake = given->value->kind == EXPR_STEP &&
                           strcmp(drafter->names.names[given->value->index], theirs.names[given->slot]) == 0;
        if (is_namesake || (expr_same(given->value, fact) && !step->a))
            continue;
        if (slot->type == TYPE_FLAG) {
            line_words(line, ", as %s", theirs.names[given->slot]);
            line_expr(line, " if ", given->value);
        } else {
            (slot->fact >= 0 && rules->facts[slot->fact].is_distance ? line_distance : line_expr)(
                line, ", with ", given->value);
            line_words(line, " as the %s", theirs.names[given->slot]);
        }
    }
    for (const Take *take = step->takes; take < step->takes + step->take_count; take++)
        if (strcmp(theirs.names[take->callee_slot], drafter->names.names[take->slot]) != 0) {
            line_words(line, "; note its %s as ", theirs.names[take->callee_slot]);
            line_name(line, drafter->names.names[take->slot]);
        }
    line_expr(line, "; failing that, its result is ", step->otherwise);
}

static bool is_opposite(const Expr *one, const Expr *other)
{
    if (!one || !other)
        return false;
    if (one->kind == EXPR_NOT || other->kind == EXPR_NOT)
        return one->kind == EXPR_NOT ? expr_same(one->x, other) : expr_same(one, other->x);
    if (operators[one->kind].class != CLASS_COMPARISON)
        return false;
    ExprKind opposite = operators[one->kind].opposite;
    return (other->kind == opposite && expr_same(one->x, other->x) && expr_same(one->y, other->y)) ||
           (other->kind == operators[opposite].mirror && expr_same(one->x, other->y) &&
            expr_same(one->y, other->x));
}

static void write_apply(RuleLine *line, const Step *step, const Step *before)
{
    if (before && is_opposite(before->when, step->when))
        line_lead(line, "; otherwise");
    else if (step->when)
        line_expr(line, before ? ". If " : "if ", step->when);
    else
        line_lead(line, before ? ". In any case" : "");
    line_lookup(line, ": ", step->value);
}

static void set_voice(const Drafter *drafter, RuleLine *line, const Draft *draft)
{
    const Step *step = &draft->step;
    bool is_told = drafter->both && step->parties == FOR_SHARED && step->kind != STEP_REQUIRE;
    line->voice.amount = draft->has_member ? "its share" : NULL;
    line->voice.parties = step->parties;
    line->voice.self = is_told ? "attacker" : draft->has_member ? ACTING_UNIT : NULL;
    line->voice.foe = is_told ? "defender" : NULL;
}

static const char *party_heading(const Drafter *drafter, const Draft *draft)
{
    const Step *step = &draft->step;
    if (!drafter->two_sided || step->parties == FOR_BOTH ||
        (draft->outer && draft->outer->parties != FOR_SHARED))
        return "";
    if (step->parties == FOR_B)
        return drafter->both ? "defender only: " : "for the enemy: ";
    bool acts = step->kind == STEP_ROLL || step->kind == STEP_CALL;
    return !drafter->both               ? ""
           : step->kind == STEP_REQUIRE ? "the attacker may do this "
           : step->parties == FOR_A     ? "attacker only: "
           : acts                       ? "once only: "
                                        : "";
}

static void write_step(Drafter *drafter, RuleLine *line, const Step *step, const Step *before, int body_lines)
{
    if (step->caption) {
        g_autoptr(GPtrArray) exprs = step_exprs(step);
        line_caption(line, step->caption, (const Expr *const *)exprs->pdata,
                     exprs->len - (guint)step->reason.piece_count);
        return;
    }
    switch (step->kind) {
    case STEP_LET:
        write_let(drafter, line, step);
        break;
    case STEP_ROLL:
        write_roll(line, step, drafter->just_found);
        break;
    case STEP_APPLY:
        write_apply(line, step, before);
        break;
    case STEP_CALL:
        write_call(drafter, line, step);
        break;
    case STEP_REQUIRE:
        line_requirement(line, before ? "; " : "only if ", step->when, step->value);
        break;
    case STEP_TAKE_EFFECT:
        line_expr(line, "if ", step->when);
        line_lead(line, ", the results so far take effect now");
        break;
    case STEP_REPEAT:
        write_repeat(line, step, body_lines);
        break;
    case STEP_CHOOSE:
        write_choose(line, step);
        break;
    case STEP_ALLOCATE:
        write_allocate(line, step, body_lines);
        break;
    }
}

static void lean_on_step(RuleWriter *writer, const Procedure *procedure, const Step *step,
                         const char *caption)
{
    g_autoptr(GPtrArray) exprs = step_exprs(step);
    for (guint i = 0; i < exprs->len - (guint)step->reason.piece_count; i++)
        terms_lean_on(writer, exprs->pdata[i], procedure->phase, caption);
}

/* A step's body is written first, so that it can say how many lines that has. */
static void write_steps(Drafter *drafter, RuleBlock *block, const Draft *drafts, int count)
{
    g_auto(RuleLine) line = line_start(drafter->writer, block->mark);
    line.voice.procedure = drafter->procedure;
    line.voice.step_names = drafter->names.names;
    line.voice.step_is_own = drafter->names.is_own;
    const Step *before = NULL;
    for (const Draft *draft = drafts; draft < drafts + count; draft += 1 + draft->step.body_count) {
        const Step *step = &draft->step;
        if (!draft->is_written || !writer_keeps(drafter->writer, &step->mark, NULL))
            continue;
        if (is_silent(step->caption))
            lean_on_step(drafter->writer, drafter->procedure, step, "");
        if (is_silent(step->caption) && step->body_count == 0)
            continue;
        bool runs_on = before && !before->caption && !step->caption && before->kind == step->kind &&
                       before->parties == step->parties &&
                       (step->kind == STEP_APPLY || step->kind == STEP_REQUIRE);
        if (!runs_on) {
            line_finish(&line, block);
            line_words(&line, "%s", step->caption ? "" : party_heading(drafter, draft));
        }
        guint start = block->lines->len;
        write_steps(drafter, block, draft + 1, step->body_count);
        guint end = block->lines->len;
        drafter->just_found = step->body_count > 0 ? -1 : drafter->just_found;
        set_voice(drafter, &line, draft);
        line.folded = draft->folded;
        write_step(drafter, &line, step, runs_on ? before : NULL, (int)(end - start));
        line_mark(&line, &step->mark);
        if (step->body_count > 0)
            line_finish(&line, block);
        if (block->lines->len > end)
            g_ptr_array_insert(block->lines, (int)start, g_ptr_array_steal_index(block->lines, end));
        before = step;
        drafter->just_found = step->kind == STEP_LET ? step->slot : -1;
    }
    line_finish(&line, block);
}

/* The author's sentences are its steps. */
static void write_caption(RuleWriter *writer, const Procedure *procedure, const Provenance *mark)
{
    RuleBlock *block =
        writer_block(writer, BLOCK_PROCEDURE, procedure->phase, procedure->id, procedure->title, mark);
    g_auto(RuleLine) line = line_start(writer, mark);
    for (const Step *step = procedure->steps; step < procedure->steps + procedure->step_count; step++) {
        lean_on_step(writer, procedure, step, procedure->caption);
    }
    g_auto(GStrv) sentences = g_regex_split_simple("(?<=\\.)\\s+(?=\\p{Lu})", procedure->caption, 0, 0);
    for (char **sentence = sentences; *sentence; sentence++) {
        line_words(&line, "%s", *sentence);
        line_finish(&line, block);
    }
}

void write_procedure(RuleWriter *writer, const Procedure *procedure)
{
    int count = procedure->step_count;
    if (!writer_keeps(writer, &procedure->mark, NULL))
        return;
    const Provenance *furthest = &procedure->mark;
    for (int i = 0; i < count; i++)
        furthest = procedure->steps[i].mark.origin > furthest->origin ? &procedure->steps[i].mark : furthest;
    if (procedure->caption && writer_keeps(writer, furthest, NULL)) {
        write_caption(writer, procedure, furthest);
        return;
    }
    Drafter drafter = {.just_found = -1,
                       .writer = writer,
                       .procedure = procedure,
                       .names = step_names_of(writer->rules, procedure),
                       .drafts = g_new0(Draft, count + 1),
                       .is_needed = g_new0(bool, procedure->slot_count + 1),
                       .changes = g_new0(int, count + 1)};
    for (int i = 0; i < count; i++) {
        const Step *step = &procedure->steps[i];
        int fact = step->kind == STEP_LET ? procedure->slots[step->slot].fact : -1;
        for (int k = 1; k <= step->body_count; k++)
            drafter.drafts[i + k] =
                (Draft){.outer = step, .has_member = drafter.drafts[i].has_member || step->over};
        bool changes = step->kind == STEP_CALL || step->kind == STEP_ALLOCATE || step->takes_effect ||
                       (step->kind == STEP_APPLY && step->value->kind != EXPR_NOTHING) ||
                       (fact >= 0 && writer->rules->facts[fact].of != OF_STEP);
        drafter.changes[i + 1] = drafter.changes[i] + changes;
    }
    for (int i = count; i-- > 0;) {
        draft_step(&drafter, i);
        bool counts = drafter.drafts[i].is_written && !is_silent(procedure->steps[i].caption) &&
                      procedure->party_count == 2;
        drafter.both |= counts && procedure->steps[i].parties == FOR_BOTH;
        drafter.two_sided |= counts && procedure->steps[i].parties >= FOR_B;
    }
    g_autofree char *name = wording_label(procedure->title, procedure->id, false);
    g_autofree char *title = g_strconcat(name, drafter.both ? " (both sides)" : "", NULL);
    write_steps(
        &drafter,
        writer_block(writer, BLOCK_PROCEDURE, procedure->phase, procedure->id, title, &procedure->mark),
        drafter.drafts, count);
    step_names_clear(&drafter.names);
    g_free(drafter.drafts);
    g_free(drafter.is_needed);
    g_free(drafter.changes);
}
