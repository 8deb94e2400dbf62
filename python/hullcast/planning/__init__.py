"""A level played by short plans from twelve rays, as docs/models.md describes."""

from hullcast.planning.episode import Episode, Json, Model, Request

__all__ = ["Episode", "Json", "Model", "Request"]
