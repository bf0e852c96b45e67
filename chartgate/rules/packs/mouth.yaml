# The mouth, teeth and swallowing.
domain: nutrition
topics:
  mouth: '(?<!by )mouth|mucosa|mucosae|(mucous|mucus) membranes?|tongue|lips|gums|oral cavity'
findings:
  oral mucosa:
    rows: [oral mucosa, mucous membranes, oral mucous membranes, mucosa, mouth, mouth condition,
      oral assessment]
    multiple: true
    opposites: [[moist, dry], [pink, pale]]
    values:
      moist: [pink and moist]
      dry: [tacky]
      pink: []
      pale: []
      cracked: [cracked lips]
      ulcerated: [ulcers, sores, lesions, mucositis]
      thrush: [candida, white patches]
    rules:
      - value: moist
        pattern: '(?<!(keep|keeping) (\w+ ){0,3})(moist|wet|well hydrated|(?<=nice and )hydrated)(?! (cough|skin|swabs?))'
        topic: [mouth]
        match: [Her tongue looks moist.]
        no_match: [Swabs to keep her mouth moist.]
      - value: moist
        pattern: '(mm|membranes) ~ (pink (and |, )?)?moist|moist (mm|membranes)'
        match: [Membranes are moist.]
        no_match: [A 5 mm dry scab.]
      - value: dry
        pattern: '(dry|dryness|parched|tacky|sticky)(?! (cough|skin|heav\w+|weight|and intact))'
        topic: [mouth]
        match: [Tongue is dry., Dry mouth.]
        no_match: ['Mouth moist, skin dry.']
      - value: dry
        pattern: 'xerostomia|cotton ?mouth|((?<!\d )mm|membranes) ~ (dry|tacky)|dry (mm|membranes)'
        match: [Complains of cotton mouth.]
        no_match: [A 5 mm dry scab.]
      - value: pink
        pattern: '(mucosa|membranes|gums) ~ (moist (and |, )?)?pink|pink( and| ,)?( moist)? (oral )?(mucosa|mucous membranes)'
        match: [Oral mucosa is pink.]
        no_match: [Stoma is pink.]
      - value: pale
        pattern: '(mucosa|membranes|gums) ~ (dry (and |, )?)?pale|pale( and| ,)?( dry)? (oral )?(mucosa|mucous membranes)'
        match: [Pale mucous membranes.]
        no_match: [Skin is pale.]
      - value: cracked
        pattern: 'cracked|chapped|fissured'
        topic: [mouth]
        match: [Lips are cracked.]
        no_match: [Cracked heels.]
      - value: ulcerated
        pattern: '(mouth|oral) (ulcers?|sores?|lesions?|ulceration)|mucositis|stomatitis|(ulcers?|sores) (in|on) (his|her|the|my) (mouth|tongue|gums)'
        match: [Has mouth ulcers.]
        no_match: [No oral lesions.]
      - value: thrush
        pattern: 'oral (thrush|candid\w+)|(thrush|white (patches|plaques)) (in|on) (his|her|the) (mouth|tongue|palate)'
        match: [White patches on the tongue.]
        no_match: [No oral thrush.]

  dental status:
    rows: [dental status, dentition, teeth, dental, dentures, oral hygiene, oral care, mouth care]
    multiple: true
    values:
      oral care performed: [oral care, mouth care, mouth care given]
      denture care: [dentures cleaned]
      brushed teeth: [teeth brushed]
      missing teeth: [teeth missing]
      edentulous: [no teeth, missing teeth]
      decaying teeth: [decay, caries, dental caries, poor dentition]
      upper dentures: [dentures]
      lower dentures: [dentures]
      dentures: []
      intact: [own teeth, natural teeth, good dentition]
    implies:
      oral care performed: {oral care: present}
      brushed teeth: {oral care: present}
    rules:
      - value: oral care performed
        pattern: '(oral|mouth) (care|hygiene)(?! (kit|supplies|is poor))|(swabbed|cleaned|rinsed) (his|her|their|the) mouth'
        unless: 'poor (oral|mouth)'
        match: [Mouth care given.]
        no_match: [Refused oral care.]
      - value: denture care
        pattern: 'denture (care|cleaning)|dentures ~ (cleaned|soaked|soaking|brushed|rinsed)|(clean|soak|brush|rins)(ed|ing) (his |her |their |the )?dentures'
        match: [I soaked her dentures.]
        no_match: [Wears dentures.]
      - value: denture care
        pattern:
          - 'dentures( {word}| ,){1,6} (clean|soak|brush|rins|scrubb)(ed|ing) (them|those)'
          - '(care (of|for)|cared for|scrubbed|washed) (his |her |their |the )?((upper|lower) )?dentures'
          - '(clean|soak|brush|rins)(ed|ing) (his |her |their |the )?(upper|lower)( and lower)? (dentures?|plates?)'
        match: [Took out her dentures and rinsed them.]
        no_match: [Has dentures but nobody has seen them.]
      - value: brushed teeth
        pattern: 'brush(ed|es|ing)? (his |her |their |my |the patient is )?(own )?teeth|teeth ~ brushed|(tooth|teeth) ?brushing'
        match: [Brushed his own teeth.]
        no_match: [Would not brush her teeth.]
      - value: missing teeth
        pattern: 'missing( or \w+| and \w+)? (\w+ ){0,3}(teeth|tooth|molars?)|(teeth|tooth|molars) ~ missing|lost (\w+ ){1,2}teeth'
        match: [Missing several front teeth.]
        no_match: [No missing teeth.]
      - value: missing teeth
        pattern: '(?<!\b(in|of) (the|his|her) )(teeth|tooth|molars) ~ (gone|knocked out)|tooth loss|partially edentulous'
        match: [A few back teeth are gone.]
        no_match: [No tooth loss.]
      - value: edentulous
        pattern: 'edentulous|toothless|no teeth(?! (are )?missing)'
        match: [He is edentulous.]
        no_match: [No teeth missing.]
      - value: decaying teeth
        pattern: '(decay(ing|ed)|rotten|rotting|carious)( (and|or) \w+)? (teeth|tooth|molars?)|(tooth|dental) (decay|caries|cavities)|caries|(teeth|molars) ... (decay(ing|ed)?|rotten|rotting)'
        match: [Obvious tooth decay.]
        no_match: [No dental caries.]
      - value: decaying teeth
        pattern: '(decay|cavities) (in|of|on) ({word} ){0,3}(teeth|molars)|(teeth|molars) (have|show|with) ({word} ){0,2}cavities'
        match: [Cavities in several teeth.]
        no_match: [No decay in her teeth.]
      - value: upper dentures
        pattern: '(upper|top)( (and|/) (lower|bottom))? (partial |full )?(dentures?|plates?|partials?)|(lower|bottom) and (upper|top) dentures?|dentures?( ,| :)? (on |both )?(upper|top)|full (set of )?dentures'
        match: [Wears a top plate.]
        no_match: [Lower dentures only.]
      - value: lower dentures
        pattern: '(lower|bottom)( (and|/) (upper|top))? (partial |full )?(dentures?|plates?|partials?)|dentures?( ,| :)? (on |both )?((upper|top) and )?(lower|bottom)|full (set of )?dentures'
        match: [Upper and lower dentures are in.]
        no_match: [Upper dentures only.]
      - value: dentures
        pattern: 'dentures|false teeth'
        unless: 'upper|lower|top|bottom|full'
        match: [Wears dentures.]
        no_match: [No dentures.]
      - value: intact
        pattern: '(teeth|dentition) ~ (intact|good|in good (condition|repair))|good dentition|has (all )?(his|her) own teeth'
        match: [Has her own teeth.]
        no_match: [Poor dentition.]

  oral care:
    rows: [oral care, mouth care, oral hygiene]
    presence: true
    quiet: true
    values:
      present: [done, performed, completed, given]

  swallowing:
    rows: [swallowing, swallow, swallowing function, swallowing ability, swallow screen]
    values:
      normal: [intact, no difficulty, within normal limits, passed, pass]
      difficult: [difficulty, difficulty swallowing, impaired, dysphagia]
      painful: [pain, odynophagia]
    implies:
      difficult: {dysphagia: present}
      normal: {dysphagia: absent}
    rules:
      - value: normal
        pattern: ['swallow(s|ing|ed)?( function| reflex| ability)? ~ (normal(ly)?|fine|well|intact|ok|okay|good|safe(ly)?|easily|wnl|within normal limits)', 'swallow(s|ing|ed)?( \w+){0,4} (without|with no) (any )?(difficulty|trouble|problems?|issues?|coughing)', '(normal|intact|safe|good) swallow(ing)?', 'passed (his |her |the |a )?(bedside )?swallow(ing)? (screen|test|eval\w*|study|assessment)', 'swallow(ing)? (screen|test|eval\w*) ~ passed']
        match: [Swallows pills without difficulty.]
        no_match: [Not swallowing well.]
      - value: difficult
        negated: normal
        pattern: ['(difficult(y|ies)|trouble|problems?|issues?|hard time|struggl\w+)( noted| is)?( (with|in|when|to))? (his |her |their )?(chewing (and|or) )?swallow(ing)?', 'swallow(ing)?( function| ability)? ~ (difficult(y|ies)?|impaired|problems?|issues|trouble|poor|unsafe|hard|delayed|weak)', 'dysphagia(?! (screen|diet|eval))|dysphagic', '(hard|difficult) (for (him|her|me) )?to swallow', '(impaired|poor|unsafe|delayed|weak) swallow(ing)?', 'swallowing( ,)? (\w+ ){1,4}(difficulty|trouble)(?! (breathing|urinating|voiding|walking|speaking|with))']
        match: [Has a hard time swallowing.]
        no_match: [No trouble swallowing.]
      - value: difficult
        pattern: ['(cannot|unable to|can barely|can hardly) swallow', 'failed (his |her |the |a )?(bedside )?swallow(ing)?', 'swallow(ing)? (screen|test|eval\w*) ~ failed', '(chok|cough)(es|s|ed|ing) (on|with|when drinking) (thin |sips of |his |her )?(liquids|fluids|water|food|pills)', 'pocket(s|ing) (food|pills)']
        match: [Failed the bedside swallow screen.]
        no_match: [Passed the bedside swallow screen.]
      - value: difficult
        pattern:
          - 'swallowing( function| ability)? ~ (compromised|a (struggle|challenge|problem)|challenging|effortful|labored)'
          - '(food|pills) ~ (get )?(sticks?|sticking|stuck) in (the|his|her|my) throat'
        match: [Swallowing is a struggle., Pills get stuck in her throat.]
        no_match: [Swallowing is not compromised.]
      - value: painful
        pattern: ['(pain|painful|hurts?|hurting|sore)( him| her| me)?( (with|on|when|to|during|while))?( (he|she|i|they))? swallow(s|ing)?', 'swallowing( function)? ~ (painful|hurts|sore)', 'odynophagia']
        match: [It hurts when I swallow.]
        no_match: [No pain with swallowing.]
      - value: painful
        pattern: '(discomfort|soreness) (with|on|when|while) swallowing|swallowing (causes|brings on) ({word} )?(pain|discomfort)'
        match: [Swallowing causes some pain.]
        no_match: [No discomfort with swallowing.]

  dysphagia:
    rows: [dysphagia, difficulty swallowing]
    presence: true
    quiet: true
