/* What the commands share. The file cmd_NAME.c defines `const Subcommand command_NAME`, and the build lists
 * it.
 */
#pragma once

#include "base/diag.h"
#include "battle/state/scenario.h"

#include <jansson.h>

typedef enum { STATUS_DONE, STATUS_REFUSED, STATUS_USAGE, STATUS_PAUSED } Status;

enum { CLI_SEED_BYTES = 8 }; /* of a seed drawn for a user who gave none: short enough to type again */

typedef enum { TOPIC_RULES, TOPIC_DICE, TOPIC_PLAY } Topic;

typedef struct Subcommand Subcommand;
struct Subcommand {
    const char *name;
    Topic topic;           /* its heading in --help */
    const char *arguments; /* "RULES [TABLE]" */
    const char *summary;   /* one line */
    const char *details;   /* more help and examples, or NULL */
    /* argv[0] is the command's name. `main` prints what is left in `diag`. */
    Status (*run)(const Subcommand *command, int argc, char **argv, Diag *diag);
};

/* It has one of `flag`, `value` and `values`, which start as false or NULL. A list of options ends in {0}. */
typedef struct {
    const char *name, *placeholder, *help;
    bool *flag;
    const char **value; /* not to be freed */
    GStrv *values;      /* if it may be given several times; the caller frees them */
    char letter;
    bool may_be_empty;
    char *(*fault)(const Subcommand *command, const char *value); /* what is wrong with it, or NULL */
} CliOption;

/* Reads the options (`options` may be NULL) and returns the other arguments, of which there must be from
 * `least` to `most` (-1 for any number); the caller frees them. Returns NULL after printing help or reporting
 * wrong usage. */
GStrv cli_arguments(const Subcommand *command, int argc, char **argv, const CliOption *options, int least,
                    int most, Diag *diag);

/* The exit status after help or wrong usage; and after the work itself. */
#define cli_stopped(diag) (diag_errors(diag) > 0 ? STATUS_USAGE : STATUS_DONE)
#define cli_status(good) ((good) ? STATUS_DONE : STATUS_REFUSED)

/* Reports wrong usage, with the command's synopsis. */
Status cli_usage(const Subcommand *command, Diag *diag, const char *format, ...) G_GNUC_PRINTF(3, 4);

bool cli_is_help(const char *word);

/* Options that several commands have. A paper must be known, and a folder not named like a file. */
CliOption cli_output_option(const char **path, const char *placeholder, const char *help);
CliOption cli_folder_option(const char **folder, const char *help);
CliOption cli_paper_option(const char **paper);
CliOption cli_template_option(const char **look);

/* Reads "60", "60mm", "6 cm" or "2.5in". 0 for anything else, or a length out of bounds. */
double cli_millimetres(const char *text, double least, double most);

/* Reads --for: a player, UMPIRE or EVERYONE. A side stands for its first player, as all of them see the same.
 */
bool cli_reader(const Scenario *scenario, const char *name, int *reader, Diag *diag);

/* Each takes what it prints. */
void cli_print(char *text);
void cli_print_json(json_t *json);

/* Looks past comments and declarations for the first element; the reader that it picks does the checking. */
bool cli_has_root(const Source *source, const char *name);
