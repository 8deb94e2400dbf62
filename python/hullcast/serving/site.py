"""The site that the package's build put beside this code, and the console's part of it."""

import os
from importlib.resources import files
from pathlib import Path, PurePath
from urllib.parse import quote

PAGE = "console.html"
MODULE = "console.wasm"
GAME_SCRIPT = "main.js"


class SiteError(OSError):
    """The installed package lacks some of the site."""


def site_folder() -> Path:
    return Path(str(files("hullcast") / "site"))


def console_files(*, needs_module: bool = True) -> dict[str, bytes]:
    """By their addresses. Only recordings that carry their own pictures play without the module."""
    site = site_folder()
    for name in (PAGE, "console/main.js", *([MODULE] if needs_module else [])):
        if not (site / name).is_file():
            raise SiteError(
                f"the console cannot run, since this install of hullcast has no {site / name}. "
                "Install it again with `pip install --force-reinstall -v`, whose output says what is missing."
            )
    paths = [site / PAGE, site / MODULE, *site.glob("*.js"), *site.glob("console/**/*")]
    found = {path.relative_to(site).as_posix(): path.read_bytes() for path in paths if path.is_file()}
    found.pop(GAME_SCRIPT, None)
    # They lead to pages that are not among these files.
    found[PAGE] = found[PAGE].replace(b'id="site-links"', b'id="site-links" hidden')
    return found


def copy_console(folder: str | os.PathLike[str]) -> None:
    """Writes console.html and all that it loads, in place of any earlier copy, for any static host."""
    for name, content in console_files().items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def recording_address(path: str | os.PathLike[str]) -> str:
    """The link that plays a recording. Both are relative to the folder that has the console."""
    relative = PurePath(path)
    if relative.anchor or ".." in relative.parts or not relative.parts:
        raise ValueError(f"{path}: name a recording by its path inside the console's folder")
    return f"{PAGE}?recording={quote(relative.as_posix())}"
