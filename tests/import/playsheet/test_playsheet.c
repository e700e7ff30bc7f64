/* Whole playsheets: what is verified, what is only kept, and that nothing is lost on the way to the page. */
#include "support/support.h"

#include "import/import.h"

#include <string.h>

#define DATA "tests/import/playsheet/data/"

/* The account, and then the XML. */
static char *imported(const char *name, ImportKind kind, const char *text)
{
    g_autoptr(Source) source = source_new(name, text, strlen(text));
    g_autoptr(Diag) diag = diag_new();
    GString *account = g_string_new(NULL);
    g_autofree char *xml = import_xml(source, &(ImportOptions){.kind = kind, .account = account}, diag);
    assert_non_null(xml);
    return g_string_free(g_string_append(account, xml), FALSE);
}

static void assert_verified(const char *text, const char *part)
{
    g_autofree char *result = imported("s.txt", IMPORT_PLAYSHEET, text);
    assert_lacks(result, "Unchecked");
    assert_contains(result, "Verified");
    assert_contains(result, part);
}

static void assert_unchecked(const char *text, const char *why)
{
    g_autofree char *result = imported("s.txt", IMPORT_PLAYSHEET, text);
    assert_contains(result, why);
    assert_lacks(result, "<grid");
    assert_lacks(result, "<sum");
}

/* The words and figures of a file that are not as often on the PDF, page furniture apart. */
static char *lost_from(const char *path)
{
    return shell_output(
        "words() { grep -oE '[A-Za-z]+|[0-9]+' | tr A-Z a-z | sort; }; "
        "rm -f $T/s.xml; adjutant import %s -o $T/s.xml > $T/account && adjutant check $T/s.xml > $T/check "
        "&& "
        "adjutant sheet $T/s.xml -o $T/s.pdf > $T/wrote && pdftotext -raw $T/s.pdf - | words > $T/out && "
        "grep -vP '^Page|\\f' %s | words | comm -23 - $T/out | xargs",
        path, path);
}

TEST(every_word_and_figure_reaches_the_page)
{
    static const char *const paths[] = {DATA "border.md", DATA "columns.txt", DATA "sail.txt"};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autofree char *lost = lost_from(paths[i]);
        assert_string_equal(lost, "\n");
    }
}

TEST(the_title_headings_and_order_are_kept)
{
    g_autofree char *sheet = shell_output("adjutant import " DATA "border.md -o $T/b.xml > $T/account && "
                                          "adjutant sheet $T/b.xml -o $T/b.md > $T/wrote && cat $T/b.md");
    const char *at = sheet;
    static const char *const parts[] = {"# Border Raiders",
                                        "A quick reference",
                                        "## Sequence of play",
                                        "2. Move,",
                                        "## Movement",
                                        "| Riders | 12 | 6 | 4 |",
                                        "**Night.**",
                                        "## Fighting",
                                        "| 3–4 | A2 | NE | D1 | D2 |",
                                        "**Modifiers**",
                                        "One die after",
                                        "| Tower |",
                                        "Unchecked: printed as it stands."};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        assert_contains(at, parts[i]);
        at = strstr(at, parts[i]);
    }
    g_autofree char *account = read_file(scratch_path("account"));
    assert_contains(account,
                    "26  Results: the grid 'results'\n        Assumed: odds are rounded for the defender.");
    assert_contains(account, "stand:\n    58  Plunder: its cells are sentences");
    assert_contains(account, "adjutant sheet ");
}

TEST(what_was_verified_can_be_played)
{
    scratch_file(
        "play.xml",
        "<rules extends='raid.xml' kind='variant'>"
        "<procedure id='fight'><roll id='roll' dice='1d6'/><apply then='results'/></procedure>"
        "<example procedure='fight' facts='a.attack=9 a.defence=3' dice='3' "
        "expect='a.defender_gives_lengths_of_ground=2'/>"
        "<example facts='a.charging_downhill a.friendly_band_in_support=3 a.wounds=7' that='modifiers=3'/>"
        "<example facts='a.band=Cattle a.weapon=Dag' that='movement.Rough=2 and weapons.to_hit=5'/></rules>");
    g_autofree char *verdict = shell_output(
        "adjutant import " DATA "border.md -o $T/raid.xml > $T/account && adjutant check $T/play.xml");
    assert_contains(verdict, "3 examples passed");
}

TEST(merged_headings_footnotes_and_columns_of_a_page_are_read)
{
    g_autofree char *forts = read_file(DATA "forts.txt"), *columns = read_file(DATA "columns.txt");
    g_autofree char *result = imported("forts.txt", IMPORT_GUESS, forts);
    assert_contains(result, "label=\"In cover / Horse\" signed=\"yes\"");
    assert_contains(result, "<cell row=\"Archers\" column=\"in_the_open_foot\" footnote=\"(1)\"/>");
    assert_contains(result, "<footnote>1. Only +2 in the rain.</footnote>");
    assert_contains(result, "| Warriors | 3 |  | 2 |");
    assert_verified(columns, "<row key=\"Jeep\" cells=\"24 14\"/>");
    assert_verified(columns, "<row key=\"Halted\" cells=\"4+ 6+\"/>");
}

TEST(tables_of_the_usual_kinds_are_verified)
{
    assert_verified("Gun\tNear\tFar\n37mm\t0-12\"\t13-24\"\n75mm\t0-18\"\t19-36\"\n",
                    "<option id=\"75mm\"/>");
    assert_verified("D100\tHit\n01-10\tHead\n11-00\tBody\n", "<row key=\"11-100\" cells=\"Body\"/>");
    assert_verified("Unit\tMove\t\tFire\tSave\nFoot\t4\t\t1\t5\nHorse\t8\t\t2\t6\n", "cells=\"8 2 6\"");
    assert_verified("Raw\t4\nVeteran\t8\n", "Assumed: it has no row of headings");
    assert_verified("Die\t1\t2\t3\n1\t-\t-\t1R\n2\t-\t1\t2R\n", "columns=\"column\" gives=\"result\"");
    assert_verified("Unit\tMove\tFire\nFoot\nLine\t4\t2\nHorse\nLancers\t8\t0\n",
                    "key=\"Lancers\" group=\"Horse\"");
    assert_verified("Unit\tMove\t\tD6\tWind\nFoot\t4\t\t1-3\tCalm\nHorse\t8\t\t4-6\tGale\n",
                    "cells=\"Gale\"");
}

TEST(modifiers_are_found_in_any_usual_form)
{
    static const char *const forms[] = {"+2 Uphill\n-1 Tired\n",
                                        "+ 2 Uphill\n- 1 Tired\n",
                                        "Uphill: +2\nTired: −1\n",
                                        "• +2: Uphill\n• –1: Tired\n",
                                        "Uphill\t+2\nTired\t-1\n",
                                        "+2\tUphill\t-1\tTired\n",
                                        "Case\tDRM\nUphill\t+2\nTired\t-1\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        assert_verified(forms[i], "add=\"+2\" when=\"uphill\"");
        assert_verified(forms[i], "add=\"-1\" when=\"tired\"");
    }
    assert_verified("+2D6 Guard\n-1D6 Levy\n", "title=\"Modifiers (D6)\"");
    assert_verified("Case\tDRM\nUphill\t+2\nTired\t-1\n", "title=\"DRM · Case\"");
    assert_verified("Score\tResult\n-1\tRout\n0\tHalt\n+1\tAdvance\n", "<grid");
}

TEST(a_doubtful_table_is_never_called_verified)
{
    assert_unchecked("D6\tWind\n1-2\tCalm\n4-6\tGale\n", "none of its headings covers 3");
    assert_unchecked("Range\tDice\n0-6\t3\n6-12\t2\n", "both cover 6");
    assert_unchecked("Foot\t1\t2\t3\nHorse\t2\t3\t4\n", "no row of headings");
    assert_unchecked("Unit\tA\tB\nFoot\t1\tl\nHorse\t2\t3\n", "'l' stands among numbers");
    assert_unchecked("Unit\tA\tB\nFoot\t1\t3*\nHorse\t2\t3\n", "'3*' stands among numbers");
    assert_unchecked("Unit\tA\tB\nFoot\t1\t2-Mar\nHorse\t2\t3\n", "2-Mar");
    assert_unchecked("Unit\tA\nFoot\t1\nFoot\t2\n", "heading of an earlier row");
    assert_unchecked("Foot\tHorse\tGuns\n0\t+5\t-2\n", "its one row has no name");
    assert_unchecked("Gun  Dice  Armour  Save\nBow     1  None       6\nDart    2  Mail       4\n",
                     "side by side");
    assert_unchecked("Unit         Range\n      Near  Middle  Far\nBow      3       2    1\n",
                     "upper headings");
}

TEST(a_doubtful_list_is_never_called_verified)
{
    assert_unchecked("+1 die if charging\n-1 to hit in cover\n", "do not all modify the same thing");
    assert_unchecked("+1 Uphill (+2 if steep)\n-1 Tired\n", "more than one plain modifier");
    assert_unchecked("* +1 Uphill\n* -1 Tired\n* Half if shaken\n* -2 Routing\n* +3 Guard\n", "other lines");
    assert_unchecked("+1D6 Guard\n-1 Levy\n", "do not all modify the same thing");
}

TEST(a_key_to_results_prints_as_it_was_written)
{
    g_autofree char *sheet = shell_output("cd $T && printf '# Game\\n\\n## Fire\\n\\n| Die | Near | Far "
                                          "|\\n|-|-|-|\\n| 1 | K | R |\\n| 2 | H2 | K |\\n\\n"
                                          "K = Destroyed; R = Routed and lost; H# = Takes # hits\\n' > k.md "
                                          "&& adjutant import k.md -o k.xml > said && "
                                          "adjutant sheet k.xml -o k.txt > said && cat k.txt");
    assert_contains(sheet, "K  Destroyed\n  R  Routed and lost\n  H#  Takes # hits\n");
}

TEST(a_users_signs_stay_text)
{
    g_autofree char *result =
        imported("s.txt", IMPORT_PLAYSHEET, "Use {reach} & <b\"> here.\n\nA\tB|C\tD\nx\t\t1\n");
    assert_contains(result, "Use [reach] &amp; &lt;b&quot;&gt; here.");
    assert_contains(result, "| A | B¦C | D |");
}

TEST(one_table_under_a_title_is_still_a_bare_grid)
{
    g_autofree char *result =
        imported("s.md", IMPORT_GUESS, "# Fire\n\n| Gun | A | B |\n|---|---|---|\n| Bow | 1 | 2 |\n");
    assert_true(g_str_has_prefix(result, "<?xml"));
    assert_contains(result, "<grid id=\"imported\"");
    g_autofree char *forces =
        imported("s.txt", IMPORT_GUESS, "Armies\nside\tname\ttype\nRed\tOne\tMs\n\nBlue\tTwo\tHC\n");
    assert_contains(forces, "<scenario");
    g_autofree char *csv =
        imported("s.csv", IMPORT_PLAYSHEET, "Fire,,\nGun,A,B\nBow,1,2\n,,\nMove,,\nUnit,Cm,\nFoot,4,\n");
    assert_contains(csv, "Move: the grid 'move'");
}

TEST(a_sheet_that_adjutant_wrote_goes_in_again)
{
    static const char *const endings[] = {"md", "txt"};
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        const char *ending = endings[i];
        g_autofree char *table = shell_output(
            "cd $T && adjutant sheet dbn -o own.%s > wrote && adjutant import own.%s -o %s.xml > account && "
            "adjutant table %s.xml troops --format tsv",
            ending, ending, ending, ending);
        assert_contains(table, "\t300\t200\t400\n");
    }
}

TEST(a_document_goes_in_whole)
{
    g_autofree char *xml = shell_output("adjutant import tests/import/office/data/fen.docx 2>&1");
    assert_contains(xml, "title=\"Fen Skirmish\"");
    assert_contains(xml, "|  | Cover ||\n    | Shooter | Open | Reeds |\n    |---|\n    | Bow | 4+ | 5+² |");
    assert_contains(xml, "add=\"-2\" when=\"ice\"");
    assert_contains(xml, "a picture");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_word_and_figure_reaches_the_page),
        cmocka_unit_test(the_title_headings_and_order_are_kept),
        cmocka_unit_test(what_was_verified_can_be_played),
        cmocka_unit_test(merged_headings_footnotes_and_columns_of_a_page_are_read),
        cmocka_unit_test(tables_of_the_usual_kinds_are_verified),
        cmocka_unit_test(modifiers_are_found_in_any_usual_form),
        cmocka_unit_test(a_doubtful_table_is_never_called_verified),
        cmocka_unit_test(a_doubtful_list_is_never_called_verified),
        cmocka_unit_test(a_key_to_results_prints_as_it_was_written),
        cmocka_unit_test(a_users_signs_stay_text),
        cmocka_unit_test(one_table_under_a_title_is_still_a_bare_grid),
        cmocka_unit_test(a_sheet_that_adjutant_wrote_goes_in_again),
        cmocka_unit_test(a_document_goes_in_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
