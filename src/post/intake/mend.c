#include "post/intake/mend.h"

#include "base/array.h"
#include "rules/model/names.h"

#include <string.h>

/* Nearly every mail program that breaks lines does so at 70 to 80 columns, and a few at less. */
enum { LEAST_WIDTH = 30, RARE_WIDTH = 56, USUAL_WIDTH = 70, GREATEST_WIDTH = 80 };

void mail_text_free(MailText *text)
{
    g_strfreev(text->lines);
    g_free(text);
}

static const char *line_at(const MailText *text, int number)
{
    return number >= 1 && number <= text->count ? text->lines[number - 1] : "";
}

static const char *skip_marks(const char *line, int *depth)
{
    for (const char *at = line; *at == '>' || g_unichar_isspace(g_utf8_get_char(at));
         at = g_utf8_next_char(at)) {
        *depth += *at == '>';
        line = *at == '>' ? at + 1 + (at[1] == ' ') : line;
    }
    return line;
}

const char *mail_text_words(const MailText *text, int number)
{
    return skip_marks(line_at(text, number), &(int){0});
}

int mail_text_depth(const MailText *text, int number)
{
    int depth = 0;
    skip_marks(line_at(text, number), &depth);
    return depth;
}

static bool is_blank(const char *line)
{
    return !line[strspn(line, " \t")];
}

static bool is_comment(const char *line)
{
    return line[strspn(line, " \t")] == '#';
}

static guint32 depth_bit(int depth)
{
    return depth < 32 ? 1U << depth : 0;
}

void mail_text_mend_comments(MailText *text, const LineReader *reader)
{
    g_autoptr(GString) comment = g_string_new(NULL);
    for (int number = 1; number <= text->count; number++) {
        const char *words = mail_text_words(text, number);
        if (is_comment(words) || is_blank(words)) {
            g_string_assign(comment, is_blank(words) ? "" : words);
        } else if (comment->len > 0 &&
                   line_is_issued_comment(
                       reader, g_string_append(g_string_append_c(comment, ' '), words)->str, false)) {
            text->broken |= depth_bit(mail_text_depth(text, number));
            text->lines[number - 1][0] = '\0';
        } else {
            g_string_truncate(comment, 0);
        }
    }
}

Source *mail_text_source(const MailText *text, bool unquoted)
{
    g_autoptr(GString) whole = g_string_new(NULL);
    for (int number = 1; number <= text->count; number++)
        g_string_append_c(
            g_string_append(whole, unquoted ? mail_text_words(text, number) : line_at(text, number)), '\n');
    return source_new(text->name, whole->str, whole->len);
}

static void doubt_clear(gpointer doubt)
{
    g_free(((Doubt *)doubt)->why);
}

GArray *doubts_new(void)
{
    return array_new(sizeof(Doubt), doubt_clear);
}

void doubts_add(GArray *doubts, const BlockLine *line, const char *why)
{
    Doubt doubt = {line->site.line, g_strdup_printf("'%s' is not read: %s", line->typed, why)};
    g_array_append_val(doubts, doubt);
}

static int width_at(const MailText *text, int number)
{
    g_autofree char *line = g_strchomp(g_strdup(line_at(text, number)));
    return (int)g_utf8_strlen(line, -1);
}

MailText *mail_text_new(const LetterPart *part)
{
    MailText *text = g_new(MailText, 1);
    *text =
        (MailText){part->text->name, part->wrappable, g_strsplit_set(part->text->text, "\n", -1), 0, 0, 0};
    text->count = (int)g_strv_length(text->lines);
    for (int number = 1; !text->wrappable && number <= text->count; number++)
        if (strchr(mail_text_words(text, number), ' ') && width_at(text, number) > GREATEST_WIDTH)
            text->unbroken |= depth_bit(mail_text_depth(text, number));
    return text;
}

typedef enum { BREAK_TYPED, BREAK_POSSIBLE, BREAK_LIKELY } Break;

typedef struct {
    const MailText *text;
    const LineReader *reader;
    GArray *lines, *doubts;
    int width;     /* that of the block's longest line */
    int last_line; /* the number of the latest line that was looked at */
    bool in_words; /* that line ended within a comment, or was left out */
    bool broken;   /* a note in the block has been joined */
} Mender;

static bool stops_short(const char *line)
{
    g_autofree char *words = g_strchomp(g_strdup(line));
    const char *last = strrchr(words, ' ');
    return g_str_has_suffix(words, ",") ||
           (last &&
            NAMES_AMONG(last + 1, "the a an my our your his their its of to with by for and or but if unless "
                                  "until when then that have let want make see tell will may might should"));
}

/* So few programs break lines under USUAL_WIDTH that it takes more than the width to show it: other lines are
 * broken too, or the words above are unfinished. */
static bool is_narrow_break(const Mender *mender, const BlockLine *line, int reach, bool in_words)
{
    const char *above = mail_text_words(mender->text, line->site.line - 1);
    const GArray *kept = mender->lines;
    TypedKind head =
        in_words || kept->len == 0
            ? TYPED_PROSE
            : line_kind(mender->reader, g_array_index(kept, BlockLine, kept->len - 1).typed, NULL);
    bool in_note = head == TYPED_NOTE || head == TYPED_WORDS;
    if (mender->broken || mender->text->broken & depth_bit(mail_text_depth(mender->text, line->site.line)))
        return true;
    return ((in_note || in_words) && stops_short(above)) ||
           (in_note && (line_kind(mender->reader, line->typed, NULL) == TYPED_PROSE ||
                        (reach > RARE_WIDTH && !g_regex_match_simple("[.!?][\"')]?\\s*$", above, 0, 0))));
}

/* Whether a mail program broke the line above this one, since this one's first word would not fit. */
static Break break_before(const Mender *mender, const BlockLine *line, bool in_words)
{
    const MailText *text = mender->text;
    int number = line->site.line;
    const char *words = mail_text_words(text, number), *above = mail_text_words(text, number - 1);
    int depth = mail_text_depth(text, number), width = width_at(text, number - 1);
    if (is_blank(above) || g_ascii_isspace(*words) || width > GREATEST_WIDTH ||
        (is_comment(above) && line_is_issued_comment(mender->reader, above, true)))
        return BREAK_TYPED;
    int reach = width + 1 + (int)g_utf8_strlen(words, (gssize)strcspn(words, " "));
    bool may_wrap = (text->wrappable || (depth > 0 && !(text->unbroken & depth_bit(depth)))) &&
                    depth == mail_text_depth(text, number - 1);
    if (may_wrap && mender->width <= GREATEST_WIDTH && reach > MAX(mender->width, LEAST_WIDTH) &&
        (reach > USUAL_WIDTH || is_narrow_break(mender, line, reach, in_words)))
        return BREAK_LIKELY;
    return reach > RARE_WIDTH ? BREAK_POSSIBLE : BREAK_TYPED;
}

static void hold(Mender *mender, const BlockLine *line)
{
    doubts_add(mender->doubts, line,
               "your mail program may have broken one long line in two here. Send your orders again with a "
               "blank line after each long one, or attach them");
    mender->in_words = true;
}

/* Whether `line` is dealt with, as the end of the last line that was kept. */
static bool mend_order(Mender *mender, const BlockLine *line, TypedKind kind, bool likely)
{
    BlockLine *head = &g_array_index(mender->lines, BlockLine, mender->lines->len - 1);
    TypedKind head_kind = line_kind(mender->reader, head->typed, NULL);
    bool stands = kind != TYPED_PROSE && kind != TYPED_SLIP;
    g_autofree char *whole = g_strconcat(head->typed, " ", line->typed, NULL);
    bool join = false, doubt = false;
    if (head_kind == TYPED_NOTE || head_kind == TYPED_WORDS) {
        join = kind == TYPED_PROSE && (likely || mender->text->wrappable);
        doubt = likely && kind != TYPED_NOTE;
        mender->broken |= join && likely;
    } else if (line_kind(mender->reader, whole, NULL) == TYPED_ORDER) {
        join = !stands || (likely && head_kind != TYPED_ORDER);
        doubt = likely;
        if (doubt && !join) {
            hold(mender, head);
            g_array_set_size(mender->lines, mender->lines->len - 1);
        }
    } else {
        /* Joined, it is refused whole, and no half of it is carried out. */
        join = likely && (kind == TYPED_PROSE || (!stands && head_kind != TYPED_ORDER));
        doubt = likely && head_kind != TYPED_ORDER;
    }
    if (join) {
        g_free(head->typed);
        head->typed = g_steal_pointer(&whole);
    } else if (doubt) {
        hold(mender, line);
    }
    return join || doubt;
}

static bool mend_line(Mender *mender, const BlockLine *line)
{
    int number = line->site.line;
    bool follows = mender->last_line == number - 1;
    bool in_words =
        follows ? mender->in_words : strchr(mail_text_words(mender->text, number - 1), '#') != NULL;
    mender->last_line = number;
    mender->in_words = strchr(mail_text_words(mender->text, number), '#') && !strchr(line->typed, '#');
    Break sign = break_before(mender, line, in_words);
    if (sign == BREAK_TYPED || *line->typed == '>' || line_is_carried(mender->reader, line->typed))
        return false;
    if (in_words && sign == BREAK_LIKELY)
        hold(mender, line);
    if (in_words)
        return sign == BREAK_LIKELY;
    return follows &&
           mend_order(mender, line, line_kind(mender->reader, line->typed, NULL), sign == BREAK_LIKELY);
}

GArray *mend_lines(const MailText *text, const GArray *lines, const LineReader *reader, GArray *doubts)
{
    Mender mender = {text, reader, blocks_new_lines(), doubts, .last_line = -1};
    const BlockLine *first = (const BlockLine *)lines->data;
    for (guint i = 0; i < lines->len; i++)
        if (strchr(first[i].typed, ' '))
            mender.width = MAX(mender.width, width_at(text, first[i].site.line));
    for (guint i = 0; i < lines->len; i++)
        if (!mend_line(&mender, &first[i]))
            g_array_append_vals(mender.lines, &(BlockLine){first[i].site, g_strdup(first[i].typed)}, 1);
    return mender.lines;
}
