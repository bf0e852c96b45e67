# What the nurse hears and sees of breathing.
domain: respiratory
topics:
  lungs: 'lungs?|(breath|lung|chest) sounds?|air (entry|movement)|aeration|bases|lobes?|ls|bbs'
  breathing: 'breathing|breaths|breathes|respirations?|resps?|rr|respiratory (rate|effort|pattern)'
  chest: 'chest(?! (pain|tube|drain|x ray|xray|film|infection|pressure|wall))'
findings:
  breath sounds:
    rows: [breath sounds, lung sounds, lung auscultation, chest auscultation, chest sounds, lungs,
      respiratory sounds, adventitious sounds, air entry]
    multiple: true
    values:
      clear: [clear to auscultation, clear bilaterally, CTA, vesicular, normal]
      diminished: [decreased, reduced, reduced air entry]
      crackles: [rales, crepitations, crackles/rales]
      fine crackles: [crackles, rales, crepitations, crackles/rales]
      coarse crackles: [crackles, rales, crepitations, crackles/rales, coarse]
      wheezes: [wheeze, wheezing]
      expiratory wheezes: [wheezes]
      inspiratory wheezes: [wheezes]
      rhonchi: []
      coarse: []
      stridor: []
      pleural rub: [pleural friction rub, friction rub]
      absent: []
    rules:
      - value: clear
        pattern: ['(lungs?( fields?)?|(breath|lung|chest) sounds?|chest|ls|bbs) ~ (sounds? |sounded |sounding )?(nice and |bilaterally |all |both )?clear(?! (of|liquids?|fluids?|yellow|urine|sputum))', 'clear (and equal |bilateral )?((breath|lung) sounds|lungs?|chest)', 'clear (to|on|upon) auscultation', 'ctab', 'lcta', 'lsc(ta)?', '(?<=(lungs?|sounds|ls|bs|chest|resp)( :)? )cta', 'cta (bilateral|bilaterally)']
        match: [Lungs CTA., Her chest sounds clear.]
        no_match: [Lungs are not clear., CTA of the head is booked.]
      - value: clear
        pattern: '(?<!(to|can|cannot|help|helps) )clear(?! (of|liquids?|fluids?|yellow|urine|sputum|secretions|phlegm|mucus|speech|his|her|the|use))'
        topic: [lungs]
        match: ['Lungs diminished but clear.']
        no_match: [Coughing to clear the lungs.]
      - value: clear
        pattern: ['clear (throughout|bilaterally|(in )?all (lung )?(fields|lobes))', '(normal|vesicular) (breath|lung) sounds', '(breath|lung) sounds ~ (normal|vesicular|wnl)', 'no (adventitious|added) (breath |lung )?sounds']
        unless: 'urine|speech|eyes?|sclerae?|vision|ears?|skin'
        match: [I listened and he is clear throughout.]
        no_match: [Urine stayed clear throughout.]
      - value: clear
        inferred: true
        pattern: '(lungs|lung fields|(breath|lung) sounds) ~ (good|fine|unremarkable|within normal limits)|(auscultation|auscultated) ~ clear(?! (of|sputum))'
        unless: 'crackles|wheez\w+|rhonchi|diminished|except'
        match: [Her lungs sound good.]
        no_match: [Lungs do not sound good.]
      - value: diminished
        pattern: ['(lungs?|(breath|lung) sounds?|air (entry|movement)|aeration|a / e|ae|ls|bbs|bases) ~ (sounds? )?(diminished|dim|decreased|reduced|distant|faint|quiet|quieter|poor)(?! (bowel|pulses?|appetite|urine))', '(diminished|decreased|reduced|distant|faint|poor) (bilateral |bibasilar )?((breath|lung) sounds?|air (entry|movement)|aeration|a / e|sounds (at|in) (the|both) (\w+ )?(bases?|lobes?|lungs?))', '(diminished|dim|decreased|quiet)( bs)? (at |in |to )?(the |both |bilateral )?((left|right|l|r) )?(bases?|lower lobes?|[lr]ll|bibasilar)']
        match: [Reduced air entry on the left., A bit quiet at the bases.]
        no_match: [Bowel sounds are diminished.]
      - value: diminished
        pattern: '(diminished|dim)(?! (bowel|heart|appetite|sensation|(\w+ )?pulses?))'
        topic: [lungs, chest]
        match: [Lungs are clear but diminished.]
        no_match: ['Lungs clear, pulses diminished.']
      - value: diminished
        pattern: 'bs ~ (diminished|dim|decreased) (bilateral|bilaterally|throughout)|(diminished|dim)(?= (with|and|,) (\w+ ){0,3}(crackles|wheez\w+|rhonchi))|(?<=(crackles|wheezes|rhonchi) (,|and) )(diminished|dim)(?! (\w+ )?(pulses|heart))'
        unless: 'abdomen|quad\w*|bowel'
        match: [BS decreased bilaterally.]
        no_match: ['Abd firm, BS decreased throughout.']
      - value: diminished
        pattern:
          - '(breath|lung) sounds({aside}| lower| lobes?| bases?){1,7} (decreased|reduced|muffled|softer|hard to hear|barely audible)(?! (\w+ )?(bowel|heart|pulses?|appetite|urine|output|oxygen|mobility|intake))'
          - '(decrease|reduction) in (breath sounds|air (entry|movement))'
          - 'moving (very )?little air'
        match: [Breath sounds on the left are reduced., Moving very little air.]
        no_match: ['Breath sounds are coarse, appetite decreased.']
      - value: crackles
        pattern: '(?<!(fine|coarse|course) )(crackles?|crackly|crackling|rales|creps|crepitations?)|(?<=(bibasilar|basilar|bibasal) )(rails|crackers)'
        match: [Bibasal creps.]
        no_match: [No wheezes or crackles.]
      - value: fine crackles
        pattern: 'fine (crackles?|rales|creps|crepitations?)'
        match: [Fine rales at the left base.]
        no_match: [Coarse crackles on the right.]
      - value: coarse crackles
        pattern: '(coarse|course) (crackles?|rales|creps|crepitations?)'
        match: [Coarse creps throughout.]
        no_match: [No coarse crackles.]
      - value: wheezes
        pattern: 'wheez(e|es|ing|y|ier|iness)|weez(e|es|ing|y)|whz'
        match: [Sounds wheezy.]
        no_match: [Chest is free of wheeze.]
      - value: expiratory wheezes
        pattern: '(expiratory|exp)( and inspiratory)? wheez(e|es|ing)|wheez(e|es|ing) on (expiration|exhalation)'
        match: [End-expiratory wheeze.]
        no_match: [Inspiratory wheeze only.]
      - value: inspiratory wheezes
        pattern: '(inspiratory|insp)( and (expiratory|exp))? wheez(e|es|ing)|wheez(e|es|ing) on (inspiration|inhalation)'
        match: [Inspiratory and expiratory wheezes.]
        no_match: [Inspiratory crackles.]
      - value: rhonchi
        pattern: 'rhonch(i|us|ous|orous)|ronch(i|y|ous)|ron ?kai|ron key'
        match: [Scattered rhonchi.]
        no_match: [Without rales or rhonchi.]
      - value: coarse
        pattern: '(coarse|junky)(?! (crackles?|rales|crep\w+|tremor))'
        topic: [lungs, chest]
        match: [Lungs sound coarse.]
        no_match: [Coarse tremor of the hands.]
      - value: stridor
        pattern: 'stridor(ous)?|stridulous|strider'
        match: [Inspiratory stridor.]
        no_match: [Watch for stridor.]
      - value: pleural rub
        pattern: 'pleural (friction )?rub'
        match: [Pleural rub on the left.]
        no_match: [Pericardial rub is heard.]
      - value: absent
        pattern: ['absent ((breath|lung) sounds|air entry)', '((breath|lung) sounds|air entry) ~ (absent|inaudible)', 'no (audible )?((breath|lung) sounds|air (entry|movement))', 'silent chest']
        match: [No air entry at the right base.]
        no_match: [No adventitious breath sounds.]

  wheezing:
    rows: [wheezing, wheeze]
    presence: true
    quiet: true
    rules:
      - pattern: 'wheez(e|es|ing|y)'
        match: [Reports wheezing at night.]
        no_match: [Denies wheezing.]

  breathing pattern:
    rows: [breathing pattern, respiratory pattern, respiration pattern, breathing, respiratory effort,
      respiratory quality, respiratory depth, respiratory rhythm, breathing quality, resp pattern,
      resp effort]
    multiple: true
    opposites: [[labored, nonlabored], [regular, irregular], [shallow, deep], [tachypneic, bradypneic]]
    values:
      nonlabored: [unlabored, easy, even and unlabored]
      labored: []
      shallow: []
      deep: []
      regular: [even]
      irregular: []
      tachypneic: [tachypnea, rapid]
      bradypneic: [bradypnea, slow]
      apneic: [apnea, periods of apnea, apneic periods, apneic episodes]
      cheyne-stokes: [Cheyne-Stokes respirations, irregular]
      kussmaul: [Kussmaul respirations, deep]
      agonal: [gasping]
      pursed lip: [pursed-lip breathing]
      retractions: [recession]
    implies:
      labored: {work of breathing: increased}
      nonlabored: {work of breathing: normal}
      retractions: {work of breathing: increased}
    rules:
      - value: nonlabored
        pattern: '(non|un|un )labored'
        match: [Resps even and unlaboured.]
        no_match: [Breathing is labored.]
      - value: nonlabored
        pattern: ['breath(ing|es) ~ (easy|easily|comfortabl[ey]|effortless(ly)?|without (any )?(difficulty|effort|distress))', '(respirations?|resps) ~ (even and |regular and )?(easy|effortless|relaxed)', 'eupne(a|ic)']
        match: [Breathing comfortably.]
        no_match: [She is not breathing easily.]
      - value: nonlabored
        pattern:
          - '(breathing|respirations|breaths) ~ (quiet|even|calm|regular|steady)( and| ,) (easy|relaxed|comfortable|effortless)'
          - '(effortless|comfortable|relaxed|easy) (breathing|respirations)(?! (exercises?|techniques?))'
        match: [Breathing is quiet and easy.]
        no_match: [Taught relaxed breathing exercises.]
      - value: nonlabored
        inferred: true
        pattern: 'breathing( pattern)? ~ (normal(ly)?|fine|unremarkable)'
        match: [She is breathing normally.]
        no_match: [He is not breathing normally.]
      - value: labored
        negated: nonlabored
        pattern: '(?<!un )(labored|laboring|labouring)(?! speech)'
        match: [Respirations look labored.]
        no_match: [Slow and labored speech., Breathing is not labored.]
      - value: labored
        pattern: '(struggling|fighting|straining|working (\w+ )?hard(er)?( than usual)?) (to breathe|for (air|breath|every breath))|breathing (\w+ )?(hard|heavily)'
        match: [He is working hard to breathe.]
        no_match: [He is working hard with physio.]
      - value: labored
        pattern: '(breathing|respirations) ~ (effortful|strained|heavy)|(effortful|strained|heavy) (breathing|respirations)'
        match: [Her breathing is effortful.]
        no_match: [Heavy smoker.]
      - value: shallow
        pattern: 'shallow(ly|er)?(?! (ulcer|wound|crater|open))'
        topic: [breathing]
        match: [Resps 10 and shallow.]
        no_match: [A shallow ulcer on the heel.]
      - value: deep
        pattern: '(respirations?|resps|breathing) ~ (\d+ (and|,) |(rapid|slow|fast|regular|even) and )?deep(?! breath)|deep( and \w+| , \w+)? respirations'
        match: [Respirations are rapid and deep.]
        no_match: [Encouraged deep breathing.]
      - value: regular
        pattern: '(respirations?|resps?|breathing|rr) ~ (\d+ (and |, )?|(un|non)labored (and|,) )?(regular|even)(?! (though|with|when|after|at|on|if|diet|more))'
        match: [Respirations 16 and regular.]
        no_match: [Trouble breathing even at rest.]
      - value: irregular
        pattern: '(irregular(ly)?|erratic|uneven)(?! (\w+ )?(pulse|heart|rhythm))'
        topic: [breathing]
        match: [Breathing is slow and irregular.]
        no_match: ['Resps 18, pulse irregular.']
      - value: tachypneic
        pattern: 'tachypn(ea|oea|eic|ic)|(rapid|fast)( ,| and)?( shallow)? (breathing|respirations)|(breathing|respirations) ~ (fast|rapid(ly)?)|hyperventilating'
        match: [Tachypneic at rest.]
        no_match: [No tachypnea.]
      - value: bradypneic
        pattern: 'bradypn(ea|oea|eic|ic)|slow(ed)? respirations|(breathing|respirations) ~ slow(ed)?'
        match: [Breathing is very slow.]
        no_match: [Coached her in slow breathing.]
      - value: apneic
        pattern: '(?<!sleep )(apneas?|apneic|apnoeic|apnoeas)(?! (monitor|alarm))|pauses in (his |her )?breathing'
        match: [Periods of apnea up to 20 seconds.]
        no_match: [Has sleep apnea.]
      - value: cheyne-stokes
        pattern: '(cheyne|chain|shane) stok(es|e|ing)'
        match: [Cheyne-Stokes breathing.]
        no_match: [No Cheyne-Stokes pattern.]
      - value: kussmaul
        pattern: 'kussmauls?(?! (is )?sign)'
        match: [Kussmaul respirations.]
        no_match: [Kussmaul sign is positive.]
      - value: agonal
        pattern: 'agonal(?! rhythm)'
        match: [Agonal breaths.]
        no_match: [Agonal rhythm on the monitor.]
      - value: retractions
        pattern: '(intercostal|subcostal|substernal|suprasternal|sternal|supraclavicular) (retractions?|recessions?|indrawing)|retractions'
        match: [Intercostal retractions are visible.]
        no_match: [Breathing without retractions.]
      - value: pursed lip
        pattern: 'pursed lips?'
        match: [Pursed-lip breathing at rest.]
        no_match: [No pursed-lip breathing.]

  work of breathing:
    rows: [work of breathing, wob, respiratory effort, breathing effort, effort of breathing, resp effort]
    values:
      normal: [unlabored, nonlabored, easy, not increased]
      increased: [labored, increased effort]
    rules:
      - value: increased
        negated: normal
        pattern: ['(increased?|incr|increasing|elevated|marked|significant|extra|high|more) (in )?(the |his |her )?(work of breathing|wob|(respiratory|breathing) effort)', '(work of breathing|wob|(respiratory|breathing) effort) ~ (\w+ly )?(increas\w+|elevated|up|high|worse|heavy)']
        match: [WOB is increased.]
        no_match: [No increased work of breathing.]
      - value: increased
        pattern: '(increased|extra|a lot of|lots of|considerable) effort'
        near: 'breath\w*|respirat\w+|accessory'
        match: [Each breath takes a lot of effort.]
        no_match: [Walking takes a lot of effort.]
      - value: increased
        pattern: 'nasal flaring|tripod(ing| position)|tracheal tug'
        match: [He is tripoding.]
        no_match: [No nasal flaring.]
      - value: increased
        pattern:
          - 'working (\w+ )?hard(er)?( than usual)? (to breathe|for (air|each breath|every breath))'
          - 'effort (to breathe|of breathing|with breathing) ~ (increased|greater|up)'
          - 'work of breathing({aside}){1,5} increased'
          - '(more|extra|a lot of) effort (into|to|with) breath(e|ing)'
        match: [Working harder to breathe., Work of breathing has visibly increased.]
        no_match: [Working hard in therapy., 'Work of breathing unchanged, oxygen increased.']
      - value: increased
        pattern: 'effort ~ increased'
        topic: [breathing]
        match: ['Breaths are quick, effort is increased.']
        no_match: [Walking effort is increased.]
      - value: normal
        pattern: '(normal|easy) (work of breathing|wob|(respiratory|breathing) effort)|(work of breathing|wob|(respiratory|breathing) effort) ~ (normal|easy|wnl|within normal limits)'
        match: [Normal respiratory effort.]
        no_match: [Work of breathing is not normal.]
      - value: normal
        pattern: '(normal|no (extra|added|increased)|without (any )?(extra|added|increased)) effort'
        topic: [breathing]
        match: [Respirations 18 with normal effort.]
        no_match: [Walks with normal effort.]

  accessory muscle use:
    rows: [accessory muscle use, use of accessory muscles, accessory muscles]
    presence: true
    implies:
      present: {work of breathing: increased}
    rules:
      - pattern: ['(us(e|es|ed|ing)( of)? (his |her |their |the |some )?)?(accessory|excessory|access ory|acc) (respiratory )?musc\w*( us(e|age))?', 'accessory use', 'using (his |her |their )?accessories', '(neck|shoulder|abdominal|belly) muscles to breathe']
        match: [Pulling with her accessory muscles.]
        no_match: [Breathing without accessory muscle use.]
      - pattern: '(using|uses|recruiting|pulling with|straining|engaging) (his |her |their |the )?(neck|shoulder|intercostal|sternocleidomastoid)( and \w+)? muscles'
        near: 'breath\w*|respirat\w+|dyspnea|inhal\w+'
        match: [Breathing fast and recruiting her neck muscles.]
        no_match: [Using his shoulder muscles in therapy.]

  respiratory distress:
    rows: [respiratory distress]
    presence: true
    quiet: true
    suggests:
      absent: {dyspnea: absent}
    rules:
      - pattern: '(respiratory|resp) distress(?! syndrome)'
        match: [In obvious respiratory distress.]
        no_match: [No respiratory distress.]

  dyspnea:
    rows: [dyspnea, shortness of breath, sob, breathlessness, dyspnea severity, difficulty breathing]
    presence: true
    multiple: true
    opposites: [[mild, moderate], [mild, severe], [moderate, severe]]
    values:
      mild: [slight]
      moderate: []
      severe: []
      at rest: [dyspnea at rest]
      on exertion: [with exertion, exertional, with activity, dyspnea on exertion, DOE]
    rules:
      - pattern: '(dyspnea|dyspneic|dispnea|disp nia|short(ness)? of breath|sob|s o b|breathless(ness)?)(?! (at rest|on exertion))'
        match: [Feels short of breath.]
        no_match: [Denies SOB.]
      - pattern: ['(trouble|difficulty|difficulties|problems?|hard time) (with |in )?(his |her |my |their |your |the )?breathing', 'breathing (difficult(y|ies)|trouble)', '(hard|difficult|struggling) to breathe', 'out of (breath|puff)', 'winded', 'puffed(?! up)', 'air hunger', 'gasping for (air|breath)', '(cannot|could not|unable to|can hardly|can barely|trouble|struggling to) (breathe(?! through)|(catch|catching|get) (his|her|my|their) breath|get enough air)']
        match: [I can't catch my breath.]
        no_match: [No difficulty breathing.]
      - value: mild
        pattern: ['(mild(ly)?|slight(ly)?|minimal(ly)?|a (little )?bit( of)?|a little|a touch( of)?) (exertional )?(dyspne\w+|short(ness)? of breath|sob|breathless(ness)?|winded|out of breath)', '(dyspnea|shortness of breath|sob|breathlessness) ~ (mild|slight|minimal)(?! (to mod|\w*(edema|pain|nausea|cough)))']
        match: [Slightly breathless.]
        no_match: [Mild to moderate dyspnea.]
      - value: mild
        pattern:
          - '(dyspnea|shortness of breath|breathlessness)( (,|:|which|that|i|would|we|it|is|was|rate|rated|call|say|describe[sd]?|graded?|classif(y|ied)|considered|he|she|as|at|a|level|severity|on|with|exertion|activity|rest|present|noted|quite|pretty)){1,9} mild(?= [.,;]|$| (in|at|on|with|today|now|and|but|level)\b)'
          - 'mild (level|degree|amount|episodes?) of (dyspnea|shortness of breath|breathlessness)|mild(ly)? (difficulty|trouble) breathing'
        match: ['Has dyspnea, which I would call mild.', A mild degree of breathlessness.]
        no_match: ['Has dyspnea, mild pain too.']
      - value: moderate
        pattern: ['(moderate(ly)?|mod) (exertional )?(dyspne\w+|short(ness)? of breath|sob|breathless(ness)?)', '(dyspnea|shortness of breath|sob|breathlessness) ~ moderate(?! (to sev|assist|\w*(edema|pain|nausea)))']
        match: [His shortness of breath is moderate.]
        no_match: [Moderate pain and some dyspnea.]
      - value: severe
        pattern: ['(severe(ly)?|extreme(ly)?|profound(ly)?|terribl[ey]) (exertional )?(dyspne\w+|short(ness)? of breath|sob|breathless(ness)?|difficulty breathing|air hunger)', '(dyspnea|shortness of breath|sob|breathlessness) ~ (severe|extreme)(?! (\w+ )?(edema|pain|nausea|headache))']
        match: [Severely short of breath.]
        no_match: [Dyspnea is not severe.]
      - value: severe
        inferred: true
        pattern: ['(significant(ly)?|marked(ly)?|very|really|increased|worsening|acute) (dyspne\w+|short(ness)? of breath|sob|breathless(ness)?)', '(dyspnea|short(ness)? of breath|sob|breathless) ... at rest', 'gasping for (air|breath)']
        unless: 'mild(ly)?|moderate(ly)?|slight(ly)?'
        match: [Markedly breathless.]
        no_match: [Mild dyspnea at rest.]
      - value: severe
        pattern:
          - '(dyspnea|shortness of breath|breathlessness)( (,|:|which|that|i|would|we|it|is|was|rate|rated|call|say|describe[sd]?|graded?|classif(y|ied)|considered|he|she|as|at|a|level|severity|on|with|exertion|activity|rest|present|noted|quite|pretty)){1,9} severe(?= [.,;]|$| (in|at|on|with|today|now|and|but|level)\b)'
          - 'severe (level|degree|amount|episodes?) of (dyspnea|shortness of breath|breathlessness)'
        match: ['Has dyspnea, which I would call severe.', A severe degree of breathlessness.]
        no_match: ['Has dyspnea, severe pain too.']
      - value: moderate
        inferred: true
        pattern: 'dyspnea|shortness of breath'
        unless: 'mild|moderate|severe|slight|significant|at rest'
        match: [Reports dyspnea.]
        no_match: [Reports mild dyspnea.]
      - value: moderate
        pattern:
          - '(dyspnea|shortness of breath|breathlessness)( (,|:|which|that|i|would|we|it|is|was|rate|rated|call|say|describe[sd]?|graded?|classif(y|ied)|considered|he|she|as|at|a|level|severity|on|with|exertion|activity|rest|present|noted|quite|pretty)){1,9} moderate(?= [.,;]|$| (in|at|on|with|today|now|and|but|level)\b)'
          - 'moderate (level|degree|amount|episodes?) of (dyspnea|shortness of breath|breathlessness)|moderate(ly)? (difficulty|trouble) breathing'
        match: ['Has dyspnea, which I would call moderate.', A moderate degree of breathlessness.]
        no_match: ['Has dyspnea, moderate pain too.']
      - value: on exertion
        negated: absent
        pattern: ['(dyspne\w+|short(ness)? of breath|sob|breathless(ness)?|winded|puffed|out of breath)( ,)?( (is|noted|present|only|just|especially|particularly|mainly|mostly|both|easily|worse|,)){0,4} ((on|with|upon|during|after) (\w+ )?(exertion|activity|ambulation|walking|exercise|effort|movement|mobili[sz]\w+|stairs|transfers?)|((when|while|if|whenever) ((he|she|i|they) (is |am )?)?)?(walk|ambulat|climb|mobili[sz]|mov|exert|getting up|gets up|get up|going to the|going up)\w*)', 'exertional (dyspnea|shortness of breath|sob|breathlessness)', '(?<!(john|jane|mr|mrs|ms) )doe', 'soboe']
        match: [Gets winded climbing stairs., SOB with minimal activity.]
        no_match: [No dyspnea on exertion., Mr. Doe is asleep.]
      - value: absent
        pattern: '(no|denies|denied|without)( any)? (dyspnea|shortness of breath|sob|breathlessness) at rest (or|nor)( (on|with) \w+)?'
        match: [No dyspnea at rest or with walking.]
        no_match: [No dyspnea at rest but some with walking.]
      - value: absent
        pattern: '(dyspnea|shortness of breath) ~ (none|absent)'
        match: ['Dyspnea: none.']
        no_match: [Dyspnea is mild.]
      - value: at rest
        pattern: ['(dyspne\w+|short(ness)? of breath|sob|breathless(ness)?|winded|out of breath)( (?!but|not|no|none|comfortable|fine|ok|okay|better|resolv|settl|eas|sat|spo2|\d)\w+){0,5} (at rest|(while|when) resting)', 'resting dyspnea', 'sobar']
        match: [Breathless even at rest.]
        no_match: [Breathless on exertion but fine at rest.]

  orthopnea:
    rows: [orthopnea]
    presence: true
    rules:
      - pattern: 'orthopn(ea|oea|eic)|(short of breath|breathless|sob|dyspnea) (when |if |on |while )?(\w+ )?(lying|lies|lays|laying) (flat|down)'
        match: [Breathless when lying flat.]
        no_match: [Denies orthopnea.]

  chest expansion:
    rows: [chest expansion, chest rise, chest movement, chest symmetry, chest excursion,
      chest wall movement]
    values:
      equal: [symmetrical, symmetric, equal bilaterally]
      unequal: [asymmetrical, asymmetric]
    rules:
      - value: equal
        negated: unequal
        pattern: ['(chest( wall)? (expansion|rise( and fall)?|movement|excursion)|(lung )?expansion) ~ (bilaterally )?(equal|symmetric(al)?|even)', '(equal|symmetric(al)?|even)( and)?( bilateral)? (chest( wall)? (expansion|rise|movement|excursion)|expansion|rise and fall)', 'chest ~ (ris|expand|mov)\w+( and fall\w+)? (equally|symmetrically|evenly)']
        match: [Symmetrical chest rise.]
        no_match: [Chest expansion is not equal.]
      - value: equal
        pattern:
          - '(both sides of (the|his|her) chest|both lungs) ~ (ris|expand|mov)\w+ (equally|symmetrically|evenly|together)'
          - 'chest (expansion|rise|movement) ~ (the )?same on both sides'
          - 'chest (expansion|rise)({aside}| good| full| and){1,4} (equal|symmetric(al)?)'
        unless: 'unequal|asymmetric(al)?|pupils?|pulses'
        match: [Both sides of her chest move together., Chest expansion is good and equal.]
        no_match: [Chest rise is no longer equal.]
      - value: unequal
        pattern: ['(chest( wall)? (expansion|rise|movement|excursion)|(lung )?expansion) ~ (unequal|asymmetric(al)?|uneven|paradoxical|(reduced|decreased|less) on the (left|right))', '(unequal|asymmetric(al)?|uneven|paradoxical) (chest( wall)? (expansion|rise|movement|excursion)|expansion)', 'chest ~ (ris|expand|mov)\w+ (unequally|asymmetrically|unevenly)']
        match: [Chest rise is asymmetric.]
        no_match: [Pupils are unequal.]
      - value: unequal
        pattern:
          - 'side of (the|his|her) chest (is |does )?not (ris|expand|mov)\w+ as (much|well)'
          - '(side of (the|his|her) chest|(left|right) chest) ~ (lag(s|ging)|(ris|expand|mov)\w+ (less|more))'
          - '(asymmetry|lag) (in|of) (the |his |her )?chest (wall )?(expansion|rise|movement)'
          - 'chest (expansion|rise)({aside}| good| full| and){1,4} (unequal|asymmetric(al)?|uneven)'
        unless: 'pupils?|pulses'
        match: [The right side of his chest lags., One side of the chest does not rise as well.]
        no_match: [The left side of the chest is sore.]
