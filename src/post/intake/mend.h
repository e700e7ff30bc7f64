/* Undoes what mail programs do to a text: they quote it with '>', and break its long lines. Every line keeps
 * its number. The caller frees a MailText. */
#pragma once

#include "mail/letter.h"
#include "post/intake/order_lines.h"

typedef struct {
    const char *name;
    bool wrappable;
    GStrv lines; /* as they came */
    int count;
    guint32 unbroken; /* a bit for each depth of quotation whose long lines show that none there was broken */
    guint32 broken;   /* and for each at which a comment of the form's has been */
} MailText;

MailText *mail_text_new(const LetterPart *part);
void mail_text_free(MailText *text);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MailText, mail_text_free)

/* How many '>' stand before the line with this number. */
int mail_text_depth(const MailText *text, int number);

/* That line without them. It is borrowed. */
const char *mail_text_words(const MailText *text, int number);

/* Empties each line that is the broken-off end of a comment on the reader's form. */
void mail_text_mend_comments(MailText *text, const LineReader *reader);

/* The caller unrefs it. */
Source *mail_text_source(const MailText *text, bool unquoted);

/* A line that is left out, and what its sender is told of it. */
typedef struct {
    int line;
    char *why;
} Doubt;

GArray *doubts_new(void);
void doubts_add(GArray *doubts, const BlockLine *line, const char *why);

/* A block's lines with the broken ones joined, for the caller to unref. What may be either an order or the
 * end of the line above goes to `doubts`. */
GArray *mend_lines(const MailText *text, const GArray *lines, const LineReader *reader, GArray *doubts);
