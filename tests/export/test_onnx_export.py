import numpy as np
import torch

from mwp_allennlp.export.onnx_export import to_int8, trace
from mwp_allennlp.runtime.session import Session


def test_in_int8_a_huge_or_empty_row_does_not_blur_the_others():
    torch.manual_seed(0)
    layer, words = torch.nn.Linear(64, 64, bias=False), torch.randn(1, 5, 64)
    words[0, 0] *= 1000
    words[0, 1] = 0
    (result,) = Session(to_int8(trace(layer, {"words": words}, {}))).run({"words": words.numpy()})
    np.testing.assert_allclose(result[0, 1:], layer(words).detach()[0, 1:], atol=0.05)
