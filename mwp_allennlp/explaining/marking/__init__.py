"""Marks an answer as a person wrote it, and names the slip that may have led to a wrong one."""
