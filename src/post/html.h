/* The text of an HTML mail, with its lines as the sender saw them and quoted mail marked by '>'. */
#ifndef POST_HTML_H
#define POST_HTML_H

/* `html` is UTF-8. The caller frees the text. */
char *html_text(const char *html);

#endif
