/* A rule set's distances as a tape measure shows them on the user's own table. The caller frees each string.
 */
#pragma once

#include "rules/model/model.h"

typedef enum { MEASURE_AS_WRITTEN, MEASURE_INCHES, MEASURE_CM, MEASURE_MM } MeasureUnit;

/* From any usual spelling of a unit; MEASURE_AS_WRITTEN, whose length is 0, for any other word or NULL. */
MeasureUnit ruler_unit_named(const char *name);
double ruler_unit_millimetres(MeasureUnit unit);

typedef struct {
    const Ruleset *rules;
    MeasureUnit tape;   /* what the table is measured in; MEASURE_AS_WRITTEN if that is not known */
    double millimetres; /* on the table, of one of the rule set's units; 0 if not known */
    bool converts;      /* false if distances stay as written, as those that are counted in cells do */
    bool by_cells;      /* it is the cells of a map that `base_mm` gives */
    double base_mm;     /* the bases, or else the cells, that `millimetres` follows from; or 0 */
} Ruler;

/* With MEASURE_AS_WRITTEN nothing is converted. `base_mm` is 0 if the user did not say. */
Ruler ruler_of(const Ruleset *rules, MeasureUnit tape, double base_mm);

/* For a map that is printed with cells so wide. The rule set must have a board. */
Ruler ruler_of_cells(const Ruleset *rules, MeasureUnit tape, double cell_mm);

/* Whether distances are a count of cells, and so no length. */
bool ruler_counts_cells(const Ruleset *rules);

/* Whether the rule set says how its distances follow from the width of a base. */
bool ruler_follows_bases(const Ruleset *rules);

/* "inches", or the rule set's own unit, which may be NULL. Not to be freed. */
const char *ruler_unit_name(const Ruler *ruler);

/* "Distances in inches, for 40 mm bases"; NULL if the rule set has no distances. */
char *ruler_caption(const Ruler *ruler);

/* "for 40 mm bases", or NULL if the table's size follows from no such thing. */
char *ruler_basis(const Ruler *ruler);

/* A distance in the rule set's units, as "2½" or with its unit as "2½″"; if it stays as written, "300 p". */
char *ruler_figure(const Ruler *ruler, double distance);
char *ruler_distance(const Ruler *ruler, double distance);

/* The same by the tape, which must be known, even if the rules count in cells; long ones in feet: "6′ 3″". */
char *ruler_span(const Ruler *ruler, double distance);

/* An author's words, with each distance in them converted. */
char *ruler_words(const Ruler *ruler, const char *words);

bool ruler_starts_number(const char *at); /* a figure, or a fraction such as ½ */

/* Copies the number at `at` within `line`, converted if it `is_distance` or has the rule set's unit. Returns
 * where to read on. */
const char *ruler_append_number(const Ruler *ruler, GString *out, const char *line, const char *at,
                                bool is_distance);
