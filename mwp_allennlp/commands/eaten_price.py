"""
Tells when a shell has taken a price out of an argument.

In double quotes `$1` is a variable, so "costs $12.50" arrives as "costs 2.50", "$5" as nothing and "$0.75" as
"bash.75". What is left often reads as a good problem, and would get a wrong answer.
"""

import re

from mwp_allennlp.limits import MAX_TEXT_CHARACTERS

EATEN_PRICE = (
    "a price has no currency, so the shell may have removed a $ and the digit after it. "
    "Put the problem in single quotes, or write prices as in '12.50 dollars'"
)


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE | re.VERBOSE | re.DOTALL)


# An amount that counts nothing: the sentence goes on with no noun or unit.
_BARE_AMOUNT = r"""
    [.,]? \d+ (?:[.,]\d+)*
    (?= \s* (?: $ | [.,;?!)] (?!\d) | /[a-z] )
      | \s+ (?: each | per | an? | apiece | every | for | and | or | but | on | in | to | at | from | with | after
              | more | less | off | plus | left | total | altogether | last | this | today | yesterday | while | when
              | if | how | what | before | as | by | the | (?:equal|even|hour|dai|week|month|year)ly ) \b )"""
# An amount with no currency, a gap where one was, or "a 5 shirt".
_DAMAGED_PRICE = _pattern(
    rf"""[ ]{_BARE_AMOUNT} | [a-z][ ] (?: [.,?/] | [ ][a-z] )
    | \ban?[ ] [.,]?\d[\d.,]* [ ] (?!percent|%)"""
)
# What is left of "$0.75", "$1,200" and "$300". Nobody types these.
_REMAINS = _pattern(r"(?<![a-z]) (?:ba|z|da|k)?sh (?:\.exe)? \.\d | [a-z][ ] (?: ,\d{3} | 00 ) \b")

# Pounds are money unless they weigh something, and in a game things are worth points.
_CURRENCY = _pattern(
    r"""[¢-¥₠-₿] | \d[pc]\b | \bin[ ]pounds\b | \bpoints?\b
    | ^ (?!.* \b(?:per|a)[ ]pound\b) .* \d[ ]pounds\b (?![ ]of)
    | \b(?: dollars? | bucks | cents? | euros? | pence | rupees? | rs | yen | yuan | pesos? | usd | eur | gbp )\b"""
)
# "A ride costs 4 tickets" names what is paid with.
_OTHER_CURRENCY = _pattern(rf"\b costs? [ ] (?!{_BARE_AMOUNT}) [\d.,]*\d [ ] (?!times|percent) [a-z]")
_ABOUT_MONEY = _pattern(
    rf"""\b(?: costs? | costing | price[ds]? | (?:pays?|paid)(?![ ]for) | charge[sd] | money | cash | fees? | fares?
        | wages? | salary | allowance | profit | discount | tax | budget | loan | invest(?:s|ed)? | afford | on[ ]sale
        | interest | toll | admission | dimes | nickels | (?:much|her|his)[ ]change | bill[ ](?:of|is|was)
        | worth | earn(?:s|ed)(?=[ ][\d.,]*[ ](?:an|a|per|for)\b) )\b
    | \b(?:at|for) [ ] [\d.,]* [ ] (?: each | apiece | per ) \b
    # These verbs are said of time and points too, so the question must not name what it counts.
    | \b(?:how[ ]much|what) [ ] (?:more[ ])? (?:do|does|did|will|would) [ ] [^.?]* \b(?:spend|earn|pay|save|owe)\b
    | ^\D* \bha[sd] [ ] (?: {_BARE_AMOUNT} | [ .,] ) .* \bhow[ ]much[ ] (?:do|does|did|will|is)\b"""
)


def has_eaten_price(text: str) -> bool:
    if "$" in text or len(text) > MAX_TEXT_CHARACTERS:
        return False
    if _REMAINS.search(text):
        return True
    if _CURRENCY.search(text) or _OTHER_CURRENCY.search(text):
        return False
    return bool(_ABOUT_MONEY.search(text) and _DAMAGED_PRICE.search(text))
