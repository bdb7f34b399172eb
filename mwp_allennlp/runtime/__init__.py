"""Bundles, and running them on ONNX Runtime."""
