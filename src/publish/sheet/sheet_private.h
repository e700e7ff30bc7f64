/* What the parts of the playsheet share while it is built. Each `char *` is the caller's to free.
 */
#pragma once

#include "base/ints.h"
#include "publish/roster/pips.h"
#include "publish/sheet/sheet.h"
#include "publish/view/idle_rules.h"
#include "rules/rulebook/rulebook.h"

typedef struct HarmScale HarmScale;

typedef struct {
    Doc *doc;
    const Ruleset *rules;
    RowFilter *filter;       /* NULL unless the sheet is for one battle */
    GArray *troop_names;     /* see sheet_absent.c; may be NULL */
    const Scenario *setting; /* may be NULL */
    GArray *arcs;            /* may be NULL */
    HarmScale *harm;         /* NULL leaves results unshaded */
    SheetEdition edition;
    GHashTable *hidden; /* the marks of rules that the battle or the edition has no use for; may be NULL */
    Ruler ruler;
    unsigned origins; /* a bit for each Origin that has been marked so far */
} Sheet;

/* sheet_words.c */

enum {
    SAY_CAPITAL = 1 << 0,
    SAY_DISTANCES = 1 << 1 /* every number is a distance, whether or not its unit follows */
};

/* Whether it is for a battle that is measured with a tape, and not counted in cells. */
bool sheet_lacks_grid(const Sheet *sheet);

/* Adds an author's words with true minus signs and dashes, with distances in the user's measure, and without
 * the troops and the kind of ground that the battle lacks. */
DocText *sheet_say(const Sheet *sheet, DocText *text, unsigned style, unsigned how, const char *words);

/* sheet_absent.c */

GArray *sheet_troop_names(const Sheet *sheet); /* the caller unrefs it */
char *sheet_without_absent(const Sheet *sheet, const char *line);

/* sheet_edition.c */

/* Whatever has a provenance is printed only if this allows it. A heading stays if anything under it does. */
bool sheet_shows(const Sheet *sheet, const Provenance *mark);
bool sheet_shows_phase(const Sheet *sheet, int phase, bool has_section); /* in the turn's sequence */
bool sheet_shows_figures(const Sheet *sheet, const Expr *expr); /* the constants in it; it may be NULL */
bool sheet_shows_all(const Sheet *sheet);

/* Hides also the steps, facts and moves that have no mark of their own but lean on something hidden. */
void sheet_find_leaning(Sheet *sheet);

/* Marks a reading, a house rule or a club's change, unless `within` (which may be NULL) says as much. */
DocText *sheet_mark(Sheet *sheet, DocText *text, const Provenance *mark, const Provenance *within);
void sheet_add_key(const Sheet *sheet, DocText *text);

/* sheet_rows.c: adds the rows that can apply, each before those that it overrides, and returns whether any
 * does. */

bool sheet_order_rows(const Sheet *sheet, const Table *table, Ints *order);

/* sheet_harm.c */

HarmScale *harm_scale_new(const Ruleset *rules);
void harm_scale_free(HarmScale *scale);
double harm_of(const HarmScale *scale, const Expr *result); /* as DocCell has it */

/* sheet_links.c */

/* The one fact or table whose values the rows stand for; or NULL. */
const Expr *sheet_row_key(const Table *table);

/* Tables that are printed as part of another. Any may be NULL. */
typedef struct {
    const Table *chooser;    /* a `find` grid that gives its rows, one for one */
    const Table *checks;     /* where its rows are codes, a grid that turns some codes into others */
    const Table *exceptions; /* and a list that alters a few, and passes on the rest */
} Companions;

Companions sheet_companions(const Ruleset *rules, const Table *table);
bool sheet_row_passes_on(const Row *row);

/* Something on the sheet that a procedure sends a player to. */
typedef struct {
    const Table *table; /* NULL for a sum or another procedure */
    int phase;
    bool small; /* enough to be printed again where it is needed */
} Lookup;

bool sheet_is_fight(const Procedure *procedure);
GArray *sheet_lookups(const Ruleset *rules, const Procedure *procedure); /* the caller unrefs it */

/* Adds, for each phase, the lookups of fights that reach from before its start to after. */
void sheet_count_ties(const Ruleset *rules, int *ties);

/* sheet_arcs.c */

typedef struct {
    const char *name;
    const Expr *rule;
    Origin origin;
    int phase;                      /* the first to need it */
    const Provenance *tells_all_of; /* a fact that then needs no other words; or NULL */
} Arc;

GArray *sheet_arcs(const Ruleset *rules); /* the caller unrefs it */
void sheet_arc(Sheet *sheet, const Arc *arc);

/* sheet_example.c */

const Example *sheet_best_example(const Sheet *sheet); /* NULL if none is fit to print */
void sheet_example(Sheet *sheet, const Example *example);

/* sheet_tables.c and sheet_sums.c: these add nothing if the battle or the edition has no use for it. */

void sheet_table(Sheet *sheet, const Table *table);
void sheet_table_part(Sheet *sheet, const Table *table,
                      int phase); /* its columns of that phase, and its companions */
DocTable *sheet_start_table(Sheet *sheet, const char *title, const Provenance *mark);
void sheet_start_row(const Sheet *sheet, DocTable *out, const char *group, const char **open_group);
void sheet_footnotes(Sheet *sheet, DocTable *out, const Footnote *footnotes, int count,
                     const Provenance *within);
void sheet_say_expr(const Sheet *sheet, DocText *text, unsigned style, unsigned how, const Expr *expr);
bool sheet_is_number(const Ruleset *rules, const Expr *expr, int *value);
void sheet_sum(Sheet *sheet, const Sum *sum);

typedef struct {
    int value, scale;
    const char *typed; /* is printed instead if it is such as "4+"; may be NULL */
    bool is_distance, is_signed;
} SheetNumber;

void sheet_number(const Sheet *sheet, DocText *text, unsigned style, SheetNumber number);

/* sheet_general.c: the blocks that are not a table or a sum. Each adds nothing if it has nothing to say. */

void sheet_sequence(Sheet *sheet, DocTable *out, const int *accents); /* fills an empty table */
void sheet_figures(Sheet *sheet, int phase);
void sheet_pips(Sheet *sheet);
void sheet_changes(Sheet *sheet, LayerKind kind);

/* sheet_notes.c */

void sheet_note(Sheet *sheet, const Note *note);

/* sheet_rules.c: the rules that are printed as sentences. The caller unrefs the array of RuleBlock. */

GPtrArray *sheet_rulebook(const Sheet *sheet);
void sheet_rule_block(Sheet *sheet, const GPtrArray *rulebook, int index);

/* sheet_terms.c: fills an empty table, once the rest of the sheet is there to be read. */

void sheet_terms(Sheet *sheet, DocTable *out);

/* sheet_audit.c: says in a footer how much of the sheet is tied to no rule, if any is. */

void sheet_add_unchecked(const Sheet *sheet, DocText *footer);
