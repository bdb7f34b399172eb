"""Writes a solved system as a teacher would: answers with their units, worked steps, and marking."""
