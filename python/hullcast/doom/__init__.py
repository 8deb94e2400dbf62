"""The pilot in id Software's DOOM, through ViZDoom. `python -m hullcast.doom` runs it."""
