#include "cli/cli.h"

#include "base/file.h"
#include "base/text.h"
#include "cli/engagement.h"
#include "doc/render.h"
#include "odds/stage.h"
#include "odds/summary.h"
#include "publish/odds.h"
#include "publish/odds_chart.h"
#include "rules/names.h"

#include <stdio.h>
#include <string.h>

typedef enum { FORMAT_TEXT, FORMAT_TSV, FORMAT_JSON, FORMAT_PDF } Format;

typedef struct {
    char *rounds, *format, *output, *paper, *template;
    GStrv vary, of, keep;
    gboolean json, patient;
} Flags;

static void flags_clear(Flags *flags)
{
    g_free(flags->rounds);
    g_free(flags->format);
    g_free(flags->output);
    g_free(flags->paper);
    g_free(flags->template);
    g_strfreev(flags->vary);
    g_strfreev(flags->of);
    g_strfreev(flags->keep);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Flags, flags_clear)

typedef struct {
    const Flags *flags;
    Format format;
    char **facts; /* as typed */
    const Engagement *engagement;
    Question question;
    Diag *diag;
} Job;

static int format_named(const char *name)
{
    const char *const names[] = {
        [FORMAT_TEXT] = "text", [FORMAT_TSV] = "tsv", [FORMAT_JSON] = "json", [FORMAT_PDF] = "pdf"};
    for (int format = FORMAT_TEXT; format <= FORMAT_PDF; format++)
        if (g_ascii_strcasecmp(name, names[format]) == 0)
            return format;
    return g_ascii_strcasecmp(name, "txt") == 0 ? FORMAT_TEXT : -1;
}

static Status read_format(const Command *command, Job *job)
{
    const Flags *flags = job->flags;
    const char *ending = flags->output ? strrchr(flags->output, '.') : NULL;
    int implied = ending ? format_named(ending + 1) : -1;
    int format = flags->format   ? format_named(flags->format)
                 : flags->json   ? FORMAT_JSON
                 : flags->output ? implied
                                 : FORMAT_TEXT;
    if (format < 0 && flags->format)
        return cli_usage(command, job->diag, "--format takes text, tsv, json or pdf, not '%s'",
                         flags->format);
    if (format < 0 || (implied >= 0 && implied != format))
        return cli_usage(command, job->diag,
                         "-o takes a file ending in .txt, .tsv, .json or .pdf, to match its format");
    if (flags->json && format != FORMAT_JSON)
        return cli_usage(command, job->diag, "give --json or --format, not both");
    if (format == FORMAT_PDF && !flags->output)
        return cli_usage(command, job->diag, "say where the PDF is to go, with -o FILE.pdf");
    if (format != FORMAT_PDF && (flags->paper || flags->template))
        return cli_usage(command, job->diag, "--paper and --template are for a PDF: add -o FILE.pdf");
    job->format = (Format)format;
    return cli_check_paper(command, flags->paper, job->diag);
}

static Status read_flags(const Command *command, Job *job)
{
    const Flags *flags = job->flags;
    int *rounds = &job->question.rounds;
    if (!flags->rounds || g_ascii_strcasecmp(flags->rounds, "all") == 0)
        *rounds = flags->rounds ? ROUNDS_ALL : 1;
    else if (!text_to_int(flags->rounds, rounds) || *rounds < 1 || *rounds > ODDS_MAX_ROUNDS)
        return cli_usage(command, job->diag,
                         "--rounds takes 'all' or a number from 1 to the limit of %d, not '%s'",
                         ODDS_MAX_ROUNDS, flags->rounds);
    if (flags->vary && g_strv_length(flags->vary) > 2)
        return cli_usage(command, job->diag, "a table has two sides, so --vary may be given twice at most");
    if (flags->of && !flags->vary)
        return cli_usage(command, job->diag, "--of says what a table shows, so it needs --vary");
    if (flags->keep && *rounds == 1)
        return cli_usage(command, job->diag, "--keep holds a fact from round to round, so it needs --rounds");
    return read_format(command, job);
}

/* Takes `fault`, which may be NULL. */
static bool is_sound(const Job *job, char *fault)
{
    if (fault)
        diag_error(job->diag, (Site){0}, "%s", fault);
    g_free(fault);
    return !fault;
}

/* A brief fact with no default must be measured afresh each round, and is taken to be the same. */
static bool *find_lapsing(const Job *job)
{
    const Ruleset *rules = job->engagement->rules;
    bool *lapsing = g_new0(bool, rules->fact_count + 1);
    for (int i = 0; i < rules->fact_count; i++)
        lapsing[i] =
            stage_is_brief(&rules->facts[i]) && (rules->facts[i].fallback || rules->facts[i].of == OF_ENGINE);
    g_autoptr(Scene) spare = scene_new(rules);
    for (char **name = job->flags->keep; name && *name; name++) {
        int entity = NOBODY;
        int fact = -1;
        if (is_sound(job, scene_find_fact(spare, *name, &entity, &fact)))
            lapsing[fact] = false;
    }
    return lapsing;
}

/* NULL if nothing that was given lapses. */
static char *lapse_remark(const Job *job)
{
    const Scene *scene = job->engagement->scene;
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    for (guint i = 0; job->question.rounds != 1 && i < scene->givens->len; i++) {
        int fact = g_array_index(scene->givens, Given, i).fact;
        const char *id = job->engagement->rules->facts[fact].id;
        if (job->question.lapsing[fact] && !g_ptr_array_find(ids, id, NULL))
            g_ptr_array_add(ids, (gpointer)id);
    }
    if (ids->len == 0)
        return NULL;
    g_ptr_array_add(ids, NULL);
    g_autofree char *list = text_list((const char *const *)ids->pdata, "and");
    return g_strdup_printf("Counted in the first round only: %s (--keep %s holds it throughout).", list,
                           (char *)ids->pdata[0]);
}

static char *heading(const Job *job)
{
    g_autofree char *rounds = odds_rounds_text(job->question.rounds);
    return g_strdup_printf("%s (%s), %s", job->engagement->procedure->title, job->engagement->rules->title,
                           rounds);
}

/* Takes `text`. */
static void deliver(const Job *job, char *text, GBytes *bytes)
{
    g_autoptr(Output) output = output_new();
    if (!job->flags->output)
        fputs(text, stdout);
    else if (bytes)
        output_add(output, NULL, job->flags->output, bytes);
    else
        output_add_text(output, NULL, job->flags->output, text);
    if (job->flags->output && output_commit(output, job->diag))
        printf("Wrote %s\n", job->flags->output);
    g_free(text);
}

/* Takes `body`. */
static void deliver_text(const Job *job, char *body)
{
    g_autofree char *title = heading(job);
    g_autofree char *remark = lapse_remark(job);
    deliver(job, g_strdup_printf("%s\n\n%s%s%s", title, body, remark ? remark : "", remark ? "\n" : ""),
            NULL);
    g_free(body);
}

/* Takes `json`. */
static void deliver_json(const Job *job, json_t *json)
{
    json_object_set_new(json, "format", json_integer(1));
    deliver(job, text_json(json, 2), NULL);
    json_decref(json);
}

static Doc *new_page(const Job *job)
{
    Doc *doc = doc_new(DOC_FLOWING, job->engagement->procedure->title);
    g_autofree char *rounds = odds_rounds_text(job->question.rounds);
    g_autofree char *typed = g_strjoinv("  ", job->facts);
    g_autofree char *facts = text_printable(typed);
    doc_addf(&doc->subtitle, DOC_PLAIN, "Exact chances for a against b, %s%s%s", rounds,
             *facts ? ", given " : "", facts);
    doc_add(&doc->corner, DOC_PLAIN, job->engagement->rules->title);
    doc_addf(&doc->footer, DOC_PLAIN, "%s, rules %s", job->engagement->rules->id,
             job->engagement->rules->fingerprint);
    doc->accent = 1;
    return doc;
}

static void deliver_page(const Job *job, Doc *doc)
{
    g_autofree char *remark = lapse_remark(job);
    if (remark)
        doc_add(doc_paragraph(doc), DOC_PLAIN, remark);
    g_autoptr(DocTemplate) look = doc_template_load(job->flags->template, job->flags->paper, job->diag);
    g_autoptr(DocPress) press = look ? doc_press_new(look) : NULL;
    g_autoptr(GBytes) pdf = press ? doc_pdf(press, doc, job->diag) : NULL;
    if (pdf)
        deliver(job, NULL, pdf);
}

static void refuse_size(const Job *job, const Budget *budget, const char *reason)
{
    bool waiting_helps =
        !budget->patient && (budget->broken == LIMIT_CASES || budget->broken == LIMIT_ARITHMETIC);
    diag_error(job->diag, (Site){0}, "this is %s; ask about fewer dice%s%s", reason,
               job->flags->vary ? ", rounds or values" : " or rounds",
               waiting_helps ? ", or allow it some minutes with --patient" : "");
}

static void answer(const Job *job)
{
    Budget budget = job->flags->patient ? budget_patient() : budget_full();
    g_autoptr(Odds) odds = odds_new(&job->question, &budget);
    if (odds->status == ODDS_MISSING) {
        is_sound(job, scene_trouble_text(job->engagement->scene, &odds->missing));
    } else if (odds->status == ODDS_REFUSED) {
        diag_error(job->diag, (Site){0}, "not allowed: %s", odds->reason);
    } else if (odds->status == ODDS_TOO_LARGE) {
        refuse_size(job, &budget, odds->reason);
    } else if (job->format == FORMAT_JSON) {
        deliver_json(job, summary_json(odds));
    } else if (job->format == FORMAT_TSV) {
        deliver(job, odds_tsv(odds), NULL);
    } else if (job->format == FORMAT_TEXT) {
        deliver_text(job, odds_text(odds));
    } else {
        g_autoptr(Doc) doc = new_page(job);
        odds_add(doc, odds);
        deliver_page(job, doc);
    }
}

static void offer_others(DocTable *table, const GArray *measures, const Ruleset *rules)
{
    DocText *text = doc_add(doc_footnote(table, NULL), DOC_PLAIN, "For other effects, add --of with");
    for (guint i = 1; i < measures->len; i++) {
        g_autofree char *id = measure_id(&g_array_index(measures, Measure, i), rules);
        doc_addf(text, DOC_PLAIN, "%s %s", i == 1 ? "" : i + 1 < measures->len ? "," : " or", id);
    }
}

static void show_chart(const Job *job, const Chart *chart, const GArray *asked)
{
    g_autoptr(GArray) possible = chart_measures(chart);
    if (possible->len == 0)
        g_array_append_vals(possible, &(Measure){"b", EFFECT_DESTROYED, {1, VALUE_MAX}}, 1);
    const Measure *measures = (const Measure *)(asked->len ? asked : possible)->data;
    int count = (int)(asked->len ? asked->len : chart->varied_count == 1 ? possible->len : 1);
    if (job->format == FORMAT_JSON) {
        deliver_json(job, odds_chart_json(chart));
    } else if (job->format == FORMAT_TSV) {
        deliver(job, odds_chart_tsv(chart, measures, count), NULL);
    } else if (job->format == FORMAT_TEXT) {
        g_autoptr(Doc) doc = doc_new(DOC_FLOWING, NULL);
        DocTable *table = odds_chart_add(doc, chart, measures, count, NULL, true);
        if (asked->len == 0 && count < (int)possible->len)
            offer_others(table, possible, chart->rules);
        deliver_text(job, doc_plain(doc));
    } else {
        g_autoptr(Doc) doc = new_page(job);
        odds_chart_add(doc, chart, measures, count, NULL, false);
        deliver_page(job, doc);
    }
}

static void answer_varied(const Job *job)
{
    Scene *scene = job->engagement->scene;
    g_auto(Chart) chart = {0};
    g_autoptr(GArray) asked = g_array_new(FALSE, FALSE, sizeof(Measure));
    bool sound = true;
    for (char **text = job->flags->vary; *text; text++)
        sound = is_sound(job, chart_vary(&chart, scene, *text)) && sound;
    for (char **text = job->flags->of; text && *text; text++) {
        Measure measure = {0};
        sound = is_sound(job, measure_read(&measure, scene, *text)) && sound;
        g_array_append_val(asked, measure);
    }
    Budget budget = job->flags->patient ? budget_patient() : budget_full();
    g_autofree char *fault = sound ? chart_fill(&chart, scene, &job->question, &budget) : NULL;
    if (budget.broken != LIMIT_NONE)
        refuse_size(job, &budget, fault);
    else if (sound && is_sound(job, g_steal_pointer(&fault)))
        show_chart(job, &chart, asked);
}

static Status run(const Command *command, int argc, char **argv, Diag *diag)
{
    g_auto(Flags) flags = {0};
    const GOptionEntry entries[] = {
        {"rounds", 0, 0, G_OPTION_ARG_FILENAME, &flags.rounds,
         "Fight on until one is destroyed or contact ends", "N|all"},
        {"keep", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &flags.keep,
         "Hold a fact that would lapse after one round", "FACT"},
        {"vary", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &flags.vary, "Make a table over this fact; once or twice",
         "FACT[=LIST]"},
        {"of", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &flags.of, "What the table gives the chance of",
         "b.EFFECT[=2..]"},
        {"patient", 0, 0, G_OPTION_ARG_NONE, &flags.patient, "Allow minutes of work, not seconds", NULL},
        {"json", 0, 0, G_OPTION_ARG_NONE, &flags.json, "Print exact fractions as JSON", NULL},
        {"format", 0, 0, G_OPTION_ARG_FILENAME, &flags.format, "text, tsv, json or pdf", "FORMAT"},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &flags.output, "Write a .txt, .tsv, .json or .pdf file",
         "FILE"},
        cli_paper_option(&flags.paper),
        cli_template_option(&flags.template),
        {0}};
    Status status = STATUS_DONE;
    g_auto(GStrv) arguments = cli_arguments(command, argc, argv, entries, 2, -1, diag, &status);
    Job job = {.flags = &flags, .diag = diag};
    if (!arguments || (status = read_flags(command, &job)) != STATUS_DONE)
        return status;
    g_autoptr(Engagement) engagement = engagement_read(arguments, diag);
    if (!engagement)
        return STATUS_REFUSED;
    job.engagement = engagement;
    job.facts = arguments + 2;
    g_autofree bool *lapsing = find_lapsing(&job);
    job.question = (Question){
        engagement->program, &engagement->scene->world, SCENE_A, SCENE_B, job.question.rounds, lapsing};
    if (diag_errors(diag) == 0)
        (flags.vary ? answer_varied : answer)(&job);
    return diag_errors(diag) > 0 ? STATUS_REFUSED : STATUS_DONE;
}

const Command command_odds = {
    .name = "odds",
    .topic = TOPIC_DICE,
    .arguments = "RULES PROCEDURE FACT=VALUE... [--rounds N|all] [--vary FACT] [--json]",
    .summary = "Work out the exact chances of an engagement",
    .details =
        "Facts are written as for roll. --vary takes every value of a fact, or those in a list such as\n"
        "a.FACT=X,Y or FACT=100..600/50. Given twice, it sets one fact against another:\n"
        "  adjutant odds RULES PROCEDURE --vary a.FACT --vary b.FACT --of b.destroyed -o chart.pdf",
    .run = run,
};
