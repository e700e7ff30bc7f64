/* Lays one rule file over another: amending, adding, replacing and removing elements. Private to rules/. */
#ifndef RULES_LAYERS_H
#define RULES_LAYERS_H

#include "rules/element.h"

/* Applies `root` as layer number `layer` to `merged`, which starts as an empty element. `schema` is the text
 * of the XSD if the file broke it, and otherwise NULL. */
void layers_apply(Element *merged, const XmlNode *root, int layer, const char *schema, Diag *diag);

#endif
