"""English numbers, units, money and clock times: reading them, and writing them as people do."""
