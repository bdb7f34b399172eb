from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mwp_allennlp.errors import LimitError
from mwp_allennlp.limits import MAX_DIGITS, MAX_QUANTITIES
from mwp_allennlp.quantities import number_words
from mwp_allennlp.quantities.numbers import read_numbers
from mwp_allennlp.quantities.quantity import Quantity

CASES = [
    # Separators and lists
    ("A town of 48,210 grew to 1,048,210.", "48210 1048210"),
    ("Average 11,14,35.", "11 14 35"),
    ("Average 98,105,87 and 7,140,9.", "98 105 87 7 140 9"),
    ("Sales were 4,100, 870, and 3,005.", "4100 870 3005"),
    ("A flat costs Rs. 4,75,500 or 2,50,000.", "475500 250000"),
    ("About 25 000 fans and 12\u202f500 cars", "25000 12500"),
    # Decimals and money
    ("Pay £3,410.25 or $.80 or Rs.60.", "13641/4 4/5 60"),
    ("He saw 9. Later he saw 2 cars.4 were red.", "9 2 4"),
    ("A cup costs $ 7.50 and holds 0.3L", "15/2 3/10"),
    ("It is 9007199254740993 or 2.5e3", "9007199254740993 2500"),
    ("It is ７２．５ kg", "145/2"),
    ("Ann has 76more than 5x, over 40cm2.", "76 5 40"),
    ("\x1b[32mAdd 4\x1b[0m", "4"),
    # Signs and dashes
    ("From −7 to -0.5 and –2", "-7 -1/2 -2"),
    ("-3 is what, with -$12 or $-9?", "-3 -12 -9"),
    ("Find 31 - 6, 31-6, 31 -6 and n -6.", "31 6 31 6 31 6 6"),
    ("Find 8 - -3, 4 x -2 and (n+1)-5.", "8 -3 4 -2 1 5"),
    ("Ages 9–11 pay $4-$6, or 10%-15%.", "9 11 4 6 10 15"),
    ("A 12-inch ruler and a two-digit number", "12 2"),
    ("The sum is - 21", "-21"),
    ("Add negative five to two negative numbers.", "-5 2"),
    ("It was minus 25, between minus 30 and minus two.", "-25 -30 -2"),
    ("A number minus 25 is 4; halve it and minus 3.", "25 4 1/2 3"),
    # Fractions in digits
    ("Cut 5 3/4 feet, 1-1/8 feet and 7 and 2/5 feet.", "23/4 9/8 37/5"),
    ("Use ⅝ cup, 2½ cups, 3 ⅓ cups and 1⁄6 cup.", "5/8 5/2 10/3 1/6"),
    ("It is -2 1/4 degrees.", "-9/4"),
    ("Spend 2/3rds or 1/4th.", "2/3 1/4"),
    ("The product of 6 and 2/3", "6 2/3"),
    ("Add 3 and 1/4 cups to 2 millions, or five halves.", "13/4 2000000 5/2"),
    ("The product of 6 and 2/3 and 9", "20/3 9"),
    ("Buy three 1/2 inch bolts, 4 7/2 and 5/0.", "3 1/2 4 7/2 5 0"),
    ("On 3/4/2020 find x^2/3.", "3 4 2020 2 3"),
    # Number words
    ("Forty-two, eighty one and nineteen", "42 81 19"),
    ("three thousand, four hundred and twelve bees", "3412"),
    ("a hundred and six, fifteen hundred, two hundred five thousand", "106 1500 205000"),
    ("nine million six hundred thousand and one", "9600001"),
    ("between seventy and nine", "70 9"),
    ("between one hundred and ten", "100 10"),
    ("from one hundred and three hundred", "100 300"),
    ("the first four of twenty five-dollar bills", "4 20 5"),
    ("zero point oh five, or six point seventy five, is point two", "1/20 27/4 1/5"),
    ("He made a 200-point jump and a 300-point one.", "200 300 1"),
    ("At one point five boys made three point shots.", "1 5 3"),
    ("Anyone can tend a stone; hundreds do.", ""),
    # Scales
    ("4.2 billion, $7k, a 5k run and 3 lakh", "4200000000 7000 5 300000"),
    ("half a million, a million and a half, two and a half thousand", "500000 1500000 2500"),
    ("a dozen eggs, 3 dozen buns, a half-dozen pies, dozens of ants", "12 36 6"),
    ("a dozen and a half, or one and a half dozen", "18 18"),
    # Fractions in words
    ("two-thirds, four fifths, 3 tenths and one twenty-fifth", "2/3 4/5 3/10 1/25"),
    ("a third of it, two third of it, one fourth the smaller", "1/3 2/3 1/4"),
    ("three quarters of a tank and a quarter mile", "3/4 1/4"),
    ("3 quarters and 2 dimes", "3 2"),
    ("a quarter, a nickel and three quarters", "3"),
    ("five and three quarters hours, six and a third cups", "23/4 19/3"),
    ("an hour and a half, then half an hour", "3/2 1/2"),
    ("She has 8 and half of them are in two halves.", "8 1/2 2"),
    ("seven hundredths of a gram", "7/100"),
    # Ordinals
    ("A third number and the fifth, per second, in the second half", ""),
    ("the 3rd, the twenty-first, the one hundred and fourth, her thirty-second birthday", ""),
    ("a forty-second delay and twenty seconds", "40 20"),
    ("two fourth graders and thirty fifth graders", "2 30"),
    # Multipliers
    ("twice, doubled, thrice, tripled, quadruple, halved, tenfold", "2 2 3 3 4 1/2 10"),
    ("a double room", ""),
    # One
    ("One number is one more, given that one is odd.", "1 1 1"),
    ("No one knows the other one, the larger one or this one; they pass one another.", ""),
    ("each one-liter jug, every one hour", "1 1"),
]


def values(text):
    return " ".join(str(quantity.value) for quantity in read_numbers(text))


@pytest.mark.parametrize(("text", "expected"), CASES)
def test_values_whatever_the_case_and_spacing(text, expected):
    for typed in (text, text.upper(), text.replace(" ", "\u00a0"), text.replace(" ", "\r\n"), text.replace(" ", "  ")):
        if "25 000" in text and len(typed) != len(text):
            continue  # only a single space groups digits
        assert values(typed) == expected, typed


def test_spans_index_the_original_and_leave_out_units():
    assert read_numbers("İ pay $ 7.50 at 3 1/2 % or Ten per cent") == [
        Quantity("7.50", Fraction(15, 2), 8, 12, percent=False),
        Quantity("3 1/2", Fraction(7, 2), 16, 21, percent=True),
        Quantity("Ten", Fraction(10), 27, 30, percent=True),
    ]


def test_the_largest_input_within_the_limits_is_read():
    assert values("9" * MAX_DIGITS) == "9" * MAX_DIGITS
    assert len(read_numbers("7 " * MAX_QUANTITIES)) == MAX_QUANTITIES


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("9" * (MAX_DIGITS + 1), MAX_DIGITS),
        ("0." + "1" * 100_000, MAX_DIGITS),
        ("1" + ",000" * 5_000, MAX_DIGITS),
        ("1e999999999", MAX_DIGITS),
        ("7 " * (MAX_QUANTITIES + 1), MAX_QUANTITIES),
    ],
    ids=["digits", "decimals", "groups", "exponent", "count"],
)
def test_limits_are_named(text, limit):
    with pytest.raises(LimitError, match=f"limit of {limit}"):
        read_numbers(text)


def spelled(number):
    names = {value: word for word, value in reversed(number_words.BELOW_HUNDRED.items())}
    for scale, word in ((10**9, "billion"), (10**6, "million"), (1000, "thousand"), (100, "hundred")):
        if number >= scale:
            count, rest = divmod(number, scale)
            return f"{spelled(count)} {word}" + (f"{' and' * (rest < 100)} {spelled(rest)}" if rest else "")
    return names[number] if number < 20 or number % 10 == 0 else f"{names[number // 10 * 10]}-{names[number % 10]}"


@settings(derandomize=True, deadline=None)
@given(st.integers(0, 10**12 - 1))
def test_a_whole_number_reads_back_in_digits_and_in_words(number):
    assert values(f"We have {number}, then {number:,}, then {spelled(number)} left.") == f"{number} {number} {number}"


WORDS = "a an one two twenty hundred million dozen half third quarters second and of point minus negative the x e th"
MARKS = "0 1 12 000 ½ ٣ ² - − / . , $ % ^ ("
PIECES = WORDS.split() + MARKS.split() + [" "] * 15


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_gives_ordered_spans_or_a_limit(text):
    try:
        quantities = read_numbers(text)
    except LimitError:
        return
    end = 0
    for quantity in quantities:
        assert end <= quantity.start < quantity.end
        assert text[quantity.start : quantity.end] == quantity.text
        end = quantity.end
