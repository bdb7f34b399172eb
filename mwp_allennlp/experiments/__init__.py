"""Work on trained archives: cross-validation, reports and export."""
