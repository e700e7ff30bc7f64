/* One question asked again for each value of one or two facts. A Chart starts zero-filled, and the caller
 * clears it. Each `char *` result is NULL, or else a reason to free. */
#pragma once

#include "eval/scene.h"
#include "odds/odds.h"

enum { MEASURE_WINS = -1 }; /* in place of an effect */

/* An event whose chance a chart shows: that a party wins, or suffers an effect by an amount within some
 * range. */
typedef struct {
    const char *party; /* the Scene's, or an Odds' */
    int effect;
    Span amounts;
} ChartMeasure;

/* Reads "a.wins", or "b.EFFECT", perhaps followed by "=2", "=2.." or "=..2". Returns NULL, or else why it
 * cannot. */
char *measure_read(ChartMeasure *measure, Scene *scene, const char *text);

/* Sets `weight` to its share of the odds' whole. */
void measure_weight(const ChartMeasure *measure, const Odds *odds, mpz_ptr weight);

/* As it is typed, and in words. */
char *measure_id(const ChartMeasure *measure, const Ruleset *rules);
char *measure_text(const ChartMeasure *measure, const Ruleset *rules);

enum { CHART_MAX_VALUES = 100 };

typedef struct {
    char *name; /* "a.type" */
    int entity; /* NOBODY for a fact that both parties share */
    int fact;
    Ints values;
} VariedFact;

typedef struct {
    const Ruleset *rules;
    VariedFact varied[2]; /* down the side, then along the top */
    int varied_count;
    GPtrArray *cells;  /* of Odds, answered or refused, row by row */
    EvalError missing; /* if that is why chart_fill failed */
} Chart;

void chart_clear(Chart *chart);

/* Twice at most, adds "FACT", or "FACT=" and a list of values, classes and ranges such as "100..600/50". */
char *chart_vary(Chart *chart, Scene *scene, const char *text);

/* `question` is asked in `scene`, which is left holding the last values. Fails if no cell has an answer. */
char *chart_fill(Chart *chart, Scene *scene, const OddsQuestion *question, Budget *budget);

const Odds *chart_cell(const Chart *chart, int row, int column);

/* Of ChartMeasure: each effect that can fall on each party in any cell, the gravest for b first. The caller
 * unrefs it. */
GArray *chart_measures(const Chart *chart);
