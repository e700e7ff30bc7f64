/* A whole battle as one document, told to one reader from his own view of each turn (docs/endings.md). The
 * caller frees a BattleStory. */
#pragma once

#include "publish/report/report.h"

typedef struct BattleStory BattleStory;

/* `first` is the position before any turn, and must outlive it. `player` may be UMPIRE, whose story of a
 * battle that is `over` is fit for everyone. */
BattleStory *battle_story_new(const Position *first, int player, bool over);
void battle_story_free(BattleStory *story);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BattleStory, battle_story_free)

/* Each turn in order; it keeps nothing of the Played. One that is not `whole` has its positions and no
 * events. */
void battle_story_add_turn(BattleStory *story, const Played *played, bool whole);

/* Once, with the position that the last of them left. The Doc belongs to the BattleStory. */
const Doc *battle_story_finish(BattleStory *story, const Position *last);
