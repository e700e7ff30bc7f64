#include "rules/element.h"

#include "base/text.h"

#include <string.h>

Element *element_new(const XmlNode *node, Element *parent, int layer)
{
    Element *element = g_new(Element, 1);
    *element = (Element){.name = node->name,
                         .site = node->site,
                         .attributes = g_array_new(FALSE, FALSE, sizeof(Attribute)),
                         .text = node,
                         .parent = parent,
                         .children = g_ptr_array_new_with_free_func((GDestroyNotify)element_free),
                         .added = layer,
                         .touched = layer};
    return element;
}

void element_free(Element *element)
{
    if (!element)
        return;
    g_array_unref(element->attributes);
    g_ptr_array_unref(element->children);
    g_free(element->id);
    g_free(element);
}

static int place_among(const char *word, const char *words)
{
    size_t length = strlen(word);
    for (int place = 0; *words; place++) {
        size_t other = strcspn(words, " ");
        if (other == length && g_ascii_strncasecmp(word, words, length) == 0)
            return place;
        words += other + (words[other] == ' ');
    }
    return -1;
}

bool element_is(const Element *element, const char *names)
{
    return place_among(element->name, names) >= 0;
}

int element_place(const Element *element, const char *names)
{
    return place_among(element->name, names);
}

bool element_is_word(const char *word, const char *names)
{
    return place_among(word, names) >= 0;
}

GPtrArray *element_children(const Element *element, const char *names)
{
    GPtrArray *found = g_ptr_array_new();
    for (guint i = 0; element && i < element->children->len; i++) {
        Element *child = element->children->pdata[i];
        if (!child->removed && element_is(child, names))
            g_ptr_array_add(found, child);
    }
    return found;
}

const Element *element_child(const Element *element, const char *names)
{
    g_autoptr(GPtrArray) found = element_children(element, names);
    return found->len ? found->pdata[0] : NULL;
}

static Attribute *find(const Element *element, const char *name)
{
    for (guint i = 0; element && i < element->attributes->len; i++)
        if (strcmp(g_array_index(element->attributes, Attribute, i).xml->name, name) == 0)
            return &g_array_index(element->attributes, Attribute, i);
    return NULL;
}

bool element_set(Element *element, const XmlAttribute *attribute, int layer)
{
    Attribute *old = find(element, attribute->name);
    Attribute new = {attribute, layer, old ? old->xml : NULL, old ? old->layer : -1};
    bool empty = attribute->value[strspn(attribute->value, " \t\n")] == '\0';
    if (empty && old)
        g_array_remove_index(element->attributes, old - (Attribute *)element->attributes->data);
    else if (empty || (old && strcmp(old->xml->value, attribute->value) == 0))
        return false;
    else if (old)
        *old = new;
    else
        g_array_append_val(element->attributes, new);
    return true;
}

const XmlAttribute *element_attribute(const Element *element, const char *name)
{
    const Attribute *attribute = find(element, name);
    return attribute ? attribute->xml : NULL;
}

const char *element_get(const Element *element, const char *name)
{
    const Attribute *attribute = find(element, name);
    return attribute ? attribute->xml->value : NULL;
}

const Attribute *element_history(const Element *element, const char *name)
{
    return find(element, name);
}

int element_layer_of(const Element *element, const char *name)
{
    const Attribute *attribute = find(element, name);
    return attribute ? attribute->layer : -1;
}

int element_choice(const Element *element, const char *name, const char *words, int fallback)
{
    g_autofree char *value = g_strdup(element_get(element, name));
    int place = value ? place_among(g_strstrip(value), words) : -1;
    return place < 0 ? fallback : place;
}

bool element_flag(const Element *element, const char *name, bool fallback)
{
    return element_choice(element, name, "no yes", fallback);
}

Site element_site(const Element *element, const char *name)
{
    const Attribute *attribute = find(element, name);
    return attribute ? attribute->xml->value_site : element->site;
}

Passage passage_of(const XmlAttribute *attribute)
{
    return (Passage){attribute, 0, strlen(attribute->value)};
}

Site passage_site(Passage passage)
{
    return xml_site_within(passage.attribute, passage.start);
}

char *passage_text(Passage passage)
{
    g_autofree char *typed = g_strndup(passage.attribute->value + passage.start, passage.end - passage.start);
    return g_strstrip(text_plain(typed));
}

gunichar passage_plain_character(const char *at)
{
    if ((unsigned char)*at < 0x80)
        return g_ascii_isspace(*at) ? ' ' : *at;
    g_autofree char *typed = g_strndup(at, g_utf8_next_char(at) - at);
    g_autofree char *plain = text_plain(typed);
    return g_utf8_get_char(plain);
}

GArray *passage_split(Passage passage, const char *separators)
{
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(Passage));
    const char *text = passage.attribute->value;
    Passage piece = {passage.attribute, passage.start, passage.start};
    int depth = 0;
    for (size_t at = passage.start, next; at <= passage.end; at = next) {
        next = at + g_utf8_skip[(guchar)text[at]];
        gunichar c = at < passage.end ? passage_plain_character(text + at) : 0;
        depth += (c == '(') - (c == ')' && depth > 0);
        if (at == passage.end || (c && c < 0x80 && depth == 0 && strchr(separators, (int)c))) {
            if (piece.end > piece.start || !strchr(separators, ' '))
                g_array_append_val(pieces, piece);
            piece.start = piece.end = MIN(next, passage.end);
        } else if (c && c != ' ') {
            piece.start = piece.end > piece.start ? piece.start : at;
            piece.end = next;
        }
    }
    return pieces;
}
