"""Stories that differ from a twin in a word or two, and readings that are of the twin."""

import pytest

TWO = {"x": "Bo", "y": "Al"}
TIMES = "Bo rows across in 70 seconds. Al rows across in 64 seconds."
RATES = "Bo skates 12 km in 3 hours. Al skates 10 km in 2 hours."
PRICES = "Bo gets 4 figs for $8. Al gets 3 figs for $9."
SPEEDS, UNIT_PRICES = "x = quotient(12, 3), y = quotient(10, 2)", "x = quotient(8, 4), y = quotient(9, 3)"
JAR = "Bo puts $4 in a jar each day."
TALK = "A talk ends at 4:00 pm and lasts 50 minutes."
POND = "A pond has 6 frogs and 10 newts. What is the ratio of"


@pytest.mark.parametrize("pick", ["find_most()", "find_least()"])
@pytest.mark.parametrize(
    ("text", "facts", "name"),
    [
        (f"{TIMES} Who is faster?", "x = 70, y = 64", "Al"),
        (f"{TIMES} Who is slower?", "x = 70, y = 64", "Bo"),
        (f"{RATES} Who is faster?", SPEEDS, "Al"),
        (f"{RATES} Who skates farther?", "x = 12, y = 10", "Bo"),
        (f"{PRICES} Who has the better deal?", UNIT_PRICES, "Bo"),
        (f"{PRICES} Who has the worse deal?", UNIT_PRICES, "Al"),
    ],
)
def test_the_units_settle_whether_the_most_or_the_least_wins(solve, text, facts, name, pick):
    assert solve(text, f"{facts}, {pick}", names=TWO, threshold=0).solutions == [[name]]


@pytest.mark.parametrize(
    ("text", "terms", "ratio"),
    [
        (f"{POND} newts to frogs?", ("10", "6"), "5:3"),
        (f"{POND} all the animals to frogs?", ("sum(6, 10)", "6"), "8:3"),
        ("A side won 8 ties and lost 6. What is the ratio of losses to wins?", ("6", "8"), "3:4"),
        ("A pond has 16 animals, and 6 are frogs. What is the ratio of frogs to all the animals?", ("6", "16"), "3:8"),
    ],
)
def test_a_ratio_is_in_the_order_asked(solve, text, terms, ratio):
    for first, second in (terms, terms[::-1]):
        assert solve(text, f"find_ratio({first}, {second})").solutions == [[ratio]]


def test_what_one_earns_must_be_enough_for_the_price(solve):
    text = "A drum is priced at $50. Bo earns $6 a day for 8 days. Will he have enough?"
    assert solve(text, "whether_at_least(50, product(6, 8))").solutions == [["no"]]


@pytest.mark.parametrize(("asked", "value"), [("mug", "11"), ("bowl", "15")])
@pytest.mark.parametrize("letter", "xy")
@pytest.mark.parametrize("fact", ["The mug costs $4 less than the bowl", "The bowl costs $4 more than the mug"])
def test_a_comparison_tells_which_unknown_is_which(solve, fact, letter, asked, value):
    text = f"A mug and a bowl cost $26. {fact}. How much is the {asked}?"
    assert solve(text, f"sum(x, y) = 26, x = sum(y, 4), find({letter})").solutions == [[value]]


def test_inequalities_with_one_bound_are_rivals_unless_they_say_the_same(solve):
    text = "Rides cost $4. Bo can spend $36. Write an inequality for his rides."
    same, strict, turned = (
        solve(text, f"at_most(product(4, x), 36) | {rival}").confidence
        for rival in ("at_least(36, product(4, x))", "less_than(product(4, x), 36)", "at_least(product(4, x), 36)")
    )
    assert strict == turned < same


@pytest.mark.parametrize(
    ("text", "twin", "form", "cause"),
    [
        (f"{RATES} Who skates (farther)?", "faster", f"{SPEEDS}, find_most()", "other amounts"),
        (f"{RATES} Who skates more (in all)?", "per hour", f"{SPEEDS}, find_most()", "other amounts"),
        ("Of 16 pets, 6 are cats. What is the ratio of cats to (dogs)?", "pets", "find_ratio(6, 16)", "ratio"),
        ("We count 9 guests and 7 mats. Are there enough (mats)?", "guests", "whether_at_least(9, 7)", "enough"),
        (
            "A $40 fare drops (by) $30. What is the percent decrease?",
            "to",
            "find(product(quotient(diff(40, 30), 40), 100))",
            '"by"',
        ),
        ("A 60 m cord is cut (to) 1/4. How long is it now?", "by", "find(product(60, diff(1, 1/4)))", '"to"'),
        (
            "Bo gets a $60 rug at 70% (of) the price. What does he save?",
            "off",
            "find(product(60, percent(70)))",
            "paid",
        ),
        ("A rug is $66 (including) 10% tax. What is the tax?", "plus", "find(product(66, percent(10)))", "includes"),
        ("Bo has 8 pens, and 10 (of them) leak. What fraction leak?", "", "find(quotient(10, 8))", "its whole"),
        (
            "Tea is at 4:00. Bo comes 20 minutes (before) tea. What time does he come?",
            "after",
            "find(sum(240, 20))",
            "way",
        ),
        ("Bo has 4 trays of 6 buns. How many (trays) has he?", "buns", "find(product(4, 6))", "their size"),
        ("Bo has four 6-liter cans. How many (cans) has he?", "liters", "find(product(4, 6))", "their size"),
        ("Bo buys 4 buns at $6 each. How many (items) is that?", "dollars", "find(product(4, 6))", "money"),
        ("A seal is 30 m below sea level. It goes (down) 8 m. How deep is it?", "up", "find(diff(30, 8))", "deeper"),
        (
            "Bo is 3 times as old as Al. Their ages total 24. How old (will Al be in 5 years)?",
            "is Al",
            "x = product(3, y), sum(x, y) = 24, find(y)",
            "another year",
        ),
        ("The fee in (cents) is F = 15k. Find F in dollars for 6 keys.", "dollars", "find(product(15, 6))", "formula"),
        ("Wire is $1.30 a foot. The shop (rounds up). What do 4 feet cost?", "cuts", "find(product(1.3, 4))", "round"),
        (f"{JAR} How many days until he has (more than) $28?", "at least", "find(quotient(28, 4))", "just meets"),
        (f"{JAR} After how many days will he have (over) $28?", "saved", "product(4, x) = 28", "just meets"),
        (
            "Cups (come in sleeves of) 6 for $2. Bo needs 15 cups. What does he pay?",
            "are",
            "find(product(quotient(15, 6), 2))",
            "pack",
        ),
        ("A tray is 9 cm by 5 cm. What is its (volume)?", "area", "find(product(9, 5))", "an area and a volume"),
        (f"{TALK} (How long is it)?", "What time does it start", "find(diff(960, 50))", "a length of time"),
        (f"{TALK} (What is the latest time to come)?", "How long is it", "find(50)", "a time of day"),
        (
            "A fare is cut (by) $8 from $32. What is the percent discount?",
            "to",
            "find(product(quotient(diff(32, 8), 32), 100))",
            '"by"',
        ),
        (
            "Bo has 6 tan hens and 9 gray hens. Al has 7 tan hens. Who has more (tan) hens?",
            "",
            "x = sum(6, 9), y = 7, find_most()",
            "other amounts",
        ),
    ],
)
def test_a_reading_of_the_twin_is_unsure(solve, text, twin, form, cause):
    before, words, after = text.replace(")", "(").split("(")
    names = TWO if "y" in form.split() else None
    assert cause in solve(before + words + after, form, names=names, threshold=0.01).reason
    assert solve(before + twin + after, form, names=names, threshold=0.01).status == "solved"
