#include "support/postal.h"

#include "base/text.h"
#include "mail/mime.h"

#include <string.h>

void postal_check(Ran *ran, int status, const char *words, const char *file, int line)
{
    g_autofree char *both = g_strdup_printf("status %d: %s %s", ran->status, ran->out, ran->err);
    g_autofree char *said = text_squeeze(both);
    g_autofree char *wanted = g_strdup_printf("status %d:", status);
    ran_free(ran);
    check_contains(said, wanted, true, file, line);
    check_contains(said, words, true, file, line);
}

void postal_scenario(bool on_map, const char *attributes, const char *more_red)
{
    g_autofree char *rules = read_file("tests/post/data/volleys.xml");
    scratch_file("volleys.xml", rules);
    g_autofree char *text = g_strdup_printf(
        "<scenario format='1' rules='volleys.xml' title='Mill Lane' %s>\n"
        "<map><key letter='.'/><rows>\n"
        "................\n................\n................\n................\n</rows></map>\n"
        "<side id='blue' name='Blue'><unit id='b1' name='Légère' at='A4'/><unit id='b2' name='Old Guard' "
        "at='B4'/>\n"
        "<command id='horse' name='Horse' player='yes'><unit id='b3' at='C4'/></command></side>\n"
        "<side id='red' name='Red'><unit id='r1' at='A1'/><unit id='r2' at='B1'/>%s</side></scenario>\n",
        attributes, more_red);
    g_autoptr(GRegex) ground = g_regex_new(on_map ? "^$" : "(?s)<map>.*</map>| at='\\w+'", 0, 0, NULL);
    g_autofree char *kept = g_regex_replace_literal(ground, text, -1, 0, "", 0, NULL);
    scratch_file("battle.xml", kept);
}

void postal_start(const char *folder)
{
    postal_do("rm -rf %s && adjutant game new battle.xml %s --name test --seed test --text-only --address "
              "umpire=umpire@example.org --address blue=blue@example.org --address horse=horse@example.org "
              "--address red=red@example.org",
              folder, folder);
}

void postal_begin(void)
{
    if (!g_file_test(scratch_path("fresh"), G_FILE_TEST_EXISTS)) {
        postal_scenario(true, "turns='5'", "");
        postal_start("fresh");
    }
    postal_do("rm -rf g && cp -a fresh g");
}

/* Worked out as docs/dice.md says, not read from the game. */
const char *postal_password(const char *player)
{
    g_autofree char *secret = g_compute_checksum_for_string(G_CHECKSUM_SHA256, "test", -1);
    g_autofree char *label = g_strconcat("password/", player, NULL);
    g_autofree char *hash =
        g_compute_hmac_for_string(G_CHECKSUM_SHA256, (guchar *)secret, strlen(secret), label, -1);
    hash[12] = '\0';
    return g_intern_string(hash);
}

char *postal_block(const char *player, int turn, const char *lines)
{
    return g_strdup_printf("turn %d\nside %s\ngame test\npassword %s\n%s\nend\n", turn,
                           strcmp(player, "horse") == 0 ? "blue\ncommand horse" : player,
                           postal_password(player), lines);
}

void postal_send(const char *folder, const char *player, int turn, const char *lines)
{
    g_autofree char *block = postal_block(player, turn, lines);
    scratch_file("sent.txt", block);
    postal_do("adjutant game submit %s sent.txt", folder);
}

char *postal_read(const char *name)
{
    return read_file(scratch_path(name));
}

char *postal_prose(const char *name)
{
    g_autofree char *text = postal_read(name);
    return text_squeeze(text);
}

static void add_part(G_GNUC_UNUSED GMimeObject *parent, GMimeObject *part, gpointer out)
{
    if (GMIME_IS_PART(part) && g_mime_part_get_filename(GMIME_PART(part)))
        g_string_append_printf(out, "[%s]\n", g_mime_part_get_filename(GMIME_PART(part)));
    g_autofree char *text = GMIME_IS_TEXT_PART(part) && !mime_has_type(part, "text", "html")
                                ? g_mime_text_part_get_text(GMIME_TEXT_PART(part))
                                : NULL;
    g_string_append(out, text ? text : "");
}

char *postal_mail(const char *name)
{
    g_autofree char *raw = postal_output("tr -d '\\r' < %s", name);
    g_mime_init();
    mime_auto GMimeStream *stream = g_mime_stream_mem_new_with_buffer(raw, strlen(raw));
    mime_auto GMimeParser *parser = g_mime_parser_new_with_stream(stream);
    mime_auto GMimeMessage *message = g_mime_parser_construct_message(parser, NULL);
    assert_non_null(message);
    GString *out = g_string_new_len(raw, strstr(raw, "\n\n") + 2 - raw);
    g_mime_message_foreach(message, add_part, out);
    return g_string_free(out, FALSE);
}

char *postal_snapshot(const char *folder)
{
    return postal_output("cd %s && find . -type f | sort | xargs cksum", folder);
}
