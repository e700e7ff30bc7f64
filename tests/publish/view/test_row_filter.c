/* Which conditions are ruled out by a battle's troops. */
#include "support/loading.h"

#include "publish/view/row_filter.h"

enum { FOOT, HORSE, GUNS };

/* In a battle of foot and horse, with no guns. */
static bool is_allowed_with(const char *more, const char *condition)
{
    g_autofree char *body = g_strdup_printf(
        "<fact id='type'><option id='foot'/><option id='horse'/><option id='guns'/><option "
        "id='lancers'/></fact>%s"
        "<fact id='hits' min='0' max='3' default='0'/><fact id='size' min='0' max='9'/>"
        "<fact id='uphill' of='situation'/><fact id='edge' of='step' min='0' max='9'/>"
        "<constant id='slow' value='2'/><effect id='hit' change='hits = hits + amount'/>"
        "<table id='speed'><row when='type=foot' then='2' unless='uphill' instead='1'/>"
        "<row when='type=horse|lancers' then='4'/><row when='type=guns' then='0'/></table>"
        "<sum id='probe'><row add='+1' when='%s'/></sum>"
        "<procedure id='fight'><let id='edge' when='type=horse' is='3' otherwise='5'/></procedure>",
        more, condition);
    g_autofree char *messages = NULL;
    g_autoptr(ConstRuleset) rules = loading_try(body, &messages);
    if (!rules) {
        fail_msg("%s", messages);
        return false;
    }
    g_autofree bool *made = g_new(bool, rules->effect_count);
    for (int i = 0; i < rules->effect_count; i++)
        made[i] = true;
    g_autoptr(RowFilter) filter = row_filter_new(rules, made, false);
    g_autofree int *values = g_new(int, rules->fact_count);
    for (int type = FOOT; type < GUNS; type++) {
        for (int i = 0; i < rules->fact_count; i++)
            values[i] = g_str_equal(rules->facts[i].id, "type") ? type : VALUE_UNSET;
        row_filter_add_unit(filter, values);
    }
    return row_filter_allows(filter, rules->sums[0].terms[0].when, NULL);
}

static bool is_allowed(const char *condition)
{
    return is_allowed_with("", condition);
}

TEST(troops_that_others_can_become_are_kept_and_no_more)
{
    static const char REARMS[] = "<effect id='rearms' change='type = if(uphill, foot, lancers)'/>";
    assert_false(is_allowed("type=lancers"));
    assert_true(is_allowed_with(REARMS, "type=lancers"));
    assert_false(is_allowed_with(REARMS, "type=guns"));
    assert_true(is_allowed_with("<effect id='copies' change='type = foe.type'/>", "type=guns"));
}

TEST(what_no_troops_present_can_meet_is_ruled_out)
{
    const char *const conditions[] = {"type=guns",
                                      "foe.type=guns",
                                      "type=guns and uphill",
                                      "speed=0",
                                      "speed > 4",
                                      "type=horse and speed=slow",
                                      "type=foot and edge=3",
                                      "type=horse and slow >= speed"};
    for (size_t i = 0; i < G_N_ELEMENTS(conditions); i++)
        if (is_allowed(conditions[i]))
            fail_msg("'%s' is allowed", conditions[i]);
}

TEST(what_play_or_the_umpire_could_bring_about_is_kept)
{
    const char *const conditions[] = {"type=horse and foe.type=foot",
                                      "type=guns or uphill",
                                      "hits=2",
                                      "size=7",
                                      "speed=1",
                                      "speed=slow",
                                      "speed != slow",
                                      "speed > slow",
                                      "slow > speed",
                                      "edge=5",
                                      "edge=3",
                                      "speed + 1 = 5"};
    for (size_t i = 0; i < G_N_ELEMENTS(conditions); i++)
        if (!is_allowed(conditions[i]))
            fail_msg("'%s' is ruled out", conditions[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(troops_that_others_can_become_are_kept_and_no_more),
        cmocka_unit_test(what_no_troops_present_can_meet_is_ruled_out),
        cmocka_unit_test(what_play_or_the_umpire_could_bring_about_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
