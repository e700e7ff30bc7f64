/* A filled chart of chances as shaded tables, TSV or JSON. With one fact varied, each measure is a column;
 * with two, each is a table. The caller frees each `char *` and drops each json_t. */
#ifndef PUBLISH_ODDS_CHART_H
#define PUBLISH_ODDS_CHART_H

#include "doc/doc.h"
#include "odds/chart.h"

/* With `typed`, values go by their ids and not their labels. With a `subject` for its title, it is worded for
 * a playsheet, whose rows are a's and whose columns are b's. Returns the last table. There must be a measure.
 */
DocTable *odds_chart_add(Doc *doc, const Chart *chart, const Measure *measures, int count,
                         const char *subject, bool typed);

char *odds_chart_tsv(const Chart *chart, const Measure *measures, int count);

/* Every cell's whole odds. */
json_t *odds_chart_json(const Chart *chart);

#endif
