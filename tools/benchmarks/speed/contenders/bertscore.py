"""Runs bert-score for ../bertscore.ts. Arguments: model, layer, threads. Reads pairs as JSON."""
import json
import sys
import time

import torch
from bert_score import BERTScorer

model, layer, threads = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
torch.set_num_threads(threads)
candidates, references = zip(*json.load(sys.stdin))

scorer = BERTScorer(model_type=model, num_layers=layer, device="cpu")
scorer.score(["Warm up."], ["Warm up."])
began = time.perf_counter()
scores = scorer.score(list(candidates), list(references))
seconds = time.perf_counter() - began
print(json.dumps({"seconds": seconds, "scores": torch.stack(scores, dim=1).tolist()}))
