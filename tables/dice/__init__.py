"""Dice without the game: questions, the sources that answer them, and notation."""
