/* On open ground, the point that is just over a line of terrain. */
#include "battle/phrases/phrase_private.h"

#include "rules/model/names.h"

#include <string.h>

static bool is_either(const char *word, const char *id, const char *look)
{
    return (id && g_ascii_strcasecmp(word, id) == 0) || (look && g_ascii_strcasecmp(word, look) == 0);
}

bool crossing_is_a(const OpenTable *table, const TerrainPiece *piece, const char *word)
{
    bool is = is_either(word, NULL, piece->look);
    for (int i = 0; i < table->rules->fact_count; i++) {
        const Fact *fact = &table->rules->facts[i];
        int value = piece->values[i];
        if (fact->type == TYPE_CHOICE && value >= 0)
            is |= is_either(word, fact->options[value].id, fact->options[value].look);
        else if (value > 0)
            is |= is_either(word, fact->id, fact->look);
    }
    return is && !piece->secret;
}

/* These are crossed by going along them. */
static bool is_bridge(const OpenTable *table, const TerrainPiece *piece)
{
    const char *space = piece->name ? strrchr(piece->name, ' ') : NULL;
    return piece->is_line &&
           (crossing_is_a(table, piece, "bridge") || crossing_is_a(table, piece, "ford") ||
            (piece->name && NAMES_AMONG(space ? space + 1 : piece->name, "bridge ford causeway")));
}

/* Whether it is a line with these points on opposite sides. A bend that lies just between them counts once.
 */
static bool parts(const TerrainPiece *river, Vec from, Vec to)
{
    bool odd = false;
    for (int i = 1, along = 0; river->is_line && i < river->point_count; i++) {
        Vec one = river->points[i - 1], other = river->points[i], way = vec_sub(to, from);
        odd ^= (vec_cross(way, vec_sub(one, from)) > 0) != (vec_cross(way, vec_sub(other, from)) > 0) &&
               segments_cross(from, to, one, other, &along);
    }
    return odd;
}

/* The river that runs between a line's ends, or NULL. */
static const TerrainPiece *river_under(const OpenTable *table, const TerrainPiece *line)
{
    for (int i = 0; i < (int)table->pieces->len; i++) {
        const TerrainPiece *river = open_piece(table, i);
        if (river != line && parts(river, line->points[0], line->points[line->point_count - 1]) &&
            crossing_is_a(table, river, "water"))
            return river;
    }
    return NULL;
}

/* The far end is the one that lies ahead of a unit on the bridge, and otherwise that on the other bank. */
static bool ends_at_last(const OpenTable *table, int index, Footprint own)
{
    const TerrainPiece *bridge = open_piece(table, index);
    Vec first = bridge->points[0], last = bridge->points[bridge->point_count - 1];
    if (open_piece_covers(table, index, own.centre))
        return vec_dot(vec_polar(own.facing, table->cell), vec_sub(last, first)) > 0;
    const TerrainPiece *river = river_under(table, bridge);
    return river ? parts(river, own.centre, last)
                 : vec_length(vec_sub(last, own.centre)) > vec_length(vec_sub(first, own.centre));
}

bool crossing_point(const OrderPhrase *phrase, int index, Vec *point)
{
    const OpenTable *table = phrase->reading.scenario->open;
    const TerrainPiece *piece = open_piece(table, index);
    Footprint own = position_footprint(phrase->reading.position, phrase->units->items[0]);
    int clear = own.depth / 2 + table->slack;
    if (is_bridge(table, piece)) {
        bool at_last = ends_at_last(table, index, own);
        const Vec *end = at_last ? &piece->points[piece->point_count - 1] : piece->points;
        *point = vec_add(*end, vec_polar(vec_heading(vec_sub(*end, end[at_last ? -1 : 1])), clear));
        return true;
    }
    if (!piece->is_line || (!crossing_is_a(table, piece, "water") && river_under(table, piece)))
        return phrase_doubt(phrase, CROSSING_UNCLEAR);
    for (int i = 0; i < (int)table->pieces->len; i++)
        if (is_bridge(table, open_piece(table, i)) && river_under(table, open_piece(table, i)) == piece)
            return phrase_doubt(phrase,
                                "that could be straight across, or by a bridge or ford: name that, or "
                                "the point to move to");
    Vec bank = open_piece_nearest(table, index, own.centre);
    int heading = vec_equal(bank, own.centre) ? own.facing : vec_heading(vec_sub(bank, own.centre));
    *point = vec_add(bank, vec_polar(heading, piece->width + clear));
    return true;
}
