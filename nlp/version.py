"""One name for everything that derived data depends on."""

import hashlib

from nlp import SHIPPED
from nlp.language import IDENTIFIER
from nlp.protocols import Networks

HEADS = SHIPPED / "heads.safetensors"
GLOSSARY = SHIPPED / "glossary.tsv"
_PREPROCESSING = 2
"""Goes up whenever the code would read a text, or weigh the models' opinions, differently."""


def version_of(networks: Networks) -> str:
    names = networks.encoder.name, networks.verifier.name, IDENTIFIER, _PREPROCESSING
    shipped = HEADS.read_bytes() + GLOSSARY.read_bytes()
    return hashlib.sha256(repr(names).encode() + shipped).hexdigest()[:12]
