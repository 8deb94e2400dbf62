"""Scripted policies. Each acts for a whole batch, and a world's actions depend on no other world."""
