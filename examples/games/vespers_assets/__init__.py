"""Makes every picture and sound of Vespers, the example game. `scripts/example-assets` runs it."""
