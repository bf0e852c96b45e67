# How and where a vital sign was taken.
domain: vital signs
topics:
  blood pressure: 'cuff|bp|blood pressure|(?<!(chest|of|a|no) )pressure(?= (is |was )?\d)'
findings:
  temperature route:
    rows: [temperature route, temperature source, temperature site, temperature method, temp route,
      temp source, temp site, temp method]
    values:
      oral: [mouth, orally, PO]
      tympanic: [ear, aural]
      axillary: [axilla, armpit]
      temporal: [temporal artery, forehead]
      rectal: [rectum]
      bladder: [core]
      esophageal: [core]
    rules:
      - value: oral
        pattern: ['oral(ly)? (temp|temperature|thermometer|reading|t(?= \d))s?', '(?<=\b(temp|temperature|t|tmax|febrile|afebrile|fever)( (is|was|of|at|:|,|\(|taken|measured|checked|route|source|degrees?|celsius|fahrenheit|centigrade|[cf]|\d[\d.]*|via|the)){0,8} )(oral(ly)?|po|by mouth|under the tongue|sublingual(ly)?)(?! (intake|mucosa|care|fluids?|meds?|medications?|tylenol|paracetamol|acetaminophen|antibiotics?|cavity|\d{3}))', '(?<=\b(3[4-9]|4[01]|9[5-9]|10[0-6])\.\d( degrees)?( [cf]| celsius| fahrenheit)?( ,| \()? )oral(ly)?(?! (intake|mucosa|care|fluids?|meds?|medications?|tylenol|paracetamol|acetaminophen|antibiotics?))', 'orally(?= (\S+ ){0,2}(temp|temperature)\b)']
        match: [Temp 37.2 orally., Oral temp is 99.]
        no_match: ['Temp 37.2, oral mucosa dry.']
      - value: oral
        pattern: '(?<=\b(temp|temperature) (\S+ ){1,10})(taken|measured|checked|obtained|recorded) (orally|by mouth|(via|by|through) (the )?oral (route|method))'
        unless: 'tylenol|acetaminophen|paracetamol|ibuprofen|meds?|medications?|fluids?|ml|mg'
        match: ['Temp is up a little at 38, which I measured orally.']
        no_match: ['Temp 38, so Tylenol was taken orally.']
      - value: oral
        pattern: 'oral (source|route|method)'
        near: 'temp|temperature'
        unless: 'tylenol|acetaminophen|paracetamol|ibuprofen|meds?|medications?'
        match: [Temperature is 37.4 by the oral route.]
        no_match: [Takes his pills by the oral route.]
      - value: tympanic
        pattern: ['tympanic(ally)?(?! (membranes?|abdomen|to percussion|on percussion))', 'tymp', '(ear|aural) (temp|temperature|thermometer|probe|method|reading)', '(?<=\b((temp|temperature|t) \S+|(3[4-9]|4[01]|9[5-9]|10[0-6])\.\d) (\S+ ){0,4})(in|by|via|from) (the |his |her )?((left|right) )?ear']
        unless: 'abdomen|percussion'
        match: [37.6 tympanic.]
        no_match: [Tympanic membranes are intact.]
      - value: axillary
        pattern: ['(axillary|underarm|armpit) (temp|temperature|t(?= \d))', '(?<=\b(temp|temperature|t|(3[4-9]|9[5-9]|10[0-6])\.\d) (\S+ ){0,5})(axillary|axilla|ax|under (the|his|her) arm|armpit|underarm)(?! (nodes?|lymph|drain|dissection|rash|wound|incision|line))']
        match: [Temp 36.4 axillary.]
        no_match: ['Temp 37, axillary drain is patent.']
      - value: temporal
        pattern: ['(temporal( artery)?|forehead) (temp|temperature|thermometer|scan|scanner|t(?= \d))', '(?<=\b(temp|temperature|t|(3[4-9]|9[5-9]|10[0-6])\.\d) (\S+ ){0,5})(temporal(ly)?|(on|by|across) (the )?forehead)(?! (lobe|headache|arteritis|region|wasting|pain))']
        match: [Forehead scan reads 98.9.]
        no_match: ['Temp 37, temporal headache.']
      - value: rectal
        pattern: ['rectal (temp|temperature|probe|thermometer|t(?= \d))', '(?<=\b(temp|temperature|t|(3[0-9]|4[01]|9[0-9]|10[0-6])\.\d) (\S+ ){0,4})(rectal(ly)?|per rectum)(?! (tube|bleed\w*|exam|pain|tylenol|acetaminophen|paracetamol))']
        unless: 'suppository|gave|given'
        match: [Temp is 39.1 rectally.]
        no_match: ['Temp 39, Tylenol given rectally.']
      - value: bladder
        pattern: '(bladder|foley) (temp|temperature)|temp(erature)? sensing (foley|catheter)'
        match: [Bladder temp 36.1.]
        no_match: [Temp 36.1 and bladder scan 90.]
      - value: esophageal
        pattern: 'o?esophageal (temp|temperature|probe)'
        match: [Esophageal probe reads 35.]
        no_match: [Esophageal varices.]

  blood pressure site:
    rows: [blood pressure site, blood pressure location, bp site, bp location, cuff site,
      cuff location, bp arm, blood pressure limb]
    values:
      left arm: [left upper arm, L arm, LUE, left upper extremity, left]
      right arm: [right upper arm, R arm, RUE, right upper extremity, right]
      left leg: [L leg, LLE, left lower extremity, leg]
      right leg: [R leg, RLE, right lower extremity, leg]
    rules:
      - value: left arm
        pattern: ['(?<=\b(bps?|nibp|pressures?|systolic|cuff|\d\d\d? (/|over) \d\d\d?)( (?!iv\b|piv|picc|pain|line|fistula|no\b|not\b|ulcer|injury|sore|dressing|wound|weak\w*|numb\w*|tingl\w+|avoid|edema|swelling|heart|pulse|\.)\S+){0,8} )((left|l|lt) (upper arm|arm|forearm|wrist|upper extremity)|lue)(?! (is )?(iv|piv|picc|pain|weak\w*|numb\w*|fistula|swollen|swelling|edema|restricted|drift|sling|cast|wound|dressing))', '((left|l|lt) (upper arm|arm|forearm|wrist|upper extremity)|lue)(?=( ,| :| is| was| reads)? (bp|blood pressure|pressure|cuff|\d\d\d? (/|over) \d\d\d?)\b)']
        near: 'bps?|nibp|blood pressures?|systolic|cuff|\d\d\d? (/|over) \d\d\d?'
        match: [BP 124/70 in the left arm., Systolic is 130 on the left arm.]
        no_match: [No blood pressures in the left arm., 'BP 124/70, IV in the left arm.']
      - value: right arm
        pattern: ['(?<=\b(bps?|nibp|pressures?|systolic|cuff|\d\d\d? (/|over) \d\d\d?)( (?!iv\b|piv|picc|pain|line|fistula|no\b|not\b|ulcer|injury|sore|dressing|wound|weak\w*|numb\w*|tingl\w+|avoid|edema|swelling|heart|pulse|\.)\S+){0,8} )((right|r|rt) (upper arm|arm|forearm|wrist|upper extremity)|rue)(?! (is )?(iv|piv|picc|pain|weak\w*|numb\w*|fistula|swollen|swelling|edema|restricted|drift|sling|cast|wound|dressing))', '((right|r|rt) (upper arm|arm|forearm|wrist|upper extremity)|rue)(?=( ,| :| is| was| reads)? (bp|blood pressure|pressure|cuff|\d\d\d? (/|over) \d\d\d?)\b)']
        near: 'bps?|nibp|blood pressures?|systolic|cuff|\d\d\d? (/|over) \d\d\d?'
        match: [BP 124/70 in the right arm.]
        no_match: [No blood pressures in the right arm., 'BP 124/70, IV in the right arm.', 'Cuff is on, with numbness in the right arm.']
      - value: left leg
        pattern: ['(?<=\b(bps?|nibp|pressures?|systolic|cuff|\d\d\d? (/|over) \d\d\d?)( (?!iv\b|piv|picc|pain|line|fistula|no\b|not\b|ulcer|injury|sore|dressing|wound|weak\w*|numb\w*|tingl\w+|avoid|edema|swelling|heart|pulse|\.)\S+){0,8} )((left|l|lt) (leg|calf|thigh|ankle|lower extremity)|lle)(?! (is )?(iv|piv|picc|pain|weak\w*|numb\w*|fistula|swollen|swelling|edema|restricted|drift|sling|cast|wound|dressing))', '((left|l|lt) (leg|calf|thigh|ankle|lower extremity)|lle)(?=( ,| :| is| was| reads)? (bp|blood pressure|pressure|cuff|\d\d\d? (/|over) \d\d\d?)\b)']
        near: 'bps?|nibp|blood pressures?|systolic|cuff|\d\d\d? (/|over) \d\d\d?'
        match: [BP 124/70 in the left leg.]
        no_match: [No blood pressures in the left leg., 'BP 124/70, IV in the left leg.']
      - value: right leg
        pattern: ['(?<=\b(bps?|nibp|pressures?|systolic|cuff|\d\d\d? (/|over) \d\d\d?)( (?!iv\b|piv|picc|pain|line|fistula|no\b|not\b|ulcer|injury|sore|dressing|wound|weak\w*|numb\w*|tingl\w+|avoid|edema|swelling|heart|pulse|\.)\S+){0,8} )((right|r|rt) (leg|calf|thigh|ankle|lower extremity)|rle)(?! (is )?(iv|piv|picc|pain|weak\w*|numb\w*|fistula|swollen|swelling|edema|restricted|drift|sling|cast|wound|dressing))', '((right|r|rt) (leg|calf|thigh|ankle|lower extremity)|rle)(?=( ,| :| is| was| reads)? (bp|blood pressure|pressure|cuff|\d\d\d? (/|over) \d\d\d?)\b)']
        near: 'bps?|nibp|blood pressures?|systolic|cuff|\d\d\d? (/|over) \d\d\d?'
        match: [BP 124/70 in the right leg.]
        no_match: [No blood pressures in the right leg., 'BP 124/70, IV in the right leg.']
      - value: left arm
        pattern: '(?<=([.,]|wait|mean|that|was|is) (on |in )?(the |his |her )?)left arm(?= [.,;]|$)'
        topic: [blood pressure]
        match: ["BP 120 over 80, I checked twice. Left arm."]
        no_match: ["The IV is new. Left arm."]
      - value: left leg
        pattern: '(?<=([.,]|wait|mean|that|was|is) (on |in )?(the |his |her )?)left leg(?= [.,;]|$)'
        topic: [blood pressure]
        match: ["BP 120 over 80, I checked twice. Left leg."]
        no_match: ["The IV is new. Left leg."]
      - value: right arm
        pattern: '(?<=([.,]|wait|mean|that|was|is) (on |in )?(the |his |her )?)right arm(?= [.,;]|$)'
        topic: [blood pressure]
        match: ["BP 120 over 80, I checked twice. Right arm."]
        no_match: ["The IV is new. Right arm."]
      - value: right leg
        pattern: '(?<=([.,]|wait|mean|that|was|is) (on |in )?(the |his |her )?)right leg(?= [.,;]|$)'
        topic: [blood pressure]
        match: ["BP 120 over 80, I checked twice. Right leg."]
        no_match: ["The IV is new. Right leg."]

  blood pressure method:
    rows: [blood pressure method, bp method, blood pressure source, bp source, blood pressure device]
    values:
      automatic: [automatic cuff, automated, automated cuff, NIBP, machine, oscillometric, noninvasive, cuff]
      manual: [manual cuff, auscultated, auscultation, noninvasive, cuff]
      arterial line: [art line, a-line, arterial, invasive]
      doppler: []
    rules:
      - value: automatic
        pattern: '(automatic(ally)?|automated|auto|electronic|oscillometric)(?! (arterial|art|implant\w*|defib\w*))|(on|by|with|from|off) (the )?(vitals )?machine|machine cuff|(bp|blood pressure|vitals) machine|digital (cuff|monitor)|dinamap|dynamap|nibp'
        near: 'bps?|nibp|pressures?|systolic|map|cuff|\d\d\d? (/|over) \d\d\d?'
        unless: 'cpap|bipap|dialysis'
        match: [BP 130/80 by automated cuff.]
        no_match: [The bed adjusts automatically.]
      - value: automatic
        pattern: 'automat(ic|ed) (method|reading|measurement|device|monitor)'
        topic: [blood pressure]
        match: [BP is 126 over 70. That was an automated reading.]
        no_match: [Glucose is 90. That was an automated reading.]
      - value: manual
        pattern: 'manual(ly)?(?! (pressure (held|applied|to)|handling|disimpact\w*|pulse|count))|sphygmomanometer'
        near: 'bps?|pressures?|cuff|\d\d\d? (/|over) \d\d\d?'
        unless: 'held|holding|applied|bleeding|ha?emostasis'
        match: [Rechecked manually at 150/88.]
        no_match: [Held manual pressure on the groin.]
      - value: arterial line
        pattern: '(arterial|art) line|aline|abp|(?<!(has|had|got|needs|placed|put in|start|started|draw|drew) )a line(?! (of|in|for|is in))'
        near: 'bps?|abp|pressures?|map|systolic|reading|reads|\d\d\d? (/|over) \d\d\d?'
        match: [A-line reads 110/58.]
        no_match: [Arterial line dressing changed.]
      - value: doppler
        pattern: '(by|with|via) doppler|doppler (bp|pressure)'
        near: 'bp|pressure|systolic|map'
        unless: 'pulses'
        match: [Systolic 74 by Doppler.]
        no_match: [Pedal pulses by Doppler.]

  heart rate source:
    rows: [heart rate source, pulse source, hr source, heart rate method, pulse method, pulse site]
    quiet: true
    values:
      monitor: [cardiac monitor, telemetry, ECG, EKG]
      apical: [auscultated, auscultation]
      radial: [palpated, palpation, manual]
      pulse oximeter: [pulse ox, oximeter, SpO2]
    rules:
      - value: monitor
        pattern: '(?<=(on|via|per|by|from|through|off|using|with|according to|source( is| :)?) (the |a |his |her )?)((cardiac|heart|bedside|continuous) )*(monitor|tele|telemetry)|(monitor|tele|telemetry) (shows|showing|reads|reading|says)'
        near: 'heart rate|hr|pulse(?! ox)|bpm|beats|rate'
        match: [Heart rate 90 per telemetry.]
        no_match: [We will monitor the heart rate.]
      - value: monitor
        inferred: true
        pattern: '(heart rate|hr|pulse) ~ (at )?(\d+ (bpm )?(, )?)?(being )?monitored'
        match: [Heart rate is being monitored.]
        no_match: [Urine output is being monitored.]
      - value: monitor
        pattern: '(?<=\b(that|this) (is|was) (\w+ )?(from|on|per|via) (the )?)(cardiac )?monitor'
        topic: [heart]
        match: [Pulse is 70. That is from the monitor.]
        no_match: [Sat is 95. That is from the monitor.]
      - value: apical
        pattern: 'apical( (pulse|rate|heart rate|hr))? ~ (of |at )?\d+|(?<=\d (bpm )?)apical(ly)?'
        match: [Apical pulse is 64.]
        no_match: [Small apical pneumothorax.]
      - value: radial
        pattern: 'radial( (pulse|rate))? ~ (of |at )?\d\d\d?|(?<=(pulse|hr|heart rate) (is )?\d+ (bpm )?)radial(ly)?(?! pulses)'
        match: [Radial pulse 76.]
        no_match: [Radial pulses 2+.]
      - value: pulse oximeter
        pattern: '(heart rate|hr|pulse) ~ \d+( bpm)? (on|by|per|from|via) (the )?(pulse ox\w*|oximeter|sat probe)'
        match: [Heart rate 88 by pulse ox.]
        no_match: [Sat 88 by pulse ox.]
