"""A set of functions and constants, and the registry of such sets."""

from collections.abc import Callable, Iterable
from fractions import Fraction

from mwp_allennlp.errors import MwpError
from mwp_allennlp.language.atoms import ALL, EQUALS, PI, UNKNOWNS, constant
from mwp_allennlp.language.form import Call, Node, Signature, fits
from mwp_allennlp.language.function import Function


class Language:
    """
    The grammar, executor and derivation know functions only through this. Derivation offers each reading to the
    functions in order. `question` is the statement that says what is asked. A language that `reads_units` has its
    texts read by `quantities.reader`; any other has them read as bare numbers.
    """

    def __init__(
        self,
        functions: Iterable[Function],
        constants: Iterable[Fraction],
        question: Signature,
        reads_units: bool = False,
    ) -> None:
        self.reads_units = reads_units
        self.functions: list[Function] = []
        self.constants = tuple(constants)
        self.question = question
        atoms = (EQUALS, *UNKNOWNS, ALL, PI, *map(constant, self.constants))
        self.signatures = {atom.action: atom for atom in atoms}
        for function in functions:
            self._add(function)

    def register(self, function: type[Function]) -> type[Function]:
        """Adds a function; use it as a class decorator."""
        self._add(function())
        return function

    def copy(self, keep: Callable[[Signature], bool] = lambda signature: True) -> "Language":
        """A language of its own, with the signatures that `keep` accepts."""
        language = Language(self.functions, self.constants, self.question, self.reads_units)
        language.signatures = {action: signature for action, signature in self.signatures.items() if keep(signature)}
        return language

    def signature(self, action: str) -> Signature:
        if action not in self.signatures:
            raise MwpError(f"the language has no {action}; import the module that registers it")
        return self.signatures[action]

    def call(self, name: str, keyword: str | None, arguments: tuple[Node, ...]) -> Call | None:
        """With the first overload that takes these arguments, if there is one."""
        wanted = (name, keyword, len(arguments))
        for signature in self.signatures.values():
            if (signature.name, signature.keyword, len(signature.parameters)) == wanted and all(
                fits(argument.returns, parameter) for argument, parameter in zip(arguments, signature.parameters)
            ):
                return Call(signature, arguments)
        return None

    def _add(self, function: Function) -> None:
        if any(function.name == known.name for known in self.functions):
            raise MwpError(f"the language already has a function named {function.name}")
        self.functions.append(function)
        self.signatures.update((signature.action, signature) for signature in function.signatures)
