#include "eval/working.h"

#include "base/array.h"
#include "rules/names.h"

static void line_clear(gpointer data)
{
    Line *line = data;
    g_free(line->label);
    g_free(line->detail);
    g_free(line->text);
    g_free(line->dice_label);
    g_strfreev(line->faces);
}

Working *working_new(void)
{
    return array_new(sizeof(Line), line_clear);
}

Line *working_add(Working *working, LineKind kind, int depth, int entity, const Mark *mark)
{
    Line line = {.kind = kind, .depth = depth, .entity = entity, .number = VALUE_NONE, .mark = mark};
    g_array_append_val(working, line);
    return &g_array_index(working, Line, working->len - 1);
}

static void append_line(GString *out, const Line *line, World *world)
{
    g_string_append_printf(out, "  %-2s %*s%s",
                           line->entity == NOBODY ? "" : world->name(world, line->entity), 2 * line->depth,
                           "", line->label);
    if (line->detail)
        g_string_append_printf(out, " (%s)", line->detail);
    if (line->faces && (line->faces[0] && (line->faces[1] || g_strcmp0(line->faces[0], line->text) != 0))) {
        g_autofree char *faces = g_strjoinv(" ", line->faces);
        g_string_append_printf(out, ": %s →", faces);
    } else if (line->text) {
        g_string_append_c(out, ':');
    }
    if (line->text && line->text[0] == '-' && g_ascii_isdigit(line->text[1]))
        g_string_append_printf(out, " −%s", line->text + 1);
    else if (line->text)
        g_string_append_printf(out, " %s", line->text);
    g_autofree char *origin = line->mark ? names_origin(world->rules, line->mark) : NULL;
    if (origin)
        g_string_append_printf(out, "  [%s]", origin);
    g_string_append_c(out, '\n');
}

char *working_text(const Working *working, World *world)
{
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < working->len; i++)
        append_line(out, &g_array_index(working, Line, i), world);
    return g_string_free(out, FALSE);
}

static json_t *faces_json(const Line *line)
{
    json_t *faces = json_array();
    for (char **face = line->faces; *face; face++)
        json_array_append_new(faces, line->sides ? json_integer(g_ascii_strtoll(*face, NULL, 10))
                                                 : json_string(*face));
    return faces;
}

void working_add_mark_json(json_t *object, const Ruleset *rules, const Mark *mark)
{
    static const char *const origins[] = {"printed", "reading", "house", "club"};
    json_object_set_new(object, "origin", json_string(origins[mark->origin]));
    if (mark->ruling_count == 0)
        return;
    json_t *rulings = json_array();
    for (int i = 0; i < mark->ruling_count; i++)
        json_array_append_new(rulings, json_string(rules->rulings[mark->rulings[i]].id));
    json_object_set_new(object, "rulings", rulings);
}

static json_t *line_json(const Line *line, World *world)
{
    static const char *const kinds[] = {"factor", "row", "roll", "value", "call", "effect"};
    json_t *object =
        json_pack("{ss ss* si ss* ss* ss* ss ss* ss* ss*}", "kind", kinds[line->kind], "party",
                  line->entity == NOBODY ? NULL : world->name(world, line->entity), "depth", line->depth,
                  "id", line->id, "row", line->row, "column", line->column, "label", line->label, "detail",
                  line->detail, "text", line->text, "dice_label", line->dice_label);
    if (line->number != VALUE_NONE)
        json_object_set_new(object, "value", json_integer(line->number));
    if (line->faces)
        json_object_set_new(object, "dice", faces_json(line));
    if (line->sides)
        json_object_set_new(object, "sides", json_integer(line->sides));
    if (line->mark)
        working_add_mark_json(object, world->rules, line->mark);
    return object;
}

json_t *working_json(const Working *working, World *world)
{
    json_t *lines = json_array();
    for (guint i = 0; i < working->len; i++)
        json_array_append_new(lines, line_json(&g_array_index(working, Line, i), world));
    return lines;
}
