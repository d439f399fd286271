"""The pipeline to beat. Run by a Python that has sentence-transformers: peer.py FILE"""

import json
import sys
from collections import defaultdict
from pathlib import Path

from sentence_transformers import SentenceTransformer, util

rows = [json.loads(line) for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines()]
# The weights come as bfloat16, which most processors can only emulate.
model = SentenceTransformer(
    "ibm-granite/granite-embedding-97m-multilingual-r2", device="cpu"
).float()
model.max_seq_length = 128
vectors = model.encode([row["text"] for row in rows], convert_to_tensor=True)
clips = defaultdict(list)
for number, row in enumerate(rows):
    clips[row["clip"]].append(number)
print(
    sum(
        len(util.community_detection(vectors[found], threshold=0.9, min_community_size=2))
        for found in clips.values()
    )
)
