# `name: other ways to write exactly that`. Code tables use these too, so nothing loose and no
# abbreviation with a second common meaning belongs here.

# Parts of the body
abdomen: abdominal, abd, abdo, belly, tummy
kidney: renal
urine: urinary
intestine: intestinal
liver: hepatic
heart: cardiac
lung: pulmonary
stomach: gastric
breast: mammary
femur: femoral
tibia: tibial
fibula: fibular
humerus: humeral
pelvis: pelvic
vagina: vaginal
rectum: rectal
uterus: uterine, womb
ovary: ovarian
prostate: prostatic
testicle: testis, testes, testicular
spine: spinal
nose: nasal
tooth: teeth
foot: feet
calf: calves
clavicle: collarbone, collar bone
scapula: shoulder blade
patella: kneecap
axilla: armpit, axillary
umbilicus: navel, belly button, umbilical
big toe: great toe, hallux
right lower quadrant: rlq
left lower quadrant: llq
right upper quadrant: ruq
left upper quadrant: luq
left: lt
right: rt
bilateral: bilat, bilaterally

# Diseases
hypertension: htn, high blood pressure, high bp, hbp
hypotension: low blood pressure, low bp
diabetes: diabetes mellitus, dm
type 2 diabetes: t2dm, dm2, dmii, dm ii, niddm, type ii diabetes
type 1 diabetes: t1dm, dm1, iddm, type i diabetes
hyperlipidemia: hld
hypercholesterolemia: high cholesterol
hypoglycemia: low blood sugar
hyperglycemia: high blood sugar
myocardial infarction: heart attack, mi
coronary artery disease: cad, coronary heart disease
congestive heart failure: chf
atrial fibrillation: afib, a fib
stroke: cva, cerebrovascular accident
transient ischemic attack: tia, mini stroke
deep vein thrombosis: dvt, deep venous thrombosis
chronic obstructive pulmonary disease: copd
obstructive sleep apnea: osa
tuberculosis: tb
pneumonia: pna
influenza: flu
upper respiratory infection: uri, urti, upper respiratory tract infection
urinary tract infection: uti
sexually transmitted infection: sti, std, sexually transmitted disease
gastroesophageal reflux disease: gerd, gord
peptic ulcer disease: pud
inflammatory bowel disease: ibd
irritable bowel syndrome: ibs
chronic kidney disease: ckd
acute kidney injury: aki
end stage renal disease: esrd
benign prostatic hyperplasia: bph
polycystic ovary syndrome: pcos
kidney stone: nephrolithiasis, renal calculus, renal calculi
gallstone: cholelithiasis, gall stone
hypothyroidism: underactive thyroid
hyperthyroidism: overactive thyroid
herpes zoster: shingles
varicella: chickenpox, chicken pox
pertussis: whooping cough
pressure ulcer: bedsore, bed sore, pressure sore, pressure injury, decubitus ulcer
cancer: malignant neoplasm, malignant tumor, malignancy
hemorrhage: bleeding, bleed
swelling: swollen
contusion: bruise, bruising
injury: trauma
obstruction: blockage
dependence: addiction, dependency
impairment: impaired
sweating: perspiration
fracture: fx, fractured, broken
infection: infxn, infected
disease: dz

# Symptoms
dyspnea: shortness of breath, short of breath, sob, breathlessness, breathless
fever: pyrexia
vomiting: emesis, throwing up
syncope: fainting
itching: pruritus, itch
epistaxis: nosebleed, nose bleed
rhinorrhea: runny nose
hematuria: blood in urine
hemoptysis: coughing up blood
dysphagia: difficulty swallowing, trouble swallowing
dysuria: painful urination
jaundice: icterus
headache: cephalgia, cephalalgia
alopecia: hair loss
fatigue: tiredness
loss of consciousness: loc
motor vehicle accident: mva, mvc, motor vehicle collision
last menstrual period: lmp

# Drugs
acetaminophen: paracetamol, apap
aspirin: asa, acetylsalicylic acid
hydrochlorothiazide: hctz
furosemide: frusemide
albuterol: salbutamol
epinephrine: adrenaline
nitroglycerin: ntg, gtn, glyceryl trinitrate
penicillin: pcn
antibiotic: abx
alcohol: etoh
