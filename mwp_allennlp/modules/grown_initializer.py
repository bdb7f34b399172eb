"""Starts a model from the weights of a smaller one."""

import io
import tarfile
from functools import cached_property

import torch
from allennlp.common.checks import ConfigurationError
from allennlp.nn import Initializer


@Initializer.register("mwp_grown")
class GrownInitializer(Initializer):
    """
    Copies each parameter from `archive_file`. One that has grown, as the output layer does when a language gains
    functions, gets the old values first and keeps the rest. One that the archive lacks stays as it is,
    except that a new verifier starts as a copy of the decoder.
    """

    def __init__(self, archive_file: str) -> None:
        self._archive_file = archive_file

    @cached_property
    def _weights(self) -> dict[str, torch.Tensor]:
        with tarfile.open(self._archive_file) as archive:
            file = archive.extractfile("weights.th")
            return torch.load(io.BytesIO(file.read() if file else b""), map_location="cpu")

    def __call__(self, tensor: torch.Tensor, parameter_name: str, **kwargs: object) -> None:
        old = self._weights.get(parameter_name, self._weights.get(parameter_name.removeprefix("verifier.")))
        if old is None:
            return
        if old.dim() != tensor.dim() or any(before > now for before, now in zip(old.shape, tensor.shape)):
            raise ConfigurationError(
                f"{parameter_name} is {list(old.shape)} in {self._archive_file}, and cannot shrink"
            )
        tensor.data[tuple(map(slice, old.shape))] = old
