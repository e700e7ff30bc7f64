#include "post/dispatch.h"

#include "doc/render/render.h"
#include "mail/envelope.h"
#include "post/draws.h"
#include "post/folder/keys.h"
#include "post/folder/outbox.h"
#include "post/mail_body.h"
#include "post/revelation.h"
#include "publish/map/map.h"
#include "publish/report/form.h"
#include "publish/report/turn_files.h"

#include <stdio.h>

GStrv dispatch_form_headers(const Game *game, const Position *position, bool with_dice)
{
    const Scenario *scenario = position->scenario;
    GStrv headers = g_new0(char *, scenario->player_count + 1);
    g_autofree char *commitment = keys_commitment(game->secret, position->turn);
    g_autofree char *dice = g_strdup_printf("\n# The key to this turn's dice has the SHA-256 hash\n# %s\n"
                                            "# To add words of your own to the key, write: luck ANY WORDS\n",
                                            commitment);
    for (int i = 0; i < scenario->player_count; i++)
        headers[i] = g_strdup_printf("game %s\npassword %s\n%s", game->name,
                                     game_password(game, scenario->players[i].id), with_dice ? dice : "");
    return headers;
}

Batch *dispatch_gather(const Game *game, const Play *play, Diag *diag)
{
    const char *paper = record_text(game->settings, "paper");
    g_autoptr(DocTemplate) look = doc_template_load(NULL, *paper ? paper : NULL, diag);
    g_autoptr(DocPress) press =
        look && !json_is_true(json_object_get(game->settings, "text_only")) ? doc_press_new(look) : NULL;
    g_auto(GStrv) headers = dispatch_form_headers(game, play->position, !turn_paused(play->turn));
    Played played = play->played;
    played.reply_to = game_address(game, "umpire");
    return look ? turn_files_gather(&played, press, (const char *const *)headers, diag) : NULL;
}

static void add_files(Batch *batch, const Batch *files, bool forms)
{
    for (guint i = 0; i < files->len; i++) {
        const BatchFile *file = files->pdata[i];
        if (g_str_has_suffix(file->name, ".orders") == forms)
            batch_add(batch, file->name, file->contents);
    }
}

void dispatch_seal(const Game *game, const Batch *files, json_t *record, Batch *batch)
{
    add_files(batch, files, false);
    record_seal(record, batch, game->secret);
    add_files(batch, files, true);
}

void dispatch_seal_for(const Game *game, int player, Batch *files, json_t *record, Batch *batch)
{
    for (guint i = files->len; i-- > 0;)
        if (((const BatchFile *)files->pdata[i])->owner != player)
            g_ptr_array_remove_index(files, i);
    dispatch_seal(game, files, record, batch);
}

typedef struct {
    const Game *game;
    const Position *position; /* as it is now */
    Batch *batch;
    int player;
    const char *id;
    Doc *foreword, *dice; /* as in MailParts */
    Batch *attachments;
    Batch *map; /* that his mail shows, if there is one */
    bool asks;  /* a choice, in the middle of the turn */
    bool waits; /* the next turn does, for his orders */
} Mail;

static void mail_clear(Mail *mail)
{
    doc_unref(mail->foreword);
    doc_unref(mail->dice);
    g_ptr_array_unref(mail->attachments);
    g_ptr_array_unref(mail->map);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Mail, mail_clear)

static GBytes *find_file(const Mail *mail, const char *stem, const char *ending)
{
    g_autofree char *name = g_strconcat(stem, ending, NULL);
    return batch_find(mail->batch, name);
}

static void attach(Mail *mail, const char *stem, const char *ending)
{
    g_autofree char *name = g_strconcat(stem, ending, NULL);
    if (batch_find(mail->batch, name))
        batch_add(mail->attachments, name, batch_find(mail->batch, name));
}

/* It takes `png`, which may be NULL. */
static void show_map(Mail *mail, GBytes *png)
{
    turn_files_add(mail->map, mail->player, mail->id, doc_format_png->ending, png);
}

/* His web page and his PDF are the first attachments. */
static Mail mail_begin(const Game *game, const Position *position, Batch *batch, int player)
{
    Mail mail = {game,
                 position,
                 batch,
                 player,
                 game_player_id(game, player),
                 doc_new(DOC_FLOWING, NULL),
                 doc_new(DOC_FLOWING, NULL),
                 batch_new(),
                 batch_new(),
                 false,
                 game_needs(position, player)};
    attach(&mail, mail.id, doc_format_html->ending);
    attach(&mail, mail.id, doc_format_pdf->ending);
    GBytes *png = find_file(&mail, mail.id, doc_format_png->ending);
    show_map(&mail, png ? g_bytes_ref(png) : NULL);
    return mail;
}

/* Webmail cannot open an .eml, so what is in no other file is also kept to be pasted or attached. */
static void keep_for_webmail(Mail *mail, const char *ending, const char *text)
{
    g_autofree char *name = g_strconcat("webmail/", mail->id, ending, NULL);
    batch_add_text(mail->batch, name, text);
}

static void add_next_turn(const Mail *mail, Doc *doc)
{
    doc_addf(doc_paragraph(doc), DOC_PLAIN,
             "%s Fill in the form below, or the attached copy, and send it back. It holds your password, so "
             "do not forward this mail to another player.",
             mail->waits ? "The turn waits for your orders."
                         : "The turn will not wait for orders from you, but you may send some.");
}

static void add_commitment(const Mail *mail, Doc *doc)
{
    const Position *position = mail->position;
    doc_addf(
        doc_paragraph(doc), DOC_PLAIN,
        "The key to the dice of turn %d is fixed already, and will be revealed %s. Its hash is on your form.",
        position->turn, position->scenario->secrets ? "when the game ends" : "with that turn's report");
}

static const char *form_ending(const Mail *mail)
{
    return mail->asks ? FORM_CHOICE_ENDING : ".orders";
}

/* `report` is NULL at the start of a game. A game that has no web pages has no HTML in its mail either. */
static void mail_finish(Mail *mail, Report *report, const char *stem, const char *subject)
{
    if (find_file(mail, mail->id, ".orders") && !mail->asks) {
        add_next_turn(mail, mail->foreword);
        add_commitment(mail, mail->dice);
    }
    GBytes *file = find_file(mail, mail->id, form_ending(mail));
    g_autofree char *form = file ? g_strndup(g_bytes_get_data(file, NULL), g_bytes_get_size(file)) : NULL;
    MailParts parts = {report, mail->foreword, form, mail->dice, mail->asks};
    const BatchFile *map = mail->map->len > 0 ? mail->map->pdata[0] : NULL;
    g_autofree char *page = g_strconcat(mail->id, doc_format_html->ending, NULL), *body = mail_body(&parts);
    g_autofree char *html = batch_find(mail->batch, page) ? mail_html(&parts, page, map) : NULL;
    attach(mail, mail->id, doc_format_text->ending);
    attach(mail, mail->id, form_ending(mail));
    g_autofree char *whole = g_strdup_printf("[%s] %s, for %s", mail->game->name, subject,
                                             mail->position->scenario->players[mail->player].name);
    g_autoptr(GBytes) contents =
        envelope_write(&(Envelope){game_address(mail->game, "umpire"), game_address(mail->game, mail->id),
                                   whole, body, mail->attachments, html, map});
    g_autofree char *name = g_strdup_printf("outbox/%s.%s.eml", stem, mail->id);
    batch_add(mail->batch, name, contents);
    keep_for_webmail(mail, doc_format_text->ending, body);
}

static void add_deal_commitment(const Game *game, Doc *doc)
{
    g_autofree char *commitment = keys_commitment(game->secret, game->first - 1);
    doc_addf(doc_paragraph(doc), DOC_PLAIN,
             "The key that dealt the cards will be revealed when the game ends. Its SHA-256 hash is %s",
             commitment);
}

/* A pack has no PNG. It has the same map, though, and has told of any fault in drawing that. */
static void show_first_map(Mail *mail)
{
    if (!scenario_is_mapped(mail->position->scenario) || !find_file(mail, mail->id, doc_format_html->ending))
        return;
    g_autoptr(Diag) unheard = diag_new();
    g_autoptr(DocTemplate) look = doc_template_load(NULL, NULL, unheard);
    g_autoptr(DocPress) press = doc_press_new(look);
    g_autoptr(ReaderView) view = reader_view_new(mail->position, mail->player);
    g_autofree char *moment = g_strdup_printf("Before turn %d", mail->position->turn);
    g_autoptr(DocPicture) map = map_picture(view, NULL, moment);
    show_map(mail, doc_png(press, map, map_pixels(map), unheard));
}

static Mail mail_begin_with_pack(const Game *game, Batch *batch, int player)
{
    Mail mail = mail_begin(game, game->position, batch, player);
    doc_add(&mail.foreword->title, DOC_PLAIN, game->position->scenario->title);
    doc_addf(&mail.foreword->corner, DOC_PLAIN, "For %s", game->position->scenario->players[player].name);
    show_first_map(&mail);
    return mail;
}

void dispatch_opening(const Game *game, Batch *batch)
{
    for (int player = 0; player < game->position->scenario->player_count; player++) {
        g_auto(Mail) mail = mail_begin_with_pack(game, batch, player);
        doc_add(doc_paragraph(mail.foreword), DOC_PLAIN,
                "Read the attached pack first. It has your briefing, your forces, the ground, what wins the "
                "battle, and how to write orders.");
        if (draws_were_dealt(batch))
            add_deal_commitment(game, mail.dice);
        /* The public pack says nothing that his own does not, so it is not worth a second copy of a picture.
         */
        if (!game->position->scenario->picture)
            attach(&mail, "public", doc_format_pdf->ending);
        mail_finish(&mail, NULL, GAME_START, "Your briefing and first order form");
    }
}

void dispatch_change(const Game *game, const json_t *change, const ChangeMail *notice, Batch *batch)
{
    g_auto(Mail) mail = mail_begin_with_pack(game, batch, notice->player);
    mail.waits = notice->waits;
    doc_add(doc_paragraph(mail.foreword), DOC_PLAIN, notice->words);
    for (guint i = 0; notice->attachments && i < notice->attachments->len; i++) {
        const BatchFile *file = notice->attachments->pdata[i];
        batch_add(mail.attachments, file->name, file->contents);
    }
    g_autofree char *stem = g_strdup_printf("change-%d", record_int(change, "serial"));
    mail_finish(&mail, NULL, stem, notice->subject);
}

/* A report's PDF has them already, with their captions. */
static void add_photographs(Mail *mail, const GArray *photographs, Doc *doc)
{
    bool printed = find_file(mail, mail->id, doc_format_pdf->ending) != NULL;
    int count = 0;
    DocList *list = NULL;
    for (guint i = 0; i < photographs->len; i++) {
        const Photograph *photograph = &g_array_index(photographs, Photograph, i);
        if (!photograph_is_for(photograph, mail->position->scenario, mail->player))
            continue;
        count++;
        g_autofree char *name = printed ? g_strdup_printf("Photograph %d", count)
                                        : g_strdup_printf("photograph-%d%s", count, photograph->ending);
        if (!printed)
            batch_add(mail->attachments, name, photograph->contents);
        if (!list)
            list =
                doc_list(doc, printed ? "Photographs in the attached report" : "Photographs attached", false);
        doc_addf(doc_item(list), DOC_PLAIN, "%s%s%s", name, *photograph->caption ? ": " : "",
                 photograph->caption);
    }
}

static void add_amendments(Mail *mail, const GArray *amendments, Doc *doc)
{
    const Ruleset *rules = mail->position->scenario->rules;
    DocList *list =
        amendments->len ? doc_list(doc, "Changes to the rules (the amendment is attached)", false) : NULL;
    for (int i = 0; list && i < rules->change_count; i++) {
        const Change *change = &rules->changes[i];
        if (change->layer >= rules->layer_count - (int)amendments->len)
            doc_addf(doc_item(list), DOC_PLAIN, "%s: %s", change->what,
                     change->after ? change->after : "removed");
    }
    for (guint i = 0; i < amendments->len; i++) {
        g_autofree char *name = g_strdup_printf("amendment-%u.xml", i + 1);
        batch_add_text(mail->attachments, name, g_array_index(amendments, Amendment, i).rules->text);
    }
}

static void add_dice(Mail *mail, const Revelation *revealed, Doc *doc)
{
    g_autofree char *rolls = keys_list_rolls(find_file(mail, mail->id, ".json"));
    if (*rolls) {
        batch_add_text(mail->attachments, "rolls.txt", rolls);
        keep_for_webmail(mail, ".rolls.txt", rolls);
        doc_add(doc_paragraph(doc), DOC_PLAIN,
                "The attached rolls.txt gives the label by which each roll can be checked against the seed.");
    }
    if (revealed->draws->len > 0) {
        batch_add_text(mail->attachments, "draws.txt", revealed->draws->str);
        keep_for_webmail(mail, ".draws.txt", revealed->draws->str);
        doc_add(
            doc_paragraph(doc), DOC_PLAIN,
            "The attached draws.txt lists each card or token that was drawn, and what it was drawn from.");
    }
    if (revealed->keys->len > 0)
        doc_preformatted(doc, revealed->keys->str);
}

bool dispatch_turn(const Game *game, const Play *play, const TurnInputs *inputs, json_t *record, Batch *batch,
                   Diag *diag)
{
    const Position *after = play->position;
    g_autoptr(GString) keys = g_string_new(NULL), draws = g_string_new(NULL);
    Revelation revealed = {keys, draws};
    if (!revelation_gather(&revealed, game, after, record, batch, diag))
        return false;
    g_autofree char *stem = g_strdup_printf("turn-%d", game->turn);
    g_autofree char *subject =
        g_strdup_printf("Report of turn %d%s%s", game->turn, record_int(record, "rerun") ? " (rerun)" : "",
                        after->over ? ": the battle is over" : "");
    for (int player = 0; player < after->scenario->player_count; player++) {
        bool has_left = stances_of(inputs->stances, game_player_id(game, player)) == STANCE_RESIGN;
        if (has_left && !after->over)
            continue;
        g_auto(Mail) mail = mail_begin(game, after, batch, player);
        Doc *doc = mail.foreword;
        if (!inputs->sets[player] && stances_await(inputs->stances, game->position, player))
            doc_add(doc_paragraph(doc), DOC_PLAIN,
                    "No orders came from you this turn, so your units kept to their standing orders.");
        add_photographs(&mail, inputs->photographs, doc);
        add_amendments(&mail, inputs->amendments, doc);
        add_dice(&mail, &revealed, mail.dice);
        g_autoptr(Report) report = report_new(&play->played, player);
        mail_finish(&mail, report, stem, subject);
    }
    return true;
}

bool dispatch_question(const Game *game, const Play *play, json_t *record, Batch *batch, Diag *diag)
{
    int player = turn_awaits_player(play->turn)->player;
    g_autoptr(Batch) files = dispatch_gather(game, play, diag);
    if (!files)
        return false;
    dispatch_seal_for(game, player, files, record, batch);
    g_auto(Mail) mail = mail_begin(game, play->position, batch, player);
    mail.asks = true;
    doc_add(doc_paragraph(mail.foreword), DOC_PLAIN,
            "Reply to this mail with your answer in place of the question mark. The attached report has the "
            "turn so far. The form holds your password, so do not forward it.");
    g_autofree char *stem = g_strdup_printf("turn-%d.question-%d", game->turn, record_int(record, "serial"));
    g_autofree char *subject = g_strdup_printf("A question in turn %d", game->turn);
    g_autoptr(Report) report = report_new(&play->played, player);
    mail_finish(&mail, report, stem, subject);
    return true;
}

void dispatch_print_outbox(const Game *game)
{
    g_autofree char *outbox = game_path(game, "outbox");
    g_autoptr(Outbox) waiting = outbox_read(game);
    int count = (int)waiting->len;
    if (count == 0)
        return;
    printf("%d mail%s to be sent from %s\n", count, count == 1 ? " is" : "s are", outbox);
    g_autoptr(GString) unknown = g_string_new(NULL);
    for (int player = 0; player < game->position->scenario->player_count; player++)
        if (!*game_address(game, game_player_id(game, player)))
            g_string_append_printf(unknown, " %s=ADDRESS", game_player_id(game, player));
    if (unknown->len)
        printf("To address them: adjutant game address %s%s\n", game->folder, unknown->str);
}
