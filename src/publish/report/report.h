/* A turn's report for one reader, as a document and as JSON (docs/reports.md). A Report holds only that
 * reader's view of the position, events and orders. The caller frees it and each result; the Played must
 * outlive it. */
#pragma once

#include "doc/doc.h"
#include "publish/report/turn_summary.h"
#include "publish/touch/touch.h"

enum { REPORT_FORMAT = 1 };

/* One of the umpire's pictures of the table. */
typedef struct {
    DocPicture *picture;
    GBytes *contents;   /* as a file that is fit to send */
    const char *ending; /* ".jpg" or ".png" */
    char *caption;
    int player, side; /* who is to see it: a player, or a side, or -1 for both */
} Photograph;

/* `player` may be UMPIRE, who sees them all. */
bool photograph_is_for(const Photograph *photograph, const Scenario *scenario, int player);

/* A turn that has been played, or has paused. It only borrows what it points to. */
typedef struct {
    const Position *before;   /* as the turn found it */
    const Position *position; /* as the turn left it */
    const Orders *orders;
    const Turn *turn;
    int number, leading_side; /* as they were before it */
    const char *seed;         /* told to the umpire alone; may be NULL */
    const char *notice;       /* a line for the head of every report, or NULL */
    Source *const *sources;   /* the order files, in which an earlier form of questions is looked for */
    int source_count;
    const GArray *photographs; /* of Photograph; may be NULL */
    const char *reply_to;      /* the umpire's mail address, for a page's link; may be NULL */
} Played;

typedef struct {
    const Played *played;
    ReaderView *view, *before;
    TurnSummary *summary;
    Events *events;
    GPtrArray *orders;   /* of Order */
    DocPicture *picture; /* see report_map */
    TouchSteps *steps;   /* of the latest document for a screen; or NULL */
} Report;

/* `player` may be UMPIRE, and if the turn has paused must be he or the player who is asked. */
Report *report_new(const Played *played, int player);
void report_free(Report *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Report, report_free)

/* For plain text the map is set in letters, and for print or a screen it is a picture. A mail leaves out what
 * never changes. */
typedef enum { REPORT_FOR_TEXT, REPORT_FOR_MAIL, REPORT_FOR_PRINT, REPORT_FOR_SCREEN } ReportMedium;

/* What a report leads with, in order. The umpire's own side is the first. */
typedef enum {
    REPORT_OPENING,
    REPORT_MAP,
    REPORT_OWN,
    REPORT_ALLIES,
    REPORT_ENEMY,
    REPORT_HEADLINES,
    REPORT_ARMIES,
    REPORT_TROUBLES,
    REPORT_MESSAGES,
} ReportPart;

Doc *report_doc(Report *report, ReportMedium medium);
char *report_text(Report *report);
Doc *report_part(Report *report, ReportPart part); /* for a mail; it may be empty */
char *report_json(Report *report);

/* NULL on a table. It belongs to the Report. */
DocPicture *report_map(Report *report);

/* Makes the map of a REPORT_FOR_SCREEN answer to touch. `header` is as for form_orders. */
void report_add_touch(Report *report, Doc *doc, const char *header);

/* Adds just the map to some other document. On a web page the turn can be stepped through there. */
void report_add_replay(Report *report, Doc *doc);
void report_add_photographs(const Report *report, Doc *doc); /* those that are for its reader */
