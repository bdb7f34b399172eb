import re

import pytest

from mwp_allennlp.commands.eaten_price import has_eaten_price

WITH_PRICES = [
    "A kite costs $14.25. How much do 3 kites cost?",
    "A kite costs $7. How much do 3 kites cost?",
    "A stamp costs $0.60. How much do 9 stamps cost?",
    "Lena buys 6 rolls at $1.20 each. How much does she spend?",
    "Omar has $45 and buys a cap for $18. How much does he have left?",
    "Omar had $45. His aunt gave him $25. How much does he have?",
    "Ivy earns $16 an hour. How much does she earn in 7 hours?",
    "Plums are $13 per pound. What do 4 pounds cost?",
    "A $65 coat is 20% off. What is the sale price?",
    "Raj invests $2,400 at 5% for 3 years. What is the interest?",
    "A gym charges $35 plus $4 per visit. How many visits can Jo make for $75?",
    "4 friends split a bill of $58 equally. How much does each pay?",
    "A taxi ride costs $12/mile. What is the fare for 6 miles?",
]


def as_bash_passes(text):
    return re.sub(r"\$[1-9]", "", text).replace("$0", "/bin/bash")


def as_zsh_passes(text):
    return re.sub(r"\$[1-9]\d*", "", text).replace("$0", "-zsh")


@pytest.mark.parametrize("text", WITH_PRICES)
def test_a_price_is_missed_only_after_a_shell_took_it(text):
    assert has_eaten_price(as_bash_passes(text)) and has_eaten_price(as_zsh_passes(text))
    assert not has_eaten_price(text)


@pytest.mark.parametrize(
    "text",
    [
        "A kite costs 14.25 dollars. How much do 3 kites cost?",
        "A kite costs 14.25. How many euros do 3 kites cost?",
        "A kite costs €14 and a reel costs 3. What is the total?",
        "A bun costs 45p. How much do 3 cost?",
        "A kite costs 14 pounds and Al has 50. How many can he buy?",
        "A ride costs 4 tokens and Mo has 20. How many rides can he take?",
        "A fare rose from 8 to 10 pounds. What is the percent increase?",
        "A try is worth 5 and a penalty is worth 3. How many points are 2 of each?",
        "Kim pays 30 rand for 5 pens. What does one pen cost?",
        "Bill bought 12 pears and gave 3 to Sue. How many are left?",
        "Zoe earned 40 points and spent 15. How many does she have?",
        "Zoe spends 45 minutes reading and 20 on chores. How much time is that?",
        "A shop sold 31 hats on Monday and 18 on Tuesday. How many did it sell?",
        "A jug has 5 liters and gets 3 more. How much does it hold?",
        "How much is half of 30?",
        "The sum of two numbers is 41 and their difference is 7. Find them.",
        "A price rises by 10% and then falls by 10%. What is the percent change?",
        "Al has 8 fish.5 swim away. How many are left?",
        "A rod is .75 m long. How long are 4 rods?",
    ],
)
def test_a_problem_with_a_currency_or_no_price_passes(text):
    assert not has_eaten_price(text)
