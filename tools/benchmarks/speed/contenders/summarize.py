"""Prints the CPU milliseconds that sumy's LexRank takes for a topic. Argument: data set."""
import json
import re
import sys
import time

from sumy.nlp.stemmers import Stemmer
from sumy.parsers.plaintext import PlaintextParser
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.utils import get_stop_words


class PlainTokenizer:
    """Two patterns in place of NLTK's models, which need a download and are slower."""

    language = "english"

    def to_sentences(self, text):
        return re.split(r"(?<=[a-z0-9]{2}[.!?])(?:'')?\s+(?=[A-Z`])", text)

    def to_words(self, sentence):
        return re.findall(r"[A-Za-z]+", sentence)


with open(sys.argv[1], encoding="utf-8") as lines:
    topics = ["\n\n".join(d["text"] for d in json.loads(line)["documents"]) for line in lines]

summarizer = LexRankSummarizer(Stemmer("english"))
summarizer.stop_words = get_stop_words("english")
began = time.process_time()
for text in topics:
    # Four sentences are about 100 words.
    summarizer(PlaintextParser.from_string(text, PlainTokenizer()).document, 4)
print(1000 * (time.process_time() - began) / len(topics))
