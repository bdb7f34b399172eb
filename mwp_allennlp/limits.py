"""Bounds on input, checked before any work. Each is well above what real problems need."""

MAX_LINE_BYTES = 1_000_000
MAX_JSON_DEPTH = 50
MAX_TEXT_CHARACTERS = 4_000
MAX_TEXT_TOKENS = 400
MAX_QUANTITIES = 60
MAX_PROBLEMS_WRITTEN = 500  # in one call
MAX_DIGITS = 100  # of a number as typed
MAX_RESULT_DIGITS = 1_000  # of a number met while calculating
MAX_EQUATION_CHARACTERS = 2_000
MAX_EQUATIONS = 20
MAX_DEPTH = 100  # of an expression's tree
MAX_DEGREE = 6
MAX_UNKNOWNS = 12
MAX_CONSECUTIVE = 200
MAX_OPERANDS = 20_000  # in all of a system's expressions
MAX_ROOT_INDEX = 100  # the 12 of 2^(1/12)
MAX_IRRATIONAL_PARTS = 60  # of a number that mixes roots or pi
MAX_IRRATIONAL_DEPTH = 3  # of roots and divisions inside one another; sympy's time doubles with each
MAX_TERMS = 200  # of a polynomial
MAX_CASES = 64  # that abs, max and min split a system into
MAX_TRIALS = 2_000  # of whole numbers, where equations leave a bounded choice
MAX_SOLVER_STEPS = 100_000  # products of two terms, or the like, in solving one system
MAX_WORKED_STEPS = 60  # a longer working is replaced by a summary
MAX_WORKED_OPERATIONS = 500  # in an expression that is worked out step by step
