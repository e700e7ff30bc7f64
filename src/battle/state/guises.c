/* What an enemy is called until he is identified. */
#include "battle/state/scenario.h"

#include <string.h>

const Guise *guise_of(const char *look)
{
    static const Guise guises[] = {{"Body of foot", "foot"}, {"Body of horse", "horse"},
                                   {"Guns", "guns"},         {"Party of officers", "leader"},
                                   {"Wagons", "wagon"},      {"Body of troops", NULL}};
    const Guise *guise = guises;
    while (guise->look && !(look && g_str_has_suffix(look, guise->look)))
        guise++;
    return guise;
}

/* A letter, or the start of the side's id, and then a number: "v3", or "re3" on the side "red". */
static bool says_nothing(const char *id, const char *side)
{
    size_t letters = strcspn(id, "0123456789");
    const char *rest = id + letters + strspn(id + letters, "0123456789");
    return id[letters] && !*rest && (letters <= 1 || g_ascii_strncasecmp(id, side, letters) == 0);
}

bool scenario_give_number(Scenario *scenario, int unit, int number)
{
    g_autofree char *id = g_strdup_printf(STRANGER_PREFIX "%d", number);
    if (scenario->units[unit].number || scenario_find(scenario, id))
        return false;
    scenario_add_name(scenario, id, true, unit);
    scenario->units[unit].number = g_steal_pointer(&id);
    return true;
}

void scenario_number_strangers(Scenario *scenario)
{
    int last = 0;
    for (int unit = 0; scenario_has_strangers(scenario) && unit < scenario->unit_count; unit++) {
        const UnitInfo *info = &scenario->units[unit];
        while (!info->number && !says_nothing(info->id, scenario->sides[info->side].id))
            scenario_give_number(scenario, unit, ++last);
    }
}

static void copy_undisguised_names(Scenario *scenario)
{
    GHashTableIter all;
    g_hash_table_iter_init(&all, scenario->whole->by_name);
    for (gpointer key = NULL, value = NULL; g_hash_table_iter_next(&all, &key, &value);) {
        const Ints *entities = value;
        Ints kept = {0};
        for (int i = 0; i < entities->count; i++)
            if (!entity_is_unit(scenario, entities->items[i]) || !scenario->units[entities->items[i]].guise)
                ints_add(&kept, entities->items[i]);
        if (kept.count > 0)
            g_hash_table_insert(scenario->by_name, g_strdup(key), g_memdup2(&kept, sizeof kept));
    }
}

Scenario *scenario_disguised(Scenario *whole, const Guise *const *guises)
{
    Scenario *scenario = g_atomic_rc_box_dup(sizeof *whole, whole);
    scenario->whole = scenario_ref(whole);
    scenario->name_index = NULL;
    scenario->by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, ints_free);
    scenario->units = g_memdup2(whole->units, whole->unit_count * sizeof(UnitInfo));
    for (int unit = 0; unit < scenario->unit_count; unit++)
        scenario->units[unit].guise = guises[unit];
    copy_undisguised_names(scenario);
    for (int unit = 0; unit < scenario->unit_count; unit++) {
        UnitInfo *info = &scenario->units[unit];
        if (!info->guise)
            continue;
        info->name = (char *)info->guise->name;
        info->id = info->number ? info->number : info->id;
        info->points = 0;
        scenario_add_name(scenario, info->id, true, unit);
        scenario_add_name(scenario, info->name, false, unit);
        if (scenario->sides[info->side].chief == unit)
            scenario->sides[info->side].chief = NOBODY;
    }
    return scenario;
}
