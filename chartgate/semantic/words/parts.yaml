# Greek and Latin word parts. Any root with any ending is read as its plain words: "otorrhea" is
# "ear discharge". A word that the other files list keeps its meaning there.
roots:
  ot: ear
  rhin: nose
  sinus: sinus
  pharyng: throat
  tonsill: tonsil
  gloss: tongue
  gingiv: gum
  odont: tooth
  ophthalm: eye
  cardi: heart
  mast: breast
  gastr: stomach
  hepat: liver
  splen: spleen
  col: colon
  proct: rectum
  nephr: kidney
  hyster: uterus
  oophor: ovary
  vagin: vagina
  orchi: testicle
  prostat: prostate
  thyroid: thyroid
  dors: back
  neur: nerve
  dermat: skin
endings:
  algia: pain
  odynia: pain
  orrhea: discharge
  orrhagia: hemorrhage
  omegaly: swelling
  opathy: disease
  ectomy: surgery
  oplasty: surgery
