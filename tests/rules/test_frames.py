"""Each way of setting a symptom aside works for each symptom."""

import pytest

from tests.rules.speech import faults

NOUNS = {
    "nausea": "nausea",
    "vomiting": "vomiting",
    "cough": "cough",
    "shortness of breath": "dyspnea",
    "trouble breathing": "dyspnea",
    "difficulty swallowing": "dysphagia",
    "chest pain": "chest pain",
    "diarrhea": "diarrhea",
    "constipation": "constipation",
    "pitting edema": "edema",
    "JVD": "jugular venous distention",
    "wheezing": "wheezing",
    "confusion": "confusion",
    "seizure activity": "seizure",
    "numbness or tingling": "numbness or tingling",
    "blood in the urine": "hematuria",
    "burning with urination": "dysuria",
    "hiccups": "hiccups",
    "use of accessory muscles": "accessory muscle use",
    "facial droop": "facial droop",
}
ADJECTIVES = {
    "short of breath": "dyspnea",
    "out of breath": "dyspnea",
    "sick to her stomach": "nausea",
    "throwing up": "vomiting",
    "coughing": "cough",
    "lightheaded": "dizziness",
    "confused": "confusion",
    "constipated": "constipation",
    "agitated": "agitation",
    "using accessory muscles": "accessory muscle use",
    "on a nasal cannula": "o2=nasal cannula",
    "in afib": "rhythm=atrial fibrillation",
    "using a walker": "aid=walker",
}
# Each frame, and whether the finding holds in it.
NOUN_FRAMES = {
    "She has {}.": True,
    "No change in her {}.": True,
    "No fever, but she does have {}.": True,
    "She's had {} since yesterday.": True,
    "Her daughter noticed {} today.": True,
    "The {} hasn't let up.": True,
    "She no longer denies {}.": True,
    "No {}.": False,
    "Denies fever, chills, or {}.": False,
    "no fever no {} temp 37": False,
    "I haven't noticed any {}.": False,
    "She hasn't had any more {}.": False,
    "There's been no further {} since lunch.": False,
    "The {} has resolved.": False,
    "The {} she had yesterday is gone.": False,
    "The {} from last week has not come back.": False,
    "{}: none.": False,
    "Any {}? None.": False,
    "She had {} two days ago.": False,
    "Last admission she had {}, not this time.": False,
    "Her husband has {}.": False,
    "The lady in the next bed has {}.": False,
    "Call if she develops {}.": False,
    "Watching for {}.": False,
    "At the first sign of {}, page me.": False,
    "Taught her to report {}.": False,
    "She's on it to keep {} away.": False,
    "I expected {} and found none.": False,
    "She was worried about getting {}.": False,
    "I have yet to check for {}.": False,
    "Report mentioned {}, but I don't see it.": False,
    "I was told she had {}, but she doesn't.": False,
    "The chart says {}, which is wrong.": False,
}
ADJECTIVE_FRAMES = {
    "She is {}.": True,
    "Not only is she {}, she's tired.": True,
    "She wasn't yesterday, but she's {} now.": True,
    "She can't sleep and is {}.": True,
    "She is not {}.": False,
    "She's no longer {}.": False,
    "She hasn't been {} at all.": False,
    "She's neither febrile nor {}.": False,
    "She doesn't seem to be {}.": False,
    "She isn't {} anymore.": False,
    "She was {} on Tuesday.": False,
    "She was {} last night but isn't now.": False,
    "She used to be {}.": False,
    "Her roommate is {}.": False,
    "If she's {}, call me.": False,
    "She may be {} by tomorrow.": False,
    "I thought she was {}, but she's not.": False,
    "You'd think she'd be {}.": False,
    "Is she {}? No.": False,
}


@pytest.mark.parametrize("frame", NOUN_FRAMES | ADJECTIVE_FRAMES)
def test_frame(frame):
    phrases = NOUNS if frame in NOUN_FRAMES else ADJECTIVES
    bar = "|" if (NOUN_FRAMES | ADJECTIVE_FRAMES)[frame] else "| |"
    lines = [f"{frame.format(words)} {bar} {claim}" for words, claim in phrases.items()]
    assert [line for line in lines if faults(line)] == []
