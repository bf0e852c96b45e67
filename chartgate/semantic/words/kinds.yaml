# `class: its members`. A member in a note documents its class in a rubric, never the reverse.
members:
  previous: quit

  # People
  person: family, partner, friend, roommate, coworker, classmate, neighbor, child
  family: parent, sibling, grandparent, aunt, uncle, cousin, son, daughter, niece, nephew, grandson, granddaughter
  parent: father, mother
  sibling: brother, sister, twin
  grandparent: grandmother, grandfather
  partner: wife, husband, boyfriend, girlfriend, fiance, fiancee
  child: son, daughter, baby

  # The body
  site: head, neck, chest, abdomen, back, flank, pelvis, groin, arm, leg, buttock, kidney, liver, lung, heart, breast, colon, prostate, ovary, uterus, thyroid, pancreas, testicle, vagina, throat, eye, ear, nose, jaw
  head: temple, temporal, forehead, frontal, occiput, occipital, scalp, skull
  arm: shoulder, elbow, forearm, wrist, hand
  hand: finger, thumb, knuckle, palm, fingertip
  leg: hip, thigh, knee, calf, shin, ankle, foot
  foot: toe, heel, sole
  back: spine, scapula
  abdomen: umbilicus
  mouth: lip, tongue, gum, tooth
  joint: knee, hip, ankle, wrist, elbow, shoulder, knuckle
  extremity: arm, leg
  limb: arm, leg
  side: left, right, bilateral
  unilateral: left, right

  # Symptoms
  pain: quality, migraine
  quality: sharp, dull, throbbing, burning, cramp, pressure, gnawing, tearing
  dizzy: vertigo
  numb: tingling
  tingling: numb
  rash: hives, blister, vesicle, papule, petechiae, pimple
  swelling: lump
  change: increase, decrease, blurry, irregular, difficulty, double
  difficulty: decrease
  stool: diarrhea, constipation
  injury: fall, fracture, motor vehicle accident, crash, collision, tackle, tackled, whiplash, cut
  exertion: walk, stairs, climbing, uphill, hill, running, jogging, sport, mowing, shoveling, cycling, biking, gym, hiking, lift, yard, gardening, blocks
  sport: soccer, football, basketball, tennis, hockey, swimming, baseball, volleyball, rugby, golf
  move: walk, bend, lift, turning, rolling, reaching
  strain: lift, bearing down, valsalva, sneeze
  depressed: cry, hopeless
  anxiety: panic
  stress: divorce, breakup
  sputum: rusty
  color: yellow, green, white, brown, gray, clear

  # Diseases
  disease: diabetes, hypertension, asthma, cancer, stroke, migraine, gout, arthritis, epilepsy, dementia, anemia, eczema, lupus, glaucoma, osteoporosis, ulcer, stone, gallstone, clot, myocardial infarction, hypothyroidism, hyperthyroidism, aneurysm
  heart disease: myocardial infarction, coronary artery disease, congestive heart failure, heart failure, cabg, bypass, stent, cardiomyopathy, arrhythmia, atrial fibrillation
  coronary artery disease: myocardial infarction, cabg, bypass, stent
  thyroid disease: hypothyroidism, hyperthyroidism, hypothyroid, hyperthyroid, graves, hashimoto, goiter
  lung disease: asthma, chronic obstructive pulmonary disease, emphysema
  inflammatory bowel disease: crohn, crohns, ulcerative colitis, uc
  autoimmune: lupus, sle, rheumatoid, ra, hashimoto, graves, celiac, psoriasis
  arthritis: osteoarthritis, oa, ra, rheumatoid
  cancer: leukemia, lymphoma, melanoma, sarcoma
  dementia: alzheimer, alzheimers
  seizure: epilepsy
  stroke: transient ischemic attack
  clot: deep vein thrombosis, pe
  head pain: migraine
  urinary tract infection: bladder infection, cystitis, kidney infection, pyelonephritis, pyelo, urine infection
  sexually transmitted infection: chlamydia, gonorrhea, syphilis, herpes, hiv, trichomonas, pid
  sick: infection, cold, cough, diarrhea, vomiting
  infection: influenza, strep, virus, covid, pneumonia, bronchitis, sinusitis, cellulitis
  surgery: appendectomy, cholecystectomy, hysterectomy, cesarean, c section, replacement, bypass, cabg, repair, tonsillectomy, laparotomy
  appendectomy: appy, appendix out, appendix removed, appendix taken out
  cholecystectomy: chole, gallbladder out, gallbladder removed

  # Drugs
  medication: analgesic, diuretic, antibiotic, antacid, anticoagulant, antihistamine, antidepressant, statin, steroid, inhaler, laxative, antihypertensive, stimulant, sedative, decongestant, triptan, metformin, insulin, levothyroxine, nitroglycerin, lithium, digoxin, allopurinol, gabapentin, loperamide, multivitamin
  analgesic: acetaminophen, nsaid, opioid, excedrin
  nsaid: ibuprofen, naproxen, aspirin, diclofenac, meloxicam, indomethacin, ketorolac, celecoxib
  opioid: oxycodone, hydrocodone, morphine, tramadol, codeine, percocet, vicodin, norco, fentanyl
  diuretic: thiazide, furosemide, bumetanide, torsemide, spironolactone, triamterene
  thiazide: hydrochlorothiazide, chlorthalidone, indapamide, metolazone
  antihypertensive: ace inhibitor, beta blocker, losartan, valsartan, amlodipine, nifedipine, diltiazem, thiazide
  ace inhibitor: lisinopril, enalapril, ramipril, captopril, benazepril
  beta blocker: metoprolol, atenolol, propranolol, carvedilol, bisoprolol
  antibiotic: penicillin, azithromycin, z pack, zpak, doxycycline, ciprofloxacin, cipro, levofloxacin, clindamycin, cephalexin, keflex, bactrim, sulfa, nitrofurantoin, macrobid, metronidazole
  penicillin: amoxicillin, amox, augmentin, ampicillin
  antacid: tums, rolaids, maalox, mylanta, gaviscon, calcium carbonate, famotidine, ppi, pepto
  ppi: omeprazole, pantoprazole, esomeprazole, lansoprazole, nexium
  anticoagulant: warfarin, apixaban, rivaroxaban, dabigatran, heparin, enoxaparin, doac
  antihistamine: diphenhydramine, cetirizine, loratadine, fexofenadine, allegra, meclizine
  antidepressant: ssri, bupropion, venlafaxine, duloxetine, amitriptyline, mirtazapine, trazodone
  ssri: sertraline, fluoxetine, citalopram, escitalopram, lexapro, paroxetine
  statin: atorvastatin, simvastatin, rosuvastatin, pravastatin, crestor
  steroid: prednisone, prednisolone, dexamethasone, hydrocortisone, cortisone, methylprednisolone
  inhaler: albuterol, fluticasone, advair, symbicort, nebulizer
  laxative: senna, miralax, docusate, colace, bisacodyl, lactulose
  stimulant: adderall, ritalin, amphetamine, methylphenidate
  sedative: zolpidem, melatonin, benzodiazepine, lorazepam, alprazolam, xanax, diazepam
  decongestant: pseudoephedrine, sudafed, phenylephrine
  triptan: sumatriptan, rizatriptan
  over counter: acetaminophen, ibuprofen, naproxen, tums, excedrin
  contraception: oral contraception, condom, iud, implant, nexplanon, depo, tubal, nuvaring
  oral contraception: estrogen, ethinyl, sprintec, yaz, loestrin
  drug: marijuana, cocaine, heroin, meth, methamphetamine, ecstasy

  # Food, drink and circumstances
  alcohol: beer, wine, liquor
  beer: lager, ale, ipa, pint, 6 pack, 12 pack, brews
  liquor: whiskey, vodka, gin, rum, bourbon, tequila, scotch, cocktail, martini
  caffeine: coffee, espresso, latte, tea, cola, soda, energy drink, red bull, cold brew
  eat: seafood, dairy, fatty, spicy, meat, salad, snack
  seafood: shellfish, fish, sushi, salmon, tuna, sardine
  shellfish: shrimp, oyster, crab, lobster, clam, mussel, scallop, prawn
  dairy: milk, cheese, ice cream, yogurt
  fatty: burger, cheeseburger, fries, pizza, bacon, wings
  spicy: chili, curry, salsa, hot sauce, jalapeno
  meat: beef, steak, chicken, pork, hamburger, burger, ham
  salt: chips, pretzels, canned soup, pickles, ham, takeout, deli
  smoke: cigar, vape, pipe
  travel: flight, cruise, road trip, long drive
  pet: cat, dog, kitten, puppy, bird, parrot, hamster
  animal: pet, horse, cattle, bat, rodent
  outdoors: hiking, camping, woods, forest, trail, hunting
  insect: tick, mosquito, bee, wasp, spider, flea
  daycare: day care, preschool, nursery

# Within each of these classes, one member in place of another is a different finding.
exclusive: contraception, site, side, medication, disease, quality, color, liquor, pet

opposites:
  - increase, decrease
  - relief, worse
  - sudden, gradual
  - constant, intermittent
  - frequent, occasional
  - daily, occasional
  - mild, severe
  - upper, lower
  - unilateral, bilateral
  - morning, night
  - rest, exertion
  - lying, stand
  - warm, cold
  - diarrhea, constipation
  - before, after

# Words that say little about which feature is meant.
slight: take, symptom, history, feel, felt, report, recent, start, episode, previous, ago, known, associated, sensation, get, got, go, goes, make, when, while, during, after, because, about, time, level, amount, area, region, located, location, experience, notice, present, current, currently, significant, member, diagnosed, describe, like, other, than, usual, up, down, out, off, over, can, need, require, thing, cause, occur, happen, last, long, per, regular, regularly, habit, thought, one, 1, sign, evidence, mention, ask, document, state, only, still, keep, all, sided, come, at least, old, age
common: pain, change, increase, difficulty, disease, medication, severe, exposure, frequent, daily, lower, upper, radiate, skin, side, similar, live, center, unintentional, occasional, mild, day, year, week, body, sensitive, high, loss

# A feature with one of these may be documented by what is said of someone else.
social: exposure, die, stress, live, daycare, witness, travel
# And with one of these, by what is said of a partner.
intimate: divorce, sex, condom, contraception
