/* The arguments that `roll` and `odds` share: RULES PROCEDURE FACT=VALUE... */
#ifndef CLI_ENGAGEMENT_H
#define CLI_ENGAGEMENT_H

#include "eval/program.h"
#include "eval/scene.h"
#include "rules/rules.h"

typedef struct {
    const Ruleset *rules;
    const Procedure *procedure;
    Program *program;
    Scene *scene;
} Engagement;

/* NULL after reporting every fault. `arguments` holds at least RULES and PROCEDURE. The caller frees the
 * result. */
Engagement *engagement_read(char **arguments, Diag *diag);
void engagement_free(Engagement *engagement);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Engagement, engagement_free)

#endif
