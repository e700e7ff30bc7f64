/* Gathers the files of a rule set, base first, merges them, and has the result compiled. */
#include "rules/load/rules.h"

#include "base/array.h"
#include "base/text.h"
#include "rules/load/load_private.h"
#include "rules/wording/changes.h"

#include <string.h>

enum { MOST_LAYERS = 32, FINGERPRINT_DIGITS = 12 };

typedef struct {
    XmlNode *root;
    const char *id; /* if it is already known */
    bool built_in, broke_schema;
} File;

static void file_clear(gpointer file)
{
    xml_unref(((File *)file)->root);
}

static bool read_file(GArray *files, guint position, Source *source, File file, const char *schema,
                      Diag *diag)
{
    int errors = diag_errors(diag);
    file.root = xml_parse(source, "rules", schema, diag);
    file.broke_schema = diag_errors(diag) > errors;
    if (file.root)
        g_array_insert_val(files, position, file);
    return file.root != NULL;
}

static bool read_bases(GArray *files, const RulesLibrary *library, Diag *diag)
{
    for (;;) {
        const XmlNode *root = g_array_index(files, File, 0).root;
        g_autofree char *name = text_squeeze(xml_get(root, "extends") ? xml_get(root, "extends") : "");
        if (!*name)
            return true;
        Site site = xml_site(root, "extends");
        File base = {0};
        g_autoptr(Source) source = library->find(library, name, root->source, site, &base.built_in, diag);
        if (!source)
            return false;
        for (guint i = 0; i < files->len; i++) {
            const Source *later = g_array_index(files, File, i).root->source;
            if (strcmp(later->text, source->text) == 0 &&
                (strcmp(later->name, source->name) == 0 || files->len == MOST_LAYERS)) {
                diag_error(diag, site, "this goes round in a circle: '%s' is this file, or extends it", name);
                return false;
            }
        }
        if (files->len == MOST_LAYERS) {
            diag_error(diag, site, "rule sets extend each other more than %d deep here, which is the limit",
                       MOST_LAYERS);
            return false;
        }
        if (!read_file(files, 0, source, base, base.built_in ? NULL : library->schema, diag))
            return false;
    }
}

static char *id_from_name(const char *path)
{
    char *id = g_path_get_basename(path);
    char *dot = strrchr(id, '.');
    if (dot && dot > id)
        *dot = '\0';
    return g_strcanon(id, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-", '_');
}

static Layer describe_layer(Ruleset *rules, const File *file, int index, Diag *diag)
{
    const XmlNode *root = file->root;
    const char *id = xml_get(root, "id");
    const char *kind = xml_get(root, "kind");
    const char *club = xml_get(root, "club");
    if (id && id[strspn(id, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-")])
        diag_error(
            diag, xml_site(root, "id"),
            "a rule set's id has only the letters a to z, digits, '_' and '-'; other words go in its title");
    id = id && *id ? id : file->id;
    return (Layer){.id = id ? storage_text(rules, id) : storage_take(rules, id_from_name(root->source->name)),
                   .file = storage_text(rules, root->source->name),
                   .club = club && *club ? storage_take(rules, text_squeeze(club)) : NULL,
                   .text = storage_text(rules, root->source->text),
                   .kind = index == 0                         ? LAYER_BASE
                           : g_strcmp0(kind, "variant") == 0  ? LAYER_VARIANT
                           : g_strcmp0(kind, "scenario") == 0 ? LAYER_SCENARIO
                                                              : LAYER_CLUB,
                   .built_in = file->built_in};
}

/* Puts in place of the last file's examples those that it inherits: the game's own, and other clubs'. */
static void restore_examples(Element *merged, const Layer *layers, int count)
{
    int game = count - 1;
    while (layers[game].kind >= LAYER_CLUB)
        game--;
    for (GList *link = merged->children.head; link; link = link->next) {
        Element *child = link->data;
        if (element_is(child, "example"))
            child->removed = child->added >= game && child->added < count - 1 ? 0 : count;
    }
}

typedef enum { OWN_EXAMPLES, BASE_EXAMPLES } WhoseExamples;

/* Of the first `count` files. The result may be faulty. */
static Ruleset *compile_files(const GArray *files, int count, const char *schema, WhoseExamples examples,
                              Diag *diag)
{
    Ruleset *rules = storage_new_ruleset();
    int errors = diag_errors(diag);
    bool is_sound = true;
    Layer *layers = STORAGE_NEW(rules, Layer, count);
    g_autoptr(Element) merged = element_new(g_array_index(files, File, 0).root);
    for (int i = 0; i < count; i++) {
        const File *file = &g_array_index(files, File, i);
        layers[i] = describe_layer(rules, file, i, diag);
        /* A scenario's special rules do not make it another game. */
        if (layers[i].kind != LAYER_SCENARIO || xml_get(file->root, "id"))
            rules->id = layers[i].id;
        is_sound &= !file->broke_schema;
        layers_apply(merged, file->root, i, file->broke_schema ? schema : NULL, diag);
    }
    rules->layers = layers;
    rules->layer_count = count;
    if (examples == BASE_EXAMPLES)
        restore_examples(merged, layers, count);
    load_ruleset(rules, merged, is_sound && diag_errors(diag) == errors, diag);
    return rules;
}

static void list_changes(Ruleset *rules, const GArray *files)
{
    int count = 1;
    while (count < rules->layer_count && rules->layers[count].kind < LAYER_CLUB)
        count++;
    if (count == rules->layer_count)
        return;
    g_autoptr(Diag) unheard = diag_new();
    g_autoptr(ConstRuleset) base = compile_files(files, count, NULL, OWN_EXAMPLES, unheard);
    if (diag_errors(unheard) == 0)
        changes_list(rules, base);
}

static const Ruleset *finish(const GArray *files, const RulesLibrary *library, int earlier_errors, Diag *diag)
{
    Ruleset *rules = compile_files(files, (int)files->len, library->schema, OWN_EXAMPLES, diag);
    if (diag_errors(diag) > earlier_errors) {
        rules_unref(rules);
        return NULL;
    }
    list_changes(rules, files);
    g_autoptr(GChecksum) said = g_checksum_new(G_CHECKSUM_SHA256);
    for (guint i = 0; i < files->len; i++)
        fingerprint_add(said, g_array_index(files, File, i).root);
    rules->fingerprint = storage_take(rules, g_strndup(g_checksum_get_string(said), FINGERPRINT_DIGITS));
    return rules;
}

const Ruleset *rules_load(Source *source, const RulesLibrary *library, Diag *diag)
{
    int errors = diag_errors(diag);
    g_autoptr(GArray) files = array_new(sizeof(File), file_clear);
    if (!read_file(files, 0, source, (File){0}, library->schema, diag) || !read_bases(files, library, diag))
        return NULL;
    return finish(files, library, errors, diag);
}

static bool read_layers(GArray *files, const Ruleset *base, Diag *diag)
{
    bool readable = true;
    for (int i = 0; base && i < base->layer_count; i++) {
        const Layer *layer = &base->layers[i];
        g_autoptr(Source) source = source_new(layer->file, layer->text, strlen(layer->text));
        readable &= read_file(files, files->len, source, (File){.id = layer->id, .built_in = layer->built_in},
                              NULL, diag);
    }
    return readable;
}

const Ruleset *rules_load_over(const Ruleset *base, Source *const *sources, int source_count,
                               const RulesLibrary *library, Diag *diag)
{
    if (source_count == 0)
        return rules_ref(base);
    int errors = diag_errors(diag);
    g_autoptr(GArray) files = array_new(sizeof(File), file_clear);
    bool readable = read_layers(files, base, diag);
    for (int i = 0; i < source_count; i++)
        readable &= read_file(files, files->len, sources[i], (File){0}, library->schema, diag);
    return readable ? finish(files, library, errors, diag) : NULL;
}

const Ruleset *rules_with_base_examples(const Ruleset *rules)
{
    g_autoptr(Diag) unheard = diag_new();
    g_autoptr(GArray) files = array_new(sizeof(File), file_clear);
    if (rules->layers[rules->layer_count - 1].kind < LAYER_CLUB || !read_layers(files, rules, unheard))
        return NULL;
    return compile_files(files, rules->layer_count, NULL, BASE_EXAMPLES, unheard);
}
