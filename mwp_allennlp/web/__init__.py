"""The local page of `mwp serve`. See docs/teachers.md. The browser holds the sheet, and the server keeps nothing."""
