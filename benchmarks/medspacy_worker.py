"""Runs in medspaCy's own environment: rules on the first line, then a list of texts on each."""

import json
import sys
import time

import medspacy
from loguru import logger
from medspacy.ner import TargetRule

logger.remove()  # Its sentence splitter logs every token, which would slow it unfairly.
nlp = medspacy.load()
rules = [TargetRule(literal, "FINDING") for literal in json.loads(sys.stdin.readline())]
nlp.get_pipe("medspacy_target_matcher").add(rules)
for line in sys.stdin:
    texts, start = json.loads(line), time.process_time()
    for _ in nlp.pipe(texts):
        pass
    print(time.process_time() - start, flush=True)
