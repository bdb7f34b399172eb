"""Which action may come next in a form's Polish notation, for many hypotheses at once."""

from collections.abc import Sequence

import numpy as np

from mwp_allennlp.language.classes import Class
from mwp_allennlp.language.form import Call, Form, FormError, Given, Node, Signature, fits
from mwp_allennlp.language.language import Language
from mwp_allennlp.quantities.quantity import Quantity

END = 0
END_ACTION = "@end@"

# A state is the stack of classes still to be written, three bits each, top lowest. An empty stack awaits a statement.
_BITS, _TOP = 3, 7
_CODES = {wanted: code for code, wanted in enumerate(Class, start=1)}
_DEEPEST = 62 // _BITS
_PLACES = 1 << (_BITS * np.arange(_DEEPEST, dtype=np.int64))


def action_names(language: Language) -> list[str]:
    return [END_ACTION, *language.signatures]


class Grammar:
    """
    Actions are numbered: `END`, then the signatures, then one for each quantity of the text.
    `actions` are a trained model's own, so that it still decodes after the language has grown.
    """

    def __init__(self, language: Language, actions: Sequence[str] | None = None) -> None:
        self.actions = list(actions or action_names(language))
        self._signatures = [language.signature(action) for action in self.actions[1:]]
        self._numbers = {signature: number for number, signature in enumerate(self._signatures, start=1)}
        # The last entry stands for every copy, which like END has no arguments.
        parameters = [(), *(signature.parameters for signature in self._signatures), ()]
        self._arities = np.array([len(wanted) for wanted in parameters])
        self._pushes = np.array([sum(_CODES[c] << (_BITS * i) for i, c in enumerate(wanted)) for wanted in parameters])
        tops = [None, *Class]
        fitting = np.array([[top is None, *(fits(s.returns, top) for s in self._signatures)] for top in tops])
        # Shape: (top of the stack, most arguments that there is room for, action)
        rooms = np.arange(self._arities.max() + 1)
        self._masks = fitting[:, None, :] & (self._arities[None, None, :-1] <= rooms[None, :, None])
        self._takes_whole, self._takes_fraction = (
            np.array([fits(kind, top) for top in tops]) for kind in (Class.INT, Class.FLOAT)
        )

    def allowed(self, states: np.ndarray, whole: np.ndarray, step: int, max_steps: int) -> np.ndarray:
        """
        `states`: (rows,), 0 at the start. `whole`: (rows, quantities), true for an `int`.
        Gives (rows, actions + quantities). Every class has an action without arguments, so a form
        can be completed exactly when each open argument and END still have a step.
        """
        tops = states & _TOP
        below = np.searchsorted(_PLACES, states >> _BITS, side="right")  # open arguments under the top one
        room = np.minimum(max_steps - step - 2, _DEEPEST) - below
        generated = self._masks[tops, np.clip(room, 0, self._masks.shape[1] - 1)]
        generated[room < 0, 1:] = False
        if step == 0:
            generated[:, END] = False
        copied = np.where(whole, self._takes_whole[tops, None], self._takes_fraction[tops, None])
        return np.concatenate([generated, copied], axis=-1)

    def advance(self, states: np.ndarray, actions: np.ndarray) -> np.ndarray:
        kinds = np.minimum(actions, len(self.actions))
        return ((states >> _BITS) << (_BITS * self._arities[kinds])) | self._pushes[kinds]

    def number_of(self, signature: Signature) -> int:
        if signature not in self._numbers:
            raise FormError(f"the model has no action {signature.action}")
        return self._numbers[signature]

    def encode(self, form: Form) -> list[int]:
        """The form in Polish notation, with END."""
        numbers = (
            len(self.actions) + node.index if isinstance(node, Given) else self.number_of(node.signature)
            for node in form.nodes()
        )
        return [*numbers, END]

    def in_step_order(self, actions: Sequence[int]) -> list[int]:
        """Polish notation, reordered so that each function follows its arguments."""
        ordered = []
        waiting: list[list[int]] = []  # each open function, and how many arguments it still needs
        for action in actions:
            waiting.append([action, self._arities[min(action, len(self.actions))]])
            while waiting and not waiting[-1][1]:
                ordered.append(waiting.pop()[0])
                if waiting:
                    waiting[-1][1] -= 1
        return ordered + [action for action, _ in reversed(waiting)]

    def decode(self, actions: Sequence[int], quantities: Sequence[Quantity]) -> Form:
        """Raises FormError unless the actions are one complete, well-typed form followed by END."""
        if len(actions) < 2 or actions[-1] != END:
            raise FormError("the form is empty or unfinished")
        first_copy = len(self.actions)
        nodes: list[Node] = []  # read from the end, so that a function's arguments are ready, with the first on top
        for action in actions[-2::-1]:
            if action == END or action >= first_copy + len(quantities):
                raise FormError("an argument is missing")
            if action >= first_copy:
                quantity = quantities[action - first_copy]
                nodes.append(Given(action - first_copy, quantity.value, quantity.written))
                continue
            signature, arguments = self._signatures[action - 1], []
            for wanted in signature.parameters:
                if not nodes or not fits(nodes[-1].returns, wanted):
                    raise FormError(f"expected {wanted.value}")
                arguments.append(nodes.pop())
            nodes.append(Call(signature, tuple(arguments)))
        statements = [node for node in reversed(nodes) if isinstance(node, Call) and node.returns is None]
        if len(statements) < len(nodes):
            raise FormError("expected a statement")
        return Form(tuple(statements))


class NoGrammar(Grammar):
    """Allows every action, for the ablation; what it lets through may fail to decode."""

    def allowed(self, states: np.ndarray, whole: np.ndarray, step: int, max_steps: int) -> np.ndarray:
        return np.ones((len(states), len(self.actions) + whole.shape[1]), dtype=bool)

    def advance(self, states: np.ndarray, actions: np.ndarray) -> np.ndarray:
        return states
