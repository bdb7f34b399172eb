"""The copy-attention model of Huang et al. (2018)."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Optional

import numpy as np
import torch
from allennlp.common import Lazy
from allennlp.common.checks import ConfigurationError, check_dimensions_match
from allennlp.data import Batch, Instance, TextFieldTensors, Vocabulary
from allennlp.models import Model
from allennlp.modules import Seq2SeqEncoder, TextFieldEmbedder
from allennlp.nn import InitializerApplicator
from allennlp.nn.util import dist_reduce_sum, get_text_field_mask, move_to_device

import mwp_allennlp.modules.gru_form_decoder  # noqa: F401 (registers the default decoder)
from mwp_allennlp.dataset_readers.form_field import ACTION_NAMESPACE
from mwp_allennlp.dataset_readers.problem_reader import Example
from mwp_allennlp.language.atoms import UNKNOWNS
from mwp_allennlp.language.grammar import Grammar, NoGrammar, action_names
from mwp_allennlp.language.names import language_named
from mwp_allennlp.metrics.answer_accuracy import AnswerAccuracy
from mwp_allennlp.modules.form_decoder import FormDecoder, Memory
from mwp_allennlp.modules.form_losses import (
    PADDING,
    attention_regularization,
    draw_candidate,
    form_log_likelihoods,
    over_candidates,
    previous_actions,
)
from mwp_allennlp.modules.form_namer import FormNamer
from mwp_allennlp.modules.form_verifier import FormVerifier, in_step_order
from mwp_allennlp.solving.decoding import Arrays, NextActions
from mwp_allennlp.solving.search import SearchSettings
from mwp_allennlp.solving.solver import EncodedProblem, Solver, Verifier


@Model.register("mwp_solver")
class SolverModel(Model):
    """
    `attention_regularization` is the paper's lambda. `marginal` trains on the likelihood of any candidate, not of all.
    `sample_candidates` trains on one candidate drawn at random, which has the same mean loss as all and costs less.
    `search` has SearchSettings' keys. `choose_by_execution`: see `solving.choice.choose`.
    `name_unknowns` adds a head that labels the answer's values; it needs rows with `names`.
    `verify` adds a second decoder of the same kind, as a `FormVerifier`.
    """

    default_predictor = "mwp_solver"

    def __init__(
        self,
        vocab: Vocabulary,
        embedder: TextFieldEmbedder,
        encoder: Seq2SeqEncoder,
        decoder: Lazy[FormDecoder],
        language: str = "standard",
        dropout: float = 0.0,
        attention_regularization: float = 0.0,
        marginal: bool = False,
        name_unknowns: bool = False,
        search: Optional[dict[str, Any]] = None,
        choose_by_execution: bool = True,
        initializer: Optional[InitializerApplicator] = None,
        sample_candidates: bool = False,
        verify: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(vocab, **kwargs)
        check_dimensions_match(embedder.get_output_dim(), encoder.get_input_dim(), "embedder", "encoder input")
        try:
            settings = SearchSettings(**(search or {}))
        except TypeError as error:
            raise ConfigurationError(f"in search: {error}") from error
        if not vocab.get_vocab_size(ACTION_NAMESPACE):  # an archive brings its own
            vocab.add_tokens_to_namespace(action_names(language_named(language)), ACTION_NAMESPACE)
        actions = list(vocab.get_token_to_index_vocabulary(ACTION_NAMESPACE))
        grammar = (Grammar if settings.constrained else NoGrammar)(language_named(language), actions)

        self.language = language
        self.embedder = embedder
        self.encoder = encoder
        self.dropout = torch.nn.Dropout(dropout)
        build_decoder = partial(decoder.construct, action_count=len(actions), encoder_dim=encoder.get_output_dim())
        self.decoder = build_decoder()
        self.namer = FormNamer(encoder.get_output_dim(), self.decoder.hidden_dim) if name_unknowns else None
        self.verifier = FormVerifier(build_decoder()) if verify else None
        self.solver = Solver(partial(_decode, self.decoder), grammar, settings, choose_by_execution)
        if self.verifier is not None:
            self.solver.verifier = Verifier(partial(_remember, self.verifier), partial(_decode, self.verifier.decoder))
        self._letters = [grammar.number_of(letter) for letter in UNKNOWNS]
        self._regularization = attention_regularization
        self._marginal = marginal
        # One candidate does not estimate the likelihood of any.
        self._sample_candidates = sample_candidates and not marginal
        self._accuracy = AnswerAccuracy()
        self._has_trained = self._has_trained_on_a_form = False
        if initializer is not None:
            initializer(self)

    def forward(
        self,
        tokens: TextFieldTensors,
        number_positions: torch.Tensor,
        example: list[Example],
        forms: Optional[dict[str, torch.Tensor]] = None,
    ) -> dict[str, Any]:
        """Outside training, gives each problem's `solution`. With `forms`, the `loss` and whether each is `right`."""
        encoded = self.encode(tokens, number_positions)
        output: dict[str, Any] = {}
        if forms is not None:
            output["loss"] = self._loss(encoded, forms["actions"], forms["spans"])
            if self.training and not self._has_trained_on_a_form:
                self._has_trained = True
                self._has_trained_on_a_form = bool((forms["actions"] != PADDING).any())
        if not self.training:
            with torch.no_grad():
                attempts = self.solver.attempt(encoded, [item.tokenized for item in example])
            if forms is not None:
                for attempt, item in zip(attempts, example):
                    self._accuracy(attempt.choice, item.gold)
                output["right"] = [a.choice.is_right(item.gold) for a, item in zip(attempts, example)]
            output["solution"] = [
                self.solver.conclude(a, item.problem.id).to_json() for a, item in zip(attempts, example)
            ]
        return output

    def encode(self, tokens: TextFieldTensors, number_positions: torch.Tensor) -> EncodedProblem:
        mask = get_text_field_mask(tokens)
        words = self.dropout(self.encoder(self.dropout(self.embedder(tokens)), mask))
        memory, hidden, copied = self.decoder.remember(words, mask, number_positions)
        return EncodedProblem(memory, (hidden, copied), None if self.namer is None else self.namer(words))

    def encode_instances(self, instances: Sequence[Instance]) -> EncodedProblem:
        batch = Batch(instances)
        batch.index_instances(self.vocab)
        tensors = move_to_device(batch.as_tensor_dict(), next(self.parameters()).device)
        return self.encode(tensors["tokens"], tensors["number_positions"])

    def _loss(self, encoded: EncodedProblem, actions: torch.Tensor, spans: torch.Tensor) -> torch.Tensor:
        """`actions`: (problems, candidates, steps). The mean over problems of equation 10."""
        if self._sample_candidates and self.training:
            actions, spans = draw_candidate(actions, spans)
        present = actions[..., 0] != PADDING
        # Only real candidates are decoded, and one row a problem, so that every parameter gets a gradient.
        decoded_rows = present.clone()
        decoded_rows[:, 0] = True
        owners, targets = decoded_rows.nonzero()[:, 0], actions[decoded_rows]  # (forms,), (forms, steps)
        previous = previous_actions(targets)
        memory = Memory(*(tensor[owners] for tensor in encoded.memory))
        decoded = self.decoder.follow(memory, *(tensor[owners] for tensor in encoded.state), previous)

        def by_problem(losses: torch.Tensor, marginal: bool = False) -> torch.Tensor:
            return over_candidates(
                losses.new_zeros(present.shape).masked_scatter(decoded_rows, losses), present, marginal
            )

        loss = by_problem(-form_log_likelihoods(decoded.log_probabilities, targets), self._marginal)
        loss = loss + self._regularization * by_problem(attention_regularization(decoded.attention, targets))
        if self.namer is not None:
            mentions = previous.unsqueeze(1) == previous.new_tensor(self._letters).unsqueeze(-1)
            keys, features = encoded.name_keys[owners], decoded.features
            loss = (
                loss + by_problem(self.namer.loss(keys, memory.word_bias, features, mentions, spans[decoded_rows])) / 2
            )
        if self.verifier is not None:
            steps = in_step_order(targets, self.solver.grammar)
            loss = loss + by_problem(-self.verifier(memory, steps), self._marginal)
        return loss.mean()

    def get_metrics(self, reset: bool = False) -> dict[str, float]:
        if reset and self.training:  # the end of an epoch, which every process reaches
            self._check_that_it_learns()
        return self._accuracy.get_metric(reset)

    def _check_that_it_learns(self) -> None:
        """The reader cannot tell, since relabeling may give a form to a row that has only an answer."""
        if dist_reduce_sum(int(self._has_trained)) and not dist_reduce_sum(int(self._has_trained_on_a_form)):
            raise ConfigurationError(
                "there is nothing to learn: no training row has a form, and the log says why for each. Rows need "
                '"equations" that give their answer. Answers alone teach only through relabeling with '
                "pretraining_epochs 0, and only if the first search finds some of them"
            )


def _decode(
    decoder: FormDecoder, memory: Arrays, owners: np.ndarray, state: Arrays, actions: np.ndarray
) -> NextActions:
    as_tensor = partial(torch.as_tensor, device=memory[0].device)
    decoded = decoder(Memory(*memory), as_tensor(owners), *state, as_tensor(actions[:, None]))
    log_probabilities = decoded.log_probabilities[:, 0].cpu().numpy()
    return NextActions(log_probabilities, (decoded.hidden, decoded.copied), decoded.features[:, 0])


def _remember(verifier: FormVerifier, memory: Arrays) -> tuple[Arrays, Arrays]:
    own, hidden, copied = verifier.remember(Memory(*memory))
    return own, (hidden, copied)
