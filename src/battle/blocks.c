#include "battle/blocks.h"

#include "base/array.h"
#include "base/text.h"

#include <string.h>

bool blocks_is_frame_word(const char *word)
{
    static const char *const words[] = {"turn",     "side",    "command", "umpire", "end",     "game",
                                        "password", "then",    "always",  "else",   "nearest", "cancel",
                                        "note",     "message", "dice",    "set",    "because", "say",
                                        "delay",    "seed",    "bound",   "none",   "and",     NULL};
    return g_strv_contains(words, word);
}

static void token_clear(gpointer token)
{
    g_free(((Token *)token)->text);
}

/* An apostrophe quotes only if it opens a word and another closes one. */
static const char *closing_quote(const char *at, bool opens_word)
{
    if (*at == '"' && !opens_word && g_ascii_isdigit(at[-1]))
        return NULL; /* Inches. */
    if (*at == '"')
        return at + 1 + strcspn(at + 1, "\"");
    for (const char *end = at; *at == '\'' && opens_word && (end = strchr(end + 1, '\''));)
        if (strchr(" ,.;", end[1]))
            return end;
    return NULL;
}

static bool is_thousands_comma(const char *at, const GString *word)
{
    return *at == ',' && word->len > 0 && g_ascii_isdigit(at[-1]) && strspn(at + 1, "0123456789") == 3;
}

static const char *read_token(const char *at, Token *token)
{
    GString *word = g_string_new(NULL);
    for (; *at && !token->quoted; at++) {
        const char *end = closing_quote(at, word->len == 0 || at[-1] == '=');
        if (end) {
            token->quoted = word->len == 0;
            g_string_append_len(word, at + 1, end - at - 1);
            at = *end ? end : end - 1;
        } else if (*at == '=' || (*at == ' ' && at[strspn(at, " ")] == '=')) {
            at += strspn(at, " ");
            at += strspn(at + 1, " ");
            g_string_append_c(word, '=');
        } else if (strchr(" ,;", *at) && !is_thousands_comma(at, word)) {
            break;
        } else if (*at != ',' && !(strchr(".:!", *at) && strchr(" ", at[1]))) {
            g_string_append_c(word, *at);
        }
    }
    token->text = g_string_free(word, FALSE);
    return at;
}

GArray *blocks_tokens(const char *line)
{
    GArray *tokens = array_new(sizeof(Token), token_clear);
    g_autofree char *plain = g_strdelimit(text_plain(line), "\n", ' ');
    for (const char *at = plain; *(at += strspn(at, " ,;"));) {
        Token token = {0};
        at = read_token(at, &token);
        if (*token.text || token.quoted)
            g_array_append_val(tokens, token);
        else
            g_free(token.text);
    }
    return tokens;
}

static void line_clear(gpointer line)
{
    g_free(((BlockLine *)line)->typed);
}

GArray *blocks_new_lines(void)
{
    GArray *lines = array_new(sizeof(BlockLine), line_clear);
    return lines;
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
    Diag *diag;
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
    else if (block)
        diag_warning(reader->diag, block->site,
                     "this block has no 'end'; if the file was cut short, orders are missing");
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

static bool begins_with_word(const char *plain, const char *word)
{
    return g_ascii_strncasecmp(plain, word, strlen(word)) == 0 && strchr(" :", plain[strlen(word)]);
}

/* Prose keeps a '#' that does not stand alone, as in "gun #2". */
static void cut_comment(char *line, const char *plain)
{
    bool prose = begins_with_word(plain, "note") || begins_with_word(plain, "message") ||
                 begins_with_word(plain, "say");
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

/* Mail programs that do not mark each quoted line put one of these above the earlier mail. */
static bool begins_earlier_mail(const char *plain)
{
    g_autofree char *lower = g_ascii_strdown(plain, -1);
    return (*lower == '-' && strstr(lower, "original message")) || g_str_has_prefix(lower, "__________") ||
           g_str_has_prefix(lower, "from: ") ||
           (g_str_has_prefix(lower, "on ") && g_str_has_suffix(lower, " wrote:"));
}

static bool is_end(const GArray *tokens)
{
    g_autoptr(GString) words = g_string_new(NULL);
    for (guint i = 0; tokens->len <= 3 && i < tokens->len; i++)
        g_string_append_printf(words, " %s", g_array_index(tokens, Token, i).text);
    return g_strv_contains((const char *[]){" end", " end orders", " end of orders", NULL},
                           g_string_ascii_down(words)->str);
}

/* False if the rest of the file is not to be read. */
static bool read_line(Reader *reader, char *line, Site site, GArray *strays)
{
    g_autofree char *plain = g_strstrip(text_plain(line));
    if (strcmp(plain, "--") == 0 || begins_earlier_mail(plain)) {
        abandon_block(reader);
        return *plain == '-' && !plain[2] ? true : reader->blocks->len == 0;
    }
    if (*plain == '>' && !reader->open)
        return true;
    cut_comment(line, plain);
    g_autoptr(GArray) tokens = blocks_tokens(line);
    Heading heading = {0};
    GArray *lines = reader->open ? reader->open->lines : strays;
    if (read_heading(tokens, &heading)) {
        take_heading(reader, &heading, site);
    } else if (is_end(tokens)) {
        if (reader->open)
            reader->open->closed = true;
        reader->open = NULL;
    } else if (tokens->len > 0 && lines) {
        BlockLine kept = {site, g_strstrip(text_printable(line))};
        g_array_append_val(lines, kept);
    }
    return true;
}

GPtrArray *blocks_read(const Source *source, GArray *strays, Diag *diag)
{
    Reader reader = {.blocks = g_ptr_array_new_with_free_func(block_free), .diag = diag};
    Site site = {source->name, 1, 1};
    bool more = true;
    for (const char *at = source->text; more && *at; site.line++) {
        size_t length = strcspn(at, "\n");
        g_autofree char *line = g_strndup(at, length);
        site.column = 1 + (int)strspn(line, " \t");
        more = read_line(&reader, line, site, strays);
        at += length + (at[length] == '\n');
    }
    abandon_block(&reader);
    g_free(reader.game);
    g_free(reader.password);
    return reader.blocks;
}
