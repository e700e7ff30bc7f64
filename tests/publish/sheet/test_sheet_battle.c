/* What one battle's sheet leaves out, and that it keeps all that play comes to use. */
#include "support/support.h"

#include "battle/selfplay/simulate.h"
#include "battle/xml/position_file.h"
#include "publish/view/idle_rules.h"

static const char siege[] =
    "<rules title='Siege'>"
    "<fact id='type'><option id='foot' label='Foot'/><option id='sapper' label='Sappers'/>"
    "<option id='rider' label='Mounted scouts'/><option id='walker' label='Scouts on foot'/></fact>"
    "<fact id='charges' min='0' max='3' default='0'/>"
    "<fact id='ground' of='place' default='open'><option id='open' label='Open'/><option id='wood' "
    "label='Wood'/>"
    "<option id='wall' label='Wall'/><option id='rubble' label='Rubble'/></fact>"
    "<fact id='fuse' of='place' label='fuse lit'/>"
    "<grid id='speed' title='Speeds' rows='type' phase='move'><column key='move'/><row key='foot' cells='2'/>"
    "<row key='sapper' cells='1'/><row key='rider' cells='4'/><row key='walker' cells='3'/></grid>"
    "<grid id='cover' title='Cover' rows='ground' phase='move'><column key='save'/><row key='open' "
    "cells='0'/>"
    "<row key='wood' cells='1'/><row key='wall' cells='3'/><row key='rubble' cells='2'/></grid>"
    "<table id='blast' title='Blasts' phase='works'><row when='ground=wall' then='4'/><row others='yes' "
    "then='2'/></table>"
    "<effect id='goes' action='move'/><effect id='mounts' change='type = rider'/>"
    "<effect id='alights' change='type = walker'/><effect id='lights' change='fuse = yes'/>"
    "<effect id='spends' change='charges = charges - 1'/><effect id='falls' change='ground = rubble'/>"
    "<procedure id='explode' title='Explosion' parties='1' phase='works'><roll id='die' dice='1d6'/>"
    "<apply when='die > blast' then='falls'/></procedure>"
    "<verb id='march' say='march {direction}' phase='move' then='goes=speed'/>"
    "<verb id='mount' say='mount' phase='move' then='mounts'><require that='type=walker' else='no'/></verb>"
    "<verb id='alight' say='alight' phase='move' then='alights'><require that='type=rider' else='no'/></verb>"
    "<verb id='mine' say='mine {target}' target='place' phase='works' then='foe.lights spends'>"
    "<require that='foe.ground != open' else='no'/><require that='charges > 0' else='no'/></verb>"
    "<note id='digging' title='Digging' phase='works' replaces='verb.mine'>Units with charges lay "
    "them.</note>"
    "<sequence><phase id='move' title='Marches'/>"
    "<phase id='works' title='Siege work'><each of='place' when='fuse' run='explode'/><orders/></phase>"
    "<phase id='rest' title='Nightfall'/></sequence><board/></rules>";

static const char WALLED[] =
    "<map><key letter='.'/><key letter='#' ground='wall'/><rows>..#\n...</rows></map>";

/* With single spaces. `ground` is a map, or else places. */
static char *sheet_for(const char *ground, const char *unit)
{
    bool is_mapped = g_str_has_prefix(ground, "<map");
    g_autofree char *battle =
        g_strdup_printf("<scenario rules='siege.xml'>%s<side id='red'><unit id='r1' %s %s/></side>"
                        "<side id='blue'><unit id='b1' type='foot' %s/></side></scenario>",
                        ground, unit, is_mapped ? "at='A1'" : "", is_mapped ? "at='C2'" : "");
    scratch_file("siege.xml", siege);
    scratch_file("battle.xml", battle);
    return shell_output(
        "cd $T && adjutant sheet --scenario battle.xml -o sheet.txt >/dev/null && tr -s ' ' < sheet.txt");
}

static void assert_siege_work(const char *text, bool is_there)
{
    static const char *const parts[] = {"Siege work", "Explosion", "Blasts", "Digging", "3 Nightfall"};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        if ((strstr(text, parts[i]) != NULL) != is_there)
            fail_msg("'%s' is %s:\n%s", parts[i], is_there ? "missing" : "printed", text);
}

TEST(an_order_that_nobody_can_be_given_takes_its_procedure_table_note_and_phase_with_it)
{
    g_autofree char *without = sheet_for(WALLED, "type='sapper'"),
                    *with = sheet_for(WALLED, "type='sapper' charges='1'");
    assert_siege_work(without, false);
    assert_contains(without, "2 Nightfall");
    assert_siege_work(with, true);
}

TEST(a_step_that_the_ground_can_set_off_stays_without_the_order)
{
    g_autofree char *quiet = sheet_for("<place id='gate' ground='wall'/>", "type='foot'");
    g_autofree char *lit = sheet_for("<place id='gate' ground='wall' fuse='yes'/>", "type='foot'");
    assert_siege_work(quiet, false);
    assert_contains(lit, "Explosion");
    assert_contains(lit, "Blasts");
    assert_lacks(lit, "Digging");
}

TEST(ground_that_a_map_lacks_and_cannot_gain_goes_but_a_table_may_have_any)
{
    g_autofree char *mapped = sheet_for(WALLED, "type='foot'"), *table = sheet_for("", "type='foot'");
    g_autofree char *mined = sheet_for(WALLED, "type='sapper' charges='1'");
    assert_contains(mapped, "\nOpen 0\nWall 3\n\n");
    assert_contains(table, "\nOpen 0\nWood 1\nWall 3\nRubble 2\n");
    assert_contains(mined, "\nRubble 2\n");
}

TEST(two_orders_that_undo_each_other_bring_no_troops_to_the_field)
{
    g_autofree char *none = sheet_for("", "type='foot'"), *some = sheet_for("", "type='rider'");
    assert_lacks(none, "couts");
    assert_lacks(none, "Alight");
    assert_contains(some, "Mounted scouts 4\nScouts on foot 3\n");
    assert_contains(some, "Mount:");
}

static void assert_kept(GHashTable *idle, const RowFilter *filter, bool is_used, const Provenance *mark,
                        const Expr *when)
{
    if (is_used && (g_hash_table_contains(idle, mark) || !row_filter_allows(filter, when, NULL)))
        fail_msg("%s:%d is used in play, but is left off the sheet", mark->site.file, mark->site.line);
}

TEST(every_row_and_order_that_self_play_uses_is_on_the_battles_sheet)
{
    g_autofree char *listed = shell_output("ls scenarios/*-map/scenario.xml scenarios/*-field/scenario.xml");
    g_auto(GStrv) paths = g_strsplit(g_strchomp(listed), "\n", -1);
    guint hidden = 0;
    for (char **path = paths; *path; path++) {
        g_autoptr(Diag) diag = diag_new();
        g_autoptr(Position) start = position_load(*path, diag);
        assert_non_null(start);
        const Ruleset *rules = start->scenario->rules;
        g_autoptr(Simulation) games = simulate(start, "sheet", 5, 1, NULL);
        g_autoptr(GHashTable) idle = marks_new();
        g_autoptr(RowFilter) filter = idle_rules_find(start, idle);
        for (const Table *table = rules->tables; table < rules->tables + rules->table_count; table++)
            for (const Row *row = table->rows; row < table->rows + table->row_count; row++)
                assert_kept(idle, filter, games->rows_used[row->serial], &row->mark, row->when);
        for (const Sum *sum = rules->sums; sum < rules->sums + rules->sum_count; sum++)
            for (const Term *term = sum->terms; term < sum->terms + sum->term_count; term++)
                assert_kept(idle, filter, games->rows_used[term->serial], &term->mark, term->when);
        for (int i = 0; i < rules->verb_count; i++)
            assert_kept(idle, filter, games->verbs_used[i], &rules->verbs[i].mark, NULL);
        hidden += g_hash_table_size(idle);
    }
    assert_true(hidden > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_order_that_nobody_can_be_given_takes_its_procedure_table_note_and_phase_with_it),
        cmocka_unit_test(a_step_that_the_ground_can_set_off_stays_without_the_order),
        cmocka_unit_test(ground_that_a_map_lacks_and_cannot_gain_goes_but_a_table_may_have_any),
        cmocka_unit_test(two_orders_that_undo_each_other_bring_no_troops_to_the_field),
        cmocka_unit_test(every_row_and_order_that_self_play_uses_is_on_the_battles_sheet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
