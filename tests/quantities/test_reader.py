from fractions import Fraction
from random import Random

import pytest

from mwp_allennlp.errors import LimitError
from mwp_allennlp.quantities.numbers import read_numbers
from mwp_allennlp.quantities.reader import read_quantities, scan
from mwp_allennlp.quantities.units import unit


def table(rows):
    """A row is a text, `=>`, and what is expected."""
    return pytest.mark.parametrize(
        ("text", "expected"), [row.strip().split(" => ") for row in rows.strip().splitlines()]
    )


def amounts(expected):
    cells = [cell.partition(" ") for cell in expected.split("; ") if cell != "none"]
    return [(Fraction(value), unit(name) if name else None) for value, _, name in cells]


@table(r"""
    Plums are $2.15 a pound. => 2.15 $/lb
    It flies at 45 mph, or 72 km/h. => 45 mph; 72 km/h
    She naps 2 hours each day. => 2 h/day
    It leaks 4 liters of oil per minute. => 4 L/min
    They charge 2% simple interest per month. => 2 %/month
    He paid $9 a week ago. => 9 $
    A 17-foot pole, 330mL, 40¢ and Rs. 70. => 17 ft; 330 mL; 40 cent; 70 rupee
    Dig 7 more feet. => 7 ft
    Tile 6 sq. ft. or 9 m^2 or 4 cm². => 6 ft²; 9 m²; 4 cm²
    Walk half a mile in 3/4 of an hour. => 1/2 mile; 3/4 hour
    Walk 2 and 3/4 of a mile. => 11/4 mile
    Put 6 in each bag. => 6
    A 4 in by 9 in card. => 4 inch; 9 inch
    A rug is 3 by 8 feet. => 3 ft; 8 ft
    Stems of 5, 6 and 9 cm. => 5 cm; 6 cm; 9 cm
    If 4m + 1 = 9, find m. => 4; 1; 9
    Count 3 T-shirts and 8 m&ms. => 3; 8
    Tea costs 3 pounds. => 3 £
    Tea weighs 3 pounds. => 3 lb
    A 20-second wait for 20 second graders. => 20 second; 20
    Add 3 cups of rice. => 3 cup
    These 9 cups hold 200 ml each. => 9; 200 mL
    Pour 6 ounces from 2 quarts. => 6 fl oz; 2 quart
    We saw 9 heads and 26 feet. => 9; 26
    It was 61°F and fell 4 degrees. => 61 °F; 4 °F
    The temperature is 18 C. => 18 °C
    Turn 40 degrees. => 40 °
    Hand over 2 $5 bills. => 2; 5 $
    She is 4'11". => 59 inch
    He said "I am 9" and left. => 9
    It weighs 8 lb. 2 oz. => 130 oz
    Wait 1 hour, 5 minutes and 9 seconds. => 3909 s
    Wait an hour and 25 minutes. => 85 min
    Wait 3 hours and a half. => 7/2 hour
    Play 1 hour and 10 minutes a day. => 70 min/day
    Pay 7 dollars and 5 cents. => 7.05 $
    Find the ratio of 2 hours and 40 minutes. => 2 hour; 40 min
    It took 2 hours. 40 minutes were spent eating. => 2 hour; 40 min
    Jugs of 2 liters, 600 ml, and 300 ml. => 2 L; 600 mL; 300 mL
    The lap took 1:25. => 85 s
    The flight lasts 2:05. => 125 min
    The ratio is 4:15, or 1:250, or 2:3:7, or 9 : 20. => 4; 15; 1; 250; 2; 3; 7; 9; 20
    Syrup is mixed 1:12 with water. => 1; 12
    By noon she had sold 14 figs. => 14
    Bake 5 dozen buns. => 60
    Bake 5 dozen buns at $7 a dozen. => 5 dozen; 7 $/dozen
    How many dozen are 60 buns? => 60
    I keep a pair of rabbits. => 2
    I own a pair of red boots and 3 pairs of socks. => 3
    He lived three score and ten years. => 70 year
    Buy 4 125 g tubs. => 4; 125 g
    Add 2^5, 7², (-3)^2, -3^2 and 27^(2/3). => 32; 49; 9; -9; 9
    Add 3 x 10^4 and 6 × 10⁻². => 30000; 0.06
    Add √81, √(4/25) and the cube root of 125. => 9; 2/5; 5
    Let x^2 be 9. => 2; 9
    Work out 6! / 3! and four factorial. => 720; 6; 24
    Bo found 6! How many are left? => 6
    Add 0.777..., 0.8333…, 0.2 repeating, 0.1̅2̅ and 0.(6). => 7/9; 5/6; 2/9; 4/33; 2/3
    It goes 0.11, 0.22, 0.33... => 0.11; 0.22; 0.33
    Add three hundred six thousandths. => 0.306
    Cut $3\frac{1}{4}$ ft from $1{,}200$ ft. => 13/4 ft; 1200 ft
    Take $15\%$ of \$60 and $\sqrt{16}$. => 15 %; 60 $; 4
    They cost $4-$9. => 4 $; 9 $
    Pour 2,5 liters for €3,75. => 2.5 L; 3.75 €
    Of 3.400.000 bees, 20.000 left. => 3400000; 20000
    Sort 11,14,35 and plot (2,7). => 11; 14; 35; 2; 7
    Take 4,6 and 9. => 4; 6; 9
    Tell every 7th guest, every fourth week. => 7; 4 week
    Find the 12th term. => 12
    There are 9 in Scout Troop 88. => 9
    The first row has 6 and each row adds 2. And the ninth row? => 6; 2; 9
    Each day: 6 on the first day, 2 on the third day. And the fourth day? => 6; 2
    She went up from the 3rd floor to the 11th floor. How many floors is that? => 3; 11
    The third floor has 8 and the fourth floor 9. Which floor has more? => 8; 9
    Give each player 4 and read pages 9-21. => 4; 9; 21
    In class 12 pupils sing. => 12
    He gave April 5 pens on 2/3 of the days. => 5; 2/3
    How many days is it from June 4 to June 19th? => 4; 19
    Their ages 8 and 12 add up. => 8; 12
    A bun is 70c and a pie is $3. => 70 cent; 3 $
    She spends 30c + 45c on 2c coins. => 30 cent; 45 cent; 2 cent
    Mix 2 c flour and 1/2 c of oil for $3. => 2 cup; 1/2 cup; 3 $
    The cost in dollars is 3c + 2. => 3; 2
    A pen costs p pence, so he pays 4p. => 4
    It is 20c outside and a cone costs $2. => 20; 2 $
    The temperature is 20c and a fan costs $9. => 20 °C; 9 $
    A bun is 65 p and a pie is £3. => 65 pence; 3 £
    A bun is 65 p, a nut 5p and a pie Rs 3. => 65 paise; 5 paise; 3 rupee
    Pay Re 1 if you're 1 short. => 1 rupee; 1
    Pour 5 ounces of tea into each of 7 cups. => 5 oz; 7
    Share 3 quarts equally among 6 cups. => 3 quart; 6
    Take 4 cups. Each cup has 7 ounces of milk. => 4; 7 oz
    Stir 1 pint into 3 cups of flour. => 1 pint; 3 cup
    Find the difference between 5 cups and 1 pint. => 5 cup; 1 pint
    Use 9 ounces of rice and 2 cups of stock. => 9 oz; 2 cup
    Use 9 ounces of apple juice and 2 cups of water. => 9 fl oz; 2 cup
    Load 2 tons and then unload 300 kg. => 2 tonne; 300 kg
    Load 2 tons and then unload 300 pounds. => 2 ton; 300 lb
    A ton is 907 kg. Load 2 tons. => 907 kg; 2 ton
    Write 3 short tons in kg. => 3 ton
    Reap 3 quintals 20 kg. => 320 kg
    Pour 2 ℓ 50 mℓ from 7ℓ. => 2050 mL; 7 L
    He weighs 9 stone 4 lb, and she 8 stone. => 130 lb; 8 stone
    The 3 stone steps weigh 90 kg. => 3; 90 kg
    Cut 8 in off 3 mtrs. => 8 inch; 3 m
    Pens sell at 2.50 and she works 3 hours. => 2.5; 3 hour
    He starts at 9.50 an hour. How long must he work? => 9.5
    She leaves at 4.25 miles per hour. How long is the walk? => 4.25 mph
    A segment starts at 1.25 and ends at 3.50. How long is it? => 1.25; 3.5
    It grew from 1.25 to 2.50 m. How long is it? => 1.25 m; 2.5 m
    The job starts today and takes 1200 hours. => 1200 hour
    He left in 1914 and worked until 1918. How long was that? => 1914; 1918
    How long is left after 2h30? => 150 min
    Al works 6 hours at 11.50. => 6 hour; 11.5
    It grows by 1.15. How long is it now? => 1.15
    Take 3 ounces of jam from 2 cups of jam. => 3 fl oz; 2 cup
    Pick 1 stone and 4 shells. => 1; 4
""")
def test_amounts(text, expected):
    found = scan(text)
    assert [(quantity.value, quantity.written.unit) for quantity in found.quantities] == amounts(expected)
    assert found.doubts == []


@table("""
    We met at 3:05 p.m. => 905 am/pm
    From 12 am to noon. => 0 am/pm; 720 am/pm
    At 6.45 pm or at seven thirty in the morning. => 1125 am/pm; 450 am/pm
    From 09:20 to 14:05. => 560 24-hour; 845 24-hour
    At half past 2, a quarter to 4 and five o'clock. => 150 12-hour; 225 12-hour; 300 12-hour
    At 11:45 and 1:10. => 705 12-hour; 790 12-hour
    From 8:00 to 4:30. => 480 12-hour; 990 12-hour
    Open from 10 to 3 pm. => 600 12-hour; 900 am/pm
    Sleep at 9:30 pm and wake at 6:15. => 1290 am/pm; 375 12-hour
    Class is at 8:00 and Jo arrives at 7:50. => 480 12-hour; 470 12-hour
    It starts at 11.20 and ends at 1.05. How long is it? => 680 12-hour; 785 12-hour
    How long is it from 8.40 to 15.10? => 520 24-hour; 910 24-hour
    It is 4.35. What time was it before? => 275 12-hour
    Fly at 0745 hours and land at 1120 hrs. => 465 24-hour; 680 24-hour
    It leaves at 1405 and arrives at 1550. How long is that? => 845 24-hour; 950 24-hour
    It opens at 18 15 and shuts at 21h40. How long is that? => 1095 24-hour; 1300 24-hour
    From 930 am to 13.20 pm. => 570 am/pm; 800 24-hour
    Break is 10.40 to 11.05. How long is it? => 640 12-hour; 665 12-hour
    Al bought a map and left at 7.25. When did he arrive? => 445 12-hour
""")
def test_clock_times(text, expected):
    quantities = read_quantities(text)
    assert "; ".join(f"{quantity.value} {quantity.face}" for quantity in quantities) == expected
    assert {quantity.written.style for quantity in quantities} == {"clock"}


@table("""
    6/8 => 6/8|fraction
    two fourths => 2/4|fraction
    3 2/4 => 3 2/4|mixed
    2½ => 2 1/2|mixed
    -$2.50 => -2.50|decimal
    4.2 million => 4,200,000|whole
    sixty => 60|whole
    9 am => 9:00 am|clock
    6 feet 2 inches => 6 ft 2 in|whole
    4 × 10⁻³ => 4 × 10⁻³|decimal
    in 1987 => 1987|year
    in eighteen ninety-one => 1891|year
    1987 people => 1987|whole
    packed in 2000 crates => 2000|whole
""")
def test_how_a_number_is_written(text, expected):
    [quantity] = read_quantities(text)
    assert f"{quantity.written.numeral}|{quantity.written.style}" == expected


@pytest.mark.parametrize("text", ["The band has to march 1 1/2 miles.", "Bo gives to April 1 ½ cups."])
def test_a_mixed_number_after_a_months_name_is_no_date(text):
    assert [quantity.value for quantity in scan(text).quantities] == [1.5]


@table("""
    Room 9 is on Route 12. => 9; 12
    Team1 has an mp3. => 1; 3
    Ask the sixth graders in grade 6. => sixth; 6
    A club for ages 6-10. => 6-10
    On 7/9 it rained, and on May 6 and 2/11/2019 too. => 7/9; 6; 2/11/2019
""")
def test_labels(text, expected):
    found = scan(text)
    assert "; ".join(text[start:end] for start, end in found.labels) == expected
    assert found.quantities == []


@table(r"""
    Share 3,5 cakes. => 3,5
    Count 40.000 ants. => 40.000
    Count 14 300 ants. => 14 300
    It takes 2:40. => 2:40
    Add √3. => √3
    Add the square root of 20. => square root of 20
    Add 2.718... => 2.718...
    Add 0.16 repeating. => 0.16 repeating
    Add y² to it. => ²
    Add $\frac{y}{3}$. => \frac
    How many days from May 28 to June 3? => different months
    Convert 7 tons to kg. => metric tons or US tons
    Add RM3 and 40 sen. => RM3
""")
def test_doubts(text, expected):
    [doubt] = scan(text).doubts
    assert expected in doubt


def test_spans():
    text = "At 30 miles per hour, how many km is 1 h 5 min, in square feet or °F, at 8 laps a day?"
    found = scan(text)
    speed, time, laps = found.quantities
    assert (speed.text, text[slice(*speed.unit_span)], speed.compound) == ("30", "miles per hour", False)
    assert (time.text, time.unit_span, time.compound) == ("1 h 5 min", None, True)
    assert (laps.written.unit, laps.per) == (None, unit("day"))
    mentions = ["miles per hour", "km", "h", "min", "square feet", "°F", "day"]
    assert [(text[start:end], named) for named, start, end in found.units] == [(name, unit(name)) for name in mentions]


@pytest.mark.parametrize(
    "text",
    [
        "Ivy had twenty-two figs, ate half, and sold 3 1/2 for -$4.50 or 12 %.",
        "The second is twice the first, and a third of 1,250 is more than negative nine.",
        "On her 30th birthday she bought half a dozen cakes in 2021.",
    ],
)
def test_ordinary_text_is_read_as_bare_numbers_are(text):
    def bare(quantities):
        return [(each.text, each.value, each.start, each.end, each.percent) for each in quantities]

    assert bare(read_quantities(text)) == bare(read_numbers(text))


@pytest.mark.parametrize("text", ["7^7^7^7", "1000!", "9 x 10^999", "2" + "⁹" * 200, "1^" * 300 + "1", "4 and " * 61])
def test_limits(text):
    with pytest.raises(LimitError):
        scan(text)


def test_any_mixture_gives_ordered_spans_of_the_text():
    pieces = r"""0 1 2 12 30 250 2005 0.3 1,5 ½ a an one half quarter twenty third th dozen pair score
        of and to at on in
        past pm noon May Room ages every root square ft m hours cents per $ % ° ' " : / ^ ² ⁻ √ ! ... . , - ( ) { } x
        \frac{1}{2} \frac{0}{0} \times \left repeating"""
    random = Random(0)
    for _ in range(2000):
        text = "".join(random.choice(pieces.split()) + random.choice(["", " "]) for _ in range(random.randint(1, 9)))
        try:
            quantities = read_quantities(text)
        except LimitError:
            continue
        edges = [edge for quantity in quantities for edge in (quantity.start, quantity.end)]
        assert edges == sorted(edges), text
        assert all(each.text and each.text == text[each.start : each.end] for each in quantities), text
