/* What each edition prints, and how it says where a rule comes from. */
#include "publish/sheet/sheet_private.h"

#include "base/text.h"

#include <string.h>

const char *const sheet_edition_names[] = {
    [EDITION_FULL] = "full", [EDITION_PLAYER] = "player", [EDITION_SOURCE] = "source", NULL};

static const char *const marks[] = {[ORIGIN_READING] = "†", [ORIGIN_HOUSE] = "‡", [ORIGIN_CLUB] = "§"};

static bool suits_edition(const Sheet *sheet, const Provenance *mark)
{
    return sheet->edition != EDITION_SOURCE || mark->origin <= ORIGIN_READING;
}

bool sheet_shows(const Sheet *sheet, const Provenance *mark)
{
    return suits_edition(sheet, mark) && !(sheet->hidden && g_hash_table_contains(sheet->hidden, mark));
}

/* One whose own steps never come about may still hold tables that others need. */
bool sheet_shows_phase(const Sheet *sheet, int phase, bool has_section)
{
    return (has_section ? suits_edition : sheet_shows)(sheet, &sheet->rules->sequence.phases[phase].mark);
}

/* A step may ask about any unit or place, but a definition must be `wholly` in the source's terms. */
static bool names_hidden(const Sheet *sheet, const Expr *expr, bool wholly)
{
    const Ruleset *rules = sheet->rules;
    if (!expr)
        return false;
    const Provenance *mark = expr->kind == EXPR_TABLE            ? &rules->tables[expr->index].mark
                             : expr->kind == EXPR_SUM            ? &rules->sums[expr->index].mark
                             : expr->kind == EXPR_CONSTANT       ? &rules->constants[expr->index].mark
                             : expr->kind == EXPR_FACT && wholly ? &rules->facts[expr->index].mark
                             : expr->kind == EXPR_ROLE && wholly ? &rules->roles[expr->index].mark
                                                                 : NULL;
    bool measured = wholly && expr->kind == EXPR_FACT && rules->facts[expr->index].of == OF_ENGINE &&
                    rules->board && !sheet_shows(sheet, &rules->board->mark);
    return measured || (mark && mark->origin > ORIGIN_READING) || names_hidden(sheet, expr->x, wholly) ||
           names_hidden(sheet, expr->y, wholly) || names_hidden(sheet, expr->z, wholly);
}

static bool caption_names_hidden(const Sheet *sheet, const char *caption, const Expr *expr)
{
    if (!expr)
        return false;
    const char *title = expr->kind == EXPR_TABLE ? sheet->rules->tables[expr->index].title
                        : expr->kind == EXPR_SUM ? sheet->rules->sums[expr->index].title
                                                 : NULL;
    if (title)
        return strstr(caption, title) && names_hidden(sheet, expr, false);
    return caption_names_hidden(sheet, caption, expr->x) || caption_names_hidden(sheet, caption, expr->y) ||
           caption_names_hidden(sheet, caption, expr->z);
}

/* An author's own words may leave out the house rule that completes a printed step. */
static bool step_leans(const Sheet *sheet, const Step *step)
{
    g_autoptr(GPtrArray) exprs = step_exprs(step);
    bool leans = !step->caption && step->kind == STEP_CALL &&
                 !sheet_shows(sheet, &sheet->rules->procedures[step->procedure].mark);
    for (guint i = 0; i < exprs->len; i++)
        leans |= step->caption ? caption_names_hidden(sheet, step->caption, exprs->pdata[i]) ||
                                     !sheet_shows_figures(sheet, exprs->pdata[i])
                               : names_hidden(sheet, exprs->pdata[i], false);
    return leans;
}

static void hide_if(Sheet *sheet, bool leans, const Provenance *mark)
{
    if (leans)
        marks_add(sheet->hidden, mark);
}

/* Where the turn itself is a house rule, so are its orders and its book-keeping. */
void sheet_find_leaning(Sheet *sheet)
{
    const Ruleset *rules = sheet->rules;
    if (sheet_shows_all(sheet))
        return;
    bool no_turn = !sheet_shows(sheet, &rules->sequence.mark);
    bool no_map = rules->board && !sheet_shows(sheet, &rules->board->mark);
    for (const Fact *fact = rules->facts; fact < rules->facts + rules->fact_count; fact++)
        hide_if(sheet,
                (no_map && fact->map) || (no_turn && !fact->is) || names_hidden(sheet, fact->is, true) ||
                    names_hidden(sheet, fact->fallback, true),
                &fact->mark);
    for (int i = 0; i < rules->effect_count; i++)
        hide_if(sheet, no_turn, &rules->effects[i].mark);
    for (int i = 0; i < rules->verb_count; i++)
        hide_if(sheet, no_turn, &rules->verbs[i].mark);
    for (const Procedure *each = rules->procedures; each < rules->procedures + rules->procedure_count; each++)
        for (const Step *step = each->steps; step < each->steps + each->step_count; step++)
            hide_if(sheet, step_leans(sheet, step), &step->mark);
}

bool sheet_shows_figures(const Sheet *sheet, const Expr *expr)
{
    if (!expr || sheet->edition != EDITION_SOURCE)
        return true;
    if (expr->kind == EXPR_CONSTANT)
        return sheet_shows(sheet, &sheet->rules->constants[expr->index].mark);
    return sheet_shows_figures(sheet, expr->x) && sheet_shows_figures(sheet, expr->y) &&
           sheet_shows_figures(sheet, expr->z);
}

bool sheet_shows_all(const Sheet *sheet)
{
    for (int i = 0; i < sheet->rules->ruling_count; i++)
        if (!sheet_shows(sheet, &(Provenance){.origin = sheet->rules->rulings[i].origin}))
            return false;
    return true;
}

DocText *sheet_mark(Sheet *sheet, DocText *text, const Provenance *mark, const Provenance *within)
{
    if (mark->origin == ORIGIN_PRINTED || (within && within->origin == mark->origin) ||
        !sheet_shows(sheet, mark))
        return text;
    sheet->origins |= 1U << mark->origin;
    return doc_add(text, DOC_MARK | DOC_MUTED, sheet->edition == EDITION_PLAYER ? NULL : marks[mark->origin]);
}

/* Whose the rules of ORIGIN_CLUB are. */
static const char *changers(const Ruleset *rules)
{
    bool club = false, scenario = false;
    for (int i = 0; i < rules->layer_count; i++) {
        club |= rules->layers[i].kind == LAYER_CLUB;
        scenario |= rules->layers[i].kind == LAYER_SCENARIO;
    }
    return club && scenario ? "Club or scenario" : scenario ? "Special" : "Club";
}

static void add_players_line(const Sheet *sheet, DocText *text)
{
    g_autofree char *whose = g_ascii_strdown(changers(sheet->rules), -1);
    g_autofree char *changes = g_strconcat(whose, " rules", NULL);
    const char *const kinds[] = {
        [ORIGIN_READING] = "readings of the source", [ORIGIN_HOUSE] = "house rules", [ORIGIN_CLUB] = changes};
    const char *held[G_N_ELEMENTS(kinds)] = {0};
    int count = 0;
    for (Origin origin = ORIGIN_READING; origin <= ORIGIN_CLUB; origin++)
        if (sheet->origins >> origin & 1)
            held[count++] = kinds[origin];
    g_autofree char *list = count ? text_list(held, "and") : NULL;
    if (list)
        doc_addf(text, DOC_PLAIN, "This sheet holds %s, which the full edition marks.  ", list);
}

void sheet_add_key(const Sheet *sheet, DocText *text)
{
    if (sheet->edition == EDITION_PLAYER) {
        add_players_line(sheet, text);
        return;
    }
    if (sheet->edition == EDITION_SOURCE)
        doc_add(text, DOC_PLAIN, "Only what the source prints.  ");
    g_autofree char *change = g_strconcat(changers(sheet->rules), " rule.", NULL);
    const char *const meanings[] = {[ORIGIN_READING] = "Our reading of the source.",
                                    [ORIGIN_HOUSE] = "House rule.",
                                    [ORIGIN_CLUB] = change};
    for (Origin origin = ORIGIN_READING; origin <= ORIGIN_CLUB; origin++)
        if (sheet->origins >> origin & 1)
            doc_addf(text, DOC_PLAIN, "%s\u00A0%s  ", marks[origin], meanings[origin]);
}
