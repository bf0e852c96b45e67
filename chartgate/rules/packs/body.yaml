# Parts of the body and other pieces that the patterns of several packs share.
domain: general
terms:
  side: 'left|right|l|r|lt|rt|bilateral|both'
  aspect: >-
    upper|lower|mid|middle|low|anterior|posterior|medial|lateral|inner|outer|distal|proximal|central|big|great|little|index|ring
  arm: >-
    arms?|forearms?|hands?|fingers?|fingertips?|thumbs?|wrists?|elbows?|upper (extremit(y|ies)|limbs?)
  leg: >-
    legs?|foot|feet|toes?|calf|calves|shins?|thighs?|ankles?|knees?|soles?|lower (extremit(y|ies)|limbs?)
  joint: 'joints?|knees?|elbows?|wrists?|shoulders?|knuckles?'
  part:
    - '{arm}|{leg}|extremit(y|ies)|limbs?|shoulders?|hips?|heels?|forefoot|malleolus|stump|joints?'
    - 'head|scalp|occiput|forehead|temples?|face|jaw|chin|cheeks?|ears?|eyes?|nose|lips?|mouth|throat|neck'
    - 'chest( wall)?|sternum|ribs?|breasts?|axilla|back|spine|scapula|flanks?|loins?|trunk'
    - 'abdomen|belly|tummy|stomach|quadrants?|epigastrium|umbilicus|iliac fossa|groins?|pelvis|perineum'
    - 'sacrum|coccyx|tailbone|buttocks?|bottom|ischium|ischial tuberosity|trochanter|natal cleft'
    - '[rl][ul][qe]|b[ul]e|[rl]if'
    - '(incision|surgical|operative|drain|wound|injection|graft|donor) site'
  region: >-
    abdominal|epigastric|substernal|retrosternal|sternal|periumbilical|umbilical|suprapubic|pelvic|lumbar|thoracic|cervical|sacral|coccygeal|ischial|gluteal|perineal|inguinal|frontal|occipital|facial|plantar|midline|incisional
  site: >-
    (({side}|{aspect}|sided|(back|top|front|side|base|sole|ball) of( {determiner})?) ){0,4}({part}|{region}( area| region)?)
  determiner: 'the|his|her|their|my|your|that'
  # A word, or a word or mark, that a pattern may pass over without hiding a negation.
  word: '(?!(no|not|never|nor|without|cannot|denies)\b)\w+'
  token: '{word}|[,:/+()%]'
  scored: '((at|of|as|about|around|an?|is|rated|scored|assessed|marked|level) )*'
