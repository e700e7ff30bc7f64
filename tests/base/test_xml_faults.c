/* Slips that any XML file can have, and files that cannot be read at all. */
#include "support/faults.h"

TEST(slips_in_markup)
{
    static const FileFault rows[] = {
        {"<rules><fact id=^\"x/>\n<fact id=\"y\"/></rules>",
         "error: this quotation mark is not closed before the next '<'"},
        {"<rules>^<sum id='s'>first the bonuses<row add='1'/></sum></rules>",
         "error: <sum> cannot hold loose text; a comment is written <!-- so -->"},
        {"<rules><note><![CDATA[a < b]\x5d></note><fact id='^foe'/></rules>",
         "error: 'foe' already has a meaning"},
        {"<scenario rules='dbn' turns='^-1'><side id='n'/><side id='s'/></scenario>",
         "error: turns is -1, but the least allowed is"},
        {"<scenario rules='dbn' turns='^soon'><side id='n'/><side id='s'/></scenario>",
         "error: turns cannot be 'soon': it takes a whole number"},
        {"<template><sheet/>^<sheet/></template>",
         "error: <sheet> is out of order in <template>, or there is one too many"},
        {"<scenario rules='dbn'><side id='n' colour='^red'/><side id='s'/></scenario>",
         "error: colour cannot be 'red': it takes red, green and blue"},
        {"<template><sheet margin='^10mm'/></template>",
         "error: margin cannot be '10mm': it takes a plain number"},
    };
    assert_file_faults("", rows, "");
}

TEST(files_that_cannot_be_read)
{
    static const CommandFault rows[] = {
        {"echo \"<rules [[2000 a$='' ]]/>\" > r.xml; adjutant check r.xml", 1, "attributes on an element"},
        {"adjutant import - < .", 1, "cannot read this file: Is a directory"},
        {"head -c 67108865 /dev/zero | adjutant import -", 1, "64 MiB"},
        {"echo \"<rules>[[1500 <fact id='a $'/>]]</rules>\" > r.xml; adjutant check r.xml", 1, "\n... and "},
    };
    assert_command_faults(rows);
}

#define SAVED_AS(mark, charset)                                                                              \
    "{ printf '" mark                                                                                        \
    "'; echo \"<rules><fact id='caf\303\251 noir'/></rules>\" | iconv -f UTF-8 -t " charset                  \
    "; } > r.xml; adjutant check r.xml"

TEST(a_slip_in_utf_16_is_quoted_in_its_own_letters)
{
    static const CommandFault rows[] = {
        {SAVED_AS("\\376\\377", "UTF-16BE"), 1, "r.xml:1:18: error: 'café noir'"},
        {SAVED_AS("", "UTF-16BE"), 1, "r.xml:1:18: error: 'café noir'"},
        {SAVED_AS("", "UTF-16LE"), 1, "r.xml:1:18: error: 'café noir'"},
    };
    assert_command_faults(rows);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slips_in_markup),
        cmocka_unit_test(files_that_cannot_be_read),
        cmocka_unit_test(a_slip_in_utf_16_is_quoted_in_its_own_letters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
