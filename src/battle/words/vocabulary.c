#include "battle/words/vocabulary.h"

#include <string.h>

/* A word belongs under SAYS_NOTHING only if no order could mean anything else without it. */
// clang-format off
static const Phrases table[] = {
    {SAYS_MOVE, -1, "move|march|advance|proceed|walk|trot|canter|gallop|move up|move on|move off|move out|march on|"
        "march off|come up|bring up|quick march|mv|mov|adv|"
        "keep advancing"},
    {SAYS_MOVE, DIRECTION_AHEAD, "press on|push on|push up|press forward|press ahead|continue the advance|"
        "continue its advance|continue their advance|resume the advance"},
    {SAYS_MOVE, DIRECTION_BACK, "retreat|withdraw|retire|fall back|pull back|drop back|draw back|back off|"
        "back away|back up|give ground|pull out|draw off|reverse"},
    {SAYS_GO, -1, "go|head|ride|hurry|hasten|shift|step|sidestep|side step|slide|send|bring|pull|push|redeploy|"
        "relocate|reposition|travel|get|come|set off|set out|make its way|make their way|make your way|continue|"
        "carry on|double|dash|run|manoeuvre|maneuver|edge|"
        "goto|keep moving|keep going|keep marching"},
    {SAYS_OCCUPY, 0, "occupy|return|ride for|take|seize|capture|secure|enter|reach|garrison|make for|head for|approach|retake|"
        "reoccupy|climb|grab|take position|take up position|take up a position|take up positions|take post|"
        "take cover|take station"},
    {SAYS_DEFEND, 0, "hold|defend|guard|hold on to|hold onto"},
    {SAYS_FOLLOW, 0, "follow|accompany|escort|keep up with|keep with|stay with|remain with|stick with|go with|"
        "ride with|move with|march with|keep pace with|stay close to|keep close to|stay near|follow behind|"
        "pursue|chase|shadow|follow up"},
    {SAYS_JOIN, 0, "join|rejoin|attach|attach to|attach himself|attach yourself|attach itself|join up with|"
        "join with|link up with|go and join|go to join|ride to join|move to join|ride over to join"},
    {SAYS_TURN, false, "turn|face|pivot|rotate|change facing|change front|change face|reface"},
    {SAYS_TURN, true, "wheel|swing"},
    {SAYS_STAY, 0, "hold|halt|stay|stand|stop|wait|remain|sit tight|do nothing|stand by|stand to|keep position|"
        "maintain position|keep still|do not move|don't move|dont move|does not move|doesn't move|not move|"
        "not to move|won't move|no move|no movement|do not advance|don't advance|not advance|not to advance|"
        "stop moving|await orders|hold on"},
    {SAYS_SHOOT, 0, "fire|shoot|open fire|give fire|open up|volley|volley fire|fire a volley|give a volley|"
        "fire volleys|pour fire|bombard|shell|cannonade|pound|blast|concentrate fire|direct fire|switch fire|"
        "shift fire|commence firing|commence fire|start firing|begin firing|resume firing|resume fire|"
        "let fly|loose|snipe|take a shot|fire away|blaze away"},
    {SAYS_CHARGE, 0, "charge|attack|assault|storm|rush|charge home|ride down|fall on|fall upon|close with|"
        "countercharge|counter charge|counterattack|counter attack|melee|move into contact with|"
        "move to contact with|advance into contact with|move to attack|advance to attack|launch a charge|"
        "launch an attack|make a charge|declare a charge|declare charge|press the attack|bayonet charge|"
        "advance to contact with|close to contact with|move to melee|go in against"},
    {SAYS_SHOOT_OR_CHARGE, 0, "engage|target|hit|fight|take on|go for|deal with"},
    {SAYS_FORM, 0, "form|form up|reform|re form|change to|change into|change formation|change formation to|"
        "deploy into|deploy in|deploy to|deploy as|go into|get into|move into|adopt|assume|switch to|draw up|"
        "shake out into|into"},
    {SAYS_CANCEL, 0, "cancel|cancel orders|cancel order|cancel all orders|cancel standing orders|"
        "cancel standing order|cancel previous orders|cancel its orders|cancel their orders|cancel your orders|"
        "belay that"},
    {SAYS_THE_SAME, 0, "hold fire|cease fire|ceasefire|cease firing|stop firing|stop shooting|check fire|"
        "reserve fire|do not fire|don't fire|dont fire|does not fire|doesn't fire|not fire|not to fire|"
        "won't fire|do not shoot|don't shoot|not shoot|not to shoot|do not open fire|don't open fire|"
        "not open fire|not to open fire|no firing|no shooting"},
    {SAYS_THE_SAME, 0, "support|assist|help|give support to|lend support to|in support of"},
    {SAYS_THE_SAME, 0, "mount|mount up|remount|saddle up"},
    {SAYS_THE_SAME, 0, "limber|limber up|hitch up|limber the guns|limber up the guns"},
    {SAYS_THE_SAME, 0, "unlimber|un limber|unlimber the guns|come into action|go into action"},
    {SAYS_THE_SAME, 0, "break off|disengage|break contact"},

    {SAYS_DIRECTION, DIRECTION_AHEAD, "ahead|forward|forwards|fwd|onward|onwards|straight on|straight ahead|"
        "to the front|to its front|to their front|to your front"},
    {SAYS_DIRECTION, DIRECTION_BACK, "back|backward|backwards|rearward|rearwards|to the rear|to its rear|"
        "to their rear|to your rear"},
    {SAYS_DIRECTION, DIRECTION_LEFT, "left|leftward|leftwards|to the left|to its left|to their left|to your left|"
        "to his left|to left|sideways left|sideways to the left"},
    {SAYS_DIRECTION, DIRECTION_RIGHT, "right|rightward|rightwards|to the right|to its right|to their right|"
        "to your right|to his right|to right|sideways right|sideways to the right"},
    {SAYS_COMPASS, 0, "north|n|northward|northwards"},
    {SAYS_COMPASS, 45, "northeast|north east|ne|northeastward|northeastwards|north eastward|north eastwards"},
    {SAYS_COMPASS, 90, "east|e|eastward|eastwards"},
    {SAYS_COMPASS, 135, "southeast|south east|se|southeastward|southeastwards|south eastward|south eastwards"},
    {SAYS_COMPASS, 180, "south|s|southward|southwards"},
    {SAYS_COMPASS, 225, "southwest|south west|sw|southwestward|southwestwards|south westward|south westwards"},
    {SAYS_COMPASS, 270, "west|w|westward|westwards"},
    {SAYS_COMPASS, 315, "northwest|north west|nw|northwestward|northwestwards|north westward|north westwards"},
    {SAYS_OBLIQUE, 45, "half right|diagonally right|oblique right|obliquely right|forward right|front right"},
    {SAYS_OBLIQUE, 315, "half left|diagonally left|oblique left|obliquely left|forward left|front left"},
    {SAYS_ABOUT, 0, "about|around|round|right about|left about|to the rear|the rear|rear|the other way"},

    {SAYS_BEARING, 0, "bearing|heading|on bearing|on heading|on a bearing of|on a heading of|on course|on a course of"},
    {SAYS_ANGLE, 1, "degrees|degree|deg|°"},
    {SAYS_ANGLE, 60, "hexside|hexsides|hex side|hex sides"},
    {SAYS_TO, 0, "to|into|in to|onto|on to|up to|over to|across to|down to|out to|as far as|up onto|"
        "->|-->|=>|→|>|"
        "up"},
    {SAYS_TOWARDS, 0, "towards|toward|on|upon|against|in the direction of|closer to|nearer to|on towards"},
    {SAYS_ALONG, 0, "up|down|over|across|round|around|out|off|away"},
    {SAYS_BESIDE, 0, "next to|beside|alongside|adjacent to|near|near to|close to|to the edge of"},
    {SAYS_SIDE_OF, 0, "in front of|ahead of"},
    {SAYS_SIDE_OF, 90, "right of|the right of|on the right of"},
    {SAYS_SIDE_OF, 180, "behind|in behind|the rear of|in rear of|in the rear of"},
    {SAYS_SIDE_OF, 270, "left of|the left of|on the left of"},
    {SAYS_VIA, 0, "via|by way of|through|thru|passing through|going through|going via|by"},
    {SAYS_FACING, 0, "facing|to face|ending facing|end facing|finish facing|finishing facing|ending up facing|"
        "turning to face"},
    {SAYS_IN, 0, "in|at|on|inside|within"},
    {SAYS_FROM, 0, "from|out of|from its position at"},
    {SAYS_STILL, 0, "position|positions|ground|fast|firm|put|still|steady|there|here|it|in place|in position|"
        "in reserve|stationary|the line|where it is|where they are|where you are|where he is|where it stands|"
        "where they stand|as it is|as they are|as you are|current position|present position|current positions|"
        "this position|that position|at all costs|for now|on the defensive|at the halt|"
        "ready|in readiness|for orders|back"},
    {SAYS_ALL_THE_WAY, 0, "full|full move|a full move|one full move|one move|full distance|full speed|at full speed|"
        "at top speed|at best speed|with all speed|flat out|max|maximum|max distance|maximum distance|"
        "as far as possible|as far as it can|as far as they can|as far as you can|as fast as possible|"
        "as fast as it can|as fast as they can|as fast as you can|as quickly as possible|at the double|"
        "on the double|at the gallop|at the trot|at speed|quickly|rapidly|fast|post haste"},
    {SAYS_SO_FAR, 0, "by|for|up to|a distance of|about|some|only|exactly|no more than|at most"},
    {SAYS_NUMBER, 1, "one|a single"}, {SAYS_NUMBER, 2, "two|a couple of"}, {SAYS_NUMBER, 3, "three"},
    {SAYS_NUMBER, 4, "four"}, {SAYS_NUMBER, 5, "five"}, {SAYS_NUMBER, 6, "six|half a dozen"},
    {SAYS_NUMBER, 7, "seven"}, {SAYS_NUMBER, 8, "eight"}, {SAYS_NUMBER, 9, "nine"}, {SAYS_NUMBER, 10, "ten"},
    {SAYS_NUMBER, 11, "eleven"}, {SAYS_NUMBER, 12, "twelve|a dozen"}, {SAYS_NUMBER, 13, "thirteen"},
    {SAYS_NUMBER, 14, "fourteen"}, {SAYS_NUMBER, 15, "fifteen"}, {SAYS_NUMBER, 16, "sixteen"},
    {SAYS_NUMBER, 17, "seventeen"}, {SAYS_NUMBER, 18, "eighteen"}, {SAYS_NUMBER, 19, "nineteen"},
    {SAYS_NUMBER, 20, "twenty"}, {SAYS_NUMBER, 30, "thirty"}, {SAYS_NUMBER, 40, "forty"}, {SAYS_NUMBER, 50, "fifty"},
    {SAYS_NUMBER, 60, "sixty"}, {SAYS_NUMBER, 70, "seventy"}, {SAYS_NUMBER, 80, "eighty"},
    {SAYS_NUMBER, 90, "ninety"}, {SAYS_NUMBER, 100, "hundred|a hundred"}, {SAYS_NUMBER, 1000, "thousand|a thousand"},
    {SAYS_CELLS, 0, "squares|square|sq|sqs|hexes|hex|hexagons|hexagon|cells|cell|spaces|space|boxes|box|"
        "grid squares|grid square"},
    {SAYS_BASES, 0, "base widths|base width|bw|bases|base"},
    {SAYS_POINTS, 0, "points|point|move points|move point|movement points|movement point|mp|mps|pts"},
    {SAYS_TABLE_LENGTH, 10, "mm|millimetres|millimetre|millimeters|millimeter"},
    {SAYS_TABLE_LENGTH, 100, "cm|cms|centimetres|centimetre|centimeters|centimeter"},
    {SAYS_TABLE_LENGTH, 254, "inches|inch|in|ins|\"|''"},
    {SAYS_TABLE_LENGTH, 3048, "ft"},
    {SAYS_GROUND_LENGTH, 7620, "paces|pace|p"},
    {SAYS_GROUND_LENGTH, 9144, "yards|yard|yds|yd"},
    {SAYS_GROUND_LENGTH, 10000, "metres|metre|meters|meter|m"},

    {SAYS_AT, 0, "at|on|upon|against|into|onto|vs|->|→"},
    {SAYS_NEAREST, 0, "nearest|closest|nearest enemy|closest enemy|nearest unit|closest unit|nearest enemy unit|"
        "closest enemy unit|nearest target|closest target|nearest foe|enemy|any enemy|any target|anything|anyone|"
        "anything in range|anyone in range|any enemy in range|any target in range|nearest enemy in range|"
        "whatever is nearest|whoever is nearest|whatever is closest|whoever is closest|whatever is in range|"
        "targets of opportunity"},
    {SAYS_AT_WILL, 0, "at will|freely|as targets appear|as you bear|at discretion"},
    {SAYS_ELSE, 0, "else|or|or else|otherwise|failing that|or failing that|or otherwise"},
    {SAYS_ALWAYS, 0, "always|every turn|each turn|until further notice|until further orders|from now on|keep|"
        "keep on|keeps|keeps on|continuously|standing order|as a standing order"},

    {SAYS_ARTICLE, 0, "the|that|those|these|of|unit|units"},
    {SAYS_OWN, 0, "my|our|your"},
    {SAYS_ENEMY, 0, "enemy|enemy's|their|his"},
    {SAYS_EVERY, 0, "all|both|every|whole|entire|each"},
    {SAYS_ARMY, 0, "everyone|everybody|everything|army|troops|forces|force|command|men|regiments|battalions"},
    {SAYS_THE_REST, 0, "rest|rest of the army|rest of my army|rest of my units|everyone else|everybody else|"
        "everything else|others|other units|other troops|remainder|remaining units"},
    {SAYS_CHIEF, 0, "c in c|cinc|cic|commander in chief|army commander"},
    {SAYS_PRONOUN, 0, "it|they|them|he|him"},
    {SAYS_NOUN, WANT_UNIT, "regiment|regt|battalion|bn|btn|unit|squadron|company|troop"},
    {SAYS_NOUN, WANT_FORMATION, "brigade|bde|division|div|corps|wing|flank|command|army|group|force|forces|"
        "whole brigade|whole command|whole wing|whole army|entire brigade|entire command|entire wing"},
    {SAYS_NOUN, WANT_UNIT | WANT_FORMATION, "men|troops|lads|boys|units|regiments|battalions|squadrons"},
    {SAYS_NOUN, WANT_PLACE, "village|town|hamlet"},
    {SAYS_ARM, 0, "foot|infantry|inf"},
    {SAYS_ARM, 0, "horse|cavalry|cav|horsemen|mounted"},
    {SAYS_ARM, 0, "guns|artillery|arty|cannon|battery|batteries|bty|gunners|ordnance"},
    {SAYS_ARM, 0, "leader|general|commander|officers"},
    {SAYS_JUST_ONE, 0, "battery|bty|gun|leader|general|commander"},
    {SAYS_SPELLING, 0, "1st|first|1er"}, {SAYS_SPELLING, 0, "2nd|second"}, {SAYS_SPELLING, 0, "3rd|third"},
    {SAYS_SPELLING, 0, "4th|fourth"}, {SAYS_SPELLING, 0, "5th|fifth"}, {SAYS_SPELLING, 0, "6th|sixth"},
    {SAYS_SPELLING, 0, "7th|seventh"}, {SAYS_SPELLING, 0, "8th|eighth"}, {SAYS_SPELLING, 0, "9th|ninth"},
    {SAYS_SPELLING, 0, "10th|tenth"}, {SAYS_SPELLING, 0, "12th|twelfth"}, {SAYS_SPELLING, 0, "20th|twentieth"},
    {SAYS_SPELLING, 0, "50th|fiftieth"}, {SAYS_SPELLING, 0, "70th|seventieth"},
    {SAYS_SPELLING, 0, "regiment|regt|rgt"}, {SAYS_SPELLING, 0, "brigade|bde"}, {SAYS_SPELLING, 0, "battery|bty"},
    {SAYS_SPELLING, 0, "battalion|bn|btn"}, {SAYS_SPELLING, 0, "light|lt"}, {SAYS_SPELLING, 0, "saint|st"},
    {SAYS_SPELLING, 0, "infantry|inf"}, {SAYS_SPELLING, 0, "cavalry|cav"}, {SAYS_SPELLING, 0, "company|coy"},
    {SAYS_SPELLING, 0, "centre|center"}, {SAYS_SPELLING, 0, "north|northern"}, {SAYS_SPELLING, 0, "south|southern"},
    {SAYS_SPELLING, 0, "east|eastern"}, {SAYS_SPELLING, 0, "west|western"}, {SAYS_SPELLING, 0, "wood|forest"},
    {SAYS_SPELLING, 0, "rifle|riflemen"},
    {SAYS_AND, 0, "and|&|+|plus|together with|along with|as well as"},
    {SAYS_THROUGH, 0, "through|thru|through to|to|-"},
    {SAYS_EXCEPT, 0, "except|except for|but|but not|apart from|other than|less|bar|save|excluding"},
    {SAYS_USING, 0, "with|using"},

    {SAYS_ABBREVIATION, 0, "st|lt|gen|col|maj|capt"},
    {SAYS_ABBREVIATION, ',', "regt|rgt|bde|bn|btn|bty|inf|cav|coy|sq|yds"},
    {SAYS_LEAD_IN, 0, "i want|i would like|i'd like|i order|i wish|i will|i'll|i shall|i am going to|i'm going to|"
        "we will|we'll|we shall|i|we|have|let|order|tell|get|orders for|order for|orders to|to|for|and|also|"
        "next|finally|meanwhile|first|firstly|lastly|general|gen|colonel|col|sir|gentlemen|ok"},
    {SAYS_WILL, 0, "will|shall|should|must|is|are|to|is to|are to|has to|have to|needs to|need to|is going to|"
        "are going to|is ordered to|are ordered to|you|you are to|you will|you're to|both|all|each|also|"
        "-|--|=|try to|tries to|attempt to|attempts to|continue to|continues to"},
    {SAYS_THEN, 0, "then|and then|after that|and after that|afterwards|and afterwards|thereafter|"
        "after which|followed by"},
    {SAYS_WHILE, 0, "while|whilst|meanwhile|but"},
    {SAYS_MANNER, 0, "formation|home|with the bayonet|with all speed|at the gallop|with everything"},
    {SAYS_SMALL_WORD, 0, "the|a|an|of|and|at|on|in|into|to|with|by|under|up|its|their|your|his"},
    {SAYS_NOTHING, 0, "please|pls|kindly|thanks|thank you|if you please|be so good as to|now|at once|immediately|"
        "straight away|right away|right now|forthwith|without delay|this turn|again|directly|straight|due|"
        "together|as a group|as one|as a body|in good order|steadily|boldly|smartly|briskly|sir|lads|boys|men|"
        "gentlemen|just|simply|another|a further|further|more|-|--"},
    {SAYS_NOT, 0, "not|no|never|don't|dont|do not|does not|doesn't|won't|cannot|can't|without|avoid|nobody"},
    {SAYS_CROSS, 0, "cross|crosses|move across|move over|advance across|advance over|march across|march over|"
        "go across|go over"},

    {SAYS_CHOOSE, 0, "choose|chooses|prefer|prefers|pick|picks|elect|elects"},
    {SAYS_NONE, 0, "none|nobody|no"},
    {SAYS_ANSWER, 0, "answer|i|we|will|choose|prefer|pick|the"},

    {SAYS_RETORT, HOSTILE_ATTACK, "countercharge|countercharges|counter charge|counter charges|counterattack|"
        "counterattacks|counter attack|counter attacks|charge back|charges back"},
    {SAYS_RETORT, HOSTILE_FIRE, "return fire|returns fire|return the fire|return their fire|return it|fire back|"
        "fires back|shoot back|shoots back"},
    {SAYS_CULPRIT, HOSTILE_NOT, "it|them|him"},
    {SAYS_CULPRIT, HOSTILE_FIRE, "firer|firers|shooter|shooters"},
    {SAYS_CULPRIT, HOSTILE_ATTACK, "attacker|attackers|charger|chargers"},
    {SAYS_WHOSE, 0, "the|its|their|our|your"},
    {SAYS_IF, CLAUSE_IF, "if|only if|when|only when|whenever|once|as soon as|not until|not before"},
    {SAYS_IF, CLAUSE_UNLESS, "unless"},
    {SAYS_IF, CLAUSE_UNTIL, "until|till"},
    {SAYS_ON_TURN, 0, "on turn|at turn|in turn|from turn"},
    {SAYS_NEXT_PART, 0, "then|and|but|if|when|unless|until|otherwise"},
    {SAYS_WAIT, 0, "wait|waits|stay|stays|hold|holds|stand|stands|remain|remains|halt|halts"},
    {SAYS_JOINER, 0, "and|but|then"},
    {SAYS_THEY, 0, "it|they|you"},
    {SAYS_MUST, 0, "will|must|should|is|to|always"},
    {SAYS_POSSIBLE, 0, "possible|able|you can|it can|they can|ready|in range"},
    {SAYS_OTHERWISE, 0, "otherwise|or else|else|if not"},
    {SAYS_IT_IS, 0, "it is|they are|you are"},

    {SAYS_AT_LEAST, 0, "at least|reach|reaches|>="},
    {SAYS_AT_LEAST, 1, "more than|over|above|>"},
    {SAYS_AT_MOST, 0, "at most|down to|fall to|falls to|<="},
    {SAYS_AT_MOST, -1, "less than|fewer than|under|below|<"},
    {SAYS_SELF, 0, "it|they|we|you|i|he|us|them|me|its|their|our|the unit|this unit|it's|they're|we're|you're"},
    {SAYS_STRIKES, TEST_ATTACKED, "charges|charge|attacks|attack|charging|attacking"},
    {SAYS_STRIKES, TEST_FIRED_ON, "fires|fire|shoots|shoot|opens fire|open fire|firing"},
    {SAYS_STRUCK, TEST_ATTACKED, "charged|attacked|assaulted|under attack"},
    {SAYS_STRUCK, TEST_FIRED_ON, "fired upon|fired on|fired at|shot at|shot|under fire|bombarded"},
    {SAYS_PLIGHT, TEST_SEEN, "in sight|into sight|in view|into view|seen|sighted|spotted|visible|appears|appear"},
    {SAYS_PLIGHT, TEST_GONE, "destroyed|killed|dead|lost|gone|eliminated"},
    {SAYS_PLIGHT, TEST_ENGAGED, "engaged|in melee|in a melee|in contact|in combat|in close combat"},
    {SAYS_IS, 0, "is|are"},
    {SAYS_DOES, 0, "is|are|has|have|within|come|comes|get|gets|in|enter|enters|reach|reaches|appear|appears|"
        "charge|charges|attack|attacks|fire|fires|approach|approaches"},
    {SAYS_ANY, 0, "any|an|a|the|some"},
    {SAYS_FOE, 0, "enemy|enemies|foe|anyone|anybody|anything"},
    {SAYS_UNITS, 0, "units|unit|troops"},
    {SAYS_OF, 0, "of|from"},
    {SAYS_BY, 0, "by|from"},
    {SAYS_ENTERS, 0, "into|inside|in|at|on|to|enters|enter|entered|reaches|reach|reached|occupies|occupy|takes|"
        "take|holds|crosses|cross"},
    {SAYS_WITHIN, 0, "to within|within|closer than|nearer than"},
    {SAYS_ADJACENT, 0, "adjacent|alongside"},
    {SAYS_HAS_COME, 0, "is reached|has come|comes|arrives|begins|or later|onwards|onward"},
    {SAYS_IS_NOT, 0, "not|no longer|never|isn't|aren't|hasn't"},
    {SAYS_BECOMES, 0, "is|are|am|be|been|being|has|have|gets|get|becomes|become|comes|come|moves|approaches|"
        "approach|closes|arrives|arrive|still|ever"},
    {SAYS_THERE_IS, 0, "there is|there are|you see|we see|it sees"},
    {SAYS_OR_IF, 0, "or if|or when|or"},
    {SAYS_TURN_IS, 0, "turn|the turn is|it is turn|it's turn|we reach turn"},
    {SAYS_BESIDES, 0, "and|but"},
};
// clang-format on

const Phrases *vocabulary_next(Meaning meaning, const Phrases *row)
{
    for (row = row ? row + 1 : table; row < table + G_N_ELEMENTS(table) && row->meaning <= meaning; row++)
        if (row->meaning == meaning)
            return row;
    return NULL;
}

typedef struct Entry {
    const char *phrase;
    size_t length;
    const Phrases *row;
    struct Entry *next;
} Entry;

enum { INITIALS = 32 }; /* so that a letter has the same place in either case */

/* The phrases of each meaning by their first letter, each list in the table's order. */
typedef struct {
    Entry *first[MEANING_COUNT][INITIALS];
} Index;

static Index *index_new(void)
{
    Index *index = g_new0(Index, 1);
    for (const Phrases *row = table; row < table + G_N_ELEMENTS(table); row++) {
        for (const char *phrase = row->phrases; *phrase; phrase += *phrase == '|') {
            Entry **last = &index->first[row->meaning][(guchar)*phrase % INITIALS];
            while (*last)
                last = &(*last)->next;
            *last = g_new(Entry, 1);
            **last = (Entry){phrase, strcspn(phrase, "|"), row, NULL};
            phrase += (*last)->length;
        }
    }
    return index;
}

/* The phrases with this meaning that may begin as the text does. */
static const Entry *entries_for(Meaning meaning, const char *text)
{
    static Index *index;
    if (g_once_init_enter(&index))
        g_once_init_leave(&index, index_new());
    return index->first[meaning][(guchar)*text % INITIALS];
}

const Phrases *vocabulary_row(Meaning meaning, const char *wanted)
{
    for (const Entry *entry = entries_for(meaning, wanted); entry; entry = entry->next)
        if (g_ascii_strncasecmp(entry->phrase, wanted, entry->length) == 0 && !wanted[entry->length])
            return entry->row;
    return NULL;
}

static bool ends_in(const char *typed, size_t length, size_t stem, const char *ending)
{
    return length == stem + strlen(ending) && g_ascii_strncasecmp(typed + stem, ending, length - stem) == 0;
}

static bool is_word(const char *typed, size_t length, const char *word, size_t size, bool is_verb)
{
    if (length < size || size == 0 || g_ascii_strncasecmp(typed, word, size - 1) != 0)
        return false;
    char last = word[size - 1];
    if (g_ascii_tolower(typed[size - 1]) != last)
        return is_verb && ((last == 'e' && ends_in(typed, length, size - 1, "ing")) ||
                           (last == 'y' && ends_in(typed, length, size - 1, "ies")));
    return length == size ||
           (is_verb && (ends_in(typed, length, size, "s") || ends_in(typed, length, size, "es") ||
                        ends_in(typed, length, size + (g_ascii_tolower(typed[size]) == last), "ing")));
}

static int phrase_length(const Reading *reading, const char *phrase, bool is_verb)
{
    const char *typed = NULL;
    for (int at = reading->at; at < reading->end && !reading->tokens[at].quoted; is_verb = false) {
        typed = typed ? typed : reading->tokens[at].text;
        size_t size = strcspn(phrase, " |"), length = *typed == '-' ? strlen(typed) : strcspn(typed, "-");
        if (!is_word(typed, length, phrase, size, is_verb))
            return 0;
        if (phrase[size] != ' ')
            return typed[length] ? 0 : at + 1 - reading->at;
        if (!typed[length] && reading->tokens[at++].stop)
            return 0;
        typed = typed[length] ? typed + length + 1 : NULL;
        phrase += size + 1;
    }
    return 0;
}

/* In one row, or with NULL in any. */
static int longest_phrase(const Reading *reading, Meaning meaning, const Phrases *row, int *value)
{
    const char *typed = reading_peek(reading);
    int most = 0;
    for (const Entry *entry = entries_for(meaning, typed); entry; entry = entry->next) {
        int length =
            !row || row == entry->row ? phrase_length(reading, entry->phrase, meaning <= SAYS_THE_SAME) : 0;
        if (length > most && value)
            *value = entry->row->value;
        most = MAX(most, length);
    }
    return most;
}

int vocabulary_row_length(const Reading *reading, const Phrases *row)
{
    return longest_phrase(reading, row->meaning, row, NULL);
}

int vocabulary_length(const Reading *reading, Meaning meaning, int *value)
{
    return longest_phrase(reading, meaning, NULL, value);
}

bool vocabulary_take(Reading *reading, Meaning meaning, int *value)
{
    int length = vocabulary_length(reading, meaning, value);
    reading->at += length;
    return length > 0;
}

bool vocabulary_is_verb(const Reading *reading, const char *verb)
{
    const char *typed = reading_peek(reading);
    return reading_is(reading, verb) || (*typed && !reading->tokens[reading->at].quoted &&
                                         is_word(typed, strlen(typed), verb, strlen(verb), true));
}
