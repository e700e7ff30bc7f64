#include "rules/layers.h"

#include "base/text.h"

#include <string.h>

typedef struct {
    int layer;
    const char *schema;
    Diag *diag;
} Layering;

/* Elements of one family share their ids and their numbering. */
static const char *family_of(const Element *parent, const char *name)
{
    static const char *const families[] = {"fact constant role table grid sum", "option class",
                                           "orders each"};
    if (element_is(parent, "procedure"))
        return "let roll apply call require";
    for (size_t i = 0; i < G_N_ELEMENTS(families); i++)
        if (element_is_word(name, families[i]))
            return families[i];
    return name;
}

static bool stands_alone(const XmlNode *node)
{
    return element_is_word(node->name, "scale sequence victory board");
}

static char *tidy(const char *text)
{
    return g_strstrip(text_plain(text ? text : ""));
}

/* NULL for an element that has to go by its number. */
static char *identity_of(const XmlNode *node)
{
    if (stands_alone(node))
        return g_strdup(node->name);
    if (xml_is(node, "cell")) {
        g_autofree char *row = tidy(xml_get(node, "row"));
        g_autofree char *column = tidy(xml_get(node, "column"));
        return g_strconcat(row, " ", column, NULL);
    }
    g_autofree char *id = tidy(xml_get(node, xml_get(node, "key") ? "key" : "id"));
    return *id ? g_steal_pointer(&id) : NULL;
}

/* A step's id may be used once for each party, so `for` breaks a tie. */
static int find_child(const Element *parent, const XmlNode *node, const char *id, int added_before)
{
    const char *family = family_of(parent, node->name);
    int found = -1;
    int best = 0;
    for (guint i = 0; i < parent->children->len; i++) {
        const Element *child = parent->children->pdata[i];
        if (child->removed || child->added >= added_before || g_ascii_strcasecmp(child->id, id) != 0 ||
            !element_is(child, family))
            continue;
        int likeness = 1 + 2 * (strcmp(child->id, id) == 0) +
                       (g_strcmp0(element_get(child, "for"), xml_get(node, "for")) == 0);
        if (likeness > best) {
            best = likeness;
            found = (int)i;
        }
    }
    return found;
}

static const char **sibling_ids(const Element *parent, const XmlNode *node, int added_before)
{
    g_autoptr(GPtrArray) siblings = element_children(parent, family_of(parent, node->name));
    const char **ids = g_new0(const char *, siblings->len + 1);
    for (guint i = 0, kept = 0; i < siblings->len; i++)
        if (((const Element *)siblings->pdata[i])->added < added_before)
            ids[kept++] = ((const Element *)siblings->pdata[i])->id;
    return ids;
}

static Site id_site(const XmlNode *node)
{
    return xml_site(node, xml_get(node, "key") ? "key" : "id");
}

/* Where `before` or `after` puts it, or else `fallback`. */
static int position_for(const Layering *layering, const Element *parent, const XmlNode *node, int fallback)
{
    const char *side = xml_get(node, "before") ? "before" : "after";
    g_autofree char *neighbour = tidy(xml_get(node, side));
    if (!*neighbour)
        return fallback;
    int found = find_child(parent, node, neighbour, G_MAXINT);
    if (found >= 0)
        return found + (strcmp(side, "after") == 0);
    g_autofree const char **ids = sibling_ids(parent, node, G_MAXINT);
    diag_error(layering->diag, xml_site(node, side), "there is no '%s' here to put this %s", neighbour, side);
    diag_suggest(layering->diag, neighbour, ids);
    return fallback;
}

static bool is_in_schema(const char *schema, const char *attribute)
{
    g_autofree char *declaration = g_strdup_printf("attribute name=\"%s\"", attribute);
    return strstr(schema, declaration) != NULL;
}

static void merge_children(const Layering *layering, Element *element, const XmlNode *node);

static void amend(const Layering *layering, Element *element, const XmlNode *node)
{
    static const char *const placing[] = {"before", "after", "replace", "remove", NULL};
    static const char *const naming[] = {"id", "key", "row", "column", NULL};
    bool changed = false;
    for (guint i = 0; i < node->attributes->len; i++) {
        const XmlAttribute *attribute = &g_array_index(node->attributes, XmlAttribute, i);
        bool is_name = g_strv_contains(naming, attribute->name);
        if (layering->schema && !is_in_schema(layering->schema, attribute->name))
            element->misspelt = true;
        else if (is_name ? element->text == node : !g_strv_contains(placing, attribute->name))
            changed |= element_set(element, attribute, layering->layer);
    }
    if (node->text[strspn(node->text, " \t\n")]) {
        changed |= strcmp(element->text->text, node->text) != 0;
        element->text = node;
    }
    if (changed) {
        element->touched = layering->layer;
        element->site = node->site;
    }
    merge_children(layering, element, node);
}

/* A new row that was meant to amend an old one would silently count as well as it. */
static void warn_of_slip(const Layering *layering, const Element *parent, const XmlNode *node, const char *id)
{
    if (!xml_is(node, "row") || xml_get(node, "key") || xml_get(node, "before") || xml_get(node, "after"))
        return;
    g_autofree const char **ids = sibling_ids(parent, node, layering->layer);
    const char *meant = text_closest(id, ids);
    /* An id that only adds a word to an old one, or differs in a figure, is a new row of the same series. */
    if (!meant || ABS((int)strlen(meant) - (int)strlen(id)) > 1 || g_ascii_isdigit(id[strlen(id) - 1]))
        return;
    diag_warning(layering->diag, id_site(node),
                 "this adds a new row '%s' beside the row '%s'; to change that one, give its id", id, meant);
}

static void report_absent(const Layering *layering, const Element *parent, const XmlNode *node,
                          const char *id, const char *deed)
{
    if (!id) {
        diag_error(layering->diag, node->site, "give the id of the <%s> to %s, or its number as the id",
                   node->name, deed);
        return;
    }
    g_autofree const char **ids = sibling_ids(parent, node, layering->layer);
    diag_error(layering->diag, id_site(node), "the rules that this file extends have no <%s> '%s' here to %s",
               node->name, id, deed);
    diag_suggest(layering->diag, id, ids);
}

/* Whether an element that is new says that its children are not. */
static bool presumes_a_past(const XmlNode *node)
{
    for (guint i = 0; i < node->children->len; i++)
        if (xml_get_flag(node->children->pdata[i], "remove") ||
            xml_get_flag(node->children->pdata[i], "replace"))
            return true;
    return xml_is(node, "grid") && xml_child(node, "cell") && !xml_child(node, "row");
}

static void add_child(const Layering *layering, Element *parent, const XmlNode *node, const char *id,
                      int position)
{
    Element *child = element_new(node, parent, layering->layer);
    child->id = g_strdup(id ? id : "");
    child->numbered = !id;
    g_ptr_array_insert(parent->children, position_for(layering, parent, node, position), child);
    amend(layering, child, node);
}

static void replace_child(const Layering *layering, Element *parent, const XmlNode *node, int position)
{
    Element *old = parent->children->pdata[position];
    if (!element_is(old, "column")) {
        old->removed = layering->layer;
        add_child(layering, parent, node, old->id, position);
        return;
    }
    /* A column keeps its place and its cells. */
    g_array_set_size(old->attributes, 0);
    old->text = node;
    amend(layering, old, node);
}

static void move_child(const Layering *layering, Element *parent, const XmlNode *node, int from)
{
    int to = position_for(layering, parent, node, from);
    if (to != from && to != from + 1 && xml_is(node, "column"))
        diag_error(layering->diag, node->site,
                   "a column cannot be moved: remove it, and add it with its cells");
    else if (to != from)
        g_ptr_array_insert(parent->children, to - (to > from),
                           g_ptr_array_steal_index(parent->children, from));
}

static void merge_child(const Layering *layering, Element *parent, const XmlNode *node)
{
    g_autofree char *id = identity_of(node);
    bool has_past = parent->added < layering->layer;
    int position = id && has_past ? find_child(parent, node, id, layering->layer) : -1;
    Element *old = position >= 0 ? parent->children->pdata[position] : NULL;
    bool removes = xml_get_flag(node, "remove");
    bool replaces = xml_get_flag(node, "replace");

    if (!old && (removes || (replaces && !stands_alone(node) && !xml_is(node, "cell")))) {
        report_absent(layering, parent, node, id, removes ? "remove" : "replace");
    } else if (!old && id && has_past && presumes_a_past(node)) {
        report_absent(layering, parent, node, id, "amend");
    } else if (!old) {
        if (id && has_past)
            warn_of_slip(layering, parent, node, id);
        add_child(layering, parent, node, id, -1);
    } else if (removes) {
        old->removed = layering->layer;
    } else if (replaces) {
        replace_child(layering, parent, node, position);
    } else if (strcmp(old->name, node->name) != 0) {
        diag_error(layering->diag, node->site,
                   "'%s' is already a <%s>: write <%s> to amend it, or add replace=\"yes\"", id, old->name,
                   old->name);
    } else {
        amend(layering, old, node);
        move_child(layering, parent, node, position);
    }
}

/* A number, once given, is kept through later layers, so that a club's file goes on meaning the same row. */
static void number_children(Element *parent, int layer)
{
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < parent->children->len; i++) {
        const Element *child = parent->children->pdata[i];
        gpointer family = (gpointer)family_of(parent, child->name);
        g_hash_table_add(taken, g_strconcat(family, " ", child->id, NULL));
        if (child->added < layer)
            g_hash_table_insert(counts, family,
                                GINT_TO_POINTER(GPOINTER_TO_INT(g_hash_table_lookup(counts, family)) + 1));
    }
    for (guint i = 0; i < parent->children->len; i++) {
        Element *child = parent->children->pdata[i];
        if (child->added < layer)
            continue;
        gpointer family = (gpointer)family_of(parent, child->name);
        int number = GPOINTER_TO_INT(g_hash_table_lookup(counts, family)) + 1;
        while (!*child->id && !g_hash_table_add(taken, g_strdup_printf("%s %d", (char *)family, number)))
            number++;
        g_hash_table_insert(counts, family, GINT_TO_POINTER(number));
        if (!*child->id) {
            g_free(child->id);
            child->id = g_strdup_printf("%d", number);
        }
    }
}

static void merge_children(const Layering *layering, Element *element, const XmlNode *node)
{
    for (guint i = 0; i < node->children->len; i++)
        merge_child(layering, element, node->children->pdata[i]);
    if (node->children->len)
        number_children(element, layering->layer);
}

void layers_apply(Element *merged, const XmlNode *root, int layer, const char *schema, Diag *diag)
{
    g_autoptr(GPtrArray) examples = element_children(merged, "example");
    for (guint i = 0; i < examples->len; i++)
        ((Element *)examples->pdata[i])->removed = layer;
    amend(&(Layering){layer, schema, diag}, merged, root);
}
