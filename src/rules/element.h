/* An element of a rule set as it stands once every layer has had its say, and the reading of its attributes.
 * It borrows from the layers' XML trees, which must outlive it; a parent owns its children. Private to
 * rules/. */
#ifndef RULES_ELEMENT_H
#define RULES_ELEMENT_H

#include "base/xml.h"

typedef struct {
    const XmlAttribute *xml;
    int layer;
    const XmlAttribute *former; /* what it replaced, or NULL */
    int former_layer;
} Attribute;

typedef struct Element Element;
struct Element {
    const char *name;
    char *id; /* its id or key as typed, or else its number among its like */
    bool numbered;
    Site site;
    GArray *attributes;  /* of Attribute */
    const XmlNode *text; /* the node whose text it has */
    Element *parent;
    GPtrArray *children;
    int added, touched; /* the first layer to have it, and the last to change it */
    int removed; /* the layer that dropped it, or 0. It stays, since cells are matched to columns by place */
    bool
        misspelt; /* it has an attribute that the schema refused, so what seems missing is already reported */
};

Element *element_new(const XmlNode *node, Element *parent, int layer);
void element_free(Element *element);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Element, element_free)

/* `names` is one name, or several parted by spaces. */
bool element_is(const Element *element, const char *names);
int element_place(const Element *element, const char *names); /* of its name among them, or -1 */
bool element_is_word(const char *word, const char *names);    /* in any letter case */

/* The children that have one of `names` and are not removed. The caller unrefs the array. */
GPtrArray *element_children(const Element *element, const char *names);
const Element *element_child(const Element *element, const char *names); /* the first, or NULL */

/* An empty value takes the attribute away. Returns whether that changed anything. */
bool element_set(Element *element, const XmlAttribute *attribute, int layer);

/* NULL, or -1, if it is not given. These take a NULL element, which has no attributes. */
const XmlAttribute *element_attribute(const Element *element, const char *name);
const char *element_get(const Element *element, const char *name);
const Attribute *element_history(const Element *element, const char *name);
int element_layer_of(const Element *element, const char *name);

/* The place of the attribute's value among `words`, which are parted by spaces; otherwise `fallback`. */
int element_choice(const Element *element, const char *name, const char *words, int fallback);
bool element_flag(const Element *element, const char *name, bool fallback);

/* Where an attribute's value starts, or else the element. */
Site element_site(const Element *element, const char *name);

/* A stretch of an attribute's value, in bytes. */
typedef struct {
    const XmlAttribute *attribute;
    size_t start, end;
} Passage;

Passage passage_of(const XmlAttribute *attribute);
Site passage_site(Passage passage);
char *passage_text(Passage passage); /* as text_plain leaves it; the caller frees it */

/* The pieces between `separators` outside brackets, without their outer spaces. A space among the separators
 * stands for any blank, and then empty pieces are left out. The caller unrefs the array of Passage. */
GArray *passage_split(Passage passage, const char *separators);

/* A character as text_plain would leave it, or 0 if it is invisible. */
gunichar passage_plain_character(const char *at);

#endif
