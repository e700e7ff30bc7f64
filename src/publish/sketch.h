/* A scenario's <table> as one reader may know it: a plan to scale, and the measurements for laying it out.
 * The scenario must have one. A picture is complete in itself, and the caller unrefs it. */
#ifndef PUBLISH_SKETCH_H
#define PUBLISH_SKETCH_H

#include "doc/doc.h"
#include "publish/outlook.h"

DocPicture *sketch_picture(const Outlook *outlook);

/* Adds them as a section of that colour, unless the table is bare. `terse` sets two features to a row. */
void sketch_add_measurements(Doc *doc, const Outlook *outlook, int accent, bool terse);

#endif
