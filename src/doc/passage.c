#include "doc/passage.h"

#include <stdlib.h>
#include <string.h>

/* A word of more letters than LONG_WORD may be broken after every PIECE of them. */
enum { LONG_WORD = 22, PIECE = 8 };

/* In ems. */
static const double DIE_SIDE = 0.98, BOX_SIDE = 0.8, SHAPE_GAP = 0.16, FRAME_PADDING = 0.2;

static int letters_before_space(const char *text)
{
    int count = 0;
    for (; *text && *text != ' ' && *text != '\n' && count <= LONG_WORD; text = g_utf8_next_char(text))
        count++;
    return count;
}

/* Finds the end of the word at `text`, spaces and all. */
static const char *word_end(const char *text, bool *in_long_word, Break *after)
{
    *in_long_word = *in_long_word || letters_before_space(text) > LONG_WORD;
    const char *at = text;
    for (int count = 1; *at && *at != ' ' && *at != '\n'; count++) {
        gunichar letter = g_utf8_get_char(at);
        at = g_utf8_next_char(at);
        gunichar next = g_utf8_get_char(at);
        if (next == 0 || next == ' ' || next == '\n' || g_unichar_iszerowidth(next))
            continue;
        *after =
            letter > 0x1000 && g_unichar_iswide(letter) && !g_unichar_ispunct(next) ? BREAK_MAY
            : (letter == '-' && count > 3 && g_unichar_isalpha(next)) || (*in_long_word && count >= PIECE)
                ? BREAK_IF_NEEDED
                : BREAK_NEVER;
        if (*after != BREAK_NEVER)
            return at;
    }
    *in_long_word = false;
    *after = *at ? BREAK_MAY : BREAK_NEVER;
    at += strspn(at, " ");
    if (*at == '\n')
        *after = BREAK_MUST;
    return at;
}

static void add_words(GArray *words, DocPress *press, const char *text, DocFace face, unsigned style)
{
    bool in_long_word = false;
    while (*text) {
        Word word = {.style = style};
        const char *end = word_end(text, &in_long_word, &word.after);
        word.shape = type_shape(press, face, style, text, end - text);
        word.width = word.shape->width;
        word.space = word.shape->space;
        g_array_append_val(words, word);
        text = end + (word.after == BREAK_MUST);
    }
}

/* The run is as doc_die or doc_boxes wrote it. */
static Word drawn_word(DocPress *press, const DocRun *run)
{
    Word word = {.style = run->style, .space = SHAPE_GAP, .after = BREAK_IF_NEEDED};
    if (run->style & DOC_BOX) {
        word.value = run->text[1] == 'x';
        word.width = BOX_SIDE;
    } else if (run->style & DOC_BOLD) {
        word.shape = type_shape(press, DOC_FACE_TABLE, DOC_BOLD, run->text + 1, strlen(run->text) - 2);
        word.width = MAX(DIE_SIDE, word.shape->width + 2 * FRAME_PADDING);
    } else {
        word.value = run->text[1] - '0';
        word.width = DIE_SIDE;
    }
    return word;
}

Passage passage_new(DocPress *press, const DocText *text, DocFace face, unsigned style)
{
    GArray *words = g_array_new(FALSE, FALSE, sizeof(Word));
    for (int i = 0; i < text->count; i++) {
        const DocRun *run = &text->runs[i];
        if (run->style & (DOC_DIE | DOC_BOX)) {
            Word word = drawn_word(press, run);
            g_array_append_val(words, word);
        } else if (run->style & DOC_MARK) {
            add_words(words, press, run->text, DOC_FACE_TABLE, run->style);
        } else if (run->style & DOC_CODE) {
            add_words(words, press, run->text, DOC_FACE_CODE, run->style);
        } else {
            add_words(words, press, run->text, face, run->style | style);
        }
    }
    int count = words->len;
    bool has_breaks = false;
    for (int i = 0; i < count; i++)
        has_breaks |= g_array_index(words, Word, i).after == BREAK_MUST;
    return (Passage){(Word *)(void *)g_array_free(words, FALSE), count, has_breaks};
}

void passage_clear(Passage *passage)
{
    g_clear_pointer(&passage->words, g_free);
}

Size passage_size(const DocTemplate *look, double size)
{
    return (Size){size, MIN(size, MAX(0.72 * size, look->smallest))};
}

static double size_of(const Word *word, Size size)
{
    if (word->style & DOC_MARK)
        return size.mark;
    return word->style & DOC_CODE ? MAX(size.mark, 0.84 * size.text) : size.text;
}

Line passage_line(const Passage *passage, Size size, int first, double room)
{
    Line good = {first, first, 0}, tolerable = good;
    double x = 0, width = 0;
    for (int i = first; i < passage->count; i++) {
        const Word *word = &passage->words[i];
        double scale = size_of(word, size);
        if (word->width > 0)
            width = x + word->width * scale;
        if (width > room + 0.01 && (good.end > first || tolerable.end > first))
            return good.end > first ? good : tolerable;
        x += (word->width + word->space) * scale;
        if (word->after == BREAK_MUST)
            return (Line){first, i + 1, width};
        if (word->after != BREAK_NEVER)
            *(word->after == BREAK_MAY ? &good : &tolerable) = (Line){first, i + 1, width};
    }
    return (Line){first, passage->count, width};
}

int passage_count_lines(const Passage *passage, Size size, double room)
{
    int lines = 0;
    for (int next = 0; next < passage->count; lines++)
        next = passage_line(passage, size, next, room).end;
    return lines;
}

double passage_width(const Passage *passage, Size size, Break worst)
{
    double widest = 0, x = 0;
    for (int i = 0; i < passage->count; i++) {
        const Word *word = &passage->words[i];
        double scale = size_of(word, size);
        if (word->width > 0)
            widest = MAX(widest, x + word->width * scale);
        x = word->after >= worst ? 0 : x + (word->width + word->space) * scale;
    }
    return widest;
}

double passage_overhang(const Passage *passage, Size size, Line line)
{
    double width = 0;
    for (int i = line.end - 1; i > line.first && passage->words[i].style & DOC_MARK; i--)
        width += passage->words[i].width * size.mark;
    return width;
}

static void rounded_frame(cairo_t *cr, double x, double y, double width, double height, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
    cairo_arc(cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
    cairo_arc(cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
    cairo_arc(cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

/* Each is a round-ended stroke, which takes a PDF a quarter of the numbers that a circle does. */
static void draw_pips(cairo_t *cr, int face, double x, double y, double side)
{
    /* A bit for each place of a three by three grid. */
    static const unsigned pips[] = {0, 0020, 0104, 0124, 0505, 0525, 0555};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            if (pips[face] >> (3 * row + column) & 1) {
                cairo_move_to(cr, x + side * (0.26 + 0.24 * column), y + side * (0.26 + 0.24 * row));
                cairo_rel_line_to(cr, 0.01, 0);
            }
    cairo_set_line_width(cr, 0.184 * side);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_stroke(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
}

static void draw_frame(const Word *word, const Pen *pen, double x, double baseline, double size)
{
    cairo_t *cr = pen->cr;
    bool die = word->style & DOC_DIE;
    double side = (die ? DIE_SIDE : BOX_SIDE) * size, width = word->width * size;
    double y = baseline - 0.355 * size - side / 2;
    if (die)
        rounded_frame(cr, x, y, width, side, 0.17 * size);
    else
        cairo_rectangle(cr, x, y, width, side);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_fill_preserve(cr);
    type_set_colour(cr, pen->ink);
    if (!die && word->value) {
        cairo_move_to(cr, x, y);
        cairo_line_to(cr, x + side, y + side);
        cairo_move_to(cr, x + side, y);
        cairo_line_to(cr, x, y + side);
    }
    cairo_set_line_width(cr, 0.06 * size);
    cairo_stroke(cr);
    if (word->shape)
        type_draw(pen->press, cr, word->shape, x + (width - word->shape->width * size) / 2, baseline, size);
    else if (die)
        draw_pips(cr, word->value, x, y, side);
}

static bool runs_leftwards(const Word *word)
{
    return word->shape && word->shape->right_to_left;
}

/* `style` is that of the word drawn before. */
static void draw_word(const Word *word, const Pen *pen, Size size, double x, double baseline, unsigned *style)
{
    bool framed = word->style & (DOC_DIE | DOC_BOX);
    if (framed || word->style != *style) {
        type_flush(pen->press, pen->cr);
        type_set_colour(pen->cr, word->style & DOC_MUTED    ? pen->muted
                                 : word->style & DOC_ACCENT ? pen->accent
                                                            : pen->ink);
    }
    *style = word->style;
    double rise = word->style & DOC_MARK ? 0.84 * size.text - 0.68 * size.mark : 0;
    if (framed)
        draw_frame(word, pen, x, baseline, size.text);
    else
        type_draw(pen->press, pen->cr, word->shape, x, baseline - rise, size_of(word, size));
}

void passage_draw(const Passage *passage, const Pen *pen, Size size, Line line, double x, double baseline)
{
    const Word *words = passage->words;
    unsigned style = G_MAXUINT;
    for (int first = line.first, end; first < line.end; first = end) {
        /* Neighbouring words of a right-to-left script change places. */
        for (end = first + 1; end < line.end && runs_leftwards(&words[first]) && runs_leftwards(&words[end]);)
            end++;
        for (int i = end - 1; i >= first; i--) {
            draw_word(&words[i], pen, size, x, baseline, &style);
            x += words[i].width * size_of(&words[i], size);
            const Word *spaced = &words[i > first ? i - 1 : end - 1];
            x += spaced->space * size_of(spaced, size);
        }
    }
    type_flush(pen->press, pen->cr);
}
