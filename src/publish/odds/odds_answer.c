#include "publish/odds/odds.h"

#include "base/text.h"
#include "doc/render/render.h"
#include "publish/odds/odds_chart.h"
#include "publish/view/json.h"

static char *rounds_text(int rounds)
{
    if (rounds == ROUNDS_ALL)
        return g_strdup("to a finish");
    return rounds == 1 ? g_strdup("one round") : g_strdup_printf("up to %d rounds", rounds);
}

/* "a (f1) against b (b3)", or without the ids. */
static char *parties_text(const Answer *answer)
{
    GString *text = g_string_new(NULL);
    for (int party = 0; party < answer->procedure->party_count; party++) {
        g_string_append(text, party ? " against b" : "a");
        if (answer->units[party])
            g_string_append_printf(text, " (%s)", answer->units[party]);
    }
    return g_string_free(text, FALSE);
}

/* NULL if nothing that was given lapses. */
static char *lapse_remark(const Answer *answer)
{
    if (answer->lapsed->len == 0)
        return NULL;
    g_autoptr(GPtrArray) ids = g_ptr_array_copy(answer->lapsed, NULL, NULL);
    g_ptr_array_add(ids, NULL);
    g_autofree char *list = text_list((const char *const *)ids->pdata, "and");
    return g_strdup_printf("Counted in the first round only: %s (--keep %s holds it throughout).", list,
                           (char *)ids->pdata[0]);
}

static void offer_unshown(DocTable *table, const Answer *answer)
{
    g_auto(GStrv) ids = g_new0(char *, answer->unshown->len + 1);
    for (guint i = 0; i < answer->unshown->len; i++)
        ids[i] = measure_id(&g_array_index(answer->unshown, ChartMeasure, i), answer->rules);
    g_autofree char *list = text_list((const char *const *)ids, "or");
    doc_addf(doc_footnote(table, NULL), DOC_PLAIN, "For other effects, add --of with %s", list);
}

static char *chart_text(const Answer *answer)
{
    g_autoptr(Doc) doc = doc_new(DOC_FLOWING, NULL);
    DocTable *table = odds_chart_add(doc, &answer->chart, answer->shown, CHART_AS_TYPED);
    if (answer->unshown->len > 0)
        offer_unshown(table, answer);
    return doc_plain(doc);
}

char *odds_answer_text(const Answer *answer)
{
    g_autofree char *rounds = rounds_text(answer->rounds);
    g_autofree char *body = answer->odds ? odds_text(answer->odds) : chart_text(answer);
    g_autofree char *remark = lapse_remark(answer);
    g_autofree char *parties = answer->units[0] ? parties_text(answer) : NULL;
    return g_strdup_printf("%s (%s), %s%s%s\n\n%s%s%s", answer->procedure->title, answer->rules->title,
                           parties ? parties : "", parties ? ", " : "", rounds, body, remark ? remark : "",
                           remark ? "\n" : "");
}

char *odds_answer_tsv(const Answer *answer)
{
    return answer->odds ? odds_tsv(answer->odds) : odds_chart_tsv(&answer->chart, answer->shown);
}

char *odds_answer_json(const Answer *answer)
{
    json_auto_t *json = json_pack("{si}", "format", OUTCOME_JSON_FORMAT);
    if (answer->units[0])
        json_object_set_new(json, "units",
                            json_pack("{ss ss*}", "a", answer->units[0], "b", answer->units[1]));
    json_object_update_new(json, answer->odds ? summary_json(answer->odds, NULL)
                                              : odds_chart_json(&answer->chart, answer->shown));
    if (answer->rounds != 1) {
        json_t *lapsed = json_array();
        for (guint i = 0; i < answer->lapsed->len; i++)
            json_array_append_new(lapsed, json_string(answer->lapsed->pdata[i]));
        json_object_set_new(json, "first_round_only", lapsed);
    }
    return text_json(json, 2);
}

Doc *odds_answer_page(const Answer *answer, char **facts)
{
    Doc *doc = doc_new(DOC_FLOWING, answer->procedure->title);
    g_autofree char *rounds = rounds_text(answer->rounds);
    g_autofree char *typed = g_strjoinv("  ", facts);
    g_autofree char *given = text_printable(typed);
    g_autofree char *parties = parties_text(answer);
    doc_addf(&doc->subtitle, DOC_PLAIN, "Exact chances for %s, %s%s%s", parties, rounds,
             *given ? ", given " : "", given);
    doc_add(&doc->corner, DOC_PLAIN, answer->rules->title);
    doc_addf(&doc->footer, DOC_PLAIN, "%s, rules %s", answer->rules->id, answer->rules->fingerprint);
    doc->accent = 1;
    if (answer->odds)
        odds_add(doc, answer->odds);
    else
        odds_chart_add(doc, &answer->chart, answer->shown, CHART_IN_WORDS);
    g_autofree char *remark = lapse_remark(answer);
    if (remark)
        doc_add(doc_paragraph(doc), DOC_PLAIN, remark);
    return doc;
}
