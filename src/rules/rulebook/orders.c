/* A phase's own steps, and the orders that are carried out in it. */
#include "rules/rulebook/rulebook_private.h"

enum { FEWEST_TO_SHARE = 3 }; /* orders, for their common conditions to be said once */

typedef struct {
    const Expr *when, *that;
    const Provenance *mark;
} Need;

static bool has_need(const GArray *needs, const Need *need)
{
    for (guint i = 0; i < needs->len; i++) {
        const Need *other = &g_array_index(needs, Need, i);
        if (expr_same(other->that, need->that) && (!other->when || expr_same(other->when, need->when)))
            return true;
    }
    return false;
}

static void add_needs(const RuleWriter *writer, GArray *needs, Need whole, const GArray *said)
{
    g_autoptr(GPtrArray) tests = g_ptr_array_new();
    if (whole.when)
        g_ptr_array_add(tests, (void *)whole.that);
    else
        fold_conjuncts(whole.that, tests);
    for (guint i = 0; i < tests->len && writer_keeps(writer, whole.mark, whole.when); i++) {
        Need need = {whole.when, tests->pdata[i], whole.mark};
        if (!has_need(needs, &need) && !(said && has_need(said, &need)))
            g_array_append_val(needs, need);
    }
}

/* Those that its procedure does not repeat. */
static GArray *needs_of(const RuleWriter *writer, const Verb *verb)
{
    g_autoptr(GArray) said = g_array_new(FALSE, FALSE, sizeof(Need));
    GArray *needs = g_array_new(FALSE, FALSE, sizeof(Need));
    const Procedure *run = verb->procedure >= 0 ? &writer->rules->procedures[verb->procedure] : NULL;
    for (int i = 0; run && i < run->step_count; i++)
        if (run->steps[i].kind == STEP_REQUIRE && run->steps[i].parties <= FOR_A)
            add_needs(writer, said, (Need){run->steps[i].when, run->steps[i].value, &run->steps[i].mark},
                      NULL);
    for (const Requirement *need = verb->requirements; need < verb->requirements + verb->requirement_count;
         need++)
        add_needs(writer, needs, (Need){need->when, need->that, &need->mark}, said);
    return needs;
}

static void write_needs(RuleLine *line, const char *lead, const GArray *needs, const GArray *said)
{
    for (guint i = 0; i < needs->len; i++) {
        const Need *need = &g_array_index(needs, Need, i);
        if (said && has_need(said, need))
            continue;
        line_requirement(line, lead, need->when, need->that);
        line_mark(line, need->mark);
        lead = "; ";
    }
}

static void write_targets(RuleLine *line, const Verb *verb)
{
    const Role *role = &line->writer->rules->roles[verb->targets];
    g_autofree char *others = wording_label(role->label, role->id, true);
    line_lead(line, ". It may have several targets at once");
    line_words(line, ", all but the first of them as the enemy's %s", others);
    g_ptr_array_add(line->said,
                    (void *)fold_make(line->writer, (Expr){.kind = EXPR_ROLE, .index = verb->targets}));
}

static void write_combining(RuleLine *line, const Verb *verb)
{
    const Role *role = &line->writer->rules->roles[verb->combine];
    g_autofree char *others = wording_label(role->label, role->id, true);
    bool is_greatest = verb->rank && verb->rank->kind == EXPR_NEGATE;
    line_lead(line,
              verb->targets >= 0 ? ". All who share a target combine" : ". Several on one target combine");
    line_expr(line, ", led by the one for which ", is_greatest ? verb->rank->x : verb->rank);
    line_words(line, "%s", !verb->rank ? "" : is_greatest ? " is greatest" : " is least");
    line_words(line, "; the rest are its %s", others);
    g_ptr_array_add(line->said,
                    (void *)fold_make(line->writer, (Expr){.kind = EXPR_ROLE, .index = verb->combine}));
}

static void write_actor(RuleLine *line, const Verb *verb)
{
    if (verb->actor != ACTOR_UNIT)
        line_words(line, "for a %s, ", verb->actor == ACTOR_SIDE ? "side" : "command");
    if (verb->actor != ACTOR_UNIT)
        line_words(line, verb->times == 1 ? "once a turn" : "up to %d times a turn", verb->times);
    if (verb->deck < 0)
        return;
    const Deck *deck = &line->writer->rules->decks[verb->deck];
    int naming = 0;
    for (const Form *form = verb->forms; form < verb->forms + verb->form_count; form++)
        for (int i = 0; i < form->word_count; i++)
            naming += form->words[i].kind == WORD_FACT && form->words[i].index == deck->fact;
    bool always = naming >= verb->form_count;
    line_lead(line, always ? "; " : "; may ");
    line_words(line, "%s%s", verb->discards ? "discard" : "play", always ? "s" : "");
    line_words(line, " a card of " PROSE_TITLE "%s" PROSE_END, deck->title);
}

static void write_verb(RuleWriter *writer, RuleBlock *block, const Verb *verb, const GArray *needs,
                       const GArray *common)
{
    static const char *const foes[] = {NULL, "friend", "place", "target"};
    const Ruleset *rules = writer->rules;
    g_auto(RuleLine) line = line_start(writer, NULL);
    g_autofree char *name = wording_label(verb->label, verb->id, false);
    gsize empty = line_heading(&line, name, &verb->mark);
    line.voice.foe = foes[verb->target];
    writer->note = writer_note_for(writer, &verb->mark);
    write_actor(&line, verb);
    write_needs(&line, line.text->len > empty ? "; only if " : "only if ", needs, common);
    if (verb->cost) {
        line_expr(&line, ". Costs ", verb->cost);
        line_expr(&line, ", from ",
                  verb->pay < 0 ? NULL : fold_make(writer, (Expr){.kind = EXPR_FACT, .index = verb->pay}));
        line_words(&line, "%s", verb->group ? "; a group pays once" : "");
    }
    if (verb->targets >= 0)
        write_targets(&line, verb);
    if (verb->combine >= 0)
        write_combining(&line, verb);
    line_procedure(&line, ". See ", verb->procedure);
    const Expr *then = fold_effects(writer, verb->then);
    if (!then || then->kind != EXPR_EFFECT || then->x || then->y ||
        !words_echo(rules->effects[then->index].label, name))
        line_expr(&line, verb->procedure >= 0 ? ", then " : line.text->len > empty ? ". Then " : "", then);
    else
        terms_lean_on(writer, then, block->section, writer->note);
    line_expr(&line, ". Needs no order if ", wording_has_figure(verb->unordered) ? verb->unordered : NULL);
    line_mark(&line, &verb->mark);
    if (line.text->len > empty)
        line_finish(&line, block);
    writer->note = NULL;
}

/* Those of every verb that has a line, or NULL if there are too few. */
static GArray *common_needs(const RuleWriter *writer, const GPtrArray *verbs, const GPtrArray *needs)
{
    g_autoptr(GArray) common = NULL;
    int count = 0;
    for (guint v = 0; v < verbs->len; v++) {
        if (writer_note_for(writer, &((const Verb *)verbs->pdata[v])->mark))
            continue;
        common = count++ ? common : g_array_copy(needs->pdata[v]);
        for (guint i = common->len; i-- > 0;)
            if (!has_need(needs->pdata[v], &g_array_index(common, Need, i)))
                g_array_remove_index(common, i);
    }
    return count >= FEWEST_TO_SHARE ? g_steal_pointer(&common) : NULL;
}

void write_orders(RuleWriter *writer, int phase)
{
    const Ruleset *rules = writer->rules;
    g_autoptr(GPtrArray) verbs = g_ptr_array_new(),
                         needs = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (const Verb *verb = rules->verbs; verb < rules->verbs + rules->verb_count; verb++)
        if (verb->phase == phase && writer_keeps(writer, &verb->mark, NULL)) {
            g_ptr_array_add(verbs, (void *)verb);
            g_ptr_array_add(needs, needs_of(writer, verb));
        }
    g_autoptr(GArray) common = common_needs(writer, verbs, needs);
    RuleBlock *block = writer_block(writer, BLOCK_ORDERS, phase, "orders",
                                    phase < 0 ? "Orders given in advance" : "Orders", NULL);
    g_auto(RuleLine) line = line_start(writer, NULL);
    if (common)
        write_needs(&line, "each of these orders only if ", common, NULL);
    line_finish(&line, block);
    for (guint i = 0; i < verbs->len; i++)
        write_verb(writer, block, verbs->pdata[i], needs->pdata[i], common);
}

static void write_verb_names(RuleLine *line, const Each *each, const char *conjunction)
{
    for (int i = 0; i < each->verb_count; i++) {
        const Verb *verb = &line->writer->rules->verbs[each->verbs[i]];
        g_autofree char *name = wording_label(verb->label, verb->id, true);
        line_words(line, "%s%s", i == 0 ? "" : i + 1 < each->verb_count ? ", " : conjunction, name);
    }
}

static bool takes_all(const Ruleset *rules, const Each *each, int phase)
{
    int count = 0;
    for (int i = 0; i < rules->verb_count; i++)
        count += rules->verbs[i].phase == phase;
    return count == each->verb_count && rules->verbs[each->verbs[0]].phase == phase;
}

static void write_each(RuleLine *line, const Each *each, int phase)
{
    static const char *const whom[] = {[EACH_ORDERS] = "orders to ", [EACH_ORDER] = "each unit ordered to ",
                                       [EACH_UNIT] = "each unit",    [EACH_CONTACT] = "each pair in contact",
                                       [EACH_PLACE] = "each place",  [EACH_COMMAND] = "each command",
                                       [EACH_SIDE] = "each side"};
    const Expr *then = fold_effects(line->writer, each->then);
    bool has_figure = wording_has_figure(each->when) || wording_has_figure(each->foe);
    if (each->kind == EACH_ORDERS ? each->verb_count == 0 : !then && each->procedure < 0 && !has_figure)
        return;
    if (each->reacts_to)
        line_words(line, "from units just %s, ", each->reacts_to == HOSTILE_ATTACK ? "attacked" : "fired on");
    bool is_all =
        each->kind == EACH_ORDERS && !each->reacts_to && takes_all(line->writer->rules, each, phase);
    line_words(line, "%s", is_all ? "the orders below" : whom[each->kind]);
    if (!is_all)
        write_verb_names(line, each, each->kind == EACH_ORDERS ? " and " : " or ");
    line_expr(line, ", if ", each->when);
    line_expr(line, ", against ", each->foe);
    line_procedure(line, ": ", each->procedure);
    line_expr(line, each->procedure >= 0 ? ", then " : ": ",
              then || each->procedure >= 0 ? then : each->then);
    line_words(line, "%s", each->repeat ? "; and so on for any that this affects, once each" : "");
    line_mark(line, &each->mark);
}

void write_phase(RuleWriter *writer, int index)
{
    const Phase *phase = &writer->rules->sequence.phases[index];
    if (phase->step_count == 1 && phase->steps->kind == EACH_ORDERS && !phase->steps->when)
        return;
    RuleBlock *block = writer_block(writer, BLOCK_PHASE, index, "steps", "In this order", &phase->mark);
    g_auto(RuleLine) line = line_start(writer, &phase->mark);
    writer->note = writer_note_for(writer, &phase->mark);
    for (const Each *each = phase->steps; each < phase->steps + phase->step_count; each++) {
        if (writer_keeps(writer, &each->mark, each->when))
            (each->kind == EACH_DRAW ? write_draw(&line, each) : write_each(&line, each, index));
        line_finish(&line, block);
    }
    writer->note = NULL;
}
