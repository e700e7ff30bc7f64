/* What tells one rule set from another: the fingerprint, and the list of a club's changes. */
#include "builtin/rulesets.h"
#include "support/loading.h"

static char *fingerprint_of(const char *body)
{
    g_autoptr(ConstRuleset) rules = loading_clean(body);
    return g_strdup(rules->fingerprint);
}

TEST(the_fingerprint_follows_meaning_and_wording_but_not_layout)
{
    g_autofree char *plain = fingerprint_of("<fact id='f'/><sum id='s'><row add='2' when='not f'/></sum>");
    g_autofree char *spaced = fingerprint_of("<!-- Ours -->\n<fact id=\"f\" />\n\n<sum id='s'>\n"
                                             "  <row when=' not  f ' add='2'/>\n</sum><example that='s=2'/>");
    g_autofree char *value = fingerprint_of("<fact id='f'/><sum id='s'><row add='3' when='not f'/></sum>");
    g_autofree char *label =
        fingerprint_of("<fact id='f' label='fresh'/><sum id='s'><row add='2' when='not f'/></sum>");
    assert_true(g_regex_match_simple("^[0-9a-f]{12}$", plain, 0, 0));
    assert_string_equal(plain, spaced);
    assert_string_not_equal(plain, value);
    assert_string_not_equal(plain, label);
}

/* Worked by hand from docs/json.md, with sha256sum. */
TEST(the_fingerprint_is_the_digest_that_the_manual_defines)
{
    g_autofree char *got = fingerprint_of(
        "<rules id='x' title='A  game'><fact min='0' id='f' max='1 + 2'/><note>Keep\n it.</note></rules>");
    assert_string_equal(got, "caaf87b1f6a3");
}

TEST(the_fingerprint_tells_spaces_that_part_cells_from_those_that_do_not)
{
#define GRID(cells)                                                                                          \
    "<fact id='f'/><grid id='g' rows='f'><column key='x'/><column key='y'/><row key='yes|no' cells='" cells  \
    "'/></grid>"
    g_autofree char *first = fingerprint_of(GRID("1 -2-3")), *second = fingerprint_of(GRID("1-2 -3"));
    g_autofree char *barred = fingerprint_of(GRID("1-2|3")), *lined_up = fingerprint_of(GRID(" 1 - 2  | 3"));
    assert_string_not_equal(first, second);
    assert_string_equal(barred, lined_up);
}

TEST(the_fingerprint_is_the_same_however_a_letter_is_encoded)
{
    g_autofree char *composed = fingerprint_of("<fact id='f' label='&#233;lite guard'/>");
    g_autofree char *apart = fingerprint_of("<fact id='f' label='e&#769;lite&#160;guard'/>");
    assert_string_equal(composed, apart);
}

static char *changes_made_by(const char *amendments)
{
    scratch_file(
        "base.xml",
        "<rules><scale unit='paces'/><fact id='type'><option id='foot'/><option id='horse'/></fact>"
        "<fact id='uphill'/><fact id='tired'/><constant id='steep' value='1' label='Slope'/>"
        "<grid id='troops' title='Troops' rows='type'><column key='move' label='Move' distance='yes'/>"
        "<column key='factor'/><row key='foot' cells='200 4'/><row key='horse' cells='400 3'/></grid>"
        "<sum id='factors' title='Factors'><row add='-1' when='tired'/><row add='steep' when='uphill'/>"
        "<row id='charge' add='+2' when='type=horse' caption='Charging'/></sum></rules>");
    g_autofree char *body = g_strdup_printf("<rules extends='base.xml' club='Ours'>%s</rules>", amendments);
    g_autoptr(ConstRuleset) rules = loading_clean(body);
    GString *text = g_string_new(NULL);
    for (int i = 0; i < rules->change_count; i++) {
        const Change *change = &rules->changes[i];
        assert_int_equal(change->layer, 1);
        g_string_append_printf(text, "%s [%s] [%s]\n", change->what, change->before ? change->before : "",
                               change->after ? change->after : "");
    }
    return g_string_free(text, FALSE);
}

TEST(changes_are_listed_old_beside_new)
{
    static const char *const cases[][2] = {
        {"", ""},
        {"<grid id='troops'><cell row='foot' column='move' is='300'/></grid>",
         "Troops: foot, Move [200 paces] [300 paces]\n"},
        {"<sum id='factors'><row id='1' remove='yes'/></sum>", "Factors [-1 tired] []\n"},
        {"<sum id='factors'><row id='new' add='1' when='foe.tired' before='1'/></sum>",
         "Factors [] [+1 enemy tired]\n"},
        {"<sum id='factors'><row id='charge' add='3'/></sum>", "Factors [+2 horse] [+3 horse]\n"},
        {"<sum id='factors'><row id='charge' when='type=foot'/></sum>", "Factors [+2 horse] [+2 foot]\n"},
        {"<grid id='troops' remove='yes'/>", "Troops [the whole table] []\n"},
        {"<fact id='type'><option id='guns'/></fact><grid id='troops'><row key='guns' cells='100 2'/></grid>",
         "Troops: guns [] [100 paces, 2]\ntype [foot or horse] [foot, horse or guns]\n"},
        {"<constant id='steep' value='2'/>", "Slope [1] [2]\n"},
        {"<fact id='tired' label='weary'/>", "weary: name [tired] [weary]\n"},
        {"<fact id='tired' not='fresh'/>", "tired: its opposite [] [fresh]\n"},
        {"<fact id='tired' of='side'/>", "tired: whose it is [Of a unit] [Of a side]\n"},
        {"<fact id='type'><option id='foot' label='Line'/></fact>",
         "type: name of an option [foot] [Line]\n"},
        {"<constant id='steep' label='Hill'/>", "Hill: name [Slope] [Hill]\n"},
        {"<sum id='factors' title='Melee'/>", "Melee: name [Factors] [Melee]\n"},
        {"<sum id='factors'><row id='charge' caption='Gallop'/></sum>",
         "Factors [+2 Charging] [+2 Gallop]\n"},
        {"<sum id='factors'><row id='1' caption='Blown'/></sum>", "Factors [-1 tired] [-1 Blown]\n"},
        {"<grid id='troops'><column key='move' label='Pace'/></grid>",
         "Troops: column heading [Move] [Pace]\n"},
        {"<grid id='troops'><row key='foot' label='Line'/></grid>", "Troops: row heading [foot] [Line]\n"},
        {"<effect id='destroyed' label='lost'/>", "Results: name [destroyed] [lost]\n"},
        {"<effect id='cheers' label='Huzza'/>", "Results: cheers [] [only reported]\n"},
        {"<scale unit='yards'/>", "Scale: unit [paces] [yards]\n"},
        {"<note id='tea' title='Tea'>At  four.</note>", "Tea [] [At four.]\n"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *changes = changes_made_by(cases[i][0]);
        assert_string_equal(changes, cases[i][1]);
    }
}

/* Whatever the part, new words for it are a change, and just one. */
TEST(a_change_of_words_alone_is_listed_once)
{
    static const char *const amendments[] = {
        "<fact id='grade'><option id='regular' label='Novel'/></fact>",
        "<fact id='type'><class id='mounted' label='Novel'/></fact>",
        "<role id='rear' label='Novel'/>",
        "<grid id='troops' corner-label='Novel'/>",
        "<sum id='close_factors'><row id='uphill' group='Novel'/></sum>",
        "<procedure id='fire' title='Novel'/>",
        "<verb id='deploy' label='Novel'/>",
        "<verb id='deploy' help='Novel'/>",
        "<verb id='deploy'><require id='1' else='Novel'/></verb>",
        "<sequence><phase id='fire' title='Novel'/></sequence>",
        "<victory>Novel: one in three</victory>",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(amendments); i++) {
        g_autofree char *body = g_strdup_printf("<rules extends='dbn' club='Ours'>%s</rules>", amendments[i]);
        g_autoptr(ConstRuleset) rules = loading_clean(body);
        assert_int_equal(rules->change_count, 1);
        assert_contains(rules->changes[0].after, "Novel");
    }
}

TEST(one_clause_of_the_board_is_one_change)
{
    g_autoptr(ConstRuleset) rules = loading_clean("<rules extends='dbn'><board turn='50'/></rules>");
    assert_int_equal(rules->change_count, 1);
    assert_string_equal(rules->changes[0].before, "cost of turning: 100");
    assert_string_equal(rules->changes[0].after, "cost of turning: 50");
}

TEST(the_size_of_a_base_and_lining_up_are_changes)
{
    g_autoptr(ConstRuleset) rules =
        loading_clean("<rules extends='dbn'><board square='no' frontage='150' depth='75'/></rules>");
    assert_int_equal(rules->change_count, 3);
    assert_contains(rules->changes[0].after, "an attacker stays as he arrives");
    assert_string_equal(rules->changes[1].after, "frontage on open ground: 150");
    assert_string_equal(rules->changes[2].after, "front to back on open ground: 75");
}

TEST(a_club_that_changes_nothing_has_no_changes)
{
    for (const Ruleset *const *base = builtin_rulesets; *base; base++) {
        g_autofree char *body = g_strdup_printf("<rules extends='%s' club='Ours'/>", (*base)->id);
        g_autoptr(ConstRuleset) rules = loading_clean(body);
        assert_int_equal(rules->change_count, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fingerprint_follows_meaning_and_wording_but_not_layout),
        cmocka_unit_test(the_fingerprint_is_the_digest_that_the_manual_defines),
        cmocka_unit_test(the_fingerprint_tells_spaces_that_part_cells_from_those_that_do_not),
        cmocka_unit_test(the_fingerprint_is_the_same_however_a_letter_is_encoded),
        cmocka_unit_test(changes_are_listed_old_beside_new),
        cmocka_unit_test(a_change_of_words_alone_is_listed_once),
        cmocka_unit_test(one_clause_of_the_board_is_one_change),
        cmocka_unit_test(the_size_of_a_base_and_lining_up_are_changes),
        cmocka_unit_test(a_club_that_changes_nothing_has_no_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
