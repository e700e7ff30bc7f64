/* Recursive descent; each function is named for what it reads. After the first fault the parser sees only the
 * end of the text, so it unwinds without further messages. */
#include "rules/syntax.h"

#include "rules/tokens.h"

#include <string.h>

enum { TALLEST = 500 };

typedef struct {
    Passage whole;
    Token token;
    size_t last_end;
    GPtrArray *memory;
    Diag *diag;
    int depth;
    bool failed;
} Parser;

static void advance(Parser *parser)
{
    parser->last_end = parser->token.passage.end;
    if (!parser->failed)
        parser->token = tokens_next((Passage){parser->whole.attribute, parser->last_end, parser->whole.end},
                                    parser->memory);
}

G_GNUC_PRINTF(2, 3) static void fail(Parser *parser, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *message = g_strdup_vprintf(format, values);
    va_end(values);
    if (!parser->failed)
        diag_error(parser->diag, passage_site(parser->token.passage), "%s", message);
    parser->failed = true;
    parser->token.text = "";
    parser->token.is_word = false;
}

static bool sees(const Parser *parser, const char *text)
{
    return g_ascii_strcasecmp(parser->token.text, text) == 0;
}

static bool takes(Parser *parser, const char *text)
{
    bool found = sees(parser, text);
    if (found)
        advance(parser);
    return found;
}

static bool sees_name(const Parser *parser)
{
    return parser->token.is_word && !sees(parser, "and") && !sees(parser, "or") && !sees(parser, "not");
}

static bool sees_value(const Parser *parser)
{
    return sees_name(parser) || sees(parser, "(") || sees(parser, "-") || sees(parser, "+");
}

static void fail_unexpected(Parser *parser, const char *wanted)
{
    static const char *const advice[][2] = {
        {"&", "write 'and'"},
        {"||", "write 'or'"},
        {"!", "write 'not'"},
        {"|", "it parts the values after '=', as in x=1|2; between conditions write 'or'"},
        {"..", "a range comes after '=', as in x=1..3"},
        {",", "join conditions with 'and' or 'or', and values with '|'"},
        {")", "it closes no bracket"},
        {"x", "to multiply, write '*'"},
        {"is", "write '='"},
        {":", "odds are found by dividing, and a grid's column for them is written key=\"2\" label=\"2:1\""},
        {"d6", "for a number of dice that varies, write dice=\"NUMBER\" and die=\"6\" in the <roll>"},
    };
    for (size_t i = 0; !wanted && i < G_N_ELEMENTS(advice); i++)
        if (sees(parser, advice[i][0]))
            fail(parser, "'%s' cannot stand here: %s", parser->token.text, advice[i][1]);
    if (sees(parser, "!"))
        fail(parser, "'!' cannot stand here: write 'not'");
    else if (!wanted && (parser->token.is_word || sees(parser, "(")))
        fail(parser, "something is missing before '%.60s', such as 'and', 'or' or a sign",
             parser->token.text);
    else if (!wanted)
        fail(parser, "'%s' cannot stand here", parser->token.text);
    else if (sees(parser, ""))
        fail(parser, "this stops short: %s should come next", wanted);
    else
        fail(parser, "%s should come here, not '%.60s'", wanted, parser->token.text);
}

static void grow(Parser *parser, Syntax *node, const Syntax *child)
{
    node->height = MAX(node->height, child ? child->height + 1 : 0);
    node->passage.end = MAX(parser->last_end, node->passage.start);
    if (node->height > TALLEST)
        fail(parser, "this has more than %d parts in a row: give some of them a name", TALLEST);
}

static Syntax *make(Parser *parser, SyntaxKind kind, size_t start, Syntax *x, Syntax *y)
{
    Syntax *node = g_new(Syntax, 1);
    g_ptr_array_add(parser->memory, node);
    *node = (Syntax){.kind = kind, .x = x, .y = y, .passage = {parser->whole.attribute, start, start}};
    grow(parser, node, x);
    grow(parser, node, y);
    return node;
}

static Syntax *operate(Parser *parser, ExprKind operation, size_t start, Syntax *x, Syntax *y)
{
    Syntax *node = make(parser, SYNTAX_OPERATOR, start, x, y);
    node->operation = operation;
    return node;
}

static size_t here(const Parser *parser)
{
    return parser->token.passage.start;
}

static Syntax *nested(Parser *parser, Syntax *(*read)(Parser *))
{
    if (++parser->depth > EXPR_MAX_DEPTH)
        fail(parser, "this is nested more than %d deep, which is the limit", EXPR_MAX_DEPTH);
    Syntax *node = read(parser);
    parser->depth--;
    return node;
}

static Syntax *disjunction(Parser *parser);

static void close_bracket(Parser *parser, Syntax *node)
{
    if (sees(parser, ""))
        fail_unexpected(parser, "')'");
    else if (!takes(parser, ")"))
        fail_unexpected(parser, NULL);
    grow(parser, node, NULL);
}

static Syntax *segment(Parser *parser)
{
    Syntax *node = make(parser, SYNTAX_WORD, here(parser), NULL, NULL);
    node->word = parser->token.text;
    if (takes(parser, "(")) {
        node->kind = SYNTAX_GROUP;
        node->x = nested(parser, disjunction);
        grow(parser, node, node->x);
        close_bracket(parser, node);
        return node;
    }
    if (!sees_name(parser))
        fail_unexpected(parser, "a name or a number");
    advance(parser);
    grow(parser, node, NULL);
    if (syntax_is_number(node) || !takes(parser, "("))
        return node;
    node->called = true;
    for (Syntax **last = &node->x; last == &node->x ? !sees(parser, ")") : takes(parser, ",");
         last = &(*last)->next) {
        *last = nested(parser, disjunction);
        grow(parser, node, *last);
    }
    close_bracket(parser, node);
    return node;
}

static Syntax *path(Parser *parser)
{
    Syntax *node = segment(parser);
    if (sees(parser, ".") && syntax_is_number(node))
        fail(parser, "numbers are whole: for a half, write x/2, up(x/2) or round(x/2)");
    if (takes(parser, ".")) {
        node->dotted = nested(parser, path);
        grow(parser, node, node->dotted);
    }
    return node;
}

static Syntax *signed_value(Parser *parser)
{
    size_t start = here(parser);
    if (takes(parser, "+"))
        return nested(parser, signed_value);
    if (!takes(parser, "-"))
        return path(parser);
    if (!sees_name(parser) && !sees(parser, "("))
        return make(parser, SYNTAX_NONE, start, NULL, NULL);
    return operate(parser, EXPR_NEGATE, start, path(parser), NULL);
}

static Syntax *product(Parser *parser)
{
    size_t start = here(parser);
    Syntax *node = signed_value(parser);
    while (sees(parser, "*") || sees(parser, "/") || sees(parser, "%")) {
        ExprKind operation = sees(parser, "*")   ? EXPR_MULTIPLY
                             : sees(parser, "/") ? EXPR_DIVIDE
                                                 : EXPR_REMAINDER;
        advance(parser);
        node = operate(parser, operation, start, node, signed_value(parser));
    }
    return node;
}

static Syntax *total(Parser *parser)
{
    size_t start = here(parser);
    Syntax *node = product(parser);
    while (sees(parser, "+") || sees(parser, "-")) {
        ExprKind operation = sees(parser, "+") ? EXPR_ADD : EXPR_SUBTRACT;
        advance(parser);
        node = operate(parser, operation, start, node, product(parser));
    }
    return node;
}

static Syntax *alternative(Parser *parser, bool is_key)
{
    size_t start = here(parser);
    Syntax *(*end)(Parser *) = is_key ? signed_value : total;
    Syntax *low = sees(parser, "..") ? NULL : end(parser);
    if (is_key && low && takes(parser, "+"))
        return make(parser, SYNTAX_RANGE, start, low, NULL);
    if (is_key && low && takes(parser, "-"))
        return make(parser, SYNTAX_RANGE, start, low, end(parser));
    if (!takes(parser, "..") && low)
        return low;
    return make(parser, SYNTAX_RANGE, start, low, sees_value(parser) || !low ? end(parser) : NULL);
}

static Syntax *match(Parser *parser, Syntax *subject, ExprKind operation, bool is_key)
{
    Syntax *node = make(parser, SYNTAX_MATCH, subject ? subject->passage.start : here(parser), subject, NULL);
    node->operation = operation;
    Syntax **last = &node->y;
    do {
        *last = alternative(parser, is_key);
        grow(parser, node, *last);
        last = &(*last)->next;
    } while (takes(parser, "|"));
    return node;
}

static bool sees_comparison(const Parser *parser, ExprKind *operation)
{
    static const char *const signs[] = {"=", "!=", "<", "<=", ">", ">="};
    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++) {
        *operation = EXPR_EQUAL + i;
        if (sees(parser, signs[i]))
            return true;
    }
    return false;
}

static Syntax *comparison(Parser *parser)
{
    size_t start = here(parser);
    Syntax *node = total(parser);
    ExprKind operation;
    if (!sees_comparison(parser, &operation))
        return node;
    advance(parser);
    node = operation <= EXPR_UNEQUAL ? match(parser, node, operation, false)
                                     : operate(parser, operation, start, node, total(parser));
    if (sees_comparison(parser, &operation))
        fail(parser,
             "comparisons cannot be chained: join them with 'and' or 'or', or write a range as x=1..3");
    return node;
}

static Syntax *negation(Parser *parser)
{
    size_t start = here(parser);
    if (!takes(parser, "not"))
        return comparison(parser);
    return operate(parser, EXPR_NOT, start,
                   sees(parser, "not") ? nested(parser, negation) : comparison(parser), NULL);
}

static Syntax *conjunction(Parser *parser)
{
    size_t start = here(parser);
    Syntax *node = negation(parser);
    while (takes(parser, "and"))
        node = operate(parser, EXPR_AND, start, node, negation(parser));
    return node;
}

static Syntax *disjunction(Parser *parser)
{
    size_t start = here(parser);
    Syntax *node = conjunction(parser);
    while (takes(parser, "or"))
        node = operate(parser, EXPR_OR, start, node, conjunction(parser));
    return node;
}

static Syntax *arm(Parser *parser);

/* "if(condition, effects, effects)", where the second set may be left out. */
static Syntax *chosen_effects(Parser *parser)
{
    Syntax *node = make(parser, SYNTAX_CHOICE, here(parser), NULL, NULL);
    advance(parser);
    if (!takes(parser, "("))
        fail_unexpected(parser, "'('");
    node->x = nested(parser, disjunction);
    if (!takes(parser, ","))
        fail_unexpected(parser, "a comma and effects");
    node->y = nested(parser, arm);
    node->otherwise = takes(parser, ",") ? nested(parser, arm) : NULL;
    close_bracket(parser, node);
    return node;
}

static Syntax *effect(Parser *parser)
{
    size_t start = here(parser);
    if (sees(parser, "if"))
        return chosen_effects(parser);
    Syntax *name = sees(parser, "-") ? signed_value(parser) : path(parser);
    return make(parser, SYNTAX_ITEM, start, name, takes(parser, "=") ? total(parser) : NULL);
}

static Syntax *change(Parser *parser)
{
    size_t start = here(parser);
    Syntax *name = path(parser);
    if (!sees(parser, "=") && !sees(parser, ",") && !sees(parser, "") && !parser->token.is_word)
        fail_unexpected(parser, "'=' and a value");
    return make(parser, SYNTAX_ITEM, start, name, takes(parser, "=") ? disjunction(parser) : NULL);
}

static Syntax *items(Parser *parser, Syntax *(*item)(Parser *), bool takes_commas)
{
    Syntax *first = item(parser);
    int count = 1;
    for (Syntax *last = first;
         (takes_commas && takes(parser, ",")) || takes(parser, "and") || parser->token.is_word;
         last = last->next) {
        if (sees(parser, "") && !parser->failed)
            break;
        last->next = item(parser);
        if (++count > TALLEST)
            fail(parser, "this list has more than %d items", TALLEST);
    }
    return first;
}

static Syntax *arm(Parser *parser)
{
    return items(parser, effect, false);
}

Parse syntax_parse(Passage passage, Grammar grammar, Diag *diag)
{
    Parser parser = {.whole = passage, .memory = g_ptr_array_new_with_free_func(g_free), .diag = diag};
    parser.token.passage.end = passage.start;
    advance(&parser);
    const Syntax *root = grammar == GRAMMAR_EXPRESSION ? disjunction(&parser)
                         : grammar == GRAMMAR_KEY
                             ? match(&parser, NULL, EXPR_EQUAL, true)
                             : items(&parser, grammar == GRAMMAR_EFFECTS ? effect : change, true);
    if (!sees(&parser, ""))
        fail_unexpected(&parser, NULL);
    return (Parse){parser.failed ? NULL : root, parser.memory};
}

void syntax_clear(Parse *parse)
{
    g_ptr_array_unref(parse->memory);
}

bool syntax_is_bare(const Syntax *syntax)
{
    return syntax->kind == SYNTAX_WORD && !syntax->called && !syntax->dotted;
}

bool syntax_is_number(const Syntax *syntax)
{
    return syntax_is_bare(syntax) && *syntax->word && !syntax->word[strspn(syntax->word, "0123456789")];
}

bool syntax_says(const Syntax *syntax, const char *word)
{
    return syntax->kind == SYNTAX_WORD && g_ascii_strcasecmp(syntax->word, word) == 0;
}
