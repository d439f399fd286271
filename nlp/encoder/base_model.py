"""The public model that the adapter was tuned on: fetched by name, checked by hash."""

import hashlib
from pathlib import Path

from nlp import UnavailableError

NAME = "ibm-granite/granite-embedding-97m-multilingual-r2"
WEIGHTS, TOKENIZER = "model.safetensors", "tokenizer.json"
BUILT_GRAPH, BUILT_TOKEN_TABLE = "encoder.onnx", "token-table.npy"
SHA256 = {
    WEIGHTS: "f3ea88b230492811046145513710e76b4cc8c2ad49e8708da0e7247e548903be",
    TOKENIZER: "4f2842d568e2724370aec203652a42ac783c7937f8347a1a2cc7506d71f1582f",
}

LAYERS, HEADS, WIDTH, INNER_WIDTH = 12, 12, 384, 1536
LINEAR_LAYERS = ("attn.Wqkv", "attn.Wo", "mlp.Wi", "mlp.Wo")
TOKEN_TABLE = "embeddings.tok_embeddings.weight"
NORM_EPSILON = 1e-5
# Up to this length the model's sliding attention window covers the whole text.
MOST_TOKENS = 64


def rope_base(layer: int) -> float:
    return 150_000.0 if layer % 3 == 0 else 160_000.0


def fetch(local_folder: Path | None = None) -> dict[str, Path]:
    """The model's files by name, from `local_folder` or else from Hugging Face."""
    try:
        files = {name: local_folder / name if local_folder else _download(name) for name in SHA256}
        for name, path in files.items():
            with path.open("rb") as file:
                if hashlib.file_digest(file, "sha256").hexdigest() != SHA256[name]:
                    raise ValueError(f"{path} is damaged or from another version; delete it")
    except Exception as error:  # the hub client's errors share no base class
        raise UnavailableError(
            f"Could not get the language model {NAME}: {error}\n"
            f"Run the command again to retry. Or save {WEIGHTS} and {TOKENIZER} from "
            f"https://huggingface.co/{NAME} in a folder and set CLIPFAQ_MODEL_DIR to it."
        ) from error
    return files


def _download(name: str) -> Path:
    from huggingface_hub import hf_hub_download

    return Path(hf_hub_download(NAME, name))
