#include "post/set.h"

#include "base/text.h"
#include "battle/turn.h"
#include "post/keys.h"

#include <string.h>

char *set_text(const Position *position, int player, const GArray *lines)
{
    const Scenario *scenario = position->scenario;
    const Player *who = &scenario->players[player];
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "turn %d side %s", position->turn, scenario->sides[who->side].id);
    if (who->command >= 0)
        g_string_append_printf(text, " command %s", who->id);
    int number = 1;
    for (guint i = 0; i < lines->len; i++) {
        const BlockLine *line = &g_array_index(lines, BlockLine, i);
        do
            g_string_append_c(text, '\n');
        while (++number < line->site.line);
        g_string_append(text, line->typed);
    }
    return g_string_free(g_string_append(text, "\nend\n"), FALSE);
}

char *set_digest(const char *text)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    for (const char *at = text; *at; at++)
        if (*at != '\n' || (at > text && at[-1] != '\n'))
            g_string_append_c(lines, *at);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, lines->str, -1);
}

char *set_directive(const Scenario *scenario, const char *line, const char *word)
{
    g_autofree char *plain = g_strstrip(text_plain(line));
    size_t length = strlen(word);
    if (g_ascii_strncasecmp(plain, word, length) != 0 || !strchr(" :", plain[length]) ||
        scenario_find(scenario, word))
        return NULL;
    return g_strdup(plain + length + strspn(plain + length, " :"));
}

char *set_read(Orders *orders, const Position *position, int player, const Source *text)
{
    g_autoptr(Diag) unheard = diag_new();
    g_autoptr(GPtrArray) blocks = blocks_read(text, NULL, unheard);
    g_autoptr(GString) words = g_string_new(NULL);
    orders->by_mail = true;
    for (guint i = 0; i < blocks->len; i++) {
        const GArray *lines = ((const Block *)blocks->pdata[i])->lines;
        for (guint j = 0; j < lines->len; j++) {
            const BlockLine *line = &g_array_index(lines, BlockLine, j);
            g_autofree char *luck = set_directive(position->scenario, line->typed, "luck");
            if (luck)
                g_string_append_printf(words, "%s%s", words->len ? " " : "", luck);
            else
                orders_read_line(orders, position, position->scenario->players[player].side, player, line);
        }
    }
    return keys_plain_words(words->str);
}

Orders *set_check(const Position *position, int player, const Source *text, char **words)
{
    g_autoptr(Position) view = position_view(position, position->scenario->players[player].side);
    g_autoptr(Engine) engine = engine_new(view->scenario);
    Orders *orders = orders_new();
    *words = set_read(orders, view, player, text);
    turn_check(engine, view, orders);
    return orders;
}
