"""Writes story problems from data: a skill's structures, filled by a theme's roles. See docs/skills.md."""
