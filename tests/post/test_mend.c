/* Orders that a mail program has broken, restyled or split. */
#include "support/letters.h"

#define HTML FROM "Content-Type: text/html\n\n"
#define LONG_NOTE "note If the enemy is still at the mill when next turn ends, I may have the"

static void assert_taken(const char *mail, const char *lines, const char *told)
{
    postal_begin();
    write_mail("m", mail);
    assert_postal(0, told, "adjutant game submit g m");
    g_autofree char *kept = postal_output("sed '1d; $d; /^$/d' g/inbox/turn-1/blue.1/blue.orders");
    assert_string_equal(kept, lines);
}

TEST(a_broken_order_or_note_is_joined)
{
    assert_taken(FROM "\nHEAD\n\"Old Guard\" move to B3 then fire at r2 else r1 else r2 else r1 else "
                      "r2\nelse nearest\nend\n",
                 "\"Old Guard\" move to B3 then fire at r2 else r1 else r2 else r1 else r2 else nearest\n",
                 "are in");
    assert_taken(FROM "\nHEAD\n" LONG_NOTE "\nguns brought up.\nb1 fire at r1\nend\n",
                 LONG_NOTE " guns brought up.\nb1 fire at r1\n", "are in");
}

TEST(what_may_be_the_end_of_a_note_or_comment_is_queried_and_not_ordered)
{
    assert_taken(FROM "\nHEAD\n" LONG_NOTE "\nOld Guard fire at r1\nb1 fire at r2\nend\n",
                 LONG_NOTE "\nb1 fire at r2\n",
                 "'Old Guard fire at r1' is not read: your mail program may have broken");
    assert_taken(FROM "\nHEAD\nb1 fire at r2 # and if the enemy is still at the mill next turn, have "
                      "the\nOld Guard fire at r1\nend\n",
                 "b1 fire at r2\n", "'Old Guard fire at r1' is not read");
    assert_taken(FROM "\nHEAD\nb1 fire at r2\n# if the enemy is still at the mill when next turn ends, I may "
                      "have the\nOld Guard fire at r1\nend\n",
                 "b1 fire at r2\n", "'Old Guard fire at r1' is not read");
}

TEST(so_is_the_end_of_a_note_that_was_broken_under_seventy_columns)
{
    static const char *const notes[][2] = {
        {"note If they stand at the mill next turn I shall order even"}, /* at 60, and no full stop */
        {"note If they stay, I may have the"},                           /* at 35, in mid-phrase */
        {"note They are still at the mill and\nso I have two plans for next turn.", /* twice at 36 */
         "note They are still at the mill and so I have two plans for next turn."}};
    for (size_t i = 0; i < G_N_ELEMENTS(notes); i++) {
        g_autofree char *mail =
            g_strdup_printf(FROM "\nHEAD\n%s\nOld Guard fire at r1\nb1 fire at r2\nend\n", notes[i][0]);
        g_autofree char *kept = g_strconcat(notes[i][notes[i][1] != NULL], "\nb1 fire at r2\n", NULL);
        assert_taken(mail, kept, "'Old Guard fire at r1' is not read");
    }
    assert_taken(FROM "\nHEAD\nb1 fire at r2 # next turn I may have the\nOld Guard fire at r1\nend\n",
                 "b1 fire at r2\n", "'Old Guard fire at r1' is not read");
}

TEST(an_order_stands_below_a_shorter_note_that_shows_no_sign_of_a_break)
{
    static const char *const notes[] = {
        "note Thank you for running the game, and sorry that I am late.\n",
        "note Thank you for running the game for us\n",
        /* A line that is longer still shows that this one was not broken. */
        "b2 move to B3 then fire at r2 else r1 else nearest\nnote Those are what I meant it for\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(notes); i++) {
        g_autofree char *lines = g_strconcat(notes[i], "b1 fire at r2\n", NULL);
        g_autofree char *mail = g_strconcat(FROM "\nHEAD\n", lines, "end\n", NULL);
        assert_taken(mail, lines, "are in");
    }
}

TEST(an_order_after_a_long_line_stands_where_nothing_can_have_broken_it)
{
    static const char *const mails[] = {
        FROM "\nHEAD\n" LONG_NOTE "\n\nb1 fire at r1\nend\n", "HEAD\n" LONG_NOTE "\nb1 fire at r1\nend\n",
        FROM "Content-Type: text/plain; format=flowed\n\nHEAD\n" LONG_NOTE "\nb1 fire at r1\nend\n",
        HTML "<pre>HEAD\n" LONG_NOTE "\nb1 fire at r1\nend</pre>"};
    for (size_t i = 0; i < G_N_ELEMENTS(mails); i++)
        assert_taken(mails[i], LONG_NOTE "\nb1 fire at r1\n", "are in");
}

TEST(the_last_alternative_is_read_without_what_is_struck_out)
{
    assert_taken(FROM
                 "Content-Type: multipart/alternative; boundary=x\n\n--x\n\nHEAD\nb1 move to A3\nend\n--x\n"
                 "Content-Type: text/html\n\n<html><head><style>p.a, span.s1 {text-decoration: "
                 "line-through}</style></head>"
                 "<pre>HEAD</pre>b1 fire at <s>r2</s> r1<strike><br>b1 move to A3<br></strike>b2 fire at "
                 "r2<del> else r1</del>"
                 "<p style='color: red; TEXT-DECORATION-LINE:underline line-through'>b2 move to A3</p>"
                 "<p><span class='x s1'>b2 move to B3</span></p><p style='display:none'>b2 move to C3</p>"
                 "<p><![if !supportLists]><span style='mso-list:Ignore'>o&nbsp;</span><![endif]>note "
                 "Hi</p>end\n--x--\n",
                 "b1 fire at r1\nb2 fire at r2\nnote Hi\n", "are in");
}

TEST(a_body_that_a_picture_splits_is_joined_and_the_picture_named)
{
    assert_taken(MIXED "--x\n\nHEAD\nb1 fire at r1\n--x\nContent-Type: image/png; name=map.png\n\nx\n"
                       "--x\nContent-Type: text/html\n\nb2 fire at r2<br>end\n--x--\n",
                 "b1 fire at r1\nb2 fire at r2\n", "The attachment 'map.png' is not plain text");
}

/* The bytes are those of JIS X 0208 for the two corner brackets, and for the word. */
TEST(mail_in_iso_2022_jp_is_decoded)
{
    assert_taken(FROM "Content-Type: text/plain; charset=ISO-2022-JP\n\nHEAD\n"
                      "\x1b$B!V\x1b(BOld Guard\x1b$B!W\x1b(B fire at r2\nnote \x1b$BF|K\\\x1b(B\nend\n",
                 "「Old Guard」 fire at r2\nnote 日本\n", "Line 4: b2 fire at r2");
}

TEST(stars_for_bold_and_apple_mails_wrapping_are_no_part_of_the_orders)
{
    assert_taken(FROM "\nHEAD\n*b1 fire at r1*\nend\n", "b1 fire at r1\n", "are in");
    write_mail("inner", FROM "Content-Transfer-Encoding: quoted-printable\n\nHEAD\nb1 always fire =\nat "
                             "r1\nb2 move to B3 then fire at r2\nend");
    postal_do("{ wc -c < inner; cat inner; echo '<plist/>'; } > 1.emlx");
    assert_file_gives_clean_turn("1.emlx");
    postal_do("tr '\\n' '\\r' < inner > old.eml");
    assert_file_gives_clean_turn("old.eml");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_broken_order_or_note_is_joined),
        cmocka_unit_test(what_may_be_the_end_of_a_note_or_comment_is_queried_and_not_ordered),
        cmocka_unit_test(so_is_the_end_of_a_note_that_was_broken_under_seventy_columns),
        cmocka_unit_test(an_order_stands_below_a_shorter_note_that_shows_no_sign_of_a_break),
        cmocka_unit_test(an_order_after_a_long_line_stands_where_nothing_can_have_broken_it),
        cmocka_unit_test(the_last_alternative_is_read_without_what_is_struck_out),
        cmocka_unit_test(a_body_that_a_picture_splits_is_joined_and_the_picture_named),
        cmocka_unit_test(mail_in_iso_2022_jp_is_decoded),
        cmocka_unit_test(stars_for_bold_and_apple_mails_wrapping_are_no_part_of_the_orders),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
