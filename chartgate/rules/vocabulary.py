"""The small words that give a dictation its shape."""

from chartgate.text.words import word_set

NEGATORS = word_set("no not never without neither nor cannot denies denied none")
MARKS = word_set(". ? ;")
BREAKS = MARKS | word_set("but however though although whereas while except otherwise")
COMPARISONS = word_set("over under above below than > < least most exceeds past between")
JOINERS = word_set(", / and or nor")
SUBJECTS = word_set("he she they i we you it patient there")
PRESENT_VERBS = word_set(
    "is are am has have reports complains denies remains remain continues feels looks appears "
    "shows reads weighs states says seems needs requires uses"
)
PAST_VERBS = word_set(
    "was were had did got came went ran spiked dropped needed required reported showed weighed "
    "vomited felt became fell hit took gave threw passed looked recorded drained peaked "
    "started brought said told sounded seemed appeared complained used ate drank voided measured"
)
VERBS = PRESENT_VERBS | PAST_VERBS
DETERMINERS = word_set("a an the his her their its my our your this that")
# What may stand between a thing and its value without changing either.
LINKS = DETERMINERS | word_set(
    ", : = ( ) is are was were be been being has have had do does did remains remain remained "
    "appears appear appeared appearing looks look looked looking seems seem seemed feels feel "
    "felt sounds sound sounded stays stayed staying became becoming gets got getting "
    "continues continue noted observed found seen assessed described documented recorded "
    "measured reported reports rated reads read reading shows show showed showing reveals "
    "revealed indicates indicating to as of at it they still now currently today also again "
    "both all very quite pretty really rather fairly slightly somewhat mildly bit little "
    "kind sort just only about around approximately roughly notably noticeably definitely "
    "clearly completely totally mostly generally overall more well like yeah okay so "
    "actually unfortunately thankfully bilaterally wise nice not no never longer"
)
# These open a finding of its own, so a list of denials stops before them.
AFFIRMING = (
    (VERBS - {"denies"})
    | SUBJECTS
    | word_set(
        "some mild moderate severe slight trace just only still positive with on good normal "
        "present yes + x times twice once persists continued ongoing does endorses endorse admits "
        "very quite follows obeys moves walks ambulates tolerates tolerating voids opens answers "
        "responds eats drinks able feeds few faint scattered occasional"
    )
)
