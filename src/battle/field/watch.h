/* Who sees and knows whom on any ground that measures, by the board's `sees`, `conceals` and `identifies`. */
#pragma once

#include "battle/field/query.h"

/* Something more than a clear line that is asked of a watcher and the unit or spot that it looks at. */
typedef bool WatchTest(Query *query, int watcher, int entity);

/* Whether a unit of `side` sees a unit or a spot, and passes `test` if there is one. */
bool watch_is_watched(Query *query, int side, int entity, WatchTest *test);

/* These are the members of Ground. */
bool watch_is_seen(Query *query, int unit, bool given_away);
bool watch_is_known_hidden(const Unit *unit);
bool watch_is_identified(Query *query, int unit);
