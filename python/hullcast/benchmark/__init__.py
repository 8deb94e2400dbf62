"""The benchmark for language models. docs/model-benchmark.md describes it."""
