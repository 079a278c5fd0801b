"""This package makes the 8-bit copies of the networks, which ONNX Runtime runs."""
