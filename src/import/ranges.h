/* Numbers, ranges and measurements as wargames tables print them. Private to import/. */
#ifndef IMPORT_RANGES_H
#define IMPORT_RANGES_H

#include "import/cells.h"
#include "rules/expr.h"

/* Reads a number, or a range such as "3-5", "9+" or "under 3". Returns it as the rule language writes it,
 * for the caller to free, or NULL if it is neither. */
char *ranges_read(const Spreadsheet *sheet, Entry entry, Span *span);

/* Makes 6 of 6" in every cell, with a warning. False after reporting that the units differ. */
bool ranges_drop_unit(Spreadsheet *sheet, Diag *diag);

#endif
