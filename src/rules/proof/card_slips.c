#include "rules/proof/slips.h"

#include "rules/model/reads.h"

/* For each use of a deck, the first phase that has it, or -1. */
typedef struct {
    int played, drawn, obeyed;
    bool is_for_units; /* some verb lets a unit play from it */
} DeckUse;

static DeckUse use_of(const Ruleset *rules, int deck)
{
    DeckUse use = {-1, -1, -1, false};
    for (int i = rules->sequence.phase_count; i-- > 0;) {
        const Phase *phase = &rules->sequence.phases[i];
        if (phase->by != BY_ALL && phase->deck == deck)
            use.obeyed = i;
        for (int j = 0; j < phase->step_count; j++)
            use.drawn = phase->steps[j].kind == EACH_DRAW && phase->steps[j].deck == deck ? i : use.drawn;
    }
    for (const Verb *verb = rules->verbs; verb < rules->verbs + rules->verb_count; verb++) {
        if (verb->deck == deck && (use.played < 0 || verb->phase < use.played))
            use.played = verb->phase;
        use.is_for_units |= verb->deck == deck && verb->actor == ACTOR_UNIT;
    }
    return use;
}

/* What is lacking for a deck to play any part, with $ for its id; or NULL. */
static const char *lack_of(const Deck *deck, DeckUse use)
{
    bool activates = false;
    for (int i = 0; i < deck->card_count; i++)
        activates |= deck->cards[i].quota_count > 0;
    if (deck->hand && use.played < 0)
        return "no verb plays a card from '$': add one such as "
               "<verb id=\"play\" for=\"side\" say=\"play {$}\" phase=\"...\"/>";
    if (!deck->is_bag && !deck->hand && use.drawn < 0)
        return "nothing is ever drawn from '$': put <draw deck=\"$\"/> in a phase";
    if (use.obeyed < 0)
        return activates || deck->is_bag ? "no phase goes by '$': write by=\"$\" on those in which units act"
                                         : NULL;
    if (!activates)
        return deck->is_bag
                   ? "a phase goes by '$', but no token activates anyone: give one 'per' or an <activate>"
                   : "a phase goes by '$', but no card activates anyone: give one an <activate>";
    return !deck->is_bag && use.obeyed < (deck->hand ? use.played : use.drawn)
               ? "a phase goes by '$' before any card is in play: put the phase for the card first"
               : NULL;
}

static bool note_unit_fact(Reads *reads, const Expr *expr, int self, G_GNUC_UNUSED const char *through)
{
    const Ruleset *rules = reads->rules;
    const Fact **found = reads->data;
    const Effect *effect = expr->kind == EXPR_EFFECT && !expr->x ? &rules->effects[expr->index] : NULL;
    for (int i = 0; self == FOR_PARTY_A && effect && i < effect->change_count; i++)
        if (rules->facts[effect->changes[i].fact].of == OF_UNIT)
            *found = &rules->facts[effect->changes[i].fact];
    const Fact *fact = self == FOR_PARTY_A && expr->kind == EXPR_FACT ? &rules->facts[expr->index] : NULL;
    if (fact && fact->of == OF_UNIT && !fact->engine && !fact->is)
        *found = fact;
    return true;
}

/* `expr` is read for a side or command, which has no facts of a unit's to read or change. */
static void warn_of_unit_fact(const Ruleset *rules, const Expr *expr, Site site, Diag *diag)
{
    const Fact *fact = NULL;
    g_auto(Reads) reads = reads_start((Ruleset *)rules);
    reads.visit = note_unit_fact;
    reads.data = (void *)&fact;
    reads_walk(&reads, expr, FOR_PARTY_A);
    if (expr && fact)
        diag_warning(diag, site, "this is for a side or command, but '%s' is a unit's: %s", fact->id,
                     expr->type == TYPE_EFFECTS ? "say whom the effect falls on, as in friends.EFFECT"
                                                : "give that fact of=\"side\" or of=\"command\"");
}

static void check_deck(const Ruleset *rules, int index, Diag *diag)
{
    const Deck *deck = &rules->decks[index];
    DeckUse use = use_of(rules, index);
    g_autoptr(GString) lack = g_string_new(lack_of(deck, use));
    if (g_string_replace(lack, "$", deck->id, 0))
        diag_warning(diag, deck->mark.site, "%s", lack->str);
    warn_of_unit_fact(rules, deck->hand, deck->mark.site, diag);
    for (const Card *card = deck->cards; !use.is_for_units && card < deck->cards + deck->card_count; card++)
        if (card->per != ACTOR_UNIT)
            warn_of_unit_fact(rules, card->then, card->mark.site, diag);
}

void card_slips_warn(const Ruleset *rules, Diag *diag)
{
    for (int i = 0; i < rules->deck_count; i++)
        check_deck(rules, i, diag);
    for (const Verb *verb = rules->verbs; verb < rules->verbs + rules->verb_count; verb++) {
        if (verb->actor == ACTOR_UNIT)
            continue;
        const Expr paid_from = {.kind = EXPR_FACT, .type = TYPE_NUMBER, .index = verb->pay};
        warn_of_unit_fact(rules, verb->pay < 0 ? NULL : &paid_from, verb->mark.site, diag);
        warn_of_unit_fact(rules, verb->then, verb->mark.site, diag);
    }
}
