#!/usr/bin/env python3
"""Download a SmolLM2 instruct model from Hugging Face and write it as a Q8_0 GGUF for llama.cpp."""

import argparse
import json
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray

DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
Q8_0 = gguf.GGMLQuantizationType.Q8_0


def fetch_json(model: str, filename: str) -> Any:
    return json.loads(Path(hf_hub_download(model, filename)).read_bytes())


def read_tensors(path: Path) -> Iterator[tuple[str, NDArray[np.float32]]]:
    """Parse safetensors directly, because numpy has no bfloat16 for the usual loader to return."""
    with path.open("rb") as file:
        header = json.loads(file.read(int.from_bytes(file.read(8), "little")))
        header.pop("__metadata__", None)
        base = file.tell()
        for name, entry in header.items():
            if entry["dtype"] != "BF16":
                raise ValueError(f"{name} is {entry['dtype']}, expected BF16")
            start, end = entry["data_offsets"]
            file.seek(base + start)
            bits = np.frombuffer(file.read(end - start), dtype="<u2").astype(np.uint32)
            bits <<= 16  # A bfloat16 is the upper half of a float32.
            yield name, bits.view(np.float32).reshape(entry["shape"])


def add_hyperparameters(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_rope_freq_base(config["rope_theta"])


def add_tokenizer(writer: gguf.GGUFWriter, tokenizer: dict[str, Any], settings: dict[str, Any]) -> None:
    ids = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    special = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}
    tokens = sorted(ids, key=ids.__getitem__)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")  # Splits numbers into single digits, as in training.
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if t in special else gguf.TokenType.NORMAL for t in tokens])
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(ids[settings["bos_token"]])
    writer.add_eos_token_id(ids[settings["eos_token"]])
    writer.add_unk_token_id(ids[settings["unk_token"]])
    writer.add_pad_token_id(ids[settings["pad_token"]])
    writer.add_add_bos_token(False)  # The chat template already opens with it.
    writer.add_chat_template(settings["chat_template"])


def add_tensors(writer: gguf.GGUFWriter, config: dict[str, Any], weights: Path) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    head_size = config["hidden_size"] // config["num_attention_heads"]
    for source, data in read_tensors(weights):
        if source == "lm_head.weight" and config["tie_word_embeddings"]:
            continue  # llama.cpp reuses the embeddings when there is no output tensor.
        name = names.get_name(source, try_suffixes=(".weight",))
        if name is None:
            raise ValueError(f"unexpected tensor {source}")
        if source.endswith(("q_proj.weight", "k_proj.weight")):
            # RoPE pairs the two halves of a head in Transformers, but adjacent rows in llama.cpp.
            data = data.reshape(-1, 2, head_size // 2, data.shape[1]).swapaxes(1, 2).reshape(data.shape)
        if data.ndim == 1:
            writer.add_tensor(name, data)  # llama.cpp needs norm weights in float32.
        else:
            writer.add_tensor(name, gguf.quantize(data, Q8_0), raw_dtype=Q8_0)


def convert(model: str, out: Path) -> None:
    config = fetch_json(model, "config.json")
    if config.get("model_type") != "llama" or config.get("rope_scaling"):
        raise ValueError(f"{model} is not a Llama model with unscaled RoPE")
    writer = gguf.GGUFWriter(None, "llama")
    writer.add_name(model.rpartition("/")[2])
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    add_hyperparameters(writer, config)
    add_tokenizer(writer, fetch_json(model, "tokenizer.json"), fetch_json(model, "tokenizer_config.json"))
    add_tensors(writer, config, Path(hf_hub_download(model, "model.safetensors")))
    try:
        writer.write_header_to_file(out)
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
    finally:
        writer.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=DEFAULT_MODEL, metavar="NAME", help="model to fetch (default: %(default)s)")
    parser.add_argument("out", type=Path, metavar="OUT.gguf", help="file to write")
    args = parser.parse_args()
    try:
        # Beside the target, because a rename is atomic only within one file system.
        with tempfile.TemporaryDirectory(dir=args.out.parent, prefix=".make_gguf-") as scratch:
            partial = Path(scratch, "partial.gguf")
            convert(args.model, partial)
            partial.replace(args.out)
    except (OSError, ValueError) as error:
        parser.exit(1, f"{parser.prog}: {error}\n")


if __name__ == "__main__":
    main()
