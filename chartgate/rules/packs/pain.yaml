domain: pain
topics:
  pain: 'pains?|discomfort|headaches?|ache'
terms:
  pain: 'pains?|aches?|aching|discomfort|soreness|cramping|throbbing|burning|hurts?|hurting'
  pain quality: 'sharp|dull|aching|achy|burning|throbbing|cramping|crampy|stabbing|shooting|crushing|squeezing|gnawing|colicky|pressure like'
  pain cue: 'pains?|painful|discomfort|headaches?|ha|aches?|hurts?|\d+ (/|out of) 10|describ\w+'
  analgesic:
    - 'acetaminophen|tylenol|paracetamol|ibuprofen|motrin|advil|naproxen|ketorolac|toradol|diclofenac|gabapentin|pregabalin'
    - 'morphine|oramorph|hydromorphone|dilaudid|oxycodone|oxynorm|hydrocodone|norco|percocet|fentanyl|tramadol|codeine|methadone'
findings:
  pain:
    rows: [pain, pain present, presence of pain, in pain, pain reported]
    presence: true
    quiet: true
    rules:
      - pattern: '(?<=\b(complain(s|ing|ed) of|reports?|reporting|has|having|in|experiencing|endorses) (some |a lot of |mild |moderate |severe )?(\w+ ){0,2})pain(?! (meds?|medications?|relief|management|goal|score|scale|team|control|free)\b)(?<!\b(no|denies|without) .{0,30})|hurts|hurting'
        unless: '0 (/|out of) 10'
        match: [Complains of hip pain.]
        no_match: [Has pain relief prescribed., Has no chest pain.]
      - value: absent
        pattern: '(no|denies( any)?|denied( any)?|not in( any)?|without( any)?|no complaints? of|free (of|from)|nil) pain(?! (meds?|medications?|relief|in|on|at the|with|when)\b)|pain free'
        match: [Denies any pain.]
        no_match: [No pain relief given.]

  pain location:
    rows: [pain location, pain site, location of pain, site of pain, pain area]
    rules:
      - pattern: '{pain}( (?!(and|but|no|denies|with|when|to)\b){token}){0,7}? (in|at|to|over|across|around|along|down|behind) ({determiner} )?(?P<text>{site})(?<!\b(radiat\w+|back) to .*)'
        match: {Sharp pain in her left calf.: left calf, Pain is 6/10 at the right hip.: right hip}
        no_match: [No pain in the calf.]
      - pattern: '(?P<text>{site})(?<!\bchest)( (pains?|aches?|discomfort|soreness|cramping)| ~ (hurts?|hurting|aching|throbbing|sore(?! (on|to|is)\b)|painful|killing (me|him|her)))'
        match: {Low back pain since lunch.: Low back, His left knee hurts.: left knee}
        no_match: [Denies abdominal pain.]
      - pattern: '(?<!\b(pressure|bed) )(sore|painful|aching) (?P<text>{site})'
        match: {Has a sore throat.: throat}
        no_match: [Pressure sore left heel.]
      - pattern: '(?P<text>({side} (sided? )?|central )?chest) (pain|discomfort)'
        match: {Left-sided chest pain.: Left-sided chest}
        no_match: [No chest pain.]
      - pattern: '({pain}|ha|headache)( (which|he|she|describes|as|\+|is|,|:|{pain quality}|\d+( (/|out of) 10)?)){0,5} (?P<text>{site})(?= [,.;]| \d+\b|$)'
        match: {Pain 5/10 L hip.: L hip}
        no_match: ['Pain 2/10, right arm BP.']

  pain quality:
    rows: [pain quality, pain character, pain descriptors, pain type, quality of pain, character of pain]
    portable: true
    multiple: true
    values:
      sharp: []
      dull: []
      aching: [ache, achy]
      burning: []
      throbbing: [pounding]
      cramping: [crampy, cramps]
      stabbing: []
      shooting: []
      pressure: [pressure-like, heaviness]
      crushing: [pressure]
      tight: [tightness, squeezing]
      radiating: []
    rules:
      - value: sharp
        pattern: 'sharp(?! (drop|rise|fall|increase|decline|debridement|as a|containers?|bin|box|objects?|edges?)\b)'
        near: '{pain cue}'
        match: [The pain is sharp.]
        no_match: [A sharp drop in pain.]
      - value: dull
        pattern: 'dull(?! (to|on) percussion\b)'
        near: '{pain cue}|aching'
        match: [A dull ache.]
        no_match: [Bases are dull.]
      - value: aching
        pattern: 'aching|achy|achey|aches?'
        match: [Her hip aches.]
        no_match: [No aching.]
      - value: burning
        pattern: 'burning(?! (on|with|when|during) (\w+ ){0,2}(urinat\w+|void\w*|pee\w*|urine|micturition)\b)(?! up\b)'
        near: '{pain cue}'
        match: [Burning pain in the feet.]
        no_match: [Pain and burning on urination.]
      - value: throbbing
        pattern: 'throb(s|bing)?|pounding(?= (head(ache)?|pain)\b)|(?<=\bhead(ache)? ~ )pounding'
        match: [His thumb is throbbing.]
        no_match: [Heart is pounding.]
      - value: cramping
        pattern: 'cramping|crampy|cramp like|colicky'
        match: [Crampy belly pain.]
        no_match: [Denies cramping.]
      - value: stabbing
        pattern: 'stabbing(?! (victim|injury|wound)\b)|knife like|like a knife|like being stabbed'
        match: [Says it is like a knife.]
        no_match: [A stabbing victim.]
      - value: shooting
        pattern: 'shoot(s|ing)'
        near: '{pain cue}'
        match: [Shooting pain down the leg.]
        no_match: [Sugars are shooting up.]
      - value: pressure
        pattern: '(?<=\b(chest|substernal|as|like|of) (an? )?(\w+ )?)(?<!\b(blood|arterial|venous|his|her|the) )pressure(?! (injur\w+|ulcers?|sores?|areas?|dressing|is|was|of|\d+)\b)|pressure (like|type|in (the|his|her|my) (chest|head))|heaviness|elephant (sitting )?on'
        near: '{pain cue}|chest|like a (\w+ )?pressure'
        match: [Describes the pain as a heavy pressure.]
        no_match: ['Pain 3/10, blood pressure fine.']
      - value: crushing
        pattern: 'crushing'
        near: '{pain cue}'
        match: [Crushing chest pain.]
        no_match: [Crushing her tablets.]
      - value: tight
        pattern: 'tight(ness)?|squeezing'
        topic: [pain]
        match: [The pain is a squeezing feeling.]
        no_match: [The cast is tight.]
      - value: radiating
        pattern: 'radiat(es|ing)'
        near: '{pain cue}'
        match: [Pain radiates to the jaw.]
        no_match: [Pain does not radiate.]

  pain description:
    rows: [pain description, description of pain]
    quiet: true
    rules:
      - pattern: '(?P<text>{pain quality}( (and |, )?{pain quality})?( ache)?)'
        near: '{pain cue}|pain wise'
        match: {Reports a dull ache.: dull ache, The pain is sharp and stabbing.: sharp and stabbing}
        no_match: [No sharp pain.]
      - pattern: '(?P<text>general(ized)? discomfort|(chronic|persistent|constant|intermittent) ({word} )?pain)'
        match: {Has constant back pain.: constant back pain}
        no_match: [No persistent pain.]

  pain management:
    rows: [pain management, pain intervention, pain relief, analgesia, analgesic given, pain treatment]
    rules:
      - pattern: '(?P<text>{analgesic})'
        near: 'pain|headache|discomfort|analgesia|\d+ (/|out of) 10'
        unless: 'allerg\w+'
        match: {Gave oxycodone for the pain.: oxycodone}
        no_match: [Tylenol for the fever.]
      - pattern: '(?P<text>analgesi(a|cs?)|pain (meds?|medications?|killers?)|painkillers?|pca|epidural|nerve block|(ice|heat|cold|warm) (packs?|pad|compress)|oral medications?)'
        near: 'manag\w+|given|gave|administered|controlled|receiv\w+|using|applied'
        match: {Pain is controlled with the PCA.: PCA}
        no_match: [No pain meds given.]

  chest pain:
    rows: [chest pain, angina, chest discomfort]
    presence: true
    rules:
      - pattern: 'chest (pains?|discomfort|pressure|heaviness)(?! (workup|work up|protocol|unit|clinic|pathway|free)\b)|cp|angina|(pain|ache|pressure|discomfort) (in|across) ({determiner} )?({word} )?chest|chest ~ hurts|(substernal|retrosternal) (pain|pressure|discomfort)'
        match: [Has pain across his chest.]
        no_match: [Denies CP., Chest pain workup is under way.]
      - value: absent
        pattern: '(chest pain|cp) free'
        match: [Chest pain free since noon.]
        no_match: [Not yet chest pain free.]

  headache:
    rows: [headache, head pain]
    presence: true
    rules:
      - pattern: 'head ?aches?|migraine|h / a|(?<!\bha )ha(?! ha\b)|head ~ (hurts|hurting|pounding|throbbing|splitting|aching|killing)|head pain|cephalgia'
        match: [Her head is pounding., HA 4/10.]
        no_match: [Denies headache.]
