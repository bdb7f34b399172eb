"""Over random problems: every step is true, as data and as printed, and the last one gives the answer."""

import random
import re
from contextlib import suppress
from fractions import Fraction

import pytest

from mwp_allennlp.errors import MwpError
from mwp_allennlp.explaining.explanation import explain
from mwp_allennlp.explaining.marking.marker import mark
from mwp_allennlp.explaining.notation import write
from mwp_allennlp.explaining.request import AsInequality, Request
from mwp_allennlp.maths.algebra.solver import solve_system
from mwp_allennlp.maths.arithmetic import holds
from mwp_allennlp.maths.evaluation import approximate, evaluate, to_real
from mwp_allennlp.maths.expression import Relation, Unknown, unknowns_in
from mwp_allennlp.maths.parser import parse_equations
from mwp_allennlp.maths.system import System
from mwp_allennlp.quantities.units import unit

COUNT = 100


def amount(rng):
    a, b = rng.randint(1, 11), rng.randint(2, 12)
    kinds = [
        a,
        b,
        a * b,
        f"(-{a})",
        f"({a}/{b})",
        f"({a} 1/{b})",
        f"(-{a} 1/{b})",
        f"{a}.{b}",
        f"({5 * a}%)",
        f"${b}.25",
    ]
    return str(rng.choice(kinds))


def calculation(rng, depth=3):
    if depth == 0 or rng.random() < 0.2:
        return amount(rng)
    a, b = calculation(rng, depth - 1), calculation(rng, depth - 1)
    m, n = rng.randint(1, 200), rng.randint(2, 30)
    rare = [f"({a})^{rng.randint(-2, 3)}", f"floor({a} / {b})", f"ceiling({m} / {n})", f"mod({m}, {n})", f"abs({a})"]
    rare += [f"gcd({m}, {n})", f"lcm({m}, {n})", f"median({a}, {b})", f"max({a}, {b})", f"round({a}, 0.1)", f"(-{a})"]
    return f"({a} {rng.choice('+-*/')} {b})" if rng.random() < 0.8 else rng.choice(rare)


def side(rng):
    a, b, n = amount(rng), amount(rng), rng.randint(2, 9)
    shapes = [a, f"x + {a}", f"{a} - x", f"{a} * x", f"x * {a} - {b}", f"{a} * (x - {b})", f"(x + {a}) / {n}"]
    return rng.choice([*shapes, f"x / {n} + {a} * x", f"{a} - ({n} * x - {b})", f"{n} * ({a} - 2 * (x + {b})) - x"])


def linear(rng):
    return f"{side(rng)} = {side(rng)} ? x"


def with_unknown_below(rng):
    a, b, c, d = (rng.randint(1, 9) for _ in range(4))
    return rng.choice([f"{a} / x = {b}/{c + 1}", f"{a} / (x + {b}) = {c} / (x - {d})", f"{a} / x + {b} = {c}"]) + " ? x"


def simultaneous(rng):
    names = "xyz"[: rng.choice([2, 2, 3])]
    rows = [" + ".join(f"({rng.randint(-4, 5)}) * {name}" for name in names) + f" = {amount(rng)}" for _ in names]
    rows[0] = rng.choice([rows[0], rows[0], f"y = {side(rng)}", f"{side(rng)} = 2 * y + 1"])
    return f"{', '.join(rows)} ? {rng.choice(['x', 'y; x', 'x - y'])}"


def quadratic(rng):
    a, b, c = (f"({rng.randint(-9, 9)})" for _ in range(3))
    shapes = [f"(2 * x + {a}) * (x + {b}) = 0", f"x^2 + {a} * x + {a} * {b} = -{b} * x", f"(x + {a})^2 = {b}^2"]
    shapes += [
        f"{a} * x^2 + {b} * x = {c}",
        f"x * (x + {a}) = {b} * ({b} + {a}), x > 0",
        f"x + y = {a} + {b}, x * y = {a} * {b}",
    ]
    return rng.choice(shapes) + " ? x"


def read_back(math):
    """The printed relations; none where a step prints words, a list, or a number that is cut short."""
    if re.search(r"…|→|≈|, |R|[a-z]{4}", math.replace(" and ", " ").replace(" or ", " ")) or not re.search(
        "[=<>≤≥]", math
    ):
        return []
    text = re.sub(r"(?<=\d),(?=\d)|\$", "", math)
    text = re.sub(r"(?<![\d.√])(\d+) (\d+)/(\d+)", r"(\1 + \2 ÷ \3)", text)
    text = re.sub(r"(?<![\d.√])\d+/\d+", r"(\g<0>)", text)
    text = re.sub(r"([\d.]+|\([^()]*\))%", r"(\1/100)", text)
    return parse_equations(re.sub(" and | or ", "; ", text.replace("xy", "x y")))


def solved(system_of, write_problem, seed):
    rng = random.Random(seed)
    for _ in range(COUNT):
        with suppress(MwpError):
            system = system_of(write_problem(rng))
            if solutions := solve_system(system).solutions:
                yield system, solutions, {"story": rng.random() < 0.5, "grade": rng.choice([None, None, 4, 8])}


def assert_true(step, values):
    if step.before and not isinstance(step.before[0], Relation):
        expected = approximate(evaluate(step.before[0]))
        assert [approximate(evaluate(equal)) for equal in step.after] == [expected] * len(step.after), step
    relations = [relation for relation in step.after if isinstance(relation, Relation)]
    for shown in (relations, read_back(step.math) if "?" not in step.math else []):
        combine = any if step.are_alternatives else all
        assert not shown or combine(holds(relation, values) for relation in shown), step
    assert not re.search(r"\*|floor|ceiling|sqrt| % |-", step.math), step


def test_arithmetic(system_of):
    requests = [
        Request(),
        Request(),
        Request(unit=unit("$")),
        *(Request(form=form) for form in ("fraction", "percent")),
    ]
    for place, (system, solutions, options) in enumerate(solved(system_of, calculation, 1)):
        request = requests[place % len(requests)]
        explanation = explain(system, solutions, [request], **options)
        for step in explanation.steps:
            assert_true(step, {})
        ((answer,),) = explanation.answers
        assert answer.value == solutions[0][0] * (100 if request.form == "percent" else 1)
        assert mark(answer.text, [answer]), answer
        last = explanation.steps[-1]
        if last.change not in ("estimate", "given"):
            assert evaluate(last.after[-1]) == solutions[0][0], explanation


@pytest.mark.parametrize("write_problem", [linear, with_unknown_below, simultaneous, quadratic])
def test_algebra(system_of, write_problem):
    count = summaries = 0
    for system, solutions, options in solved(system_of, write_problem, 2):
        names = unknowns_in(*system.relations)
        everything = solve_system(System(system.relations, tuple(map(Unknown, names))))
        explanation = explain(system, solutions, **options)
        assert [[answer.value for answer in answers] for answers in explanation.answers] == list(map(list, solutions))
        count += 1
        summaries += any(step.change == "solve" for step in explanation.steps)
        # Steps for one solution of several are those after the roots are found, and hold no unknown.
        for solution in everything.solutions:
            for step in explanation.steps:
                if step.change != "solve":
                    assert_true(step, dict(zip(names, map(to_real, solution))))
        *_, last = (step for step in explanation.steps if step.change != "estimate")
        if last.after and last.change != "check" and all(isinstance(value, Fraction) for value in solutions[0]):
            results = [part.right if isinstance(part, Relation) else part for part in last.after]
            assert evaluate(results[-1]) in {value for solution in solutions for value in solution}, explanation
    assert count > COUNT // 2 and summaries < count // 20


def test_stories_worked_in_parts_or_in_one_letter(system_of):
    rng, letters, methods = random.Random(4), {"x": "the first", "y": "the second"}, set()
    for _ in range(COUNT // 2):
        a, b, total = rng.randint(2, 9), rng.randint(10, 13), rng.randint(20, 400)
        first = rng.choice([f"x = {a} * y", f"x / y = {b} / {a}", f"x - y = {a}", f"x - {a} = {b} * (y - {a})"])
        second = rng.choice(["x + y", "2 * x + 2 * y", f"{a} * x + {b} * y"])
        system = system_of(f"{first}, {second} = {total} ? x; y")
        (solution,) = solve_system(system).solutions
        explanation = explain(system, [solution], letters=letters)
        methods.add(explanation.steps[0].text.split()[0])
        assert [answer.value for answer in explanation.answers[0]] == list(solution)
        for step in explanation.steps:
            assert step.change != "solve"
            assert_true(step, dict(zip("xy", solution)))
    assert methods == {"Use", "Let"}


def test_inequalities(system_of):
    rng, count = random.Random(3), 0
    for _ in range(COUNT):
        system = system_of(f"{side(rng)} {rng.choice(['<', '<=', '>', '>='])} {side(rng)} ?")
        try:
            explanation = explain(system, (), reply=AsInequality(), story=False)
        except MwpError as error:
            assert "cancels" in str(error) or not unknowns_in(*system.relations)
            continue
        count += 1
        ((answer,),) = explanation.answers
        edge = (answer.value.low or answer.value.high).value
        for values in ({"x": edge + Fraction(offset, 1000)} for offset in (-1, 0, 1)):
            lines = [line for step in explanation.steps for line in (*step.after, *read_back(step.math))]
            lines += parse_equations(answer.canonical)
            assert {holds(line, values) for line in lines} == {holds(system.relations[0], values)}, explanation
        assert answer.text == write(explanation.steps[-1].after[0]) and mark(answer.text, [answer])
    assert count > COUNT // 2
