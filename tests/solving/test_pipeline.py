"""The exact part of solving. A stand-in for the network gives a known form for each text that it is shown."""

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from mwp_allennlp.errors import ParseError
from mwp_allennlp.language.grammar import Grammar
from mwp_allennlp.language.school import SCHOOL
from mwp_allennlp.solving.attempt import Attempt
from mwp_allennlp.solving.choice import choose
from mwp_allennlp.solving.confidence import Calibration
from mwp_allennlp.solving.description import describe
from mwp_allennlp.solving.pipeline import Pipeline
from mwp_allennlp.solving.restating import restate
from mwp_allennlp.solving.search import Beam, Hypothesis

GRAMMAR = Grammar(SCHOOL)


@pytest.mark.parametrize(
    ("text", "form", "answer"),
    [
        ("A tin holds 400 g. How many kilograms are 15 tins?", "find(product(400, 15))", "6 kilograms"),
        ("A cord is 7 yards. Bo cuts off 8 feet. How many feet are left?", "find(diff(21, 8))", "13 feet"),
        ("Bo had $4 and spent 35 cents. How much is left?", "find(diff(4, 7/20))", "$3.65"),
        ("Figs cost $1.30 each. How many cents do 7 cost?", "find(product(13/10, 7))", "910 cents"),
        ("A van goes 48 mph for 45 minutes. How far does it go?", "find(product(48, 3/4))", "36 miles"),
        ("Each day Bo runs 2 miles. How far does he run in 3 weeks?", "find(product(2, 21))", "42 miles"),
        ("Bo works 7 hours a day for 5 days. How long does he work?", "find(product(7, 5))", "35 hours"),
        ("A foot has 12 inches. How many inches are in 5 feet?", "find(product(12, 5))", "60 inches"),
        ("A slat is 2 ft 3 in. How many yards are 8 slats?", "find(product(27, 8))", "6 yards"),
        ("A rug is 3 yards by 4 feet. Find its area in square feet.", "find(product(9, 4))", "36 square feet"),
        ("A rug is 3 m by 4 m. What is its area?", "find(product(3, 4))", "12 square meters"),
        ("A vat is 50 cm by 40 cm by 30 cm. How many liters fit?", "find(product(product(50, 40), 30))", "60 liters"),
        (
            "Bo rows 3 km in 20 minutes. Find his speed in km per hour.",
            "find(quotient(3, 1/3))",
            "9 kilometers per hour",
        ),
        ("A play starts at 6:20 pm and lasts 2 hours. What time does it end?", "find(sum(1100, 120))", "8:20 pm"),
        ("Bo sleeps from 9 pm to 6 am. How many hours is that?", "find(elapsed(1260, 360))", "9 hours"),
        ("Tea at 20°C is heated by 15°C. Find its temperature in °F.", "find(sum(20, 15))", "95°F"),
        ("It was 5°C, then 20°C. How many degrees Fahrenheit warmer is it?", "find(diff(20, 5))", "27°F"),
        ("In 2019 Bo had 40 figs. He got 7. How many figs has he?", "find(sum(40, 7))", "47 figs"),
        ("Buns are $6 a dozen. What do 48 buns cost?", "find(product(6, quotient(48, 12)))", "$24"),
        ("2 boys share 5 pizzas. How many pizzas does each get?", "find(quotient(5, 2))", "2 1/2 pizzas"),
        ("An 8-inch pie is $12. How much would a 6-inch diameter pie cost?", "quotient(12, 8) = quotient(x, 6)", "$9"),
        ("Bo has 3 packs of 8 hot dogs. How many hot dogs has he?", "find(product(3, 8))", "24 hot dogs"),
        ("Find the interest on $800 at 5% for 9 months.", "find(product(product(800, percent(5)), 3/4))", "$30"),
        ("You have 9 figs and I have 4. How many your figs are extra?", "find(diff(9, 4))", "5 figs"),
        ("Bo hit 9 of 12. What percent did he hit?", "find(product(quotient(9, 12), 100))", "75%"),
        ("Bo ate 2 of 8 slices. What fraction is left?", "find(quotient(diff(8, 2), 8))", "3/4"),
        ("Bo has 5/8 cup and adds 3/4 cup. How many cups is that?", "find(sum(5/8, 3/4))", "1 3/8 cups"),
        ("Bo has 9 figs and eats 8. How many figs are left?", "find(diff(9, 8))", "1 fig"),
        ("Tape is $2.35 a yard. What do 7 yards cost, to the nearest dollar?", "find(product(47/20, 7))", "$16"),
        ("7 caps cost $30. What does each cost? Round to the nearest cent.", "find(quotient(30, 7))", "$4.29"),
        ("Bo has 3 of 8 keys. What part is that? Give it as a decimal.", "find(quotient(3, 8))", "0.375"),
        (
            "A disc's radius is 7 cm. Find its area. Use 22/7 for π.",
            "find(product(pi, power(7, 2)))",
            "154 square centimeters",
        ),
        ("A pen has 6 hens and 9 ducks. What is the ratio of hens to ducks?", "find_ratio(6, 9)", "2:3"),
        ("Caps cost $7. Is $20 enough for 3?", "whether_at_least(20, product(7, 3))", "no"),
        ("Bo rows 50 minutes on each of 5 trips. How many whole hours does he row?", "find(product(50, 5))", "4 hours"),
        (
            "Bo sells 20 buns a day, 5 days a week, for 9 cents a bun. How many dollars does he make weekly?",
            "find(product(product(20, 5), 9))",
            "$9",
        ),
        (
            "A boat is $90 for a week, and $8 for each extra day. Bo pays $114. How many extra days is that?",
            "find(quotient(diff(114, 90), 8))",
            "3 days",
        ),
        ("Bo pours 2 L of tea equally into 8 cups. How much is in each cup?", "find(quotient(2, 8))", "0.25 liters"),
        ("Nuts are £3 a kg. Find the cost in pounds of 4 kg.", "find(product(3, 4))", "£12"),
        ("A club has 3 coaches and 24 girls. State the coach-to-girl ratio.", "find_ratio(3, 24)", "1:8"),
        ("A pen has 6 hens and 9 ducks. Write the ratio of hens to ducks as a fraction.", "find_ratio(6, 9)", "2/3"),
        ("Caps cost $7. Could Bo buy 2 with $20?", "whether_at_least(20, product(7, 2))", "yes"),
        ("Bo has 9 eggs and needs 6. Does he have what he needs?", "whether_at_least(9, 6)", "yes"),
        ("Bo has 9 eggs and uses 6. Could you work out the rest?", "find(diff(9, 6))", "3"),
        ("Rides cost $4 and Bo has $36. Find the possible numbers of rides.", "at_most(product(4, x), 36)", "x ≤ 9"),
        ("Bo makes 5 bows of 20 inches. How many whole yards does he need?", "find(product(5, 20))", "3 yards"),
        ("Rides cost $4. Write an inequality for how many $36 buys.", "at_most(product(4, x), 36)", "x ≤ 9"),
        ("Rides cost $4. Write an inequality for the r rides that $36 buys.", "at_most(product(4, x), 36)", "r ≤ 9"),
        ("Bows take 4 m each. Write an inequality for how many 36 m make.", "at_most(product(4, x), 36)", "x ≤ 9"),
    ],
)
def test_an_answer_is_written_as_asked(solve, texts, text, form, answer):
    assert texts(solve(text, form)) == [answer]


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Convert 7 gallons to quarts.", "28 quarts"),
        ("One tin has 9 grams of salt. Convert this to milligrams.", "9,000 milligrams"),
        ("How many hours are in 3 days?", "72 hours"),
        ("How many whole weeks are in 45 days?", "6 weeks"),
        ("A play lasts 170 minutes. How many full hours is that?", "2 hours"),
        ("A calf is 4 ft 2 in tall. How many inches is that?", "50 inches"),
        ("A trail is 12 km long. Express this in miles, to the nearest tenth.", "7.5 miles"),
        ("It is 95°F. What is the temperature in degrees Celsius?", "35°C"),
    ],
)
def test_a_plain_conversion_needs_no_network(solve, texts, text, answer):
    assert texts(solve(text)) == [answer]


@pytest.mark.parametrize(
    ("question", "kind"),
    [
        ("Where is rice cheaper?", "most"),
        ("On which day did he run the most?", "most"),
        ("In which week will he first have more than $90?", "values"),
        ("On which day will they next meet?", "values"),
    ],
)
def test_a_place_or_a_day_is_a_name_only_where_amounts_are_compared(question, kind):
    assert restate(f"Bo has 4 and 7. {question}", True).asking.replies[0] == kind


def test_whole_units_are_not_counted_before_they_are_converted(solve):
    text = "Bo joins ropes of 80 inches and 55 inches. How many full feet is that?"
    assert "whole units of another size" in solve(text, "find(floor(quotient(80, 55)))").reason


def test_a_text_whose_only_number_is_pi_is_worked_through(solve):
    assert solve("How far is it around the pond? Use 3.14 for pi.", "find(pi)", threshold=0).solutions == [["157/50"]]


def test_a_formula_is_found_though_another_order_of_its_values_overflows(solve, texts):
    text = "Bo puts $2,000 in a bank at 10% compound interest for 2 years. How much of his money is interest?"
    assert texts(solve(text, "find(diff(math#growth(2000, sum(1, percent(10)), 2), 2000))")) == ["$420"]


def test_a_formula_is_not_looked_for_in_a_value_too_large_for_a_float(solve):
    record = solve("A square's side is 26 to the power 290. Find its perimeter.", "find(product(4, power(26, 290)))")
    assert record.solutions == [[str(4 * 26**290)]]


def test_an_irrational_number_is_found_by_working_backwards(solve):
    record = solve("Bo takes 3 and then 5 from a number, and gets π. Find it.", "diff(diff(x, 3), 5) = pi")
    assert record.solutions == [["8 + pi"]]


def test_the_steps_show_the_conversion_the_product_and_the_rounding(solve):
    record = solve("Wire costs $0.85 a foot. What do 3 yards cost, to the nearest dollar?", "find(product(17/20, 9))")
    conversion, product, rounding = (step["math"] for step in record.steps)
    assert (
        conversion == "3 × 3 = 9 feet"
        and "feet" in record.steps[0]["text"]
        and product == "$0.85 × 9 = $7.65"
        and rounding.endswith("$8")
    )
    assert record.solutions == [["8"]] and [number.value for number in record.numbers] == ["17/20", "3"]
    assert "$0.85 × 9" in describe(record, with_steps=True) and "×" not in describe(record)


@pytest.mark.parametrize(
    ("terms", "rule", "math"),
    [
        ((20, 17, 14, 11), "3 less", "11 − 3 = 8"),
        ((2, 6, 18, 54), "by 3", "54 × 3 = 162"),
        ((1, 2, 4, 7), "is 4", "7 + 4 = 11"),
    ],
)
def test_a_pattern_is_named(solve, terms, rule, math):
    form = "find(math#next(values({}, values({}, values({}, {})))))".format(*terms)
    first, second = solve("Bo ate {}, then {}, then {}, then {}. How many will he eat?".format(*terms), form).steps
    assert rule in first["text"] and second["math"] == math


def test_a_rejected_root_is_rejected_for_its_own_sign(solve):
    text = "A mat's area is 30. It is 1 longer than wide. Find its sides."
    steps = solve(text, "math#positive(all), product(x, y) = 30, x = sum(1, y)").steps
    assert "Reject y = −6: y must be positive." in [step["text"] for step in steps]


@pytest.mark.parametrize(
    ("text", "form", "answer", "last"),
    [
        ("Bo had 9 figs and ate 2. How many does he have left?", "find(diff(9, 2))", "7 figs", "figs that he has left"),
        ("Bo has 9 CDs and 3 more. How many CDs are in his room?", "find(sum(9, 3))", "12 CDs", "CDs in his room"),
        ("Bo puts 24 figs in 6 bags. How many go in each bag?", "find(quotient(24, 6))", "4 figs", "figs in each bag"),
        (
            "Bo has 24 figs. A bag holds 6. How many can he fill?",
            "find(quotient(24, 6))",
            "4 bags",
            "bags that he can fill",
        ),
        (
            "Bo has 9 hens, Al 4. Find the difference in the number of Mr. Bo's hens.",
            "find(diff(9, 4))",
            "5 hens",
            "ce.",
        ),
        ("Bo has 9 and 4. How many jars of jam has he?", "find(sum(9, 4))", "13 jars of jam", "jam that he has."),
        ("Bo has $30. How many 6 dollar kites can he buy?", "find(quotient(30, 6))", "5 kites", "number of kites"),
        ("Bo rode 8 miles at 4 mph. How long was he out?", "find(quotient(8, 4))", "2 hours", "find the time."),
        ("A 9 m vine grows 4 m. How long will it be?", "find(sum(9, 4))", "13 meters", "find the length."),
        ("A 9 m by 4 m lawn. Find the area of the lawn Bo mows.", "find(product(9, 4))", "36 square meters", "lawn."),
        (
            "A bow takes 7 inches. How many feet and inches do 4 take?",
            "find(product(7, 4))",
            "2 feet 4 inches",
            "1 foot",
        ),
    ],
)
def test_the_answer_and_the_last_step_say_what_is_found(solve, texts, text, form, answer, last):
    record = solve(text, form)
    assert texts(record) == [answer] and last in record.steps[-1]["text"]


@pytest.mark.parametrize(
    ("text", "form", "names", "opening", "answers"),
    [
        (
            "A hat costs 3 times as much as a cap, and both cost $48. What is the cost of each?",
            "x = product(3, y), sum(x, y) = 48",
            ("A hat", "cap"),
            "Use equal parts: the cost of the cap is 1 part and the cost of the hat is 3 parts.",
            "hat: $36, cap: $12",
        ),
        (
            "Two angles make 70. One is 8 wider than the other. Find the angles.",
            "sum(x, y) = 70, x = sum(8, y)",
            ("One", "the other"),
            "Let y be the second angle (in degrees). Then the first angle is y + 8. Write the equation.",
            "first angle: 39°, second angle: 31°",
        ),
        (
            "A mat's depth is 4 cm less than its width. They add to 30 cm. Find them.",
            "x = diff(y, 4), sum(x, y) = 30",
            ("mat", "mat"),
            "Let y be the width (in centimeters). Then the depth is y − 4. Write the equation.",
            "depth: 13 centimeters, width: 17 centimeters",
        ),
        (
            "Of 20 kites, 6 more are red than blue. How many red kites and blue kites are there?",
            "sum(x, y) = 20, diff(x, y) = 6",
            ("red", "blue kites"),
            "Let y be the number of blue kites. Then the number of red kites is y + 6. Write the equation.",
            "13 red kites, 7 blue kites",
        ),
        (
            "Write a system of equations and solve: Al is 5 older than his niece. Their ages make 21. How old is each?",
            "x = sum(5, y), sum(x, y) = 21",
            ("Al", "his niece"),
            "Let x be Al's age (in years) and y be the niece's age (in years). Write the equations.",
            "Al: 13 years, niece: 8 years",
        ),
    ],
)
def test_unknowns_have_meanings_and_units(solve, text, form, names, opening, answers):
    record = solve(text, form, names=dict(zip("xy", names)))
    assert record.steps[0]["text"] == opening and answers in describe(record)


@pytest.mark.parametrize(
    ("text", "form", "lines"),
    [
        ("Bo has $1.25 and loses 40 cents. How much is left?", "find(diff(5/4, 2/5))", "125 − 40 = 85"),
        ("Bo has 2 bags of 8 figs. How many figs has he?", "find(product(2, 8))", "2 × 8 = 8 + 8 = 16"),
        ("4 cats share 23 cups. How many cups does each get?", "find(quotient(23, 4))", "23 ÷ 4 = 5 R 3"),
        ("Write an equation and solve: Bo has 9 figs. 4 are ripe. How many are not?", "find(diff(9, 4))", "x + 4 = 9"),
        ("2 m cost $4.50. What do 7 m cost?", "quotient(9/2, 2) = quotient(x, 7)", "x/7 = 4.50/2"),
    ],
)
def test_the_method_suits_the_problem(solve, text, form, lines):
    assert lines in [step["math"] for step in solve(text, form).steps]


@pytest.mark.parametrize(
    ("text", "form", "cause"),
    [
        ("Bo swaps 8 euros for $10. How many euros is each dollar?", "find(quotient(10, 8))", "divides by the euros"),
        ("Bo has 3 tins. Each tin holds 9 figs. How many tins has he?", "find(product(3, 9))", "what the tins hold"),
        ("2/7 of the hens, or 8, lay. Find the total number of hens.", "find(product(2/7, 8))", "whole number"),
        (
            "A mat of 40 square feet is 6 feet longer than wide. Find its sides.",
            "sum(x, y) = 40, x = sum(6, y)",
            "area",
        ),
    ],
)
def test_an_answer_of_the_wrong_kind_is_not_given(solve, text, form, cause):
    assert cause in solve(text, form).reason


def test_all_that_is_added_to_money_is_money(solve):
    steps = solve("Bo has $2, gets $13 and then 3 more. How much money has he?", "find(sum(2, sum(13, 3)))").steps
    assert "$2 + $13 + $3" in steps[0]["math"]


def test_each_part_is_answered_and_labelled(solve, texts):
    text = "Ed packs 50 eggs in boxes of 12. (a) How many boxes are full? (b) How many eggs are left over?"
    record = solve(text, "find(floor(quotient(50, 12)))", "find(remainder(50, 12))")
    assert (record.solutions, record.labels, texts(record)) == ([["4", "2"]], ["(a)", "(b)"], ["4 boxes", "2 eggs"])
    unsure = solve(text, "find(floor(quotient(50, 12)))", "find(diff(12, 50))")
    assert (unsure.status, unsure.solutions) == ("unsure", []) and unsure.reason.startswith("(b): ")


def test_who_has_more_is_a_name(solve):
    record = solve(
        "Ida has 8 caps. Bo has 5. Who has fewer?", "x = 8, y = 5, find_least()", names={"x": "Ida", "y": "Bo"}
    )
    assert record.solutions == [["Bo"]]


def test_options(solve):
    text = "A mat is 4 m by 9 m. What is its area? A) 13 B) 26 C) {} D) 72"
    assert solve(text.format("36 square meters"), "find(product(4, 9))").choice == "C"
    assert "none of the options" in solve(text.format(35), "find(product(4, 9))").reason


@pytest.mark.parametrize(
    "question",
    [
        "What amount, in dollars, did she keep?",
        "Which integer gives her balance?",
        "How much is left for Bo, who is her brother?",
        "If the rest, which she keeps, goes in a jar, how much is there?",
        "Find the amount that, after this, is left.",
    ],
)
def test_a_question_for_a_number_is_not_taken_for_a_name_or_a_yes(solve, question):
    assert solve(f"Ida had $8 and spent $5. {question}", "find(diff(8, 5))").solutions == [["3"]]


@pytest.mark.parametrize(
    ("text", "form", "cause"),
    [
        ("Bo has 4 bags of 9. How many has he? Write your answer in words.", "find(product(4, 9))", "in words"),
        ("Bo has 4 m and 9 m. How long are both? Round to the nearest gram.", "find(sum(4, 9))", "nearest gram"),
        ("Ida has 8 caps. Bo has 5. Who has more?", "find(diff(8, 5))", "asks for a name"),
        ("Caps cost $7. Is $20 enough for 3?", "find(product(7, 3))", "yes or no"),
        ("A jar has 6 figs. Bo eats 11. How many are left?", "find(diff(6, 11))", "negative"),
        ("A tin holds 400 g. How many kilograms are 15 tins?", "find(quotient(product(400, 15), 1000))", "twice"),
        ("A side is √7 m and another 3 m. How long are both?", "find(sum(7, 3))", "√7"),
        ("A number plus 4 is not 11. Find it.", "sum(x, 4) = 11", "is not 11"),
        ("Buns are $6 a dozen. What do 48 buns cost?", "find(product(6, 48))", "by the dozen"),
    ],
)
def test_what_a_reading_does_not_honour_makes_it_unsure(solve, text, form, cause):
    record = solve(text, form)
    assert (record.status, record.solutions, record.steps) == ("unsure", [], []) and cause in record.reason
    assert solve(text, form, threshold=0).status == "solved"


@pytest.mark.parametrize(
    ("text", "form", "cause"),
    [
        ("A song starts at 4:15 and lasts 9 minutes. When does it end?", "find(sum(15, 9))", '"4:15"'),
        ("In 2019 Bo had 40 figs. He got 7. How many has he?", "find(sum(2019, 7))", "2019"),
        ("A cord is 7 yards. Bo cuts off 2 feet. How much is left?", "find(diff(7, 2))", "mixes yards and feet"),
    ],
)
def test_a_model_of_bare_numbers_reads_as_it_was_trained_and_owns_up_to_what_it_missed(solve, text, form, cause):
    assert cause in solve(text, form, reads_units=False).reason


def test_a_question_that_may_go_on_from_the_one_before_is_unsure_if_that_matters(solve):
    text = "Pens cost $2. What do 3 pens cost? What is the change from $10?"
    first, alone = "find(product(2, 3))", "find(diff(10, 2))"
    assert "earlier question" in solve(text, first, alone, "find(diff(10, product(2, 3)))").reason
    assert solve(text, first, alone, alone).solutions == [["6", "8"]]


def test_a_year_that_only_says_when_is_no_number_for_the_network(solve):
    with pytest.raises(ParseError, match="neither in the text"):
        solve("In 2019 Bo had 40 figs. He got 7. How many has he?", "find(sum(2019, 7))")


@pytest.mark.parametrize(
    ("text", "solutions", "choice"),
    [
        ("Evaluate 30 - 3 × (2 + 5).", ["9"], None),
        ("Round 7.386 to the nearest hundredth.", ["739/100"], None),
        ("Write 14/21 in simplest form.", ["2/3"], None),
        ("Find the quotient and the remainder when 59 is divided by 8.", ["7", "3"], None),
        ("Find the mean and median of 2, 3, 10.", ["5", "3"], None),
        ("Work out (a) 3 + 4 (b) 4! ÷ 6", ["7", "4"], None),
        ("Solve 5 - 2x > 11. (2 marks)", ["x < -3"], None),
        ("What is 1/2 + 1/5? A) 2/7 B) 7/10 C) 1/10", ["7/10"], "B"),
    ],
)
def test_bare_maths_needs_no_network(solve, text, solutions, choice):
    record = solve(text)
    assert (record.solutions, record.choice) == ([solutions], choice)


def test_bare_maths_with_no_answer_gives_its_cause(solve):
    assert (record := solve("What is 5 ÷ 0?", threshold=0)).status == "unsure" and "zero" in record.reason
    assert (record := solve("Evaluate 9^9^9^9.")).status == "error" and "limit" in record.reason


PIECES = [
    *("Bo has", "12", "3/4", "0", "$2.50", "7 cents", "4:15"),
    *("2 pm", "1998", "3 ft 4 in", "5 yards", "a dozen", "40%", "20°C"),
    *("mph", "per hour", "each day", "3 weeks", ".", "?", ","),
    *("(", ")", "(a)", "(b)", "A)", "B)", "Part A:"),
    *("How many", "inches", "What time", "Who", "Find the area and perimeter", "and how many", "in liters"),
    *("If", "Convert", "to the nearest", "tenth", "cent", "0", "as a fraction"),
    *("Use 3.14 for pi", "to 2 significant figures", "=", "x", "Show your work.", "\n", "(2 marks)"),
]


@seed(5)
@settings(max_examples=400, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=22), st.sampled_from(["sum", "product", "quotient"]))
def test_any_text_gets_a_record_and_only_a_solved_one_has_answers(pieces, function):
    def attempt(tokenized):
        last = len(GRAMMAR.actions) + len(tokenized.quantities) - 1
        opening = [GRAMMAR.actions.index(name) for name in ("find(var)", f"math#{function}(var,var)")]
        beam = Beam([Hypothesis((*opening, len(GRAMMAR.actions), last, 0), -0.01)] if tokenized.quantities else [])
        return Attempt(tokenized, beam, choose(beam, tokenized, GRAMMAR))

    pipeline = Pipeline(lambda texts: list(map(attempt, texts)), True, Calibration())
    (record,) = pipeline.solve([{"text": " ".join(pieces)}], 0)
    assert bool(record.answers) == bool(record.steps) == (record.status == "solved") != bool(record.reason)
    assert describe(record, with_steps=True)


@pytest.mark.parametrize(
    ("text", "answer", "step"),
    [
        ("What is 50 ÷ 7? Round up to the next whole number.", "8", "Round up to the next whole number."),
        ("What is 50 ÷ 9? Round down to the nearest tenth.", "5.5", "Round down to the nearest tenth."),
        ("Round 43 up to the nearest ten.", "50", "Round up to the nearest ten."),
        ("What is $2.05 × 3, to the next dollar?", "$7", "Round up to the next dollar."),
        ("Work out 1 ÷ 3 up to 2 decimal places.", "0.33", "Round to 2 decimal places."),
        ("Estimate √30 to the nearest tenth.", "5.5", "Round to the nearest tenth."),
    ],
)
def test_rounding_goes_the_way_that_is_asked(solve, texts, text, answer, step):
    record = solve(text)
    assert (texts(record), record.steps[-1]["text"]) == ([answer], step)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Change 150 minutes into hours.", "2.5 hours"),
        ("3,200 mg = ___ g", "3.2 grams"),
        ("Convert 0.8 km to m.", "800 meters"),
        ("A gate is 5 ft 2 in tall. What is its height in inches?", "62 inches"),
        ("A cat weighs 9 pounds. Find its weight in ounces.", "144 ounces"),
    ],
)
def test_more_ways_to_ask_for_a_conversion(solve, texts, text, answer):
    assert texts(solve(text)) == [answer]


@pytest.mark.parametrize(
    "text",
    [
        "A rug is 6 feet long. What is its width in inches?",
        "A rug is 6 feet too long. What is its length in inches?",
        "A rug is 6 feet long and quite wide. What is its width in inches?",
        "The shadow of a mast is 6 feet long. How many inches long is the mast?",
    ],
)
def test_another_size_than_the_one_given_is_no_conversion(solve, text):
    assert solve(text, "find(6)").form == "find(6)"


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("The power of a heater is P = Rc². Find P when R = 5 and c = 3.", "45"),
        ("Use the rule w = 3k - 4 to find k if w = 11.", "5"),
        ("The formula T = 2.5n + 4 models a wait, where n is the queue. What is T when n = 6?", "19"),
    ],
)
def test_a_question_about_the_letters_of_a_stated_formula_is_bare_maths(solve, texts, text, answer):
    assert texts(solve(text)) == [answer]


@pytest.mark.parametrize(
    "text",
    [
        "The area of a tile is A = s². Find s when A = 9.",
        "The load is L = 2w squared. Find L when w = 9.",
        "The load is L = 2 w h. Find L when w = 9 and h = 1.",
        "The load is L = 2w, less the packing. Find L when w = 9.",
        "The load is L = w/2, rounded up. Find L when w = 9.",
        "The load is L = 2w. Find L when w = 9 hours.",
        "The load is L = 2w, and a cart adds 4. Find L when w = 9.",
    ],
)
def test_a_formula_whose_words_may_matter_is_left_to_the_network(solve, text):
    assert solve(text, "find(9)", threshold=0).form == "find(9)"


@pytest.mark.parametrize(
    ("text", "forms", "answer"),
    [
        ("m = 12h. Find m when h = 3 hours.", (), "36"),
        ("Solve 2y + 1 cm = 9 cm.", (), "4 centimeters"),
        ("A moped covers m = 12h. Find m when h = 3 hours.", ("find(product(12, 3))",), "36"),
        ("Bo folds 6 hats a day for 2 weeks. Find the total.", ("find(product(product(6, 2), 7))",), "84 hats"),
    ],
)
def test_a_unit_that_is_multiplied_away_is_not_the_answers(solve, texts, text, forms, answer):
    assert texts(solve(text, *forms, threshold=0)) == [answer]
