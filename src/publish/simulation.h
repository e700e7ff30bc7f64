/* The results of self-play, as text and as JSON. The caller frees or drops each. */
#ifndef PUBLISH_SIMULATION_H
#define PUBLISH_SIMULATION_H

#include "battle/simulate.h"

#include <jansson.h>

char *simulation_text(const Simulation *simulation, const Scenario *scenario, const char *seed);
json_t *simulation_json(const Simulation *simulation, const Scenario *scenario, const char *seed);

#endif
