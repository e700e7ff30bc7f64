/* What the readers of lists, grids and trends share. Private to rules/. */
#ifndef RULES_LOAD_TABLES_H
#define RULES_LOAD_TABLES_H

#include "rules/compile.h"

typedef struct {
    Loader *loader;
    const Element *element;
    Table *table;
    GPtrArray *row_elements;
    Row *rows;
    Context conditions, values;
} TableReader;

/* What an element's `gives` says; WANT_ANY after a fault. */
Wanted load_gives(Loader *loader, const Element *element);

/* Fills in the columns, the fields and the rows' conditions and cells. False if the table has no usable
 * shape. */
bool load_grid(TableReader *reader);

/* Once every table is read, since a trend may name any of them. */
void load_trends(Loader *loader, Definition *definition);

#endif
