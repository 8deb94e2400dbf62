"""The pilot's episodes as a Minari data set: python -m hullcast.demonstrations."""
