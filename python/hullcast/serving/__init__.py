"""The console from Python: served on this machine or copied into a folder, for recordings and live runs."""

from hullcast.serving.live import Run
from hullcast.serving.server import Server
from hullcast.serving.site import SiteError, copy_console, recording_address, site_folder

__all__ = ["Run", "Server", "SiteError", "copy_console", "recording_address", "site_folder"]
