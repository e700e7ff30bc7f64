#include "battle/blocks.h"

#include "base/array.h"
#include "base/text.h"
#include "battle/read_words.h"

#include <string.h>

bool blocks_is_frame_word(const char *word)
{
    static const char *const words[] = {"turn", "side",   "command", "umpire",  "end",    "game", "password",
                                        "then", "always", "else",    "nearest", "cancel", "note", "message",
                                        "dice", "set",    "because", "say",     "delay",  "seed", "bound",
                                        "none", "and",    "luck",    "photo",   "amend",  NULL};
    return g_strv_contains(words, word);
}

static void line_clear(gpointer line)
{
    g_free(((BlockLine *)line)->typed);
}

GArray *blocks_new_lines(void)
{
    return array_new(sizeof(BlockLine), line_clear);
}

static void block_free(gpointer data)
{
    Block *block = data;
    g_free(block->side);
    g_free(block->command);
    g_free(block->game);
    g_free(block->password);
    g_array_unref(block->lines);
    g_free(block);
}

/* The words of a heading line. Its strings are borrowed from the tokens. */
typedef struct {
    const char *side, *command, *game, *password;
    int turn;
    bool umpire;
} Heading;

typedef struct {
    GPtrArray *blocks;
    Block *open;
    int turn; /* these three hold for every block that follows */
    char *game, *password;
    bool announced; /* the last line with words was one such as "Original Message" */
    bool earlier;   /* mail with no '>' has followed such a line */
    guint wanted;   /* how many blocks stood above that mail, once any did */
    GArray *strays;
} Reader;

static bool read_heading(const GArray *tokens, Heading *heading)
{
    const Token *words = (const Token *)tokens->data;
    for (guint i = 0; i < tokens->len; i++) {
        g_autofree char *word = g_ascii_strdown(words[i].quoted ? "" : words[i].text, -1);
        if (strcmp(word, "umpire") == 0) {
            heading->umpire = true;
            continue;
        }
        const char *value = ++i < tokens->len ? words[i].text : NULL;
        if (value && strcmp(word, "side") == 0)
            heading->side = value;
        else if (value && strcmp(word, "command") == 0)
            heading->command = value;
        else if (value && strcmp(word, "game") == 0)
            heading->game = value;
        else if (value && strcmp(word, "password") == 0)
            heading->password = value;
        else if (!value || strcmp(word, "turn") != 0 || !text_to_int(value, &heading->turn) ||
                 heading->turn < 1)
            return false;
    }
    return tokens->len > 0;
}

static void replace(char **text, const char *with)
{
    if (with && with != *text) {
        g_free(*text);
        *text = g_strdup(with);
    }
}

static void abandon_block(Reader *reader)
{
    Block *block = g_steal_pointer(&reader->open);
    if (block && block->lines->len == 0 && (block->umpire || !block->side))
        g_ptr_array_remove(reader->blocks, block); /* It was only a word in a signature. */
}

static void take_heading(Reader *reader, const Heading *heading, Site site)
{
    Block *block = reader->open;
    bool begins = heading->side || heading->umpire || heading->command;
    if (block && ((block->lines->len > 0 && (begins || heading->turn)) || heading->umpire ||
                  (begins && block->umpire) || (heading->side && block->side)))
        abandon_block(reader);
    if (!reader->open && begins) {
        reader->open = g_new0(Block, 1);
        reader->open->site = site;
        reader->open->umpire = heading->umpire && !heading->side;
        reader->open->earlier = reader->earlier;
        reader->open->lines = blocks_new_lines();
        g_ptr_array_add(reader->blocks, reader->open);
    }
    reader->turn = heading->turn ? heading->turn : reader->turn;
    replace(&reader->game, heading->game);
    replace(&reader->password, heading->password);
    if (!(block = reader->open))
        return;
    block->turn = reader->turn;
    replace(&block->side, heading->side);
    replace(&block->command, heading->command);
    replace(&block->game, reader->game);
    replace(&block->password, reader->password);
}

/* Prose keeps a '#' that does not stand alone, as in "gun #2". */
static void cut_comment(char *line)
{
    if (!strchr(line, '#'))
        return;
    bool prose = words_begin_with(line, "note") || words_begin_with(line, "message") ||
                 words_begin_with(line, "say") || words_begin_with(line, "photo");
    bool quoted = false;
    for (char *at = line; *at; at++) {
        bool inches = !quoted && at > line && g_ascii_isdigit(at[-1]);
        if (!inches && (*at == '"' || strncmp(at, "“", 3) == 0 || strncmp(at, "”", 3) == 0))
            quoted = !quoted;
        if (*at == '#' && !quoted && (!prose || strchr(" ", at[1]))) {
            *at = '\0';
            return;
        }
    }
}

/* Mail programs put one of these above the earlier mail. Unless they mark its lines, it has no known end. */
static bool begins_earlier_mail(const char *plain)
{
    g_autofree char *lower = g_ascii_strdown(plain, -1);
    return (*lower == '-' && strstr(lower, "original message")) || g_str_has_prefix(lower, "__________") ||
           g_str_has_prefix(lower, "from: ") ||
           (g_str_has_prefix(lower, "on ") && g_str_has_suffix(lower, " wrote:"));
}

static bool is_end(const GArray *tokens)
{
    static const char *const ends[] = {" end",      " end orders",  " end of orders",
                                       " end turn", " end of turn", NULL};
    g_autoptr(GString) words = g_string_new(NULL);
    for (guint i = 0; tokens->len <= 3 && i < tokens->len; i++)
        g_string_append_printf(words, " %s", g_array_index(tokens, Token, i).text);
    return g_strv_contains(ends, g_string_ascii_down(words)->str);
}

/* The turn in a title such as "Orders for turn #2", or 0. To pass over it would let them count for another.
 */
static int turn_in_title(const char *plain)
{
    const char *digits = strpbrk(plain, G_CSET_DIGITS);
    bool title = digits && strchr("OoTt", *plain) &&
                 g_regex_match_simple("^(orders,? (for )?)?turn ?[#=]?\\d{1,6}(,? orders)?[.:]?$", plain,
                                      G_REGEX_CASELESS, 0);
    return title ? (int)g_ascii_strtoll(digits, NULL, 10) : 0;
}

static void read_line(Reader *reader, char *line, Site site)
{
    g_autofree char *plain = g_strstrip(text_plain(line));
    if (reader->announced && *plain && *plain != '>') {
        reader->earlier = true;
        reader->wanted = reader->wanted ? reader->wanted : reader->blocks->len;
    }
    if (*plain)
        reader->announced = begins_earlier_mail(plain);
    if (reader->announced || strcmp(plain, "--") == 0) { /* Two dashes begin a signature. */
        abandon_block(reader);
        return;
    }
    bool ruled = !plain[strspn(plain, "-=*~. ")];
    if (ruled || (*plain == '>' && !reader->open))
        return;
    cut_comment(line);
    g_autoptr(GArray) tokens = words_split(line);
    Heading heading = {.turn = turn_in_title(plain)};
    GArray *lines = reader->open ? reader->open->lines : reader->wanted ? NULL : reader->strays;
    if (heading.turn || read_heading(tokens, &heading)) {
        take_heading(reader, &heading, site);
    } else if (is_end(tokens)) {
        if (reader->open)
            reader->open->closed = true;
        reader->open = NULL;
    } else if (tokens->len > 0 && lines) {
        BlockLine kept = {site, g_strstrip(g_strdup(line))};
        g_array_append_val(lines, kept);
    }
}

static char *sender_of(const Block *block)
{
    return text_fold(block->command ? block->command : block->side ? block->side : "umpire");
}

/* One's own earlier orders are rightly passed over. Another's were more likely pasted in to be read. */
static void warn_of_buried_blocks(const Reader *reader, Diag *diag)
{
    g_autoptr(GHashTable) heard = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < reader->blocks->len; i++) {
        const Block *block = reader->blocks->pdata[i];
        if (g_hash_table_add(heard, sender_of(block)) && i >= reader->wanted && block->closed &&
            block->lines->len > 0)
            diag_warning(diag, block->site,
                         "this block is not read: it stands below a line that marks earlier mail, such as "
                         "'From:' or a row of underscores. If it is meant, put it in a file of its own");
    }
}

GPtrArray *blocks_read(const Source *source, GArray *strays, Diag *diag)
{
    Reader reader = {.blocks = g_ptr_array_new_with_free_func(block_free), .strays = strays};
    Site site = {source->name, 1, 1};
    for (const char *at = source->text; *at; site.line++) {
        size_t length = strcspn(at, "\n");
        g_autofree char *raw = g_strndup(at, length);
        g_autofree char *line = text_printable(raw);
        site.column = 1 + (int)strspn(line, " ");
        read_line(&reader, line, site);
        at += length + (at[length] == '\n');
    }
    abandon_block(&reader);
    if (reader.wanted && diag)
        warn_of_buried_blocks(&reader, diag);
    if (reader.wanted)
        g_ptr_array_set_size(reader.blocks, (int)reader.wanted);
    g_free(reader.game);
    g_free(reader.password);
    return reader.blocks;
}

void blocks_warn_if_unclosed(const Block *block, Diag *diag)
{
    if (!block->closed)
        diag_warning(diag, block->site,
                     "this block has no 'end'; if the file was cut short, orders are missing");
}
