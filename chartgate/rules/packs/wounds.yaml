domain: skin
topics:
  wound: 'wounds?|incisions?|ulcers?|lacerations?|skin tears?|pressure (injury|injuries|sores?)|surgical site|staples|sutures'
  dressing: '(?<!\b(iv|piv|picc|line|cvc|port|ij|subclavian) (site )?)(dressings?|dsg|drsg|bandages?|gauze(?= (is|was|over|on)\b))'
  drainage: 'exudate|jp|hemovac|drains?'
terms:
  pressure injury: 'pressure (related )?(injur(y|ies)|ulcers?|sores?|wounds?|damage)|bed ?sores?|decub(itus|iti)?( ulcers?)?|(?<=\b(stage|stg|grade|category) \w+ )p[iu]'
  wound: >-
    wounds?|incisions?|ulcers?|lacerations?|lac|skin tears?|abrasions?|grazes?|gash|{pressure injury}|deep tissue (pressure )?injury|s?dti|(stage|stg) [1-4]
  stage: '(stage|stg|grade|category|cat)( is)?( a)?'
  staged: '{pressure injury}|bottom|ulcers?|wounds?|sores?|skin|sacrum|sacral|coccyx|coccygeal|heels?|buttocks?|ischium|ischial|trochanter|tailbone'
  not staged: '(?! (\w+ ){0,2}(cancer|ca|carcinoma|ckd|kidney|renal|copd|hypertension|lymphoma|melanoma|tumou?r|heart|aki|murmur)\b)'
  draining wound: 'wounds?|incisions?|ulcers?|lacerations?|tears?|injury|sores?|dressings?|dsg|drains?|jp|hemovac|surgical site|(lap|port) sites|stump|pi'
  other outlet: '(iv|piv|picc|line|cvc|port|catheter) ({word} )?site|picc|central line|nasal|nose|nostrils?|nares|vaginal|ears?|eyes?|ng|ngt|foley|urine|sputum'
findings:
  pressure injury stage:
    rows: [pressure injury stage, pressure ulcer stage, pressure ulcer grade, pressure ulcer category, pressure sore grade, wound stage]
    site: true
    values:
      stage 1: [stage i, grade 1, category 1, '1', i]
      stage 2: [stage ii, grade 2, category 2, '2', ii]
      stage 3: [stage iii, grade 3, category 3, '3', iii]
      stage 4: [stage iv, grade 4, category 4, '4', iv]
      unstageable: [ungradeable]
      deep tissue injury: [deep tissue pressure injury, suspected deep tissue injury, dti]
    rules:
      - value: stage 1
        pattern: '({stage} (1|i(?! (am|have|think|will)\b))|(first|1st) stage(?= pressure\b)){not staged}'
        near: '{staged}'
        match: [Grade one pressure sore on the heel.]
        no_match: ['Stage 1 hypertension, skin intact.']
      - value: stage 2
        pattern: '({stage} (2|ii)|(second|2nd) stage(?= pressure\b)){not staged}'
        near: '{staged}'
        match: [Stage II on the coccyx.]
        no_match: [Stage 2 breast cancer with a wound.]
      - value: stage 3
        pattern: '({stage} (3|iii)|(third|3rd) stage(?= pressure\b)){not staged}'
        near: '{staged}'
        match: [The sacral ulcer is category three.]
        no_match: [Stage 3 kidney disease and a foot ulcer.]
      - value: stage 4
        pattern: '({stage} (4|iv)|(fourth|4th) stage(?= pressure\b)){not staged}'
        near: '{staged}'
        match: [Stage IV decubitus.]
        no_match: [Stage four lung cancer.]
      - value: unstageable
        pattern: 'un ?(stage?able|grade?able)'
        match: [Heel ulcer is unstageable.]
        no_match: [It is no longer unstageable.]
      - value: stage 1
        pattern: 'nonblanch(able|ing) (redness|erythema)'
        inferred: true
        match: [Non-blanchable erythema of the sacrum.]
        no_match: [Blanchable erythema.]
      - value: deep tissue injury
        pattern: 'deep tissue (pressure )?(injury|damage)|s?dti|dtpi'
        match: [DTI to the right heel.]
        no_match: [Deep tissue massage.]
    implies:
      '*': {pressure injury: present}
      stage 1: {wound type: pressure injury}
      stage 2: {wound type: pressure injury}
      stage 3: {wound type: pressure injury}
      stage 4: {wound type: pressure injury}

  pressure injury:
    rows: [pressure injury, pressure ulcer, pressure injury present, pressure sore]
    presence: true
    quiet: true
    rules:
      - pattern: '{pressure injury}(?! (risk|prevention|precautions)\b)'
        match: [Has a bedsore.]
        no_match: [No pressure injuries.]
      - value: absent
        pattern: 'pressure areas ~ (intact|fine|clear)'
        match: [Pressure areas all intact.]
        no_match: [Pressure areas are not intact.]

  wound type:
    rows: [wound type, type of wound, wound etiology, wound]
    multiple: true
    values:
      surgical: [surgical incision, incision, surgical wound]
      traumatic: [trauma, traumatic wound]
      laceration: [traumatic, trauma]
      abrasion: [traumatic, trauma]
      pressure injury: [pressure ulcer, pressure sore, pressure]
      skin tear: []
      diabetic ulcer: [diabetic foot ulcer, diabetic]
      venous ulcer: [venous leg ulcer, venous]
      arterial ulcer: [arterial]
      burn: []
    rules:
      - value: surgical
        pattern: '(surgical|operative|postop(erative)?|laparotomy|sternotomy|sternal) ({word} )?(wounds?|incisions?)|wound( type)? ~ surgical'
        match: [Laparotomy wound is healing.]
        no_match: [On the surgical ward.]
      - value: surgical
        pattern: 'incisions?(?! and drainage\b)|(surgical|lap) sites?'
        match: [Incision is well approximated.]
        no_match: [Going for incision and drainage.]
      - value: traumatic
        pattern: '(traumatic|gunshot|stab|puncture|bite) ({word} )?(wounds?|lacerations?)|wound( type)? ~ traumatic'
        match: [A stab wound to the thigh.]
        no_match: [Traumatic brain injury.]
      - value: laceration
        pattern: '(?<!\b(liver|splenic|spleen|renal|traumatic) )lacerations?|gash'
        match: [Scalp laceration.]
        no_match: [Grade two liver laceration.]
      - value: abrasion
        pattern: '(?<!\bcorneal )abrasions?|grazes?'
        match: [Abrasion on the knee.]
        no_match: [No abrasions.]
      - value: pressure injury
        pattern: '{pressure injury}(?! (risk|prevention|precautions)\b)'
        match: [Pressure sore on the heel.]
        no_match: [Pressure injury prevention in place.]
      - value: skin tear
        pattern: 'skin tears?|tore (the|his|her) skin'
        match: [Small skin tear on the shin.]
        no_match: [No skin tears.]
      - value: diabetic ulcer
        pattern: '(diabetic|neuropathic) ({word} ){0,2}(ulcers?|wounds?)|dfu'
        match: [Diabetic foot ulcer.]
        no_match: [She is diabetic.]
      - value: venous ulcer
        pattern: '(venous|stasis) ({word} )?ulcers?'
        match: [Venous leg ulcer.]
        no_match: [Peptic ulcer.]
      - value: arterial ulcer
        pattern: '(arterial|ischa?emic) ({word} )?ulcers?'
        match: [Arterial ulcer on the toe.]
        no_match: [Arterial line.]
      - value: burn
        pattern: '(degree|thickness|scald|thermal|chemical) burns?|burn wounds?'
        match: [Partial thickness burn.]
        no_match: [It burns when she voids.]
      - value: traumatic
        pattern: 'traumatic (puncture|cut|tear|abrasion|skin tear)|(wound|laceration|cut) ~ (from|due to|caused by) (a |the |his |her )?({word} )?(trauma|accident|crash|fall|assault|dog bite)|trauma wound'
        match: [The wound is from a bike accident.]
        no_match: [A traumatic experience.]
      - value: surgical
        pattern: '(surgical|postop(erative)?) dressings?|wound ~ from (the |his |her )?({word} )?(surgery|operation)'
        match: [The wound is from her hip surgery.]
        no_match: [She is back from surgery.]

  wound location:
    rows: [wound location, wound site, location of wound, pressure injury location, pressure ulcer site, incision site]
    rules:
      - pattern: '{wound}( (?!(and|but|no|pain|with|from|when|lying|turned|repositioned)\b){token}){0,5}? (on|to|at|over|of|across|along) ({determiner} )?(?P<text>{site})(?<! (site|side))'
        match: {Skin tear noted on her right shin.: right shin}
        no_match: [No wounds on the heels.]
      - pattern: '{wound} (, )?(?P<text>{side} {site}|sacrum|coccyx|occiput)(?! (pain|bp|iv|piv)\b)'
        match: {Stage 2 PI L buttock.: L buttock}
        no_match: ['Wound clean, left arm BP.']
      - pattern: '(?P<text>{site}) (surgical )?(wounds?|incisions?|ulcers?|lacerations?|skin tears?|pressure (injury|ulcer|sore)|dressing|dsg)(?<!\b((stomach|mouth) ulcers?|midline incision))'
        match: {The left heel ulcer is smaller.: left heel}
        no_match: [Has a stomach ulcer.]
      - pattern:
          - '(?P<text>{site}) (has|shows) an? ({word} ){0,3}{wound}'
          - '(on|over|at) {determiner} (?P<text>{site})( ,)? (there is|(he|she) has|we have) an? ({word} ){0,3}{wound}'
        match: {On the left heel there is a small ulcer.: left heel, The scalp has a deep laceration.: scalp}
        no_match: [On the left heel there is no ulcer.]
      - pattern: 'wound (location|site) ~ (on |over )?({determiner} )?(?P<text>{site})'
        match: {Wound location is the left shin.: left shin}
        no_match: [Wound location is not recorded.]

  wound drainage:
    rows: [wound drainage, drainage type, exudate, wound exudate, exudate type, drainage, drain output character, drainage color]
    presence: true
    values:
      absent: [none, no drainage, nil, dry]
      serous: []
      serosanguineous: [hemoserous]
      sanguineous: [bloody]
      purulent: [pus]
    rules:
      - value: absent
        pattern: '(no|without|nil|free of|not any|not a (drop|trace|spot) of) (\w+ (, |or |and |/ )+){0,3}(wound |active |new |further |visible )?(drainage|exudate|ooz(e|ing)|discharge(?! (date|plan\w*|today|yet|orders?)\b))|not (draining|oozing)|(wound|incision) ~ (clean (and |, )?)?dry|drainage ~ (none|nil|absent)'
        near: '{draining wound}'
        unless: '{other outlet}'
        match: [Incision without redness or drainage.]
        no_match: [No drainage at the PICC site.]
      - value: absent
        pattern: '(no|without|nil) (wound )?(drainage|exudate)'
        unless: '{other outlet}'
        match: [No exudate.]
        no_match: [No drainage from the nose.]
      - value: serous
        pattern: 'serous'
        unless: 'blisters?|carcinoma|otitis|picc|central line'
        match: [Scant serous ooze.]
        no_match: [A serous blister.]
      - value: serous
        pattern: '(clear|straw colored|watery) (yellow )?(wound )?(drainage|exudate)'
        unless: '{other outlet}'
        match: [Straw-colored drainage on the gauze.]
        no_match: [Clear drainage from the nose.]
      - value: serosanguineous
        pattern: 'serosanguin\w+|serosang|ha?emoserous|(pink(ish)?|blood tinged|blood stained) (watery )?(drainage|exudate|ooze)'
        unless: '{other outlet}'
        match: [Haemoserous fluid in the drain.]
        no_match: [Pink drainage in the Foley.]
      - value: sanguineous
        pattern: 'sanguineous|(bloody|bright red) (wound )?(drainage|exudate|ooze)|(drainage|exudate) ~ (bloody|bright red)|(wound|incision) ~ (bleeding|oozing blood)'
        unless: '{other outlet}'
        match: [The incision is oozing blood.]
        no_match: [Bloody drainage from the NG.]
      - value: purulent
        pattern: '(purulent|pus|purulence)(?! (sputum|secretions|phlegm)\b)'
        near: '{draining wound}|drainage|draining|oozing|exudate'
        unless: '{other outlet}|secretions|cough\w*'
        match: [Pus coming from the wound.]
        no_match: [Purulent nasal drainage.]
      - value: absent
        pattern: 'nothing (is )?(coming|draining|leaking|oozing) (out|from)'
        near: '{draining wound}'
        unless: '{other outlet}'
        match: ["Nothing coming out of the incision."]
        no_match: ["Nothing coming out of the Foley."]
      - value: serous
        pattern: '(draining|weeping|oozing|leaking|seeping) ((some|a|little|thin|scant|,) ){0,4}(clear|straw( colored| like)?|watery)( (,|straw|like|colored|yellow(ish)?|watery|thin)){0,4} fluid|(drainage|exudate) ~ (thin (and|,) )?(clear|straw colored|watery)'
        near: '{draining wound}'
        unless: '{other outlet}'
        match: [The ulcer is weeping clear fluid.]
        no_match: [The nose is leaking clear fluid.]
      - value: sanguineous
        pattern: '(draining|oozing|seeping) (some |fresh |bright red |frank )*blood|blood (oozing|seeping|draining) from'
        near: '{draining wound}'
        unless: '{other outlet}'
        match: [There is blood seeping from the laceration.]
        no_match: [There is blood seeping from the nose.]

  dressing:
    rows: [dressing condition, dressing, dressing status, wound dressing, dressing integrity]
    multiple: true
    opposites: [[clean, soiled], [dry, wet], [dry, saturated], [intact, loose]]
    values:
      clean dry and intact: [clean dry intact, cdi, dry and intact, clean and dry, clean, intact, dry]
      dry and intact: [intact, dry]
      clean: []
      dry: []
      intact: []
      soiled: [dirty, stained]
      wet: [damp, moist]
      saturated: [soaked, wet]
      loose: [not intact, lifting]
      changed: [dressing changed, redressed]
    rules:
      - value: clean dry and intact
        pattern: 'clean (, |and |/ )?dry (, )?(and |/ )?intact|c / d / i|cdi|c d i|dry (, |and )?clean (, )?(and )?intact'
        topic: [dressing]
        match: [Dsg C/D/I.]
        no_match: ['IV dressing clean, dry and intact.']
      - value: dry and intact
        pattern: '(?<!\bclean (, |and )?)dry (and |, )?intact|(?<!\bc / )d / i'
        topic: [dressing]
        match: [Dressing dry and intact.]
        no_match: [Skin dry and intact.]
      - value: clean
        pattern: 'clean(?! (, |and |/ )?dry (, )?(and |/ )?intact\b)'
        topic: [dressing]
        match: [The bandage is clean.]
        no_match: [The wound is clean.]
      - value: dry
        pattern: '(?<!\b(clean (, |and )?|wet to ))dry(?! (, )?(and )?intact\b)'
        topic: [dressing]
        match: [Dressing remains dry.]
        no_match: [Wet to dry dressing.]
      - value: intact
        pattern: '(?<!\bdry (, )?(and )?)intact'
        topic: [dressing]
        negated: loose
        match: [Dressing is intact.]
        no_match: ['Dressing changed, skin intact.']
      - value: soiled
        pattern: 'soiled|dirty|stained|strike ?through'
        topic: [dressing]
        match: [Strikethrough on the dressing.]
        no_match: [Sheets were soiled.]
      - value: wet
        pattern: '(wet|damp|moist)(?! to (dry|moist)\b)'
        topic: [dressing]
        match: [The dressing is damp.]
        no_match: [Wet to dry dressing.]
      - value: saturated
        pattern: 'saturated|soaked|(bled|soaking|bleeding) through|sodden'
        topic: [dressing]
        match: [Has bled through the dressing.]
        no_match: [Pad is saturated.]
      - value: loose
        pattern: 'loose(?! (stools?|bm)\b)|lifting|(peeling|coming|come|fallen|falling) (off|away)'
        topic: [dressing]
        match: [Dressing is peeling off.]
        no_match: ['Dressing fine, loose stool.']
      - value: changed
        pattern: '(dressings?|dsg) ~ (changed|renewed|replaced|redone)|(changed|renewed|replaced|redid) ({word} ){0,3}(dressings?|dsg)|re ?dressed'
        match: [Changed the sacral dressing.]
        no_match: [Dressing not changed.]
