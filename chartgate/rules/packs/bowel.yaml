# Stool, flatus and stomas.
domain: gastrointestinal
terms:
  stoma look: '((slightly|very|dark|bright|beefy) )?(healthy|pink|red|pale|dusky|purple|black|necrotic|moist|dry|budded|protruding|flush|retracted|prolapsed|edematous|swollen|viable|intact|shiny|round|bleeding)'
topics:
  stool: 'stools?(?! softeners?)|stooled|bowel (movements?|motions?|actions?)|bowels|l?bms?|feces|pellets?|poop?(ed)?|diarrhea|(?<!of )motions?'
  stoma: 'stoma|(col|ile|ur)?ostomy'
findings:
  passing flatus:
    rows: [passing flatus, flatus, gas passage, passing gas, passing wind, flatus passed]
    presence: true
    rules:
      - pattern: ['pass(es|ed|ing|age of)? (\w+ ){0,3}(?<!(blood|arterial|venous) )(gas|flatus|wind)', 'flatus', 'flatulen(ce|t)', 'gas passage', 'gas , passing( any)?', 'fart(s|ed|ing)?', '(broke|breaking) wind', 'gas in (the|his|her) (bag|pouch)', 'passing (gass|guess)']
        match: [Passed a little gas.]
        no_match: [No flatus yet., Blood gas is pending.]
      - pattern: '(expel(s|led|ling)?|releas(es|ed|ing)) (some )?gas|gas ~ (passed|passing|moving)'
        unless: 'blood gas'
        match: [Gas is passing.]
        no_match: [The blood gas is passing through the analyzer.]
      - pattern: '(?<=\bany )(gas|wind)(?=( yet| today)? \?)'
        match: ['[Clinician] Any wind today? [Patient] Yes, plenty.']
        no_match: ['[Clinician] Any wind today? [Patient] No.']

  constipation:
    rows: [constipation, constipation episode, constipated]
    presence: true
    rules:
      - pattern: 'constipat(ed|ion)'
        match: [Says she is constipated.]
        no_match: [Opioids can cause constipation.]
      - pattern: '(bunged|backed|blocked|stopped|plugged) up(?! (nose|the|to|into))|(fecal(ly)?|stool) impact(ion|ed)|obstipat\w+'
        unless: 'nose|sinus\w*|catheter|foley|tube|line|drain|toilet|sink|ears?|traffic|pharmacy|lab|ct|mri'
        match: [He is all backed up.]
        no_match: [Her nose is blocked up.]
      - inferred: true
        pattern: ['no (bowel movements?|bms?|stools?) (in|for|x|times) (over |about |the (last|past) )?([3-9]|several|a week)', '(not|never) (had a (bowel movement|bm)|(opened|moved) (his|her|my) bowels|pooped) (in|for) ([3-9]|several|a week|days)', 'bowels not open(ed)? (for |x )?[3-9]', 'straining (at|to pass|with) (a )?(stool|bowel movements?)']
        match: [No BM for four days.]
        no_match: [No BM for 1 day.]
      - inferred: true
        pattern: '(difficulty|trouble|hard time|struggling) (with |to )?(mov(e|ing) (his|her|their) bowels|pass(ing)? (a )?stools?|(hav(e|ing) )?(a )?bowel movements?)'
        match: [Having trouble moving her bowels.]
        no_match: [No trouble moving her bowels.]

  diarrhea:
    rows: [diarrhea, diarrhea episode, loose stools]
    presence: true
    values:
      occasional: [intermittent]
      frequent: []
    rules:
      - pattern: 'diarrhea|diarrheal|diarhea|diarrea|(?<=(has|having|got|had) )the runs'
        match: [Having diarrhoea.]
        no_match: [No diarrhea.]
      - inferred: true
        pattern: '(watery|liquid|loose|runny)( \w+)? (stools|bowel movements|bms|motions)|(stools|bowel movements) ~ (watery|liquid|loose|runny)'
        unless: '\w*stomy|stoma'
        match: [Passing watery stools.]
        no_match: [Liquid stools from the ileostomy.]
      - value: occasional
        pattern: '(occasional|intermittent|infrequent|sporadic)( (episodes?|bouts?) of)? (diarrhea|loose stools)|diarrhea ~ (occasional(ly)?|intermittent(ly)?|on and off|off and on|now and (then|again))'
        match: [Diarrhea on and off.]
        no_match: [Occasional nausea and no diarrhea.]
      - value: occasional
        inferred: true
        pattern: '(an?|[12]|some|few|couple( of)?|single|reported) (episodes?|bouts?) of (\w+ ,? ?){0,2}(diarrhea|loose stools?)|diarrhea (once|twice|(x|times) [12])'
        match: [One bout of diarrhea.]
        no_match: [Six bouts of diarrhea.]
      - value: frequent
        pattern: '(frequent|constant|profuse|nonstop|continuous)( (episodes|bouts) of)?( watery)? (diarrhea|(loose|watery|liquid) stools)|diarrhea ~ (frequent(ly)?|constant(ly)?|every hour|all (day|night))'
        match: [Frequent watery stools.]
        no_match: [Frequent voiding and no diarrhea.]
      - value: frequent
        inferred: true
        pattern: '(multiple|several|many|repeated|[4-9]|1\d) (episodes|bouts) of (\w+ )?(diarrhea|loose stools)|diarrhea ((x|times) ([4-9]|1\d)(?! days)|([4-9]|1\d) times)'
        match: [Diarrhea x6.]
        no_match: [Diarrhea x4 days.]
      - value: frequent
        pattern: 'diarrhea (episodes?|bouts) ~ (frequent|constant|numerous)|frequent diarrheal?( episodes)?|(lots|a lot) of diarrhea|diarrhea (several|multiple|many) times|frequently (has|having|experiencing) diarrhea'
        match: [Diarrhea episodes are frequent.]
        no_match: [Diarrhea episodes are not frequent.]
      - value: occasional
        pattern: 'diarrhea (episodes?|bouts) ~ (occasional|infrequent|intermittent)|diarrhea ~ (here and there|at times|once in a while|from time to time|every so often)|(occasionally|sometimes) (has|having|gets|experienc\w+) diarrhea'
        match: [Has diarrhea once in a while.]
        no_match: [Has nausea once in a while.]

  stool consistency:
    rows: [stool consistency, stool type, bowel movement consistency, bm consistency, stool form,
      bowel movement description, stool description, stool characteristics, stool appearance]
    multiple: true
    opposites: [[formed, unformed], [formed, loose], [formed, liquid], [hard, soft], [hard, loose], [hard, liquid]]
    values:
      formed: ["consistency: formed", normal, solid]
      normal: []
      soft: ["consistency: soft"]
      loose: ["consistency: loose", unformed]
      unformed: ["consistency: unformed", loose]
      liquid: [watery, "consistency: liquid", loose, "consistency: loose"]
      hard: ["consistency: hard"]
    rules:
      - value: formed
        pattern: '(?<!(semi|un|poorly|partially|newly) )(formed|solid(?! foods?))'
        topic: [stool, stoma]
        match: [One formed BM.]
        no_match: [Semi-formed stool.]
      - value: normal
        pattern: 'normal (stools?|bowel (movements?|motions?)|bms?)|(stools?( consistency)?|bowel movements?|bms?) ~ normal'
        match: [Had a normal bowel movement.]
        no_match: [Normal bowel sounds.]
      - value: soft
        pattern: '(soft|pasty)(?! (diet|foods?|abdomen|belly|and nontender|, nontender))'
        topic: [stool]
        match: [Stool was soft.]
        no_match: ['Had a BM, abdomen soft.']
      - value: loose
        pattern: 'loose(r)?(?! (cough|teeth|tooth|dressing))|runny(?! nose)|mushy'
        topic: [stool]
        match: [Bowels open and loose.]
        no_match: [The dressing is loose.]
      - value: loose
        pattern: '(?<=(output|effluent) (\S+ ){0,3})loose|loose(?= (\w+ )?(output|effluent))'
        topic: [stoma]
        match: [Colostomy output is loose.]
        no_match: [The stoma bag is loose.]
      - value: unformed
        pattern: 'unformed|un formed|semi formed|semiformed|poorly formed'
        match: [Unformed stool.]
        no_match: [Formed stool.]
      - value: liquid
        pattern: '(?<!(clear|full|than|thin) )(liquid|watery)(?! (diet|intake|medication|morphine))'
        topic: [stool, stoma]
        match: [Watery ileostomy output.]
        no_match: [One stool since the liquid diet.]
      - value: hard
        pattern: 'hard(?! (to|time|for|of|work))|pellets?( like)?|pebbl(es|y)'
        topic: [stool]
        match: [Small hard stool.]
        no_match: [Finds it hard to pass stool.]
      - value: soft
        topic: [stoma]
        pattern: '(?<=(output|effluent) (\S+ ){0,3})(soft|pasty)'
        match: [Colostomy output is soft.]
        no_match: [The stoma is soft.]

  bristol stool type:
    rows: [bristol stool type, bristol stool scale, bristol stool chart, bristol, stool type]
    quiet: true
    values:
      type 1: ["1"]
      type 2: ["2"]
      type 3: ["3"]
      type 4: ["4"]
      type 5: ["5"]
      type 6: ["6"]
      type 7: ["7"]
    implies:
      type 1: {stool consistency: hard}
      type 2: {stool consistency: hard}
      type 3: {stool consistency: formed}
      type 4: {stool consistency: formed}
      type 5: {stool consistency: soft}
      type 6: {stool consistency: loose}
      type 7: {stool consistency: liquid}
    rules:
      - value: type 1
        pattern: 'bristol( stool)?( scale| chart)?( type| score| :)? 1|type 1(?! (diabet(es|ic)|dm|respiratory|mi))'
        near: 'bristol|stools?|bowels?|bm|bo|motions?'
        match: [Bowels open with a type 1.]
        no_match: [Type 1 diabetic with regular bowels.]
      - value: type 2
        pattern: 'bristol( stool)?( scale| chart)?( type| score| :)? 2|type 2(?! (diabet(es|ic)|dm|respiratory|mi))'
        near: 'bristol|stools?|bowels?|bm|bo|motions?'
        match: [Bristol type 2.]
        no_match: [Type 2 diabetic with regular bowels.]
      - value: type 3
        pattern: 'bristol( stool)?( scale| chart)?( type| score| :)? 3|type 3(?! (diabet(es|ic)|dm|respiratory|mi))'
        near: 'bristol|stools?|bowels?|bm|bo|motions?'
        match: [Bowels open with a type 3.]
        no_match: [Bristol type 2.]
      - value: type 4
        pattern: 'bristol( stool)?( scale| chart)?( type| score| :)? 4|type 4(?! (diabet(es|ic)|dm|respiratory|mi))'
        near: 'bristol|stools?|bowels?|bm|bo|motions?'
        match: [Bristol type 4.]
        no_match: [Bristol type 3.]
      - value: type 5
        pattern: 'bristol( stool)?( scale| chart)?( type| score| :)? 5|type 5(?! (diabet(es|ic)|dm|respiratory|mi))'
        near: 'bristol|stools?|bowels?|bm|bo|motions?'
        match: [Bowels open with a type 5.]
        no_match: [Bristol type 4.]
      - value: type 6
        pattern: 'bristol( stool)?( scale| chart)?( type| score| :)? 6|type 6(?! (diabet(es|ic)|dm|respiratory|mi))'
        near: 'bristol|stools?|bowels?|bm|bo|motions?'
        match: [Bristol type 6.]
        no_match: [Bristol type 5.]
      - value: type 7
        pattern: 'bristol( stool)?( scale| chart)?( type| score| :)? 7|type 7(?! (diabet(es|ic)|dm|respiratory|mi))'
        near: 'bristol|stools?|bowels?|bm|bo|motions?'
        match: [Bowels open with a type 7.]
        no_match: [Bristol type 6.]

  stool color:
    rows: [stool color, bowel movement color, bm color, bowel movement description,
      stool description, stool characteristics, stool appearance]
    values:
      brown: ["color: brown"]
      yellow: ["color: yellow"]
      green: ["color: green"]
      black: ["color: black", tarry, black/tarry, melena]
      bloody: ["color: red", red, blood, bright red]
      maroon: [bloody, red]
      clay: [clay colored, pale, gray]
    rules:
      - value: brown
        pattern: '(?<!(mr|mrs|ms|dr) )brown(ish)?'
        topic: [stool]
        match: [Medium brown BM.]
        no_match: [Mr. Brown had a bowel movement.]
      - value: brown
        pattern: '(?<=(output|effluent|draining) (\S+ ){0,3})brown(ish)?|brown(ish)?(?= (\w+ )?(output|effluent))'
        topic: [stoma]
        match: [Ileostomy draining brown liquid.]
        no_match: [The stoma itself looks brown.]
      - value: yellow
        pattern: 'yellow(ish|y)?(?! brown)|mustard'
        topic: [stool]
        match: [Yellow loose stool.]
        no_match: ['No stool, urine yellow.']
      - value: green
        pattern: 'green(ish|y)?(?! brown)'
        topic: [stool]
        match: [Stools are greenish.]
        no_match: [Green emesis and no stool.]
      - value: black
        pattern: 'black(ish)?(?! (eschar|coffee|tea))|tarry|tar like'
        topic: [stool]
        match: [Dark tarry stool.]
        no_match: [No black or tarry stools.]
      - value: black
        pattern: 'mela?ena|mela?enic|melanotic stools?'
        match: [Passed melaena.]
        no_match: [Denies melena.]
      - value: bloody
        pattern: 'bloody|blood (streaked|stained|tinged)|(bright red|frank|fresh) blood|blood in (the |his |her |my )?(stools?|bowel movements?|bm|poop?)|(?<=(with|and) (some )?)blood(?! (pressure|sugar|glucose|work|cultures?|tests?))'
        topic: [stool]
        match: [Blood in the stool.]
        no_match: [Stool and blood cultures were sent.]
      - value: bloody
        pattern: 'ha?ematochezia|brbpr|bright red blood per rectum'
        match: [BRBPR this morning.]
        no_match: [No hematochezia.]
      - value: maroon
        pattern: 'maroon|burgundy'
        topic: [stool]
        match: [Large maroon stool.]
        no_match: [Maroon bruising.]
      - value: clay
        pattern: 'clay|putty|acholic|pale(?= (colored )?stools?)|(?<=stools? (is |are |was |were )?)(pale|gray|white)(?! (brown|yellow))'
        topic: [stool]
        match: [Stools are pale.]
        no_match: [Pale and clammy after a bowel movement.]

  stool amount:
    rows: [stool amount, stool size, bowel movement size, bm size, bowel movement amount,
      bowel movement description, stool description, stool characteristics]
    quiet: true
    values:
      smear: [scant, "amount: smear"]
      small: ["amount: small"]
      medium: ["amount: medium", moderate]
      large: ["amount: large"]
      copious: ["amount: copious", extra large, large]
      unmeasured: ["amount: unmeasured"]
    rules:
      - value: smear
        pattern: 'smear(s|ing)?'
        topic: [stool]
        match: [Just a smear of stool.]
        no_match: [Blood smear was sent.]
      - value: small
        pattern: '(small|tiny|sm)(?! (bowel(?! mo)|intestine|meals?|sips|amounts? of (blood|mucus)))'
        topic: [stool]
        match: [Small BM.]
        no_match: [No stool with small bowel obstruction.]
      - value: medium
        pattern: 'medium|med(?= (\w+ ){0,2}(bm|stool))|moderate(?= (amount|size|sized|volume|(\w+ ){0,2}(bm|stool|bowel movement)))|(?<=amount (is |was )?)moderate|moderate(?= in (size|amount|volume)\b)'
        topic: [stool]
        match: [Moderate soft stool.]
        no_match: [Moderate pain with bowel movements.]
      - value: large
        pattern: '(large|lg|big|huge)(?! (bowel(?! mo)|intestine|bore|amounts? of (blood|mucus)))'
        topic: [stool]
        match: [Had a big bowel movement.]
        no_match: [No stool with large bowel obstruction.]
      - value: copious
        pattern: 'copious|voluminous|extra large'
        topic: [stool]
        match: [Copious liquid stool.]
        no_match: [Copious secretions.]
      - value: unmeasured
        pattern: 'unmeasured|unmeasurable|not measured|(could not|unable to|did not) measure'
        topic: [stool]
        match: [Stool amount was not measured.]
        no_match: [One unmeasured void.]

  bowel movement:
    rows: [bowel movement, bowels open, bowels opened, bm, stool passed, bowel movement today]
    presence: true
    quiet: true
    rules:
      - pattern: ['(?<=(had|has had|passed|no|without) (an? |any |\d |\w+ ){0,4})(bowel (movement|motion)s?|bm|stool(?! (softener|sample|culture|specimen)))', 'bowels ~ (open|opened|moved)', '(opened|moved) (his|her|my|their) bowels', '(bm|stool) (x|times) [1-9]', 'pooped']
        unless: 'blood|black|tarry|loose or|(no|without) (loose|watery|hard|liquid)'
        match: [Opened her bowels after breakfast.]
        no_match: [No bowel movement today.]
      - value: absent
        pattern: 'bno'
        match: [BNO today.]
        no_match: [Bowels open today.]

  stoma color:
    rows: [stoma color, stoma appearance, stoma, ostomy color, stoma assessment]
    values:
      pink: [pink/red, healthy]
      red: [beefy red, pink/red, healthy]
      pale: []
      dusky: [purple, cyanotic]
      black: [necrotic]
    rules:
      - value: pink
        pattern: '(?<!pale )pink'
        topic: [stoma]
        match: [Stoma is pink and moist.]
        no_match: [Pink skin around the stoma.]
      - value: red
        pattern: '(?<!dark )(red|beefy)(?! (blood|rash|skin|around|output))'
        topic: [stoma]
        unless: 'peristomal|around the stoma'
        match: [Beefy red ostomy.]
        no_match: [It is red around the stoma.]
      - value: pale
        pattern: 'pale(?! (yellow|brown))'
        topic: [stoma]
        match: [The stoma looks pale.]
        no_match: [Urostomy draining pale yellow.]
      - value: dusky
        pattern: 'dusky|purple|purplish|bluish|blue|cyanotic'
        topic: [stoma]
        match: [Stoma is turning purple.]
        no_match: [Call if the stoma turns dusky.]
      - value: black
        pattern: 'black(?! (output|liquid|stool))|necrotic'
        topic: [stoma]
        match: [Necrotic stoma.]
        no_match: [Black output from the stoma.]

  stoma description:
    rows: [stoma appearance, stoma, stoma assessment, stoma condition, ostomy appearance]
    quiet: true
    rules:
      - pattern: '(stoma|ostomy)( (appearance|site|is|was|it|looks|appears|remains|a|nice|and|,|:)){0,6} (?P<text>{stoma look}(( ,| and| but){0,2} {stoma look}){0,4}(( ,)? with( \w+)? output( present)?)?)'
        match: {'Stoma is red, moist and budded.': 'red, moist and budded'}
        no_match: [Stoma teaching is done.]
      - pattern: '(?P<text>{stoma look}(( ,| and)? {stoma look}){0,3}) stoma'
        match: {Has a healthy pink stoma.: healthy pink}
        no_match: [Watch for a dusky stoma.]

  gastrointestinal interventions:
    rows: [gastrointestinal interventions, gi interventions, bowel interventions, bowel regimen, bowel care]
    quiet: true
    rules:
      - pattern: '(?P<text>((gentle|mild|oral|fleet|soap suds|glycerin|phosphate) )?(stool softeners?|laxatives?|enemas?|suppositor(y|ies)|senna|docusate|colace|miralax|lactulose|bisacodyl|dulcolax|movicol|bowel (regimen|protocol)|anti ?emetics?|ondansetron|zofran|metoclopramide|antacids?|loperamide|(ng|nasogastric|gastric) (decompression|suction)))'
        near: 'gave|given|giving|administer\w+|manag\w+|start\w+|receiv\w+|took|taking|treat\w+|interventions?|on'
        unless: 'allerg\w+'
        match: {Gave a glycerin suppository.: glycerin suppository}
        no_match: [Refused to be given the enema.]
