/* Taking the plan out of a line: its clauses become marks, and the words that are left are kept. */
#include "battle/orders/plan_marks_private.h"

#include "base/array.h"
#include "battle/conditions/read_condition.h"
#include "battle/words/vocabulary.h"

static void mark_clear(gpointer data)
{
    PlanMark *mark = data;
    g_clear_pointer(&mark->condition, g_array_unref);
    g_free(mark->fault);
}

static void add_mark(PlanReader *plan, PlanMark mark)
{
    g_array_append_val(plan->marks, mark);
}

static const Token *kept_token(const PlanReader *plan, int index)
{
    return &g_array_index(plan->kept, Token, index);
}

static void keep_word(PlanReader *plan, const char *word, size_t end)
{
    g_array_append_vals(plan->kept, &(Token){.text = (char *)word, .end = end}, 1);
}

/* The tokens kept so far, from the last but `count`. */
static Reading kept_tail(const PlanReader *plan, int count)
{
    Reading tail = plan->line;
    tail.tokens = (const Token *)plan->kept->data;
    tail.end = (int)plan->kept->len;
    tail.at = MAX(tail.end - count, 0);
    return tail;
}

static bool comes_next(Reading reading, Meaning meaning)
{
    return vocabulary_length(&reading, meaning, NULL) > 0;
}

static bool last_kept_is(const PlanReader *plan, Meaning meaning)
{
    return comes_next(kept_tail(plan, 1), meaning);
}

/* The first verb that is such a blow and has a target, as its first form with one; or NULL. */
static const Form *hostile_form(const Ruleset *rules, Hostility kind)
{
    for (const Verb *verb = rules->verbs; verb < rules->verbs + rules->verb_count; verb++)
        for (int i = 0; verb->hostile == kind && i < verb->form_count; i++)
            if (form_has_word(&verb->forms[i], WORD_TARGET))
                return &verb->forms[i];
    return NULL;
}

static bool is_a_verb(Reading reading)
{
    return (read_is_verb(&reading) && !reading_is(&reading, "always")) || comes_next(reading, SAYS_RETORT) ||
           comes_next(reading, SAYS_WAIT);
}

/* How many words come next that are all the fixed beginning of one of the rule set's wordings. */
static int own_opening(const Reading *reading)
{
    const Ruleset *rules = reading->scenario->rules;
    int most = 0;
    for (const Verb *verb = rules->verbs; verb < rules->verbs + rules->verb_count; verb++) {
        for (const Form *form = verb->forms; form < verb->forms + verb->form_count; form++) {
            int count = 0;
            while (count < form->word_count && reading->at + count < reading->end &&
                   form_has_spelling(form, count, reading->tokens[reading->at + count].text))
                count++;
            if (count == form->word_count || form->words[count].kind != WORD_FIXED)
                most = MAX(most, count);
        }
    }
    return most;
}

/* Whether the rule set has the next word further on in a wording of the current verb. */
static bool continues_own_wording(const PlanReader *plan, const Reading *reading)
{
    const Ruleset *rules = reading->scenario->rules;
    for (const Verb *verb = rules->verbs; plan->verb >= 0 && verb < rules->verbs + rules->verb_count; verb++)
        for (const Form *form = verb->forms; form < verb->forms + verb->form_count; form++)
            for (int i = 1; i < form->word_count; i++)
                if (form_has_spelling(form, i, reading_peek(reading)) &&
                    form_has_spelling(form, 0, kept_token(plan, plan->verb)->text))
                    return true;
    return false;
}

/* "countercharge" and "return fire" are put into the rule set's words, with the attacker for a target. */
static bool take_retorting(PlanReader *plan, Reading *scan)
{
    Reading ahead = *scan;
    int kind = HOSTILE_NOT;
    const Form *form =
        vocabulary_take(&ahead, SAYS_RETORT, &kind) ? hostile_form(scan->scenario->rules, kind) : NULL;
    if (!form || own_opening(scan) >= ahead.at - scan->at)
        return false;
    size_t end = ahead.tokens[ahead.at - 1].end;
    plan->verb = (int)plan->kept->len;
    for (const Word *word = form->words; word->kind == WORD_FIXED; word++)
        keep_word(plan, word->spellings[0], end);
    *scan = ahead;
    vocabulary_take(&ahead, SAYS_AT, NULL);
    Reading name = ahead, word = ahead;
    int enemy = NOBODY;
    vocabulary_take(&word, SAYS_WHOSE, NULL);
    if (reading_try_entity(&name, WANT_ENEMY, &enemy) || reading_is(&word, "nearest") ||
        comes_next(word, SAYS_CULPRIT))
        *scan = ahead;
    else
        keep_word(plan, "nearest", end);
    add_mark(plan, (PlanMark){enemy == NOBODY ? MARK_CULPRIT : MARK_CLAUSE, end, .blow = kind});
    return true;
}

static bool take_attacker(PlanReader *plan, Reading *scan)
{
    Reading ahead = *scan;
    if (plan->verb < 0 || scan->tokens[scan->at - 1].stop ||
        !(last_kept_is(plan, SAYS_AT) || last_kept_is(plan, SAYS_ELSE) ||
          (plan->verb + 1 == (int)plan->kept->len && !last_kept_is(plan, SAYS_DEFEND))))
        return false;
    int blow = HOSTILE_NOT;
    vocabulary_take(&ahead, SAYS_WHOSE, NULL);
    if (!vocabulary_take(&ahead, SAYS_CULPRIT, &blow) || scenario_find(scan->scenario, reading_peek(scan)))
        return false;
    size_t end = ahead.tokens[ahead.at - 1].end;
    keep_word(plan, "nearest", end);
    add_mark(plan, (PlanMark){MARK_CULPRIT, end, .blow = blow});
    *scan = ahead;
    return true;
}

static bool has_verb_ahead(Reading scan)
{
    for (; scan.at < scan.end && !comes_next(scan, SAYS_NEXT_PART); scan.at++)
        if (is_a_verb(scan))
            return true;
    return false;
}

/* Begins a part that owes nothing to those before it. */
static void part_from(PlanReader *plan, size_t anchor)
{
    bool joined = last_kept_is(plan, SAYS_JOINER);
    g_array_set_size(plan->kept, plan->kept->len - joined);
    keep_word(plan, "then", kept_token(plan, (int)plan->kept->len - 1)->end);
    add_mark(plan, (PlanMark){MARK_APART, .anchor = anchor});
    plan->verb = -1;
}

/* "wait until turn 3, then advance" is "on turn 3, advance". */
static bool drop_waiting(PlanReader *plan)
{
    Reading part = kept_tail(plan, (int)plan->kept->len - MAX(plan->verb, 0));
    if (plan->verb < 0 || !vocabulary_take(&part, SAYS_WAIT, NULL))
        return false;
    while (vocabulary_take(&part, SAYS_STILL, NULL) || vocabulary_take(&part, SAYS_WHOSE, NULL))
        continue;
    if (part.at < part.end)
        return false;
    g_array_set_size(plan->kept, plan->verb);
    plan->verb = -1;
    return true;
}

/* Settles which part a clause is for, now that `scan` has reached its end. */
static void place_clause(PlanReader *plan, Reading *scan, PlanMark *mark, bool after_stop)
{
    Reading next = *scan;
    bool then = reading_take(&next, "then");
    bool more = has_verb_ahead(next);
    if (mark->clause == CLAUSE_UNTIL && more && drop_waiting(plan))
        mark->clause = CLAUSE_IF;
    bool joined = last_kept_is(plan, SAYS_BESIDES) && plan->kept->len > 1;
    bool leads = plan->verb < 0 || (more && mark->clause == CLAUSE_IF && (joined || after_stop || !then));
    if (!leads) {
        g_array_set_size(plan->kept, plan->kept->len - joined);
        mark->anchor = kept_token(plan, plan->verb)->end;
        return;
    }
    vocabulary_take(&next, SAYS_THEY, NULL);
    /* With nothing after it, it is for what came before, though no verb was known there. */
    bool last = next.at == next.end && plan->kept->len > 0;
    mark->anchor = (last ? kept_token(plan, (int)plan->kept->len - 1) : &scan->tokens[scan->at - 1])->end;
    if (plan->verb >= 0)
        part_from(plan, mark->anchor);
    *scan = next;
}

/* In "if f1 is charged, fall back", the unit of the condition is the one that has the order. */
static void lend_subject(PlanReader *plan, const Reading *scan, const Condition *condition)
{
    int subject = condition_test(condition, 0)->subject;
    if (plan->kept->len > 0 || subject < 0 || entity_side(scan->scenario, subject) != scan->side)
        return;
    for (Reading ahead = *scan; ahead.at < ahead.end && !is_a_verb(ahead); ahead.at++)
        if (!comes_next(ahead, SAYS_MUST))
            return;
    keep_word(plan, entity_id(scan->scenario, subject), scan->tokens[scan->at - 1].end);
}

/* What follows cannot be trusted, so the rest of the line goes with it. */
static void give_up(PlanReader *plan, Reading *scan, char *fault)
{
    /* The verb may be one of plain English, which is not known here. */
    bool trails = plan->verb >= 0 ? !last_kept_is(plan, SAYS_BESIDES)
                                  : plan->kept->len > 0 && !last_kept_is(plan, SAYS_JOINER);
    g_array_set_size(plan->kept, plan->kept->len - last_kept_is(plan, SAYS_JOINER));
    int owner = plan->verb >= 0 ? plan->verb : (int)plan->kept->len - 1;
    add_mark(plan, (PlanMark){MARK_FAULT, trails ? kept_token(plan, owner)->end : SIZE_MAX, .fault = fault});
    scan->at = scan->end;
}

static bool take_opener(Reading *scan, Clause *clause)
{
    int kind = CLAUSE_IF;
    bool opens = comes_next(*scan, SAYS_ON_TURN) ? ++scan->at : vocabulary_take(scan, SAYS_IF, &kind);
    *clause = kind;
    return opens;
}

static bool take_clause(PlanReader *plan, Reading *scan)
{
    Reading ahead = *scan;
    PlanMark mark = {.kind = MARK_CLAUSE};
    if ((reading_is(scan, "once") && last_kept_is(plan, SAYS_AT)) || !take_opener(&ahead, &mark.clause) ||
        scenario_find(scan->scenario, reading_peek(scan)) || own_opening(scan) > 0 ||
        continues_own_wording(plan, scan))
        return false;
    mark.first = ahead.at;
    /* An order is carried out only if it can be, in any case. */
    bool idle = mark.clause == CLAUSE_IF && vocabulary_take(&ahead, SAYS_POSSIBLE, NULL);
    char *fault = idle ? NULL : read_condition(&ahead, &mark.condition);
    if (fault) {
        give_up(plan, scan, fault);
        return true;
    }
    mark.last = ahead.at;
    place_clause(plan, &ahead, &mark, scan->at > 0 && scan->tokens[scan->at - 1].stop);
    if (reading_is(scan, "whenever") || (idle && !reading_is(scan, "if")))
        add_mark(plan, (PlanMark){MARK_ALWAYS, .anchor = mark.anchor});
    if (!idle) {
        lend_subject(plan, &ahead, mark.condition);
        plan->chosen = mark.clause == CLAUSE_IF ? mark.condition : plan->chosen;
        add_mark(plan, mark);
    }
    *scan = ahead;
    return true;
}

static bool take_otherwise(PlanReader *plan, Reading *scan)
{
    Reading ahead = *scan;
    if (!plan->chosen || plan->verb < 0 || !vocabulary_take(&ahead, SAYS_OTHERWISE, NULL) ||
        !is_a_verb(ahead))
        return false;
    size_t anchor = ahead.tokens[ahead.at].end;
    part_from(plan, anchor);
    add_mark(plan, (PlanMark){MARK_CLAUSE, anchor, CLAUSE_UNLESS, .condition = g_array_ref(plan->chosen)});
    *scan = ahead;
    return true;
}

static bool take_always(PlanReader *plan, Reading *scan)
{
    Reading ahead = *scan;
    if (!reading_take(&ahead, "always") || !(is_a_verb(ahead) || comes_next(ahead, SAYS_IF)))
        return false;
    add_mark(plan, (PlanMark){MARK_ALWAYS, .anchor = ahead.tokens[ahead.at].end});
    *scan = ahead;
    return true;
}

static void keep_token(PlanReader *plan, Reading *scan)
{
    Reading name = *scan;
    int entity = NOBODY;
    bool several = reading_try_entity(&name, WANT_UNIT | WANT_PLACE, &entity) && name.at > scan->at + 1;
    if (reading_is(scan, "then")) {
        add_mark(plan, (PlanMark){MARK_THEN, .anchor = scan->tokens[scan->at].end + 1});
        plan->verb = -1;
    } else if (!several && (plan->verb < 0 || last_kept_is(plan, SAYS_AND)) && is_a_verb(*scan)) {
        plan->verb = (int)plan->kept->len;
    }
    int count = several ? name.at - scan->at : 1;
    g_array_append_vals(plan->kept, scan->tokens + scan->at, count);
    scan->at += count;
}

static int by_anchor(gconstpointer left, gconstpointer right)
{
    size_t one = ((const PlanMark *)left)->anchor, other = ((const PlanMark *)right)->anchor;
    return (one > other) - (one < other);
}

PlanReader *plan_reader_new(const Sender *sender, Reading *line)
{
    PlanReader *plan = g_new(PlanReader, 1);
    *plan = (PlanReader){sender,
                         sender->orders->all->len,
                         *line,
                         g_array_new(FALSE, FALSE, sizeof(Token)),
                         array_new(sizeof(PlanMark), mark_clear),
                         .verb = -1};
    for (Reading scan = *line; scan.at < scan.end;)
        if (!take_always(plan, &scan) && !take_otherwise(plan, &scan) && !take_clause(plan, &scan) &&
            !take_retorting(plan, &scan) && !take_attacker(plan, &scan))
            keep_token(plan, &scan);
    g_array_sort(plan->marks, by_anchor);
    *line = kept_tail(plan, (int)plan->kept->len);
    return plan;
}
