"""A pretrained BERT-style encoder whose archive loads with no network."""

from typing import Any, Optional

import torch
from allennlp.common.checks import ConfigurationError
from allennlp.data import Vocabulary
from allennlp.modules import TokenEmbedder
from transformers import AutoTokenizer, BertConfig, BertModel

from mwp_allennlp.corpus.cues import Cue
from mwp_allennlp.corpus.number_aware import MOST_RANKS
from mwp_allennlp.token_indexers.wordpiece_indexer import WORDPIECE_NAMESPACE


@TokenEmbedder.register("mwp_transformer")
class TransformerEmbedder(TokenEmbedder):
    """
    Gives each word the state of its first piece; goes with the `mwp_wordpieces` indexer.

    `pretrained_file` is a model's name on Hugging Face, or its folder. AllenNLP drops that key when it loads an
    archive, so the pieces are kept in the archive's vocabulary and the shape in `architecture` (BertConfig's keys).
    `bfloat16` trains in mixed precision: three times as fast on a processor that has it, and far slower on others.
    `cues` adds a vector for each of a word's `corpus.cues`.
    """

    def __init__(
        self,
        vocab: Vocabulary,
        architecture: dict[str, Any],
        pretrained_file: Optional[str] = None,
        train_piece_embeddings: bool = False,
        bfloat16: bool = False,
        cues: bool = False,
    ) -> None:
        super().__init__()
        if pretrained_file is not None:
            pieces = AutoTokenizer.from_pretrained(pretrained_file).get_vocab()
            vocab.add_tokens_to_namespace(sorted(pieces, key=pieces.get), WORDPIECE_NAMESPACE)
        if not vocab.get_vocab_size(WORDPIECE_NAMESPACE):
            raise ConfigurationError("mwp_transformer needs a pretrained_file")
        # On a CPU, the backward pass of torch's fused attention is ten times slower than the plain one.
        config = BertConfig(vocab.get_vocab_size(WORDPIECE_NAMESPACE), attn_implementation="eager", **architecture)
        self.transformer = BertModel(config, add_pooling_layer=False)
        if pretrained_file is not None:
            pretrained = BertModel.from_pretrained(pretrained_file, add_pooling_layer=False)
            if pretrained.config.num_attention_heads != config.num_attention_heads:  # the weights' shapes do not tell
                raise ConfigurationError(f"{pretrained_file} has {pretrained.config.num_attention_heads} heads")
            self.transformer.load_state_dict(pretrained.state_dict())
        self.transformer.embeddings.word_embeddings.requires_grad_(train_piece_embeddings)
        self.size_rank_embedding = torch.nn.Embedding(MOST_RANKS + 1, config.hidden_size, padding_idx=0)
        torch.nn.init.zeros_(self.size_rank_embedding.weight)
        self.cue_embedding = torch.nn.Linear(len(Cue), config.hidden_size, bias=False) if cues else None
        if self.cue_embedding is not None:
            torch.nn.init.zeros_(self.cue_embedding.weight)
        self._bfloat16 = bfloat16

    def get_output_dim(self) -> int:
        return self.transformer.config.hidden_size

    def forward(
        self,
        piece_ids: torch.Tensor,
        piece_mask: torch.Tensor,
        size_ranks: torch.Tensor,
        first_pieces: torch.Tensor,
        mask: Optional[torch.Tensor] = None,  # of words; AllenNLP passes all that the indexer gives
        cues: Optional[torch.Tensor] = None,  # (batch, pieces), each a sum of Cues
    ) -> torch.Tensor:
        """(batch, pieces) three times and (batch, words) -> (batch, words, hidden_size)"""
        inputs = self.transformer.embeddings.word_embeddings(piece_ids) + self.size_rank_embedding(size_ranks)
        if self.cue_embedding is not None:
            if cues is None:
                raise ConfigurationError("an embedder with cues needs an indexer with cues")
            bits = torch.div(cues.unsqueeze(-1), cues.new_tensor(list(Cue)), rounding_mode="trunc") % 2
            inputs = inputs + self.cue_embedding(bits.to(inputs.dtype))
        with torch.autocast(inputs.device.type, torch.bfloat16, enabled=self._bfloat16 and self.training):
            states = self.transformer(inputs_embeds=inputs, attention_mask=piece_mask.long()).last_hidden_state
        return states.float().gather(1, first_pieces.unsqueeze(-1).expand(-1, -1, states.size(-1)))
