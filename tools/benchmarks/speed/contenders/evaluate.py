"""What `theta evaluate` does, on rouge-score-rs. Arguments: candidates and references, one a line."""
import json
import os
import sys

os.environ["RAYON_NUM_THREADS"] = "1"
from rouge_score_rs.rouge_scorer import RougeScorer

candidates, references = (
    [line.rstrip("\n").replace("<n>", "\n") for line in open(path, encoding="utf-8")]
    for path in sys.argv[1:]
)
names = ["rouge1", "rouge2", "rougeLsum"]
scores = RougeScorer(names, use_stemmer=True).score_batch(references, candidates)
print(json.dumps([sum(one[name].fmeasure for one in scores) / len(scores) for name in names]))
