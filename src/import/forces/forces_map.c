/* Where the units of an order of battle stand. */
#include "import/forces/forces_private.h"

#include "base/text.h"
#include "board/grid.h"

bool forces_is_cell(const char *text)
{
    return draft_cell_named(text) != NO_CELL;
}

void forces_write_map(const Spreadsheet *sheet, int header, int column, XmlDraft *draft, Diag *diag)
{
    int width = 1;
    int height = 1;
    for (int row = header + 1; row < (int)sheet->rows->len; row++) {
        int cell = MAX(draft_cell_named(cells_at(cells_row(sheet, row), column).text), 0);
        width = MAX(width, cell % GRID_MAX_SIDE + 1);
        height = MAX(height, cell / GRID_MAX_SIDE + 1);
    }
    Site site = cells_at(cells_row(sheet, header), column).site;
    diag_warning(diag, site,
                 "the units stand in cells, so the scenario has a blank map of %d by %d: draw the true one "
                 "in its <map>",
                 width, height);
    draft_line(draft, site, "  <map>");
    draft_line(draft, site, "    <key letter=\".\"/>");
    draft_line(draft, site, "    <rows>");
    g_autofree char *blank = g_strnfill(width, '.');
    for (int row = 0; row < height; row++) {
        draft_line(draft, site, "      ");
        draft_append(draft, blank);
    }
    draft_line(draft, site, "    </rows>");
    draft_line(draft, site, "  </map>");
}

void forces_write_position(const ForceColumns *columns, const SheetRow *row, bool on_map, XmlDraft *draft)
{
    g_autoptr(GString) where = g_string_new(forces_cell(columns, row, FIELD_WHERE).text);
    const char *at = forces_cell(columns, row, FIELD_AT).text;
    const char *facing = forces_cell(columns, row, FIELD_FACING).text;
    if (on_map) {
        g_autofree char *cell = g_ascii_strup(at, -1);
        draft_attribute(draft, "at", cell);
        draft_attribute(draft, "facing", facing);
    } else {
        g_autofree char *faces = *facing ? g_strconcat("facing ", facing, NULL) : NULL;
        text_append_item(where, ", ", at);
        text_append_item(where, ", ", faces);
    }
    draft_attribute(draft, "where", where->str);
}
