/* A mail account, as the umpire's own file of accounts gives it (docs/sync.md). No game's folder has any say
 * in it, and no message repeats a value from the file, since a password may have been typed there. The caller
 * frees an Account. */
#pragma once

#include "base/diag.h"

typedef struct {
    char *imap, *smtp; /* each a URL with a scheme, a host and a port */
    char *user;
    GStrv folders;     /* NULL if it names none */
    char *certificate; /* the path of one to trust in place of the system's, or NULL */
    bool oauth2;       /* the password is an access token */
    bool plain;        /* no TLS, which only servers on this computer may do without */

    char *password_file, *password_command; /* just one of them */
    Site password_site;
    char *password; /* after account_unlock */
} Account;

/* Where the file is unless the user names another. The caller frees it. */
char *account_usual_file(void);

/* The account for a bare address; NULL after errors. */
Account *account_load(const char *path, const char *address, Diag *diag);
Account *account_parse(const Source *source, const char *address, Diag *diag);

/* Reads the password from its file, or runs its command. */
bool account_unlock(Account *account, Diag *diag);

void account_free(Account *account);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Account, account_free)
