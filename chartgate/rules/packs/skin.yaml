domain: skin
topics:
  skin: 'skin(?! (tears?|turgor|graft|flap)\b)|integument(ary)?|complexion'
terms:
  # Follows a color that is said of something other than the skin.
  of the skin: >-
    (?<!\b(nailbeds?|nails|stoma|urine|stools?|output|sputum|emesis|mucosa|membranes|conjunctivae?|wound|flap|foley|voided|drain(age|ing)?) ((?!skin\b|and (he|she)\b)[^ .;]+ ){0,6}\w+)(?! (and \w+ )?(nailbeds?|nails|stoma|urine|stools?|yellow|straw|amber|pink|green|brown|mucosa|mucous|conjunctivae?|color\w*)\b)
findings:
  skin condition:
    rows: [skin condition, skin, skin integrity, skin appearance, skin temperature, skin moisture, integumentary, skin findings]
    multiple: true
    opposites: [[warm, cool], [hot, cool], [dry, clammy], [dry, diaphoretic], [dry, moist], [intact, broken]]
    values:
      warm: []
      hot: []
      cool: [cold]
      dry: []
      moist: [damp]
      clammy: [moist]
      diaphoretic: [sweaty, sweating, diaphoresis, moist]
      pale and clammy: []
      intact: []
      broken: [not intact, breakdown, impaired]
      flaky: [scaly, peeling]
      fragile: [thin]
      elastic: []
      pink: []
      red and blanchable: [blanchable redness, blanching erythema, redness, red]
      redness: [red, reddened, erythema]
      bruising: [bruised, ecchymosis]
      rash: []
      no discoloration: []
    rules:
      - value: warm
        pattern: 'warm|w / d|pwd|p / w / d'
        topic: [skin]
        match: [Skin is warm to touch.]
        no_match: ['Skin intact, feet warm.']
      - value: warm
        pattern: '(?<!\b(extremities|{arm}|{leg}) (\w+ ){0,3})warm(?= (and|,) dry)'
        match: ['Pink, warm and dry.']
        no_match: [Feet are warm and dry.]
      - value: hot
        pattern: 'hot'
        topic: [skin]
        match: [Skin feels hot.]
        no_match: [Had a hot drink.]
      - value: cool
        pattern: '(?<!\b(room|weather) is )(cool|cold)'
        topic: [skin]
        match: [Her skin feels cold.]
        no_match: ['Skin intact, extremities cool.']
      - value: cool
        pattern: '(?<!\b(extremities|{arm}|{leg}) (\w+ ){0,3})(cool|cold)(?= (and|,) (clammy|sweaty|diaphoretic)\b)'
        match: [He is cold and clammy.]
        no_match: [Hands are cold and clammy.]
      - value: dry
        pattern: 'dry(?! (cough|mouth|mucosa|mucous|oral|weight|heav\w+|dressing)\b)|dryness|w / d|pwd|p / w / d'
        topic: [skin]
        match: [Skin W/D.]
        no_match: ['Skin intact, dry cough.']
      - value: dry
        pattern: '(?<=\bwarm (and|,) )dry(?<!\b(extremities|{arm}|{leg}) (\w+ ){0,5}dry)|xerosis'
        match: [She is warm and dry.]
        no_match: [Feet are warm and dry.]
      - value: moist
        pattern: 'moist|damp'
        topic: [skin]
        match: [Skin is damp.]
        no_match: ['Skin warm, mucosa moist.']
      - value: clammy
        pattern: 'clammy|clamminess'
        match: [Feels clammy.]
        no_match: [Not clammy.]
      - value: diaphoretic
        pattern: 'diaphore(tic|sis)|sweaty|sweating|(drenched|soaked|covered) (in|with) sweat|perspiring'
        match: [Drenched in sweat.]
        no_match: [No diaphoresis.]
      - value: pale and clammy
        pattern: 'pale (, |and |cool |cold |\w+ly )+clammy|clammy (, |and |cool |cold )+pale'
        match: ['Pale, cool and clammy.']
        no_match: [Pale but not clammy.]
      - value: intact
        pattern: 'intact|unbroken'
        topic: [skin]
        negated: broken
        match: ['Skin warm, dry and intact.']
        no_match: ['Skin warm, dressing intact.']
      - value: broken
        pattern: 'skin breakdown|broken skin|skin ~ (broken|breaking down)|open areas?'
        negated: intact
        match: [There is skin breakdown.]
        no_match: [No skin breakdown.]
      - value: flaky
        pattern: 'flak(y|ey|ing|iness|es)|scal(y|ing)|peeling'
        topic: [skin]
        match: [Scaly skin on the shins.]
        no_match: [The tape is peeling.]
      - value: fragile
        pattern: 'fragile|papery|paper thin|friable'
        topic: [skin]
        match: [Skin is paper thin.]
        no_match: [Her veins are fragile.]
      - value: elastic
        pattern: 'elastic(?! (bandage|stockings?|wrap)\b)|supple|good elasticity'
        near: 'skin|turgor'
        match: [Skin is supple.]
        no_match: [Skin intact under the elastic bandage.]
      - value: pink
        pattern: 'pink|pwd|p / w / d'
        topic: [skin]
        match: [Skin pink and warm.]
        no_match: ['Skin intact, stoma pink.']
      - value: red and blanchable
        pattern: '(red(ness|dened)?|erythema) ({word} |, ){0,4}blanch(able|ing|es)|blanch(able|ing) (red(ness)?|erythema)'
        match: [Heels are red but blanching.]
        no_match: [Red and nonblanchable., Red but not blanching.]
      - value: redness
        pattern: 'red(ness|dened)?|erythema(tous)?'
        topic: [skin]
        unless: 'blanch(able|ing|es)'
        match: [Skin is reddened.]
        no_match: ['Skin intact, IV site red.']
      - value: bruising
        pattern: 'bruis(e|es|ed|ing)|ecchymo(sis|ses|tic)|contusions?(?<!\b(pulmonary|lung|cerebral|cardiac) \w+)'
        match: [Large bruise on the thigh.]
        no_match: [No bruising.]
      - value: rash
        pattern: 'rash(es)?|hives|urticaria'
        match: [Has come out in hives.]
        no_match: [No rashes.]
      - value: no discoloration
        pattern: '(no|without|free of) ({word} ){0,2}discolou?rations?|not discolou?red'
        match: [Skin without discoloration.]
        no_match: [Some discoloration of the shins.]
      - value: red and blanchable
        pattern: '(red(ness|dened)?|erythema)( {word}| ,){0,6} (but|though|and|that|which) (it |they )?(does |do |is |are |still )?blanch(es|able|ing)?|blanch(able|ing) ({word} |, ){1,2}(red(ness|dened)?|erythema)'
        match: [The heels are red but they blanch.]
        no_match: [The heels are red and they do not blanch.]
      - value: pale and clammy
        pattern: 'pale( ,| and| but)? (skin |looking )?(that |which |and )?(is |feels |feeling |a bit |a little |kind of |somewhat )+clammy|pale (, |and )(sweaty|diaphoretic|moist) (, )?(and )?clammy|pallor (and|with) (clamminess|clammy)'
        match: [He is pale and a bit clammy.]
        no_match: [He is pale and not clammy.]
      - value: no discoloration
        pattern: 'discolou?ration ~ (absent|none)|no ({word} )?({word} )?(or|,) discolou?ration'
        match: [No bruising or discoloration.]
        no_match: [Bruising and discoloration.]
      - value: intact
        pattern: 'skin integrity ~ (maintained|preserved|good)'
        match: [Skin integrity is preserved.]
        no_match: [Skin integrity is not maintained.]
    implies:
      diaphoretic: {sweating: present}

  skin color:
    rows: [skin color, color, complexion, skin, skin appearance]
    values:
      normal: [normal for ethnicity, appropriate for ethnicity, usual, wnl]
      pink: [normal]
      pale: [pallor]
      ashen: [gray, pale]
      flushed: []
      jaundiced: [jaundice, yellow]
      cyanotic: [cyanosed, cyanosis, blue]
      dusky: []
      mottled: [mottling]
    rules:
      - value: normal
        pattern: '(skin (color|tone)|(his|her) color|(?<=^|[.;] )color) ~ (normal|good|fine|appropriate|usual|wnl)|(normal|good) (skin )?color(?<!\b(urine|stool|stoma) .{0,30})|skin ~ normal (in color|for (ethnicity|race))'
        match: [Her color is good.]
        no_match: [Urine is a normal color.]
      - value: pink
        pattern: 'pink|pwd|p / w / d'
        topic: [skin]
        match: [Skin is pink.]
        no_match: [Urine is pink.]
      - value: pale
        pattern: '(pale|pallor|pallid|pasty|peaky){of the skin}|white as a (sheet|ghost)'
        match: [Looks very pale.]
        no_match: [Pale yellow urine., Nail beds are pale.]
      - value: ashen
        pattern: 'ashen|(looks?|looking|gone|went|turned|skin is) (very |a bit |quite )?gray'
        match: [He looks grey.]
        no_match: [Stool is grey.]
      - value: flushed
        pattern: '(?<!(^|[.;,] |and ))flushed(?! (with|well|easily|the|it|his|her|and (locked|capped|clamped|patent)|without|fine)\b)|(?<=^|[.;,] |\band )flushed(?= [.,;]| and\b| face\b| cheeks\b|$)|facial flushing|red in the face'
        unless: 'iv|piv|line|picc|port|lumens?|tube|catheter|foley|cannula site|ng|peg|drain|saline|toilet'
        match: [Face is flushed.]
        no_match: [PICC flushed.]
      - value: jaundiced
        pattern: 'jaundiced?|icteric|icterus|skin ~ yellow(ish)?|yellow(ish|ing)? (of the |tinge to the )?skin'
        match: [Visibly jaundiced.]
        no_match: [No jaundice.]
      - value: cyanotic
        pattern: '(cyano(tic|sed|sis)){of the skin}(?! ([^ .]+ ){0,6}nailbeds)|(lips|skin|face) ~ (turning )?(blue|bluish)|blue (around|round) the (lips|mouth)'
        match: [Centrally cyanosed.]
        no_match: [Cyanotic nail beds.]
      - value: dusky
        pattern: 'dusky{of the skin}'
        match: [Looks dusky.]
        no_match: [Stoma is dusky.]
      - value: mottled
        pattern: 'mottl(ed|ing)'
        match: [Mottling over the knees.]
        no_match: [No mottling.]

  mottling:
    rows: [mottling]
    presence: true
    quiet: true
    rules:
      - pattern: 'mottl(ed|ing)'
        match: [Feet are mottled.]
        no_match: [Legs are not mottled.]

  skin turgor:
    rows: [skin turgor, turgor, skin elasticity]
    values:
      normal: [good, elastic, brisk]
      tented: [tenting, poor, decreased]
      poor: [decreased, reduced, tented, tenting]
    rules:
      - value: normal
        pattern: 'turgor ~ (normal|good|nl|wnl|elastic|brisk|fine|intact)|(normal|good|elastic|brisk) (skin )?turgor|skin ~ (springs|snaps|bounces) (right |straight )?back'
        match: [Good skin turgor.]
        no_match: [Turgor is not good.]
      - value: tented
        pattern: 'tent(ed|ing|s)(?! t waves?\b)'
        negated: normal
        match: [Skin tents on the forearm.]
        no_match: [Tented T waves., No tenting.]
      - value: poor
        pattern: 'turgor ~ (poor|decreased|reduced|diminished|sluggish|slow|limited)|(poor|decreased|reduced|diminished) (skin )?turgor'
        unless: 'tent(ed|ing|s)'
        match: [Poor turgor.]
        no_match: ['Turgor good, appetite poor.']
      - value: normal
        pattern: 'turgor{as for} (within (normal|defined) limits|adequate|okay|ok|appropriate)|skin (recoils|returns|goes back) (quickly|promptly|right away|immediately)|adequate (skin )?turgor'
        match: [Turgor is within normal limits.]
        no_match: [Turgor is not adequate.]
      - value: tented
        pattern: 'skin (stays|remains|stands) (up|pinched|raised) (when|after)'
        match: [Her skin stays up after a pinch.]
        no_match: [Her skin stays dry after a wash.]

  moisture:
    rows: [moisture, moisture level, braden moisture, moisture exposure]
    values:
      rarely moist: ['4', four]
      occasionally moist: ['3', three]
      very moist: [often moist, '2', two]
      constantly moist: ['1', one]
      four: ['4', rarely moist]
    rules:
      - value: rarely moist
        pattern: '(rarely|seldom) moist'
        match: [Skin is rarely moist.]
        no_match: [Mouth is moist.]
      - value: occasionally moist
        pattern: '(occasionally|sometimes|intermittently) moist|moist at times|occasional moisture'
        match: [Skin sometimes moist.]
        no_match: [Rarely moist.]
      - value: very moist
        pattern: '(very|often) moist'
        near: 'skin|moisture|braden'
        match: [Skin is often moist.]
        no_match: [Mouth is very moist.]
      - value: constantly moist
        pattern: '(constantly|always) (moist|damp)'
        match: [Skin constantly moist.]
        no_match: [Occasionally moist.]
      - value: four
        pattern: 'moisture( level| score)? ~ {scored}4'
        match: [Moisture level is four.]
        no_match: [Moisture level is two.]
      - value: occasionally moist
        pattern: '(moist|damp) (occasionally|on occasion|now and then|from time to time|once in a while)|(occasionally|sometimes) (gets |a bit )?damp|damp at times|moisture( level)? ~ occasional'
        unless: 'dressing|mouth|cough'
        match: [Skin gets damp now and then.]
        no_match: [The dressing is damp at times.]
      - value: rarely moist
        pattern: '(rarely|seldom|hardly ever) (gets |ever )?(damp|moist)|moisture( level)? ~ rare(ly)?'
        match: [Her skin is hardly ever damp.]
        no_match: [Her skin is often damp.]

  friction and shear:
    rows: [friction and shear, braden friction and shear, friction]
    values:
      no apparent problem: [no problem]
      potential problem: []
      problem: []
    rules:
      - value: no apparent problem
        pattern: 'no (apparent )?(problems?|issues?|concerns?) (with|of|for|from) (friction|shear)|(friction|shear) ~ (no (apparent )?|not an? )(problems?|issues?|concerns?)'
        match: ['Friction and shear: no apparent problem.']
        no_match: [Friction and shear is a problem.]
      - value: potential problem
        pattern: '(potential|possible|risk) (problems? |issues? )?(with|of|for|from|regarding) (skin )?(friction|shear)|(friction|shear) ... (potential (problem|issue|concern)|risk)|potential (friction|shear)'
        admits: [plan]
        match: [Friction and shear are a potential problem.]
        no_match: [No risk of shear.]
      - value: problem
        pattern: '(friction|shear) ~ (an? )?(definite |real |significant )?(problem|issue)|(?<!\bpotential )(problems?|issues?) with (friction|shear)'
        match: [Shear is a real problem.]
        no_match: [Potential problem with friction.]
      - value: no apparent problem
        pattern: '(friction|shear(ing)?){as for} no (apparent |obvious |real )?(problems?|issues?|concerns?)|no (apparent |obvious )?friction (and|or) shear(ing)?|no (obvious|real) (problems?|issues?) with (friction|shear)'
        match: [No friction or shear concerns.]
        no_match: [Friction and shear concerns.]
      - value: potential problem
        admits: [plan]
        pattern: '(friction|shear(ing)?){as for} (an? )?(potential|possible) (problem|issue|concern)|(friction|shear(ing)?) (could|may|might) (potentially )?(be|become|pose) an? (problem|issue|concern)'
        match: [Shear could become a problem.]
        no_match: [Shear is not a problem.]
      - value: problem
        pattern: '(friction|shear(ing)?){as for} (problematic|((scored|marked|identified) as|poses?|presents?) an? (problem|issue))'
        match: [Friction and shear are problematic.]
        no_match: [Friction and shear pose a potential problem.]

  braden assessment:
    rows: [braden scale assessment, braden assessment done]
    quiet: true
    rules:
      - pattern: 'braden( scale| score)?( assessment)? ~ (?P<text>performed|completed|done|conducted)'
        match: {Braden assessment completed.: completed}
        no_match: [Braden is due tomorrow.]
      - pattern: '(?P<text>performed|completed|conducted) (a |the )?braden'
        match: {I performed a Braden.: performed}
        no_match: [Have not completed the Braden.]

  excoriation:
    rows: [excoriation, excoriated tissue, excoriated skin]
    presence: true
    rules:
      - pattern: '(?P<text>excoriat(ed|ions?))'
        match: [Groin is excoriated.]
        no_match: [No excoriation.]

  body art:
    rows: [body art, tattoos, tattoos and piercings]
    quiet: true
    rules:
      - pattern: '(?P<text>tattoos?|piercings?(?! pain\b))'
        match: {Has a tattoo on the forearm.: tattoo}
        no_match: [A piercing pain.]
