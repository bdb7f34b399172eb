"""A problem's gold labels, parsed, and whether a form agrees with them."""

from dataclasses import dataclass

from mwp_allennlp.corpus.answers import StatedAnswer, format_answer, parse_answer
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.errors import MwpError
from mwp_allennlp.language.executor import Execution, execute
from mwp_allennlp.language.form import Form
from mwp_allennlp.maths.algebra.solver import solve_system
from mwp_allennlp.maths.expression import Expression, Relation, Unknown, unknowns_in
from mwp_allennlp.maths.parser import parse_equations, parse_expression
from mwp_allennlp.maths.system import Outcome, System


def gold_system(problem: Problem) -> System:
    """Where the problem does not say what is asked, every unknown is."""
    names = [name for name in (*problem.asked, *dict(problem.names)) if name.isidentifier()]
    relations: list[Relation] = parse_equations("\n".join(problem.equations), names)
    unknowns = unknowns_in(*relations)
    asked: list[Expression] = [parse_expression(text, unknowns) for text in problem.asked]
    if not asked or not set(unknowns_in(*asked)) <= set(unknowns):
        asked = list(map(Unknown, unknowns))
    return System(tuple(relations), tuple(asked))


@dataclass(frozen=True)
class GoldAnswer:
    answer: StatedAnswer
    lists_all_unknowns: bool = False

    @classmethod
    def of(cls, problem: Problem) -> "GoldAnswer":
        """The stated answer, or else what the equations give. Raises MwpError if there is neither."""
        if problem.answer is not None:
            return cls(parse_answer(problem.answer), problem.answer_lists_all_unknowns)
        if not problem.equations:
            raise MwpError("it has neither an answer nor equations")
        outcome = solve_system(gold_system(problem))
        if outcome.status != "solved":
            raise MwpError("it has no answer, and its equations give none")
        return cls(parse_answer(format_answer(outcome.solutions)))

    def accepts(self, execution: Execution) -> bool:
        return self._accepts(execution.outcome) or (
            self.lists_all_unknowns and self._accepts(execution.members_outcome)
        )

    def accepts_form(self, form: Form) -> bool:
        try:
            return self.accepts(execute(form))
        except MwpError:
            return False

    def _accepts(self, outcome: Outcome) -> bool:
        return outcome.status != "infinite" and self.answer.accepts(outcome.solutions)
