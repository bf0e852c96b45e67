# Voiding, continence and catheters.
domain: genitourinary
terms:
  voiding: '(urinat(e|es|ing|ion)|void(s|ing)?|pee(s|ing)?|wee(s|ing)?|micturition|pass(es|ing)? (urine|water))'
  foley: '((foley|indwelling( urinary)?|urinary|urethral|suprapubic|3 way|coude)( cath(eter)?)|foley|idc|iuc|(?<!(iv|central|venous|dialysis|epidural|suction|arterial|picc|midline|peripheral|pd|hd|cardiac|heart|straight|condom|external|intermittent|out|block|tunnell?ed|self|pleural|pigtail) )catheter)'
  discharge look: 'scant|minimal|moderate|heavy|copious|thick|thin|watery|clear|whit(e|ish)|yellow(ish)?|green(ish)?|gray|brown(ish)?|pink|bloody|purulent|foul( smelling)?|malodorous|odorless|normal|abnormal'
findings:
  dysuria:
    rows: [dysuria, painful urination, burning on urination]
    presence: true
    rules:
      - pattern: ['dysuria|dis uria', '(burn(s|ing)?|sting(s|ing)?|pain|hurts?|discomfort)( sensation)?( or \w+| and \w+)? (with|on|when|during|while|to|upon)( (he|she|i|they|you))? {voiding}', '(painful|burning) {voiding}', '{voiding} ~ (painful|burns|stings|hurts)']
        match: [It stings when I pee.]
        no_match: [No pain with urination.]
      - pattern: '(burning|stinging)(?= ([,.]|or\b|and\b)|$)'
        near: 'urin\w+|void\w*|pee(s|ing)?|urgency'
        unless: 'pain ~ burning'
        match: [Reports urgency and burning.]
        no_match: [Voided and has a burning pain in the foot.]

  urinary urgency:
    rows: [urinary urgency, urgency]
    presence: true
    rules:
      - pattern: '(?<!(hypertensive|bowel|fecal|rectal|matter of|level of|with some) )urgency|(sudden|strong|constant|urgent) (urge|need) to (go|{voiding})|urgent {voiding}'
        match: [Reports urinary urgency.]
        no_match: [Admitted with hypertensive urgency.]
      - pattern: '(got|have|has|need|needs) to go (right (away|now|then|that)|immediately|in a hurry|so (fast|suddenly))|(cannot|barely|hardly) (hold it|make it to the (toilet|bathroom))'
        near: 'pee(s|ing)?|urin\w+|void\w*|bladder|toilet|bathroom|when ... to go'
        match: ["When she has to go she can barely make it to the toilet."]
        no_match: ["I have to go now."]
      - pattern: '(cannot|barely|hardly) (hold|wait)( it)? (once|when) the urge|(rush(es|ing)?|hurr(y|ies|ying)|dash(es|ing)?) to the (bathroom|toilet) to {voiding}|(needs?|has|having) to {voiding} (urgently|right away|immediately|suddenly)|(intense|frequent|persistent|overwhelming) urges? to {voiding}'
        match: [She has to pee urgently.]
        no_match: [No frequent urge to void.]
      - pattern: '(needs?|needing|has|having) to go urgently|urgent (need|urge)s?(?= [.,;]| and\b)'
        near: 'urin\w+|void\w*|pee(s|ing)?|bladder|uti|frequency'
        match: [Passing urine often and needing to go urgently.]
        no_match: [She needs to go urgently to CT.]

  urinary frequency:
    rows: [urinary frequency, urine frequency, frequency]
    presence: true
    rules:
      - pattern: ['(urinary|urine|voiding) frequency', 'frequency of (urination|urine|micturition|voiding)', 'frequent(ly)? (urination|voiding|voids|urinating|(urge|need) to {voiding}|trips to the (bathroom|toilet) to {voiding})', '{voiding} ~ (more )?(frequently|often|all the time|a lot|constantly|every (hour|half hour|(10|15|20|30) minutes))']
        match: [Peeing all the time.]
        no_match: [Denies urinary frequency.]
      - pattern: '(?<!(positioning|turning|stool|bowel|cough|seizure) )frequency(?! of (?!urin|void|mict))|going (all the time|constantly|every (half )?hour)'
        near: 'urgency|dysuria|urin\w+|uti|void\w*|pees?|peeing|nocturia|hesitancy'
        match: [Dysuria and frequency.]
        no_match: [Increased the frequency of turns.]
      - pattern: '(needs?|needing|has|having) to {voiding} (more |very |so )?(often|frequently)|(bathroom|toilet|restroom) to {voiding} (all the time|constantly|(more |very )?(often|frequently))|frequent (bathroom|restroom) (trips|visits)|increased (urination|voiding)|urination ~ frequent|frequency (in|with) (urination|voiding)'
        unless: 'diarrhea|stools?'
        match: [Urination is frequent.]
        no_match: [Frequent bathroom trips with diarrhea.]
      - pattern: 'going (to the (bathroom|toilet|restroom) )?(constantly|all the time|(more |very )?(often|frequently))|frequent trips to the (bathroom|toilet|restroom)'
        near: 'urin\w+|uti|urges?|urgency|bladder|pee(s|ing)?'
        unless: 'diarrhea|stools?'
        match: [With this UTI she makes frequent trips to the toilet.]
        no_match: [Frequent trips to the toilet with diarrhea.]

  urinary retention:
    rows: [urinary retention, retention, urine retention]
    presence: true
    rules:
      - pattern: ['(urinary|urine|bladder) retention', 'retention of urine', '(?<=(in|into) (acute )?)retention', 'retaining urine', '(cannot|unable to|not able to) (fully |completely )?empty (his|her|my|the|their) bladder']
        match: [He has gone into retention.]
        no_match: [Signs of fluid retention.]
      - pattern: '(?<!(fluid|co2|co 2|water|sodium|sputum|dioxide|salt) )(retention(?! (sutures?|enema))|retaining(?! (fluid|water|co2|co 2|information)))'
        near: 'bladder|void\w*|pvr|dysuria|urgency|hesitancy|straight cath\w*'
        match: [Bladder scan confirms retention.]
        no_match: [Voiding well despite fluid retention.]

  difficulty urinating:
    rows: [difficulty urinating, difficulty voiding, voiding difficulty, urinary hesitancy, hesitancy]
    presence: true
    rules:
      - pattern: ['(difficult(y|ies)|trouble|problems?|(hard|tough|difficult) time|struggl\w+|strain(s|ing)?)( (with|in|to|when|starting to))? {voiding}', '(urinary|voiding|urination) (difficult(y|ies)|hesitancy)', '(hard|difficult) to {voiding}', '(difficulty|trouble) (starting|initiating) (a |his |her |the |my )?(urine |urinary )?(stream|flow)', '{voiding} ~ (difficult|with difficulty)', '(?<=(urgency|frequency|dysuria)( ,| and| or)* )hesitancy']
        match: [Struggling to pass urine.]
        no_match: [No trouble voiding.]
      - pattern: '(cannot|could not|unable to|not (been )?able to|inability to) {voiding}'
        match: [Unable to void since surgery.]
        no_match: [Able to void since surgery.]
      - pattern: '(difficulty|trouble|hard time|struggl\w+) (to )?(empty(ing)? (his|her|their|the) bladder|get(ting)? (the|his|her|a) (stream|urine|flow) (going|started|out))|difficult (urination|voiding)|{voiding} ~ (a struggle|hard for)'
        match: [Has trouble emptying his bladder.]
        no_match: [No trouble emptying his bladder.]
      - pattern: '(barely|hardly) (comes( out)?|a (dribble|trickle)|get (it|the stream) (started|going))(?<=\b({voiding}|waterworks) [^.?]*\? (\S+ ){1,16}\w+)'
        match: ['[Clinician] How is the peeing? [Patient] It hardly comes out.']
        no_match: ['[Clinician] How is the cough? [Patient] It hardly comes out.']

  nocturia:
    rows: [nocturia]
    presence: true
    rules:
      - pattern: 'nocturia|up (\w+ ){0,3}(at|in the|during the|a) night to {voiding}'
        match: [Gets up three times a night to pee.]
        no_match: [Denies nocturia.]

  oliguria:
    rows: [oliguria, low urine output, decreased urine output]
    presence: true
    quiet: true
    rules:
      - pattern: 'oliguri[ac]|(low|decreased|reduced|poor|scant|minimal) (urine|urinary) output|(urine|urinary) output ~ (low|decreased|reduced|poor|scant|minimal)'
        match: [She is oliguric.]
        no_match: [Call for low urine output.]

  anuria:
    rows: [anuria, anuric]
    presence: true
    quiet: true
    rules:
      - pattern: 'anuri[ac]|(makes|making|produces) no urine|does not (make|produce) (any )?urine'
        match: [Anuric on dialysis.]
        no_match: [Not anuric.]

  urinary symptoms:
    rows: [urinary symptoms, urinary complaints, gu symptoms, genitourinary symptoms, voiding, voiding pattern]
    quiet: true
    multiple: true
    values:
      voids without difficulty: [voiding without difficulty, no difficulty]
      none: [no symptoms, no complaints]
    rules:
      - value: voids without difficulty
        pattern: ['(void(s|ed|ing)?|urinat(es|ed|ing)|pee(s|d|ing)|pass(es|ed|ing) urine)( \S+){0,3} (without|with no) (any )?(difficulty|trouble|problems?|issues?)', '(void(s|ed|ing)|urinating|peeing|passing urine) ~ (well|freely|fine|normally|easily|ok|okay)', '(no|denies|without)( any)? (difficulty|trouble|problems?|issues?)( with)? {voiding}']
        match: [Voiding freely., No trouble peeing.]
        no_match: [Voids with difficulty.]
      - value: none
        pattern: '(no|denies|without)( any)? (urinary|gu|genitourinary) (symptoms|complaints|issues|problems)'
        unless: 'except|other than|apart from|besides'
        match: [Denies urinary symptoms.]
        no_match: [No urinary symptoms except urgency.]
      - value: voids without difficulty
        pattern: '(void|urinate|pee|pass urine) (without( any)? (difficulty|trouble|problems?|issues?)|easily|freely|normally)|(voiding|urination){as for} no (difficulty|trouble|problems?|issues?)(?! (with|in|\w+ing)\b)|{voiding} with ease'
        match: [Able to void without any difficulty.]
        no_match: [Unable to void normally.]

  voiding function:
    rows: [voiding function, voiding]
    quiet: true
    rules:
      - pattern: '(?P<text>void(s|ing) (spontaneously|independently|normally|freely|adequately))'
        match: {She is voiding spontaneously.: voiding spontaneously}
        no_match: [Not voiding spontaneously.]
      - pattern: 'voiding function ~ (?P<text>normal|intact|impaired|adequate|spontaneous|independent)'
        match: {Voiding function is impaired.: impaired}
        no_match: [Voiding function is not normal.]

  urinary within defined limits:
    rows: [urinary within defined limits, urinary wdl, genitourinary wdl, gu wdl, urinary wnl,
      genitourinary within defined limits, genitourinary within normal limits]
    presence: true
    quiet: true
    values:
      present: [WDL, WNL, within defined limits, within normal limits]
      absent: [exceptions, not WDL, X]
    rules:
      - pattern: ['(urinary|urine|genitourinary|gu|g u|voiding)( (status|system|assessment|function|output|wise|elimination))? ~ (within (defined|normal) limits|wdl|wnl|unremarkable)', '(urinary|genitourinary|gu) (status|system|assessment|function) ~ normal', 'within (defined|normal) limits( ,)? (for )?(urinary|gu)']
        match: [GU is WDL.]
        no_match: [Urinary function is not within normal limits.]
      - value: absent
        inferred: true
        pattern: 'urinary (issues|complications|abnormalities|problems)|(urinary|gu) (status|assessment) ~ abnormal'
        match: [Has ongoing urinary problems.]
        no_match: [No urinary problems.]
      - pattern: 'urinary( (function|system|assessment|output|findings|parameters|functions))?{as for}( (everything|all|is|are|otherwise)){0,3} (within (the )?(defined|normal) limits|wdl|wnl)'
        match: ['Urinary wise, everything is within defined limits.']
        no_match: [Urinary output is not within defined limits.]
      - value: absent
        pattern: '(urinary|gu)( \w+)? ~ (outside|out)( of)?( the)? (defined|normal) limits'
        match: [Urinary function is outside normal limits.]
        no_match: [Urinary function is within normal limits.]

  continence:
    rows: [continence, incontinence status, continence status, urinary continence, bladder continence,
      continence of urine, bladder, bladder control]
    values:
      continent: []
      incontinent: []
    rules:
      - value: continent
        negated: incontinent
        pattern: 'continent(?! of (stool|feces|bowels?)(?! and))|(full|good|normal) (bladder|bowel and bladder) control|continence ~ (intact|maintained)'
        match: [Continent of bowel and bladder.]
        no_match: [She is incontinent.]
      - value: incontinent
        negated: continent
        pattern: 'incontinen(t|ce)(?! (status|care|pads?|products?|supplies|associated))|incont|incon'
        match: [Incontinent overnight.]
        no_match: [No incontinence.]
      - value: incontinent
        pattern: ['wet (the|his|her) bed|wet (him|her|my)self|soiled (him|her)self', '(lost|loss of|no|poor) (bladder|bowel and bladder) control', 'leak(s|ing) urine(?! around)']
        match: [Wet the bed twice.]
        no_match: [No loss of bladder control.]
      - value: incontinent
        pattern: '(cannot|unable to) control (his|her|their) (bladder|urine|bowels)|(urinary|bladder|toileting) accidents?|no control (of|over) (his |her |their )?(bladder|urine|urination)'
        match: [Unable to control her bladder.]
        no_match: [No urinary accidents.]
      - value: continent
        pattern: '(has|maintains|retains) (full |good )?control (of|over) (his |her |their )?(bladder|bowels? and bladder)|maintain(s|ing) continence'
        match: [Has full control of his bladder.]
        no_match: [Has no control of his bladder.]

  urinary incontinence:
    rows: [urinary incontinence, incontinence, incontinent, bladder incontinence]
    presence: true
    quiet: true
    rules:
      - pattern: '(?<!(fecal|bowel|stool) )(incontinen(t|ce)|incont)(?! (status|care|pads?|products?|supplies|associated|of (stool|feces|bowels?)(?! and)))'
        match: [Stress incontinence.]
        no_match: [Incontinent of stool.]
      - value: absent
        pattern: 'continent(?! of (stool|feces|bowels?)(?! and))'
        match: [Continent of urine.]
        no_match: [Continent of stool.]

  bowel continence:
    rows: [bowel continence, fecal continence, stool continence]
    quiet: true
    values:
      continent: []
      incontinent: []
    rules:
      - value: continent
        pattern: 'continent (of )?((urine|bladder) and )?(stool|feces|bowels?|b and b)'
        match: [Continent of bladder and bowel.]
        no_match: [Continent of urine.]
      - value: incontinent
        negated: continent
        pattern: '(incontinen(t|ce)|incont) (of )?((urine|bladder) and )?(stool|feces|bowels?|b and b)|(fecal|bowel|stool) incontinence|doubly incontinent'
        match: [Doubly incontinent.]
        no_match: [Incontinent of urine.]

  urinary catheter:
    rows: [urinary catheter, foley, foley catheter, indwelling catheter, indwelling urinary catheter,
      catheter, catheter in situ, idc]
    presence: true
    values:
      present: [in place, in situ, inserted, indwelling]
      absent: [removed]
    implies:
      present: {voiding method: indwelling catheter}
    care: true
    rules:
      - pattern: '(foley|(indwelling|urinary|urethral|suprapubic|3 way|coude) cath(eter)?|idc|iuc)(?! (catheter )?(kit|tray))'
        match: [Foley to gravity.]
        no_match: [May need a Foley.]
      - pattern: '{foley}(?! (kit|tray|lab|tip|ablation))|(?<!(straight|self|intermittently|out) )catheteri[sz]ed'
        unless: 'foley|dialysis|cvc|picc|lumens?|exit site|epidural|gauge|angio\w*'
        match: [Catheter is draining well.]
        no_match: [The IV catheter is patent., Both catheter lumens flush.]
      - pattern: '(foley|(foley|urinary|indwelling) catheter) ~ (inserted|placed|in place|in situ)'
        match: [Foley was placed at noon.]
        no_match: [A Foley was not inserted.]
      - value: absent
        negated: present
        admits: [past]
        pattern: ['({foley}|cath) ~ (came |taken |pulled |fell |now )?(out(?! (put )?\d+ (ml|cc))|removed|pulled|discontinued)', '(removed|pulled( out)?|took out|discontinued) (the |his |her )?{foley}', '(took|pulled|had) (the|his|her) {foley} out', 'twoc(ed)?']
        unless: 'reinserted|replaced|new one'
        match: [Foley was discontinued at noon.]
        no_match: [Foley will come out tomorrow.]

  voiding method:
    rows: [voiding method, urinary elimination, urine source, toileting method, urinary device]
    quiet: true
    values:
      toilet: [bathroom]
      commode: [bedside commode]
      bedpan: []
      urinal: [bottle]
      indwelling catheter: [Foley, urinary catheter, catheter]
      external catheter: [condom catheter, PureWick, external]
      intermittent catheter: [straight catheter, straight cath, in and out catheter]
    rules:
      - value: toilet
        pattern: '(voids|voided|voiding) (\S+ ){0,3}(in|on) the (toilet|bathroom)'
        match: [Voided in the toilet.]
        no_match: [Fell in the bathroom.]
      - value: commode
        pattern: '(uses|used|using|(voids|voided|voiding) (in|on|via|per)) (the |a )?((bedside )?commode|bsc)'
        match: [Uses the bedside commode.]
        no_match: [A commode is in the room.]
      - value: bedpan
        pattern: '(uses|used|using|(voids|voided|voiding) (in|on|via|per)) (the |a )?bed ?pan'
        match: [Voided on the bedpan.]
        no_match: [Refuses to use the bedpan.]
      - value: urinal
        pattern: '(uses|used|using|(voids|voided|voiding) (in|into|via|per)) (the |a |his )?urinal'
        match: [Voiding per urinal.]
        no_match: [Urinal is within reach.]
      - value: external catheter
        pattern: '(external|condom|texas) cath(eter)?|pure ?wick|conveen'
        match: [PureWick is in place.]
        no_match: [No condom catheter.]
      - value: intermittent catheter
        pattern: '(straight|self|intermittent|in and out) cath(s|ed|eter|eteri[sz](es|ed|ation))?'
        match: [Self-caths four times a day.]
        no_match: [Will straight cath her.]

  catheter condition:
    rows: [catheter condition, catheter patency, urinary catheter condition, foley condition,
      catheter assessment]
    quiet: true
    values:
      intact: [patent, draining, patent and draining]
      leaking: [bypassing]
      blocked: [occluded, obstructed, not draining]
    rules:
      - value: intact
        pattern: '({foley}|cath)( condition)? ~ ((in place|in situ|secure|secured)( ,| and)* )?(intact|patent|draining|flowing|functioning|working)|patent (foley|catheter)'
        unless: 'leak(s|ing)|bypassing'
        match: [Foley is patent.]
        no_match: [Foley is not draining.]
      - value: leaking
        pattern: '(?<!(iv|line|site) (\w+ )?)(leak(s|ing|ed|age)?|bypassing)'
        topic: [catheter]
        match: [Urine is leaking around the catheter.]
        no_match: [The IV is leaking.]
      - value: blocked
        pattern: 'blocked|clogged|occluded|obstructed|clotted( off)?|plugged|(not|stopped) draining'
        topic: [catheter]
        match: [The Foley has stopped draining.]
        no_match: [His nose is blocked.]
      - value: intact
        pattern: '{foley}( (itself|tubing|system|site))? ~ (intact|in good (shape|condition|working order)|(looks?|looking) (good|fine))|intact (foley|urinary catheter)'
        unless: 'leak(s|ing)|bypassing'
        match: [The Foley itself is in good condition.]
        no_match: [The Foley tubing is not intact.]
      - value: intact
        pattern: '{foley} ~ (in place|secure|secured)( ,| and)+ (functioning|working|draining) (properly|well|freely)'
        match: ['The catheter is in place and working well, no leaks.']
        no_match: [The catheter is in place and not working well.]

  suprapubic tenderness:
    rows: [suprapubic tenderness, bladder tenderness, suprapubic pain]
    presence: true
    rules:
      - pattern: ['(suprapubic|sp|bladder)( area| region)? ~ (tender(ness)?|ttp)', 'tender(ness)?( \w+| ,){0,3} (over|in|at|above|to|around|of) (the |his |her )?(suprapubic|bladder|pubic bone|pubis)', 'tender(ness)? suprapubically', 'suprapubic (pain|discomfort) (on|with|to) palpation']
        match: [Tender over the bladder.]
        no_match: [No suprapubic tenderness., Suprapubic catheter is patent.]
      - value: absent
        pattern: '(suprapubic( area| region)?|bladder) ~ (soft (and|,) )?nontender'
        match: [Suprapubic area is nontender.]
        no_match: [Calf is nontender.]
      - pattern:
          - '(winc\w+|hurts?|pain(ful)?|sore|discomfort|grimac\w+|tender\w*) (when|on|with|to|upon) (i |we )?(press\w*|palpat\w+|push\w*) ({word} ){0,3}(the |his |her )?(suprapubic|bladder|pubic bone|pubis)'
          - 'suprapubic (area|region) ~ (sore|painful)|suprapubic (area|region){as for} (some )?tender(ness)?'
        match: [It hurts when I press over the bladder.]
        no_match: [No pain on palpation of the bladder.]
      - pattern: '(discomfort|pain|soreness) (in|over) the suprapubic (area|region) (on|upon|with|to) palpation'
        match: [Soreness over the suprapubic area on palpation.]
        no_match: [No pain over the suprapubic area on palpation.]

  bladder distention:
    rows: [bladder distention, bladder distension, distended bladder]
    presence: true
    rules:
      - pattern: 'bladder ~ (distended|disten[st]ion|palpable)|(distended|palpable) bladder'
        match: [Bladder is palpable.]
        no_match: [No bladder distention.]

  flank pain:
    rows: [flank pain, cva tenderness, costovertebral angle tenderness]
    presence: true
    quiet: true
    rules:
      - pattern: '(flank|loin) (pain|tenderness)|(cva|costovertebral( angle)?) tenderness|pain in (the|his|her|my) ((left|right) )?flank'
        match: [Right CVA tenderness.]
        no_match: [Denies flank pain.]

  urinary stone:
    rows: [urinary stone, kidney stone, renal stone, renal calculi, urinary calculi, stones]
    presence: true
    rules:
      - pattern: '(urinary( tract)?|kidney|renal|ureteral|ureteric|bladder) (stones?|calcul(us|i))|(nephro|uro|uretero)lithiasis|stones? in (the |his |her )?(urine|strainer|ureter|kidney|bladder)|passed (a|the|\d) (\w+ )?stones?'
        match: [Has a left ureteric stone.]
        no_match: [Weighs eleven stone.]
      - value: absent
        admits: [past]
        pattern: '(urinary|kidney|renal|ureteral|ureteric|bladder) (stones?|calcul(us|i)) ~ (removed|extracted)'
        match: [The kidney stone was removed.]
        no_match: [The kidney stone is still there.]
      - pattern: 'stones? (in|within|lodged in) (the|his|her) ({side} |distal |proximal )+(kidney|ureter)|stones? in (the|his|her) urinary tract'
        match: [A stone in the left ureter.]
        no_match: [No stone in the left ureter.]
      - value: absent
        pattern: '(no|negative for|free of)( evidence of| signs? of)?( any)? (stones?|calculi)|stone free'
        near: 'urin\w+|kidneys?|renal|bladder|ureters?|flank|strain\w+|void\w*|kub'
        unless: 'gall\w*'
        match: [Renal ultrasound shows no stones.]
        no_match: [The gallbladder has no stones.]
      - value: absent
        pattern: '(ultrasound|ct|scan|imaging|kub) ~ negative for (kidney |renal |urinary )?stones'
        unless: 'gall\w*|biliary|liver|ruq'
        match: [The CT was negative for stones.]
        no_match: [Gallbladder ultrasound was negative for stones.]

  vaginal discharge:
    rows: [vaginal discharge]
    presence: true
    rules:
      - pattern: '(vaginal|pv) (discharge|drainage)|discharge from (the|her) vagina'
        match: [Reports vaginal discharge.]
        no_match: [Denies vaginal discharge.]

  vaginal discharge description:
    rows: [vaginal discharge]
    quiet: true
    rules:
      - pattern: '(?P<text>{discharge look}(( ,| and)? {discharge look}){0,3}) vaginal (discharge|drainage)'
        match: {Thick white vaginal discharge.: Thick white}
        no_match: [No bloody vaginal discharge.]
      - pattern: 'vaginal (discharge|drainage)( (is|was|noted|as|it|which|that|appears|,|:)){0,5} (?P<text>{discharge look}(( ,| and)? {discharge look}){0,3}|present)'
        match: {Vaginal discharge is scant and clear.: scant and clear}
        no_match: [No vaginal discharge present.]

  vaginal bleeding:
    rows: [vaginal bleeding, pv bleeding]
    presence: true
    rules:
      - pattern: '(vaginal|pv) (bleeding|spotting|bleed)|bleeding (vaginally|per vagina)'
        match: [Light vaginal spotting.]
        no_match: [No PV bleeding.]
