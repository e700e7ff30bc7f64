/* Orders as people really send them. */
#include "support/postal.h"

#include <string.h>

static const char ORDERS[] = "\"Légère\" always fire at r1\n\"Old Guard\" move to B3 then fire at r2";

/* In `text`, BLOCK stands for blue's whole block, HEAD for its heading and PASSWORD for its password. */
static void write_mail(const char *name, const char *text)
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

static void assert_file_gives_clean_turn(const char *name)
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

static void assert_gives_clean_turn(const char *text)
{
    write_mail("sent.eml", text);
    assert_file_gives_clean_turn("sent.eml");
}

#define FROM "From: Blue <blue@example.org>\nSubject: Re: orders\n"
#define MIXED FROM "Content-Type: multipart/mixed; boundary=x\n\n"

TEST(invisible_characters_curly_quotes_and_letter_case_change_nothing)
{
    write_mail("odd.txt", "\xef\xbb\xbfTurn: 1\r\nSIDE\xc2\xa0"
                          "Blue\r\nPassword\tPASSWORD\xe2\x80\x8b\r\n\r\n"
                          "“LÉGÈRE”  Always fire\xc2\xa0"
                          "at R1\r\n “Old Guard” move to b3 THEN fire at r2.\r\nEnd\r\n");
    assert_file_gives_clean_turn("odd.txt");
    postal_do(
        "tr a-f A-F < clean.txt | tr '\\n' '\\r' > mac.txt; iconv -f utf-8 -t utf-16 clean.txt > wide.txt");
    assert_file_gives_clean_turn("mac.txt");
    assert_file_gives_clean_turn("wide.txt");
}

TEST(a_wrong_character_set_is_seen_through)
{
    assert_gives_clean_turn(FROM "Content-Type: text/plain; charset=iso-8859-1\n\nBLOCK");
    assert_gives_clean_turn(
        FROM "Content-Type: text/plain; charset=utf-8\nContent-Transfer-Encoding: quoted-printable\n\n"
             "HEAD\n=93L=E9g=E8re=94 always fire at r1\nb2 move to B3 th=\nen fire at r2\nend\n");
    assert_gives_clean_turn(
        FROM "Content-Type: text/plain; charset=iso-8859-1\n\n"
             "HEAD\n\x93L\xe9g\xe8re\x94 always fire at r1\nb2 move to B3 then fire at r2\nend\n");
    assert_gives_clean_turn(FROM
                            "Content-Type: text/plain; charset=macintosh\n\n"
                            "HEAD\nL\x8eg\x8fre always fire at r1\nb2 move to B3 then fire at r2\nend\n");
}

TEST(flowed_mail_is_unfolded_so_that_a_fragment_cannot_end_the_block)
{
    assert_gives_clean_turn(FROM "Content-Type: text/plain; format=flowed\n\n"
                                 "HEAD\nnote hold to the \nend\nb1 always fire \nat r1\nb2 move to B3 then "
                                 "\nfire at r2\nend\n-- \nBlue\n");
    assert_gives_clean_turn(FROM "Content-Type: text/plain; format=Flowed; DelSp=Yes\n\n"
                                 "HEAD\nb1 alw \nays fire at r1\nb2 move to B3 then fire at r2\nend\n");
}

TEST(orders_cut_off_by_hard_wrapping_are_reported)
{
    postal_begin();
    write_mail("m", "HEAD\nnote hold to the\nend\nb1 fire at r1\nend\n");
    assert_postal(0, "Line 6: 'b1 fire at r1' is not read", "adjutant game submit g m");
    write_mail("m", "HEAD\nen\nb1 fire at r1\nend\n");
    assert_postal(0, "Understood - Line 5: b1 fire at r1", "adjutant game submit g m");
}

TEST(html_alternatives_and_attachments_are_read)
{
    assert_gives_clean_turn(
        FROM "Content-Type: text/html\n\n<html><head><style>p {}</style></head><body>Hello<div>turn 1</div>"
             "<p>side&nbsp;blue<br>password <b>PASSWORD</b></p><div>&ldquo;L&eacute;g&#232;re&rdquo; always\n"
             "fire at r1</div><div><s>b2 move to C3</s></div><pre>b2 move to B3 then fire at r2\nend</pre>"
             "<blockquote>side blue<br>b1 move to A3<br>end</blockquote></body></html>");
    assert_gives_clean_turn(FROM "Content-Type: multipart/alternative; boundary=x\n\n--x\n\nBLOCK\n"
                                 "--x\nContent-Type: text/html\n\n<pre>BLOCK</pre>\n--x--\n");
    g_autofree char *block = postal_block("blue", 1, ORDERS);
    g_autofree char *encoded = g_base64_encode((guchar *)block, strlen(block));
    g_autofree char *mail =
        g_strdup_printf(MIXED "--x\n\nAttached.\n\n-----Original Message-----\nHEAD\nend\n--x\n"
                              "Content-Type: application/octet-stream; name=\"../../blue.orders\"\n"
                              "Content-Transfer-Encoding: base64\n\n%s\n--x--\n",
                        encoded);
    assert_gives_clean_turn(mail);
    assert_gives_clean_turn(
        MIXED
        "--x\n\nBLOCK\n--x\nContent-Disposition: attachment; filename=blue.orders\n\nHEAD\nend\n--x--\n");
    assert_gives_clean_turn(MIXED "--x\n\nForwarded.\n--x\nContent-Type: message/rfc822\n\n" FROM
                                  "\nBLOCK\n--x--\n");
}

TEST(an_attachment_that_cannot_be_read_is_named)
{
    postal_begin();
    write_mail("m", MIXED
               "--x\n\nSee attached\n--x\nContent-Type: application/msword; name=mine.doc\n\nxx\n--x--\n");
    assert_postal(1, "'mine.doc' is not plain text", "adjutant game submit g m");
}

TEST(greetings_signatures_and_quoted_orders_are_passed_over)
{
    assert_gives_clean_turn(FROM
                            "\nDear umpire,\n\nBLOCK\n-- \nUmpire\nof the year\n\nOn Monday, Blue wrote:\n"
                            "> turn 1\n> side blue\n> password PASSWORD\n> b1 move to A3\n> end\n");
    assert_gives_clean_turn(FROM "\nBLOCK\nFrom: Blue\nSent: Monday\n\nHEAD\nb1 move to A3\nend\n");
}

TEST(orders_typed_into_a_quoted_form_are_read)
{
    postal_begin();
    postal_do(
        "{ echo 'On Monday, the umpire wrote:'; sed 's/^/> /; s/^> # Your orders$/&\\nb1 always fire at r1\\n"
        "b2 move to B3 then fire at r2/' g/start/blue.orders; } > inline.txt");
    assert_file_gives_clean_turn("inline.txt");
}

TEST(a_reply_that_only_quotes_replaces_nothing)
{
    postal_begin();
    postal_send("g", "blue", 1, "b1 move to A3");
    postal_send("g", "blue", 1, "b1 fire at r1");
    write_mail("old", FROM "\nThanks!\n\n-----Original Message-----\nHEAD\nb1 move to A3\nend\n");
    write_mail("blank", FROM "\nThanks!\n\n-----Original Message-----\nHEAD\nend\n");
    write_mail("marked", FROM
               "\n> turn 1\n> side blue\n> password PASSWORD\n> b1 move to A3\nWas this right?\n> end\n");
    assert_postal(0, "only quotes earlier mail", "adjutant game submit g old");
    assert_postal(0, "only quotes earlier mail", "adjutant game submit g blank");
    assert_postal(1, "there are no orders here", "adjutant game submit g marked");
    assert_postal(0, "blue in set 2", "adjutant game status g");
}

TEST(a_whole_report_sent_back_is_the_form_and_no_more)
{
    postal_begin();
    postal_send("g", "blue", 1, ORDERS);
    postal_do("adjutant game run g --allow-missing && rm -rf h && cp -a g h");
    assert_postal(0, "Your orders are in. Understood - Line",
                  "adjutant game submit g g/outbox/turn-1.blue.eml");
    postal_do("adjutant game run g --allow-missing && adjutant game run h --allow-missing && cmp "
              "g/turn-2/position.xml h/turn-2/position.xml");
}

TEST(a_block_that_stands_apart_cannot_borrow_the_password)
{
    postal_begin();
    write_mail(
        "m",
        "HEAD\nend\nFrom Red to Blue\n  side blue\n  b2 move to B3\n  end\nside blue\nb2 move to C3\nend\n");
    assert_postal(1, "at line 6, is refused: the orders for blue have no password",
                  "adjutant game submit g m");
    assert_postal(1, "", "grep b2 g/inbox/turn-1/blue.1/blue.orders");
    write_mail("m", "HEAD\nb1 fire at r1\nend\nOr perhaps:\nHEAD\nb2 move to B3\nend\n");
    assert_postal(0, "more than one set of your orders", "adjutant game submit g m");
    assert_gives_clean_turn(
        "HEAD\nb1 always fire at r1\nend\n\nside blue\nb2 move to B3 then fire at r2\nend\n");
}

TEST(resolve_too_plays_untidy_orders_as_it_does_clean_ones)
{
    postal_begin();
    write_mail("clean.txt", "BLOCK");
    write_mail("odd.txt", "\xef\xbb\xbfHello,\r\n\r\nTURN 1\r\nSide\xc2\xa0"
                          "Blue\r\n“LÉGÈRE”  Always fire at R1\r\n"
                          "“Old Guard” move to b3 THEN fire at r2\r\nEnd\r\n-- \r\nBlue\r\n> side blue\r\n> "
                          "b1 move to A3\r\n> end\r\n");
    assert_postal(
        0, "resolved",
        "for f in clean odd; do adjutant resolve g/start $f.txt --seed s --strict --text-only -o $f; done"
        " && cmp clean/position.xml odd/position.xml");
}

TEST(one_bad_line_costs_one_order_and_every_line_has_a_fate)
{
    postal_begin();
    write_mail("m", "HEAD\nb1 fier at r1\nb2 fire at r2\nb3 fire at r1\ndice b2 volley 6 6\nset r1 "
                    "destroyed\nseed mine\nnote Hurry");
    assert_postal(0, "standard input:4:1: warning", "adjutant game submit g < m");
    g_autofree char *receipt = postal_prose("g/inbox/turn-1/blue.1/receipt.txt");
    assert_contains(receipt,
                    "Line 4: 'b1 fier at r1' is refused: there is no verb 'fier' (did you mean 'fire'?)");
    assert_contains(receipt, "Line 5: b2 fire at r2");
    assert_contains(receipt, "Line 6: 'b3 fire at r1' is refused: b3 takes its orders from horse");
    assert_contains(receipt, "only the umpire can use 'dice'");
    assert_contains(receipt, "only the umpire can use 'set'");
    assert_contains(receipt, "only the umpire can use 'seed'");
    assert_contains(receipt, "Line 10: a note for the umpire: Hurry");
    assert_contains(receipt, "no 'end'; if the mail was cut short");
    assert_postal(0, "blue faulty 6 things to put right", "adjutant game status g");
    assert_postal(0, "A note from blue: Hurry", "adjutant game run g --allow-missing");
    assert_postal(0, "5 b2 fire at r2 done", "cat g/turn-1/blue.txt");
}

TEST(the_receipt_refuses_just_what_the_run_does)
{
    postal_begin();
    postal_send("g", "blue", 1, "b1 fire at r1\nb1 fire at r2\nb2 fire at b1\nb2 move to Z9\nb2 move to B3");
    g_autofree char *receipt = postal_output(
        "sed -n 's/^- Line \\([0-9]*\\): .* is refused.*/\\1/p' g/inbox/turn-1/blue.1/receipt.txt");
    postal_do("adjutant game run g --allow-missing");
    g_autofree char *report =
        postal_output("sed -n 's/^ *\\([0-9][0-9]*\\)  .* refused.*/\\1/p' g/turn-1/blue.txt");
    assert_string_equal(receipt, "6\n7\n8\n");
    assert_string_equal(report, receipt);
}

static void write_dated(const char *name, int hour, const char *lines)
{
    g_autofree char *text = g_strdup_printf("From blue@example.org Mon Jan  1 00:00:00 2024\n" FROM
                                            "Date: Mon, 1 Jan 2024 %02d:00:00 +0000\n\nHEAD\n%s\nend\n\n",
                                            hour, lines);
    write_mail(name, text);
}

TEST(the_newest_set_wins_whole_in_whatever_order_the_mail_is_fed_in)
{
    write_dated("early", 9, "b1 move to A3\nb2 move to C3");
    write_dated("late", 10, ORDERS);
    postal_do("cat late early late > box");
    assert_file_gives_clean_turn("early late");
    assert_file_gives_clean_turn("late early");
    assert_file_gives_clean_turn("box");
    postal_begin();
    assert_postal(0, "dated before one that is in already",
                  "adjutant game submit g late && adjutant game submit g early");
    postal_send("g", "blue", 1, "b1 move to A3");
    assert_postal(0, "has been submitted already", "adjutant game submit g late");
    assert_postal(0, "blue in set 2", "adjutant game status g");
}

TEST(the_order_of_submission_changes_no_byte)
{
    static const char *const players[][2] = {{"blue", "b1 move to B3\nluck one"},
                                             {"horse", "b3 move to B3\nluck two"},
                                             {"red", "r2 move to B3\nr1 fire at b1"}};
    postal_begin();
    postal_do("rm -rf h && cp -a g h");
    for (int i = 0; i < 3; i++) {
        postal_send("g", players[i][0], 1, players[i][1]);
        postal_send("h", players[2 - i][0], 1, players[2 - i][1]);
    }
    assert_postal(0, "played", "adjutant game run g && adjutant game run h && diff -r g h");
}

TEST(what_is_not_for_this_game_turn_or_player_is_refused_with_the_cause)
{
    static const char *const cases[][2] = {
        {"turn 2\nside blue\npassword PASSWORD", "for turn 2, but this is turn 1"},
        {"game other\nHEAD", "for the game 'other', but this is 'test'"},
        {"side green\npassword PASSWORD", "there is no side 'green'"},
        {"side red\npassword PASSWORD", "not the password for red"},
        {"side blue\ncommand horse\npassword PASSWORD", "not the password for horse"},
        {"side blue\npassword \"\"", "not the password for blue"},
        {"side blue", "have no password"},
        {"password PASSWORD\numpire", "an 'umpire' block cannot be sent in"},
        {"Hello", "there are no orders here"}};
    postal_begin();
    postal_send("g", "horse", 1, "b3 move to C3");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text =
            g_strconcat("From: who@example.org\n\n", cases[i][0], "\nb1 move to A3\nend\n", NULL);
        write_mail("m", text);
        assert_postal(1, cases[i][1], "adjutant game submit g m");
    }
    assert_postal(0, "horse in set 1 red faulty no orders are in", "adjutant game status g");
    assert_postal(1, "missing from blue and red", "adjutant game run g");
    g_autofree char *own = postal_mail("g/outbox/turn-1.refused.mail.1.eml");
    g_autofree char *other = postal_mail("g/outbox/turn-1.refused.mail.4.eml");
    assert_contains(own, "To: blue@example.org");
    assert_contains(other, "To: who@example.org");
    assert_contains(other, "not the password for red");
    assert_lacks(other, postal_password("red"));
}

TEST(an_umpire_block_beside_good_orders_is_refused_alone)
{
    postal_begin();
    write_mail("m", "BLOCKumpire\nset r1 destroyed because I say so\nend\n");
    assert_postal(1, "Your orders are in", "adjutant game submit g m");
    assert_postal(0, "Red: 2 units on the field", "adjutant game run g --preview");
}

TEST(a_players_text_adds_no_header_chooses_no_path_and_leaks_no_password)
{
    postal_scenario(true, "", "");
    postal_do("rm -rf g && sed -i 's/Mill Lane/Mill\\&#10;Bcc: a@example.org/; "
              "s/name=.Blue./name=\"B\\&#10;Bcc: b@example.org\"/' battle.xml && "
              "adjutant game new battle.xml g --name test --seed test --text-only");
    write_mail("m",
               "From: =?utf-8?q?x=0ABcc=3A_c=40example=2Eorg?= <blue@example.org>\nReply-To: d@example.org\n"
               "Subject: =?utf-8?q?x=0ABcc=3A_e=40example=2Eorg?=\nContent-Type: text/plain; "
               "name=\"../../../evil.orders\"\n\n"
               "HEAD\nmessage red --=_adjutant Bcc: f@example.org my password is PASSWORD\nend\n");
    postal_do("adjutant game submit g m && adjutant game run g --allow-missing");
    g_autofree char *names = postal_output(
        "for f in g/outbox/*; do sed -n '/^\r$/q; s/^\\([^ \t:]*\\):.*/\\1/p' $f; done | sort -u | xargs");
    assert_string_equal(names, "Content-Transfer-Encoding Content-Type MIME-Version Subject To X-Unsent\n");
    assert_postal(1, "", "find . -name '*evil*' | grep .");
    g_autofree char *mail = postal_mail("g/outbox/turn-1.red.eml");
    assert_contains(mail, "(password)");
    assert_contains(mail, postal_password("red"));
    assert_lacks(mail, postal_password("blue"));
    assert_lacks(mail, postal_password("horse"));
    assert_postal(1, "is not one mail address",
                  "adjutant game address g \"$(printf 'red=a@example.org\\nBcc: b@example.org')\"");
}

TEST(files_that_are_not_orders_are_refused_and_do_no_harm)
{
    postal_begin();
    postal_do(": > empty; head -c 3000 \"$(command -v adjutant)\" > binary; printf 'From: a\\nContent-Type: "
              "multipart/mixed\\n\\n' > hollow;"
              "printf 'From \\nSubject: a\\nContent-Type: text/html\\n\\n' > bare");
    static const char *const names[] = {"empty", "binary", "hollow", "bare"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        assert_postal(1, "there are no orders here", "adjutant game submit g %s", names[i]);
    write_mail("m", "BLOCK");
    assert_postal(1, "Your orders are in", "adjutant game submit g absent m");
    assert_postal(0, "Nothing has been altered", "adjutant game verify g");
}

TEST(the_umpires_mail_sent_back_as_an_attachment_replaces_nothing)
{
    postal_begin();
    postal_send("g", "blue", 1, "b1 fire at r1");
    write_mail("m",
               MIXED "--x\n\nGot it.\n--x\nContent-Type: message/rfc822\n\n" FROM "\nHEAD\nend\n--x--\n");
    assert_postal(0, "only quotes earlier mail", "adjutant game submit g m");
    assert_postal(0, "blue in set 1", "adjutant game status g");
}

TEST(a_second_mail_pasted_below_the_first_is_pointed_out)
{
    postal_begin();
    g_autofree char *red = postal_block("red", 1, "r1 move to A2");
    g_autofree char *both = g_strconcat("BLOCK\nFrom: Red\n", red, NULL);
    write_mail("m", both);
    assert_postal(0, "this block is not read", "adjutant game submit g m");
}

/* The set is kept as printable text and read again, and must not mean something else then. */
TEST(a_control_character_cannot_hide_an_end)
{
    postal_begin();
    write_mail("m", "HEAD\nb1 fire at r1\nend\x01\nb2 fire at r2\nend\n");
    assert_postal(0, "Line 6: 'b2 fire at r2' is not read", "adjutant game submit g m");
}

TEST(every_line_of_outgoing_mail_ends_as_the_standard_says)
{
    postal_begin();
    postal_send("g", "blue", 1, ORDERS);
    postal_do("adjutant game run g --allow-missing && adjutant game address g red=new@example.org");
    assert_postal(1, "", "grep -v '^[^\r]\\{0,78\\}\r$' g/outbox/*.eml");
    assert_postal(0, "To: new@example.org", "cat g/outbox/turn-1.red.eml");
}

TEST(last_turns_mail_left_in_a_mailbox_is_neither_played_nor_answered_again)
{
    postal_begin();
    write_mail("box", "From a Mon Jan  1 00:00:00 2024\n" FROM "Date: Mon, 1 Jan 2024 09:00:00 +0000\n\n"
                      "side blue\npassword PASSWORD\nb1 move to A3\nend\n\n"
                      "From a Mon Jan  1 00:00:00 2024\n" FROM "Date: Mon, 1 Jan 2024 10:00:00 +0000\n\n"
                      "Thanks for the receipt.\n");
    assert_postal(1, "box, mail 2: error: there are no orders here", "adjutant game submit g box");
    /* A mail program marks what has been read. */
    postal_do("adjutant game run g --allow-missing && rm g/outbox/* && sed -i '/^Subject/aStatus: RO' box");
    assert_postal(1, "box, mail 1: error: this mail was taken for turn 1, but this is turn 2",
                  "adjutant game submit g box");
    assert_postal(0, "blue missing", "adjutant game status g");
    assert_postal(1, "", "ls g/outbox | grep .");
}

TEST(orders_that_came_too_early_can_be_submitted_in_their_turn)
{
    postal_begin();
    write_mail("m",
               FROM "Date: Mon, 1 Jan 2024 09:00:00 +0000\n\nturn 2\nside blue\npassword PASSWORD\nend\n");
    assert_postal(1, "for turn 2, but this is turn 1", "adjutant game submit g m");
    assert_postal(0, "Your orders are in", "adjutant game run g --allow-missing && adjutant game submit g m");
}

TEST(orders_below_a_marked_quotation_are_new)
{
    postal_begin();
    postal_send("g", "blue", 1, "b1 move to A3");
    postal_send("g", "blue", 1, "b1 fire at r1");
    write_mail("m",
               FROM "\nOn Monday, the umpire wrote:\n\n> Your orders are in.\n\nHEAD\nb1 move to A3\nend\n");
    assert_postal(0, "replace those that you sent before", "adjutant game submit g m");
    assert_gives_clean_turn(FROM "\nHEAD\nb1 always fire at r1\nend\nOn Monday, the umpire wrote:\n> Hurry.\n"
                                 "side blue\nb2 move to B3 then fire at r2\nend\n");
}

TEST(the_sample_in_a_quoted_pack_is_no_fault)
{
    postal_begin();
    write_mail("clean.txt", "BLOCK");
    postal_do("{ sed 's/^/\t/' g/start/webmail/blue.txt; cat clean.txt; } > tabbed.txt");
    assert_file_gives_clean_turn("tabbed.txt");
}

TEST(a_file_from_a_word_processor_is_named_as_such)
{
    postal_begin();
    write_mail("mine.RTF", "{\\rtf1\\ansi\nside blue\\\npassword PASSWORD\\\nend}");
    assert_postal(1, "this is rich text (RTF): paste its text", "adjutant game submit g mine.RTF");
    write_mail("m", MIXED "--x\nContent-Type: text/plain; name=mine.txt\n\n{\\rtf1\nHEAD\nend\n--x--\n");
    assert_postal(1, "'mine.txt' is not plain text", "adjutant game submit g m");
}

TEST(a_flowed_quotation_and_a_table_of_orders_keep_their_lines)
{
    assert_gives_clean_turn(FROM "Content-Type: text/plain; format=flowed\n\n"
                                 "> side blue \n> b1 move to A3 \nBLOCK");
    assert_gives_clean_turn(FROM "Content-Type: text/html\n\n<pre>HEAD</pre><table>"
                                 "<tr><td>b1</td><td>always fire at r1</td></tr>"
                                 "<tr><td>b2</td><td>move to B3 then fire at r2</td></tr></table>end");
}

/* Some programs quote the attached form as well as the one in the body. */
TEST(standing_orders_in_a_form_that_is_quoted_twice_are_no_fault)
{
    postal_begin();
    postal_send("g", "blue", 1, "b1 always fire at r1");
    postal_do("adjutant game run g --allow-missing && cat g/turn-1/webmail/blue.txt g/turn-1/blue.orders | "
              "sed 's/^/> /' | sed '0,/^> end/s//b2 move to B3\\n&/' > reply");
    assert_postal(0, "Your orders are in. Understood - Line", "adjutant game submit g reply");
    assert_postal(0, "blue in set 1", "adjutant game status g");
}

TEST(a_standing_order_left_beside_its_replacement_is_no_fault)
{
    postal_begin();
    postal_send("g", "blue", 1, "b1 always fire at r1");
    postal_do("adjutant game run g --allow-missing && "
              "sed 's/^end/b1 always fire at r2\\n&/' g/turn-1/blue.orders > reply");
    assert_postal(0, "b1 always fire at r1 (it is replaced by 'b1 always fire at r2')",
                  "adjutant game submit g reply");
    assert_postal(0, "blue in set 1", "adjutant game status g");
}

TEST(one_mail_may_hold_two_players_orders_and_repeat_them)
{
    postal_begin();
    g_autofree char *horse = postal_block("horse", 1, "b3 move to C3");
    g_autofree char *text = g_strconcat("BLOCK", horse, "Once more:\nBLOCK", NULL);
    write_mail("m", text);
    assert_postal(0, "blue in set 1 horse in set 1", "adjutant game submit g m && adjutant game status g");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(invisible_characters_curly_quotes_and_letter_case_change_nothing),
        cmocka_unit_test(a_wrong_character_set_is_seen_through),
        cmocka_unit_test(flowed_mail_is_unfolded_so_that_a_fragment_cannot_end_the_block),
        cmocka_unit_test(orders_cut_off_by_hard_wrapping_are_reported),
        cmocka_unit_test(html_alternatives_and_attachments_are_read),
        cmocka_unit_test(an_attachment_that_cannot_be_read_is_named),
        cmocka_unit_test(greetings_signatures_and_quoted_orders_are_passed_over),
        cmocka_unit_test(orders_typed_into_a_quoted_form_are_read),
        cmocka_unit_test(a_reply_that_only_quotes_replaces_nothing),
        cmocka_unit_test(a_whole_report_sent_back_is_the_form_and_no_more),
        cmocka_unit_test(a_block_that_stands_apart_cannot_borrow_the_password),
        cmocka_unit_test(resolve_too_plays_untidy_orders_as_it_does_clean_ones),
        cmocka_unit_test(one_bad_line_costs_one_order_and_every_line_has_a_fate),
        cmocka_unit_test(the_receipt_refuses_just_what_the_run_does),
        cmocka_unit_test(the_newest_set_wins_whole_in_whatever_order_the_mail_is_fed_in),
        cmocka_unit_test(the_order_of_submission_changes_no_byte),
        cmocka_unit_test(what_is_not_for_this_game_turn_or_player_is_refused_with_the_cause),
        cmocka_unit_test(an_umpire_block_beside_good_orders_is_refused_alone),
        cmocka_unit_test(a_players_text_adds_no_header_chooses_no_path_and_leaks_no_password),
        cmocka_unit_test(files_that_are_not_orders_are_refused_and_do_no_harm),
        cmocka_unit_test(the_umpires_mail_sent_back_as_an_attachment_replaces_nothing),
        cmocka_unit_test(a_second_mail_pasted_below_the_first_is_pointed_out),
        cmocka_unit_test(a_control_character_cannot_hide_an_end),
        cmocka_unit_test(every_line_of_outgoing_mail_ends_as_the_standard_says),
        cmocka_unit_test(last_turns_mail_left_in_a_mailbox_is_neither_played_nor_answered_again),
        cmocka_unit_test(orders_that_came_too_early_can_be_submitted_in_their_turn),
        cmocka_unit_test(orders_below_a_marked_quotation_are_new),
        cmocka_unit_test(the_sample_in_a_quoted_pack_is_no_fault),
        cmocka_unit_test(a_file_from_a_word_processor_is_named_as_such),
        cmocka_unit_test(a_flowed_quotation_and_a_table_of_orders_keep_their_lines),
        cmocka_unit_test(standing_orders_in_a_form_that_is_quoted_twice_are_no_fault),
        cmocka_unit_test(a_standing_order_left_beside_its_replacement_is_no_fault),
        cmocka_unit_test(one_mail_may_hold_two_players_orders_and_repeat_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
