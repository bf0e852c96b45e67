# `plain words: what a note or a rubric may say for them`. The plain words are rewritten in
# turn, so "migraine" meets "pain in the head". A leading "no" denies the rest.

# Shorthand
with: w
male: man, gentleman, guy, boy, mr, gent, yom
female: woman, lady, girl, mrs, yof
right: r
left: l
weight: wt, wgt, weigh
year: yr, yrs, y
month: mo, mos, mth, mths, mnth
week: wk, wks
hour: hr, hrs, h
minute: min, mins
second: sec, secs
weekend: wknd
history: hx, pmh, pmhx, psh, pshx, medical history
symptom: sx, sxs, complaint
medication: med, meds, medicine, rx, pill, tablet, prescription
over counter: otc
emergency: ed, er, emergency room, emergency department, urgent care
family: fh, fhx, fam, famhx, fmh, fmhx, relative, familial, family member, family history, runs in family
because: bc, b / c, due to, secondary to

# Denial, difficulty and change
"no": denies, denied, deny, never, not, without, none, nor, neither, negative, negs, negatives, lack of, lacks, absence of, absent, free of, nil, cannot recall, cannot remember, cannot think of, abstains from, avoids, nothing, nobody, no one, no one else, nobody else
difficulty: difficult, trouble, hard, hard time, struggle, struggling, problem, issue, unable, inability, cannot, could not, not able, not been able, can barely, can hardly, could barely, barely able, impairment, limited, too much to, impossible, can no longer, no longer able, effort, disturbed, disturbance, behind on, overdue
increase: increased, more, extra, higher, elevated, raised, excessive, excess, gain, gained, put on, gone up, went up, rising, has doubled, a lot, lots, heavy, heavier, heavily, ton, tons, too much, binge, nonstop, huge, gaining
decrease: decreased, less, reduced, low, poor, poorly, diminished, loss, lose, lost, losing, dropped, drop, shed, is down, are down, went down, gone down, declining, fewer, lighter, hardly, barely, cut back, worse than usual
unknown: not check, not checked, not measure, not measured, not ask, not asked, forgot to ask, not specified, not assessed, not discussed, not obtained, not take temp, not take temperature
also: as well
normal: normally, well, regular, healthy, alive and well, fine, ok, okay, good, stable, intact, unchanged, unaffected, nl, wnl, supple, unremarkable, noncontributory, as usual
change: changed, altered, different, alteration, abnormal, abnormality
relief: relieve, relieved, help, helped, helpful, improve, improved, improvement, better, ease, eased, eases, alleviate, alleviated, alleviating, benefit, resolves, resolved, goes away, go away, went away, subsides, settles, settled, respond, response, responsive, effective, soothes, calms, lets up, takes edge off, takes care of, fixes, fades, disappears, clears up, did trick, does trick, touch it, touched it, dent, budge, effect, difference, success, luck
no relief: unrelieved, ineffective, useless, unhelpful, unresponsive, refractory, did nothing, does nothing, do nothing, doing nothing, done nothing, not work, not working, no good, no use, no avail, about same, still same, failed, despite, did little, does little, not do much, not doing much, not do anything
worse: worsen, worsened, worsening, aggravate, aggravated, exacerbate, exacerbated, trigger, triggered, provoke, provoked, brought on, brings on, brings it on, bring it on, sets off, sets it off, set off, set it off, intensifies, precipitated, induced, flares with, flares when, acts up, ramps up, bothers, bother, bothered, progressive, progressively, progressing, escalating, unbearable
start: started, onset, began, begin, begun, since, duration, came on, come on, ongoing, going on, lasting, lasts, lasted, developed, appeared, first noticed, present for
sudden: suddenly, abrupt, abruptly, acute, acutely, all at once, out of nowhere, out of blue, instantly, thunderclap, without warning, within seconds, rapid onset, quickly
gradual: gradually, slowly, insidious, crept up, creeping, little by little, bit by bit, over time, steadily
constant: constantly, continuous, persistent, unremitting, all time, all day, always, never stops, never lets up, not let up, never goes away, not go away, around clock, steady
intermittent: intermittently, episodic, comes and goes, come and go, coming and going, on and off, off and on, waves, waxing and waning, waxes and wanes, sporadic, colicky, paroxysmal
occasional: occasionally, sometimes, now and then, once in while, rarely, socially, social, at times
scant: little, minimal, minimally, negligible, marginal, not much
frequent: frequently, frequency, often, many times, multiple times, repeatedly, recurrent, recurring, every hour, hourly
previous: previously, prior, past, before, once, earlier, formerly, former, used to, remote, ex
recent: recently, lately, new, newly, just
similar: same, like this, same thing, identical, doing this, this before
episode: attack, bout, spell, flare, event, occurrence
severe: excruciating, intense, terrible, awful, horrible, worst, agonizing, agony, extreme, bad, badly
mild: slight, slightly, minor, low grade
daily: every day, everyday, each day, per day, qd, / day, most days, nightly
night: nite, nocturnal, nighttime, overnight, bedtime, qhs, noc, midnight, small hours, in bed, evening
morning: a.m, first thing, on waking, upon waking, on awakening, breakfast, dawn
radiate: radiation, radiating, spread, spreads, shoots, shooting, travels to, travels down, travels up, travels into, traveling into, traveling down, traveling to, goes to, goes into, goes down, goes up, goes through, going down, going to, runs down, running down, moves to, moved to, moves down, migrated, migrating, extends, referred, wraps, shifted to, into, through to
no radiate: nonradiating, stays put, localized, stays in, 1 spot
bilateral: both, both sides, either side, symmetric, symmetrical
unilateral: 1 side, 1 sided, one side, one sided, half of

# Pain and sensation
pain: painful, hurt, hurts, ache, aching, achy, sore, soreness, discomfort, tender, tenderness, killing
no pain: painless, nontender, pain free
head pain: headache, ha, has headaches
chest pain: cp, angina
back pain: backache
lower back pain: lbp, lumbago
abdomen pain: stomachache, bellyache
ear pain: earache, otalgia
muscle pain: myalgia, body aches, aches all over, achy all over
joint pain: arthralgia
throat pain: pharyngitis, scratchy throat, raw throat
swallow pain: odynophagia
urine pain: dysuria
sex pain: dyspareunia
period pain: dysmenorrhea
worse breath: pleuritic
sharp: stabbing, knife, knifelike, piercing, jabbing, lancinating, ice pick
throbbing: pounding, pulsating, pulsatile, pulsing, thumping, hammering, throb
pressure: squeezing, crushing, tight, tightness, heaviness, vise, band, elephant, constricting, weight on
burning: burn, burns, stinging, stings, sting, fire, scalding, searing
cramp: cramping, crampy, spasm, charley horse
numb: numbness, loss of sensation, loss of feeling, no feeling, cannot feel, sensory loss, decreased sensation, sensory change, anesthesia
tingling: tingle, tingly, pins and needles, paresthesia, prickling, prickly, buzzing
weak: weakness, paresis, loss of strength, gives out, giving out, gives way, buckles, buckling, dropping things, drags, dragging
stiff: stiffness, rigid, rigidity, locked up, loosen up
itching: itchy, pruritic, scratching, scratches
swelling: swell, swelled, edema, edematous, puffy, puffiness, effusion, enlarged, enlargement, ballooned, blew up, puffed, fluid on, fluid in, bigger, twice size, engorged
red: redness, reddened, erythema, erythematous, pink, flushed, inflamed, bloodshot
warm: warmth, warmer, hot, heat, overheated
lump: mass, nodule, bump, knot, growth, bulge
rash: eruption, spots, blotches, skin lesion, skin changes, breakout
hives: urticaria, welts, wheals
contusion: ecchymosis, black and blue
pale: pallor, pasty, washed out

# General
fever: febrile, feverish, temp, temperature, tmax, burning up, running hot
no fever: afebrile, apyrexial
fever chills: f / c
chills: rigors, shivering, shivers, shivery, chattering
sweat: sweaty, sweating, diaphoresis, diaphoretic, perspiring, clammy, drenched, drenching, soaked sheets, soaks sheets, soaking sheets, soaks through sheets
fatigue: tired, exhausted, exhaustion, worn out, wiped out, drained, no energy, low energy, lack of energy, less energy, decreased energy, little energy, zero energy, lethargy, lethargic, rundown, feels run down, sluggish, weary, malaise, spent, no stamina
sleepy: drowsy, somnolence, somnolent, nodding off, nods off, dozing, dozes, naps, napping
decrease weight: clothes loose, clothes looser, clothes are loose, pants loose, pants looser, pants are loose, baggy, looks thinner, slimmer, belt notch
increase weight: clothes tight, clothes tighter, pants tight, pants tighter
unintentional: unintended, without trying, not trying, unexplained, unplanned, without dieting, not dieting, involuntary
appetite: hunger, hungry, desire to eat, interest in food, feel like eating, want to eat, po intake, oral intake
decrease appetite: anorexia, no appetite, not hungry, not eating, not want to eat, not feel like eating, off food, picks at, picking at, eating less, eats less, barely eating, barely eats, no interest in food, no desire to eat, lack of appetite, appetite gone, appetite is gone, refusing food, refuses food, not feeding
no change appetite: no appetite change, no appetite loss
increase appetite: polyphagia, ravenous, always hungry, eating more, eats more, starving
fluid intake: drinking fluids, drinking water, drinking well, liquids, sips, hydrating, hydration
thirst: thirsty, polydipsia, parched, drinking more water, drinking lots of water, guzzling
cold intolerance: always cold, feels cold, feeling cold, cold all time, freezing, chilly, cannot get warm, sensitive to cold, extra layers, bundles up, bundled up
heat intolerance: always hot, hot all time, cannot stand heat, sensitive to heat
hot flash: hot flush, flushing, vasomotor
sick: ill, illness, unwell, bug
injury: traumatic, injured, injure, accident, hurting it, hurt it, banged, bumped, knock, knocked, blow, struck, hit, twisted, twisting, mishap, sprain
no injury: atraumatic, nontraumatic
fall: fell, fallen, tripped, slipped, tumble, tumbled
allergy: allergic, allergies
no allergy: nka, nkda

# Heart and lungs
difficulty breath: dyspnea, dyspneic, winded, out of breath, catch breath, gasping, air hunger, get enough air, get air, puffed out, huffing, panting, labored breathing, suffocating, smothering, short winded
difficulty breath exertion: doe, soboe
difficulty breath lying: orthopnea, extra pillows, propped up, props up, sleeps in recliner, sleeps sitting up, sleeps upright
difficulty breath wake night: pnd, paroxysmal nocturnal dyspnea
breath: breathe, breathing, respiration, inspiration, inhale, inhaling, inhalation, breathing in
wheeze: wheezy, whistling, whistle
cough: hacking, hack
sputum: phlegm, mucus, mucous, productive, gunk, brings up, bringing up, coughs up, coughing up, wet cough
no sputum cough: dry cough, nonproductive, unproductive, dry hacking, cough is dry
cough blood: hemoptysis
palpitation: palps, heart racing, racing heart, heart races, heart pounding, pounding heart, heart pounds, fluttering, flutter, skipped beats, skipping beats, skips beat, heart skipping, fast heartbeat, rapid heartbeat, fast heart, rapid heart, irregular heartbeat, tachycardia, racing pulse, heart thumping, heart beating fast
exertion: exertional, exert, exercise, activity, physical activity, workout, working out, active
rest: resting, sitting down, sits down, sit down, when he stops, when she stops, on stopping, after stopping, pause, takes break
lying: lie, lies, lay, laying, lying down, lie down, lies down, lays down, supine, recumbent, flat, reclining
stand: standing, stood, upright, stands up, gets up, on feet, orthostatic, rising, getting up
bend: bending, bent, leaning, lean, stooping, flexion
lift: lifting, hoisting, hauling, carrying, picking up, picked up, heaving
move: movement, moving, motion
walk: walking, ambulate, ambulation, ambulating, gait, bear weight, weightbearing, put weight, putting weight, put wt, take weight, step on, stand on, get around
difficulty walk: limp, limping, hobbling, hobbles, antalgic, nonweightbearing
rhinorrhea: sniffles, sniffly, nose running, drippy nose, nasal discharge, coryza, snotty
congestion: congested, stuffy, stuffed up, blocked nose
hoarse: hoarseness, raspy, voice change, dysphonia, croaky
respiratory infection: upper respiratory infection, head cold, chest cold, common cold, had cold, has cold, cold symptoms, with cold, viral illness, viral infection
snore: snoring, sawing logs

# Gut
nausea: nauseous, nauseated, queasy, queasiness, sick to stomach, upset stomach, feel like vomiting
vomiting: vomit, vomited, threw up, throw up, thrown up, throws up, puke, puked, barfed, retching, keep anything down, keep food down
nausea vomiting: n / v
vomiting diarrhea: v / d
nausea vomiting diarrhea: n / v / d
vomiting blood: hematemesis, coffee ground
stool: bowel movement, bm, bms, feces, poop, poo, bowel, bowel habit, defecation, fecal
diarrhea: loose stool, watery stool, loose bm, loose bms, watery bm, watery bms, runny stool, liquid stool, loose bowel, the runs, stools are loose, stools loose, liquid bm, liquid bms, runny poop
constipation: constipated, hard stool, backed up, infrequent stool, infrequent bm, pellets
black stool: melena, tarry, like tar
blood stool: hematochezia, brbpr, rectal bleeding, blood per rectum, blood on toilet paper, blood in toilet
blood: bloody, bled, hemorrhage, spotting
black: dark, darker, darkened
bloating: bloated, distended, distension, distention, gassy
heartburn: reflux, acid reflux, gastroesophageal reflux disease, indigestion, dyspepsia, sour taste, acid taste, regurgitation
difficulty swallow: dysphagia, food sticks, food sticking, food gets stuck
yellow skin: jaundice, jaundiced, icteric, yellow eyes
no jaundice: anicteric
upper abdomen: epigastric, epigastrium, under ribs, below ribs, below sternum, pit of stomach
lower abdomen: suprapubic, hypogastric
umbilicus: periumbilical
abdomen: stomach, gut, quadrant
eat: ate, eaten, eating, meal, food, postprandial, dinner, lunch, supper, feeding, feeds
fatty: greasy, fried, oily, fast food, rich food

# Urine, sex and pregnancy
urine: urinate, urination, urinating, pee, peeing, pees, void, voiding, micturition, passing water, bladder, bathroom, toilet, restroom
blood urine: hematuria, pink urine, red urine, cola colored
frequent urine: polyuria
night urine: nocturia
urgency: urgent, urge, rush to, rushing to, hold it
incontinence: incontinent, leak, leaking, leakage, wetting, wets, soiling, loss of control, lost control, dribbling
no incontinence: continent
period: menses, menstrual, menstruation, menstruating, cycles, menstrual cycle, menstrual period
no period: amenorrhea
increase period: menorrhagia, soaking pads, soaks pads, flooding
irregular: erratic, unpredictable, all over place, skips months, irregularly
pregnant: pregnancy, gravid, expecting, gestation
birth: delivery, delivered, postpartum, childbirth, born
sex: sexual, sexually, sexually active, intercourse, coitus, intimate, sleeps with
no condom sex: unprotected
condom: protection, barrier
contraception: contraceptive, birth control
oral contraception: ocp, ocps, the pill, birth control pill, coc, bcp, bcps
discharge: drainage, draining, oozing, pus, purulent, secretions

# Nerves, senses and mind
dizzy: dizziness, lightheaded, light headed, lightheadedness, woozy, giddy, presyncope, swimmy
vertigo: spinning, spins, room spinning, whirling
loss of consciousness: syncope, syncopal, faint, fainted, passed out, pass out, passing out, passes out, blacked out, blackout, black out, unconscious, collapsed, lost consciousness, lose consciousness, knocked out, went out, keeled over
seizure: convulsion, convulsing, jerking, jerks, tonic clonic, sz
tremor: shaky, shaking, shakes, trembling, tremulous, jittery
confusion: confused, disoriented, muddled, foggy, groggy, altered mental status, ams, postictal, out of it, dazed
difficulty memory: forgetful, forgetfulness, forgets, forgetting, memory loss, amnesia, misplaces, cannot remember things
concentrate: concentration, focus, focusing, attention
difficulty concentrate: distracted, distractible, brain fog, mind wanders, scatterbrained
difficulty balance: unsteady, off balance, imbalance, ataxia, wobbly, staggering, stumbling, clumsy
speech: speak, speaking, talk, talking, words
difficulty speech: slurred, slurring, dysarthria, aphasia, garbled
vision: visual, sight, eyesight, seeing
blurry: blurred, blurring, fuzzy, hazy, out of focus
double vision: diplopia, seeing double
vision aura: zigzag, zig zag, flashing lights, flashes of light, scotoma, shimmering, sparkles, wavy lines, blind spot, squiggly
light sensitive: photophobia, photophobic, photosensitivity, light hurts, lights hurt, light bothers, lights bother, bothered by light, dark room, darkened room, sunglasses, bright light, lights off
sound sensitive: phonophobia, phonophobic, noise bothers, noise hurts, bothered by noise, quiet room, loud noise
sound: noise
sensitive: sensitivity, intolerance, intolerant, cannot tolerate, not tolerate
hearing: hear, auditory
decrease hearing: deaf, deafness, muffled, hard of hearing
ringing ear: tinnitus
neck stiff: nuchal rigidity, meningismus
sleep: asleep, slept, sleeping, slumber
difficulty sleep: insomnia, sleepless, tossing and turning, tosses and turns, lies awake, lying awake, lays awake, up all night, keeps up, keeps awake, not sleeping, not sleep, poor sleep, sleeps poorly, sleeping poorly, restless nights
sleep start: fall asleep, falling asleep, falls asleep, get to sleep, getting to sleep, drift off
wake sleep: wake, woke, woken, wakes, waking, awake, awoke, awaken, awakened, awakening, roused, out of sleep, out of dead sleep, interrupts sleep, sleep interrupted, sleep was interrupted, waking up, wakes up, woke up
depressed: depression, sad, sadness, low mood, feels down, feeling down, felt down, feels low, feeling low, blue, unhappy, miserable, down in dumps, gloomy, dysphoric, empty
cry: crying, tearful, weepy, in tears, weeping
decrease interest: anhedonia, no interest, not interested, no longer enjoys, not enjoy, no pleasure, no joy, nothing is fun, gave up hobbies, apathy, apathetic, no motivation, unmotivated, no longer cares, stopped enjoying
interest: enjoy, enjoyment, pleasure, hobbies, hobby
guilt: guilty, blames, worthless, worthlessness, burden, failure to family, ashamed
anxiety: anxious, nervous, nervousness, worry, worried, worrying, on edge, keyed up, tense, uneasy, nerves
panic: impending doom, going to die, terror, dread
irritable: irritability, cranky, fussy, snappy, snapping, short tempered, grumpy, moody, inconsolable
stress: stressed, stressful, stressor, overwhelmed, under pressure, deadline, strain at
mania: manic
suicide: suicidal, si, suicidal ideation, suicidal thoughts, self harm, kill himself, kill herself, killing himself, killing herself, harm himself, harm herself, harming himself, harming herself, hurting himself, hurting herself, end life, ending life, ending it, better off dead, wanting to die, wish to die
hallucination: avh, hearing voices, hears voices, seeing things, sees things
die: died, death, dead, deceased, passed away, bereaved, bereavement, funeral, widowed, killed

# Habits and circumstances
smoke: smoker, smoking, smokes, tobacco, tob, cigarette, cig, cigs, nicotine, lights up
smoke pack daily: ppd, pack day
smoke pack year: pk yr, pk yrs, py
quit smoke: former smoker, ex smoker, past smoker, previous smoker, prior smoker, used to smoke
no smoke: nonsmoker, nonsmoking
quit: gave up, given up, stopped, discontinued, ran out, run out, came off, kicked, not refill, not refilled, has been out of, is out of, no longer takes, no longer taking, off of
alcohol: drinker, drinks, drank, drinking, booze, alcoholic
no alcohol: teetotal, teetotaler, nondrinker, sober, abstains
drug: illicit, illicits, recreational drug, street drug, substance
inject drug: ivdu, ivda, iv drug, intravenous drug, shoots up
marijuana: cannabis, weed, pot, thc, mj, edibles
travel: trip, left town, out of town, left country, out of country, traveled, travelled, abroad, overseas, vacation, holiday in, returned from, back from, journey, visited
flight: flew, flown, plane, airplane, fly, flying, red eye
job: work, works, occupation, employed, employment, career, workplace, office, shift
retired: retiree, pensioner
job loss: unemployed, laid off, fired, out of work, jobless, made redundant
school: college, university, class, classes, student, exams, finals
alone: by himself, by herself, on own, solo
exposure: exposed, contact, around someone
vaccine: vaccinated, vaccination, immunization, immunized, shots, vax, booster, jabs, imms
no vaccine: unvaccinated, unimmunized
up to date: utd, current on, on schedule
miss: missed, skip, skipped, skips, forgot to take, noncompliant, nonadherent, nonadherence, noncompliance
surgery: operation, operated, surgical, postop, procedure
hospital: hospitalized, hospitalization, admitted, admission, inpatient
salt: salty, sodium
take: takes, taking, took, taken, use, uses, using, used, tried, tries, intake, consumption, consumes, prescribed

# Diseases said loosely
diabetes: diabetic, sugar disease, high sugars, sugar problems
hypertension: hypertensive, elevated bp, elevated blood pressure
high lipid: hyperlipidemia, hypercholesterolemia, dyslipidemia, cholesterol, lipids
myocardial infarction: stemi, nstemi, coronary event
cancer: ca, carcinoma, tumor, neoplasm
clot: blood clot, thrombosis, thrombus, embolism, embolus, vte
asthma: asthmatic, reactive airway
eczema: atopic dermatitis
seasonal allergy: hay fever, hayfever, allergic rhinitis
stone: calculus, calculi
gout big toe: podagra
big toe: 1 st mtp, first mtp, 1 st toe, first toe
colon: colorectal, bowel cancer
fracture: broke
obese: obesity, overweight
anemia: anemic, low iron, iron deficiency
chest center: substernal, retrosternal, sternum, sternal, breastbone, midsternal, midchest
center: central, middle, mid, midline
lower back: low back, lumbar, lumbosacral, small of back
lower leg: ble, rle, lle, le, lower extremity, lower extremities, lower limb
arm: upper extremity, upper extremities, upper limb, rue, lue, bue
buttock: butt, glute, gluteal
eye: ocular
face: facial
lymph node: lymphadenopathy, glands, nodes, lad

# Brands and plain names of drugs
acetaminophen: tylenol, panadol
ibuprofen: advil, motrin, nurofen
naproxen: aleve, naprosyn
nsaid: anti inflammatory, antiinflammatory, nonsteroidal
analgesic: painkiller, pain killer, pain medication, pain med, pain meds, pain reliever, pain pill
diuretic: water pill, water tablet, fluid pill
furosemide: lasix
anticoagulant: blood thinner, thinners, anticoagulation, anticoagulated
warfarin: coumadin
apixaban: eliquis
rivaroxaban: xarelto
atorvastatin: lipitor
albuterol: ventolin, proair
inhaler: puffer, mdi
levothyroxine: synthroid
omeprazole: prilosec
famotidine: pepcid
diphenhydramine: benadryl
cetirizine: zyrtec
loratadine: claritin
sertraline: zoloft
fluoxetine: prozac
zolpidem: ambien
sumatriptan: imitrex
nitroglycerin: nitro
ace inhibitor: acei, ace i

# People
father: dad, daddy, papa, paternal parent
mother: mom, mum, mommy, mama
sister: sis
brother: bro
grandmother: grandma, mgm, pgm, granny, nana
grandfather: grandpa, mgf, pgf, granddad
partner: spouse, significant other
child: kid, kids, children, toddler
coworker: colleague, co worker
roommate: room mate, housemate, flatmate
