"""Plots of attention and of learning."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from matplotlib.figure import Figure


def solver_attention(words: Sequence[str], actions: Sequence[str], weights: np.ndarray) -> Figure:
    """`weights`: (actions, words)"""
    figure = Figure(figsize=(2.5 + 0.3 * len(words), 1.5 + 0.28 * len(actions)), layout="constrained")
    _heat_map(figure.subplots(), weights, words, actions)
    return figure


def generator_attention(steps: Sequence[Mapping[str, Any]], template: Sequence[str], topics: Sequence[str]) -> Figure:
    """`steps` are `Magnet.explain`'s. An ablation has no panel for the input that it lacks."""
    panels = [(["gate"], np.array([[step["gate"] for step in steps]]))]
    for labels, key in ((template, "equation_attention"), (topics, "topic_attention")):
        if steps[0][key]:
            panels.append((list(labels), np.array([step[key] for step in steps]).T))
    heights = [len(labels) for labels, _ in panels]
    figure = Figure(figsize=(1.5 + 0.24 * len(steps), 1.8 + 0.26 * sum(heights)), layout="constrained")
    for axes, (labels, weights) in zip(figure.subplots(len(panels), 1, sharex=True, height_ratios=heights), panels):
        _heat_map(axes, weights, [step["word"] for step in steps], labels)
    return figure


def learning_curves(paths: Mapping[str, Path]) -> Figure:
    """`paths` are the `.curves.json` files, by their labels. Each line is the mean over folds."""
    figure = Figure(figsize=(6, 3.4), layout="constrained")
    axes = figure.subplots()
    for label, path in paths.items():
        folds = list(json.loads(path.read_text()).values())
        epochs = sorted(set.intersection(*map(set, folds)), key=int)
        axes.plot(
            list(map(int, epochs)), [100 * np.mean([fold[e] for fold in folds]) for e in epochs], ".-", label=label
        )
    axes.set(xlabel="Epochs", ylabel="Validation accuracy, %")
    axes.grid(alpha=0.3)
    axes.legend()
    return figure


def save(figure: Figure, file: BinaryIO, name: str) -> None:
    figure.savefig(file, format=Path(name).suffix[1:].lower(), dpi=110)


def _heat_map(axes: Any, weights: np.ndarray, columns: Sequence[str], rows: Sequence[str]) -> None:
    axes.imshow(weights, cmap="Blues", vmin=0, vmax=1, aspect="auto")
    # A "$" must not start a formula.
    axes.set_xticks(range(len(columns)), columns, rotation=90, parse_math=False)
    axes.set_yticks(range(len(rows)), rows, parse_math=False)
