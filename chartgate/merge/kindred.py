"""Everyday words that stand for one another in any specialty's flowsheet."""

from chartgate.text.words import stem

# Each word of a line may stand for any other. Those after ">" only stand for those before it.
_LINES = """
pre before prior > predose starting initial
post after afterwards > following end final
target goal > aim aiming
left > l lt
right > r rt
bilateral both > bilaterally
weight > wt weigh weighs weighed scales
gain > gained up
loss > lost
volume > vol amount
temperature temp
circumference girth > circ
rate speed > running
duration > lasting lasted took
number count
removed > off out removal pulled discontinued
reduced decreased lowered > down cut dropped slowed halved
increased raised > up titrated stepped bumped
paused stopped held interrupted suspended discontinued > off halted hold
terminated stopped discontinued > termination finish finished ended off abandoned
started commenced initiated > began begun
restarted resumed > recommenced
completed finished > done
changed replaced > renewed redone redressed swapped
repositioned > turned moved adjusted
applied > put placed started
given administered > gave had received
informed notified > told aware knows paged bleeped called rang phoned contacted updated
doctor physician provider prescriber > dr md medic medics registrar consultant resident attending gp
family relative > wife husband daughter son partner sister brother
baby infant newborn neonate > bub
mother maternal > mum mom
education teaching > taught explained educated instructed
verified confirmed checked
declined refused
medication drug medicine > med meds
symptoms complaints
fully completely totally > complete full
partially partly > partial
mild slight > minimal trace little bit
severe > marked terrible awful
small > little
large > big
heavy > profuse copious
scant > minimal
weak > faint thready
normal > wnl unremarkable
independent > independently unaided unassisted himself herself
assisted > help helped helping
intermittent > occasional
swelling > swollen puffy
redness erythema > reddened red
bruising ecchymosis
bleeding > bled oozing
leaking > leak leakage weeping
tender > sore
itching pruritus
fatigue tiredness > exhausted weary
drowsy sleepy somnolent
asleep sleeping
anxiety > anxious worried
breathlessness dyspnea > sob
loose > lifting peeling
soiled > dirty
oral po > mouth
subcutaneous subcut sc subq > sq
intravenous iv
catheter line cvc > cath
gauge g
french fr
1 first
2 second
3 third
4 fourth
"""


def _read() -> dict[str, frozenset[str]]:
    table: dict[str, frozenset[str]] = {}
    for line in _LINES.strip().splitlines():
        equals, _, others = line.partition(">")
        meant = frozenset(map(stem, equals.split()))
        for word in (*equals.split(), *others.split()):
            table[stem(word)] = meant.union(table.get(stem(word), ()))
    return table


KINDRED = _read()  # From a stem as said to the stems that it may stand for.
