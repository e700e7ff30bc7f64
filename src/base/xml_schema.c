#include "base/xml_schema.h"

#include "base/text.h"

#include <libxml/parser.h>
#include <libxml/xmlschemas.h>
#include <string.h>

/* libxml2 skips the rest of a parent after a stray child, so validation runs again without that child. */
enum { MOST_PASSES = 20, DEEPEST_DECLARATION = 12 };

typedef struct {
    const Source *source;
    const char *schema_text;
    xmlDoc *schema; /* read again for suggestions, since compiling a schema alters its tree */
    Diag *diag;
    GPtrArray *strays;
    GHashTable *reported;
} Validation;

static const char *name_of(const xmlNode *node)
{
    return (const char *)node->name;
}

static const char *property(const xmlNode *node, const char *name)
{
    const xmlAttr *attribute = node->type == XML_ELEMENT_NODE ? xmlHasProp(node, BAD_CAST name) : NULL;
    return attribute && attribute->children ? (const char *)attribute->children->content : NULL;
}

static const xmlNode *global(const xmlNode *schema, const char *kind, const char *name)
{
    for (const xmlNode *child = schema->children; name && child; child = child->next)
        if (g_strcmp0(name_of(child), kind) == 0 && g_strcmp0(property(child, "name"), name) == 0)
            return child;
    return NULL;
}

/* Gathers the declarations of `kind` ("element" or "attribute") that `declaration` gives its element. */
static void gather(const xmlNode *schema, const xmlNode *declaration, const char *kind, int depth,
                   GPtrArray *found)
{
    if (!declaration || depth > DEEPEST_DECLARATION)
        return;
    gather(schema, global(schema, "complexType", property(declaration, "type")), kind, depth + 1, found);
    gather(schema, global(schema, "complexType", property(declaration, "base")), kind, depth + 1, found);
    for (const xmlNode *child = declaration->children; child; child = child->next) {
        if (child->type != XML_ELEMENT_NODE)
            continue;
        const char *reference = property(child, "ref");
        const xmlNode *meant = reference ? global(schema, name_of(child), reference) : child;
        if (meant && strcmp(name_of(child), kind) == 0)
            g_ptr_array_add(found, (gpointer)meant);
        else if (strcmp(name_of(child), "element") != 0)
            gather(schema, meant, kind, depth + 1, found);
    }
}

static const xmlNode *declaration_of(const xmlNode *schema, const xmlNode *element)
{
    if (element->parent->type != XML_ELEMENT_NODE)
        return global(schema, "element", name_of(element));
    g_autoptr(GPtrArray) siblings = g_ptr_array_new();
    gather(schema, declaration_of(schema, element->parent), "element", 0, siblings);
    for (guint i = 0; i < siblings->len; i++)
        if (g_strcmp0(property(siblings->pdata[i], "name"), name_of(element)) == 0)
            return siblings->pdata[i];
    return NULL;
}

static xmlNode *schema_root(Validation *validation)
{
    if (!validation->schema)
        validation->schema = xmlReadDoc(BAD_CAST validation->schema_text, NULL, NULL, XML_PARSE_NONET);
    return xmlDocGetRootElement(validation->schema);
}

/* A NULL-terminated array of the children or attributes that `element` may have. */
static GPtrArray *allowed_names(Validation *validation, const xmlNode *element, const char *kind)
{
    const xmlNode *schema = schema_root(validation);
    GPtrArray *names = g_ptr_array_new();
    gather(schema, declaration_of(schema, element), kind, 0, names);
    for (guint i = 0; i < names->len; i++)
        names->pdata[i] = (gpointer)property(names->pdata[i], "name");
    g_ptr_array_add(names, NULL);
    return names;
}

static char *between(const char *text, const char *opener, const char *closer)
{
    const char *start = strstr(text, opener);
    const char *end = start ? strstr(start + strlen(opener), closer) : NULL;
    return end ? g_strndup(start + strlen(opener), end - start - strlen(opener)) : NULL;
}

/* Completes "X is wrong" with the likely slip or, failing that, everything that would be right. */
static void refuse_name(Diag *diag, Site site, const char *fault, const char *typed, const char *const *known)
{
    g_autofree char *list = text_list(known, "or");
    if (text_closest(typed, known) || !*list) {
        diag_error(diag, site, "%s", fault);
        diag_suggest(diag, typed, known);
    } else {
        diag_error(diag, site, "%s; it takes %s", fault, list);
    }
}

static void report_stray(Validation *validation, xmlNode *element, Site site)
{
    g_autoptr(GPtrArray) names = allowed_names(validation, element->parent, "element");
    const char *const *known = (const char *const *)names->pdata;
    const char *name = name_of(element);
    if (g_strv_contains(known, name)) {
        diag_error(validation->diag, site, "<%s> is out of order in <%s>, or there is one too many", name,
                   name_of(element->parent));
    } else {
        g_autofree char *fault = g_strdup_printf("<%s> cannot hold <%s>", name_of(element->parent), name);
        refuse_name(validation->diag, site, fault, name, known);
    }
    g_ptr_array_add(validation->strays, element);
}

/* What the type that libxml2 names is at bottom, such as "xs:int". */
static const char *base_type(Validation *validation, const char *type)
{
    const xmlNode *declared = global(schema_root(validation), "simpleType", type);
    const xmlNode *restriction = declared ? xmlFirstElementChild((xmlNode *)declared) : NULL;
    const char *base = restriction ? property(restriction, "base") : type;
    return base ? base : "";
}

/* A pattern means nothing to most readers, so a schema says it in words, as the <xs:documentation> of the
 * <xs:pattern>. NULL if it does not; otherwise the caller frees it with xmlFree. */
static xmlChar *pattern_in_words(xmlNode *node, const char *pattern)
{
    if (strcmp(name_of(node), "pattern") == 0 && g_strcmp0(property(node, "value"), pattern) == 0)
        return xmlFirstElementChild(node) ? xmlNodeGetContent(node) : NULL;
    xmlChar *words = NULL;
    for (xmlNode *child = xmlFirstElementChild(node); child && !words; child = xmlNextElementSibling(child))
        words = pattern_in_words(child, pattern);
    return words;
}

static char *what_it_takes(Validation *validation, const char *message)
{
    g_autofree char *pattern = between(message, "the pattern '", "'.");
    if (pattern) {
        xmlChar *words = pattern_in_words(schema_root(validation), pattern);
        char *takes = words ? text_squeeze((const char *)words) : g_strconcat("the form ", pattern, NULL);
        xmlFree(words);
        return takes;
    }
    g_autofree char *type = between(message, " type '", "'");
    const char *base = base_type(validation, type);
    if (strstr(base, ":int") || strstr(base, "Integer"))
        return g_strdup("a whole number");
    return strstr(base, ":decimal") ? g_strdup("a plain number, such as 12 or 7.5") : NULL;
}

static void report_attribute(Validation *validation, const xmlNode *element, const char *name,
                             const char *message)
{
    Diag *diag = validation->diag;
    XmlAttribute attribute = {.name = name};
    xml_scan_attribute(validation->source, element->_private, &attribute);
    const char *value = property(element, name) ? property(element, name) : "";
    g_autofree char *choices = between(message, "the set {'", "'}");
    g_autofree char *bound = between(message, "value allowed ('", "')");

    if (strstr(message, "is not allowed")) {
        g_autoptr(GPtrArray) names = allowed_names(validation, element, "attribute");
        g_autofree char *fault = g_strdup_printf("<%s> has no attribute '%s'", name_of(element), name);
        refuse_name(diag, attribute.site, fault, name, (const char *const *)names->pdata);
    } else if (choices) {
        g_autofree char *spaced = g_strdelimit(g_strdup(choices), "',", ' ');
        g_auto(GStrv) known = text_words(spaced);
        g_autofree char *fault = g_strdup_printf("%s cannot be '%.60s'", name, value);
        refuse_name(diag, attribute.value_site, fault, value, (const char *const *)known);
    } else if (bound) {
        diag_error(diag, attribute.value_site, "%s is %.60s, but the %s allowed is %s", name, value,
                   strstr(message, "minimum") ? "least" : "most", bound);
    } else {
        g_autofree char *takes = what_it_takes(validation, message);
        diag_error(diag, attribute.value_site, "%s cannot be '%.60s'%s%s", name, value,
                   takes ? ": it takes " : "", takes ? takes : "");
    }
}

static void report(void *data, XmlErrorReport error)
{
    Validation *validation = data;
    xmlNode *element = error->node;
    while (element && element->type != XML_ELEMENT_NODE)
        element = element->parent;
    const char *message = error->message ? error->message : "not valid";
    Site site = element ? ((const XmlSpan *)element->_private)->site : (Site){validation->source->name, 0, 0};
    g_autofree char *attribute = between(message, "', attribute '", "'");
    char *key = g_strdup_printf("%p %s", (void *)element, attribute ? attribute : message);
    if (!g_hash_table_add(validation->reported, key))
        return;

    g_autofree char *missing = between(message, "The attribute '", "' is required");
    if (element && attribute) {
        report_attribute(validation, element, attribute, message);
    } else if (element && missing) {
        diag_error(validation->diag, site, "<%s> needs the attribute '%s'", name_of(element), missing);
    } else if (element && strstr(message, "is not expected") && element->parent->type == XML_ELEMENT_NODE) {
        report_stray(validation, element, site);
    } else if (element && strstr(message, "Character content")) {
        diag_error(validation->diag, site, "<%s> cannot hold loose text; a comment is written <!-- so -->",
                   name_of(element));
    } else {
        g_autofree char *plain = text_squeeze(message);
        diag_error(validation->diag, site, "%s", plain);
    }
}

void xml_schema_validate(xmlDoc *document, const Source *source, const char *schema_text, Diag *diag)
{
    xmlSchemaParserCtxt *reader = xmlSchemaNewMemParserCtxt(schema_text, (int)strlen(schema_text));
    xmlSchema *schema = xmlSchemaParse(reader);
    xmlSchemaFreeParserCtxt(reader);
    if (!schema) {
        diag_error(diag, (Site){source->name, 0, 0}, "the schema for this kind of file is itself faulty");
        return;
    }
    g_autoptr(GPtrArray) strays = g_ptr_array_new();
    g_autoptr(GHashTable) reported = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Validation validation = {source, schema_text, NULL, diag, strays, reported};
    for (int pass = 0; pass == 0 || (strays->len > 0 && pass < MOST_PASSES); pass++) {
        g_ptr_array_set_size(strays, 0);
        xmlSchemaValidCtxt *context = xmlSchemaNewValidCtxt(schema);
        xmlSchemaSetValidStructuredErrors(context, report, &validation);
        xmlSchemaValidateDoc(context, document);
        xmlSchemaFreeValidCtxt(context);
        for (guint i = 0; i < strays->len; i++) {
            xmlUnlinkNode(strays->pdata[i]);
            xmlFreeNode(strays->pdata[i]);
        }
    }
    xmlFreeDoc(validation.schema);
    xmlSchemaFree(schema);
}
