/* Puts each reader's pack together, and gathers the files. */
#include "publish/handout_inner.h"

#include "doc/pages.h"
#include "publish/counters.h"
#include "publish/form.h"
#include "publish/sheet.h"

#include <string.h>

enum { USUAL_PAGES = 4 }; /* before the playsheet */

static void file_free(gpointer data)
{
    TurnFile *file = data;
    g_free(file->name);
    g_bytes_unref(file->contents);
    g_free(file);
}

/* Takes `contents`; false if that is NULL. */
static bool add_file(GPtrArray *files, const Outlook *outlook, const char *ending, GBytes *contents)
{
    TurnFile file = {.player = outlook->player, .contents = contents};
    if (contents) {
        file.name = g_strconcat(outlook_reader(outlook), ending, NULL);
        g_ptr_array_add(files, g_memdup2(&file, sizeof file));
    }
    return contents != NULL;
}

static GBytes *bytes_taking(char *text)
{
    return g_bytes_new_take(text, strlen(text));
}

static int pages_of(const Pack *pack)
{
    return pack->press ? doc_page_count(pack->press, pack->doc) : 1;
}

typedef void (*Part)(const Pack *pack);

/* How many pages there would be with this part added, on a new page or not. */
static int pages_with(const Pack *pack, Part part, bool new_page)
{
    if (!pack->press)
        return 1;
    int blocks = (int)pack->doc->blocks->len, accent = pack->doc->accent;
    if (new_page)
        doc_page_break(pack->doc);
    part(pack);
    int pages = pages_of(pack);
    g_ptr_array_set_size(pack->doc->blocks, blocks);
    pack->doc->accent = accent;
    return pages;
}

/* Adds a part only if it finishes on the present page. */
static bool add_if_room(const Pack *pack, Part part)
{
    bool fits = pages_with(pack, part, false) == pages_of(pack);
    if (fits)
        part(pack);
    return fits;
}

/* True of a part that would run over the page, and takes no more paper for starting on the next. */
static bool wants_new_page(const Pack *pack, Part part)
{
    int flowing = pages_with(pack, part, false);
    return flowing > pages_of(pack) && pages_with(pack, part, true) == flowing;
}

static void add_unbroken(const Pack *pack, Part part)
{
    if (wants_new_page(pack, part))
        doc_page_break(pack->doc);
    part(pack);
}

/* Some parts may stand anywhere, and take the first room that there is. Each is set to NULL once it is added.
 */
enum { LOOSE_VICTORY, LOOSE_MEASUREMENTS, LOOSE_SOURCES, LOOSE_PARTS };

static void fill_page(const Pack *pack, Part *loose)
{
    for (int i = 0; i < LOOSE_PARTS; i++)
        if (loose[i] && add_if_room(pack, loose[i]))
            loose[i] = NULL;
}

static void add_field_and_reinforcements(const Pack *pack)
{
    pack_add_field(pack);
    pack_add_reinforcements(pack);
}

/* Printed on both sides, an even page faces the next. Whichever page the briefing ends on, the map and the
 * order of battle share an opening. */
static void add_opening(const Pack *pack, Part *loose)
{
    if (pages_of(pack) % 2 == 0) {
        pack_add_forces(pack);
        add_field_and_reinforcements(pack);
        return;
    }
    loose[LOOSE_VICTORY] = add_if_room(pack, pack_add_victory) ? NULL : pack_add_victory;
    bool crowded = pages_with(pack, add_field_and_reinforcements, true) > pages_of(pack) + 1;
    bool told = crowded && add_if_room(pack, pack_add_reinforcements);
    fill_page(pack, loose);
    doc_page_break(pack->doc);
    (told ? pack_add_field : add_field_and_reinforcements)(pack);
    if (pages_of(pack) % 2 == 0 && wants_new_page(pack, pack_add_forces)) {
        fill_page(pack, loose);
        add_if_room(pack, pack_add_turn_record);
        if (pack->outlook->side != NO_SIDE)
            add_if_room(pack, pack_add_measurements);
        doc_page_break(pack->doc);
    }
    pack_add_forces(pack);
}

static void add_orders(Pack pack)
{
    Pack terse = pack;
    terse.terse = true;
    int pages = pages_with(&pack, pack_add_orders, false);
    pack.terse = pages > USUAL_PAGES && pages_with(&terse, pack_add_orders, false) < pages;
    add_unbroken(&pack, pack_add_orders);
}

static Doc *pack_build(Pack pack)
{
    const Scenario *scenario = pack.scenario;
    const Outlook *outlook = pack.outlook;
    Part loose[LOOSE_PARTS] = {pack_add_victory,
                               outlook->side == NO_SIDE || !pack.press ? pack_add_measurements : NULL,
                               outlook->player == UMPIRE ? pack_add_sources : NULL};
    pack.doc = doc_new(DOC_FLOWING, scenario->title ? scenario->title : "Battle");
    pack_add_title(&pack);
    pack_add_situation(&pack);
    pack_add_briefings(&pack);
    pack_add_special_rules(&pack);
    if (pack.press && (scenario->map || scenario->sketch || pack.picture)) {
        add_opening(&pack, loose);
    } else {
        add_field_and_reinforcements(&pack);
        pack_add_forces(&pack);
    }
    fill_page(&pack, loose);
    if (outlook->player == UMPIRE)
        add_unbroken(&pack, pack_add_umpiring);
    for (int i = 0; i < LOOSE_PARTS; i++)
        if (loose[i])
            add_unbroken(&pack, loose[i]);
    if (outlook->side != NO_SIDE && !outlook->position->over)
        add_orders(pack);
    return pack.doc;
}

/* The rows that a sheet keeps would tell which troops are on the field, so it is cut down from the reader's
 * view. Under fog that would leave him without the rules for most of the enemy, so he has the whole sheet. */
static GBytes *print_pack(Pack pack, Diag *diag)
{
    pack.press = pack.options->press;
    bool whole = pack.scenario->fog && pack.outlook->player != UMPIRE;
    SheetOptions options = {.battle = whole ? NULL : pack.outlook->position,
                            .look = doc_press_template(pack.press)};
    g_autoptr(Doc) doc = pack_build(pack);
    g_autoptr(Doc) sheet = sheet_build(pack.scenario->rules, &options, diag);
    if (!sheet)
        return NULL;
    if (sheet->blocks->len > 0)
        doc_append(doc, sheet);
    return doc_pdf(pack.press, doc, diag);
}

static bool add_reader(GPtrArray *files, Pack pack, Diag *diag)
{
    const HandoutOptions *options = pack.options;
    Outlook *outlook = pack.outlook;
    if (options->press && !add_file(files, outlook, ".pdf", print_pack(pack, diag)))
        return false;
    if (options->text) {
        g_autoptr(Doc) doc = pack_build(pack);
        add_file(files, outlook, ".txt", bytes_taking(doc_plain(doc)));
    }
    if (outlook->player < 0 || outlook->position->over)
        return true;
    const char *header = options->headers ? options->headers[outlook->player] : NULL;
    add_file(files, outlook, ".orders", bytes_taking(form_orders(outlook, header)));
    if (!options->press || !options->counters)
        return true;
    g_autoptr(Doc) counters =
        counters_build(outlook, doc_press_template(options->press), options->base_mm, diag);
    return counters && (counters->blocks->len == 0 ||
                        add_file(files, outlook, ".counters.pdf", doc_pdf(options->press, counters, diag)));
}

GPtrArray *handout_gather(const Position *position, const HandoutOptions *options, Diag *diag)
{
    const Scenario *scenario = position->scenario;
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(file_free);
    g_autoptr(DocPicture) picture = NULL;
    if (scenario->picture && options->press &&
        !(picture = doc_picture_from_image(scenario->picture, "the scenario's <picture>", (Site){0}, diag)))
        return NULL;
    for (int player = EVERYONE; player < scenario->player_count; player++) {
        g_autoptr(Outlook) outlook = outlook_new(position, player);
        Pack pack = {.outlook = outlook, .scenario = scenario, .options = options, .picture = picture};
        if (!add_reader(files, pack, diag))
            return NULL;
    }
    return g_steal_pointer(&files);
}
