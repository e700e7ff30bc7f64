/* Which set of orders counts, what is refused, and what its sender is told. */
#include "support/letters.h"

TEST(a_block_that_stands_apart_cannot_borrow_the_password)
{
    postal_begin();
    write_mail("m", "HEAD\nb1 move to A3\nend\nFrom Red to Blue\n  side blue\n  b2 move to B3\n  end\nside "
                    "blue\nb2 move to C3\nend\n");
    assert_postal(1, "at line 7, is refused: the orders for blue have no password",
                  "adjutant game submit g m");
    assert_postal(1, "", "grep b2 g/inbox/turn-1/blue.1/blue.orders");
    write_mail("m", "HEAD\nb1 fire at r1\nend\nOr perhaps:\nHEAD\nb2 move to B3\nend\n");
    assert_postal(0, "more than one set of your orders", "adjutant game submit g m");
    assert_gives_clean_turn(
        "HEAD\nb1 always fire at r1\nend\n\nside blue\nb2 move to B3 then fire at r2\nend\n");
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
        {"side blue\ncommand camels\npassword PASSWORD", "not the password for camels"},
        {"side blue\ncommand camels", "the orders for camels have no password"},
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
    assert_string_equal(
        names, "Content-Transfer-Encoding Content-Type MIME-Version Subject To X-Adjutant X-Unsent\n");
    assert_postal(1, "", "find . -name '*evil*' | grep .");
    g_autofree char *mail = postal_mail("g/outbox/turn-1.red.eml");
    assert_contains(mail, "(password)");
    assert_contains(mail, postal_password("red"));
    assert_lacks(mail, postal_password("blue"));
    assert_lacks(mail, postal_password("horse"));
    assert_postal(1, "is not one mail address",
                  "adjutant game address g \"$(printf 'red=a@example.org\\nBcc: b@example.org')\"");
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

TEST(an_order_that_is_said_again_is_taken_once_and_is_no_fault)
{
    static const char *const twice[] = {"b1 fire at r1\nb1 fire at r1", "b1 b2 fire at r1\nb1 fires r1",
                                        "b2 move to B3 then fire at r2\nb2 move to B3 then fire at r2",
                                        "b1 fire at r1 if attacked\nb1 fire at r1 if attacked"};
    static const char *const different[] = {"b1 fire at r1\nb1 fire at r2",
                                            "b1 fire at r1\nb1 fire at r1 if it rains",
                                            "b2 move to B3\nb2 move to B3 then fire at r2"};
    for (size_t i = 0; i < G_N_ELEMENTS(twice) + G_N_ELEMENTS(different); i++) {
        bool same = i < G_N_ELEMENTS(twice);
        postal_begin();
        postal_send("g", "blue", 1, same ? twice[i] : different[i - G_N_ELEMENTS(twice)]);
        g_autofree char *receipt = postal_prose("g/inbox/turn-1/blue.1/receipt.txt");
        assert_contains(receipt, same ? ", and taken once)" : "To put right");
        assert_lacks(receipt, same ? "To put right" : "taken once");
    }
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
        cmocka_unit_test(a_block_that_stands_apart_cannot_borrow_the_password),
        cmocka_unit_test(one_bad_line_costs_one_order_and_every_line_has_a_fate),
        cmocka_unit_test(the_receipt_refuses_just_what_the_run_does),
        cmocka_unit_test(the_newest_set_wins_whole_in_whatever_order_the_mail_is_fed_in),
        cmocka_unit_test(the_order_of_submission_changes_no_byte),
        cmocka_unit_test(what_is_not_for_this_game_turn_or_player_is_refused_with_the_cause),
        cmocka_unit_test(an_umpire_block_beside_good_orders_is_refused_alone),
        cmocka_unit_test(a_players_text_adds_no_header_chooses_no_path_and_leaks_no_password),
        cmocka_unit_test(every_line_of_outgoing_mail_ends_as_the_standard_says),
        cmocka_unit_test(last_turns_mail_left_in_a_mailbox_is_neither_played_nor_answered_again),
        cmocka_unit_test(orders_that_came_too_early_can_be_submitted_in_their_turn),
        cmocka_unit_test(a_standing_order_left_beside_its_replacement_is_no_fault),
        cmocka_unit_test(an_order_that_is_said_again_is_taken_once_and_is_no_fault),
        cmocka_unit_test(one_mail_may_hold_two_players_orders_and_repeat_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
