/* Finds the installed fonts. The caller unrefs the font map. Private to doc/. */
#ifndef DOC_FONTS_H
#define DOC_FONTS_H

#include "doc/template.h"

#include <pango/pango.h>

PangoFontMap *fonts_map_new(const DocTemplate *look);

/* Fontconfig puts another font in the place of an unknown one without a word, so it has to be asked. */
bool fonts_installed(PangoFontMap *map, const char *family);

#endif
