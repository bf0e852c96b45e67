"""Filters that judge one candidate by the words around it."""

from chartgate.filters.scene import Scene
from chartgate.rules.names import words_of
from chartgate.schema.candidate import Basis, Candidate, Mood, vetoing_mood
from chartgate.schema.observation import Flag

_WHY = {
    Mood.NEGATED: "denied",
    Mood.OTHER_PERSON: "said of someone else",
    Mood.PAST: "said of the past",
    Mood.PLAN: "a plan, condition or threshold",
    Mood.QUESTION: "asked, and not affirmed",
    Mood.ASIDE: "not an observation of the patient",
    Mood.RETRACTED: "taken back",
}


def context(candidate: Candidate, scene: Scene) -> Candidate | str:
    moods = candidate.moods
    if not moods:
        return candidate
    if mood := vetoing_mood(moods, candidate.admits):
        return f'{_WHY[mood]} ("{moods[mood]}")'
    if Mood.HEDGED in moods:
        candidate = candidate.flagged(Flag.HEDGED, f'stated with doubt ("{moods[Mood.HEDGED]}")')
    if Mood.EARLIER in moods and Mood.NOW not in moods and Mood.PAST not in candidate.admits:
        return candidate.flagged(Flag.EARLIER, f'of an earlier time ("{moods[Mood.EARLIER]}")')
    return candidate


def speculative_diagnosis(candidate: Candidate, scene: Scene) -> Candidate | str:
    doubt = candidate.moods.get(Mood.HEDGED)
    return f'a diagnosis that is only suspected ("{doubt}")' if doubt else candidate


def mental_status(candidate: Candidate, scene: Scene) -> Candidate | str:
    """A value such as "forgets limitations" needs its own words, and not just confusion."""
    if (candidate.concept, candidate.value) not in scene.bindings.explicit:
        return candidate
    ruled = scene.ruled(candidate.concept, candidate.start, candidate.end)
    if any(other.basis is Basis.RULE and other.value == candidate.value for other in ruled):
        return candidate
    said = scene.roots[candidate.start : candidate.end]
    return (
        candidate
        if words_of(str(candidate.value)) <= set(said)
        else "never stated in so many words"
    )


def numeric_context(candidate: Candidate, scene: Scene) -> Candidate | str:
    """A number that was said of one measure is not a reading of another."""
    at = candidate.number_at
    if at is None:
        return candidate
    owners = [
        mention.rule.finding
        for mention in scene.hearing.readings.get(at, ())
        if mention.distance <= 3 and not mention.borrowed and mention.rule.coverage == 1
    ]
    routes = [route for finding in owners for route in scene.bindings.routes.get(finding, ())]
    if owners and all(route.concept is not candidate.concept for route in routes):
        is_known = bool(scene.bindings.findings_of[candidate.concept])
        if routes or (is_known and candidate.concept not in scene.bindings.qualified):
            return f"that number is the {owners[0].name}"
    return candidate


def emesis_context(candidate: Candidate, scene: Scene) -> Candidate | str:
    """Words that describe one thing, such as emesis, say nothing of another, such as urine."""
    expected, topics = scene.bindings.topics_of[candidate.concept], scene.hearing.matches.topics
    own = words_of(str(candidate.value)) - words_of(candidate.concept.name)
    for at in range(candidate.start, candidate.end):
        if scene.roots[at] in own:
            topic = topics.of(at, at + 1, expected)
            others = [c for c in scene.ruled(None, at, at + 1) if c.signals["by_topic"]]
            is_taken = others and all(c.concept is not candidate.concept for c in others)
            if topic and not topic.names & expected and (is_taken or "emesis" in topic.names):
                return f"said of the {min(topic.names)}"
    return candidate


def rule_precedence(candidate: Candidate, scene: Scene) -> Candidate | str:
    """Where a rule has read these very words for this row, a bag of words may not differ."""
    if scene.hearing.context.clauses.cues(candidate.start, candidate.end, "reference"):
        return "these words introduce a reference value"
    ruled = scene.ruled(candidate.concept, candidate.start, candidate.end)
    for other in ruled:
        if other.value == candidate.value:
            is_same = other.moods == candidate.moods and other.admits == candidate.admits
            return (
                candidate if is_same else candidate._replace(moods=other.moods, admits=other.admits)
            )
    for other in ruled:
        if other.basis is Basis.RULE and not (other.finding and other.finding.multiple):
            return f"the rules read these words as {other.value}"
    return candidate
