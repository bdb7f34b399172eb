"""One file for each public data set: how a row of its own format becomes a Problem."""
