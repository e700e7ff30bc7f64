/* The back of a pack: for a player, how to write orders; for the umpire, how to run the game. */
#include "publish/pack/handout_private.h"

#include "base/path.h"
#include "publish/report/form.h"

#include <string.h>

/* Words between backquotes are to be typed. Only for this file's own sentences. */
static DocText *add_typed(DocText *text, const char *words)
{
    g_auto(GStrv) parts = g_strsplit(words, "`", -1);
    for (int i = 0; parts[i]; i++)
        doc_add(text, i % 2 ? DOC_CODE : DOC_PLAIN, parts[i]);
    return text;
}

static const char HOW_TO_READ[] =
    "Fill in what is in capitals; what is in [brackets] may be left out; | parts the choices. "
    "Join two orders with “then”. A target may be “nearest”, and others to try may follow “else”. "
    "Any order may have “always”, or “if” or “until” and a condition, such as “attacked” or “turn 3”.";

/* Empty if none suits this field. The caller frees them. */
static char *wordings_of(const Pack *pack, const Verb *verb, const char *separator)
{
    g_auto(GStrv) usages = verb_usage(verb, pack->scenario);
    g_autofree char *joined = g_strjoinv(separator, usages);
    GString *wordings = g_string_new(joined);
    /* So that a long list of choices can be broken between them. */
    g_string_replace(wordings, "|", " | ", 0);
    return g_string_free(wordings, FALSE);
}

static void add_verbs(const Pack *pack)
{
    const Ruleset *rules = pack->scenario->rules;
    DocTable *table = doc_text_table(pack->doc, "What you can order", "", "", NULL);
    for (const Verb *verb = rules->verbs; verb < rules->verbs + rules->verb_count; verb++) {
        g_autofree char *wordings = wordings_of(pack, verb, "\n");
        if (!*wordings)
            continue;
        g_autofree char *words = verb_help(verb, pack->scenario);
        DocText *help = pack_say(pack, doc_term(table, wordings), DOC_PLAIN, words);
        if (verb->actor != ACTOR_UNIT)
            doc_addf(help, DOC_MUTED, "%sFor a %s, not a unit.", *words ? " " : "",
                     verb->actor == ACTOR_SIDE ? "side" : "command");
        else if (!*words && verb->phase >= 0)
            doc_addf(help, DOC_MUTED, "In the phase “%s”.", rules->sequence.phases[verb->phase].title);
    }
    doc_add(doc_term(table, "cancel"), DOC_PLAIN,
            "Drops the unit’s standing and waiting orders, and any unfinished move.");
    doc_footnote(table, HOW_TO_READ);
}

static void add_verbs_tersely(const Pack *pack)
{
    enum { COLUMNS = 3 };
    const Ruleset *rules = pack->scenario->rules;
    DocTable *table = doc_text_table(pack->doc, "What you can order", "", "", "", NULL);
    int count = 0;
    for (const Verb *verb = rules->verbs; verb < rules->verbs + rules->verb_count; verb++) {
        g_autofree char *wordings = wordings_of(pack, verb, "; ");
        if (!*wordings)
            continue;
        if (count++ % COLUMNS == 0)
            doc_row(table, DOC_ROW_BODY);
        doc_cell(table, wordings);
    }
    doc_addf(doc_footnote(table, NULL), DOC_PLAIN, "Your form explains each of these. %s", HOW_TO_READ);
}

/* A comment that had to be wrapped would read as an order, so a narrow page goes without them. */
static void add_sample(const Pack *pack, const char *sample)
{
    static const double EMS_NEEDED = 38;
    const DocTemplate *look = pack->press ? doc_press_template(pack->press) : NULL;
    bool narrow = look && look->width - 2 * look->report_margin < EMS_NEEDED * look->report_size;
    g_auto(GStrv) lines = g_strsplit(sample, "\n", -1);
    for (char **line = lines; narrow && *line; line++) {
        (*line)[strcspn(*line, "#")] = '\0';
        g_strchomp(*line);
    }
    g_autofree char *text = g_strjoinv("\n", lines);
    doc_preformatted(pack->doc, text);
}

/* The program knows nothing of the user's bases when it reads an order. */
static void add_units_of_orders(const Pack *pack)
{
    const Ruleset *rules = pack->scenario->rules;
    int length = MAX(rules->frontage, rules->board ? rules->board->cell : 1);
    g_autofree char *real = ruler_distance(&pack->view->ruler, length);
    doc_addf(doc_paragraph(pack->doc), DOC_PLAIN,
             "Orders, forms and reports keep the rules’ own distances, in which %s is written %d.", real,
             length);
}

void pack_add_orders(const Pack *pack)
{
    Doc *doc = pack->doc;
    doc_section(doc, ACCENT_ORDERS, "Writing orders");
    DocText *text = doc_add(doc_paragraph(doc), DOC_PLAIN, "Fill in your form, ");
    g_autofree char *stem = path_portable(reader_id(pack->view));
    doc_addf(text, DOC_CODE, "%s.orders", stem);
    doc_add(text, DOC_PLAIN,
            ", or write the same lines by hand. An order is one or more units, by id or by name in quotes, "
            "and then what they are to do. Put the most important first. This sample shows the wording, "
            "and is no plan:");
    g_autofree char *sample = pack_sample_orders(pack->view);
    add_sample(pack, sample);
    doc_add(doc_add(doc_paragraph(doc), DOC_BOLD, "If no orders arrive, "), DOC_PLAIN,
            "your units keep to their standing orders and finish their moves, and otherwise do only what "
            "the rules make them do. A mistake costs only its own order, and your report says what became "
            "of every line.");
    if (pack->scenario->open)
        doc_add(doc_paragraph(doc), DOC_PLAIN, FORM_OPEN_GROUND_KEY);
    if (pack->view->ruler.converts)
        add_units_of_orders(pack);
    if (pack->terse)
        add_verbs_tersely(pack);
    else
        add_verbs(pack);
    if (pack->options->by_mail) {
        doc_section(doc, ACCENT_ORDERS, "Playing by mail");
        g_autoptr(Prose) prose = prose_new(pack->options->by_mail);
        pack_prose(pack, prose);
    }
}

static void add_messages(const Pack *pack)
{
    const GArray *messages = pack->view->position->messages;
    DocList *list = messages->len ? doc_list(pack->doc, "Messages on their way", false) : NULL;
    for (guint i = 0; i < messages->len; i++) {
        const Message *message = &g_array_index(messages, Message, i);
        DocText *text =
            doc_addf(doc_item(list), DOC_BOLD,
                     "%s to %s, due in turn %d: ", reader_player_name(pack->scenario, message->from),
                     reader_player_name(pack->scenario, message->to), message->due);
        doc_add(text, DOC_PLAIN, message->text);
    }
}

static void add_postal_steps(const Pack *pack)
{
    DocList *list = doc_list(pack->doc, NULL, true);
    add_typed(doc_item(list),
              "Send what is in the game’s `outbox`, by hand or with `adjutant game sync GAME`.");
    add_typed(doc_item(list), "Take in each reply with `adjutant game submit GAME FILE`, or sync again. "
                              "`adjutant game status GAME` says who is missing.");
    add_typed(doc_item(list), "Play the turn with `adjutant game run GAME`, and send the outbox. Your own "
                              "lines go in `umpire.orders`, in that turn’s `inbox`.");
    if (!scenario_is_mapped(pack->scenario))
        add_typed(doc_item(list), "If the turn pauses, move the figures as it says, put your measurements in "
                                  "`questions.orders`, and run it again. The dice stay the same.");
}

static void add_steps(const Pack *pack)
{
    const Scenario *scenario = pack->scenario;
    DocList *list = doc_list(pack->doc, NULL, true);
    DocText *text = add_typed(doc_item(list),
                              "Give `public.pdf` to anyone, and each player only the files with his name: ");
    for (int i = 0; i < scenario->player_count; i++)
        doc_add(doc_add(text, DOC_CODE, scenario->players[i].id), DOC_PLAIN,
                i + 1 < scenario->player_count ? ", " : ".");
    text = add_typed(doc_item(list), "Collect the orders, and run `adjutant resolve SCENARIO ORDERS... -o ");
    doc_addf(text, DOC_CODE, "turn-%d", pack->view->position->turn);
    add_typed(text, ". A player who sends none keeps to his standing orders.");
    if (!scenario_is_mapped(scenario))
        add_typed(doc_item(list),
                  "If the turn pauses, move the figures as it says, measure what `questions.orders` asks, "
                  "and run it again with that file added. The dice stay the same.");
    add_typed(doc_item(list), "Hand out the reports. The next turn starts from the new `position.xml`, and "
                              "`adjutant handout` on that file makes a pack for a player who joins late.");
}

static void add_powers(const Pack *pack)
{
    DocTable *table = doc_text_table(pack->doc, "Your own lines, between “umpire” and “end”", "", "", NULL);
    if (!scenario_is_mapped(pack->scenario))
        doc_add(doc_term(table, "UNIT [ENEMY] FACT=VALUE"), DOC_PLAIN,
                "A measurement, which holds until a unit moves.");
    doc_add(doc_term(table, "set UNIT FACT=VALUE because \"WORDS\""), DOC_PLAIN,
            "A correction, made before the turn begins.");
    if (pack->scenario->open)
        doc_add(doc_term(table, "set UNIT at=X,Y facing=DEGREES because \"WORDS\""), DOC_PLAIN,
                "Puts the middle of a unit where it really stands.");
    if (!scenario_is_mapped(pack->scenario) && pack->scenario->fog)
        doc_add(doc_term(table, "set UNIT hidden=no because \"WORDS\""), DOC_PLAIN, "Reveals a hidden unit.");
    if (!scenario_is_mapped(pack->scenario) && pack->scenario->objective_count > 0)
        doc_add(doc_term(table, "set PLACE holder=SIDE because \"WORDS\""), DOC_PLAIN,
                "An objective changes hands.");
    doc_add(doc_term(table, "dice UNIT PROCEDURE FACES"), DOC_PLAIN, "Dice that were rolled by hand.");
    doc_add(doc_term(table, "say [to PLAYER] WORDS"), DOC_PLAIN, "A paragraph for every report, or for one.");
}

void pack_add_umpiring(const Pack *pack)
{
    pack_add_all_briefings(pack);
    if (!pack->view->position->over) {
        doc_section(pack->doc, ACCENT_ORDERS, "Running the game");
        (pack->options->by_mail ? add_postal_steps : add_steps)(pack);
        add_powers(pack);
        add_messages(pack);
    }
}

/* A terse pack sets them in the smaller type of a table. */
void pack_add_sources(const Pack *pack)
{
    if (!pack->scenario->sources)
        return;
    doc_section(pack->doc, ACCENT_GENERAL, "Sources");
    g_auto(DocText) text = {0};
    if (!pack->terse || !prose_add_text(&text, pack->scenario->sources, &pack->view->ruler)) {
        pack_prose(pack, pack->scenario->sources);
        return;
    }
    DocTable *table = doc_text_table(pack->doc, NULL, "", NULL);
    doc_row(table, DOC_ROW_BODY);
    doc_add_text(&doc_cell(table, NULL)->text, &text);
}
