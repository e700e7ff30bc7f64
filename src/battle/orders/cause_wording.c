#include "battle/orders/cause_wording.h"

#include "rules/model/names.h"

/* $a, $b and $c are ids, and $A a name; $f and $F are the fact's id and label; $v and $V are its value's; $n
 * is the amount and $t the text. A wording that ends in a space runs on into the next. */
static const char *pattern_for(CauseKind kind)
{
    // clang-format off
    switch (kind) {
    case CAUSE_WORDS: return "$t";
    case CAUSE_MEMBER: return "$a: ";
    case CAUSE_SECRET: return "the rules forbid it, on a condition that turns on what is out of sight";
    case CAUSE_NO_RESULT: return "the rules give it no result";
    case CAUSE_ALREADY_ORDERED: return "$a already has an order for that phase: '$t'";
    case CAUSE_OTHER_BOUND: return "this turn is the bound of $A";
    case CAUSE_REPLACED: return "it is replaced by '$t'";
    case CAUSE_DESTROYED_FIRST: return "it was destroyed first";
    case CAUSE_NO_MOMENT: return "its moment did not come";
    case CAUSE_LAPSED: return "it lapses, as a unit that it names is gone";
    case CAUSE_LAPSED_IN_FOG: return "it lapses, as a unit that it names is gone or out of sight";
    case CAUSE_TOO_MANY_WAIT: return "$a has $n orders waiting already, which is the most";
    case CAUSE_NOT_YET: return "it waits for its condition";
    case CAUSE_FOLLOWS: return "it waits for the order before it";
    case CAUSE_DUE: return "it is for the unit's next chance to act";
    case CAUSE_ENDED: return "its 'until' is met, so it ends";
    case CAUSE_EXCUSED: return "its 'unless' is met";
    case CAUSE_CANNOT_PAY: return "$F: it needs $n, with $v left";
    case CAUSE_EARLIER_FAILED: return "the order before it on this line was not carried out";
    case CAUSE_CAME_FIRST: return "this came first, as the rules put it earlier in the turn than '$t'";
    case CAUSE_TARGET_WAS: return "its target was $a";
    case CAUSE_TARGET_GONE: return "$a is gone";
    case CAUSE_TARGET_UNSEEN: return "$a is out of sight";
    case CAUSE_NO_TARGET: return "it has no lawful target";
    case CAUSE_NO_OTHER_TARGET: return "it has no other lawful target";
    case CAUSE_PARTY_DESTROYED: return "one of the two was destroyed first";
    case CAUSE_JOINED: return "it joined $a against $b";
    case CAUSE_NOT_REACHED: return "it did not reach $a";
    case CAUSE_LOST_TOSS: return "$a came at it too, and by this turn's toss is the attacker";
    case CAUSE_NOT_IN_HAND: return "$V is not in your hand ($t)";
    case CAUSE_CARD_TAKEN: return "an earlier order uses your last $V";
    case CAUSE_GIVEN_ENOUGH: return "$a already has as many such orders as it may give in a turn ($n)";
    case CAUSE_NOT_BY_CARD: return "$V does not activate it";
    case CAUSE_NOT_ACTIVATED: return "it is not activated";
    case CAUSE_NO_CARD: return "it is not activated, since no card is played";
    case CAUSE_DICE_UNUSED: return "no such engagement took place, so these dice were not used";
    case CAUSE_DICE_MISNAMED:
        return "$a began that engagement, so these dice were not used: write 'dice $a $t', with its dice first";
    case CAUSE_CONTRADICTED: return "$f is already given as $v, in '$t'";
    case CAUSE_ALREADY_SAID: return "that is already given otherwise, in '$t'";
    case CAUSE_AT_LIMIT: return "$f stops at $v";
    case CAUSE_PARTLY_SET: return "it has set only $t";
    case CAUSE_PLACE_IT_FIRST: return "put at=CELL before destroyed=no";
    case CAUSE_MENDED: return "I have mended line $n of your orders. You wrote '$t', and ";
    case CAUSE_MENDED_TO: return "it was played as '$t'.";
    case CAUSE_CANNOT_TOUCH: return "these two cannot be in contact: ";
    case CAUSE_NOT_UNITS: return "only units can be engaged";
    case CAUSE_NOT_IN_PLAY: return "one of them is not on the field";
    case CAUSE_SAME_SIDE: return "they are on the same side";
    case CAUSE_APART: return "they are not in neighbouring cells";
    case CAUSE_BASES_APART: return "their bases do not touch";
    case CAUSE_CANNOT_STAND: return "$a cannot stand there: ";
    case CAUSE_GROUND_FORBIDDEN: return "the rules do not let it enter that ground";
    case CAUSE_ENEMY_THERE: return "the enemy's $a is in that cell";
    case CAUSE_FRIEND_THERE: return "the rules do not let it share a cell with $a";
    case CAUSE_OVERHANGS: return "part of its base would be off the table";
    case CAUSE_OVERLAPS: return "its base would overlap that of $a";
    case CAUSE_REACHED: return "it has reached $b";
    case CAUSE_STILL_AT: return "it is still at $b";
    case CAUSE_FIRST_STEP_TOO_DEAR: return "it cannot afford the first step";
    case CAUSE_NO_NEARER: return "it can get no nearer";
    case CAUSE_AT_EDGE: return "it is at the edge of the map";
    case CAUSE_OFF_MAP: return "$a would be off the map";
    case CAUSE_CANNOT_ENTER: return "$a cannot enter $b";
    case CAUSE_NO_ROOM: return "there is no room for $a at $b, where $c stands";
    case CAUSE_GROUND_BEYOND: return "it cannot enter the ground beyond";
    case CAUSE_ENEMIES_BAR: return "enemies bar the way";
    case CAUSE_HALTED: return "the rules halt it there";
    case CAUSE_BEATEN_TO_IT: return "$a reached $b first";
    case CAUSE_IN_THE_WAY: return "$a is in the way";
    case CAUSE_CHOSEN: return "as the player of $a chose";
    case CAUSE_CHOICE_UNUSED: return "it settled nothing this turn: with 'always' it would stand until it is needed";
    case CAUSE_NOT_ASKED: return "no such question was asked";
    case CAUSE_NOT_OFFERED: return "the answer must be $t";
    case CAUSE_MOVE_SPENT: return "that was as far as its move allowed";
    case CAUSE_NO_ROOM_TO_FORM: return "there is no room for the base that $a would then have";
    case CAUSE_PUSHED: return "a friend pushed it";
    }
    // clang-format on
    g_assert_not_reached();
}

static char *blank(char letter, const Cause *cause, const Scenario *scenario)
{
    const Fact *fact = scenario->rules->facts + cause->fact;
    int entity = letter == 'b' ? cause->b : letter == 'c' ? cause->c : cause->a;
    switch (letter) {
    case 'A':
        return g_strdup(entity_name(scenario, entity));
    case 'f':
    case 'F':
        return g_strdup(letter == 'f' ? fact->id : fact->label);
    case 'v':
        return names_value_id(scenario->rules, fact->type, fact->choice, cause->value);
    case 'V':
        return names_value_label(scenario->rules, fact->type, fact->choice, cause->value);
    case 'n':
        return g_strdup_printf("%d", cause->amount);
    case 't':
        return g_strdup(cause->text ? cause->text : "");
    default:
        return g_strdup(entity == NOBODY ? "it" : entity_id(scenario, entity));
    }
}

char *cause_wording(const Cause *cause, const Scenario *scenario)
{
    GString *text = cause ? g_string_new(NULL) : NULL;
    for (; cause; cause = cause->next) {
        const char *pattern = pattern_for(cause->kind);
        for (const char *at = pattern; *at; at++) {
            g_autofree char *filled = *at == '$' ? blank(*++at, cause, scenario) : NULL;
            g_string_append_len(text, filled ? filled : at, filled ? -1 : 1);
        }
        if (cause->next && !g_str_has_suffix(pattern, " "))
            g_string_append(text, "; ");
    }
    return text ? g_string_free(text, FALSE) : NULL;
}
