/* What a player sent, whether a mail, a mailbox or plain text, decoded into the texts that might hold orders.
 * This knows nothing of any game. */
#ifndef POST_LETTER_H
#define POST_LETTER_H

#include "base/source.h"

typedef struct {
    Source *text;
    bool attached;
    bool forwarded; /* it is from a whole mail that is attached */
} LetterPart;

typedef struct {
    const char *name; /* of the file that it came in, and its number in a mailbox; interned */
    GBytes *original;
    bool is_mail;
    char *sender;      /* a bare address that is safe in a header, or NULL */
    gint64 date;       /* in seconds since 1970, or 0 if it has none */
    GArray *parts;     /* of LetterPart */
    GPtrArray *unread; /* the names of attachments that are not text */
} Letter;

/* An array of at least one Letter, for the caller to unref. */
GPtrArray *letters_read(const char *name, GBytes *contents);

/* A hash of its date, sender and texts, which stays the same however the mail is filed or saved. The caller
 * frees it. */
char *letter_digest(const Letter *letter);

#endif
