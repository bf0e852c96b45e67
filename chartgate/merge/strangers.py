"""Merging an LLM that the model was not fitted with, and the baseline that trusts it outright."""

from collections.abc import Sequence

import numpy as np

from chartgate.merge.claims import Claim
from chartgate.merge.features import COLUMN, Matrix
from chartgate.merge.forest import Scores
from chartgate.merge.scorer import probability

UNSTATED_CONFIDENCE = 0.75
AGREEMENT_WEIGHT = 4.0  # In logits, for a fully trusted and fully confident model.
SILENCE_WEIGHT = 6.0  # Silence tells only in a reply that holds nearly all the sure local values.
BENEFIT = 6  # Sound proposals that a reply is credited with, so that one slip does not sink it.
VERDICT_WEIGHTS = np.array([0.0, -3.0, -1.5, 0.0, 0.7])  # For no verdict, then 0 to 3.


def blend(local: Scores, is_local: Sequence[bool], rows: Matrix) -> Scores:
    """Moves local logits by the LLM's word, as far as this very reply has earned trust.

    Trust is the share of its proposals that the local path or a quote bears out.
    """
    known = np.array(is_local, dtype=bool)
    proposed = rows[:, COLUMN["proposed"]] > 0
    stated = _confidence(rows)
    is_quoted = (rows[:, COLUMN["quoted"]] > 0) & (rows[:, COLUMN["llm_flagged"]] < 2)
    has_place = (rows[:, COLUMN["quoted"]] >= 0) & (rows[:, COLUMN["llm_flagged"]] < 2)
    support = np.where(known & (local > -1), 1, np.where(is_quoted, 0.7, 0.2 * has_place))
    weights = proposed * stated
    borne_out = (support @ weights + 0.75 * BENEFIT) / (weights.sum() + BENEFIT)
    trust = np.clip((borne_out - 0.45) / 0.3, 0, 1)
    confident = known & (local > 0)
    recall = (proposed & confident).sum() / (confident.sum() + 1)
    shift = np.where(proposed, AGREEMENT_WEIGHT * (2 * stated - 1), -SILENCE_WEIGHT * recall**4)
    alone = np.clip(trust * stated * np.where(is_quoted, 0.75, 0.45 * has_place + 0.05), 0.01, 0.9)
    logits = np.where(known, local + trust * shift, np.log(alone / (1 - alone)))
    return probability(logits + VERDICT_WEIGHTS[rows[:, COLUMN["verdict"]].astype(int)])


def llm_first(local: Scores, claims: Sequence[Claim], rows: Matrix) -> Scores:
    """The LLM's values stand, and the local path fills the rows that it left empty."""
    proposed = (rows[:, COLUMN["proposed"]] > 0) & (_confidence(rows) >= 0.5)
    taken = {claim.concept for claim, is_taken in zip(claims, proposed, strict=True) if is_taken}
    is_free = np.array([claim.concept not in taken for claim in claims], dtype=bool)
    return np.where(proposed, _confidence(rows), probability(local) * is_free)


def _confidence(rows: Matrix) -> Scores:
    """The mean of the signals that the model gave."""
    names = ("llm_confidence", "token_confidence", "agreement")
    signals = rows[:, [COLUMN[name] for name in names]]
    given = (signals >= 0).sum(axis=1)
    mean = np.clip(signals, 0, 1).sum(axis=1) / np.maximum(given, 1)
    return np.where(given > 0, mean, UNSTATED_CONFIDENCE)
