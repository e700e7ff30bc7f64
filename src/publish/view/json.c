#include "publish/view/json.h"

#include "rules/model/numbers.h"

#include <stdlib.h>
#include <string.h>

char *text_json(const json_t *json, int indent)
{
    char *dumped = json_dumps(json, JSON_INDENT(indent) | JSON_FIGURES);
    char *text = g_strconcat(dumped, "\n", NULL);
    free(dumped);
    return text;
}

json_t *json_under(json_t *object, const char *key)
{
    if (!json_is_object(json_object_get(object, key)))
        json_object_set_new(object, key, json_object());
    return json_object_get(object, key);
}

json_t *outcome_json(const Results *results, World *world, int a, int b)
{
    json_t *outcome = json_object();
    json_under(outcome, world->name(world, a));
    if (b != NOBODY)
        json_under(outcome, world->name(world, b));
    for (guint i = 0; i < results->len; i++) {
        const Result *result = &g_array_index(results, Result, i);
        const Effect *effect = &world->rules->effects[result->effect];
        if (effect->quiet)
            continue;
        json_t *effects = json_under(outcome, world->name(world, result->entity));
        json_int_t so_far = json_integer_value(json_object_get(effects, effect->id));
        json_object_set_new(effects, effect->id, json_integer(so_far + result->amount));
    }
    return outcome;
}

json_t *outcome_value_json(const Ruleset *rules, const Fact *fact, int value)
{
    if (fact->type == TYPE_CHOICE)
        return json_string(rules->facts[fact->choice].options[value].id);
    return fact->type == TYPE_FLAG ? json_boolean(value) : json_of_number(fact->choice, value);
}

json_t *json_of_number(int scale, int value)
{
    int whole = numbers_whole(scale, value);
    return whole != VALUE_NONE
               ? json_integer(whole)
               : json_real((double)value / (scale == SCALE_RATIO ? RATIO_PARTS : FRACTION_PARTS));
}

static json_t *faces_json(const Line *line)
{
    json_t *faces = json_array();
    for (char **face = line->faces; *face; face++)
        json_array_append_new(faces, line->sides ? json_integer(g_ascii_strtoll(*face, NULL, 10))
                                                 : json_string(*face));
    return faces;
}

void working_add_provenance_json(json_t *object, const Ruleset *rules, const Provenance *mark)
{
    static const char *const origins[] = {"printed", "reading", "house", "club"};
    json_object_set_new(object, "origin", json_string(origins[mark->origin]));
    if (mark->ruling_count == 0)
        return;
    json_t *rulings = json_array();
    for (int i = 0; i < mark->ruling_count; i++)
        json_array_append_new(rulings, json_string(rules->rulings[mark->rulings[i]].id));
    json_object_set_new(object, "rulings", rulings);
}

static json_t *line_json(const Line *line, World *world)
{
    static const char *const kinds[] = {"factor", "row", "roll", "value", "call", "effect"};
    G_STATIC_ASSERT(G_N_ELEMENTS(kinds) == LINE_EFFECT + 1);
    json_t *object =
        json_pack("{ss ss* si ss* ss* ss* ss ss* ss* ss*}", "kind", kinds[line->kind], "party",
                  line->entity == NOBODY ? NULL : world->name(world, line->entity), "depth", line->depth,
                  "id", line->id, "row", line->row, "column", line->column, "label", line->label, "detail",
                  line->detail, "text", line->text, "dice_label", line->dice_label);
    if (line->number != VALUE_NONE)
        json_object_set_new(object, "value", json_integer(line->number));
    if (line->faces)
        json_object_set_new(object, "dice", faces_json(line));
    if (line->sides)
        json_object_set_new(object, "sides", json_integer(line->sides));
    if (line->mark)
        working_add_provenance_json(object, world->rules, line->mark);
    return object;
}

json_t *working_json(const Working *working, World *world)
{
    json_t *lines = json_array();
    for (guint i = 0; i < working->len; i++)
        json_array_append_new(lines, line_json(&g_array_index(working, Line, i), world));
    return lines;
}

json_t *summary_fraction(mpz_srcptr part, mpz_srcptr whole)
{
    mpq_t fraction;
    mpq_init(fraction);
    mpq_set_num(fraction, part);
    mpq_set_den(fraction, whole);
    mpq_canonicalize(fraction);
    g_autofree char *text = g_malloc(mpz_sizeinbase(part, 10) + mpz_sizeinbase(whole, 10) + 4);
    size_t length = strlen(mpz_get_str(text, 10, mpq_numref(fraction)));
    text[length] = '/';
    mpz_get_str(text + length + 1, 10, mpq_denref(fraction));
    mpq_clear(fraction);
    return json_string_nocheck(text);
}

static json_t *under_party(json_t *object, const Odds *odds, int party)
{
    return json_under(object, odds->names->pdata[party]);
}

static json_t *with_parties(json_t *object, const Odds *odds)
{
    for (int party = 0; party < odds->party_count; party++)
        under_party(object, odds, party);
    return object;
}

static json_t *outcomes_json(const Odds *odds, const char *key)
{
    json_t *list = json_array();
    for (const Outcome *outcome = odds->outcomes; outcome < odds->outcomes + odds->outcome_count; outcome++) {
        json_t *json = json_pack("{so}", "p", summary_fraction(outcome->weight, odds->whole));
        json_t *parties = with_parties(key ? json_under(json, key) : json, odds);
        for (const Total *total = outcome->totals; total < outcome->totals + outcome->total_count; total++)
            json_object_set_new(under_party(parties, odds, total->party),
                                odds->rules->effects[total->effect].id, json_integer(total->amount));
        if (outcome->refusal)
            json_object_set_new(json, "refused", json_string(outcome->refusal));
        json_array_append_new(list, json);
    }
    return list;
}

json_t *summary_effects_json(const Odds *odds)
{
    json_t *parties = with_parties(json_object(), odds);
    g_autoptr(GArray) list = summary_list(odds);
    for (guint i = 0; i < list->len; i++) {
        const Summary *summary = &g_array_index(list, Summary, i);
        json_t *json = json_pack("{so}", "p", summary_fraction(summary->weight, odds->whole));
        if (summary->effect != EFFECT_DESTROYED && !odds->recurring[summary->effect])
            json_object_set_new(json, "mean", summary_fraction(summary->amounts, summary->surviving));
        json_object_set_new(under_party(parties, odds, summary->party),
                            odds->rules->effects[summary->effect].id, json);
    }
    return parties;
}

static json_t *wins_json(const Odds *odds)
{
    static const char *const keys[WINNER_COUNT] = {"a", "b", "draw", "undecided"};
    json_t *wins = json_object();
    BIG_INT(weight);
    for (Winner winner = WINNER_A; winner < WINNER_COUNT; winner++) {
        summary_wins(odds, winner, weight);
        json_object_set_new(wins, keys[winner], summary_fraction(weight, odds->whole));
    }
    return wins;
}

json_t *summary_json(const Odds *odds, const char *key)
{
    json_t *json =
        json_pack("{soso}", "outcomes", outcomes_json(odds, key), "summary", summary_effects_json(odds));
    if (!key && odds->party_count == 2)
        json_object_set_new(json, "wins", wins_json(odds));
    if (mpq_sgn(odds->tail) > 0)
        json_object_set_new(json, "tail", summary_fraction(mpq_numref(odds->tail), mpq_denref(odds->tail)));
    if (odds->rounds == 1)
        return json;
    if (odds->rounds == ROUNDS_ALL)
        json_object_set_new(json, "mean_rounds",
                            odds_has_mean_rounds(odds) ? summary_fraction(odds->rounds_fought, odds->whole)
                                                       : json_null());
    json_object_set_new(json, "unfinished", summary_fraction(odds->unfinished, odds->whole));
    json_object_set_new(json, "cut_short", summary_fraction(odds->cut_short, odds->whole));
    json_t *recurring = json_array();
    for (int effect = 0; effect < odds->rules->effect_count; effect++)
        if (odds->recurring[effect])
            json_array_append_new(recurring, json_string(odds->rules->effects[effect].id));
    json_object_set_new(json, "recurring", recurring);
    return json;
}

json_t *chances_json(const Chances *chances)
{
    return summary_json(chances, "results");
}
