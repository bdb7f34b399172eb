import textwrap

import pytest

from mwp_allennlp.corpus.problem_file import read_pasted, read_upload

A = "A ferry carries 48 cars on each trip. How many cars does it carry in 6 trips?"
B = "Noor had $20 and spent $7.50 on lunch. How much is left?"
C = "The sum of two numbers is 31. Their difference is 5. Find the numbers."


def found(rows):
    return [(row.get("id"), row["text"]) if isinstance(row, dict) else (row.id, row.reason) for row in rows]


@pytest.mark.parametrize(
    "text",
    [
        f"1. {A}\n2. {B}",
        f"1){A}\n\n\n2)\t{B}\n",
        f"(1) {A}\n(2) {B}",
        f"Problem 1: {A}\nProblem 2 - {B}",
        f"Question 1\n{A}\n\nQuestion 2\n\n{B}",
        f"Q1. {A}\nQ2. {B}",
        f"1 {A}\n2 {B}",
        f"1. {A}\t\t2. {B}",
        f"Adding within 100\n\nWrite an equation and solve.\n\n1.\xa0{A}\n2.\xa0{B}\n\nWell done!",
        f"1.\n{A}\n2.\n{B}",
        f"Grade 4 Word Problems\nName: ______  Date: ______\n\nSolve each problem. Show your work.\n1. {A}\n2. {B}",
        f"Homework for week 12\nMrs. Okafor's class\nMarch 3, 2025\n=====\n1. {A}\n2. {B}\n\nGood luck!",
        f"Multiplying by 10\nDirections: Answer all 5 questions. You have 20 minutes.\n\n1. {A}\n2. {B}",
        f"1. {A}\nAnswer: ______\n\nPage 1 of 2\n\f2. {B}\n   Answer: $_____\n__________\n\n2\n",
        f"1. {A} (2 points)\n2. {B} Answer: ____",
        f"Part A: Multiplying\n1. {A}\nPart B: Money\n2. {B}",
        f"A. Word problems\n1. {A}\nB. More problems\n2. {B}",
        f"1. {A}\n2. {B}\n\nAnswer Key\n1. 288 cars\n2. Subtract 7.50 from 20 to get $12.50.",
        f"1. {A}\n2. {B}\nAnswers:\n1. {A} 288\n2. {B} $12.50",
        f"1. {A}\nAnswer: 288\n2. {B}\nSolution: 20 - 7.5 = 12.5",
        f"```\n1. {A}\n2. {B}\n```",
        f"**1.** {A}\n**2.** {B}",
        f"No\tWord Problem\n1\t{A}\n2\t{B}",
        f"1\t{A}\t288\n2\t{B}\t12.5",
        f'[{{"id": "1", "text": "{A}"}},\n {{"id": "2", "text": "{B}"}}]',
    ],
)
def test_a_sheet_gives_its_problems_and_nothing_else(text):
    assert found(read_pasted(text)) == [("1", A), ("2", B)]


@pytest.mark.parametrize("layout", ["{n}. {text}\n", "{n}) {text}\n\n", "- {text}\n", "{text}\n\n", "{text}\n"])
def test_no_width_of_wrapping_gives_fragments(layout):
    problems = [A, C, B, "Mr. Lee and his son Omar picked 250 plums. Omar ate 12. Find how many are left."]
    for width in range(24, 90):
        items = [layout.format(n=n, text=textwrap.fill(text, width)) for n, text in enumerate(problems, start=1)]
        assert [row["text"] for row in read_pasted("".join(items))] == problems, width


@pytest.mark.parametrize(
    "lines",
    [
        [A, B, C],
        [A, "Twice a number is 14.", B],
        [A, "What is the smallest prime?", B],
        ["what is 3 plus 4", "what is 9 minus 2"],
        ["3x + 2 = 11", "x/4 = 5", "12 * 12"],
        ["Twice a number is 14"],
        ["i have 3 cats and get 4 more how many do i have", "5 bags of 6 figs how many figs", A],
        ["Score: Mo got 3 goals and Ida 4. Find the total."],
        ["mean of 3 and 9", A],
        ["A quiz has 20 questions. Ida answers 15. What percent is that?", A],
        ["Solve the following: 2x + 3 = 9.", A],
        ["A. Diaz has 3 hens and buys 4. How many has she now?", A],
    ],
)
def test_one_problem_a_line(lines):
    assert found(read_pasted("\n".join(lines))) == [(None, line) for line in lines]


@pytest.mark.parametrize(
    ("text", "problems"),
    [
        (
            "4. Two numbers add up to\n12. Find them.\n5. " + A,
            [("4", "Two numbers add up to 12. Find them."), ("5", A)],
        ),
        ("11. Half a number is\n12. Find it.\n12. " + A, [("11", "Half a number is 12. Find it."), ("12", A)]),
        ("Half a number is\n12. Find it.", [(None, "Half a number is 12. Find it.")]),
        ("A bun costs\n85p. What do 3 cost?", [(None, "A bun costs 85p. What do 3 cost?")]),
        (f"Twice a number is 14.\n\n1. {A}", [(None, "Twice a number is 14."), ("1", A)]),
        ("Twice a number is 14.\n\nWhat is 6 × 7?", [(None, "Twice a number is 14."), (None, "What is 6 × 7?")]),
        ("1. Ivy has 9 figs.\n1a. What is twice that?", [("1", "Ivy has 9 figs. (a) What is twice that?")]),
        (f"1. {A}\n\nHow many in 9 trips?\n\n2. {B}", [("1", f"{A} How many in 9 trips?"), ("2", B)]),
        ("1. Solve 2x = 4\n3. Solve 3x = 9", [("1", "Solve 2x = 4"), ("3", "Solve 3x = 9")]),
        (f"1.9 {A}\n1.10 {B}\n1.1 {C}\n1.2 {A}", [("1.9", A), ("1.10", B), ("1.1", C), ("1.2", A)]),
        (
            "1. Ivy has 9 figs.\n(a) How many is twice that?\n\nb) She eats 2. How many are left?\n2. " + A,
            [("1", "Ivy has 9 figs. (a) How many is twice that? b) She eats 2. How many are left?"), ("2", A)],
        ),
        ("1. What is 6 × 7?\nA) 42\nB) 48\n2. " + A, [("1", "What is 6 × 7? A) 42 B) 48"), ("2", A)]),
        ("What is 6 × 7?\nA. 42\nB. 48\n\n" + A, [(None, "What is 6 × 7? A. 42 B. 48"), (None, A)]),
        (f"Solve these problems.\na) {A}\nb) {B}", [("a", A), ("b", B)]),
        (f"{C}\n\n1. {A}\n\n{B}", [(None, C), ("1", A), (None, B)]),
        (
            f"For questions 1-2, a pen costs $3.\n1. What do 4 pens cost?\n2. What do 7 pens cost?\n3. {A}",
            [("1", "a pen costs $3. What do 4 pens cost?"), ("2", "a pen costs $3. What do 7 pens cost?"), ("3", A)],
        ),
        (
            f"1. {A}\n\nA pen costs $3.\n\n2. What do 4 pens cost?\n\nPart 2\n3. {B}",
            [("1", A), ("2", "A pen costs $3. What do 4 pens cost?"), ("3", B)],
        ),
        (
            "Show your work. Round each answer to the nearest tenth.\n1. What is 10 ÷ 3?",
            [("1", "What is 10 ÷ 3? Round each answer to the nearest tenth.")],
        ),
        (
            "A shop sells:\n- pens at $2\n- pads at $3\nWhat do 2 pens and a pad cost?",
            [(None, "A shop sells: pens at $2. pads at $3. What do 2 pens and a pad cost?")],
        ),
        ("1. Find the mean of:\n3\n400\n5", [("1", "Find the mean of: 3, 400, 5")]),
        ("Ivy has 9 figs.\n\nHow many are left if 2 rot?", [(None, "Ivy has 9 figs. How many are left if 2 rot?")]),
        (f"1. {A}\n2.\n3. {B}", [("1", A), ("2", "the problem has no text"), ("3", B)]),
        (f"1. {A}\nAnswer key\n1. 288\n\nSheet 2\n1. {B}", [("1", A), ("1", B)]),
    ],
)
def test_what_belongs_to_a_problem_stays_with_it(text, problems):
    assert found(read_pasted(text)) == problems


@pytest.mark.parametrize(
    "text",
    [
        f"---\ntitle: Week 3\n---\n# Sums to 100\n\n1. {A}\n1. {B}\n\n## Answers\n\n1. 288",
        f"## Problem 1\n\n{A}\n\n---\n\n## Problem 2\n\n> {B}\n<!-- 12.50\n-->",
        f"### 1. The ferry\n{A}\n### 2. Lunch\n{B}",
        f"1. {A.replace('48 cars', '**48** _cars_')}\n2. {B.replace('$20', '`$20`').replace('$7', chr(92) + '$7')}",
        f"| # | Problem |\n|--:|---|\n| 1 | {A} |\n| 2 | {B} |",
    ],
)
def test_markdown(text):
    assert found(read_upload("sheet.md", text.encode())) == [("1", A), ("2", B)]


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("What is 2*3*4 + 5 * 6 * 7?", "What is 2*3*4 + 5 * 6 * 7?"),
        (r"What is $2\frac{1}{2} \times 3^{2}$?", "What is 2 1/2 × 3^2?"),
        ("What is $3+$4?", "What is $3+$4?"),
        (
            "Find the total.\n\n| Day | Km |\n|---|---|\n| Mon | 3 |\n| Tue | 400 |",
            "Find the total. Day, Km; Mon, 3; Tue, 400.",
        ),
        (
            "Find the area.\n\n![](shape.png)",
            "the problem has a picture or chart, which cannot be read; type what it shows, or remove it",
        ),
    ],
)
def test_markdown_keeps_the_numbers(typed, text):
    assert found(read_upload("sheet.md", f"1. {typed}".encode())) == [("1", text)]
