/* A member added to the model must be added here. The generator writes every member in order, so one that is
 * missed shows as a missing initializer in the generated rule sets. */
#include "rules/shape.h"

/* These describe members of the struct `T`. */
#define MEMBER(name, kind, holding, count, incidental)                                                       \
    {                                                                                                        \
#name, &shape_##kind, holding, offsetof(T, name), offsetof(T, count), incidental                     \
    }
#define HELD(name, kind) MEMBER(name, kind, HELD_INLINE, name, false)
#define POINTER(name, kind) MEMBER(name, kind, HELD_POINTER, name, false)
#define INCIDENTAL(name, kind) MEMBER(name, kind, HELD_INLINE, name, true)
#define ARRAY(name, kind, count) MEMBER(name, kind, HELD_ARRAY, count, false), INCIDENTAL(count, int)
#define INCIDENTAL_ARRAY(name, kind, count)                                                                  \
    MEMBER(name, kind, HELD_ARRAY, count, true), INCIDENTAL(count, int)
#define INT(name) HELD(name, int)
#define BOOL(name) HELD(name, flag)
#define TEXT(name) HELD(name, text)
#define EXPR(name) POINTER(name, expr)
#define MARK HELD(mark, mark)

#define NAME_OF(type) G_STRINGIFY(type)
#define MEMBERS(...) ((const Member[]){__VA_ARGS__})
#define STRUCT(...)                                                                                          \
    {                                                                                                        \
        NAME_OF(T), SHAPE_STRUCT, sizeof(T), MEMBERS(__VA_ARGS__), G_N_ELEMENTS(MEMBERS(__VA_ARGS__))        \
    }

_Static_assert(sizeof(ExprKind) == sizeof(int), "enums are read as ints");

static const Shape shape_int = {"int", SHAPE_INT, sizeof(int), NULL, 0};
static const Shape shape_flag = {"bool", SHAPE_BOOL, sizeof(bool), NULL, 0};
static const Shape shape_entry = {"uint16_t", SHAPE_ENTRY, sizeof(uint16_t), NULL, 0};
static const Shape shape_text = {"char *const", SHAPE_TEXT, sizeof(char *), NULL, 0};

/* clang-format off */
#define T Site
static const Shape shape_site = STRUCT(TEXT(file), INT(line), INT(column));
#undef T

#define T Span
static const Shape shape_span = STRUCT(INT(low), INT(high));
#undef T

#define T Expr
static const Shape shape_expr = STRUCT(INT(kind), INT(type), INT(choice), INT(index), INT(value), EXPR(x),
    EXPR(y), EXPR(z), ARRAY(spans, span, span_count), ARRAY(names, text, name_count));
#undef T

#define T Mark
static const Shape shape_mark = STRUCT(INT(origin), ARRAY(rulings, int, ruling_count), INT(layer),
    INCIDENTAL(site, site));
#undef T

#define T PhrasePiece
static const Shape shape_phrase_piece = STRUCT(TEXT(text), EXPR(value));
#undef T

#define T Phrase
static const Shape shape_phrase = STRUCT(ARRAY(pieces, phrase_piece, piece_count), INCIDENTAL(text, text));
#undef T

#define T Requirement
static const Shape shape_requirement = STRUCT(TEXT(id), EXPR(that), EXPR(when), HELD(reason, phrase),
    BOOL(late), MARK);
#undef T

#define T Word
static const Shape shape_word = STRUCT(INT(kind), INT(index), ARRAY(spellings, text, spelling_count));
#undef T

#define T Form
static const Shape shape_form = STRUCT(ARRAY(words, word, word_count));
#undef T

#define T Verb
static const Shape shape_verb = STRUCT(TEXT(id), TEXT(label), TEXT(say), TEXT(help),
    ARRAY(forms, form, form_count), INT(phase), INT(slot), INT(target), BOOL(group), BOOL(standing),
    BOOL(either_bound), BOOL(mutual), ARRAY(requirements, requirement, requirement_count), EXPR(cost),
    INT(pay), INT(combine), EXPR(rank), EXPR(unordered), EXPR(reach), EXPR(appetite), INT(procedure),
    EXPR(then), MARK);
#undef T

#define T Each
static const Shape shape_each = STRUCT(TEXT(id), TEXT(label), INT(kind), ARRAY(verbs, int, verb_count),
    EXPR(when), EXPR(foe), EXPR(then), INT(procedure), BOOL(simultaneous), BOOL(repeat), MARK);
#undef T

#define T Phase
static const Shape shape_phase = STRUCT(TEXT(id), TEXT(title), TEXT(summary), ARRAY(steps, each, step_count),
    MARK);
#undef T

#define T Sequence
static const Shape shape_sequence = STRUCT(BOOL(alternating), BOOL(both_bounds), BOOL(swap_lead),
    ARRAY(phases, phase, phase_count), MARK);
#undef T

#define T Victory
static const Shape shape_victory = STRUCT(EXPR(loses), EXPR(score), TEXT(text), INT(turns), MARK);
#undef T

#define T BoardRules
static const Shape shape_board_rules = STRUCT(BOOL(hex), BOOL(face_corners), INT(facings), INT(cell),
    INT(diagonal), EXPR(cost), EXPR(limit), EXPR(turn), EXPR(backward), EXPR(stop), EXPR(stack), EXPR(pass),
    EXPR(priority), BOOL(always_one), EXPR(height), EXPR(screen), EXPR(hides), EXPR(sees), MARK);
#undef T

#define T Ruling
static const Shape shape_ruling = STRUCT(TEXT(id), TEXT(title), TEXT(reason), INT(origin),
    INCIDENTAL(site, site));
#undef T

#define T Constant
static const Shape shape_constant = STRUCT(TEXT(id), TEXT(label), INT(value), BOOL(is_distance),
    BOOL(on_sheet), INT(phase), MARK);
#undef T

#define T Option
static const Shape shape_option = STRUCT(TEXT(id), TEXT(label), TEXT(look), MARK);
#undef T

#define T Class
static const Shape shape_class = STRUCT(TEXT(id), TEXT(label), ARRAY(options, int, option_count), MARK);
#undef T

#define T Fact
static const Shape shape_fact = STRUCT(TEXT(id), TEXT(label), TEXT(negative_label), TEXT(look), INT(type),
    INT(of), INT(lasts), INT(min), INT(max), INT(choice), ARRAY(options, option, option_count),
    ARRAY(classes, class, class_count), EXPR(is), EXPR(map), EXPR(fallback), INT(engine), INT(verb),
    BOOL(is_distance), BOOL(quiet), BOOL(track), MARK);
#undef T

#define T Role
static const Shape shape_role = STRUCT(TEXT(id), TEXT(label), INT(max), INT(lasts), INT(inverse), EXPR(is),
    EXPR(map), EXPR(fallback), BOOL(follows), INT(engine), MARK);
#undef T

#define T Axis
static const Shape shape_axis = STRUCT(TEXT(name), EXPR(value), INT(count), ARRAY(cuts, int, cut_count),
    BOOL(may_be_none));
#undef T

#define T Selector
static const Shape shape_selector = STRUCT(ARRAY(axes, axis, axis_count),
    ARRAY(entries, entry, entry_count));
#undef T

#define T Cell
static const Shape shape_cell = STRUCT(EXPR(value), INCIDENTAL(text, text), MARK);
#undef T

#define T Row
static const Shape shape_row = STRUCT(TEXT(id), TEXT(label), TEXT(group), EXPR(when), EXPR(unless),
    INCIDENTAL(when_text, text), INCIDENTAL(unless_text, text), ARRAY(cells, cell, cell_count),
    HELD(instead, cell), ARRAY(overrides, int, override_count), BOOL(overrides_all), BOOL(others),
    BOOL(hidden), INT(serial), MARK);
#undef T

#define T Column
static const Shape shape_column = STRUCT(TEXT(id), ARRAY(headings, text, heading_count), EXPR(when),
    INT(field), BOOL(is_distance), BOOL(is_signed), MARK);
#undef T

#define T Field
static const Shape shape_field = STRUCT(TEXT(id), INT(type), INT(choice), INCIDENTAL(columns, selector));
#undef T

#define T Footnote
static const Shape shape_footnote = STRUCT(TEXT(text), MARK);
#undef T

#define T Table
static const Shape shape_table = STRUCT(TEXT(id), TEXT(title), TEXT(corner), TEXT(corner_label),
    BOOL(is_grid), BOOL(on_sheet), INT(phase), INT(found_fact), ARRAY(rows, row, row_count),
    ARRAY(columns, column, column_count), ARRAY(fields, field, field_count), INCIDENTAL(selector, selector),
    ARRAY(footnotes, footnote, footnote_count), MARK);
#undef T

#define T Term
static const Shape shape_term = STRUCT(TEXT(id), TEXT(caption), TEXT(group), EXPR(add), EXPR(when),
    EXPR(per), EXPR(over), INCIDENTAL(add_text, text), INCIDENTAL(when_text, text), INT(serial), MARK);
#undef T

#define T Sum
static const Shape shape_sum = STRUCT(TEXT(id), TEXT(title), BOOL(on_sheet), BOOL(is_distance), INT(phase),
    ARRAY(terms, term, term_count), ARRAY(footnotes, footnote, footnote_count), MARK);
#undef T

#define T Die
static const Shape shape_die = STRUCT(TEXT(id), TEXT(label), ARRAY(faces, text, face_count), MARK);
#undef T

#define T Assignment
static const Shape shape_assignment = STRUCT(INT(fact), EXPR(value));
#undef T

#define T Effect
static const Shape shape_effect = STRUCT(TEXT(id), TEXT(label), TEXT(plural), BOOL(worst), BOOL(quiet),
    BOOL(ends_contact), BOOL(is_distance), INT(severity), ARRAY(changes, assignment, change_count),
    INT(link), INT(unlink), INT(action), EXPR(span), EXPR(through), EXPR(shove), BOOL(straight_back),
    EXPR(blocked), EXPR(off), MARK);
#undef T

#define T Settle
static const Shape shape_settle = STRUCT(TEXT(id), TEXT(caption), EXPR(when), EXPR(then),
    ARRAY(changes, assignment, change_count), INCIDENTAL_ARRAY(watched, int, watched_count), MARK);
#undef T

#define T Tally
static const Shape shape_tally = STRUCT(INT(slot), TEXT(label), INT(kind), INT(nth),
    ARRAY(worths, int, worth_count), EXPR(at_least), EXPR(at_most));
#undef T

#define T Argument
static const Shape shape_argument = STRUCT(INT(slot), EXPR(value));
#undef T

#define T Take
static const Shape shape_take = STRUCT(INT(slot), INT(callee_slot));
#undef T

#define T Step
static const Shape shape_step = STRUCT(TEXT(id), TEXT(label), INT(kind), INT(parties), EXPR(when),
    EXPR(value), EXPR(otherwise), INT(slot), INT(die), INT(sides), EXPR(bonus),
    ARRAY(tallies, tally, tally_count), INT(procedure), EXPR(a), EXPR(b),
    ARRAY(arguments, argument, argument_count), ARRAY(takes, take, take_count), HELD(reason, phrase), MARK);
#undef T

#define T Slot
static const Shape shape_slot = STRUCT(TEXT(id), INT(type), INT(choice), INT(fact));
#undef T

#define T Procedure
static const Shape shape_procedure = STRUCT(TEXT(id), TEXT(title), INT(party_count), INT(phase),
    ARRAY(steps, step, step_count), ARRAY(slots, slot, slot_count),
    MEMBER(facts, int, HELD_ARRAY, fact_count, true), MEMBER(roles, int, HELD_ARRAY, role_count, true),
    INCIDENTAL(fact_count, int), INCIDENTAL(role_count, int), MARK);
#undef T

#define T Note
static const Shape shape_note = STRUCT(TEXT(id), TEXT(title), TEXT(text), INT(phase), BOOL(on_sheet), MARK);
#undef T

#define T Example
static const Shape shape_example = STRUCT(TEXT(title), INT(procedure), TEXT(facts), TEXT(dice), TEXT(expect),
    EXPR(holds), TEXT(holds_text), HELD(facts_site, site), HELD(dice_site, site), HELD(expect_site, site),
    MARK);
#undef T

#define T Oddity
static const Shape shape_oddity = STRUCT(TEXT(text), MARK);
#undef T

#define T Change
static const Shape shape_change = STRUCT(TEXT(what), TEXT(before), TEXT(after), INT(layer));
#undef T

#define T Layer
static const Shape shape_layer = STRUCT(INCIDENTAL(id, text), INCIDENTAL(file, text), TEXT(club),
    INCIDENTAL(text, text), INT(kind), INCIDENTAL(built_in, flag));
#undef T

#define T Ruleset
const Shape shape_ruleset = STRUCT(INCIDENTAL(id, text), TEXT(title), TEXT(subtitle), TEXT(credit),
    INCIDENTAL(fingerprint, text), TEXT(distance_unit), TEXT(distance_short), INT(frontage),
    ARRAY(layers, layer, layer_count), ARRAY(rulings, ruling, ruling_count),
    ARRAY(constants, constant, constant_count), ARRAY(facts, fact, fact_count),
    ARRAY(roles, role, role_count), ARRAY(tables, table, table_count), ARRAY(sums, sum, sum_count),
    ARRAY(dice, die, die_count), ARRAY(effects, effect, effect_count), ARRAY(settles, settle, settle_count),
    ARRAY(procedures, procedure, procedure_count),
    ARRAY(unit_requirements, requirement, unit_requirement_count), ARRAY(verbs, verb, verb_count),
    HELD(sequence, sequence), HELD(victory, victory), POINTER(board, board_rules),
    ARRAY(notes, note, note_count), INCIDENTAL_ARRAY(examples, example, example_count),
    INCIDENTAL_ARRAY(accepted, oddity, accepted_count), INCIDENTAL_ARRAY(changes, change, change_count),
    INT(serial_count), INCIDENTAL(cases_proved, int));
#undef T
/* clang-format on */

const void *shape_items(const Member *member, const void *holder, int *count)
{
    const char *place = (const char *)holder + member->offset;
    const void *items = member->holding == HELD_INLINE ? place : *(const void *const *)(const void *)place;
    *count = items != NULL;
    if (items && member->holding == HELD_ARRAY)
        *count = shape_number(&shape_int, (const char *)holder + member->count_offset);
    return items;
}

int shape_number(const Shape *shape, const void *item)
{
    if (shape->kind == SHAPE_BOOL)
        return *(const bool *)item;
    return shape->kind == SHAPE_ENTRY ? *(const uint16_t *)item : *(const int *)item;
}
