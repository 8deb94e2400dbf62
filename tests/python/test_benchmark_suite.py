"""The benchmark's levels, scores, interval and page. After a change that is meant, raise the suite's version,
and set HULLCAST_REPIN=1 for one run."""

import hashlib
import os
import random
from functools import cache
from html.parser import HTMLParser
from pathlib import Path

import explorer
import pytest

from hullcast.benchmark import baselines, page, scores, suite
from hullcast.benchmark.suite import Case
from hullcast.planning import Episode, Model

PINNED = Path(__file__).parents[1] / "golden/suite.txt"
KEYED = "#########\n#k..>.KX#\n#########\n"


@cache
def played(player, episodes):
    return [scores.record(case, baselines.play(player, case)) for case in suite.cases(episodes)]


def repeat(episode, plan):
    while episode.observation:
        episode.act(plan)
    return episode.result()


def score_of(level, *plans):
    episode = Episode(level, scored=True, turns=len(plans))
    for action, amount in plans:
        assert "score" not in episode.result()
        episode.act({"action": action, "amount": amount})
    return episode.result()["score"]


def test_no_level_limit_or_score_has_moved():
    found = [f"version {suite.VERSION}"]
    for name, task in suite.TASKS.items():
        levels = "".join(Case(name, number).level for number in range(suite.EPISODES))
        found += [f"{name} {task.turns} {task.seconds} {hashlib.sha256(levels.encode()).hexdigest()[:16]}"]
    for player in ("random", "wall-follower"):
        records = played(player, 5)
        found += [f"{player} {name} {scores.scores_in(records[i::7])}" for i, name in enumerate(suite.TASKS)]
        found += [f"{player} {scores.summarize(records)['score']} {scores.summarize(records)['interval']}"]
    pinned = PINNED.read_text().splitlines()
    if os.environ.get("HULLCAST_REPIN") and found[0] != pinned[0]:
        PINNED.write_text("".join(f"{line}\n" for line in found))
    assert found == PINNED.read_text().splitlines(), "a change needs a new HC_SUITE_VERSION"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("task", suite.TASKS)
def test_a_tasks_levels_differ_and_open_with_no_warning(task):
    cases = suite.cases(suite.EPISODES, [task])
    assert len({case.level.split("\n", 1)[1] for case in cases}) >= 80
    for case in cases[:20]:
        assert f"brief: {case.open().observation['brief']}\n" in case.level


def test_what_is_not_in_the_suite_is_refused():
    for make in (lambda: Case("mazes", 0), lambda: Case("maze", suite.EPISODES), lambda: suite.cases(0)):
        with pytest.raises(ValueError, match="corridor|to (99|100)"):
            make()


def test_the_baselines_are_a_ladder():
    low, middle = (scores.summarize(played(player, 5)) for player in ("random", "wall-follower"))
    assert 0 < low["score"] < 0.15
    assert low["interval"][1] < middle["interval"][0] < middle["interval"][1] < 0.7
    assert [middle["tasks"][task]["wins"] for task in ("hall", "loops", "keys", "stealth")] == [0] * 4
    assert {record["outcome"] for record in played("pilot", 2)} == {"won"}


@pytest.mark.parametrize("task", suite.TASKS)
def test_a_script_that_knows_only_the_exchange_wins_with_turns_to_spare(task):
    results = [explorer.play(case).result() for case in suite.cases(10, [task])]
    turns = sorted(result["turns"] for result in results if result["outcome"] == "won")
    assert len(turns) >= 8
    assert turns[len(turns) // 2] <= 0.65 * suite.TASKS[task].turns


def test_setting_off_at_once_is_seen():
    for case in suite.cases(10, ["stealth"]):
        result = repeat(case.open(), {"action": "advance", "amount": 5})
        assert (result["outcome"], result["timesSeen"]) == ("failed", 1)
        assert result["score"] < 0.4


@pytest.mark.parametrize(
    "plan", ["no plan", {"action": "wait", "amount": 2}, {"action": "turn", "amount": 100}], ids=str
)
def test_going_nowhere_scores_nothing(plan):
    results = [repeat(case.open(), plan) for case in suite.cases(3)]
    assert {result["score"] for result in results} == {0}
    assert {result["outcome"] for result in results} <= {"out of turns", "died"}


def test_progress_goes_by_the_key_and_the_best_moment_counts():
    assert score_of(KEYED, ("advance", 1)) == 0
    assert score_of(KEYED, ("advance", -2), ("advance", 3)) == pytest.approx(0.5 * 2 / 9, abs=1e-4)
    assert score_of(KEYED, ("advance", -3), ("advance", 4)) == pytest.approx(0.5 * 7 / 9, abs=1e-4)
    assert score_of(KEYED, ("advance", -3), ("advance", 4), ("advance", 2)) == 1


def test_progress_goes_round_walls():
    level = "#######\n#...>.#\n#.#####\n#....X#\n#######\n"
    assert score_of(level, ("advance", 1)) == 0
    assert score_of(level, ("advance", -3)) == pytest.approx(0.5 * 3 / 9, abs=1e-4)


def test_a_fight_is_scored_by_damage_and_can_be_won_on_the_last_turn():
    level = "kind sentry: fearless=yes\ng: sentry duty=post facing=east\non kill last: win\n\n#>.g#\n"
    assert score_of(level, ("advance", 1)) == 0
    assert score_of(level, ("fire", 1)) == pytest.approx(0.5 / 3, abs=1e-4)
    assert score_of(level, ("fire", 3)) == 1


def test_a_servers_failure_is_not_scored():
    case = Case("maze", 0)
    episode = case.open("model", model=Model("any", "http://127.0.0.1:1/v1"))
    assert episode.poll()
    episode.receive(401, b'{"error": {"message": "no such key"}}')
    record = scores.record(case, episode)
    assert (record["outcome"], record["score"]) == ("stopped", None)

    records = played("wall-follower", 5)
    summary = scores.summarize([*records, record])
    assert (summary["score"], summary["unscored"]) == (scores.summarize(records)["score"], 1)
    assert scores.summarize([records[0], record])["score"] is None


def test_tasks_count_the_same_and_order_does_not_matter():
    assert scores.estimate([[1], [0, 0, 0]])["score"] == 0.5
    records = played("random", 5)
    assert scores.summarize(records[::-1]) == scores.summarize(records)
    with pytest.raises(ValueError, match="from 0 to 1"):
        scores.estimate([[float("nan")]])


def test_the_interval_is_wide_with_one_episode_a_task_and_then_narrows():
    lows = [scores.estimate([[1] * count] * 7)["interval"][0] for count in (1, 10, 100)]
    assert 0.2 < lows[0] < 0.6 < lows[1] < lows[2] < 1
    assert scores.estimate([[0.3]])["interval"] == [0, 1]


@pytest.mark.parametrize("count", [1, 4])
@pytest.mark.parametrize("chances", [[0.5] * 7, [0.05] * 7, [1, 0.9, 0.8, 0.5, 0.3, 0.1, 0]], ids=str)
def test_the_interval_covers_the_true_score(chances, count):
    draw = random.Random(count).random
    covered = 0
    for _ in range(60):
        tasks = [[float(draw() < chance) for _ in range(count)] for chance in chances]
        low, high = scores.estimate(tasks)["interval"]
        covered += low <= sum(chances) / 7 <= high
    assert covered >= 57


class Page(HTMLParser):
    def __init__(self, entries):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(page.render(entries))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name in ("href", "src") and tag != "link"]

    def handle_data(self, data):
        self.text += data


def test_the_page_links_each_episode_and_keeps_a_models_words_as_text():
    words = '</q><script>"&amp;'
    records = [
        record | {"recording": f"recordings/a b/{index}.json", "lastWords": words}
        for index, record in enumerate(played("wall-follower", 5))
    ]
    records += [scores.unplayed(Case("maze", 5), "<img> was refused")]
    shown = Page([page.Entry(words, records, facts={words: words})])
    assert not {"script", "img"} & set(shown.tags)
    assert shown.text.count(words) >= 35 + 3
    assert sorted(shown.links) == sorted(
        f"console.html?recording=recordings/a%20b/{i}.json" for i in range(35)
    )
    assert "unscored #5<img> was refused" in shown.text
    assert f"{scores.summarize(records)['score']:.2f} out of 1" in shown.text


def test_the_page_scores_vision_apart_and_says_what_has_no_score():
    records = played("random", 5)
    baseline = page.Entry("random", records, baseline=True)
    unscored = page.Entry("m", [scores.unplayed(Case("maze", 0), "the cap")], vision=True)
    shown = Page([page.Entry("m", records), unscored, baseline])
    assert (shown.tags.count("table"), shown.tags.count("circle")) == (2, 3)
    assert "m with vision" in shown.text
    assert "There is no score" in shown.text
    assert "1 of the 7 tasks" in shown.text
