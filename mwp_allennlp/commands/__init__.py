"""The `mwp` command, one module a subcommand. The modules are internal; the flags are public."""
