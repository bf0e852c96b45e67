domain: general
terms:
  disease:
    - 'chronic obstructive pulmonary disease|copd|chronic bronchitis|emphysema|asthma|pulmonary (embolism|fibrosis)|bronchiectasis'
    - '((aspiration|community acquired|hospital acquired|bacterial|viral) )?pneumonia'
    - '(congestive )?heart failure|chf|coronary artery disease|hypertension|myocardial infarction|peripheral (arterial|vascular) disease'
    - '(type [12] )?diabetes( mellitus)?|hypothyroidism|cirrhosis|pancreatitis|chronic kidney disease|ckd|esrd|(renal|kidney) failure|acute kidney injury'
    - 'urinary tract infection|uti|(uro)?sepsis|cellulitis|stroke|cva|dementia|alzheimer(s| is)( disease)?|parkinson(s| is)( disease)?|epilepsy|multiple sclerosis'
    - '(osteo|rheumatoid )arthritis|osteoporosis|an(a)?emia|(lung|breast|colon|prostate|pancreatic|ovarian|liver|bladder) cancer'
  diagnosis: '((acute )?exacerbation of )?({disease})( exacerbation)?'
  drug:
    - '{analgesic}|albuterol|salbutamol|ipratropium|prednis(ol)?one|furosemide|lasix|metoprolol|lisinopril|amlodipine|digoxin|amiodarone'
    - 'insulin|metformin|heparin|enoxaparin|warfarin|apixaban|aspirin|ondansetron|zofran|metoclopramide|pantoprazole|omeprazole'
    - 'senna|lactulose|docusate|lorazepam|haloperidol|quetiapine|vancomycin|ceftriaxone|cefepime|amoxicillin'
    - 'antibiotics|antiemetics?|antacids?|diuretics?|bronchodilators?|(cortico)?steroids|antihypertensives?|anticoagulants?|laxatives?'
  exam: '(general )?physical (exam(ination)?|assessment)|(general|overall) (exam(ination)?|assessment)|general physical|rest of (the|his|her) (exam(ination)?|assessment)|head to toe( assessment| exam)?'
  linen: 'bedding|(bed )?linens?|(bed )?sheets|bedclothes'
  foreign object: 'splinters?|shards?|(piece|pieces|fragments?|bits?) of (glass|metal|wood|gravel)|(glass|metal) fragments?|fish ?(bone|hook)|shrapnel|retained (tampon|sponge|object)'
  # A word that may part a thing from its value without bringing in another subject.
  aside: ' (,|:|is|are|was|were|has|have|been|be|it|they|that|which|he|she|i|would|say|on|at|in|to|as|an?|the|his|her|both|still|just|only|quite|bit|little|somewhat|\w+ly|seems?|appears?|tends?|shows?|some|noted|rated|scored|present|today|now|left|right|sides?|glasgow|coma|scale|score|gcs)'
findings:
  diagnosis:
    rows: [secondary diagnosis, diagnosis, comorbidities, medical history, past medical history]
    admits: [past]
    quiet: true
    rules:
      - pattern: '(?<=\b(history of|known|background of|diagnos(is|ed) (of|with|is)|comorbid) (an? |\w+ and )?)(?P<text>(recurrent |chronic )?{diagnosis})'
        match: {Has a history of heart failure.: heart failure}
        no_match: [No history of diabetes.]
      - pattern: '(?<=\b(admitted|treated|observation|here|in|presents|presenting|presented) (for|with|due to) (an? )?|\bdealing with (an? )?|\b(he|she|patient|who) has (an? )?)(?P<text>{diagnosis})'
        match: {Admitted with cellulitis.: cellulitis}
        no_match: [Her mother was treated for pneumonia.]
      - pattern: '(?P<text>{diagnosis})'
        inferred: true
        match: {Her COPD is stable.: COPD}
        no_match: [No pneumonia.]

  medications:
    rows: [medications, medications given, current medications, meds]
    quiet: true
    rules:
      - pattern: '(?<=\b(on|given|gave|started|taking|takes|receiving|received|administered|prescribed|prescription for|specifically|including) (him |her |some |iv |oral |po )?)(?P<text>{drug})'
        match: {She takes metformin.: metformin}
        no_match: [Not on warfarin.]
      - pattern: '(?P<text>{drug}) ~ (given|administered)'
        match: {Lasix was given at noon.: Lasix}
        no_match: [Insulin not given.]

  patient identification:
    rows: [patient identification, patient id, id band, identity check]
    quiet: true
    rules:
      - pattern: '(identification|identity|id( band)?|name band|wristband) ~ (?P<text>confirmed|verified|checked)'
        match: {ID band checked.: checked}
        no_match: [Identity not verified.]
      - pattern: '(?P<text>confirmed|verified|checked) ({word} ){0,2}(identity|identification|id band)'
        match: {Verified her identity.: Verified}
        no_match: [Have not checked his ID band.]
      - pattern: '(?P<text>(mr|mrs|ms|miss|mister) (?!(is|has|was|and|the)\b)[a-z]{2,})'
        inferred: true
        match: {This is Mrs. Ito.: Mrs. Ito}
        no_match: [Her MS is stable.]
      - pattern: '(?P<text>\d+ years old (male|female|man|woman))'
        inferred: true
        match: {A 54-year-old man.: 54-year-old man}
        no_match: [The cast is two weeks old.]

  general exam:
    rows: [general physical exam, physical exam, general assessment, head to toe assessment]
    values:
      within defined limits: [wdl, within normal limits, wnl, normal]
      within normal limits: [wnl, normal, unremarkable, within defined limits, wdl]
      wdl: [within defined limits, within normal limits, wnl, normal]
    rules:
      - value: within defined limits
        pattern: '({exam}) ~ ((findings|otherwise|everything|else|is|are|was|were|all|came back|falls) ){0,4}within defined limits'
        match: [Head-to-toe assessment within defined limits.]
        no_match: [Urine is within defined limits.]
      - value: within normal limits
        pattern: '({exam}) ~ ((findings|otherwise|everything|else|is|are|was|were|all|came back|falls) ){0,4}(within normal limits|wnl|normal|unremarkable)'
        match: [Physical exam unremarkable.]
        no_match: [Labs are within normal limits.]
      - value: wdl
        pattern: '({exam}) ~ ((findings|otherwise|everything|else|is|are|was|were|all|came back|falls) ){0,4}wdl'
        match: [Physical assessment WDL.]
        no_match: [GI WDL.]

  gown change:
    rows: [gown change, gown changed]
    presence: true
    care: true
    rules:
      - pattern: 'gown( and ({linen}))? ~ chang(e|ed)|chang(ed|e|ing) (of |into )?({word} ){0,2}(({linen}) and ({word} )?)?gown|(fresh|clean|new) gown|({linen}) and gown ~ changed'
        match: [Put her in a fresh gown.]
        no_match: [Gown not changed., Gown and gloves required.]
      - pattern: 'gown ~ (swapped|replaced|switched)|(swapped|replaced|switched)( out)? (his |her |the )?({word} )?gown|(fresh|clean|new|dry) (hospital|patient) gown'
        match: [Swapped out his wet gown.]
        no_match: [Gown not replaced.]
      - value: absent
        pattern: '(declined|refused)( an?| the)? (gown change|(fresh|clean|new) gown)|would not let (me|us) change (his|her|the) gown'
        match: [Refused a fresh gown.]
        no_match: [Accepted a fresh gown.]

  bedding change:
    rows: [bedding change, linen change, linens changed, bed linen changed]
    presence: true
    care: true
    rules:
      - pattern: '({linen})( and gown)? ~ chang(e|ed)|chang(ed|e|ing) (of )?({word} ){0,2}(gown and ({word} )?)?({linen})|(fresh|clean) ({linen})|changed (the|his|her) bed|(full|complete) bed change'
        match: [Changed the sheets.]
        no_match: [Linens were not changed.]
      - pattern:
          - '({linen}) ~ (swapped|replaced|switched)'
          - '(swapped|replaced|switched)( out)? (his |her |the )?({word} )?({linen})'
          - 'remade (the|his|her) bed|bed ~ (stripped and )?remade'
        match: [We remade her bed., Replaced the soiled sheets.]
        no_match: [Sheets not replaced.]
      - value: absent
        pattern: '(declined|refused)( an?| the)? ({linen}) change|would not let (me|us) change (his|her|the) ({linen})'
        match: [Declined a linen change.]
        no_match: [Asked for a linen change.]

  belongings:
    rows: [patient belongings, belongings, valuables, personal property]
    quiet: true
    rules:
      - pattern: '(belongings|valuables|personal (items|effects)) ~ (include |including )?(?P<text>(at|with|in|within|sent|secured|locked|stored|glasses|phone|wallet|clothing|clothes)( (?!(so|but)\b)\w+){0,5})'
        match: {Valuables sent home with family.: sent home with family}
        no_match: [No valuables with him.]

  foreign object removal:
    rows: [foreign object removal, foreign body removal]
    presence: true
    rules:
      - pattern: 'foreign (object|body|bodies|objects) ... (remov(ed|al)|extracted|retrieved)|(remov(ed|al of)|extracted|retrieved) (an? |the |any )?({word} )?foreign (objects?|body|bodies)'
        match: [A foreign body was removed from the ear.]
        no_match: [No foreign objects removed.]
      - pattern:
          - '(removed|extracted|retrieved|(pulled|took|dug|got) out) ({word} ){0,3}({foreign object})'
          - '(pulled|took|dug|got) ({word} ){0,4}({foreign object})( of \w+)? out'
          - '({foreign object}) ~ (removed|extracted|retrieved|(pulled|taken) out)'
          - 'foreign (object|body) ~ (out|(taken|pulled) out)'
        match: [Pulled the splinter out., The fish hook was removed.]
        no_match: [The splinter was not removed.]
      - value: absent
        inferred: true
        pattern: 'foreign (object|body) ~ (in place|embedded|lodged|retained)'
        unless: 'remov\w+|extract\w+|retriev\w+'
        match: [The foreign body is still lodged.]
        no_match: [The foreign body is out.]

  fever:
    rows: [fever, febrile, pyrexia]
    presence: true
    quiet: true
    rules:
      - pattern: 'fever(s|ish)?|febrile|pyrexi(a|al)|running a temp(erature)?|burning up'
        match: [Feels feverish.]
        no_match: [Denies fever.]
      - value: absent
        pattern: 'afebrile|apyrexi(a|al)'
        match: [Apyrexial.]
        no_match: [Febrile overnight.]

  chills:
    rows: [chills, rigors, chills or rigors, shivering]
    presence: true
    rules:
      - pattern: 'chills|rigor(s|ing)?|shiver(s|ing|y)'
        match: [Having rigors.]
        no_match: [No fever or chills.]

  sweating:
    rows: [sweating, diaphoresis, night sweats, sweats]
    presence: true
    quiet: true
    rules:
      - pattern: 'sweats|sweating|diaphore(sis|tic)'
        match: [Has night sweats.]
        no_match: [Denies sweats.]

  itching:
    rows: [itching, itch, pruritus]
    presence: true
    rules:
      - pattern: 'itch(y|ing|es|iness)?(?! to\b)|prurit(us|is|ic)'
        match: [Itchy all over.]
        no_match: [Denies itching., Itching to go home.]
      - pattern: 'scratching'
        inferred: true
        match: [Keeps scratching his arms.]
        no_match: [Scratch that.]

  fatigue:
    rows: [fatigue, tiredness, tired]
    presence: true
    rules:
      - pattern: 'fatigued?|tired(ness)?(?! of\b)|exhaust(ed|ion)|(worn|wiped|washed) out|(no|low|lacks?|lack of) energy'
        match: [Feels worn out.]
        no_match: [Tired of the food.]

  malaise:
    rows: [malaise, feeling unwell]
    presence: true
    rules:
      - pattern: 'malaise|(feels?|feeling) (generally |very |really )?(unwell|rotten|lousy|poorly)'
        match: [Feels generally unwell.]
        no_match: [Denies malaise.]

  cramps:
    rows: [cramps, muscle cramps, cramping, leg cramps, muscle spasms]
    presence: true
    quiet: true
    rules:
      - pattern: '(?<!\b(abdominal|abdomen|stomach|belly|tummy|menstrual|period) )cramp(s|ing|ed)?(?! (\w+ ){0,3}(pain|abdomen|abdominal|belly|stomach)\b)|muscle spasms?|charley horse'
        unless: 'abdomen|abdominal|belly|stomach|pain ~ cramping|as cramping'
        match: [Cramps in both calves.]
        no_match: [Abdominal cramps.]

  muscle aches:
    rows: [muscle aches, myalgia, body aches]
    presence: true
    rules:
      - pattern: 'myalgias?|(muscle|body) (aches?|pains?)|ach(es|ing|y) all over'
        match: [Aching all over.]
        no_match: [Denies myalgia.]

  bleeding:
    rows: [bleeding, active bleeding, signs of bleeding]
    presence: true
    site: true
    rules:
      - pattern: 'bleeding(?! (risk|precautions|time|disorder)\b)|ha?emorrhaging'
        match: [Bleeding from the gums.]
        no_match: [On bleeding precautions.]

  weight loss:
    rows: [weight loss, unintentional weight loss]
    presence: true
    admits: [past]
    rules:
      - pattern: 'weight loss(?! (surgery|program|diet)\b)|(lost|losing) (some |a lot of )?weight'
        match: [Has been losing weight.]
        no_match: [Had weight loss surgery.]

  distress:
    rows: [distress, acute distress, signs of distress]
    presence: true
    quiet: true
    rules:
      - pattern: '(?<!\b(respiratory|gastrointestinal|gi|resp) )distress(ed)?'
        match: [Visibly distressed.]
        no_match: [In no acute distress.]
