#include "publish/handout_sheet.h"

#include "doc/render.h"
#include "publish/sheet.h"

static bool has_whole_sheet(const Outlook *outlook)
{
    return outlook->scenario->fog && outlook->player != UMPIRE;
}

/* Without fog, a reader knows either all of a side's reinforcements or none. */
int handout_sheet_edition(const Outlook *outlook)
{
    if (has_whole_sheet(outlook))
        return HANDOUT_SHEET_EDITIONS - 1;
    int sides_with_secrets = 0;
    for (int unit = 0; unit < outlook->scenario->unit_count; unit++)
        if (outlook->position->units[unit].state == UNIT_UNKNOWN)
            sides_with_secrets |= 1 << outlook->scenario->units[unit].side;
    return sides_with_secrets;
}

Doc *handout_sheet(const Outlook *outlook, const DocTemplate *look, Diag *diag)
{
    SheetOptions options = {.battle = has_whole_sheet(outlook) ? NULL : outlook->position, .look = look};
    return sheet_build(outlook->rules, &options, diag);
}

/* The reader's view without the enemies that have just arrived, or NULL if none has. */
static Position *view_before_arrivals(const Outlook *outlook, const Events *events)
{
    Position *before = NULL;
    for (guint i = 0; i < events->len; i++) {
        const Event *event = events->pdata[i];
        if (event->kind != EVENT_ARRIVED || outlook_trusted(outlook, outlook->scenario->units[event->a].side))
            continue;
        before = before ? before : position_copy(outlook->position);
        position_put(before, event->a, UNIT_UNKNOWN, NO_CELL);
    }
    return before;
}

Doc *handout_sheet_renewed(const Outlook *outlook, const Events *events, const DocTemplate *look)
{
    g_autoptr(Position) before = has_whole_sheet(outlook) ? NULL : view_before_arrivals(outlook, events);
    if (!before)
        return NULL;
    g_autoptr(Diag) unheard = diag_new();
    g_autoptr(Doc) old =
        sheet_build(outlook->rules, &(SheetOptions){.battle = before, .look = look}, unheard);
    g_autoptr(Doc) sheet = handout_sheet(outlook, look, unheard);
    if (!old || !sheet)
        return NULL;
    g_autofree char *old_text = doc_plain(old), *text = doc_plain(sheet);
    if (g_str_equal(old_text, text))
        return NULL;
    doc_add(&sheet->corner, DOC_PLAIN, sheet->corner.count > 0 ? "\n" : NULL);
    doc_addf(&sheet->corner, DOC_ITALIC, "Use this sheet from turn %d", outlook->position->turn);
    return g_steal_pointer(&sheet);
}
