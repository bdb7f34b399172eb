"""Averages the weights of a solver and those that were trained on from it (Wortsman et al. 2022)."""

from collections.abc import Sequence
from typing import BinaryIO

import torch
from allennlp.models import Model

from mwp_allennlp.errors import MwpError
from mwp_allennlp.export.archive_file import open_archive, save_archive
from mwp_allennlp.models.solver import SolverModel


def write_average(paths: Sequence[str], file: BinaryIO) -> None:
    """The new archive has the last one's config."""
    *others, last = map(open_archive, paths)
    if not isinstance(last.model, SolverModel):
        raise MwpError(f"{paths[-1]} is not a solver's archive")
    for path, other in zip(paths, others):
        if _layout(other.model) != _layout(last.model):
            raise MwpError(f"{path} and {paths[-1]} cannot be averaged: they differ in their layers or vocabulary")
    for name, parameter in last.model.named_parameters():
        parameter.data = torch.stack([archive.model.get_parameter(name).data for archive in (*others, last)]).mean(0)
    save_archive(last.model, last.config.as_dict(quiet=True), file)


def _layout(model: Model) -> tuple[dict[str, torch.Size], dict[str, dict[str, int]]]:
    words = {name: model.vocab.get_token_to_index_vocabulary(name) for name in model.vocab.get_namespaces()}
    return {name: parameter.shape for name, parameter in model.named_parameters()}, words
