/* XML being written from a spreadsheet. Each line remembers the row that it came from, so that the loader's
 * verdict on it can be given in the spreadsheet's terms. The caller frees an XmlDraft. */
#pragma once

#include "import/cells/cells.h"

#define DRAFT_ID_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_"

typedef struct {
    GString *xml;
    GArray *sites; /* of Site, for each line */
} XmlDraft;

XmlDraft *draft_new(void);
void draft_free(XmlDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(XmlDraft, draft_free)

/* Begins a line with `markup`, which is not escaped. */
void draft_line(XmlDraft *draft, Site from, const char *markup);

/* Adds an attribute, unless `value` is NULL or empty. */
void draft_attribute(XmlDraft *draft, const char *name, const char *value);
void draft_append(XmlDraft *draft, const char *markup);

/* `wanted`, or that with a number if it is taken. It belongs to `ids`, a set made by draft_new_ids. */
const char *draft_claim(GHashTable *ids, const char *wanted);
GHashTable *draft_new_ids(const char *reserved); /* words parted by spaces */
/* The same for an id that is made of a name. `noun` is added to one that would be a keyword or a cell. */
const char *draft_claim_name(GHashTable *ids, const char *name, const char *noun);
int draft_cell_named(const char *text); /* on the largest map; or NO_CELL */

/* Loads the XML with `load`, and gives it to the caller, or else reports the faults at their rows. */
char *draft_finish(XmlDraft *draft, void (*load)(Source *source, Diag *diag), Diag *diag);

/* The same for a scenario that is for the file `output`, which may be NULL. Its draft begins within the
 * <scenario> tag, after the format and the rules. */
XmlDraft *draft_new_scenario(Site from);
char *draft_finish_scenario(XmlDraft *draft, int format, const char *rules, const char *output, Diag *diag);

/* What a file that is written to `output`, or to the screen if that is NULL, must call these rules. The
 * caller frees it. */
char *draft_rules_name(const char *rules, const char *output);

/* Words from cells or headings, each given an id once. Letter case counts only in a code such as DR. The
 * caller clears a Vocabulary, which owns the ids. */
typedef struct {
    GArray *words;       /* of SheetCell, in order */
    GPtrArray *ids;      /* beside them */
    GHashTable *by_word; /* code, or folded word, to id */
    GHashTable *taken;
} Vocabulary;

Vocabulary vocabulary_new(GHashTable *taken); /* keeps a reference to a set from draft_new_ids */
void vocabulary_clear(Vocabulary *vocabulary);
const char *vocabulary_id(Vocabulary *vocabulary, SheetCell word);

/* Of codes that differ only in letter case. */
void vocabulary_warn_of_twins(const Vocabulary *vocabulary, Diag *diag);

/* Begins a line with `opening`, and adds the id and label of one word. */
void vocabulary_write_word(const Vocabulary *vocabulary, guint index, XmlDraft *draft, const char *opening);

/* Writes `<fact id=...>` with the words as its options. */
void vocabulary_write_fact(const Vocabulary *vocabulary, XmlDraft *draft, const char *id, const char *label);
