"""The languages that configs and bundles choose by name."""

from mwp_allennlp.errors import MwpError
from mwp_allennlp.language.language import Language
from mwp_allennlp.language.school import SCHOOL
from mwp_allennlp.language.standard import EQUATIONS, STANDARD

LANGUAGES = {"standard": STANDARD, "equations": EQUATIONS, "school": SCHOOL}


def language_named(name: str) -> Language:
    if name not in LANGUAGES:
        raise MwpError(f"there is no language named {name!r}; there are {', '.join(LANGUAGES)}")
    return LANGUAGES[name]
