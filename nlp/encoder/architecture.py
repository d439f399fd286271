"""The shape of the granite model, for the ONNX graph and for training alike."""

LAYERS, HEADS, WIDTH = 12, 12, 384
LINEAR_LAYERS = ("attn.Wqkv", "attn.Wo", "mlp.Wi", "mlp.Wo")
TOKEN_TABLE = "embeddings.tok_embeddings.weight"
NORM_EPSILON = 1e-5
# Up to this length the model's sliding attention window covers the whole text.
MOST_TOKENS = 64


def rope_base(layer: int) -> float:
    return 150_000.0 if layer % 3 == 0 else 160_000.0
