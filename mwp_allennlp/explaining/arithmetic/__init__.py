"""Works out an expression one operation a step. Each file but `order` holds one family of rules."""
