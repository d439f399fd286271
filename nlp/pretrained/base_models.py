"""The public models that the adapters were tuned on: fetched by name, checked by hash."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from nlp import UnavailableError

WEIGHTS, TOKENIZER = "model.safetensors", "tokenizer.json"


@dataclass(frozen=True)
class BaseModel:
    name: str
    revision: str
    megabytes: int
    sha256: dict[str, str]
    subfolder: str
    """Where its files lie in a folder that the owner filled by hand."""

    def fetch(self, by_hand: Path | None = None) -> dict[str, Path]:
        """Its files by name, from the folder `by_hand` if they are there, or from Hugging Face."""
        try:
            files = {name: self._file(name, by_hand) for name in self.sha256}
            for name, path in files.items():
                if checksum(path) != self.sha256[name]:
                    raise ValueError(f"{path} is damaged or from another version; delete it")
        except Exception as error:  # the hub client's errors share no base class
            raise UnavailableError(
                f"Could not get the language model {self.name} ({self.megabytes} MB): {error}\n"
                f"Run the command again to carry on. Or save {WEIGHTS} and {TOKENIZER} from "
                f"https://huggingface.co/{self.name}/tree/{self.revision} in "
                f"{Path('FOLDER', self.subfolder)} and set CLIPFAQ_MODEL_DIR to FOLDER."
            ) from error
        return files

    def _file(self, name: str, by_hand: Path | None) -> Path:
        if by_hand and (by_hand / self.subfolder).is_dir():
            return by_hand / self.subfolder / name
        from nlp.pretrained.downloading import download

        return download(self.name, self.revision, name)


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


GRANITE = BaseModel(
    "ibm-granite/granite-embedding-97m-multilingual-r2",
    "d0638e6c9b1f30388df3fd3187951b547c422883",
    220,
    {
        WEIGHTS: "f3ea88b230492811046145513710e76b4cc8c2ad49e8708da0e7247e548903be",
        TOKENIZER: "4f2842d568e2724370aec203652a42ac783c7937f8347a1a2cc7506d71f1582f",
    },
    subfolder="",
)
DEBERTA = BaseModel(
    "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli",
    "8adb042d524ecd5c26d3e3ba0e3fbcf7e2d0864c",
    574,
    {
        WEIGHTS: "65af59b1ff4450b09ecbf13ca35c840dbf038b26ff8e10e5ea89ca724828ed1e",
        TOKENIZER: "3aca3ce69a0a35aeb144a52c4f1d41c4246b8785f8f398315cc8fb6b24057810",
    },
    subfolder="verifier",
)
