# Cough, sputum and the nose.
domain: respiratory
topics:
  cough: 'cough(s|ing)?'
  sputum: 'sputum|phlegm|flem|secretions|mucus|expectorat\w+|(cough\w*|bring\w*|brought) up|suctioned'
  nose: 'nose|nares|nostrils?|nasal (discharge|drainage|secretions|mucus)|rhinorrh(ea|oea)'
findings:
  cough:
    rows: [cough, cough description, cough type, cough character, cough quality]
    presence: true
    values:
      productive: [productive cough, wet, moist]
      nonproductive: [nonproductive cough, unproductive, dry, dry cough]
      dry: [dry cough, nonproductive, nonproductive cough, unproductive]
      absent: [no cough]
    rules:
      - pattern: 'cough(s|ed|ing)?'
        match: [Has a nagging cough.]
        no_match: [Denies cough., Taught to cough and deep breathe.]
      - ignore: true
        pattern: ['cough(s|ed|ing)?( ,)?( and| /)? (deep breath|turn)\w*', '(declin|refus)\w+ coughing', '(turn\w*|deep breath\w*)( ,)?( and| /)? cough(s|ed|ing)?', 'cough (syrup|drops?|medicine|suppressant|assist|reflex|etiquette|strength|effort)', '(to|when (he|she|i|you|they)|(worse|pain|hurts|leaks|leaking) (with|on|when)|splint\w* (when|with)) cough(s|ing)?(?! up)']
        match: [Gave cough syrup.]
        no_match: [Has a cough.]
      - value: productive
        pattern: ['(productive|prod)(( ,| and)? (?!no\b|of\b)\w+){0,2} cough(ing)?', 'cough(ing)?( (?!non|dry)\w+| ,| :){0,4} (productive|prod)', 'coughing productively']
        match: [Cough is loose and productive.]
        no_match: [Non-productive cough., A productive talk with the family.]
      - value: productive
        pattern: ['cough(s|ed|ing)? (\w+ )?up(?! (a storm|nothing|anything|blood))', '(bring\w*|brought|hack\w+|spitting) up ... (sputum|phlegm|mucus)', 'expectorat(ing|ed|es)', 'cough (is |that is )?(with|producing|produces) ... (sputum|phlegm|mucus)', '(wet|chesty|phlegmy) cough']
        match: [Bringing up thick phlegm.]
        no_match: [Not coughing up any sputum.]
      - value: productive
        negated: nonproductive
        pattern: 'productive(?! (talk|conversation|meeting|day|session|discussion))'
        topic: [cough]
        match: [He coughs all night and now it is productive.]
        no_match: [No cough and a productive day.]
      - value: nonproductive
        pattern: ['(nonprod(uctive)?|unproductive)((( ,| and)? \w+){0,2} cough(ing)?)?', 'cough(ing)?( \w+| ,| :){0,4} (nonprod(uctive)?|unproductive|not productive)', 'npc', 'cough(s|ing)?( ,)?( but| with| and)? (no|without)( any)? (sputum|phlegm|mucus)', 'cough(s|ing)?( ,)?( but| with| and)? (nothing (is )?(comes|coming) up|(is )?not bringing (anything up|up anything))']
        match: [Unproductive cough., Coughing but nothing comes up.]
        no_match: [Productive cough.]
      - value: nonproductive
        pattern: 'cough(s|ing)?( (,|but|and|that|which|it|he|she|is|does)){1,5} not (produc(e|ing)|bring(ing)? up) (anything|any (sputum|phlegm|mucus)|sputum|phlegm|mucus)'
        match: [Has a cough that does not produce any sputum.]
        no_match: [Has a cough and is not producing any urine.]
      - value: dry
        pattern: ['dry(( ,| and)? (hacking|little|tickly|barking|persistent|irritating|nagging|occasional|weak|harsh))* cough(ing)?', 'cough ~ ((weak|strong|harsh|hacking|occasional|frequent|persistent|nagging|tickly) and )?dry(?! (mouth|skin|mucous|lips|oral))']
        unless: 'nonproductive'
        match: [Dry hacking cough.]
        no_match: ['Has a cough, dry mouth too.']
      - value: productive
        pattern: 'bring(ing)? (anything|something|stuff|much|gunk|junk) up|bring(ing)? up (anything|something|stuff|gunk|junk)|(anything|something|stuff) (come|comes|coming) up|cough(ing)? (anything|something|stuff) up'
        negated: nonproductive
        near: 'cough(s|ing)?'
        match: ["He is bringing stuff up with that cough."]
        no_match: ["Something comes up every day."]
      - value: productive
        pattern:
          - '(producing|produces|raising) ({word} ){0,4}(sputum|phlegm)'
          - 'cough ~ (wet|moist|chesty|phlegmy)(?! (and|but) (nonprod|unprod))'
        unless: 'nonproductive|unproductive'
        match: [Producing a lot of thick sputum., The cough sounds wet.]
        no_match: [Not producing any sputum.]
      - value: absent
        pattern: 'cough ~ none'
        match: ['Cough: none.']
        no_match: [Cough is dry.]

  cough strength:
    rows: [cough strength, cough effort, cough effectiveness]
    quiet: true
    values:
      strong: [effective, good]
      moderate: [fair]
      weak: [ineffective, poor]
    rules:
      - value: strong
        pattern: '(strong|forceful|effective|vigorous)(( ,| and)? (dry|productive|nonproductive))? cough|cough( strength| effort)? ~ (strong|forceful|effective|vigorous)|good cough effort'
        match: [Cough is strong.]
        no_match: [Strong grips and no cough.]
      - value: moderate
        pattern: 'cough (strength|effort) ~ (moderate|fair)|moderate (cough (strength|effort)|strength cough)|(?<=cough (\S+ ){1,15})moderate in strength'
        match: [Cough effort is fair.]
        no_match: [Cough with moderate sputum.]
      - value: weak
        pattern: '(weak|feeble|ineffective|poor)(( ,| and)? (dry|wet|moist|productive|nonproductive))? cough|cough( strength| effort)? ~ (weak|feeble|ineffective|poor)(?! (appetite|pulses?))'
        match: [Weak moist cough.]
        no_match: [Feels weak and has a cough.]

  cough strength description:
    rows: [cough strength, cough effort]
    quiet: true
    rules:
      - pattern: '(?P<text>strong|weak|forceful|feeble|effective|ineffective)(( ,| and| but)? (dry|wet|moist|productive|nonproductive))? cough'
        match: {Has a strong dry cough.: strong}
        no_match: [Feels weak and has a cough.]
      - pattern: 'cough( strength| effort)?( (is|was|it|well|remains|very|quite|,|:)){0,6} (?P<text>strong|weak|forceful|feeble|effective|ineffective|(?<=(strength|effort) (\S+ ){0,3})(moderate|fair|good|poor|normal))'
        match: {Her cough is feeble.: feeble, Cough effort is fair.: fair}
        no_match: [Cough is moderate.]
      - pattern: '(?P<text>moderate|fair|good|poor)( in)?( cough)? (strength|effort)(?<=cough (\S+ ){0,18}\w+)'
        unless: 'arms?|legs?|grips?|motor|muscles?|extremit\w+'
        match: {Good cough effort.: Good}
        no_match: [Good strength in both arms.]

  sputum color:
    rows: [sputum color, sputum, sputum appearance, sputum description, secretion color, phlegm color,
      sputum characteristics]
    values:
      clear: [colorless]
      white: []
      yellow: []
      green: []
      yellow-green: [yellow/green]
      tan: [creamy]
      brown: []
      rust: [rusty, rust-colored, brown]
      pink: [pink frothy]
      blood-tinged: [blood-streaked, bloodstained, bloody]
      bloody: [blood, red, hemoptysis]
    rules:
      - value: clear
        pattern: '(?<!(to|can|cannot|help|helps|and|not|lungs|chest) )clear(?! (his|her|their|the|of))'
        topic: [sputum]
        match: [Scant clear sputum.]
        no_match: [Unable to clear secretions.]
      - value: white
        pattern: 'whit(e|ish)(?! (count|cells?|blood))'
        topic: [sputum]
        match: [Phlegm is thin and white.]
        no_match: [Sputum sent and white count is up.]
      - value: yellow
        pattern: 'yellow(ish|y)?'
        topic: [sputum]
        match: [Coughing up yellowish stuff.]
        no_match: ['No sputum, urine is yellow.']
      - value: green
        pattern: 'green(ish|y)?'
        topic: [sputum]
        match: [Secretions are thick and green.]
        no_match: [Green emesis and no sputum.]
      - value: yellow-green
        pattern: 'yellow(ish|y)?( /| to)? green(ish)?|green(ish|y)?( /)? yellow(ish)?'
        topic: [sputum]
        match: [Yellow-green sputum.]
        no_match: [Yellow-green emesis.]
      - value: tan
        pattern: 'tan|creamy|beige'
        topic: [sputum]
        match: [Thick tan secretions.]
        no_match: [Tan wound drainage.]
      - value: brown
        pattern: '(?<!(mr|mrs|ms|dr) )brown(ish)?'
        topic: [sputum]
        match: [Sputum is brownish.]
        no_match: [Dr. Brown has the sputum result.]
      - value: rust
        pattern: 'rust(y)?( brown)?'
        topic: [sputum]
        match: [Rust-colored sputum.]
        no_match: [Rusty urine.]
      - value: pink
        pattern: 'pink(ish)?'
        topic: [sputum]
        match: [Pink frothy sputum.]
        no_match: ['No sputum, skin pink.']
      - value: blood-tinged
        pattern: 'blood (tinged|streaked|stained|flecked)|bloodstained|(streaks|flecks|specks) of blood|(streaked|tinged) with blood'
        topic: [sputum]
        match: [Blood-streaked phlegm.]
        no_match: [Blood-tinged urine.]
      - value: bloody
        pattern: ['bloody (sputum|phlegm|secretions)', '(sputum|phlegm|secretions) ~ (bloody|bright red)', 'blood in (the |his |her |my )?(sputum|phlegm)', 'ha?emoptysis', 'cough\w* up (some |fresh |frank |bright |red )*blood']
        match: [Coughed up fresh blood.]
        no_match: [No hemoptysis.]

  sputum:
    rows: [sputum, sputum production, phlegm]
    presence: true
    quiet: true
    rules:
      - pattern: '(sputum|phlegm)(?! (cultures?|samples?|specimens?|cups?|pots?|results?|sent))'
        match: [Lots of phlegm this morning.]
        no_match: [Sputum culture is pending.]

  respiratory secretions:
    rows: [respiratory secretions, respiratory tract secretions, airway secretions, chest secretions,
      secretions, noisy breathing]
    presence: true
    quiet: true
    rules:
      - pattern: ['(?<!(nasal|vaginal|gastric) )secretions', 'death rattle', '(rattly|rattling|gurgly|gurgling|bubbly) (breathing|respirations|chest)', '(breathing|respirations|chest) ~ (rattly|rattling|gurgly|gurgling|bubbly)']
        match: [Her breathing is rattly.]
        no_match: [Thin nasal secretions.]

  sputum consistency:
    rows: [sputum consistency, secretion consistency, sputum characteristics]
    multiple: true
    quiet: true
    opposites: [[thick, thin]]
    values:
      thick: [tenacious, viscous]
      thin: [watery]
      frothy: [foamy]
    rules:
      - value: thick
        pattern: 'thick|tenacious|viscous|sticky'
        topic: [sputum]
        match: [Tenacious secretions.]
        no_match: [Nectar thick liquids.]
      - value: thin
        pattern: '(?<!to )thin(?! liquids)|watery'
        topic: [sputum]
        match: [Thin white sputum.]
        no_match: [Fluids help to thin the secretions.]
      - value: frothy
        pattern: 'frothy|foamy'
        topic: [sputum]
        match: [Sputum is frothy.]
        no_match: [Urine is frothy.]

  hemoptysis:
    rows: [hemoptysis, coughing up blood]
    presence: true
    quiet: true
    rules:
      - pattern: 'ha?emoptysis|cough\w* up (some |any |fresh |frank |bright |red )*blood|(bloody|blood (tinged|streaked|stained)) (sputum|phlegm)'
        match: [Small hemoptysis this morning.]
        no_match: [Denies coughing up any blood.]

  nasal discharge:
    rows: [nasal discharge, nasal drainage, rhinorrhea, runny nose, nasal secretions]
    presence: true
    values:
      clear: [watery, serous]
      purulent: [mucopurulent]
      bloody: [epistaxis, sanguineous]
    rules:
      - pattern: 'nasal (discharge|drainage|secretions|drip)|rhinorrh(ea|oea)|(runny|snotty|drippy) nose|nose ~ (running|runny|dripping)|(discharge|drainage) from (the |his |her |both )?(nose|nares|nostrils?)'
        match: [Has a runny nose.]
        no_match: [No rhinorrhea.]
      - value: clear
        pattern: ['(clear|watery)( and \w+|( ,)? (thin|watery))? (nasal (discharge|drainage|secretions|mucus)|rhinorrh(ea|oea)|runny nose|(discharge|drainage|fluid) from (the |his |her |both )?(nose|nares|nostrils?))', '(nasal (discharge|drainage|secretions)|rhinorrh(ea|oea)|runny nose|nose ~ running) ... (clear|watery)(?! (lungs?|breath|speech|urine))']
        unless: 'lungs ~ clear'
        match: [Nasal drainage is thin and clear.]
        no_match: [Nares are clear.]
      - value: clear
        pattern: '(clear|watery) (fluid|drainage|discharge|mucus|secretions) ~ (dripping|running|draining|leaking|coming) (from|out of) (the |his |her |both )?(nose|nares|nostrils?)'
        match: [Watery fluid is running out of her nose.]
        no_match: [Clear fluid is leaking from the wound.]
      - value: purulent
        pattern: '(muco)?purulent|pus'
        topic: [nose]
        match: [Purulent nasal drainage.]
        no_match: [Purulent wound drainage.]
      - value: purulent
        inferred: true
        pattern: '(yellow|green)(ish)?(?! (sputum|phlegm|urine|emesis|stool))'
        near: 'nasal (discharge|drainage|secretions|mucus)|rhinorrhea|runny nose|from (the|his|her) nose'
        unless: 'urine|sputum|emesis|stool'
        match: [Thick green nasal discharge.]
        no_match: [No nasal discharge and urine is yellow.]
      - value: bloody
        pattern: 'bloody (nose|nasal (discharge|drainage))|epistaxis|nose ?bleeds?'
        match: [Had a nosebleed just now.]
        no_match: [No epistaxis.]
      - value: absent
        pattern: '(nose|nares|nostrils) ~ (\w+ )?(, |and |with )?(no|without|free of) (any )?(discharge|drainage)'
        match: [Nares are patent without drainage.]
        no_match: [Nares have some drainage.]

  nasal congestion:
    rows: [nasal congestion, stuffy nose]
    presence: true
    rules:
      - pattern: '(nasal|sinus) congestion|(stuffy|blocked|congested) nose|nose ~ (stuffy|blocked|congested|stuffed)'
        match: [His nose is blocked.]
        no_match: [Pulmonary congestion on the film.]

  sore throat:
    rows: [sore throat, throat pain]
    presence: true
    rules:
      - pattern: '(sore|scratchy) throat|throat ~ (sore|hurts|pain|scratchy)'
        match: [Her throat is sore.]
        no_match: [Denies sore throat.]
