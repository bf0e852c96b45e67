# Scores, volumes and rates.
terms:
  fluid: 'fluids?|bolus|saline|ns|lr|ringers?|water|urine|restriction|bag|blood|drank|drain\w*|diures\w+|output|intake|emesis|dialysis|uf|off|ascites|voided'
topics:
  laboratory: 'sodium|potassium|creatinine|lactate|platelets|hemoglobin|hgb|wbc|white (cell )?count|inr|bmi|ejection fraction|ef|troponin|thermostat|blanket|warmer|traction'
findings:
  pain score:
    domain: pain
    rows: [pain score, pain severity, pain, pain level, pain intensity, pain rating, pain scale, numeric pain rating, nrs pain, pain nrs, nrs]
    units: {'{score}': {possible: [0, 10]}}
    said_as: ['{of10}']
    options: ['{} out of 10', '{}/10']
    rules:
      - anchor: 'pain(?! (meds?|medications?|medicine|pills?|killers?|team|service)\b)( (score|level|severity|rating|scale|intensity))?|nrs|hurt(s|ing)?|discomfort|headache|ache|rat(es|ed|ing) (it|this|(the|his|her) ((left|right) )?{site})|(scale of|from) (0|1) (to|-) 10|(?<!\d )out of 10|0 (to|-) 10'
        match: {Pain is a six.: 6, 'Pain is no better, still 7 out of 10.': 7}
        no_match: [Oxycodone is for pain of seven or higher., Pain for 3 days.]
      - pattern: '(no|denies( any)?|without( any)?|not in( any)?|free of|no complaints? of|not (having|reporting|complaining of)( any)?) pain(?! (meds?|medication|medicine|relief|killers?|pills?|on|with|when|in|at the|to|during|score|assessment|goal|control|management|over|around|or (redness|swelling)))|pain free'
        value: 0
        unless: 'site|iv|0 is|(?<=\d )(out of|/) 10'
        match: [Denies pain.]
        no_match: [No pain on palpation., No pain relief yet.]
  pain goal:
    domain: pain
    rows: [pain goal, comfort goal, acceptable pain level, target pain score, pain target]
    units: {'{score}': {possible: [0, 10]}}
    options: ['{} out of 10', '{}/10']
    admits: [plan]
    rules:
      - anchor: '(pain|comfort)( (management|control|function))? (goal|target)|(goal|target|acceptable|tolerable) (for |of )?(his |her |the )?pain( (level|score))?'
        match: {Pain goal is a three.: 3}
        no_match: [Pain is a three.]
      - anchor: 'goal|target|aim(ing|s)?( for an? pain( (level|score))?)?|happy with|live with|settle for|like it( down)?|(wants?|hoping|hopes|like) (it |to (get|be|bring|keep) (it |(the|his|her) pain )?)(down )?(to|at)|would be (comfortable|happy|okay|content|satisfied) (at|with)'
        near: 'pain|(out of|/) 10|\[patient\]'
        match: {'Pain is 7 and her goal is 2.': 2}
        no_match: [The goal is 2 walks a day.]
  glasgow coma scale:
    domain: neurological
    rows: [glasgow coma scale, glasgow coma score, gcs, gcs total, glasgow coma scale total, glasgow]
    units: {'{score}': {possible: [3, 15], usual: [9, 15]}}
    rules:
      - anchor: 'gcs|glasgow( coma)?( (scale|score))?'
        match: {GCS is 14 out of 15.: 14}
        no_match: [Call for a GCS below 13.]
  pupil size:
    domain: neurological
    rows: [pupil size, pupil diameter, pupils size]
    units: {mm: {possible: [0.5, 10], usual: [2, 6]}}
    rules:
      - anchor: 'pupils?( size)?|perrla?|perla?|pearl'
        match: {PERRLA 4mm.: 4}
        no_match: [Pupils checked every 4 hours.]
  oxygen flow rate:
    domain: respiratory
    rows: [oxygen flow rate, oxygen flow, o2 flow rate, o2 flow, flow rate, o2 rate, oxygen rate, supplemental oxygen, oxygen, o2, liter flow]
    units: {L/min: {possible: [0, 80], usual: [0, 15]}}
    said_as: [L/min]
    rules:
      - anchor: 'o2|oxygen( (flow|therapy))?( rate)?|flow( rate)?'
        match: {Oxygen is at 3.: 3, 250 mL per minute of oxygen.: 250}
        no_match: [Oxygen is 96.]
      - anchor: '(nasal )?(cannula|prongs|specs)|nc|hfnc|high flow|mask|nonrebreather|nrb|venturi|optiflow'
        inferred: true
        match: {'LS dim, 3L NC.': 3}
        no_match: [Mask size 4.]
      - pattern: '(?<=(on|to|at|from|needing|needs|requiring|requires|receiving|getting|wearing) (a |about |just )?)(?P<number>\d\d?(\.\d+)?) (l|liters?)(?! (of )?{fluid}| (a|per|/) day)'
        unless: '{fluid} ... \S+ (l|liters?)|restrict\w+'
        match: {Satting 94 on two liters.: 2}
        no_match: [She is on a 2 liter fluid restriction.]
      - pattern: '(?<=despite )(?P<number>\d\d?) (l|liters?)(?=( ,)? (((his|her) )?sats?|spo2|(he|she) is (only |still )?(satting|[5-9]\d))\b)'
        match: {Despite 15 liters he's 78.: 15}
        no_match: [Despite 3 liters her pressure is low.]
  fio2:
    domain: respiratory
    rows: [fio2, fraction of inspired oxygen, inspired oxygen, oxygen concentration, o2 concentration]
    units:
      '%': {possible: [21, 100], usual: [21, 80]}
      '1': {possible: [0.21, 1], usual: [0.21, 0.8]}
    rules:
      - anchor: 'fio2|(fraction of )?inspired oxygen( (fraction|concentration))?|oxygen concentration'
        match: {FiO2 forty percent.: 40, FiO2 is 0.6.: 0.6}
        no_match: [Wean the FiO2 if he is over 94.]
      - pattern: '(?P<number>[2-9]\d|100) %(?= (venturi|venti|face ?mask|mask|trach collar|oxygen(?! (sat|level))|o2(?! sat)))|(?<=(venturi|venti|collar|bipap|cpap|vent|ventilator)( mask)?( set)?( (at|to|delivering))? )(?P<number>[2-6]\d) %'
        match: {Sat 92 on a 35% Venturi.: 35}
        no_match: [She has 95% oxygen saturation.]
  urine output:
    domain: genitourinary
    rows: [urine output, urinary output, uop, uo, urine volume, voided volume, urine, urine amount]
    units: {mL: {possible: [0, 20000], usual: [10, 4000]}}
    rules:
      - anchor: '(urine|urinary) (output|volume|out)|uop?|u / o|urine|void(ed|s|ing)?|peed|urinated|diuresed|foley|catheter|cath|cathed|urinal|idc'
        match: {Voided one fifty.: 150, Emptied 1200 mL out of the Foley.: 1200}
        no_match: [Voided twice., They want at least 30 mL of urine.]
      - anchor: 'output|put out'
        inferred: true
        topic: [urine, catheter]
        match: {Urine is amber and output was 300 mL.: 300}
        no_match: [The stoma output was 300 mL.]
      - anchor: 'balloon|flush(es|ed)?|irrigat\w+|bolus|spirometer'
        name: 'urine output: other volumes'
        ignore: true
        match: [The balloon holds 10 mL.]
        no_match: [Voided 10 mL.]
  bladder scan volume:
    domain: genitourinary
    rows: [bladder scan volume, bladder scan, bladder volume, post void residual, pvr, residual urine]
    units: {mL: {possible: [0, 6000], usual: [0, 1000]}}
    rules:
      - anchor: 'bladder (scan\w*|volume|ultrasound)( volume)?|scann(ed|ing) (\w+ )?bladder|post ?void( residual)?|pvr|residual (urine|volume)|(in|on) the bladder'
        match: {Bladder scan three seventy five.: 375}
        no_match: [Straight cath for a bladder scan over 400.]
      - anchor: 'scan|scanned|rescan\w*|residual|retaining'
        unless: 'ct|mri|gastric|feed\w*|tube|ng|badge|barcode'
        match: {Scan was 210.: 210}
        no_match: [Gastric residual was 210.]
  emesis volume:
    domain: gastrointestinal
    rows: [emesis volume, emesis, vomit volume, vomitus, emesis output, vomit]
    units: {mL: {possible: [0, 6000], usual: [0, 1000]}}
    rules:
      - anchor: '(emesis|vomit|vomitus)( volume)?|vomit(ed|ing)|(threw|thrown|throwing|brought) up|puked'
        match: {Vomited about 200 mL.: 200}
        no_match: [Vomited 3 times.]
  drain output:
    domain: skin
    rows: [drain output, drain volume, drainage volume, surgical drain output, jp output, jp drain output, wound drain output]
    units: {mL: {possible: [0, 10000], usual: [0, 800]}}
    rules:
      - anchor: 'drains?( output)?|jps?|j p|jackson pratt|hemovac|redivac|blake|penrose|chest tube|pigtail|wound vac'
        match: {JP had 60 mL.: 60}
        no_match: [The drain comes out once it is under 30.]
  oral intake:
    domain: nutrition
    rows: [oral intake, po intake, oral fluid intake, oral fluids, fluid intake, po fluids]
    units: {mL: {possible: [0, 15000], usual: [0, 5000]}}
    rules:
      - anchor: '(po|oral|fluid) (fluid )?(intake|fluids)|drank|drunk|drinking|po|by mouth|orally|sipped'
        unless: 'restrict\w+|mg|milligrams'
        match: {She has drunk 400 mL.: 400}
        no_match: [Gave 40 mg PO.]
      - anchor: 'intake|(took|taken|taking) in'
        inferred: true
        unless: 'iv|tube'
        match: {Intake was 600 mL.: 600}
        no_match: [Took in 900 calories.]
  meal eaten:
    domain: nutrition
    rows: [meal eaten, meal intake, meal percentage, percent of meal eaten, meal consumed, meal consumption, percent meal consumed, food intake, diet intake]
    units: {'%': {possible: [0, 100]}}
    rules:
      - anchor: 'ate|eat(s|en|ing)?|consum(ed|ing|ption)|meals?|(breakfast|lunch|dinner|supper)(?!(?<=\b(at|by|before) \w+) \d\S*( [.,;]|$))|tray|snacks|intake|appetite'
        inferred: true
        match: {Ate 75 percent of lunch.: 75}
        no_match: [Lunch is at 12.]
      - pattern: '(ate|eaten|had|finished|managed|took|eating)( about| only| around| just)? half(?! (an? |of an? )?(hour|liter|cup|glass|dose|tab\w*))'
        value: 50
        match: [He managed about half his lunch.]
        no_match: [She had half a glass of water.]
      - pattern: '(ate|eaten|finished|cleared|cleaned) (all( of)? (his|her|their)|everything|(his|her|the) (whole|entire|plate|tray))'
        value: 100
        match: [Ate all of her breakfast.]
        no_match: [She has not finished her tray.]
      - pattern: '(ate|eaten|had|managed)( about| only| just)? (a|1) quarter'
        value: 25
        match: [Ate only a quarter of it.]
        no_match: [Ate at a quarter past.]
      - pattern: '(ate|eaten|had|managed|finished)( about| only| just| around)? (3 quarters|3 / 4)(?! (of )?(an? )?(hour|liter|cup|glass|dose|tab\w*))'
        value: 75
        match: [He ate three quarters of his breakfast.]
        no_match: [Had three quarters of a cup.]
  caloric intake:
    domain: nutrition
    rows: [caloric intake, calorie intake, calorie count, calories, energy intake]
    units: {kcal: {possible: [0, 12000]}}
    said_as: [kcal]
    rules:
      - anchor: 'calori(c|e) (intake|count|consumption)|calories'
        match: {Calorie count came to fourteen fifty.: 1450, Took in 900 kilocalories.: 900}
        no_match: [The target is 1800 calories.]
  iv fluid rate:
    domain: lines
    rows: [iv fluid rate, iv rate, infusion rate, ivf rate, maintenance fluid rate]
    units: {mL/h: {possible: [0, 3000], usual: [0, 500]}}
    rules:
      - anchor: '(saline|ns|nss|lr|ringers?|ringer is|hartmann\w*|d5w?|ivf|iv fluids?|fluids|maintenance|plasmalyte|dextrose|drip|iv)(?= ((?!bolus)\S+ ){0,4}(at|to|rate|running|going|infusing|\d\S* \S+ (/|per|an)) )'
        unless: 'bolus|flush\w*|heparin|insulin|units|oral|drank|restrict\w+'
        match: {NS @ 75.: 75, Saline running at 125 mL an hour.: 125}
        no_match: [Gave a 500 mL saline bolus.]
  braden score:
    domain: skin
    rows: [braden score, braden, braden scale, braden total, braden scale score]
    units: {'{score}': {possible: [6, 23], usual: [10, 23]}}
    rules:
      - anchor: 'braden( (scale|score))*'
        match: {Braden 14.: 14}
        no_match: [Braden is due at 1400.]
  morse fall score:
    domain: safety
    rows: [morse fall score, morse, morse score, morse fall scale, fall risk total, fall risk score, fall score]
    units: {'{score}': {possible: [0, 125]}}
    rules:
      - anchor: 'morse( falls?)?( risk)?( (scale|score|assessment))*|mfs'
        match: {Morse score is eighty-five.: 85}
        no_match: [Morse is due in 4 hours.]
  fall risk score:
    domain: safety
    rows: [fall risk total, fall risk score, fall score]
    units: {'{score}': {possible: [0, 125]}}
    rules:
      - anchor: 'falls? (risk( (total|score|assessment))*|score)|hester davis|risk (of|for) falls?'
        match: {Fall risk score is 15.: 15}
        no_match: [Fall risk since 2 days.]
