/* Reading a mailbox without changing it: folders are examined, never selected, and mail is peeked at. libcurl
 * makes the connection and logs in, but its own fetch would mark mail as read, so the commands are given
 * here. Failures go to the `diag` that it was opened with. The caller closes an Imap and unrefs each array;
 * the account must be unlocked, and outlive it. */
#pragma once

#include "mail/server/account.h"
#include "mail/server/response.h"

typedef struct Imap Imap;

Imap *imap_open(const Account *account, Diag *diag);
void imap_close(Imap *imap);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Imap, imap_close)

typedef struct {
    guint32 validity; /* when this changes, the folder's mail has been numbered anew */
    guint32 next;     /* no mail that is yet to come will have a lower number; 0 if the server does not say */
} ImapFolder;

/* The inbox, and any folder where the server says that it puts junk. NULL on failure. */
GStrv imap_arrival_folders(Imap *imap);

bool imap_examine(Imap *imap, const char *name, ImapFolder *folder);

/* The numbers, as guint32 in order, of the mail that meets these criteria; NULL on failure. */
GArray *imap_search(Imap *imap, const char *criteria);

/* An array of Fetched, each with its text: these header fields, or if that is NULL the whole mail. Mail that
 * has been deleted meanwhile is left out. NULL on failure. */
GPtrArray *imap_peek(Imap *imap, const guint32 *uids, guint count, const char *fields);
