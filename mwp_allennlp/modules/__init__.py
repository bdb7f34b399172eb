"""The networks' parts."""
