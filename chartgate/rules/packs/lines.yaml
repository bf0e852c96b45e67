domain: lines
topics:
  iv site: >-
    (peripheral )?(iv|intravenous|cannula) (insertion )?(site|cannula|catheter|access|dressing)s?|peripheral (iv|line|cannula|site)|pivc?|venflon|site(?<=\bp?iv ((?!(picc|line|drain|wound|incision)\b)[^ .]+ ){1,14}, site)|(1[468]|2[024]) (gauge|g)(?= (in|to|iv|piv|left|right|l|r)\b)|(?<!\b(nasal|flow|inner|via) )cannula(?= in (the |his |her )?(left|right)\b)|(saline|hep) lock|(?<!\b(stage|grade|on|given|mg) )iv(?= (is|was|in|to|on|at|looks|has|intact|patent|infiltrated|leaking|left|right|l|r|,|:)\b)
  central line: >-
    central (venous )?(line|catheter|access)|picc|cvc|cvl|cvad|hickman|port a cath|portacath|(?<!\b(lap|laparoscopic|injection) )port(?= (site|is|accessed)\b)|(triple|double) lumen|(dialysis|tunnell?ed) (line|catheter)|permcath|vascath|(left|right|l|r) (ij|subclavian)
terms:
  site intact: >-
    intact|c / d / i|cdi|clean (and|,) dry|(looks?|looking|site is|site|iv is) (good|fine|great|healthy|ok|okay|clean|unremarkable|benign|wnl|wdl)|well maintained|in good (condition|shape)|vip( score)? ~ 0|(no|free of|without) (signs of )?(phlebitis|infiltration|complications)
  site red: 'red(ness|dened)?|erythema(tous)?|inflam(ed|mation)|angry'
  site swollen: 'swollen|swelling|puffy|puffiness|edematous'
  site painful: 'painful|tender(ness)?|sore(ness)?|hurts?|hurting|sting(s|ing)|(pain|discomfort|burning)(?= (at|around)\b)|(?<=\b(redness|swelling|erythema) (, |and |or |with )+)pain'
  saline: 'normal saline|saline|ns|nss|nacl|sodium chloride'
  half strength: 'half( strength)?|1 / 2|0?\.45( %)?'
  dextrose: 'd5|d 5|5 % (dextrose|glucose)|(dextrose|glucose) 5 %'
  ringers: '(lactated )?ringer(s| is)?( lactate)?|lr|rl|hartmann(s| is)(?= (solution|at|running|infusing|going|\d+)\b)'
  not infused: '(?! (flush\w*|lock\w*|neb\w*|soak\w*|gauze|irrigat\w+|spray|drops|rinse|wash\w*|mouthwash)\b)(?<!\b(flushed|cleaned|cleansed|irrigated|packed|washed|rinsed) (\w+ ){0,3}with (\w+ ){0,3}\w+)'
  infusion rate: '( (is|running|infusing|going|at|a rate of)){0,4} \d+( (mls?|cc|ccs|mils|milliliters))?( (/|per|an) (hour|hr|h))?'
findings:
  iv site:
    rows: [peripheral iv site, peripheral iv site condition, iv site, iv site condition, piv site, cannula site, peripheral line site]
    multiple: true
    values:
      intact: [clean dry and intact, healthy, normal, wdl, no complications]
      patent: []
      redness: [red, erythema]
      swelling: [swollen, edema]
      pain: [painful, tender, tenderness]
      leaking: []
      infiltrated: [infiltration, tissued]
      phlebitis: []
    rules:
      - value: intact
        pattern: '{site intact}'
        topic: [iv site]
        match: [IV site looks good.]
        no_match: [PICC site intact.]
      - value: patent
        pattern: 'patent|flush(es|ing|ed) (well|easily)'
        topic: [iv site]
        match: [PIV flushes well.]
        no_match: [Airway is patent.]
      - value: redness
        pattern: '{site red}'
        topic: [iv site]
        match: [Redness around the cannula site.]
        no_match: [IV site without redness.]
      - value: swelling
        pattern: '{site swollen}'
        topic: [iv site]
        match: [The IV site is puffy.]
        no_match: [No swelling at the IV site.]
      - value: pain
        pattern: '{site painful}'
        topic: [iv site]
        match: [IV site is sore.]
        no_match: ['PIV intact, pain 3/10.']
      - value: leaking
        pattern: 'leak(s|ing|y|ed|age)?'
        topic: [iv site]
        match: [Her IV is leaking.]
        no_match: [The Foley is leaking.]
      - value: infiltrated
        pattern: 'infiltrat(ed|ion)|tissued|extravasat(ed|ion)'
        match: [The cannula has tissued.]
        no_match: [No infiltration.]
      - value: phlebitis
        pattern: 'phlebitis'
        match: [Phlebitis at the old site.]
        no_match: [No signs of phlebitis.]

  central line site:
    rows: [central line site, central line site condition, central line, cvc site, picc site, cvad site, central venous catheter site]
    multiple: true
    values:
      intact: [clean dry and intact, healthy, normal, wdl, no complications]
      redness: [red, erythema]
      swelling: [swollen, edema]
      pain: [painful, tender, tenderness]
      drainage: [discharge, exudate, oozing]
    rules:
      - value: intact
        pattern: '{site intact}'
        topic: [central line]
        match: ['PICC dressing clean, dry and intact.']
        no_match: [PIV intact.]
      - value: redness
        pattern: '{site red}'
        topic: [central line]
        match: [Erythema at the Hickman.]
        no_match: [Central line without redness.]
      - value: swelling
        pattern: '{site swollen}'
        topic: [central line]
        match: [Port site is swollen.]
        no_match: [No swelling at the PICC.]
      - value: pain
        pattern: '{site painful}'
        topic: [central line]
        match: [CVC site is tender.]
        no_match: [CVC site is not tender.]
      - value: drainage
        pattern: 'drainage|draining|discharge(?! (home|today|tomorrow|plan\w*|with)\b)(?<!\b(for|before|at|on|after) discharge)|ooz(e|ing)|pus|purulent'
        topic: [central line]
        match: [PICC site is oozing.]
        no_match: [Needs a PICC before discharge.]

  iv fluid:
    rows: [iv fluid, iv fluid type, intravenous fluid, iv solution, maintenance fluid, fluid type, ivf]
    values:
      normal saline: [ns, 0.9% sodium chloride, sodium chloride 0.9%, 0.9% nacl, 0.9% saline, saline]
      half normal saline: [0.45% sodium chloride, 0.45% nacl, 0.45% saline, 1/2 ns]
      lactated ringers: [lactated Ringer's, lr, Ringer's lactate, Hartmann's, Hartmann's solution]
      d5w: [5% dextrose, dextrose 5%, glucose 5%, 5% glucose]
      d5 half normal saline: [d5 1/2 ns, d5 0.45% nacl]
      d5 normal saline: [d5ns]
      plasmalyte: [plasma-lyte]
    rules:
      - value: normal saline
        pattern: '(?<!\b(hypertonic|3 %) )(normal saline|0?\.9 (% )?{saline}|{saline}(?= (bolus|drip|infusion|is|at|running|infusing|going|hanging|\d+)\b)|(?<=\b(of|on|hung|running|started) ){saline}){not infused}'
        match: [NS at 100., A litre of saline is up.]
        no_match: [Flushed with normal saline., Half normal saline at 50.]
      - value: half normal saline
        pattern: '{half strength} {saline}|half normal'
        match: [0.45% saline at 75.]
        no_match: [D5 half normal saline at 75.]
      - value: lactated ringers
        pattern: '{ringers}'
        match: [LR at 125., Hartmann's running at 80.]
        no_match: [Day three after a Hartmann's procedure.]
      - value: d5w
        pattern: 'd5w|d ?5 (w|water|in water)|5 % (dextrose|glucose)|(dextrose|glucose) 5 %'
        match: [5% dextrose is running.]
        no_match: [Day 5 of antibiotics.]
      - value: d5 half normal saline
        pattern: '{dextrose} (and (a )?|in |with )?{half strength}( {saline}| normal)?'
        match: [D5 1/2 NS at 100.]
        no_match: [Half normal saline at 100.]
      - value: d5 normal saline
        pattern: '{dextrose} (and |in |with )?{saline}'
        match: [D5NS at 75.]
        no_match: [NS at 75.]
      - value: plasmalyte
        pattern: 'plasma ?lyte'
        match: [Plasma-Lyte at 100.]
        no_match: [Two units of plasma.]
    implies:
      '*': {iv therapy: present}

  iv fluid and rate:
    rows: [iv fluid type and rate, iv fluid and rate]
    quiet: true
    rules:
      - pattern: '(?P<text>({dextrose} )?({half strength} )?({saline}|{ringers}|d5w){infusion rate})'
        match: {Hung LR at 80 mL/hr.: LR at 80 mL/hr}
        no_match: [Saline lock in the left hand.]

  iv therapy:
    rows: [intravenous therapy, iv therapy, iv fluids running, iv infusion, on iv fluids]
    presence: true
    quiet: true
    rules:
      - pattern: '(iv|intravenous) (therapy|fluids?|hydration|infusions?)|ivf|ivt|(fluids|drip) ~ (running|infusing)|on a drip'
        match: [On IV hydration.]
        no_match: [No IV fluids.]
      - pattern: '(iv|intravenous) (antibiotics?|abx|medications?|meds|steroids|diuretics)|(receiving|getting|given) \w+ intravenously|(hydrated|treated) intravenously|iv for (fluids|hydration)'
        match: [Getting IV antibiotics.]
        no_match: [Will need IV antibiotics.]
      - pattern:
          - '(getting|receiving|given|giving|running|infusing) ({word} ){0,3}(through|via|in|into|by) (the |his |her |an? )?(iv|piv|picc|central line)(?! (site|tubing|arm)\b)|(iv|infusion) ~ (running|infusing)'
          - '(heparin|insulin|diltiazem|amiodarone|nitro\w*|norepinephrine|levophed|magnesium|lasix|furosemide|protonix|saline|dopamine|iv) (drip|gtt|infusion)'
        unless: 'off|stopped|discontinued|held|paused|weaned'
        match: [Getting potassium through the IV., On a heparin drip.]
        no_match: [The heparin drip is off., May need an insulin drip.]
