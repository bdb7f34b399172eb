import pytest

from mwp_allennlp.worksheets.typesetting import to_html, typeset


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Add 2/3, then 10/12.", "Add [2|3], then [10|12]."),
        ("1 5/12 cups", "1\u202f[5|12] cups"),
        ("(x + 1)/2 = 3x/4 − x²/(x − 1)", "[x + 1|2] = [3x|4] − [x²|x − 1]"),
        ("(1/2)x = x/y", "([1|2])x = [x|y]"),
        ("−1,200/7 and √3/2", "−[1,200|7] and [√3|2]"),
        ("He gives דוד 5 figs.", "He gives דוד\u200e 5 figs."),
    ],
)
def test_fractions_are_found(text, expected):
    assert "".join(p if isinstance(p, str) else f"[{p.top}|{p.bottom}]" for p in typeset(text)) == expected


@pytest.mark.parametrize("text", ["on 3/4/2024", "$3/4 oz", "5 m/s", "60 km/h", "and/or", "1/2x", "x^2/4", "2/3^2"])
def test_other_slashes_are_left_as_typed(text):
    assert typeset(text) == [text]


def test_html_has_mathml_and_escapes_all_else():
    assert to_html("<b> & (x < 1)/2") == (
        "&lt;b&gt; &amp; <math><mfrac><mrow><mi>x</mi><mo>&lt;</mo><mn>1</mn></mrow>"
        "<mrow><mn>2</mn></mrow></mfrac></math>"
    )
