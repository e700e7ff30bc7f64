/* A battle's map as one reader knows it: a picture for print and PNG, and letters for plain text.
 * The scenario must have a map. A picture is complete in itself, and the caller unrefs it. */
#ifndef PUBLISH_MAP_H
#define PUBLISH_MAP_H

#include "doc/doc.h"
#include "publish/outlook.h"

/* `events`, which may be NULL, are drawn as arrows and marks. `moment` follows the title: "After turn 3". */
DocPicture *map_picture(Outlook *outlook, const Events *events, const char *moment);

/* How wide a PNG of it should be. */
int map_pixels(const Grid *grid);

/* What an engagement amounts to. Maps and reports number the combats alike, from 1. */
typedef enum {
    ENGAGEMENT_PLAIN,  /* no dice were rolled; or it is another kind of event */
    ENGAGEMENT_MOVE,   /* its dice only settled how far one unit went */
    ENGAGEMENT_TEST,   /* one party rolled */
    ENGAGEMENT_COMBAT, /* dice were rolled between two */
} EngagementKind;

EngagementKind map_engagement_kind(const Ruleset *rules, const Event *event);

/* Adds the map in letters, with its key. */
void map_add_letters(Doc *doc, Outlook *outlook);

#endif
