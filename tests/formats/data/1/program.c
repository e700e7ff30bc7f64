/* A user's program, with each kind of name that 'adjutant gen club.xml' writes. */
#include "club.h"

#include <stdio.h>

int main(void)
{
    printf("%s %s %d\n", club_type_ids[CLUB_TYPE_MS], club_type_labels[CLUB_TYPE_MS], club_troops_range(CLUB_TYPE_MS));
    printf("%d %d\n", club_troops_range(CLUB_TYPE_HC) == CLUB_NONE, club_troops_range(CLUB_TYPE_COUNT) == CLUB_INVALID);
    club_close_factors_facts facts = {
        .type = CLUB_TYPE_HC, .grade = CLUB_GRADE_ELITE, .year = 1808, .foe_type = CLUB_TYPE_JG};
    printf("%+d\n", club_close_factors(facts));
    club_effect_list result = club_results(CLUB_BAND_BEATEN, CLUB_COVER_NONE, CLUB_EMPLACEMENT_MOBILE, CLUB_GOING_GOOD,
                                           0, CLUB_TYPE_HC, CLUB_TYPE_CR);
    for (const club_effect_item *item = result.effects; item < result.effects + result.count; item++)
        printf("%s%s=%d\n", item->on, club_effect_ids[item->effect], item->amount);
    int dice = CLUB_DICE(2, 6, 1);
    printf("%dd%d%+d\n", CLUB_DICE_COUNT(dice), CLUB_DICE_SIDES(dice), CLUB_DICE_BONUS(dice));
    printf("%d\n", CLUB_SIGHT_IN_BAD_GOING);
    return club_fingerprint[0] ? 0 : 1;
}
