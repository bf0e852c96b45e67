"""The words before a number: whether they only lead up to it, or name something else."""

from collections.abc import Sequence

from chartgate.rules.vocabulary import BREAKS, COMPARISONS, LINKS, SUBJECTS, VERBS
from chartgate.text.view import Number
from chartgate.text.words import word_set

TRENDS = word_set(
    "to from now then later recheck rechecked repeat back currently today again after next "
    "latest mine got getting down up post dropped fell rose climbed came went improved -"
)
LEADS_IN = (
    (LINKS | VERBS | SUBJECTS | COMPARISONS | TRENDS | BREAKS)
    | word_set(
        "and or with on in for minus negative near nearly almost maybe say says said saying mean "
        "meant make actual "
        "be running runs holding sitting hovering measuring measures totaling totaled totals total "
        "score scored scores scoring rates rating level value volume amount rate set stable steady "
        "elevated low high irregular regular good fine even out comes hit hits reached yielded "
        "sorry correction wait put him them morning time check being maintained maintaining "
        "output tonight "
        "afternoon evening night shift far last final counted count emptied hers one "
        "afterwards afterward overnight lying standing resting manually dumped drained "
        "walking ambulating rest breakfast lunch noon dinner supper bedtime midnight"
    )
) - {"both", "all"}
CIRCUMSTANCE = word_set("under after off before despite")
_COPULAS = word_set("is was of reads says weighs holds came comes totals scored")
_NO_SUBJECT = word_set(
    "patient monitor machine scale cuff result number mom dad guy lady one mr mrs hours"
)


def has_own_subject(tokens: Sequence[str], start: int, number: Number) -> bool:
    """A noun that is no anchor, then only linking words: "sodium is 131"."""
    words = tokens[start : number.at]
    nouns = [at for at, word in enumerate(words) if word.isalpha() and word not in LEADS_IN]
    if not nouns or words[nouns[-1]].endswith(("ly", "ed", "ing")):
        return False
    if not _NO_SUBJECT.isdisjoint(words):
        return False
    if not CIRCUMSTANCE.isdisjoint(tokens[max(0, start - 1) : start + nouns[-1]]):
        return False
    tail = words[nouns[-1] + 1 :]
    return SUBJECTS.isdisjoint(tail) and (not tail or not _COPULAS.isdisjoint(tail))
