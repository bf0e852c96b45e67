# Vital signs and body measures.
domain: vital signs
terms:
  systolic: '[4-9]\d|[12]\d\d|3[0-4]\d'
  diastolic: '[1-9]\d|1\d\d|2[0-2]\d'
  mixture: 'insulin|advair|seretide|symbicort|novolog|humalog|date|pap|pa|pulmonary|vision|acuity'
  bare vitals: '\b(vs|vitals|vital signs|obs)( (are|were|:|,))? \d+ (/|over) \d+ , '
  no dose before: '(?<!\b{mixture} (\w+ ){0,2}\d+ \S+ \d+)(?<!(\.\d /|/ (rr|resps?|respirations)( :)?) \d+ / \d+)'
  no dose after: '(?! ({mixture}|mg|mcg|chance|split|seconds?|minutes?|mins?|hours?|days?|of(?<= on \d+ of)|%|liters?|l|ml)(?!\S))'
findings:
  heart rate:
    rows: [heart rate, pulse, pulse rate, hr, apical pulse, apical rate, heart rate pulse, radial pulse rate, maternal heart rate]
    units: {/min: {possible: [0, 350], usual: [40, 140]}}
    said_as: ['{beats}/min', /min]
    rules:
      - anchor: 'heart ?(rates?|beat)|hrs?(?<!\d hrs)|ticker|pulse( rate)?|apical( (pulse|rate|heart rate))?|(ventricular|cardiac|radial) (rate|pulse)|heart (is )?(beating|going|racing|ticking)|bradying|bradied|braded|bradyed|taching'
        match: {Pulse is one oh eight.: 108, 'HR 92, down from 134.': 92}
        no_match: [Hold for a heart rate under 55., Pulse ox 95.]
      - anchor: 'tachy(cardi[ac])?|brady(cardi[ac])?|sinus( (rhythm|tach|tachy|tachycardia|brady|bradycardia))?|n?sr|afib|af|atrial (fibrillation|flutter)|rvr|svt|v tach|paced'
        match: {Sinus rhythm at 72.: 72}
        no_match: [Afib for 12 years.]
      - anchor: 'rate'
        near: 'sinus|afib|af|fibrillation|flutter|svt|rhythm|monitor|tele\w*|ecg|ekg|heart|pulse|paced'
        unless: '(saline|fluids?|drip|infusion|feed|flow|oxygen|breathing)'
        match: {'Monitor shows flutter, rate of 150.': 150}
        no_match: [Saline at a rate of 125.]
      - pattern: '(?<!\d )p( [:=])? (?P<number>[2-9]\d|[12]\d\d)|(?<=\d )p( [:=])? (?P<number>[2-9]\d|[12]\d\d)'
        near: 'bp|t|r|rr|temp|vs|vitals|spo2'
        match: {T 98.6 P 102 R 24.: 102}
        no_match: [See p 102 of the binder.]
      - pattern: '(?<={bare vitals})(?P<number>[4-9]\d|1\d\d)(?= [.,;]|$)'
        match: {'VS 110/68, 76.': 76}
        no_match: ['VS 110/68, 96%.']
      - anchor: 'pulse (pressure|deficit|volume)|(fetal|baby is) (heart rate|pulse)|(pedal|dorsalis pedis|peripheral|distal|tibial) pulse'
        ignore: true
        match: [Pulse pressure is 40.]
        no_match: [Pulse 40.]
  respiratory rate:
    rows: [respiratory rate, respirations, respiration rate, resp rate, rr, resps, resp, breathing rate, breaths per minute]
    units: {/min: {possible: [0, 120], usual: [9, 30]}}
    said_as: ['{breaths}/min']
    rules:
      - anchor: 'resp(iratory|iration|s)? rate|respirations?|resps?|rr|breathing( rate)?|respiratory|(tachy|brady)pne(a|ic)|breaths'
        match: {Resps twenty two.: 22, She is breathing 16.: 16}
        no_match: [Narcan is for respirations of 8 or less., Breathing 2 liters of oxygen.]
      - pattern: '(?<={bare vitals}\d+ , )(?P<number>[12]\d|3[0-4])(?= [.,;]|$)'
        match: {'VS 110/68, 76, 18.': 18}
        no_match: ['VS 110/68, 76, 98.']
      - pattern: 'r( [:=])? (?P<number>[1-6]\d|[4-9])(?! (/|\+|gauge|g|cm|mm))'
        near: '(bp|t|p|hr|temp)( [:=])? \d\S*'
        match: {T 98.6 P 102 R 24.: 24}
        no_match: [IV in the R 20 gauge.]
  oxygen saturation:
    rows: [oxygen saturation, pulse oximetry, pulse ox, spo2, o2 sat, o2 saturation, sats, saturation, oxygen level, peripheral oxygen saturation]
    units: {'%': {possible: [20, 100], usual: [85, 100]}}
    rules:
      - anchor: '((o2|oxygen|pulse ox) )?(sat(?! (up(?! to)|down(?! to)|out|in the|on the|him|her)\b)|sats|(?<!(iron|transferrin) )saturations?|satting|sating|saturating|saturates)( (levels?|readings?))?|spo2|(oxygen|o2) (levels?|readings?)|oxygenation|desat\w*|hypox\w+'
        match: {Sat ninety three.: 93, 'Was satting 87, now 95.': 95}
        no_match: [Keep the sats above 92., She sat up for 30 minutes.]
      - anchor: 'pulse ox(imet(ry|er))?( (readings?|levels?))?|oximet(ry|er)|pox'
        match: {She is 91 on the pulse ox.: 91}
        no_match: [Pulse 91.]
      - anchor: 'o2|oxygen'
        match: {O2 is 96.: 96}
        no_match: [Oxygen at 3 liters.]
      - pattern: '(?P<number>[5-9]\d|100)( %)? (on|in|breathing) (room air|ra|air|ambient air|(an? )?\d\S* (l|liters?|lpm)|(an?|the) (nonrebreather|nasal cannula|venturi))|(?P<number>[7-9]\d|100)( %)? ra'
        unless: '(pulse|hr|rate|pressure|bp|over|/|temp|temperature|fio2)( is| of| was)? \d+( %)? on'
        match: {Holding 96 on room air.: 96}
        no_match: [Pulse 96 on room air.]
      - pattern: '(?<={bare vitals}(\d\S* , ){0,3})(?P<number>[7-9]\d|100) %'
        match: {'VS 110/68, 76, 96%.': 96}
        no_match: ['VS 110/68, ate 75%.']
      - pattern: '(?<=(\d (l|liters?|lpm)|nonrebreather|bipap|high flow)( of (oxygen|o2))?( ,)?( and| but)? (he|she) is( only| still| just| at| sitting){0,3} )(?P<number>[5-7]\d|8[0-4])(?= [.,;]|$)'
        match: {Despite 15 liters he's 78.: 78}
        no_match: ["On 2 liters, she is 78 years old."]
      - pattern: 'setting (at )?(?P<number>[5-9]\d|100) %(?= on)'
        match: {setting 91 percent on the mask: 91}
        no_match: [The setting is 50 percent.]
      - anchor: 'venous (o2 |oxygen )?(sats?|saturation)'
        ignore: true
        match: [Venous sat 60.]
        no_match: [Sat 60.]
      - pattern:
          - '(?P<number>[6-9]\d|100) %(?= (\( |, |/ )?(on )?\d\d?(\.5)? (l|lnc|liters?|lpm)\b| (on |via )?(nc|nrb|hfnc|bipap|cpap)\b)'
          - '(?<=((he|she|patient) (is|was)|(had|found) (him|her))( (now|only|still|sitting|holding|reading|at|about|back|up|down|to)){0,3} )(?P<number>[6-9]\d|100) %(?! (of|sure|better|oxygen|o2|fio2|paced|v|weightbearing|back|independent|dependent|on the (vent|venturi))\b)'
        unless: 'fio2|ate|meals?|breakfast|lunch|dinner'
        match: {"93% 3L NC.": 93, "She is holding at 95 percent.": 95}
        no_match: ["He is 100 percent paced."]
  temperature:
    rows: [temperature, temp, body temperature, core temperature]
    units:
      Cel: {possible: [13, 47], usual: [35, 40]}
      '[degF]': {possible: [55, 117], usual: [95, 104]}
    said_as: [Cel, '[degF]']
    rules:
      - anchor: 'temps?|temperatures?|t ?max|tympanic|axillary|(a)?febrile|fever|(a)?pyrexi(a|al)|hypothermi[ac]|spik(ed|ing)|burning up|thermometers?'
        match: {Thirty seven five for a temp.: 37.5, Temp 101.8 F.: 101.8}
        no_match: [Call if the temp goes over 38.5., The room temperature is 68.]
      - pattern: 't( [:=])? (?P<number>(3\d|4[0-3]|9\d|10\d)(\.\d)?)'
        match: {T 100.4 P 102.: 100.4}
        no_match: [Fracture at T 12.]
      - pattern: '(?P<number>(3\d|4[0-3]|9\d|10\d)(\.\d)?)( degrees)? (orally|rectally|oral|tympanic|axillary|temporal)(?! (intake|fluids?))'
        match: {She is 99.4 orally.: 99.4}
        no_match: [Took 100 oral fluids.]
      - pattern: '(?<={bare vitals}(\d\S* (% )?, ){0,3})(?P<number>(3[4-9]|4[01]|9[5-9]|10[0-6])\.\d)(?= [.,;]|$)'
        match: {'VS 110/68, 76, 37.1.': 37.1}
        no_match: ['VS 110/68, 98.2 kg.']
      - pattern: '(?<=(to|at|is|now) )(?P<number>(3[5-9]|4[01]|9[6-9]|10[0-5])\.\d)(?= [.,;]|$)'
        near: 'tylenol|acetaminophen|paracetamol|ibuprofen|motrin|antipyretic'
        unless: 'weight|weighs|kg|kilos|pounds|level|ha?ematocrit'
        match: {Tylenol brought her down to 37.5.: 37.5}
        no_match: [The acetaminophen level is 37.5.]
      - anchor: '(room|water|bath|fridge|ambient|outside|air|blanket|warmer|incubator|machine|fluid) temp(erature)?'
        ignore: true
        match: [Room temp is 22.]
        no_match: [Temp is 37.]
  systolic blood pressure:
    rows: [systolic blood pressure, systolic bp, systolic, sbp, blood pressure, bp, bp systolic, bp sys, sys bp, systolic pressure, nibp systolic, nibp]
    units: {'mm[Hg]': {possible: [0, 350], usual: [80, 200]}}
    rules:
      - pattern: '(?P<number>{systolic}) (/|over|on) ({diastolic}|palp\w*|p|doppler){no dose before}{no dose after}'
        match: {One forty over ninety.: 140, BP 108/58.: 108}
        no_match: [Gave 70/30 insulin., Ran 100 over 30 minutes.]
      - anchor: 'systolics?( (blood )?pressure| bp)?|top number|sbp|blood pressure|bp|nibp|hypotensive(?= (to|at|in)\b)|pressures(?= (are |have been )?in the \d)'
        match: {Systolic 60 by Doppler.: 60, Hypotensive to 64.: 64}
        no_match: [Hold for systolic under 100.]
      - pattern: '(?P<number>{systolic})(?<!(/|over|bed|room|pulse|rate|hr|sats?|temp) \d+) systolic(?= [.,;]|$)'
        match: {Pressure is 60 systolic.: 60}
        no_match: [Pulse 60 systolic 110.]
  diastolic blood pressure:
    rows: [diastolic blood pressure, diastolic bp, diastolic, dbp, bp diastolic, bp dia, dia bp, diastolic pressure, nibp diastolic]
    units: {'mm[Hg]': {possible: [0, 250], usual: [40, 120]}}
    rules:
      - pattern: '({systolic}) (/|over|on) (?P<number>{diastolic}){no dose before}{no dose after}'
        match: {One forty over ninety.: 90}
        no_match: [Pain 7/10.]
      - anchor: 'diastolics?( (blood )?pressure| bp)?|bottom number|dbp'
        match: {Diastolic is 54.: 54}
        no_match: [Diastolic failure for 10 years.]
  mean arterial pressure:
    rows: [mean arterial pressure, map, mean bp, mean blood pressure, mean pressure, nibp mean]
    units: {'mm[Hg]': {possible: [0, 300], usual: [60, 140]}}
    rules:
      - anchor: 'maps?|m a p|mean (arterial |blood )?(pressure|bp)|mean arterial|(a|the) mean'
        match: {MAP came up by 12 and is 68.: 68}
        no_match: [Keep the MAP above 65.]
      - pattern: '(?<=\d / \d{2,3} )\( (?P<number>\d{2,3}) \)'
        match: {ABP 114/56 (75).: 75}
        no_match: [Room 4 (75).]
  blood glucose:
    rows: [blood glucose, glucose, blood sugar, capillary blood glucose, capillary glucose, cbg, bg, bgl, bsl, poc glucose, fingerstick glucose, point of care glucose, bedside glucose]
    units:
      mg/dL: {possible: [10, 2500], usual: [60, 400]}
      mmol/L: {possible: [0.5, 45], usual: [3.3, 22]}
    rules:
      - anchor: '(blood )?(glucose|sugars?)|finger ?(stick|prick)|accu ?che(ck|k)|cbg|bgl?|bsl|fsbg|fsbs|fs|glucometer|hypoglyca?emic(?= (to|at)\b)'
        match: {Fingerstick 142.: 142, Her sugar has dropped to 3.4.: 3.4}
        no_match: [Treat a glucose below 70.]
      - pattern: '(bm|bs)( is| was| of| :)? (?P<number>\d\d?\.\d|[4-9]\d|[1-6]\d\d)(?! (ml|cc|am|pm))'
        match: {BM 6.2 before lunch.: 6.2}
        no_match: [BM x1 this morning.]
      - anchor: '(csf|urine|urinary|pleural|dialysate) (glucose|sugar)'
        ignore: true
        match: [CSF glucose 28.]
        no_match: [Serum glucose 28.]
  glucose beyond the meter:
    rows: [glucose beyond the meter]
    values: {high: [hi], low: [lo]}
    rules:
      - value: high
        pattern: '(glucometer|glucose|sugar|fingerstick|cbg) ~ (hi|too high to (read|register))'
        match: [Glucometer reads HI.]
        no_match: [Glucose is high at 210.]
      - value: low
        pattern: '(glucometer|glucose|sugar|fingerstick|cbg) ~ (lo|too low to (read|register))'
        match: [Fingerstick reads LO.]
        no_match: [Glucose is low at 62.]
  arrest:
    rows: [cardiac arrest, cardiopulmonary arrest]
    values: {present: ['yes']}
    rules:
      - pattern: 'pulseless(?! (foot|leg|limb|hand|arm|left|right))|no pulse(?= [.,;]|$)|not breathing(?= [.,;]| and|$)|(started|starting) (cpr|(chest )?compressions)'
        unless: 'foot|feet|leg|arm|hand|pedal|radial|tibial|pedis|limb|doppler|fistula|graft'
        match: ['No pulse, not breathing.']
        no_match: [The left foot is pulseless.]
  weight:
    rows: [weight, body weight, wt, daily weight, actual weight]
    units:
      kg: {possible: [0.2, 650], usual: [30, 250]}
      '[lb_av]': {possible: [0.5, 1400], usual: [66, 550]}
    said_as: [kg, '[lb_av]']
    rules:
      - anchor: 'weight|wt|weigh(s|ed|ing)?( in)?|(bed|standing|the) scales?|scale(?= (\w+ ){0,3}(says|reads|shows|said|read|gave)\b)'
        match: {Weighs two oh five pounds.: 205, 'Weight is up 3 pounds, at 187 pounds.': 187}
        no_match: [A weight gain of 2 kilos., My aide only weighs 110 pounds.]
      - anchor: 'weight (gain|loss|limit|change)|(dry|target|ideal|goal|birth|traction|usual|dosing) (body )?(weight|wt)|(pain|coma|morse|fall|braden|sliding) scale|weight ?bearing'
        ignore: true
        match: [Dry weight is 70 kilos.]
        no_match: [Weight is 70 kilos.]
  height:
    rows: [height, body height, ht]
    units:
      cm: {possible: [20, 275], usual: [120, 215]}
      '[in_i]': {possible: [8, 108], usual: [47, 85]}
    rules:
      - anchor: 'height|ht|tall|stands'
        match: {He is 70 inches tall.: 70, Ht 168cm.: 168}
        no_match: [The incision is 12 centimeters.]
