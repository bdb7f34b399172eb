"""The greatest common factor and the least common multiple: from lists where those are short, else from primes."""

import math
from collections import Counter
from collections.abc import Sequence

from mwp_allennlp.explaining.notation import write
from mwp_allennlp.explaining.numerals import whole
from mwp_allennlp.explaining.working import Working
from mwp_allennlp.maths.expression import Expression, Number, apply

_LARGEST_LISTED = 100  # whose factors are listed
_MOST_MULTIPLES = 12
_LARGEST_FACTORED = 10**8


def greatest_common_factor(numbers: Sequence[Number], working: Working) -> Number:
    values = [int(number.value) for number in numbers]
    result = math.gcd(*values)
    if not all(0 < value <= _LARGEST_LISTED for value in values):
        text = "Multiply the prime factors that they share." if result > 1 else "They share no prime factor."
        return _from_primes("gcd", numbers, result, text, working)
    for value in dict.fromkeys(values):
        listed = ", ".join(str(factor) for factor in range(1, value + 1) if value % factor == 0)
        working.tell("list factors", f"List the factors of {value}.", listed)
    text = "The greatest common factor is the greatest number in every list."
    working.calculate("greatest common factor", text, apply("gcd", *numbers), whole(result))
    return whole(result)


def least_common_multiple(numbers: Sequence[Number], working: Working) -> Number:
    values = [int(number.value) for number in numbers]
    result = math.lcm(*values)
    if not all(0 < result <= _MOST_MULTIPLES * value for value in values):
        return _from_primes("lcm", numbers, result, "Multiply the highest power of each prime.", working)
    for value in dict.fromkeys(values):
        listed = ", ".join(write(whole(multiple)) for multiple in range(value, result + value + 1, value))
        working.tell("list multiples", f"List the multiples of {write(whole(value))}.", f"{listed}, …")
    text = "The least common multiple is the first number that is in every list."
    working.calculate("least common multiple", text, apply("lcm", *numbers), whole(result))
    return whole(result)


def _from_primes(operator: str, numbers: Sequence[Number], result: int, text: str, working: Working) -> Number:
    change = "greatest common factor" if operator == "gcd" else "least common multiple"
    if not all(0 < number.value <= _LARGEST_FACTORED for number in numbers):
        working.calculate(change, f"Find the {change}.", apply(operator, *numbers), whole(result))
        return whole(result)
    kept: Counter[int] | None = None
    for number in dict.fromkeys(numbers):
        powers = _prime_powers(int(number.value))
        working.calculate("prime factors", f"Write {write(number)} as a product of primes.", number, _product(powers))
        if kept is None:
            kept = powers
        kept = kept & powers if operator == "gcd" else kept | powers
    working.calculate(change, text, apply(operator, *numbers), _product(kept or Counter()), whole(result))
    return whole(result)


def _prime_powers(value: int) -> Counter[int]:
    powers: Counter[int] = Counter()
    for divisor in range(2, math.isqrt(value) + 1):
        while value % divisor == 0:
            powers[divisor] += 1
            value //= divisor
    return powers + Counter([value] if value > 1 else [])


def _product(powers: Counter[int]) -> Expression:
    factors = [whole(prime) if n == 1 else apply("^", whole(prime), whole(n)) for prime, n in sorted(powers.items())]
    return apply("*", *factors) if len(factors) > 1 else next(iter(factors), whole(1))
