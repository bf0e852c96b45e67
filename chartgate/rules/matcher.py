"""Running a library over a view."""

from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple

from chartgate.rules.cues import Cue, cue_patterns
from chartgate.rules.library import Library
from chartgate.rules.mention import Mention
from chartgate.rules.pack import Finding, Rule
from chartgate.rules.patterns import GAP, Match, marked_text
from chartgate.rules.scanner import Scanner
from chartgate.rules.topics import Topics
from chartgate.rules.vocabulary import NEGATORS
from chartgate.text.numbers import is_number, number_value
from chartgate.text.view import View

NEAR_TOKENS = 15
# These cues hide no others.
_OVERLAYS = frozenset({"now", "recent", "hearsay", "foreign", "unsure", "answers"})


class Matches(NamedTuple):
    """Each list is in the order of the text."""

    mentions: list[Mention]
    anchors: list[Mention]
    topics: Topics
    cues: list[Cue]


class Matcher:
    def __init__(self, library: Library, more_rules: Iterable[Rule] = ()) -> None:
        self._scanner: Scanner[Rule | tuple[bool, str]] = Scanner(
            [
                *((rule.pattern, rule) for rule in (*library.rules, *more_rules)),
                *((pattern, (True, name)) for name, pattern in library.topics),
                *((pattern, (False, kind)) for kind, pattern in cue_patterns()),
            ]
        )

    def match(self, view: View) -> Matches:
        text = marked_text(view)
        hits, found_topics, cues = [], [], []
        claims: dict[int, frozenset[str]] = {}
        for start, end, owner, match in self._scanner.scan(view, text):
            if isinstance(owner, Rule):
                if not (owner.near or owner.unless) or _has_company(view, text, owner, start, end):
                    hits.append((start, end, owner, match))
                    if owner.topic:
                        claims[start] = owner.topic.union(claims.get(start, ()))
            elif owner[0]:
                found_topics.append((start, end, owner[1]))
            else:
                cues.append(Cue(start, end, owner[1]))
        cues = _chosen(cues)
        denying = {at for c in cues if c.kind == "denial" for at in range(c.start + 1, c.end)}
        topics = Topics(view, found_topics)
        mentions: list[Mention] = []
        anchors: list[Mention] = []
        for start, end, rule, match in hits:
            if start in denying and end - start > 1 and end not in denying:
                continue  # "Not a trace of edema" holds no "trace of edema".
            mention = Mention(start, end, rule, rule.value)
            if rule.topic:
                topic = topics.of(start, end, claims[start])
                if topic is None or not rule.topic & topic.names:
                    continue
                distance = max(start - topic.end, topic.start - end, 0)
                mention = mention._replace(distance=distance, support=(topic[:2],))
            if grouped := _with_groups(view, mention, match) if match else mention:
                (anchors if rule.is_anchor else mentions).append(grouped)
        return Matches(_longest(mentions), _outermost(anchors), topics, cues)


def _has_company(view: View, text: str, rule: Rule, start: int, end: int) -> bool:
    sentence = view.sentence_at(start)
    first = view.offsets[max(sentence.start, start - NEAR_TOKENS)]
    last = view.offsets[min(sentence.end, end + NEAR_TOKENS)] - 1
    if rule.near and not rule.near.search(text, first, last):
        return False
    return not (rule.unless and rule.unless.search(text, first, last))


def _with_groups(view: View, mention: Mention, match: Match) -> Mention | None:
    groups = match.re.groupindex
    gaps = " ".join([match[name] or "" for name in groups if name.startswith(GAP)])
    if gaps and not NEGATORS.isdisjoint(gaps.split()):
        mention = mention._replace(negated=True)
    if "number" in groups and match["number"]:
        at = bisect_left(view.offsets, match.start("number"))
        if at >= len(view.tokens) or not is_number(view.tokens[at]):
            return None
        return mention._replace(value=number_value(view.tokens[at]), number_at=at)
    if "text" in groups and match["text"]:
        first, last = (bisect_left(view.offsets, offset) for offset in match.span("text"))
        return mention._replace(value=view.original(first, last)[2]) if first < last else None
    rule = mention.rule
    is_known = rule.value in rule.finding.values or not isinstance(rule.value, str)
    return mention if is_known or rule.is_anchor or rule.ignore else None


def _longest(mentions: list[Mention]) -> list[Mention]:
    """Drops each mention that an overlapping one of the same finding outdoes."""
    dropped = set()
    recent: dict[Finding, list[int]] = {}
    for index, mention in enumerate(mentions):
        finding = mention.rule.finding
        overlapping = [i for i in recent.get(finding, ()) if mentions[i].end > mention.start]
        for other in overlapping:
            if _outdoes(mentions[other], mention):
                dropped.add(index)
            elif _outdoes(mention, mentions[other]):
                dropped.add(other)
        recent[finding] = [*overlapping, index]
    return [m for index, m in enumerate(mentions) if index not in dropped and not m.rule.ignore]


def _outdoes(one: Mention, other: Mention) -> bool:
    if one.rule.ignore or other.rule.ignore:
        return one.rule.ignore
    if one.rule.inferred and not other.rule.inferred:
        return False
    finding = one.rule.finding
    if one.number_at != other.number_at:
        return False
    if finding.multiple and one.value != other.value:
        holds_both = not finding.contradicts(one.value, other.value)
        if holds_both:
            return False
    return one.end - one.start > other.end - other.start


def _outermost(anchors: list[Mention]) -> list[Mention]:
    """ "Pulse ox" hides "pulse". Anchors on the very same words all stay."""
    kept: list[Mention] = []
    for anchor in sorted(anchors, key=lambda a: (a.start, -a.end, not a.rule.ignore)):
        last = kept[-1] if kept else None
        if not last or anchor.end > last.end or _is_twin(anchor, last):
            kept.append(anchor)
    return [anchor for anchor in kept if not anchor.rule.ignore]


def _is_twin(anchor: Mention, last: Mention) -> bool:
    """On the same words. An `ignore` there hides only its own measure, and never a row's name."""
    is_own = anchor.rule.finding is last.rule.finding
    is_hidden = last.rule.ignore and is_own and not anchor.rule.names_row
    return anchor[:2] == last[:2] and not is_hidden


def _chosen(cues: list[Cue]) -> list[Cue]:
    overlays = [cue for cue in cues if cue.kind in _OVERLAYS]
    return sorted(overlays + _first_longest([cue for cue in cues if cue.kind not in _OVERLAYS]))


def _first_longest(cues: list[Cue]) -> list[Cue]:
    kept: list[Cue] = []
    for cue in sorted(cues, key=lambda cue: (cue.start, -cue.end)):
        if not kept or cue.start >= kept[-1].end:
            kept.append(cue)
    return kept
