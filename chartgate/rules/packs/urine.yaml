# What the urine looks and smells like.
domain: genitourinary
topics:
  urine: 'urine|void(s|ed|ing)?|uop?|u / o|urinary output|urinated|pee|peed|wee|urinal'
  catheter: 'foley|(?<!(iv|central|venous|dialysis|epidural|suction) )catheter|idc|nephrostomy|urostomy'
findings:
  urine color:
    rows: [urine color, urine appearance, urine description, urine characteristics, urine]
    values:
      colorless: [clear]
      pale yellow: [light yellow, straw, yellow, pale]
      straw: [straw colored, pale yellow, light yellow, yellow]
      yellow: []
      dark yellow: [yellow]
      amber: []
      dark amber: [amber]
      orange: []
      dark orange: [orange]
      brown: [tea colored, cola colored]
      pink: [pink tinged, blood tinged]
      red: [bloody]
    implies:
      dark yellow: {urine concentration: dark}
      dark amber: {urine concentration: dark}
    rules:
      - value: colorless
        pattern: 'colou?rless|clear in color|(?<=color (is |: )?)clear|water clear'
        topic: [urine, catheter]
        match: [Urine is colorless.]
        no_match: [Urine is clear and yellow.]
      - value: pale yellow
        pattern: '(pale|light|lt)( ,)? yellow|(?<=urine (is |was |looks )?)pale(?! (pink|amber|straw))'
        topic: [urine, catheter]
        match: [Voiding light yellow urine.]
        no_match: [Pale yellow sputum.]
      - value: straw
        pattern: '(?<!(a|with|through|no) )((pale|light) )?straw( yellow)?|straw colored'
        topic: [urine, catheter]
        match: [Straw-coloured urine.]
        no_match: [Voided and drank with a straw.]
      - value: yellow
        pattern: 'yellow(ish)?(?! (socks|band|wristband|armband|fall|gown|slough))'
        topic: [urine, catheter]
        match: [Foley draining yellow.]
        no_match: [Yellow sputum and good urine output.]
      - value: yellow
        pattern: 'cyu'
        match: [Voiding CYU.]
        no_match: [Voiding freely.]
      - value: dark yellow
        pattern: '(dark|deep)( ,)? yellow'
        topic: [urine, catheter]
        match: [Dark yellow urine.]
        no_match: [Dark yellow drainage.]
      - value: amber
        pattern: 'amber'
        topic: [urine, catheter]
        match: [Urine is amber.]
        no_match: [Amber is her nurse today.]
      - value: dark amber
        pattern: '(dark|deep)( ,)? amber'
        topic: [urine, catheter]
        match: [Voided dark amber.]
        no_match: [Dark amber fluid in the drain.]
      - value: orange
        pattern: 'orange(?! (juice|jello|squash))'
        topic: [urine, catheter]
        match: [Bright orange urine.]
        no_match: [Voided after some orange juice.]
      - value: dark orange
        pattern: '(dark|deep)( ,)? orange'
        topic: [urine, catheter]
        match: [Her pee is dark orange.]
        no_match: [Dark orange stool.]
      - value: brown
        pattern: '(?<!(mr|mrs|ms|dr) )brown(ish)?|(tea|cola|coke) colored|like (tea|cola|coke)'
        topic: [urine, catheter]
        match: [Tea-colored urine.]
        no_match: [Mrs. Brown voided.]
      - value: pink
        pattern: 'pink(ish)?|rose colored'
        topic: [urine, catheter]
        unless: 'site|meatus|insertion'
        match: [Urine is light pink.]
        no_match: [Catheter site is pink.]
      - value: red
        pattern: '(?<=(urine|draining|output|voided|voiding|pee)( (is|was|now|looks|still|turned|has|bright|dark|cherry|frank|:|,|\d+|ml|of)){0,5} )(red|reddish|bloody)(?! (blood )?cells)|(red|reddish|bloody)(?= (colored )?urine)'
        topic: [urine, catheter]
        match: [Foley is draining cherry red.]
        no_match: [Incontinent of urine and the groin is red.]

  urine color unstated:
    rows: [urine color]
    quiet: true
    values:
      clear: []
    rules:
      - value: clear
        inferred: true
        pattern: 'clear(?! (liquids?|fluids?))'
        topic: [urine]
        unless: 'yellow|amber|straw|orange|pink|red|brown|dark'
        match: [Urine is clear.]
        no_match: [Urine is clear and amber.]

  urine clarity:
    rows: [urine clarity, urine appearance, urine character, urine description,
      urine characteristics, urine]
    multiple: true
    opposites: [[clear, cloudy]]
    values:
      clear: []
      cloudy: [turbid, hazy]
      sediment: [with sediment]
      blood: [bloody, hematuria, blood tinged]
      clots: [blood clots, blood]
      frothy: [foamy]
    implies:
      blood: {hematuria: present}
    rules:
      - value: clear
        pattern: '(?<!(to|lungs|chest|speech) )clear(?! (liquids?|fluids|of|speech|return|dressing))'
        topic: [urine, catheter]
        match: [Voiding clear yellow.]
        no_match: [Voiding well and lungs clear.]
      - value: clear
        pattern: 'cyu'
        match: [Foley with CYU.]
        no_match: [Foley with sediment.]
      - value: cloudy
        pattern: 'cloud(y|ed|iness)|turbid|murky|hazy|milky'
        topic: [urine, catheter]
        match: [Urine looks murky.]
        no_match: [Her thinking is cloudy.]
      - value: sediment
        pattern: 'sediment|debris|particles'
        topic: [urine, catheter]
        match: [Sediment in the Foley tubing.]
        no_match: [Urine without sediment.]
      - value: blood
        pattern: 'bloody|blood (tinged|stained|streaked)|bloodstained|(?<=(with|some|of|frank|visible|and|contains|no|any) )blood(?! (pressure|sugar|glucose|work|cultures?|tests?|samples?|draw|return|thinner|transfusion))|blood (is )?(present |noted |seen )?in (the |his |her |my |their |your )?(urine|pee|foley|catheter)'
        topic: [urine, catheter]
        match: [Blood-tinged urine.]
        no_match: [Urine and blood cultures sent.]
      - value: blood
        pattern: 'ha?ematuria|(peeing|urinating|voiding) blood'
        match: [Gross haematuria.]
        no_match: [No hematuria.]
      - value: clots
        pattern: 'clots?'
        topic: [urine, catheter]
        match: [A few clots in the urine.]
        no_match: [Urine is free of clots.]
      - value: frothy
        pattern: 'frothy|foamy'
        topic: [urine]
        match: [Foamy urine.]
        no_match: [Frothy sputum.]
      - value: blood
        topic: [urine, catheter]
        pattern: 'blood (is |was )?(present |noted |visible |seen |mixed )?in it|(?<=there (is|was) (some )?)blood (present|noted|visible)|(traces?|streaks?|specks?|tinge|hint) of blood|tinged with blood'
        match: [Urine is cloudy with streaks of blood.]
        no_match: [Sputum has streaks of blood.]

  urine concentration:
    rows: [urine appearance, urine character, urine description, urine characteristics, urine]
    quiet: true
    values:
      dark: [concentrated]
      concentrated: [dark]
    rules:
      - value: dark
        pattern: 'dark(er|ish)?(?! (orange|amber|yellow|red|green|brown))'
        topic: [urine, catheter]
        match: [Urine is getting darker.]
        no_match: [Dark stool.]
      - value: dark
        pattern: 'dark (orange|red|brown)'
        topic: [urine, catheter]
        match: [Dark brown urine.]
        no_match: [Dark brown emesis.]
      - value: concentrated
        pattern: 'concentrated'
        topic: [urine, catheter]
        unless: 'dark'
        match: [Concentrated urine.]
        no_match: [Concentrated feeds.]

  hematuria:
    rows: [hematuria, blood in urine]
    presence: true
    quiet: true
    rules:
      - pattern: 'ha?ematuria|blood in (the |his |her |my |their |your )?(urine|pee)'
        match: [Noticed blood in his urine.]
        no_match: [Denies hematuria.]

  urine odor:
    rows: [urine odor, urine smell, urine characteristics, urine description, urine]
    values:
      normal: [no odor, odorless, none]
      foul: [malodorous, offensive, foul smelling, abnormal]
      strong unpleasant: [foul, strong, malodorous, offensive, abnormal]
      strong: [strong unpleasant, strong odor, abnormal]
      sweet: [fruity, abnormal]
    rules:
      - value: foul
        pattern: '((strong|very)( ,| and)? )?(foul|fowl|malodou?r(ous)?|offensive|putrid|fetid)(?! (language|mood|mouth))|smelly|stinks?|stinky|reeks|(bad|awful|terrible|nasty|horrible|fishy) (smell(ing)?|odor)|smell(s|ed|ing)? ~ (bad|awful|terrible|off|horrible|nasty|fishy)'
        topic: [urine, catheter]
        match: [Urine smells awful., Malodorous urine.]
        no_match: [Foul wound drainage.]
      - value: strong unpleasant
        pattern: '(strong( ,| and)? )?unpleasant(?= (\w+ )?(odor|smell))|(?<=(odor|smell|smells) (is |was )?)(strong( ,| and)? )?unpleasant'
        topic: [urine, catheter]
        unless: 'foul'
        match: [The smell of the urine is marked and its odor is unpleasant.]
        no_match: [The catheter was unpleasant for him.]
      - value: strong
        pattern: '(strong|pungent|ammonia)( like)? (urine )?(odor|smell|smelling)|(smell(s|ed|ing)?|odor) ~ (strong(ly)?|pungent)(?!( ,| and)? (unpleasant|foul))'
        topic: [urine, catheter]
        unless: 'foul|unpleasant'
        match: [Strong-smelling urine.]
        no_match: [Strong urine stream.]
      - value: sweet
        pattern: '(sweet|fruity) (odor|smell|smelling)|smells (sweet|fruity)'
        topic: [urine]
        match: [Urine smells sweet.]
        no_match: [Fruity odor on the breath.]
      - value: normal
        pattern: '(no|without|free of)( any)?( (foul|unusual|abnormal|strong|offensive|noticeable|bad))? (odor|smell)|normal (odor|smell)|(odor|smell|smells) ~ (normal|fine)|odou?rless|nonodou?rous|nonmalodorous|inoffensive'
        topic: [urine, catheter]
        match: [Urine is yellow with no odor.]
        no_match: [Wound has no odor.]
      - value: strong unpleasant
        topic: [urine, catheter]
        pattern: '(odor|smell|smells) ~ strong( ,| and)+ (\w+ )?unpleasant|strong( ,| and)* (rather|quite|pretty|very|kind of|somewhat) unpleasant|unpleasant(ly)?( ,| and)* strong'
        unless: 'foul'
        match: [The urine smell is strong and rather unpleasant.]
        no_match: [Her breath is strong and rather unpleasant.]
      - value: strong unpleasant
        pattern: '(odor|smell) (of|to|from) (the|his|her) urine ~ (strong( ,| and)* )?unpleasant|urine ~ (smell(s|ing) )(strong( ,| and)* )?unpleasant'
        unless: 'foul'
        match: [The smell of his urine is strong and unpleasant.]
        no_match: [The smell of his urine is not unpleasant.]
