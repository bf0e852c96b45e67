# Perfusion and edema.
domain: cardiovascular
terms:
  pulse quality: '((slightly|very|barely|faintly|easily) )?(palpable|nonpalpable|present|absent|equal|unequal|symmetric(al)?|strong|weak|faint|diminished|thready|bounding|normal|intact|regular|[1-4] \+(?! (pitting|edema)))'
topics:
  pulses: 'pulses|(pedal|radial|peripheral|distal|tibial|popliteal|femoral|brachial|dp|pt) pulse|dorsalis pedis'
  refill: '(cap |capillary )?refill|crt'
  edema: 'edema'
  extremities: 'extremit(y|ies)|peripher(y|ies)|limbs?|hands|hand(?! (off|over|hygiene|with))|feet|foot|toes|fingers|legs?|[blr][lu]e'
  nailbeds: 'nailbeds?|nails|fingernails|toenails'
findings:
  peripheral pulses:
    rows: [peripheral pulses, pulses, distal pulses, pulse strength, pulse quality, pulse amplitude]
    multiple: true
    opposites: [[normal, weak], [normal, absent], [normal, bounding], [weak, bounding], [weak, absent],
      [palpable, absent], [strong, weak], [strong, absent]]
    values:
      normal: ["2+", palpable, present]
      strong: [normal, palpable, present]
      palpable: [present]
      weak: [diminished, thready, faint, "1+"]
      bounding: []
      doppler: [doppler only, by doppler]
      absent: [nonpalpable, not palpable, "0"]
    rules:
      - value: normal
        pattern: ['pulses ~ ((equal|palpable|present) and )?(normal|nl|wnl|intact|good|2 \+|\+ 2)(?! (pitting|edema))', '(normal|good|intact|2 \+|\+ 2) (bilateral )?(\w+ (and |/ )?){0,2}pulses', '(pedal|radial|dp|distal) pulse ~ (normal|good|intact|2 \+|\+ 2)']
        unless: 'edema 2 \+|(weak|faint|absent|bounding) (\w+ )?pulses'
        match: [2+ pedal pulses., Distal pulses intact.]
        no_match: [Pulse is normal at 70.]
      - value: strong
        pattern: 'strong(?! (cough|grips?|odor|smell))'
        topic: [pulses]
        match: [Radial pulses equal and strong.]
        no_match: [Pulses weak but strong grips.]
      - value: palpable
        negated: absent
        pattern: 'palpable|palp|(?<=pulses? (\S+ ){0,2})(present|felt)'
        topic: [pulses]
        match: [Pedal pulses are palpable.]
        no_match: [A palpable mass.]
      - value: normal
        inferred: true
        pattern: 'pulses ~ (palpable|present)|palpable (\w+ )?pulses'
        unless: 'weak\w*|faint\w*|diminished|thready|barely|doppler|bounding|1 \+'
        match: [Pulses present in both feet.]
        no_match: [Pulses present but faint.]
      - value: weak
        pattern: '(weak(ly|er)?|faint(ly)?|thready|diminished|feeble|barely palpable)(?! (cough|grips?|breath|bowel|lung))'
        topic: [pulses]
        match: [Pedal pulses are faint.]
        no_match: ['Pulses fine, cough is weak.']
      - value: weak
        pattern: ['thready', '(weak|faint|feeble)( and \w+)? pulse(?! ox)', 'pulse ~ (\d+ (and |, )?)?(weak|faint|feeble)', 'pulses ~ (1 \+|\+ 1|decreased|reduced|poor)(?! (pitting|edema))', '(1 \+|\+ 1|decreased|reduced|poor) (pedal |radial |peripheral |distal |dp )?pulses']
        match: [Pulse 120 and thready.]
        no_match: ['Pulses good, 1+ edema.']
      - value: bounding
        pattern: 'bounding'
        near: 'pulses?|radials?|pedals?'
        match: [Bounding radial pulse.]
        no_match: [He came bounding down the hall.]
      - value: doppler
        pattern: '(by|with|via|on) (the )?doppler( only)?|doppler(able|ed| only)'
        topic: [pulses]
        match: [Pedal pulses by Doppler only.]
        no_match: [Systolic 70 by Doppler.]
      - value: absent
        pattern: ['(absent|nonpalpable|impalpable|no( palpable)?) ((left|right|l|r) )?((pedal|radial|peripheral|distal|dp|foot) pulses?|pulses)', '(pulses|(pedal|radial|distal|dp) pulse) ~ (absent|nonpalpable|impalpable)', '(cannot|could not|unable to) (feel|find|palpate|get) (a |any |the |his |her )?((pedal|radial|distal|foot) pulses?|pulses|pulse in)', 'pulseless (foot|leg|limb|hand)']
        match: [I can't find a pedal pulse.]
        no_match: [No change in pulses.]

  peripheral pulses description:
    rows: [peripheral pulses, pulses, distal pulses]
    quiet: true
    rules:
      - pattern: 'pulses( (is|are|were|they|remain|feel|felt|noted|to|be|as|all|both|still|,|:)){0,7} (?P<text>{pulse quality}(( ,| and| but){0,2} {pulse quality}){0,3}( bilaterally)?)'
        match: {Pedal pulses are faint but equal.: faint but equal}
        no_match: [Pulses were not checked.]
      - pattern: '(?P<text>{pulse quality}(( ,| and) {pulse quality})?) (bilateral )?(peripheral|pedal|distal|radial) pulses'
        match: {Has bounding radial pulses.: bounding}
        no_match: [No palpable pedal pulses.]

  capillary refill:
    rows: [capillary refill, cap refill, capillary refill time, crt, capillary return]
    values:
      brisk: [less than 3 seconds, "< 3 seconds", "<3 sec", "≤ 3 seconds", 3 seconds or less,
        less than/equal to 3 seconds, normal]
      under 3 seconds: [less than 3 seconds, "< 3 seconds", "<3 sec", "≤ 3 seconds", 3 seconds or less,
        less than/equal to 3 seconds, brisk, normal]
      delayed: [sluggish, prolonged, slow, greater than 3 seconds, more than 3 seconds, "> 3 seconds", ">3 sec"]
    rules:
      - value: brisk
        pattern: ['(refill|crt|capillary return)( time)?( (in|to|of|on) (\w+ ){0,2}(toes|fingers|feet|hands|foot|hand|extremities))? ~ (nice and )?(brisk|normal|good|quick|immediate|prompt|instant|wnl|intact|fine|within normal limits)', '(brisk|normal|good|quick|immediate|prompt) ((cap|capillary) (refill|return)|refill|crt)', 'refills? (briskly|quickly)']
        match: [Good cap refill.]
        no_match: [Pupils are brisk.]
      - value: brisk
        pattern: 'color (returns|returned|comes back|came back) (quickly|briskly|promptly|right away|immediately)|pinks? (right )?(back )?up (quickly|briskly|right away)'
        near: 'blanch\w*|press(ed|ing)?|squeez\w+|nailbeds?|nails?|toenails?|fingernails?'
        match: [Pressed the nail and the color returns promptly.]
        no_match: [Her color came back quickly on oxygen.]
      - value: under 3 seconds
        pattern: ['(less than|under|below|within|< =|<) [123]( (seconds?|secs?|s))?', '(?<!(than|over|>|to|-|above) )(1|1\.5|2|2\.5) (seconds?|secs?|s)']
        topic: [refill, nailbeds, extremities]
        near: 'refills?|crt|capillary|cr'
        match: [Cap refill <2 sec., Refill is two seconds.]
        no_match: [Cap refill is more than 2 seconds.]
      - value: under 3 seconds
        pattern: 'color (returns|returned|comes back|came back|is back) (in (under|less than)|within) [123] seconds?'
        match: [Nail color is back within two seconds.]
        no_match: [The color returns in over five seconds.]
      - value: delayed
        pattern: ['(refill|crt|capillary return)( time)?( (in|to|of|on) (\w+ ){0,2}(toes|fingers|feet|hands|foot|hand|extremities))? ~ (delayed|sluggish|slow(ed)?|prolonged|poor)', '(delayed|sluggish|slow|prolonged|poor) ((cap|capillary) (refill|return)|refill|crt)', 'slow to refill']
        unless: '(less than|under|<) [23]|pharmacy|prescription'
        match: [Prolonged CRT.]
        no_match: ['Cap refill brisk, pupils sluggish.']
      - value: delayed
        pattern: 'sluggish|delayed|prolonged'
        topic: [refill]
        unless: '(less than|under|<) [23]|responses?|pharmacy|prescription'
        match: [Cap refill is on the sluggish side.]
        no_match: [Cap refill is fine but responses are delayed.]
      - value: delayed
        pattern: ['(more than|greater than|longer than|over|above|>) [3-9] (seconds?|secs?|s)', '(?<=(refill|crt) (is )?)(> |over |greater than |more than )[3-9]', '(?<!(less than|under|<|within) )([4-9]|10) (seconds?|secs?|s)']
        topic: [refill, nailbeds, extremities]
        near: 'refills?|crt|capillary|cr'
        match: [Cap refill takes about five seconds.]
        no_match: [A pause of 4 seconds on tele.]
      - value: delayed
        pattern:
          - 'color ~ (slow to (return|come back)|(returns|comes back) slowly|takes (a while|a long time) to (return|come back))'
          - 'slow to pink (back )?up'
        near: 'blanch\w*|press(ed|ing)?|squeez\w+|nailbeds?|nails?|toes|fingers|toenails?|fingernails?'
        match: [Nails blanch and the color returns slowly.]
        no_match: [Her color is slow to return after the faint.]
      - value: delayed
        pattern: 'refill( time)? ~ (slower|longer|lagging|(takes|taking) (a (bit|little) )?(longer|a while))(?! than [12]\b)'
        unless: 'pharmacy|prescription'
        match: [Cap refill is slower than it should be.]
        no_match: [The refill takes longer at that pharmacy.]

  edema:
    rows: [edema, peripheral edema, edema present, swelling]
    presence: true
    site: true
    values:
      absent: [no edema]
    implies:
      absent: {edema grade: none}
    rules:
      - pattern: 'edema|edematous|anasarca|lympho?edema'
        match: [Ankles are edematous.]
        no_match: ['No clubbing, cyanosis or edema.', Treated for pulmonary edema.]
      - pattern: ['(ankles|legs|feet|calves|shins|(lower )?extremities) ~ (both |all )?(swollen|puffy)', '(swollen|puffy) (ankles|legs|feet|lower extremities)', '(?<!(joint|knee|site) )swelling (in|of|to|around) (the |his |her |my |your |both |bilateral )*((left|right) )?(ankles|legs?|feet|lower (legs?|extremit(y|ies)))', '(leg|pedal|lower extremity|peripheral|ankle) swelling']
        unless: 'sprain\w*|fractur\w+|twisted|gout'
        match: [Both feet are puffy.]
        no_match: [The IV site is swollen.]
      - ignore: true
        pattern: ['(pulmonary|pulm|cerebral|brain|macular|laryngeal|airway|vasogenic|interstitial|perineal|periwound|stomal?|angio) edema', 'edema (of|in|to|at|around) (the |her |his )?(perineum|perineal|wound|incision|iv|site|stoma|insertion)', '(perineum|stoma|site|wound|incision)( without| with no| free of)? ~ (\w+ (and|or) )?(edema|edematous)(?<!, (no )?edema)']
        match: [Cerebral edema on the scan.]
        no_match: [Ankle edema.]
      - value: absent
        pattern:
          - 'no (swelling|puffiness) anywhere( (in|of) (the|his|her) (legs|ankles|feet|extremities))?(?= [.,;]|$)'
          - 'edema ~ (none|absent)'
          - '(?<=is )not any edema(?= [.,;]|$)'
        unless: 'perine\w+|iv|site|wound|incision|joints?|knee'
        match: [No swelling anywhere., There isn't any edema.]
        no_match: [No swelling at all around the IV.]

  edema grade:
    rows: [edema grade, pitting edema, pitting edema grade, edema, peripheral edema, edema severity,
      edema scale, pitting]
    site: true
    values:
      none: [no edema, absent, "0"]
      trace: [trace edema]
      "1+": ["+1", "+1 edema", "1+ edema", "1+ pitting", grade 1, pitting]
      "2+": ["+2", "+2 edema", "2+ edema", "2+ pitting", grade 2, pitting]
      "3+": ["+3", "+3 edema", "3+ edema", "3+ pitting", grade 3, pitting]
      "4+": ["+4", "+4 edema", "4+ edema", "4+ pitting", grade 4, pitting]
      nonpitting: [nonpitting edema]
    implies:
      trace: {edema: present}
      "1+": {edema: present}
      "2+": {edema: present}
      "3+": {edema: present}
      "4+": {edema: present}
    rules:
      - value: trace
        pattern: ['(trace|tr)( amounts?)?( of)?( (bilateral|pitting|pedal|ankle|peripheral|dependent|pretibial|lower|extremity|leg|sacral|[blr]?le|and)){0,4} (edema|pitting|swelling)', '(edema|pitting) ~ ((in|to|of|at) (\w+ ){1,3})?trace(?! (of )?(blood|protein|ketones|leuk))']
        match: [Just a trace of pedal edema.]
        no_match: [Urine shows trace protein.]
      - value: trace
        pattern: 'edema({aside}| ankles| feet| legs| lower extremities){1,7} trace(?= [.,;]|$| (amounts?|levels?|in|at|only)\b)'
        unless: 'urine|protein|blood|ketones'
        match: ['Some edema in the ankles, just a trace.']
        no_match: [No edema and urine shows trace protein.]
      - value: trace
        pattern: 'trace(?= [.,;]|$)'
        topic: [edema]
        unless: 'urine|protein|blood|ketones'
        match: [The edema was 3+. Now it is trace.]
        no_match: [Checked for ketones. It is trace.]
      - value: "1+"
        pattern: '(1 \+|(?<!\d )\+ 1|grade 1(?= (pitting|edema)))( (bilateral|pitting|pedal|ankle|lower|extremity|[blr]?le|edema)){0,5}'
        near: 'edema|edematous|swelling|swollen'
        unless: '(1 \+|\+ 1) (\w+ )?pitting|pitting (\S+ ){0,12}(1 \+|\+ 1)'
        match: [One plus edema at the shins., 'Ankle edema, +1.']
        no_match: ['Pulses 1+, no edema.']
      - value: "1+"
        pattern: '(1 \+|\+ 1)( \w+)? pitting( edema)?|(?<=pitting ([^ .]+ ){0,12})(1 \+|\+ 1)'
        match: [1+ pitting at the ankles.]
        no_match: ['No pitting, pulses 1+.']
      - value: "1+"
        pattern: 'pitting( edema)?( (is|was|at|of|a|about|,|:|graded|rated|scored|as)){0,4} (grade|level|(graded|rated) (at|as)( a)?) 1(?! (\+|out of|/))'
        match: [Pitting edema is grade one.]
        no_match: [A grade one murmur.]
      - value: "2+"
        pattern: '(2 \+|(?<!\d )\+ 2|grade 2(?= (pitting|edema)))( (bilateral|pitting|pedal|ankle|lower|extremity|[blr]?le|edema)){0,5}'
        near: 'edema|edematous|pitting|pits|swelling|swollen'
        match: [Two plus edema at the shins., 'Ankle edema, +2.']
        no_match: ['Pulses 2+, no edema.']
      - value: "2+"
        pattern: 'pitting( edema)?( (is|was|at|of|a|about|,|:|graded|rated|scored|as)){0,4} (grade|level|(graded|rated) (at|as)( a)?) 2(?! (\+|out of|/))'
        match: [Pitting edema is grade two.]
        no_match: [A grade two murmur.]
      - value: "3+"
        pattern: '(3 \+|(?<!\d )\+ 3|grade 3(?= (pitting|edema)))( (bilateral|pitting|pedal|ankle|lower|extremity|[blr]?le|edema)){0,5}'
        near: 'edema|edematous|pitting|pits|swelling|swollen'
        match: [Three plus edema at the shins., 'Ankle edema, +3.']
        no_match: ['Pulses 3+, no edema.']
      - value: "3+"
        pattern: 'pitting( edema)?( (is|was|at|of|a|about|,|:|graded|rated|scored|as)){0,4} (grade|level|(graded|rated) (at|as)( a)?) 3(?! (\+|out of|/))'
        match: [Pitting edema is grade three.]
        no_match: [A grade three murmur.]
      - value: "4+"
        pattern: '(4 \+|(?<!\d )\+ 4|grade 4(?= (pitting|edema)))( (bilateral|pitting|pedal|ankle|lower|extremity|[blr]?le|edema)){0,5}'
        near: 'edema|edematous|pitting|pits|swelling|swollen'
        match: [Four plus edema at the shins., 'Ankle edema, +4.']
        no_match: ['Pulses 4+, no edema.']
      - value: "4+"
        pattern: 'pitting( edema)?( (is|was|at|of|a|about|,|:|graded|rated|scored|as)){0,4} (grade|level|(graded|rated) (at|as)( a)?) 4(?! (\+|out of|/))'
        match: [Pitting edema is grade four.]
        no_match: [A grade four murmur.]
      - ignore: true
        pattern: ['(pulses?|pedals|radials|dp|reflexes|dtrs?|protein|ketones|blood|glucose|strength|grips?)( (?!edema|pitting|with|but)[a-z]+| :){0,5} ([1-4] \+|\+ [1-4])(?!( (bilateral|pedal|ankle|lower|extremity|[blr]?le))* (pitting|edema))', '([1-4] \+|\+ [1-4])( (?!edema|pitting)[a-z]+| /){0,3} (pulses?|reflexes|dtrs?|protein\w*|ketones)', '(x|times|/|of|day|bed|room) [1-4] \+(?!( bilateral)? (pitting|edema|pedal))']
        match: [Edema is gone and reflexes are 2+.]
        no_match: [Good pulses with 2+ pitting edema.]
      - value: nonpitting
        pattern: 'nonpitting|brawny edema'
        match: [Non-pitting edema of the left arm.]
        no_match: [Pitting edema of the left arm.]

  edema severity:
    rows: [edema severity, edema, peripheral edema, edema grade]
    quiet: true
    values:
      mild: [slight]
      moderate: []
      severe: [gross, marked]
    implies:
      "*": {edema: present}
    rules:
      - value: mild
        pattern: '(mild|slight|minimal)(ly)?( (bilateral|pitting|pedal|ankle|leg|peripheral|dependent)){0,3} (edema|edematous|(?<=(pedal|ankle|leg) )swelling)|edema ~ (mild|slight|minimal)(?! (to|pain|nausea|assist|dyspnea|sob|shortness))'
        match: [Slight ankle swelling.]
        no_match: [Mild pulmonary edema.]
      - value: moderate
        pattern: '(moderate)(ly)?( (bilateral|pitting|pedal|ankle|leg|peripheral|dependent)){0,3} (edema|edematous|(?<=(pedal|ankle|leg) )swelling)|edema ~ (moderate)(?! (to|pain|nausea|assist|dyspnea|sob|shortness))'
        match: [The edema is moderate.]
        no_match: [No edema and moderate pain.]
      - value: severe
        pattern: '(severe|gross|marked|massive)(ly)?( (bilateral|pitting|pedal|ankle|leg|peripheral|dependent)){0,3} (edema|edematous|(?<=(pedal|ankle|leg) )swelling)|edema ~ (severe|gross|marked|massive)(?! (to|pain|nausea|assist|dyspnea|sob|shortness))'
        match: [Legs are grossly edematous.]
        no_match: [Severe pain and some edema.]

  edema distribution:
    rows: [edema, edema location, edema site, edema distribution, edema type]
    multiple: true
    quiet: true
    values:
      generalized: [generalized edema, anasarca]
      bilateral pedal: [bilateral pedal edema, pedal, feet, bilateral lower extremities, lower extremities]
      bilateral pedal and ankle: [bilateral pedal and ankle edema, feet and ankles, bilateral lower extremities, lower extremities]
      lower extremities: [bilateral lower extremities, BLE, legs, lower limbs]
      sacral: [sacral edema, sacrum]
      periorbital: [periorbital edema, facial, face]
    implies:
      "*": {edema: present}
    rules:
      - value: generalized
        pattern: ['(generali[sz]ed|general|diffuse|widespread|whole body|total body)( [1-4] \+)?( pitting| nonpitting)? (edema|swelling)', 'anasarca', '(edema|edematous|swollen|puffy) ~ (generali[sz]ed(?! weak)|all over|everywhere)']
        match: [She is edematous all over.]
        no_match: ['Ankle edema, generalized weakness.']
      - value: generalized
        pattern: '(edema|swelling|edematous|swollen|puffy) ~ (throughout (the|his|her) (whole |entire )?body|from head to toe|widespread|diffuse(?! \w))'
        match: [Swollen from head to toe.]
        no_match: [Swelling throughout the left leg.]
      - value: bilateral pedal
        pattern: ['bilateral( [1-4] \+| trace)?( pitting)? (pedal|petal|peddle|foot)( pitting)? (edema|swelling)', 'pedal edema ~ (bilateral(ly)?|on both sides)', '(edema|swelling|pitting) ... (both|bilateral) feet(?! and (both |the )?ankles)', 'both feet ~ (swollen|puffy|edematous)']
        match: [Edema in both feet.]
        no_match: [Left pedal edema.]
      - value: bilateral pedal
        pattern:
          - 'pedal edema({aside}){1,4} (bilateral(ly)?|both (sides|feet))(?! (and|ankle|crackles|wheez\w+|breath|pulses)\b)'
          - 'feet ~ (swollen|puffy|edematous) (bilaterally|on both sides)'
          - '(edema|swelling) (in|of|to) (the|his|her) feet (, )?bilaterally|bilateral (edema|swelling) (in|of|to) (the|his|her) feet'
          - 'feet are both (swollen|puffy|edematous)'
        unless: 'ankles?'
        match: [Pedal edema is present on both sides.]
        no_match: [Pedal edema and bilateral crackles.]
      - value: bilateral pedal and ankle
        pattern: ['bilateral( [1-4] \+| trace)?( pitting)? ((pedal|foot) (and|/) ankle|ankle (and|/) (pedal|foot))(?! pulses)( edema| swelling)?', '(both|bilateral) (feet and (both )?ankles|ankles and (both )?feet)', '((pedal|foot) and ankle|ankle and (pedal|foot)) (edema|swelling) ~ bilateral(ly)?', '(feet and ankles|ankles and feet)', 'bilaterally (in|at|to) (the|his|her) (pedal|foot) and ankle']
        near: 'edema|edematous|swelling|swollen|puffy|pitting'
        match: [Both feet and ankles are swollen.]
        no_match: [Both feet and ankles are warm.]
      - value: lower extremities
        pattern: '(edema|pitting) ... (lower (extremities|limbs|legs)|both (legs|shins|ankles)|ble)|(ble|bilateral (lower extremity|le|leg|ankle))( pitting)? edema'
        match: [BLE edema.]
        no_match: [Weakness of the lower extremities.]
      - value: sacral
        pattern: '(pre)?sacral (edema|pitting)'
        match: [Sacral edema.]
        no_match: [Sacral redness.]
      - value: periorbital
        pattern: '(periorbital|peri orbital) (edema|swelling|puffiness)'
        match: [Periorbital puffiness.]
        no_match: [Periorbital bruising.]

  perineal edema:
    rows: [perineal edema, perineal swelling]
    presence: true
    rules:
      - pattern: ['(perineal|peri neal|perennial|peri) (area )?(edema|swelling)', '(edema|swelling) ... (perineum|perineal (area|region))', '(perineum|perineal (area|region)) ~ (\w+ and )?(swollen|edematous|puffy|edema|swelling)']
        match: [The perineum is swollen.]
        no_match: [Perineal care done.]
      - pattern:
          - '(swollen|edematous|puffy) (perineum|perineal (area|region|tissues?))'
          - 'perineal tissues? ~ (swollen|edematous|puffy)'
          - '(perineum|perineal (area|region)) ~ (some|mild|moderate|slight|marked|significant) (edema|swelling)'
        match: [The perineal area shows some swelling.]
        no_match: [The perineum is not swollen.]
      - inferred: true
        pattern:
          - '(labial|vulvar|scrotal) (edema|swelling)'
          - '(labia|vulva|scrotum) ~ (swollen|edematous|puffy)'
        match: [Has labial edema.]
        no_match: [No scrotal swelling.]

  extremity temperature:
    rows: [extremity temperature, extremity warmth, extremities, limb temperature, peripheries,
      peripheral temperature, limb warmth, cms temperature]
    values:
      warm: [warm and well perfused]
      cool: [cold]
      cold: [cool]
    rules:
      - value: warm
        negated: cool
        pattern: 'warm(?! (blankets?|compress\w*|packs?|water|socks|soaks?|shower|bath|drink))'
        topic: [extremities]
        match: [Toes are pink and warm.]
        no_match: [Warm blanket over her feet.]
      - value: warm
        pattern: 'warm( and| ,)? well perfused|wwp|peripherally warm|warm peripherally'
        match: [Warm and well perfused.]
        no_match: [Not warm and well perfused.]
      - value: cool
        pattern: 'cool(er)?(?! (compress\w*|packs?|cloth|water|mist))'
        topic: [extremities]
        match: [Cool peripheries.]
        no_match: [Cool compress to the hand.]
      - value: cool
        pattern: 'peripherally (cool|cold|shut down)|(cool|cold) peripherally'
        match: [Peripherally shut down.]
        no_match: [Not peripherally cool.]
      - value: cool
        pattern: 'chilly|coolness(?! of the (?!hands|feet|extremities))'
        topic: [extremities]
        unless: 'room'
        match: [Some coolness in both feet.]
        no_match: [The room is chilly.]
      - value: cold
        pattern: '(?<!(a|to|and hot|room is) )(ice cold|cold|icy|freezing)(?! (compress\w*|packs?|therapy|water|sweat|sore|drink))'
        topic: [extremities]
        match: [Her feet are ice cold.]
        no_match: [Cold pack on the left leg.]

  nailbed color:
    rows: [nailbed color, nailbeds, nail color]
    values:
      pink: [normal]
      normal: [pink]
      pale: [pallor, white]
      cyanotic: [cyanosed, blue, dusky]
      blue: [cyanotic, cyanosed]
      dusky: [cyanotic]
      red: []
      yellow: []
    rules:
      - value: pink
        pattern: '(?<!pale )pink'
        topic: [nailbeds]
        unless: 'polish|varnish|painted'
        match: [Nail beds are nice and pink.]
        no_match: [Pink polish on her nails.]
      - value: normal
        pattern: '(nailbeds?|(toe|finger)nail beds?)( color)? ~ (normal|wnl|healthy|within normal limits|good color|fine)|normal nailbeds?'
        match: [Nail bed color is normal.]
        no_match: ['Nail beds pale, turgor normal.']
      - value: pale
        pattern: 'pale|pallor|pallid|white'
        topic: [nailbeds]
        match: [Pallor of the nail beds.]
        no_match: ['Skin pale, nail beds pink.']
      - value: pale
        pattern: 'paleness|whitish|washed out'
        topic: [nailbeds]
        match: [Some paleness of the nail beds.]
        no_match: [Paleness of the face.]
      - value: cyanotic
        pattern: 'cyan(otic|osis|osed)'
        topic: [nailbeds]
        match: [Cyanosed nail beds.]
        no_match: [No cyanosis of the nail beds.]
      - value: blue
        pattern: 'blue|bluish|blueish'
        topic: [nailbeds]
        unless: 'polish|varnish|painted|cyan\w+'
        match: [Nail beds look bluish.]
        no_match: [Nails are painted blue.]
      - value: dusky
        pattern: 'dusky|purple|purplish'
        topic: [nailbeds]
        unless: 'polish|varnish|painted'
        match: [Dusky nail beds.]
        no_match: [The stoma is dusky.]
      - value: red
        pattern: '(nailbeds?|(toe|finger)nail beds?)( color)? ~ (red|reddened|reddish)|(red|reddened) nailbeds?'
        match: [Nail beds are reddened.]
        no_match: [Red polish on her nails.]
      - value: yellow
        pattern: '(nailbeds?|nails)( color)? ~ yellow(ish|ed)?|yellow(ish|ed)? (nailbeds?|nails)'
        match: [Yellowish nail beds.]
        no_match: [Nail beds pink and urine yellow.]

  calf tenderness:
    rows: [calf tenderness, calf pain]
    presence: true
    quiet: true
    rules:
      - pattern: 'calf (tenderness|pain)|(calf|calves) ~ (tender|painful|sore)|tender (calf|calves)'
        match: [The left calf is tender.]
        no_match: [No calf tenderness.]
