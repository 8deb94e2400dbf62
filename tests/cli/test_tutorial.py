"""docs/tutorial.md, step by step."""

import re
import zipfile

from program import result
from tutorial import TUTORIAL, follow


def test_its_steps_print_what_it_shows_and_end_in_a_game_that_can_be_won():
    sessions = follow()
    assert len(sessions) == 2
    for shown, printed in sessions:
        assert printed == shown

    assert "index.html" in zipfile.ZipFile("raven-keep.zip").namelist()
    run = result("run", "raven-keep.zip", "--driver", "pilot")
    assert (run["levelsWon"], run["levels"][2]["enemies"]) == (3, 2)


def test_its_links_lead_somewhere():
    links = re.findall(r"\]\(([^)#]+)", TUTORIAL.read_text())
    assert [link for link in links if not (TUTORIAL.parent / link).exists()] == []
