/* The names and argument lists that other people's programs depend on. */
#include "gen/c_names.h"
#include "support/support.h"

#include <string.h>

#define BASE                                                                                                 \
    "<fact id='type'><option id='foot'/><option id='count'/></fact><fact id='uphill'/><fact id='class'/>"    \
    "<constant id='limit' value='3'/><effect id='recoil'/>"                                                  \
    "<table id='result'><row id='a' when='uphill and foe.type=foot' then='1'/>"                              \
    "<row id='b' when='type=count and not uphill' then='2'/><row others='yes' then='0'/></table>"            \
    "<sum id='factors'><row add='1' when='class'/></sum>"

/* The header of BASE with these amendments, on one line and without its comments. */
static Ran *header_with(const char *amendments)
{
    scratch_file("base.xml", "<rules>" BASE "</rules>");
    g_autofree char *rules =
        g_strdup_printf("<rules extends='base.xml' kind='variant'>%s</rules>", amendments);
    return shell(
        "adjutant gen %s -o $T/c >/dev/null && cd $T/c && ${CC:-cc} -std=c11 -Wall -Werror -c war.c && "
        "sed 's|/\\*.*||' war.h | tr -s '\\n ' ' '",
        scratch_file("war.xml", rules));
}

TEST(names_and_arguments_outlast_other_changes_to_the_rules)
{
    static const char *const amendments[] = {
        "",
        "<fact id='armour' before='type'><option id='foot'/></fact><constant id='reach' value='1'/>",
        "<table id='result'><row id='b' before='a'/></table>",
        "<table id='result'><row id='first' before='a' when='foe.type=count and uphill' then='5'/></table>",
        "<fact id='uphill' label='on a hill' before='type'/><table id='effect'><row then='1'/></table>",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(amendments); i++) {
        g_autoptr(Ran) ran = header_with(amendments[i]);
        assert_string_equal(ran->err, "");
        assert_contains(ran->out, "{ WAR_TYPE_FOOT, WAR_TYPE_COUNT_, WAR_TYPE_COUNT } war_type;");
        assert_contains(ran->out,
                        "{ WAR_EFFECT_DESTROYED, WAR_EFFECT_RECOIL, WAR_EFFECT_COUNT } war_effect;");
        assert_contains(ran->out, " WAR_LIMIT_ = 3,");
        assert_contains(ran->out, "int war_result( int type, int uphill, int foe_type);");
        assert_contains(ran->out, "{ int class_; } war_factors_facts; extern const war_factors_facts "
                                  "war_factors_default_facts; int war_factors(war_factors_facts facts);");
    }
}

TEST(of_two_that_are_spelt_alike_neither_keeps_the_name)
{
    g_autoptr(Ran) global =
        header_with("<constant id='type_foot' value='1'/><constant id='type_foot_1' value='2'/>");
    assert_int_equal(global->status, 0);
    assert_contains(
        global->err,
        "warning: in C, two things would be called WAR_TYPE_FOOT, so this one is WAR_TYPE_FOOT_2");
    assert_contains(global->out, "WAR_TYPE_FOOT_3 = 1, WAR_TYPE_FOOT_1 = 2,");
    assert_lacks(global->out, "WAR_TYPE_FOOT,");

    g_autoptr(Ran) member =
        header_with("<fact id='foe_uphill'/><fact id='war_result'/>"
                    "<sum id='factors'><row add='1' when='foe_uphill or foe.uphill'/></sum>"
                    "<table id='more'><row when='war_result' then='result'/>"
                    "<row others='yes' then='0'/></table>");
    assert_int_equal(member->status, 0);
    assert_contains(member->err, "two things would be called foe_uphill");
    assert_contains(member->out, "{ int class_; int foe_uphill_1; int foe_uphill_2; }");
    assert_contains(member->out, "int war_more( int type, int uphill, int war_result_, int foe_type);");
}

/* Whatever ids would spell a standard name, with the rule set's id as its first part, give another. */
TEST(no_id_spells_a_standard_name_or_header)
{
    static const char headers[] =
        "assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp "
        "signal stdalign stdarg stdatomic stdbool stddef stdint stdio stdlib stdnoreturn "
        "string threads time uchar wchar wctype";
    g_autofree char *found = shell_output(
        "for h in %s; do echo \"#include <$h.h>\"; done >$T/all.c; { ${CC:-cc} -std=c11 -E -dM $T/all.c | "
        "cut -d' ' -f2 | cut -d'(' -f1; ${CC:-cc} -std=c11 -E -P $T/all.c | grep -oE '\\w+ ?\\(' | tr -d ' "
        "('; } | "
        "grep '^[a-zA-Z].*_' | sort -u",
        headers);
    g_auto(GStrv) standard = g_strsplit(g_strchomp(found), "\n", -1);
    assert_true(g_strv_contains((const char *const *)standard, "EXIT_SUCCESS"));
    for (char **name = standard; *name; name++) {
        for (const char *gap = strchr(*name, '_'); gap; gap = strchr(gap + 1, '_')) {
            g_autofree char *id = g_strndup(*name, gap - *name);
            g_autofree char *prefix = c_names_prefix(id);
            g_autofree char *words = g_strconcat(prefix, gap, NULL);
            g_autoptr(CNames) names = c_names_new(NULL);
            assert_string_not_equal(c_names_ask(names, words, g_ascii_isupper(**name), (Site){0})->text,
                                    *name);
        }
    }
    g_auto(GStrv) files = g_strsplit(headers, " ", -1);
    for (char **file = files; *file; file++) {
        g_autofree char *prefix = c_names_prefix(*file);
        assert_string_not_equal(prefix, *file);
    }
    g_autofree char *kept = c_names_prefix("Quick-March");
    assert_string_equal(kept, "quick_march");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_and_arguments_outlast_other_changes_to_the_rules),
        cmocka_unit_test(of_two_that_are_spelt_alike_neither_keeps_the_name),
        cmocka_unit_test(no_id_spells_a_standard_name_or_header),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
