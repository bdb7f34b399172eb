"""Which unknowns are given as the answer, whichever the network asks for."""

import pytest

STAMPS = "Bo has 20 stamps worth $58. Blue stamps are $2 each and red stamps are $5 each."
SYSTEM = "sum(x, y) = 20, sum(product(2, x), product(5, y)) = 58"  # 14 blue and 6 red
NAMES = {"x": "blue stamps", "y": "red stamps"}
CROSSED = {"x": "red stamps", "y": "blue stamps"}
AGES = "Ida is 6 years older than Bo. Their ages make 30."
OLDER = "x = sum(6, y), sum(x, y) = 30"
LOAN = "Bo lends $900, part at 4% and part at 7%, and earns $48."
AT_4 = "sum(x, y) = 900, sum(product(percent(4), x), product(percent(7), y)) = 48, find(x)"
RUN = "Three consecutive numbers make 36."
OF_RUN = "math#consecutive(3), sum(cnt: 3) = 36"


@pytest.mark.parametrize("asked", [", find(x)", ", find(y)", ""])
@pytest.mark.parametrize("question", ["How many are $5 stamps?", "How many red stamps has he?"])
@pytest.mark.parametrize("names", [NAMES, CROSSED])
def test_the_unknown_that_the_question_names_is_given(solve, question, asked, names):
    record = solve(f"{STAMPS} {question}", SYSTEM + asked, names=names)
    assert record.solutions == [["6"]] and "y be the number of blue" not in record.steps[0]["text"]


def test_names_go_by_the_rates_beside_them(solve, texts):
    assert texts(solve(f"{STAMPS} How many of each has he?", SYSTEM, names=CROSSED)) == [
        "14 blue stamps",
        "6 red stamps",
    ]


def test_an_unknown_that_is_named_to_leave_it_out_is_not_given(solve):
    record = solve(f"{STAMPS} How many are not $5 stamps?", f"{SYSTEM}, find(x)", threshold=0)
    assert record.solutions == [["14"]]


@pytest.mark.parametrize(
    ("text", "form", "values"),
    [
        (f"{RUN} What is the second number?", OF_RUN, ["12"]),
        (f"{RUN} Which is the greatest?", OF_RUN, ["13"]),
        (f"{RUN} Find the smallest of them.", f"{OF_RUN}, find(max())", ["11"]),
        (f"{RUN} Find the numbers.", f"{OF_RUN}, find(max())", ["11", "12", "13"]),
        ("The least of the three consecutive numbers is 11.", "math#consecutive(3), min() = 11", ["11", "12", "13"]),
        (f"{AGES} How old is the younger child?", f"{OLDER}, find(x)", ["12"]),
        (f"{AGES} What are their ages?", f"{OLDER}, find(y)", ["18", "12"]),
        (f"{AGES} How old are the children?", f"{OLDER}, find(y)", ["18", "12"]),
    ],
)
def test_a_rank_picks_one_unknown_and_a_plural_takes_all(solve, text, form, values):
    assert solve(text, form).solutions == [values]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (f"{SYSTEM}, find(x)", f"{SYSTEM}, find(x)"),
        (SYSTEM, f"{SYSTEM}, find(y)"),
        (f"{SYSTEM}, find(y)", "find(quotient(58, 2))"),
    ],
)
def test_two_questions_share_one_system(solve, texts, first, second):
    record = solve(
        f"{STAMPS} How many red stamps has he? How many blue stamps are there?", first, second, names=NAMES, threshold=0
    )
    assert texts(record) == ["6 red stamps", "14 blue stamps"]


def test_a_question_for_something_else_keeps_its_own_reading(solve):
    text = f"{AGES} How old is Ida? How old will Bo be in 5 years?"
    record = solve(text, f"{OLDER}, find(x)", f"{OLDER}, find(sum(y, 5))", names={"x": "Ida", "y": "Bo"})
    assert record.solutions == [["18", "17"]]


def test_the_networks_names_alone_do_not_overrule_its_reading(solve):
    story = "The ages of Ida and Bo differ by 6 and add up to 30."
    text, form, names = f"{story} How old is Ida? How old is Bo?", f"{OLDER}, find(x)", {"x": "Ida", "y": "Bo"}
    assert "which value answers which" in solve(text, form, form, names=names).reason
    assert solve(text, form, form, names=names, threshold=0).solutions == [["18", "12"]]
    assert "another amount" in solve(f"{story} How old is Bo?", form, names=names).reason


@pytest.mark.parametrize(
    ("text", "form"),
    [
        (f"{STAMPS} How much did he pay for the red stamps?", f"{SYSTEM}, find(y)"),
        (f"{STAMPS} What is the value of the $5 stamps?", f"{SYSTEM}, find(y)"),
        (f"{STAMPS} What are the red stamps worth?", f"{SYSTEM}, find(y)"),
        (f"{LOAN} How much did he earn at 4%?", AT_4),
        (f"{LOAN} What did the 4% loan earn?", AT_4),
        (f"{LOAN} How much interest does he get at 4%?", AT_4),
    ],
)
def test_an_amount_is_not_given_for_what_it_yields(solve, text, form):
    assert "brings in or costs" in solve(text, form, names=NAMES).reason


@pytest.mark.parametrize("question", ["How much was in the loan that earned 4%?", "How much did he lend to earn 4%?"])
def test_an_amount_may_be_named_by_what_it_earns(solve, question):
    assert solve(f"{LOAN} {question}", AT_4).solutions == [["500"]]


@pytest.mark.parametrize("question", ["How many were under $5?", "How many are not $5 stamps?"])
def test_a_rate_that_is_left_out_stands_for_the_other_unknown(solve, question):
    assert solve(f"{STAMPS} {question}", f"{SYSTEM}, find(x)").solutions == [["14"]]
    assert "another amount" in solve(f"{STAMPS} {question}", f"{SYSTEM}, find(y)").reason


def test_a_number_of_another_kind_is_no_rate(solve):
    text = f"{STAMPS} How many blue stamps are in his 5 albums?"
    assert solve(text, f"{SYSTEM}, find(x)", names=NAMES, threshold=0).solutions == [["14"]]


def test_a_plural_that_names_one_unknown_does_not_take_all(solve):
    text = "Ida is 6 years older than the twins. Her age and a twin's make 30. How old are the twins?"
    assert solve(text, f"{OLDER}, find(y)", names={"x": "Ida", "y": "twins"}, threshold=0).solutions == [["12"]]


@pytest.mark.parametrize("second", ["How many stamps has he?", "How many corners have the red stamps?"])
def test_a_question_does_not_get_an_unknown_only_because_it_is_left_over(solve, second):
    form = f"{SYSTEM}, find(y)"
    assert solve(f"{STAMPS} How many red stamps has he? {second}", form, form, names=NAMES).status == "unsure"


def test_an_age_of_today_is_not_given_for_another_year(solve):
    text = f"{AGES} How old will Bo be next year?"
    assert "next year" in solve(text, f"{OLDER}, find(y)").reason
    assert solve(text, f"{OLDER}, find(sum(y, 1))").solutions == [["13"]]
