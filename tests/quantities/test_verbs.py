import pytest

from mwp_allennlp.quantities import verbs


@pytest.mark.parametrize(
    "forms",
    [
        "have has having had",
        "go goes going went",
        "carry carries carrying carried",
        "wash washes washing washed",
        "drop drops dropping dropped",
        "unwrap unwraps unwrapping unwrapped",
        "bake bakes baking baked",
        "tie ties tying tied",
        "play plays playing played",
        "visit visits visiting visited",
    ],
)
def test_the_forms_of_a_verb(forms):
    plain, *others = forms.split()
    assert [verbs.third_person(plain), verbs.present_participle(plain), verbs.past(plain)] == others
