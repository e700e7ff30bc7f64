#include "support/letters.h"

void write_mail(const char *name, const char *text)
{
    g_autoptr(GString) mail = g_string_new(text);
    g_autofree char *block = postal_block("blue", 1, ORDERS);
    g_string_replace(mail, "BLOCK", block, 0);
    g_string_replace(mail, "HEAD", "turn 1\nside blue\npassword PASSWORD", 0);
    g_string_replace(mail, "PASSWORD", postal_password("blue"), 0);
    scratch_file(name, mail->str);
}

static char *turn_from(const char *name)
{
    postal_begin();
    g_autoptr(Ran) ran = postal("adjutant game submit g %s", name);
    assert_string_equal(ran->err, "");
    assert_int_equal(ran->status, 0);
    return postal_output("adjutant game run g --allow-missing >/dev/null && cat g/turn-1/position.xml");
}

void assert_file_gives_clean_turn(const char *name)
{
    static char *clean;
    if (!clean) {
        write_mail("clean.txt", "BLOCK");
        clean = turn_from("clean.txt");
        assert_contains(clean, "at=\"B3\"");
        assert_contains(clean, "b1 always fire at r1");
    }
    g_autofree char *turn = turn_from(name);
    assert_string_equal(turn, clean);
}

void assert_gives_clean_turn(const char *text)
{
    write_mail("sent.eml", text);
    assert_file_gives_clean_turn("sent.eml");
}
