"""The steps of "Orders by touch" in the player's guide, on a shipped battle."""

import re
import tempfile
import unittest
from pathlib import Path

from phone import Phone, adjutant
from touching import Player


class Guide(unittest.TestCase):
    def test_the_steps_give_an_order_and_every_button_that_the_guide_names_is_there(self):
        section = Path("docs/player.md").read_text().split("## Orders by touch")[1]
        named = re.findall(r"\*\*(.+?)\*\*", section)
        with tempfile.TemporaryDirectory() as folder, Phone() as phone:
            adjutant(folder, "scenario", "vimeiro-map")
            adjutant(folder, "resolve", "vimeiro-map", "vimeiro-map/turn-1.orders", "--seed", "dawn", "-o", "turn-1")
            player = Player(phone, Path(folder, "turn-1/british.html"))
            shown = phone.one("figure").text
            player.press(named[0])
            player.press(named[1])
            player.touch_unit("b1")
            player.touch_spot("K13")
            self.assertIn("b1 move to K13", phone.one("textarea").get_attribute("value"))
            shown += phone.one("figure").text
            self.assertEqual([name for name in named if name not in shown], [])
