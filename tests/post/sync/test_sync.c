/* `game sync` against Dovecot and an SMTP server: what it takes, what it leaves, and what it sends. */
#include "support/servers.h"

#include <string.h>

#define SYNC "adjutant game sync g"

static char *header_of(const char *mail, const char *name)
{
    g_autofree char *pattern = g_strdup_printf("(?im)^%s:\\s*(.*(?:\\n[ \\t].*)*)", name);
    g_auto(GStrv) parts = g_regex_split_simple(pattern, mail, 0, 0);
    assert_non_null(parts[1]);
    return g_strdup(parts[1]);
}

static void begin_and_send_briefings(void)
{
    servers_begin();
    postal_do(SYNC);
    servers_empty("*");
}

/* As a player does: the form in his newest mail, with a line added, in a reply. */
static void reply(const char *player, const char *line)
{
    g_autofree char *mail = servers_mail(player, 0);
    g_autofree char *id = header_of(mail, "Message-ID"), *subject = header_of(mail, "Subject");
    const char *form = strstr(strstr(mail, "\n\n"), "\nturn ");
    g_autofree char *from = g_strconcat(player, "@example.org", NULL);
    servers_post(
        from, "Subject: Re: %s\nIn-Reply-To: %s\nContent-Type: text/plain; charset=utf-8\n\n%.*s\n%s\nend\n",
        subject, id, (int)(strstr(form, "\nend\n") - form), form, line);
}

TEST(a_whole_game_is_played_through_the_servers_whatever_goes_wrong)
{
    servers_begin();
    postal_scenario(true, "turns='4'", "");
    postal_start("g");
    assert_postal(0, "Sent start.blue.eml to blue@example.org.", SYNC);
    for (int turn = 1; turn <= 4; turn++) {
        reply("blue", "b1 fire at r1");
        reply("horse", "note nothing stirs");
        reply("red", "r1 fire at b1");
        if (turn == 1) {
            servers_account("$IMAPS", "$SMTPS", "password-command = echo guess\ncertificate = $M/good.pem");
            assert_postal(1, "refused the user or the password", SYNC);
        } else if (turn == 2) {
            servers_account("$IMAPS", "$SMTPS", "password-file = password\ncertificate = $M/other.pem");
            assert_postal(1, "certificate cannot be trusted", SYNC);
        } else if (turn == 3) {
            assert_postal(1, "refused a mail to red@example.org (550 5.1.1 No such user)",
                          "echo red@example.org 550 5.1.1 No such user > $M/refuse; " SYNC);
        } else {
            servers_account("$CUT_IMAPS", "$SMTPS", NULL);
            assert_postal(1, "the connection was lost", "echo 12 > $M/cut; " SYNC);
        }
        servers_account("imap://$IMAP", "smtp://$SMTP", NULL);
        postal_do("rm -f $M/refuse && " SYNC " && adjutant game run g && " SYNC);
    }
    assert_postal(0, "Turns played: 4. Turns that replay exactly: 4.", "adjutant game verify g");
    /* A briefing, and for each turn a receipt and a report. */
    assert_int_equal(servers_count("blue"), 9);
    assert_int_equal(servers_count("horse"), 9);
    assert_int_equal(servers_count("red"), 9);
    g_autofree char *last = servers_mail("red", 0);
    assert_contains(last, "Report of turn 4: the battle is over");
    assert_postal(1, "", "grep -rq -e s3cret -e 127.0.0.1 g");
}

TEST(mail_is_dated_and_threaded)
{
    servers_begin();
    postal_do(SYNC);
    g_autofree char *briefing = servers_mail("red", 1), *id = header_of(briefing, "Message-ID");
    g_autofree char *date = header_of(briefing, "Date");
    postal_do("test $(($(date +%%s) - $(date -d '%s' +%%s))) -lt 60", date);
    assert_true(g_regex_match_simple("^<[\\w.-]+@example.org>$", id, 0, 0));
    assert_contains(briefing, "Auto-Submitted: auto-generated");
    assert_lacks(briefing, "X-Unsent");

    g_autofree char *block = postal_block("red", 1, "r1 fire at b1");
    servers_post("red@example.org", "Message-ID: <one@red.example>\nReferences: %s junk\nSubject: x\n\n%s",
                 id, block);
    postal_do(SYNC " && adjutant game run g --allow-missing && " SYNC);
    g_autofree char *receipt = servers_mail("red", 2), *report = servers_mail("red", 3);
    g_autofree char *answered = header_of(receipt, "In-Reply-To"), *thread = header_of(receipt, "References");
    g_autofree char *followed = header_of(report, "In-Reply-To"), *own = header_of(report, "Message-ID");
    assert_string_equal(answered, "<one@red.example>");
    assert_true(g_str_has_prefix(thread, id) && g_str_has_suffix(thread, "<one@red.example>"));
    assert_lacks(thread, "junk");
    assert_contains(receipt, "Auto-Submitted: auto-replied");
    assert_string_equal(followed, id);
    assert_string_not_equal(own, id);
}

#define MAILBOX "cd $M/mail/umpire && find new cur -type f | sort | xargs cksum"

TEST(other_mail_is_neither_marked_nor_kept_nor_answered)
{
    begin_and_send_briefings();
    servers_post("aunt@example.org", "Subject: Lunch\n\nOn the north side of the square.\n");
    servers_post("red@example.org", "Subject: The club\n\nA private word: which\nside are you on?\n");
    servers_post("red@example.org",
                 "Subject: Moves\n\nturn 1\nside red\ngame other\npassword 0123456789ab\nend\n");
    servers_post("MAILER-DAEMON@example.org",
                 "X-Failed-Recipients: red@example.org\n\nSubject: A private word\n");
    servers_post_orders("blue", 1, "b1 fire at r1");
    g_autofree char *before = postal_output(MAILBOX);
    assert_postal(0, "Sent turn-1.blue.receipt-1.eml", SYNC);
    g_autofree char *after = postal_output(MAILBOX);
    assert_string_equal(before, after);
    assert_lacks(after, "cur/");
    assert_int_equal(servers_count("aunt") + servers_count("red"), 0);
    assert_postal(1, "", "grep -rq -e private -e Lunch -e 0123456789ab g");
    assert_postal(0, "No mail has come for this game. There is nothing to send.", SYNC);
}

TEST(orders_are_found_from_any_address_and_slips_are_answered)
{
    begin_and_send_briefings();
    g_autofree char *blue = postal_block("blue", 1, "b1 fire at r1"),
                    *horse = postal_block("horse", 1, "note x");
    g_autofree char *encoded = g_base64_encode((guchar *)horse, strlen(horse));
    servers_post("work@example.org", "Subject: Hello\n\n%s", blue);
    servers_post(
        "phone@example.org",
        "MIME-Version: 1.0\nContent-Type: multipart/mixed; boundary=x\n\n--x\n\nSee file.\n--x\n"
        "Content-Type: application/octet-stream; name=horse.orders\nContent-Transfer-Encoding: base64\n\n"
        "%s\n--x--\n",
        encoded);
    servers_post("red@example.org", "Subject: a\n\nside red\npassword %.11s\nr1 fire at b1\nend\n",
                 postal_password("red"));
    servers_post("red@example.org", "Subject: b\n\nside red\npassword 0123456789ab\nr1 fire at b1\nend\n");
    assert_postal(0, "neither this game's name nor a password of it, so it is left alone", SYNC);
    assert_postal(0, "blue in set 1 horse in set 1 red faulty", "adjutant game status g");
    assert_int_equal(servers_count("red"), 1);
}

TEST(two_games_share_a_mailbox_even_under_one_name)
{
    servers_begin();
    postal_do("rm -rf h && adjutant game new battle.xml h --name test --text-only --address "
              "umpire=umpire@example.org "
              "--address red=red@example.org --address blue=b@example.org --address horse=h@example.org && "
              "adjutant game sync h");
    reply("red", "r1 fire at b1");
    postal_do(SYNC);
    reply("blue", "b1 fire at r1");
    postal_do(SYNC " && adjutant game sync h");
    assert_postal(0, "blue in set 1 horse missing red missing", "adjutant game status g");
    assert_postal(0, "blue missing horse missing red in set 1", "adjutant game status h");
}

TEST(an_umpire_who_plays_does_not_take_his_own_form_for_orders)
{
    servers_begin();
    postal_do("adjutant game address g red=umpire@example.org && " SYNC);
    assert_postal(0, "No mail has come", SYNC);
    reply("umpire", "r1 fire at b1");
    postal_do(SYNC " && " SYNC);
    assert_postal(0, "red in set 1", "adjutant game status g");
    assert_int_equal(servers_count("umpire"), 3);
}

TEST(a_receipt_that_has_been_overtaken_is_not_sent)
{
    begin_and_send_briefings();
    g_autofree char *block = postal_block("red", 7, "");
    servers_post("red@example.org", "Subject: a\n\n%s", block);
    g_usleep(G_USEC_PER_SEC);
    servers_post_orders("red", 1, "r1 fire at b1");
    servers_post_orders("red", 1, "r1 fire at b2");
    assert_postal(0, "Not sending turn-1.red.receipt-1.eml, since a later receipt has overtaken it.", SYNC);
    assert_int_equal(servers_count("red"), 1);
    g_autofree char *receipt = servers_mail("red", 1);
    assert_contains(receipt, "This is your set 2.");
    assert_postal(0, "turn-1.red.receipt-1.eml turn-1.refused.mail.1.eml", "ls g/unsent");
}

TEST(a_dry_run_shows_what_would_go_and_changes_nothing)
{
    servers_begin();
    postal_send("g", "red", 1, "r1 fire at b1");
    postal_send("g", "red", 1, "r1 fire at b2");
    servers_post_orders("blue", 1, "b1 fire at r1");
    g_autofree char *before = postal_snapshot("g"), *said = postal_output(SYNC " --dry-run");
    assert_contains(said, "Would take blue@example.org's mail of ");
    assert_contains(said,
                    "Would send start.red.eml to red@example.org.\nWould not send turn-1.red.receipt-1.eml");
    assert_contains(said, "Would send turn-1.red.receipt-2.eml");
    assert_postal(0, "Would send start.red.eml", "rm config/adjutant/accounts && " SYNC " --dry-run");
    g_autofree char *after = postal_snapshot("g");
    assert_string_equal(before, after);
    assert_int_equal(servers_count("red"), 0);
}

TEST(bounces_are_noted_and_machines_are_not_argued_with)
{
    servers_begin();
    postal_do(SYNC);
    g_autofree char *lost = servers_mail("horse", 1), *id = header_of(lost, "Message-ID");
    servers_post(
        "relay@example.org",
        "MIME-Version: 1.0\nContent-Type: multipart/report; report-type=delivery-status; boundary=x\n\n"
        "--x\n\nSorry.\n--x\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; localhost\n\n"
        "Final-Recipient: rfc822; horse@example.org\nAction: failed\n\n--x\n"
        "Content-Type: text/rfc822-headers\n\nMessage-ID: %s\n\n--x--\n",
        id);
    servers_post("blue@example.org",
                 "Subject: Re: [test] Your briefing\nAuto-Submitted: auto-replied\n\nAway.\n");
    postal_do(SYNC);
    assert_postal(0, "bounced a mail to horse@example.org was not delivered", "adjutant game status g");
    assert_int_equal(servers_count("blue"), 1);

    /* One that does not say what it is, and answers whatever it gets. */
    servers_empty("red");
    for (int answered = -1; answered < servers_count("red") && answered < 9; answered++) {
        servers_post("red@example.org", "Subject: Re: [test] Turn 1\n\nThank you for your mail, number %d.\n",
                     answered);
        postal_do(SYNC);
    }
    assert_int_equal(servers_count("red"), 5);
}

TEST(a_mailbox_that_is_numbered_anew_gives_nothing_twice_and_hides_nothing)
{
    begin_and_send_briefings();
    servers_post("red@example.org", "Subject: x\n\nside red\npassword %s\nr1 fire at b1\nend\n",
                 postal_password("red"));
    servers_post("aunt@example.org", "Subject: Lunch\n\nSunday?\n");
    postal_do(SYNC " && adjutant game run g --allow-missing && " SYNC);
    postal_do(
        "cd $M/mail/umpire && rm dovecot* $(grep -l Lunch new/*) && printf '3 V7 N1\\n' > dovecot-uidlist && "
        "chown --reference=. dovecot-uidlist");
    servers_post_orders("blue", 2, "b1 fire at r1");
    postal_do(SYNC " && grep -q '\"validity\": 7,' g/sync.json");
    assert_postal(0, "blue in set 1 horse missing red missing", "adjutant game status g");
    /* Even with no memory of any sync. */
    postal_do("rm g/sync.json && " SYNC);
    assert_postal(0, "blue in set 1 horse missing red missing", "adjutant game status g");
    assert_int_equal(servers_count("red"), 2);
    assert_int_equal(servers_count("blue"), 2);
}

TEST(a_game_that_was_played_by_hand_does_not_answer_its_old_mail)
{
    begin_and_send_briefings();
    servers_post_orders("red", 1, "r1 fire at b1");
    postal_send("g", "red", 1, "r1 fire at b1");
    postal_do("adjutant game run g --allow-missing");
    servers_post_orders("red", 2, "r1 fire at b2");
    servers_post_orders("blue", 2, "b1 fire at r2");
    postal_send("g", "red", 2, "r1 fire at b2");
    postal_send("g", "red", 2, "note by telephone");
    /* A copy of the folder has new dates. */
    postal_do("rm g/outbox/* g/sync.json && touch -d '1 day' g/turn-1/record/index.json && " SYNC);
    assert_postal(0, "blue in set 1 horse missing red in set 2", "adjutant game status g");
    assert_int_equal(servers_count("red"), 0);
}

TEST(a_large_mailbox_and_a_spam_folder_are_searched)
{
    begin_and_send_briefings();
    servers_post_orders("red", 1, "r1 fire at b1");
    postal_do("cd $M/mail/umpire && spam='.Ind&AOk-sirables' && mkdir -m 777 $spam $spam/cur $spam/tmp "
              "$spam/new && "
              "mv new/* $spam/new && for n in $(seq 1200); do printf 'Subject: %%s\\n\\nText.\\n' $n > "
              "new/1.$n.old; done");
    servers_post_orders("blue", 1, "b1 fire at r1");
    servers_account("$IMAPS", "$SMTPS",
                    "password-file = password\ncertificate = $M/good.pem\nfolders = INBOX, Indésirables");
    postal_do(SYNC);
    assert_postal(0, "blue in set 1 horse missing red in set 1", "adjutant game status g");
    assert_postal(1, "would not open the folder 'Junk'",
                  "sed -i s/Indésirables/Junk/ config/adjutant/accounts && " SYNC);
}

TEST(orders_that_the_provider_took_for_junk_are_found_unasked)
{
    begin_and_send_briefings();
    static const char *const cases[][2] = {{"red", "Courrier ind&AOk-sirable"}, {"blue", "Archive"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        servers_post_orders(cases[i][0], 1, "no orders");
        g_autofree char *file = g_strdup_printf("cd $M/mail/umpire && to='.%s' && mkdir -m 777 \"$to\" "
                                                "\"$to\"/cur \"$to\"/tmp \"$to\"/new && mv new/* \"$to\"/new",
                                                cases[i][1]);
        postal_do("%s", file);
    }
    postal_do(SYNC);
    assert_postal(0, "blue missing horse missing red in set 1", "adjutant game status g");
}

TEST(a_refused_recipient_holds_up_nobody_else)
{
    servers_begin();
    assert_postal(1, "put off a mail to blue@example.org (451 Later)",
                  "echo blue@example.org 451 Later > $M/refuse; " SYNC);
    assert_int_equal(servers_count("horse") + servers_count("red"), 2);
    assert_postal(1, "'adjutant game address' mends it", "echo blue@example.org 550 No > $M/refuse; " SYNC);
    assert_postal(0, "Sent start.blue.eml to azure@example.org",
                  "adjutant game address g blue=azure@example.org && " SYNC);
    servers_post("blue@example.org", "Subject: [test] Cheap watches\n\nBuy.\n");
    assert_postal(0, "will not take a reply to that sender", SYNC);
}

TEST(a_game_of_the_first_release_is_synced_and_still_verifies)
{
    servers_begin();
    g_free(shell_output(
        "tar -C $T -xJf tests/post/data/1.0.0/squares.tar.xz && rm -rf $T/g && mv $T/squares $T/g"));
    postal_do(
        "rm -f g/outbox/* && adjutant game address g umpire=umpire@example.org $(adjutant game address g | "
        "sed -n '2,$s/:.*/=all@example.org/p') && "
        "adjutant game schedule g --every '3 days' --zone UTC --unattended && adjutant game auto g");
    assert_postal(0, "Turns played: 9. Turns that replay exactly: 9.", "adjutant game verify g");
    g_autofree char *report = servers_mail("all", 0);
    assert_contains(report, "Report of turn 9");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_game_is_played_through_the_servers_whatever_goes_wrong),
        cmocka_unit_test(mail_is_dated_and_threaded),
        cmocka_unit_test(other_mail_is_neither_marked_nor_kept_nor_answered),
        cmocka_unit_test(orders_are_found_from_any_address_and_slips_are_answered),
        cmocka_unit_test(two_games_share_a_mailbox_even_under_one_name),
        cmocka_unit_test(an_umpire_who_plays_does_not_take_his_own_form_for_orders),
        cmocka_unit_test(a_receipt_that_has_been_overtaken_is_not_sent),
        cmocka_unit_test(a_dry_run_shows_what_would_go_and_changes_nothing),
        cmocka_unit_test(bounces_are_noted_and_machines_are_not_argued_with),
        cmocka_unit_test(a_mailbox_that_is_numbered_anew_gives_nothing_twice_and_hides_nothing),
        cmocka_unit_test(a_game_that_was_played_by_hand_does_not_answer_its_old_mail),
        cmocka_unit_test(a_large_mailbox_and_a_spam_folder_are_searched),
        cmocka_unit_test(orders_that_the_provider_took_for_junk_are_found_unasked),
        cmocka_unit_test(a_refused_recipient_holds_up_nobody_else),
        cmocka_unit_test(a_game_of_the_first_release_is_synced_and_still_verifies),
    };
    return cmocka_run_group_tests(tests, servers_start, servers_stop);
}
