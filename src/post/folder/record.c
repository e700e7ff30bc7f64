#include "post/folder/record.h"

#include "base/file.h"
#include "base/path.h"
#include "base/upgrade.h"
#include "base/version.h"
#include "publish/view/json.h"

#include <stdlib.h>
#include <string.h>

json_t *record_new(const char *layout, ...)
{
    json_t *record = json_pack("{si ss}", "format", GAME_FORMAT, "version", ADJUTANT_VERSION);
    va_list values;
    va_start(values, layout);
    json_object_update_new(record, json_vpack_ex(NULL, 0, layout, values));
    va_end(values);
    return record;
}

char *record_json(const json_t *object)
{
    return text_json(object, 1);
}

void record_add(Batch *batch, const char *name, const json_t *object)
{
    g_autofree char *text = record_json(object);
    batch_add_text(batch, name, text);
}

json_t *record_load(const char *path, Diag *diag)
{
    g_autoptr(Source) source = file_read_text(path, diag);
    if (!source)
        return NULL;
    json_error_t error;
    json_auto_t *object = json_loads(source->text, JSON_REJECT_DUPLICATES, &error);
    bool unmarked = json_object_get(object, "version") && !json_object_get(object, "format");
    int format = unmarked ? 1 : record_int(object, "format");
    if (!object)
        diag_error(diag, (Site){path, MAX(error.line, 0), MAX(error.column, 1)}, "this file is damaged: %s",
                   error.text);
    else if (format < 1)
        diag_error(diag, (Site){path, 0, 0}, "this file is damaged: it does not give its format");
    else if (upgrade_can_read("game", format, GAME_FORMAT, (Site){path, 0, 0}, diag))
        return json_incref(object);
    return NULL;
}

const char *record_text(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

int record_int(const json_t *object, const char *key)
{
    json_int_t value = json_integer_value(json_object_get(object, key));
    return (int)CLAMP(value, 0, G_MAXINT / 2);
}

static char *seal_of(json_t *record, const char *secret)
{
    json_auto_t *rest = json_copy(record);
    json_object_del(rest, "seal");
    char *canonical = json_dumps(rest, JSON_COMPACT | JSON_SORT_KEYS);
    char *seal =
        g_compute_hmac_for_string(G_CHECKSUM_SHA256, (const guchar *)secret, strlen(secret), canonical, -1);
    free(canonical);
    return seal;
}

void record_seal(json_t *record, Batch *batch, const char *secret)
{
    json_t *files = json_object();
    for (guint i = 0; i < batch->len; i++) {
        const BatchFile *file = batch->pdata[i];
        g_autofree char *hash = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, file->contents);
        json_object_set_new(files, file->name, json_string(hash));
    }
    json_object_set_new(record, "files", files);
    g_autofree char *seal = seal_of(record, secret);
    json_object_set_new(record, "seal", json_string(seal));
    record_add(batch, RECORD_FILE, record);
}

json_t *record_open(const char *folder, const char *secret, Diag *diag)
{
    g_autofree char *path = g_build_filename(folder, RECORD_FILE, NULL);
    json_auto_t *record = record_load(path, diag);
    if (!record)
        return NULL;
    g_autofree char *seal = seal_of(record, secret);
    if (strcmp(seal, record_text(record, "seal")) == 0)
        return json_incref(record);
    diag_error(diag, (Site){path, 0, 0},
               "this record has been altered, or belongs to another game: its seal is broken");
    return NULL;
}

/* A batch makes its names portable, but a stored game may have them as they were given. */
static char *recorded_name(const json_t *record, const char *name)
{
    return json_object_get(json_object_get(record, "files"), name) ? g_strdup(name) : path_portable(name);
}

bool record_has(const json_t *record, const char *name)
{
    g_autofree char *recorded = recorded_name(record, name);
    return json_object_get(json_object_get(record, "files"), recorded) != NULL;
}

GBytes *record_bytes(const json_t *record, const char *folder, const char *name, Diag *diag)
{
    g_autofree char *recorded = recorded_name(record, name);
    g_autofree char *path = g_build_filename(folder, recorded, NULL);
    g_autoptr(GBytes) contents = file_read_bytes(path, diag);
    if (!contents)
        return NULL;
    g_autofree char *hash = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, contents);
    if (strcmp(hash, record_text(json_object_get(record, "files"), recorded)) == 0)
        return g_steal_pointer(&contents);
    diag_error(diag, (Site){path, 0, 0}, "this file has been altered since it was recorded");
    return NULL;
}

Source *record_source(const json_t *record, const char *folder, const char *name, Diag *diag)
{
    g_autoptr(GBytes) contents = record_bytes(record, folder, name, diag);
    if (!contents)
        return NULL;
    g_autofree char *path = g_build_filename(folder, name, NULL);
    Source *source = source_new(path, g_bytes_get_data(contents, NULL), g_bytes_get_size(contents));
    diag_add_source(diag, source);
    return source;
}

bool record_check_files(json_t *record, const char *folder, Diag *diag)
{
    bool good = true;
    json_t *files = json_object_get(record, "files");
    for (void *at = json_object_iter(files); at; at = json_object_iter_next(files, at)) {
        g_autoptr(GBytes) contents = record_bytes(record, folder, json_object_iter_key(at), diag);
        good &= contents != NULL;
    }
    return good;
}
