/* The start of a player's order: its precheck, and its place among a unit's orders. */
#pragma once

#include "battle/field/field.h"
#include "battle/orders/order_wording.h"

/* Leaves each order refused or in the book. If the turn is to be `played`, those that stand from earlier
 * turns are added to `orders` too. */
void admit_orders(Battlefield *field, Orders *orders, bool played);

/* An order in the standard wording, with the enemy named as its own side knows him. The caller frees it. */
static inline char *admit_wording(const Battlefield *field, const Order *order)
{
    return order_wording(order, field_wording_for(field, order->side));
}

/* formations.c: leaves out of each order that was given to a formation by its name the units that cannot take
 * it, and those that have an order of their own. */
void formations_thin(Battlefield *field, const Orders *orders);

/* admit_plans.c: which of the orders that wait for a condition are in force, of those sent now and those sent
 * before. */
typedef struct PlanIntake PlanIntake;

/* Looks over this turn's orders, and marks as `carried` those that a player has only sent back. */
PlanIntake *plan_intake_new(Battlefield *field, const GPtrArray *all);
void plan_intake_free(PlanIntake *intake);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PlanIntake, plan_intake_free)

/* Puts an order that waits into the book, or settles it. */
void plan_intake_admit(const PlanIntake *intake, Order *order);

/* Whether an order from an earlier turn has been sent back. */
bool plan_intake_is_renewed(const PlanIntake *intake, const Order *old);
/* The new order that takes the place of such a one for `unit`, or NULL. */
const Order *plan_intake_successor(const PlanIntake *intake, const Order *old, int unit);
