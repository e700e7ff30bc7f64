/* Finds a grid within a spreadsheet: its headings, its rows, and what their keys are values of. The caller
 * frees a GridFrame, which borrows from the spreadsheet. Private to import/. */
#ifndef IMPORT_GRID_FRAME_H
#define IMPORT_GRID_FRAME_H

#include "import/cells.h"
#include "rules/expr.h"

typedef struct {
    const Spreadsheet *sheet;
    Entry corner;
    GArray *columns, *rows; /* of Entry: their headings. The levels of a column's are parted by " / " */
    GPtrArray *records;     /* beside `rows` */
} GridFrame;

GridFrame *grid_frame_find(const Spreadsheet *sheet, Diag *diag); /* NULL after reporting every fault */
void grid_frame_free(GridFrame *frame);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GridFrame, grid_frame_free)

Entry grid_frame_cell(const GridFrame *frame, int row, int column);

/* Reads a number, or a range such as "3-5", "9+" or "2 or less". Returns it as the rule language writes it,
 * for the caller to free, or NULL if it is neither. */
char *grid_frame_range(const Spreadsheet *sheet, Entry entry, Span *span);

#endif
