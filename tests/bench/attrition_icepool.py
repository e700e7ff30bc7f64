"""The question of attrition.xml put to icepool: prints the exact chance that a alone survives.

With a file of `adjutant odds --json` as its argument, it checks every outcome there against its own instead.
"""
import json
import sys
from fractions import Fraction

import icepool


def fight_round(a, b):
    if a == 0 or b == 0:
        return a, b
    return icepool.map(lambda by_a, by_b: (max(a - by_b, 0), max(b - by_a, 0)),
                       a @ (icepool.d6 >= 4), b @ (icepool.d6 >= 5))


def bases_left(effects):
    return 0 if "destroyed" in effects else 12 - effects.get("hits", 0)


ends = icepool.Die([(12, 12)]).map(fight_round, star=True, repeat="inf")
chances = {end: Fraction(ways, ends.denominator()) for end, ways in ends.items() if ways}
if len(sys.argv) > 1:
    with open(sys.argv[1], encoding="utf-8") as file:
        outcomes = json.load(file)["outcomes"]
    sys.exit({(bases_left(o["a"]), bases_left(o["b"])): Fraction(o["p"]) for o in outcomes} != chances)
print(sum(p for (a, _), p in chances.items() if a > 0))
