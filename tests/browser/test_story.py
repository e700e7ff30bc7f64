"""Leafing through the story of a game."""

import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from phone import PROGRAM, Phone


class Story(unittest.TestCase):
    def test_one_turn_is_shown_at_a_time_and_all_without_scripts(self):
        commands = "".join(re.findall(r"```sh\n(.*?)```", Path("docs/endings.md").read_text(), re.S))
        with tempfile.TemporaryDirectory() as folder, Phone() as phone:
            subprocess.run(["sh", "-ec", f'adjutant() {{ "$0" "$@"; }}\n{commands}', PROGRAM], cwd=folder,
                           check=True, capture_output=True)

            def shown():
                return [turn.get_attribute("id") for turn in phone.all("[id^='turn-']") if turn.is_displayed()]

            phone.open(Path(folder, "lane.html"))
            self.assertEqual(shown(), ["turn-1"])
            phone.press(phone.one(".turns [name^='Later']"))
            self.assertEqual(shown(), ["turn-2"])
            self.assertEqual(sum(each.is_displayed() for each in phone.all(".touch .map")), 1)
            self.assertLessEqual(phone.js("return document.documentElement.scrollWidth"), 360)
            phone.press(phone.one(".turns [name='All']"))
            self.assertEqual(len(shown()), 3)
            self.assertEqual(phone.complaints(), [])

            phone.screen(scripts=False)
            phone.open(Path(folder, "lane.html"))
            self.assertIn("Turn 3", phone.one("main").text)
