"""draw_rays.py PROGRAM: prints an SVG of one ray and of a fan, as the program casts them in stage.level."""

import json
import math
import subprocess
import sys
from pathlib import Path

LEVEL = Path(__file__).with_name("stage.level")
ROWS = LEVEL.read_text().split("\n\n")[1].split()
FILLS = {"#": "#51657a", "D": "#22c7e6", "=": "#7a6a3c"}
X, Y = 1.5, 3.5


def panel(left: float, slopes: list[float]) -> list[str]:
    shapes = [
        f'<rect x="{left + x}" y="{y}" width=".96" height=".96" fill="{FILLS.get(mark, "#101a2b")}"/>'
        for y, row in enumerate(ROWS)
        for x, mark in enumerate(row)
    ]
    rays = "".join(f"{X} {Y} 1 {slope}\n" for slope in slopes)
    hits = subprocess.check_output([sys.argv[1], "cast", LEVEL], input=rays, text=True).splitlines()
    for slope, hit in zip(slopes, map(json.loads, hits), strict=True):
        far = hit["distance"]
        shapes.append(
            f'<path d="M{left + X} {Y}l{far:.2f} {far * slope:.2f}" stroke="#ffb53c" stroke-width=".04"/>'
        )
        crossings = [n + 0.5 for n in range(math.ceil(far))] + [(n + 0.5) / abs(slope) for n in range(3)]
        for t in [t for t in crossings if t <= far + 1e-3] if len(slopes) == 1 else []:
            shapes.append(f'<circle cx="{left + X + t:.2f}" cy="{Y + t * slope:.2f}" r=".09" fill="#fff"/>')
    return shapes


print('<svg xmlns="http://www.w3.org/2000/svg" width="816" viewBox="0 0 20.5 7" style="background:#05070d">')
print(*panel(0, [-0.23]), *panel(10.5, [(i - 11.5) / 20 for i in range(24)]), "</svg>", sep="\n")
