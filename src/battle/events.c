#include "battle/events.h"

#include "odds/chances.h"

static void event_free(gpointer data)
{
    Event *event = data;
    g_free(event->text);
    ints_clear(&event->helpers);
    ints_clear(&event->path);
    g_clear_pointer(&event->working, g_array_unref);
    g_clear_pointer(&event->results, g_array_unref);
    g_clear_pointer(&event->chances, chances_free);
    g_free(event);
}

Events *events_new(void)
{
    return g_ptr_array_new_with_free_func(event_free);
}

Event *events_add(Events *events, EventKind kind, int a, int b)
{
    Event *event = g_new(Event, 1);
    *event = (Event){.kind = kind,
                     .bound = NO_SIDE,
                     .phase = -1,
                     .a = a,
                     .b = b,
                     .procedure = -1,
                     .facing = NO_FACING,
                     .from = UMPIRE,
                     .to = EVERYONE,
                     .seen_by = {true, true}};
    g_ptr_array_add(events, event);
    return event;
}
