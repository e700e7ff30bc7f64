/* The rules that docs/architecture.md sets for the source tree. */
#include "support/support.h"

enum { MOST_LINES_IN_A_FOLDER = 4000 };

/* Each row of the table of folders, as "FOLDER HEADER". */
#define ROWS "sed -n 's/^| `\\([a-z/]*\\)\\/` |.*| `\\([a-z_]*\\.h\\)`[^|]*|$/\\1 \\2/p' docs/architecture.md"

/* Each file of src/ and a header that it includes. */
#define INCLUDES                                                                                             \
    "(cd src && grep -r '^#include \".*/' . | sed 's/^..\\(.*\\):#include \"\\([^\"]*\\)\".*/\\1 \\2/')"

/* Each source file and another whose function or data it uses. */
#define USES                                                                                                 \
    "(cd src && find . -name '*.c' ! -path ./gen/main.c | sed 's/^..//; s/c$/o/') | "                        \
    "(cd " ADJUTANT_OBJECTS "/src && xargs nm -APg) | awk '{ sub(/o:$/, \"c\", $1) } "                       \
    "$3 == \"U\" { used[$1 \" \" $2] } $3 != \"U\" { home[$2] = $1 } "                                       \
    "END { for (use in used) { split(use, part); if (part[2] in home) print part[1], home[part[2]] } }'"

#define TURN_FOLDERS "src/battle/field src/battle/cards src/battle/effects src/battle/turn"

static void assert_none(const char *command)
{
    g_autofree char *found = shell_output("%s", command);
    assert_string_equal(found, "");
}

/* The pairs whose second file is in a later folder than the first. */
static void assert_none_look_ahead(const char *pairs)
{
    g_autofree char *all = shell_output("%s | tee $T/pairs", pairs);
    assert_contains(all, "battle/turn/turn.c battle/turn/each");
    assert_none(ROWS " | awk 'function folder(path) { sub(\"/[^/]*$\", \"\", path); return path } "
                     "NR == FNR { rank[$1] = NR; next } rank[folder($2)] > rank[folder($1)]' - $T/pairs");
}

TEST(the_table_lists_every_folder_with_a_header_that_says_what_it_offers)
{
    g_autofree char *listed = shell_output(ROWS " | cut -d' ' -f1 | sort");
    g_autofree char *present =
        shell_output("cd src && find . -name '*.[ch]' | sed 's,^..,,; s,/[^/]*$,,' | sort -u");
    assert_string_equal(listed, present);
    assert_none(ROWS " | while read -r folder header; do "
                     "head -1 src/$folder/$header | grep -q '^/\\* ' || echo $folder; done");
}

TEST(no_folder_is_a_hall)
{
    g_autofree char *large =
        shell_output(ROWS " | while read -r folder header; do "
                          "[ $(cat src/$folder/*.[ch] | wc -l) -le %d ] || echo $folder; done",
                     MOST_LINES_IN_A_FOLDER);
    assert_string_equal(large, "");
}

TEST(a_folder_includes_only_from_those_above_it)
{
    assert_none_look_ahead(INCLUDES);
}

TEST(a_folder_calls_only_into_those_above_it)
{
    assert_none_look_ahead(USES);
}

TEST(a_private_header_is_included_only_in_its_own_folder)
{
    assert_none(INCLUDES
                " | awk '/_private.h$/ { from = $1; to = $2; sub(\"/[^/]*$\", \"\", from); "
                "sub(\"/[^/]*$\", \"\", to); if (from != to || $1 !~ /(\\.c|_private.h)$/) print }'");
}

TEST(headers_include_each_other_in_no_cycle)
{
    g_autofree char *order = shell_output(INCLUDES " | tsort");
    assert_contains(order, "base/source.h");
}

TEST(the_files_that_play_a_turn_call_each_other_in_no_cycle)
{
    g_autofree char *order = shell_output(USES " | grep -E '^battle/(state|field|turn|ground)/' | tsort");
    assert_contains(order, "battle/turn/engage.c");
}

TEST(the_turn_knows_no_kind_of_ground)
{
    assert_none("! grep -rniE 'cell|grid|hex|->(map|open)\\b|table_ground|is_mapped' " TURN_FOLDERS " | "
                "grep -v 'cancelled\\|\\]\\.map'");
    /* These two are for the rules: each is declared, copied or returned, and never tested. */
    assert_none("! grep -rE 'on_map|open_ground' " TURN_FOLDERS " | "
                "grep -vE ': +(bool on_map,.*|(\\.on_map =|return) [a-z_>.-]+[,;])$'");
}

TEST(no_two_headers_define_one_type)
{
    assert_none("find src -name '*.h' | xargs grep -oE '^(\\} [A-Za-z]+;|typedef .*[ *][A-Z][A-Za-z]*;)' | "
                "sed 's/:.*[ *]/ /' | sort -u | cut -d' ' -f2 | sort | uniq -d");
}

TEST(the_tests_mirror_the_source)
{
    assert_none("cd tests && find . -name 'test_*.c' | sed 's,^..,,; s,/[^/]*$,,' | sort -u | "
                "grep -vxE 'formats|games|project|systems' | "
                "while read -r folder; do ls ../src/$folder/*.c > /dev/null 2>&1 || echo $folder; done");
}

TEST(no_game_is_named_in_the_source)
{
    assert_none("! grep -rniwE 'dbn|ecw|renaissance|napoleonic|muskets?|jagers?|pikes?|gendarmes?|hedgehog|"
                "gallopers?|cuirassiers?|petards?|old_guard|russians?|french|vimeiro' src");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_lists_every_folder_with_a_header_that_says_what_it_offers),
        cmocka_unit_test(no_folder_is_a_hall),
        cmocka_unit_test(a_folder_includes_only_from_those_above_it),
        cmocka_unit_test(a_folder_calls_only_into_those_above_it),
        cmocka_unit_test(a_private_header_is_included_only_in_its_own_folder),
        cmocka_unit_test(headers_include_each_other_in_no_cycle),
        cmocka_unit_test(the_files_that_play_a_turn_call_each_other_in_no_cycle),
        cmocka_unit_test(the_turn_knows_no_kind_of_ground),
        cmocka_unit_test(no_two_headers_define_one_type),
        cmocka_unit_test(the_tests_mirror_the_source),
        cmocka_unit_test(no_game_is_named_in_the_source),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
