"""A run's recording. It holds pictures, since the console cannot draw DOOM."""

import base64
import io
import json
import time
from datetime import datetime, timezone

from PIL import Image, ImageDraw

from hullcast._native import lib
from hullcast.doom.run import EYE_SIZE, Json, Run
from hullcast.doom.wads import Map

VERSION = 1
MAX_BYTES = 240 << 20
MAP_ZOOM, MAX_MAP_PIXELS, MAP_MARGIN = 0.2, 4000, 16
# A colour and a width.
STROKES = {
    lib.HC_DOOM_EDGE: ("#24394f", 1),
    lib.HC_DOOM_WALL: ("#8aa3b6", 2),
    lib.HC_DOOM_TRIGGER: ("#ffb53c", 2),
    lib.HC_DOOM_EXIT: ("#7dffb0", 4),
}


def encoded(picture: Image.Image, form: str) -> str:
    file = io.BytesIO()
    picture.convert("RGB").save(file, form)
    return base64.b64encode(file.getvalue()).decode()


def draw_map(level: Map) -> Json:
    lines = sorted(level.lines())
    xs, ys = ([place for _, ends in lines for place in ends[axis::2]] for axis in (0, 1))
    zoom = min(MAP_ZOOM, MAX_MAP_PIXELS / max(max(xs) - min(xs), max(ys) - min(ys), 1))
    origin = [MAP_MARGIN - min(places) * zoom for places in (xs, ys)]
    width, height = (
        round(start + max(places) * zoom) + MAP_MARGIN for start, places in zip(origin, (xs, ys), strict=True)
    )
    picture = Image.new("RGB", (width, height), "#060b14")
    draw = ImageDraw.Draw(picture)
    for stroke, ends in lines:
        draw.line([origin[i % 2] + place * zoom for i, place in enumerate(ends)], *STROKES[stroke])
    return {"picture": encoded(picture, "PNG"), "origin": origin, "zoom": zoom}


class Recorder:
    def __init__(self, run: Run) -> None:
        self.run = run
        self._started_at = datetime.now(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")
        self._started = time.monotonic()
        self._size = 0
        self._members: dict[str, list[Json]] = {"steps": [], "panels": [], "pictures": []}

    @property
    def is_full(self) -> bool:
        return self._size > MAX_BYTES

    def view(self) -> str:
        return encoded(Image.fromarray(self.run.state.screen_buffer), "JPEG")

    def step(self) -> Json | None:
        """Steps the run. Returns the console's snapshot of any decision."""
        seen = self.run.state.screen_buffer
        notes = self.run.step()
        if not notes:
            return None
        pictures: Json = {
            "viewPicture": encoded(Image.fromarray(seen), "JPEG"),
            "eyePicture": encoded(Image.frombytes("RGBA", EYE_SIZE, self.run.eye_picture()), "PNG"),
        }
        if not self._size:
            pictures["map"] = draw_map(self.run.level)
        snapshot: Json = notes["panels"] | pictures | notes["step"]
        self._size += len(json.dumps(snapshot))
        if not self.is_full:
            for items, item in zip(
                self._members.values(), (notes["step"], notes["panels"], pictures), strict=True
            ):
                items.append(item)
        return snapshot

    def content(self) -> bytes:
        """The file so far, with one step to a line."""
        run = self.run
        head = {
            "format": "hullcast recording",
            "version": VERSION,
            "seed": run.settings.seed,
            "level": run.level.name,
            "title": run.level.wad.path.name,
            "difficulty": run.settings.skill,
            "startedAt": self._started_at,
            "driver": "pilot",
            "result": run.result() | {"wallSeconds": round(time.monotonic() - self._started, 3)},
        }
        lists = (
            f'"{name}":[\n' + ",\n".join(json.dumps(item, separators=(",", ":")) for item in items) + "\n]"
            for name, items in self._members.items()
        )
        return (",\n".join([json.dumps(head)[:-1], *lists]) + "}\n").encode()
