import numpy as np
import pytest

from sentcomp_lite.network import Network


def test_numpy_agrees_with_pytorch_before_and_after_quantising():
    torch = pytest.importorskip("torch", reason="needs PyTorch: install the 'train' extra")
    from torch_network import TorchNetwork

    torch.manual_seed(0)
    twin = TorchNetwork([list("abc"), list("xy")], (24, 8), 48, {"out": (96, 3)}).eval()
    network = twin.export()
    small = Network.from_arrays(network.vocabularies, network.to_arrays())
    sentences = [[("a", "x"), ("?", "y"), ("c", "x")], [("b", "y")], [("a", "y")] * 9]
    for ours, tolerance in ((network, 1e-5), (small, 1e-2)):
        for sentence, states in zip(sentences, ours.encode(sentences)):
            expected = twin.heads["out"](twin([network.rows(sentence)]))[:, 0].detach().numpy()
            np.testing.assert_allclose(ours.linear("out", states), expected, atol=tolerance)


def test_pytorch_loads_what_it_exported():
    torch = pytest.importorskip("torch", reason="needs PyTorch: install the 'train' extra")
    from torch_network import TorchNetwork

    torch.manual_seed(0)
    first, second = (TorchNetwork([list("abc")], [8], 6, {"out": (12, 3)}) for _ in range(2))
    network = first.export()
    second.load(network)
    rows = [network.rows([("a",), ("c",), ("b",)])]
    torch.testing.assert_close(second.heads["out"](second(rows)), first.heads["out"](first(rows)))
