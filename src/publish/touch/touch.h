/* What a web page needs for its map to answer to touch: a script, and data that is all worked out here, from
 * one reader's view. The script holds no rules. types.d.ts says what the data is. */
#pragma once

#include "doc/doc.h"
#include "publish/view/reader_view.h"

/* A turn as steps on the map. Each shows some blocks of the document, which it finds by their anchors. */
typedef struct TouchSteps TouchSteps;

/* The views are of a map, before and after the reader's `events`. They must outlive it. */
TouchSteps *touch_steps_new(const ReaderView *before, const ReaderView *after, const Events *events);
void touch_steps_free(TouchSteps *steps);

void touch_steps_begin(TouchSteps *steps, const char *title);
/* These add to the step that was begun last. */
void touch_steps_show(TouchSteps *steps, const char *anchor);
void touch_steps_add(TouchSteps *steps, const Event *event);

/* How a player's orders are framed and sent. */
typedef struct {
    const char *head;   /* the lines that open his block */
    const char *umpire; /* a mail address, or NULL */
} TouchForm;

/* `map` is a picture of map_picture() that the document shows, or NULL on a table. With no `steps` there is
 * no turn to step through, and with no `form` there are no orders to give. NULL if that leaves nothing. */
DocScript *touch_attach(Doc *doc, DocPicture *map, ReaderView *view, const TouchSteps *steps,
                        const TouchForm *form);
