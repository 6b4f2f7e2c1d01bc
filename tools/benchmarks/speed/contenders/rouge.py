"""Times a Python peer for ../rouge.ts. Arguments: data set, rouge_score or rouge_score_rs, passes."""
import importlib
import json
import os
import sys
import time

os.environ["RAYON_NUM_THREADS"] = "1"
RougeScorer = importlib.import_module(sys.argv[2] + ".rouge_scorer").RougeScorer

with open(sys.argv[1], encoding="utf-8") as lines:
    topics = [json.loads(line) for line in lines]
pairs = [(t["references"][0]["text"], s["text"]) for t in topics for s in t["summaries"]]


def one_by_one(scorer):
    return [scorer.score(*pair) for pair in pairs]


def as_batch(scorer):
    return scorer.score_batch(*map(list, zip(*pairs)))


def rate_of(way):
    scorer = RougeScorer(["rouge1", "rouge2", "rougeLsum"], use_stemmer=True)
    began = time.process_time()
    total = sum(score.fmeasure for scores in way(scorer) for score in scores.values())
    return len(pairs) / (time.process_time() - began), total / len(pairs) / 3


# A peer with two ways to call it gets the faster.
ways = [one_by_one, as_batch] if hasattr(RougeScorer, "score_batch") else [one_by_one]
passes = [max(map(rate_of, ways)) for _ in range(int(sys.argv[3]))]
print(json.dumps({"rates": [rate for rate, _ in passes], "meanF": passes[0][1]}))
