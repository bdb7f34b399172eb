"""The paper's language, and that of its baselines."""

from fractions import Fraction

from mwp_allennlp.language.classes import Class
from mwp_allennlp.language.functions.arithmetic import Diff, Opposite, Power, Product, Quotient, Reciprocal, Sum
from mwp_allennlp.language.functions.conditions import Find, Integer, Positive
from mwp_allennlp.language.functions.digits import Digits, Reverse
from mwp_allennlp.language.functions.everyday import Average, Ceiling, Percent, Remainder
from mwp_allennlp.language.functions.members import Count, Max, Min, Ordinal
from mwp_allennlp.language.functions.runs import Consecutive, Even, Odd
from mwp_allennlp.language.language import Language

# Small numbers, and those that a text leaves unsaid: units of time and length, coins, angles.
CONSTANTS = [
    *map(Fraction, (*range(11), 12, 16, 20, 24, 25, 30, 36, 50, 52, 60, 90, 100, 180, 360, 365, 1000)),
    *(Fraction(1, denominator) for denominator in (2, 3, 4, 10, 20, 100)),
]
_ARITHMETIC = (Sum(), Diff(), Product(), Quotient(), Opposite(), Power(), Find())
FUNCTIONS = (
    *(Consecutive(), Odd(), Even(), Digits(), Reverse(), Max(), Min(), Ordinal(), Positive(), Integer()),
    *(*_ARITHMETIC, Reciprocal(), Percent(), Average(), Remainder(), Ceiling(), Count()),
)

STANDARD = Language(FUNCTIONS, CONSTANTS, Find.value)

# Equations in Polish notation, for the paper's baselines: no function stands for more than one operator.
EQUATIONS = Language(_ARITHMETIC, CONSTANTS, Find.value).copy(
    keep=lambda signature: signature.keyword is None and Class.LIST not in (*signature.parameters, signature.returns)
)
