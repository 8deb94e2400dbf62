"""Players of the benchmark's tasks that know only the exchange. They show that its limits can be met."""

import math
from collections import deque

WAYS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # a quarter turn to the right each, from the way it first faces
BEARINGS = [7.5 * ray - 41.25 for ray in range(12)]


def act(episode, action, amount):
    return episode.act({"action": action, "amount": amount, "reason": ""}) if not episode.outcome else None


def bearings_of(kind, observation):
    rays = zip(observation["rays"], BEARINGS, strict=True)
    return [(ray["distance"], bearing) for ray, bearing in rays if ray["kind"] == kind]


def ahead(cell, way, steps=1):
    return cell[0] + steps * WAYS[way % 4][0], cell[1] + steps * WAYS[way % 4][1]


class Explorer:
    """Maps passages from the openings that it passes, and takes the untried one that is fewest plans away."""

    def __init__(self, episode):
        self.episode = episode
        self.cell, self.way = (0, 0), 0
        self.walked, self.untried, self.locked = {self.cell}, set(), set()

    def look_ahead(self, observation):
        """How many cells it can walk, as far as one plan goes."""
        ray = min(observation["rays"][5:7], key=lambda ray: ray["distance"])
        free = round(ray["distance"] - 0.5) if ray["kind"] == "wall" else round(ray["distance"])
        if ray["kind"] == "locked":
            self.locked.add(ahead(self.cell, self.way, free))
            free -= 1
        if free:
            self.untried.add(ahead(self.cell, self.way))
        else:
            self.untried.discard(ahead(self.cell, self.way))
        return min(free, 3 if ray["kind"] == "door" else 5)

    def first_plan(self, goals):
        """Toward facing one of them, by breadth-first search over plans."""
        queue, seen = deque([(self.cell, self.way, None)]), set()
        while queue:
            cell, way, first = queue.popleft()
            if (cell, way) in seen:
                continue
            seen.add((cell, way))
            if ahead(cell, way) in goals:
                return first or ("advance", None)
            queue += [(cell, (way + turn) % 4, first or ("turn", 90 * turn)) for turn in (-1, 1, 2)]
            for sign in (1, -1):
                for steps in range(sign, 6 * sign, sign):
                    if ahead(cell, way, steps) not in self.walked:
                        break
                    queue.append((ahead(cell, way, steps), way, first or ("advance", steps)))
        return None

    def walk(self, steps):
        if observation := act(self.episode, "advance", steps):
            self.walked |= {ahead(self.cell, self.way, step) for step in range(1, steps + 1)}
            self.cell = ahead(self.cell, self.way, steps)
            for opening in observation["openings"]:
                mouth = ahead(self.cell, self.way, -round(opening["back"]))
                self.untried.add(ahead(mouth, self.way + (1 if opening["side"] == "right" else -1)))

    def play(self):
        unseen_at_start = set(WAYS)
        while observation := self.episode.observation:
            free = self.look_ahead(observation)
            unseen_at_start.discard(ahead(self.cell, self.way))
            doors = set() if "key" in observation["goal"] else self.locked
            goals = (self.untried - self.walked - self.locked, unseen_at_start - self.walked)
            action, amount = next(filter(None, map(self.first_plan, (doors - self.walked, *goals))))
            if action == "turn":
                act(self.episode, action, amount)
                self.way = (self.way + amount // 90) % 4
            else:
                self.walk(amount or free)


def fight(episode):
    while observation := episode.observation:
        enemies = bearings_of("enemy", observation)
        if not enemies:
            act(episode, "turn", 80)
            continue
        distance = min(enemies)[0]
        own = [at for far, at in enemies if far == distance]
        bearing = sum(own) / len(own)
        if abs(bearing) < 4:
            act(episode, "fire", 3)
        else:
            act(episode, "turn", bearing)


def sneak(episode, waits=True):
    """Crosses each room just after its guard has walked past the way on."""
    for depth in (9, 8):
        before = math.inf
        while waits and (observation := episode.observation):
            near = [at for distance, at in bearings_of("enemy", observation) if distance < 9]
            aside = abs(sum(near) / len(near)) if near else math.inf
            if before < aside < 25 or before < 4:
                break
            before = aside
            act(episode, "wait", 1)
        act(episode, "advance", 5)
        act(episode, "advance", depth - 5)


def cross_hall(episode):
    """Looks all round, and walks the longest clear way that does not lead back. It keeps no map."""
    looks, has_walked = [], False
    while observation := episode.observation:
        distances = [ray["distance"] for ray in observation["rays"]]
        if exits := bearings_of("exit", observation):
            bearing = sum(at for _, at in exits) / len(exits)
            if "blocked" in observation["last"]:
                act(episode, "strafe", 0.7 if sum(distances[6:]) > sum(distances[:6]) else -0.7)
            elif abs(bearing) > 4:
                act(episode, "turn", bearing)
            else:
                act(episode, "advance", exits[0][0] + 0.3)
            continue
        facing = len(looks) // 10 * 90
        looks += [(min(distances[ray - 1 : ray + 2]), facing + BEARINGS[ray]) for ray in range(1, 11)]
        if facing < 270:
            act(episode, "turn", 90)
            continue
        distance, bearing = max(look for look in looks if not has_walked or abs(look[1] - 180) > 60)
        act(episode, "turn", (bearing - facing + 180) % 360 - 180)
        act(episode, "advance", min(distance - 1, 5))
        looks, has_walked = [], True


def play(case):
    episode = case.open()
    players = {"hall": cross_hall, "fight": fight, "stealth": sneak}
    players.get(case.task, lambda episode: Explorer(episode).play())(episode)
    return episode
