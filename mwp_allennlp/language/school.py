"""The bundled solver's language: the paper's, and what homework needs beyond it."""

from mwp_allennlp.language.functions.change import Elapsed, Growth, Next, NthTerm
from mwp_allennlp.language.functions.conditions import Find
from mwp_allennlp.language.functions.replies import (
    AtLeast,
    AtMost,
    FindLeast,
    FindMost,
    FindRatio,
    LessThan,
    MoreThan,
    WhetherAtLeast,
)
from mwp_allennlp.language.functions.results import Result, WorkOut
from mwp_allennlp.language.functions.statistics import Median, Mode, Range, Values
from mwp_allennlp.language.functions.whole_numbers import Abs, Floor, Gcd, Lcm, Round
from mwp_allennlp.language.language import Language
from mwp_allennlp.language.standard import CONSTANTS, FUNCTIONS

SCHOOL = Language(
    (
        *FUNCTIONS,
        *(Floor(), Round(), Abs(), Gcd(), Lcm(), Values(), Median(), Mode(), Range()),
        *(Next(), NthTerm(), Growth(), Elapsed(), WorkOut(), Result()),
        *(AtLeast(), AtMost(), MoreThan(), LessThan(), FindRatio(), WhetherAtLeast(), FindMost(), FindLeast()),
    ),
    CONSTANTS,
    Find.value,
    reads_units=True,
)
