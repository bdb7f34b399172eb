"""MAGNET (Zhou and Huang 2019): writes a problem from an equation template and topic words."""

from collections.abc import Sequence
from typing import Any, Optional

import numpy as np
import torch
from allennlp.common import Lazy
from allennlp.common.checks import ConfigurationError, check_dimensions_match
from allennlp.data import TextFieldTensors, Vocabulary
from allennlp.models import Model
from allennlp.modules import Attention, Seq2SeqEncoder
from allennlp.nn.util import get_token_ids_from_text_field_tensors
from torch.nn.utils.rnn import pad_sequence

from mwp_allennlp.dataset_readers.generator_reader import TEMPLATE_NAMESPACE, WORD_NAMESPACE
from mwp_allennlp.generating.magnet.output_words import END, NO_SOURCE, START, UNKNOWN_WORD, OutputWords
from mwp_allennlp.generating.magnet.request import StoryRequest
from mwp_allennlp.generating.magnet.template import SLOTS, UNKNOWNS
from mwp_allennlp.generating.magnet.text_search import Hypothesis, SearchSettings, State, search_text
from mwp_allennlp.models.problem_writer import ProblemWriter
from mwp_allennlp.modules.entity_loss import entity_loss
from mwp_allennlp.modules.equation_encoder import EquationEncoder
from mwp_allennlp.modules.magnet_cell import IMPOSSIBLE, CellOutput, MagnetCell, Memory
from mwp_allennlp.modules.magnet_decoder import EncodedRequests, MagnetDecoder
from mwp_allennlp.modules.topic_encoder import TopicEncoder


@Model.register("mwp_magnet")
class Magnet(ProblemWriter):
    """
    The defaults are the paper's model and settings; docs/magnet.md explains each key.
    `dim` is the width of embeddings, encoder states and contexts, and `state_dim` that of the decoder.
    """

    def __init__(
        self,
        vocab: Vocabulary,
        dim: int = 512,
        state_dim: int = 512,
        attention_dim: int = 512,
        dropout: float = 0.6,
        entity_weight: float = 0.7,
        use_equation: bool = True,
        use_topics: bool = True,
        copy: bool = False,
        tie_embeddings: bool = False,
        beam_size: int = 3,
        max_words: int = 100,
        length_penalty: float = 0.0,
        no_repeat: int = 0,
        equation_encoder: Optional[Seq2SeqEncoder] = None,
        topic_encoder: Optional[Seq2SeqEncoder] = None,
        equation_attention: Optional[Lazy[Attention]] = None,
        topic_attention: Optional[Lazy[Attention]] = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(vocab, **kwargs)
        if not (use_equation or use_topics):
            raise ConfigurationError("use_equation and use_topics cannot both be false")
        if entity_weight and not use_equation:
            raise ConfigurationError("entity_weight must be 0 when use_equation is false")
        if dim % 2:
            raise ConfigurationError("dim must be even, to be split between the encoder's two directions")
        for key, encoder in (("equation_encoder", equation_encoder), ("topic_encoder", topic_encoder)):
            if encoder is not None:
                check_dimensions_match(dim, encoder.get_input_dim(), "dim", f"{key} input")
                check_dimensions_match(dim, encoder.get_output_dim(), "dim", f"{key} output")
        # `min_count` would drop the rare ones.
        vocab.add_tokens_to_namespace([START, END, *SLOTS], WORD_NAMESPACE)
        vocab.add_tokens_to_namespace([*UNKNOWNS, *SLOTS], TEMPLATE_NAMESPACE)
        word_count = vocab.get_vocab_size(WORD_NAMESPACE)

        words = torch.nn.Embedding(word_count, dim)
        self.equation_encoder = None
        if use_equation:
            token_count = vocab.get_vocab_size(TEMPLATE_NAMESPACE)
            self.equation_encoder = EquationEncoder(token_count, dim, state_dim, dropout, equation_encoder)
        self.topic_encoder = None
        if use_topics:
            topic_words = words if tie_embeddings else torch.nn.Embedding(word_count, dim)
            self.topic_encoder = TopicEncoder(topic_words, dropout, topic_encoder)
        cell = MagnetCell(dim, state_dim, attention_dim, use_equation, use_topics, equation_attention, topic_attention)
        self.decoder = MagnetDecoder(words, cell, dropout, copy, tie_embeddings)
        self._entity_weight = entity_weight
        self._search_settings = SearchSettings(beam_size, max_words, length_penalty, no_repeat)
        self._initialise()

    def _initialise(self) -> None:
        for parameter in self.parameters():
            if parameter.dim() > 1:
                torch.nn.init.xavier_normal_(parameter)
        for module in self.modules():
            if isinstance(module, torch.nn.Embedding):
                # Xavier's scale falls with the size of the vocabulary, and leaves words hard to tell apart for epochs.
                torch.nn.init.normal_(module.weight, std=module.embedding_dim**-0.5)

    def forward(
        self,
        template: TextFieldTensors,
        entities: torch.Tensor,
        topics: TextFieldTensors,
        requests: list[StoryRequest],
        target: Optional[TextFieldTensors] = None,
        references: Optional[list[Sequence[str]]] = None,
    ) -> dict[str, Any]:
        """Gives `loss` if there is a target, and outside training `words`, `text` and `finished` for each request."""
        output: dict[str, Any] = {}
        if target is not None and references is not None:
            template_ids, topic_ids, target_ids = map(get_token_ids_from_text_field_tensors, (template, topics, target))
            output["loss"] = self._loss(template_ids, entities, topic_ids, target_ids, requests, references)
        if not self.training and self.writes_texts:
            written = [self.write(request)[0] for request in requests]
            output["words"] = [words for words, _ in written]
            output["finished"] = [best.finished for _, best in written]
            output["text"] = [
                self._finish(words, request.template.numbers, request, references[index] if references else None)
                for index, (request, words) in enumerate(zip(requests, output["words"]))
            ]
        return output

    def encode(self, template: torch.Tensor, topics: torch.Tensor, copy_mask: torch.Tensor) -> EncodedRequests:
        """Word ids, (batch, length) and (batch, topics), with 0 for padding; `copy_mask` is (batch, sources)."""
        cell, copier = self.decoder.cell, self.decoder.copier
        first_state = self.decoder.output.bias.new_zeros(template.size(0), cell.gru.hidden_size)
        equation_memory = topic_memory = None
        if self.equation_encoder is not None and cell.equation_attention is not None:
            states, first_state = self.equation_encoder(template, template != 0)
            equation_memory = Memory(states, cell.equation_attention.keys(states), template != 0)
        if self.topic_encoder is not None and cell.topic_attention is not None:
            vectors = self.topic_encoder(topics)
            topic_memory = Memory(vectors, cell.topic_attention.keys(vectors), topics != 0)
        if copier is None:
            return EncodedRequests(first_state, equation_memory, topic_memory, None, None)
        sources = torch.cat([memory.values for memory in (equation_memory, topic_memory) if memory is not None], dim=1)
        return EncodedRequests(first_state, equation_memory, topic_memory, copier.keys(sources), copy_mask)

    def _loss(
        self,
        template: torch.Tensor,
        entities: torch.Tensor,
        topics: torch.Tensor,
        target: torch.Tensor,
        requests: list[StoryRequest],
        references: list[Sequence[str]],
    ) -> torch.Tensor:
        """Equation 19: each text's summed negative log likelihood plus its weighted entity loss, averaged."""
        mask = target[:, 1:] != 0
        likelihoods, steps = self._read(template, topics, target[:, :-1], mask, requests, references)
        loss = -likelihoods.sum()
        if self._entity_weight:
            loss = loss + self._entity_weight * entity_loss(steps.gate, steps.equation_attention, mask, entities).sum()
        return loss / len(requests)

    def _read(
        self,
        template: torch.Tensor,
        topics: torch.Tensor,
        previous: torch.Tensor,
        mask: torch.Tensor,
        requests: list[StoryRequest],
        texts: list[Sequence[str]],
    ) -> tuple[torch.Tensor, CellOutput]:
        """Follows known texts. Gives each word's log probability, for the true places of `mask`, and each step."""
        tables = [self._output_words(request, template.size(1), topics.size(1)) for request in requests]
        # (batch, sources) and (batch, steps); past the vocabulary's end for words that can only be copied.
        sources = torch.from_numpy(np.stack([table.source_ids for table in tables])).to(template.device)
        rows = [torch.tensor([table.id(word) for word in (*text, END)]) for table, text in zip(tables, texts)]
        wanted = pad_sequence(rows, batch_first=True).to(template.device)
        # (batch, steps, sources)
        matches = wanted.unsqueeze(2) == sources.unsqueeze(1)
        uses = matches.cumsum(1) - matches.long()

        encoded = self.encode(template, topics, sources != NO_SOURCE)
        log_probabilities, steps = self.decoder.unroll(previous, mask, uses, encoded)
        size = self.decoder.embedding.num_embeddings
        wanted = wanted[mask].unsqueeze(1)
        # One gather for the word itself and for every source: each one costs a gradient as large as the softmax.
        places = torch.arange(size, size + sources.size(1), device=wanted.device).expand(len(wanted), -1)
        ways = log_probabilities.gather(1, torch.cat([wanted.clamp(max=size - 1), places], dim=1))
        is_way = torch.cat([wanted < size, matches[mask]], dim=1)
        return ways.masked_fill(~is_way, IMPOSSIBLE).logsumexp(1), steps

    def _output_words(self, request: StoryRequest, template_length: int, topic_count: int) -> OutputWords:
        """Lays the copy sources out as `encode` does, each input padded to the given length."""
        sources: list[str | None] = []
        if self.decoder.copier is not None and self.equation_encoder is not None:
            sources += [token if token in SLOTS else None for token in request.template.tokens]
            sources += [None] * (template_length - len(request.template.tokens))
        if self.decoder.copier is not None and self.topic_encoder is not None:
            sources += [*request.topics, *[None] * (topic_count - len(request.topics))]
        return OutputWords(
            self.vocab.get_token_to_index_vocabulary(WORD_NAMESPACE), sources, len(request.template.numbers)
        )

    def _ids(self, words: Sequence[str], namespace: str) -> torch.Tensor:
        """(1, length)"""
        ids = [self.vocab.get_token_index(word, namespace) for word in words or [UNKNOWN_WORD]]
        return self._tensor(np.array([ids], dtype=np.int64))

    def _tensor(self, array: np.ndarray) -> torch.Tensor:
        return torch.from_numpy(array).to(self.decoder.output.bias.device)

    @torch.no_grad()
    def write(self, request: StoryRequest) -> list[tuple[list[str], Hypothesis]]:
        """The beam's texts as words, best first."""
        template, topics = (
            self._ids(request.template.tokens, TEMPLATE_NAMESPACE),
            self._ids(request.topics, WORD_NAMESPACE),
        )
        table = self._output_words(request, template.size(1), topics.size(1))
        encoded = self.encode(template, topics, self._tensor(table.source_ids[None] != NO_SOURCE))

        def step(prefixes: np.ndarray, state: State) -> tuple[np.ndarray, State]:
            inputs = map(self._tensor, (table.network_input(prefixes), *state, table.uses(prefixes)))
            log_probabilities, cell = self.decoder(*inputs, encoded)
            return table.merge(log_probabilities.cpu().numpy()), (cell.state.cpu().numpy(), cell.context.cpu().numpy())

        first = (encoded.first_state.cpu().numpy(), self.decoder.first_context(encoded).cpu().numpy())
        words = self.vocab.get_index_to_token_vocabulary(WORD_NAMESPACE)
        new_words = {index: word for word, index in table.new_words.items()}
        found = search_text(step, first, table.id(END), self._search_settings)
        return [([new_words.get(index) or words[index] for index in text.words], text) for text in found]

    @torch.no_grad()
    def explain(self, request: StoryRequest, words: Sequence[str]) -> list[dict[str, Any]]:
        template, topics = (
            self._ids(request.template.tokens, TEMPLATE_NAMESPACE),
            self._ids(request.topics, WORD_NAMESPACE),
        )
        previous = self._ids([START, *words], WORD_NAMESPACE)
        _, steps = self._read(template, topics, previous, previous != 0, [request], [words])
        return [
            {
                "word": word,
                "gate": steps.gate[0, index].item(),
                "equation_attention": steps.equation_attention[0, index].tolist(),
                "topic_attention": steps.topic_attention[0, index, : len(request.topics)].tolist(),
            }
            for index, word in enumerate(words)
        ]
