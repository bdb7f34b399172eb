"""Questions of the first years of school: the number before or after, halving, and hundreds, tens and ones."""

from itertools import pairwise

from mwp_allennlp.maths.evaluation import evaluate
from mwp_allennlp.maths.expression import apply
from mwp_allennlp.solving.bare_maths.expressions import PLACES
from mwp_allennlp.solving.bare_maths.leaves import whole
from mwp_allennlp.solving.bare_maths.outline import Outline
from mwp_allennlp.solving.bare_maths.set_phrases import ASK, OPEN, Match, wording
from mwp_allennlp.solving.bare_maths.task import BareTask, NotBareError, two_readings

_PLACE = f"(?:{'|'.join(PLACES)}) "
_NEIGHBOUR = r"(?:just |right )?(?:(?P<after>after)|before) (?P<value>(?:- )?# )"


@wording(
    rf"(?:{OPEN}|write the )(?:next )?number (?:that |which )?(?:comes )?{_NEIGHBOUR}",
    rf"(?:what|which) (?:number )?(?:comes|is) {_NEIGHBOUR}",
    rf"(?:{OPEN}|write the )(?:(?P<after>successor)|predecessor) of (?P<value>(?:- )?# )",
)
def _neighbour(outline: Outline, match: Match) -> BareTask:
    value = outline.value(match, "value")
    if evaluate(value) % 1:
        raise NotBareError
    return BareTask((apply("+" if match["after"] else "-", value, whole(1)),))


@wording(r"halve (?P<value># )", r"divide (?P<value># )in # ")
def _halved(outline: Outline, match: Match) -> BareTask:
    if outline.words.startswith("divide") and "in half" not in outline.text.lower():
        raise NotBareError
    return BareTask((apply("/", outline.value(match, "value"), whole(2)),))


@wording(r"divide # into # ")
def _divided_into(outline: Outline, match: Match) -> BareTask:
    """In long division 5 goes into 20, but 20 is shared into 5."""
    first, second = (symbol.text for symbol in outline.symbols if symbol.kind == "number")
    raise two_readings(f"{first} into {second}", 'say "divided by"')


@wording(rf"(?:{ASK}|what number (?:is|has) )?(?P<places>(?:# {_PLACE}(?:, )?(?:and )?)+# {_PLACE})")
def _places(outline: Outline, match: Match) -> BareTask:
    start, stop = map(outline.index_at, match.span("places"))
    symbols = outline.symbols[start:stop]
    counts = [(count.leaf, place.text.lower()) for count, place in pairwise(symbols) if count.leaf is not None]
    return BareTask((apply("+", *(apply("*", count, whole(PLACES[place])) for count, place in counts)),))
