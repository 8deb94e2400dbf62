"""Packs a SmolLM2 model, as published, into the file that llama.cpp serves: to_gguf.py FOLDER FILE.gguf"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray


def tensors(path: Path) -> Iterator[tuple[str, NDArray[np.float32]]]:
    """The weights are bfloat16, which NumPy lacks: the upper half of a float32."""
    data = np.memmap(path, np.uint8, "r")
    start = 8 + int(data[:8].view("<u8")[0])
    for name, about in json.loads(data[8:start].tobytes()).items():
        if name != "__metadata__":
            first, end = about["data_offsets"]
            halves = data[start + first : start + end].view("<u2").reshape(about["shape"])
            yield name, (halves.astype(np.uint32) << 16).view(np.float32)


def describe_model(writer: Any, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])


def describe_tokens(writer: Any, folder: Path) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    numbers = tokenizer["model"]["vocab"]
    tokens = sorted(numbers, key=numbers.get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType["CONTROL" if each in special else "NORMAL"] for each in tokens])
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)


def main(folder: Path, output: str) -> None:
    config = json.loads((folder / "config.json").read_bytes())
    writer = gguf.GGUFWriter(output, "llama")
    describe_model(writer, config)
    describe_tokens(writer, folder)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    head_size = config["hidden_size"] // config["num_attention_heads"]
    for name, weights in tensors(folder / "model.safetensors"):
        # llama.cpp rotates neighbouring rows of a head, where these weights pair its two halves.
        if name.endswith(("q_proj.weight", "k_proj.weight")):
            weights = (
                weights.reshape(-1, 2, head_size // 2, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
            )
        writer.add_tensor(
            names.get_name(name, [".weight"]), weights.astype(np.float16 if weights.ndim > 1 else np.float32)
        )
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
