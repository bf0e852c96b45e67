# Rhythm, heart sounds and fluid balance.
domain: cardiovascular
terms:
  heart sound: '((slightly|very|soft|loud|systolic|diastolic) )*(normal|regular|irregular|diminished|distant|muffled|faint|audible|clear|crisp|s[1-4]|s [1-4]|murmurs?|gallops?|rubs?)'
topics:
  heart: 'heart( (rate|sounds?|tones?|rhythm))?(?! failure)|(?<!(last|per|this|an|/|\d) )hr|rhythm|apical|pulse(?! ox)'
findings:
  cardiac rhythm:
    rows: [cardiac rhythm, heart rhythm, rhythm, ecg rhythm, ekg rhythm, telemetry rhythm, telemetry,
      monitor rhythm, rhythm interpretation]
    values:
      normal sinus rhythm: [NSR, sinus rhythm, normal sinus, sinus, SR]
      sinus tachycardia: [sinus tach, ST, tachycardia]
      sinus bradycardia: [sinus brady, SB, bradycardia]
      sinus arrhythmia: []
      atrial fibrillation: [afib, AF, atrial fib, atrial fibrillation/flutter]
      atrial flutter: [a-flutter, flutter, atrial fibrillation/flutter]
      supraventricular tachycardia: [SVT]
      ventricular tachycardia: [VT, v-tach]
      ventricular fibrillation: [VF, v-fib]
      junctional: [junctional rhythm]
      paced: [paced rhythm, pacemaker rhythm]
      heart block: [AV block]
      first-degree block: [first-degree AV block, 1st degree AV block, first-degree heart block, heart block, AV block]
      second-degree block: [second-degree AV block, 2nd degree AV block, second-degree heart block, heart block, AV block]
      third-degree block: [third-degree AV block, 3rd degree AV block, complete heart block, heart block, AV block]
      asystole: []
    rules:
      - value: normal sinus rhythm
        pattern: '(normal|regular) sinus( rhythm)?(?! (tach|brady))|nsr|n s r|rsr'
        match: [NSR on tele.]
        no_match: [No longer in normal sinus rhythm.]
      - value: normal sinus rhythm
        pattern: ['sinus rhythm', '(?<=(in|to|into|shows|showing|rhythm( is| :)?|tele( :)?|running) )(sinus|sr)(?! (tach|brady|arrhythm|pause|arrest|infection|pressure|congestion|pain|tract|node))', '(sinus|sr)(?= (on (the )?(tele|monitor)|(at |in the )?[6-9]\d\b))']
        match: [She is back in sinus., SR 70s.]
        no_match: [He is in sinus tach., Has a sinus infection.]
      - value: normal sinus rhythm
        inferred: true
        pattern: '(cardiac|heart) rhythm ~ (normal|sinus)(?! (tach|brady|arrhythm|sinus))'
        match: [Cardiac rhythm is normal.]
        no_match: [Heart rhythm is sinus tach.]
      - value: sinus tachycardia
        pattern: ['sinus (tach|tachy|tachycardi[ac]|tack|tac)', 'stach', 'st(?= (on (the )?(tele|monitor)|(at )?1\d\d\b))', '(?<=(tele|telemetry|monitor|rhythm)( :| shows| is)? )st(?! (elev|depress|seg|chang))']
        match: [Sinus tach in the 110s., 'Tele: ST.']
        no_match: [Monitor shows ST elevation.]
      - value: sinus bradycardia
        pattern: ['sinus (brady|bradycardi[ac]|braidy)', 'sb(?= (on (the )?(tele|monitor)|(at )?[345]\d\b))', '(?<=(tele|telemetry|monitor|rhythm)( :| shows| is)? )sb']
        match: [Sinus brady at 50.]
        no_match: [SB assist to the chair.]
      - value: sinus arrhythmia
        pattern: 'sinus (arrhythmia|dysrhythmia)'
        match: [ECG shows sinus arrhythmia.]
        no_match: [No arrhythmia.]
      - value: atrial fibrillation
        pattern: '(atrial|a trial|arterial) fib(rillation)?|afib|af(?! (vss|and vss|, vss|/ vss))|afrvr'
        match: [In fast AF., Rate-controlled atrial fib.]
        no_match: [Her mother has A-fib., AF VSS.]
      - value: atrial flutter
        pattern: 'atrial flutter|aflutter|(?<!(feels?|felt|feeling|like|had|has) )a flutter(?! (valve|in|device))|(?<=(in|into|shows|showing) )flutter(?! valve)'
        match: [A-flutter with 2:1 conduction.]
        no_match: [Uses a flutter valve.]
      - value: supraventricular tachycardia
        pattern: 'supra ?ventricular tach\w*|p?svt|s v t|avnrt'
        match: [Now in SVT.]
        no_match: [Adenosine if SVT recurs.]
      - value: ventricular tachycardia
        pattern: '(?<!supra )ventricular tach\w*|(v|vee) (tach|tack)|vtach|(ns)?vt(?! (of )?\d{3} (ml|cc))|torsades'
        unless: 'peep|tidal'
        match: [Sustained V-tach.]
        no_match: ['Vt 450, PEEP 5.']
      - value: ventricular fibrillation
        pattern: 'ventricular fib(rillation)?|(v|vee) fib|vfib|(?<=(in|into|shows) )vf'
        match: [Monitor shows V-fib.]
        no_match: [VF intact to confrontation.]
      - value: junctional
        pattern: 'junctional( (escape )?rhythm)?(?! (nevus|tumou?r))'
        match: [Junctional rhythm at 44.]
        no_match: [No junctional beats.]
      - value: paced
        pattern: ['(v|a|av|bi ?v|ventricular(ly)?|atrial(ly)?|%|fully) paced', 'paced (rhythm|beats|at \d+|\d+|on (the )?(tele|monitor))', '(?<=(rhythm|tele|telemetry|monitor|ecg|ekg) (\S+ ){0,2})paced', 'pacemaker rhythm']
        match: [V-paced at 60.]
        no_match: [He paced the hallway.]
      - value: heart block
        pattern: '(heart|av|a v|atrioventricular) block|avb'
        match: [Tele shows AV block.]
        no_match: [The nerve block is working.]
      - value: first-degree block
        pattern: '(first|1 st) deg(ree)? ((heart |av |a v )?block|avb|hb)'
        match: [First-degree AV block.]
        no_match: [First-degree burn.]
      - value: second-degree block
        pattern: '(second|2 nd) deg(ree)? ((heart |av |a v )?block|avb|hb)|mobitz|wenckebach'
        match: [Mobitz type 2.]
        no_match: [Second-degree tear.]
      - value: third-degree block
        pattern: '((third|3 rd) deg(ree)?|complete) ((heart|av|a v) block|avb|hb)|(third|3 rd) degree block|chb'
        match: [In complete heart block.]
        no_match: [Third-degree burns.]
      - value: asystole
        pattern: 'asystol(e|ic)'
        match: [Asystole on the monitor.]
        no_match: [No asystole.]

  pulse regularity:
    rows: [pulse regularity, pulse rhythm, heart rhythm, apical pulse, heart rate regularity,
      cardiac regularity]
    quiet: true
    values:
      regular: []
      irregular: []
    rules:
      - value: regular
        pattern: '(regular|reg)(?! (diet|insulin|meds?|aware|informed|checks?|intervals?))'
        topic: [heart]
        match: [Pulse 72 and regular.]
        no_match: ['Pulse 72, regular diet.']
      - value: regular
        pattern: 'regular rate and rhythm|rrr'
        match: [Heart RRR.]
        no_match: [Irregular rate and rhythm.]
      - value: irregular
        pattern: '(irregularly )?(irregular|irreg)'
        topic: [heart]
        match: [Apical is irregularly irregular.]
        no_match: ['Pulse 80, breathing irregular.']

  heart sounds:
    rows: [heart sounds, heart tones, cardiac sounds, cardiac auscultation, heart auscultation]
    values:
      normal: [normal S1 S2, S1 S2, S1S2, S1 and S2, normal S1 and S2]
      murmur: [murmur present, abnormal]
      gallop: [extra heart sounds, S3/S4, abnormal]
      s3: [S3 gallop, gallop, S3/S4, extra heart sounds, abnormal]
      s4: [S4 gallop, gallop, S3/S4, extra heart sounds, abnormal]
      muffled: [distant, diminished, abnormal]
      rub: [friction rub, pericardial rub, pericardial friction rub, abnormal]
    rules:
      - value: normal
        pattern: ['(normal )?(s1|s 1)( and| ,| /)? (s2|s 2)', 'heart (sounds|tones) ~ (normal|wnl|within normal limits|dual)', 'normal heart (sounds|tones)']
        unless: '(?<!(no|without|or|nor) (\S+ ){0,3})(murmur|gallop|s3|s4|muffled|distant)|spine|sacral|vertebra\w*'
        match: ['S1 and S2, no murmur.']
        no_match: [S1 S2 with a loud murmur.]
      - value: murmur
        pattern: '(?<!to )murmur|murmurs(?! (to|something|about|in (his|her) sleep))'
        match: [Soft systolic murmur.]
        no_match: ['No murmurs, rubs or gallops.']
      - value: gallop
        pattern: 'gallop(s|ing)?|extra heart sound'
        match: [Gallop rhythm.]
        no_match: [No gallop.]
      - value: s3
        pattern: '(s3|s 3|third heart sound)( gallop)?'
        unless: 'spine|sacral|vertebra\w*|fracture'
        match: [An S3 is audible.]
        no_match: [Fracture of S3.]
      - value: s4
        pattern: '(s4|s 4|fourth heart sound)( gallop)?'
        unless: 'spine|sacral|vertebra\w*|fracture'
        match: [S4 gallop at the apex.]
        no_match: [No S3 or S4.]
      - value: muffled
        pattern: '(muffled|distant|faint|diminished) heart (sounds|tones)|heart (sounds|tones) ~ (muffled|distant|faint|diminished)'
        match: [Distant heart tones.]
        no_match: [Her voice is muffled.]
      - value: rub
        pattern: 'pericardial (friction )?rub'
        match: [Pericardial friction rub.]
        no_match: [Gave a back rub.]

  palpitations:
    rows: [palpitations]
    presence: true
    rules:
      - pattern: 'palpitations?|palps'
        match: [Complains of palpitations.]
        no_match: [Tender on palpation.]
      - pattern: ['heart ~ (feels |felt |like it is |keeps |started |starts )*(racing|pounding|fluttering|skipping|thumping|flip flopping|races|pounds|flutters|skips)', '(racing|pounding|fluttering) heart', '(flutter(ing|s)?|pounding|thumping) in (his|her|my|the|their) chest']
        match: [Her heart keeps racing.]
        no_match: [His thoughts are racing.]

  jugular venous distention:
    rows: [jugular venous distention, jugular venous distension, jugular vein distention, jvd,
      neck vein distention, neck veins, jvp, jugular venous pressure]
    presence: true
    values:
      present: [distended, raised, elevated]
      absent: [flat, not distended, not raised]
    rules:
      - pattern: 'jvd|(jugular|juggler)( venous| vein| veins| venus)? disten[st]ion|neck vein disten[st]ion'
        match: [JVD at 45 degrees.]
        no_match: [Neck supple without JVD.]
      - pattern: ['(neck veins?|jugular veins?|jugulars) ~ (distended|engorged|bulging|full|prominent|up|standing out)', '(distended|engorged|bulging|prominent) (neck veins?|jugular veins?|jugulars)', '(raised|elevated|increased) (jvp|jugular venous pressure)', '(jvp|jugular venous pressure) ~ (raised|elevated|increased|up|high)']
        match: [JVP is raised.]
        no_match: [Neck veins are not distended.]
      - pattern:
          - '(disten[st]ion|engorgement|bulging) (of|in) (the |his |her )?(jugular|neck) veins?'
          - '(jugular( venous| veins?)?|neck veins?) (engorgement|fullness)'
          - '(neck|jugular) veins ~ (visibly|markedly|obviously) (distended|engorged|bulging)'
          - 'veins in (the|his|her) neck ~ (distended|engorged|bulging|standing out|sticking out)'
        match: [There is distention of the neck veins., The veins in his neck are bulging.]
        no_match: [No distention of the jugular veins.]
      - value: absent
        pattern: '(neck veins?|jugular veins?|jugulars|jvp) ~ (flat|nondistended|normal)|flat (neck veins|jugulars?)'
        match: [Neck veins flat.]
        no_match: [Neck veins bulge when lying flat.]

  volume status:
    rows: [volume status, fluid status, hydration status, hydration, fluid volume status]
    values:
      euvolemic: [normovolemic, normal, adequate, well hydrated]
      hypovolemic: [dehydrated, volume depleted, fluid deficit, dry]
      hypervolemic: [fluid overload, overloaded, fluid overloaded, volume overload, fluid excess]
    rules:
      - value: euvolemic
        pattern: '(eu|normo)vola?emi[ac]|(?<!(keep|keeping|stay|staying) (\w+ )?)(well|adequately) hydrated'
        match: [Looks euvolemic.]
        no_match: [Told to stay well hydrated.]
      - value: hypovolemic
        pattern: 'hypovola?emic|dehydrated|(volume|fluid) deplet(ed|ion)|clinically dry'
        match: [He is clinically dehydrated.]
        no_match: [Does not look dehydrated.]
      - value: hypervolemic
        pattern: 'hypervola?emi[ac]|(fluid|volume) overloaded|(?<=(is|looks|appears|remains|in) )((fluid|volume) overload|overloaded)'
        match: [She is fluid overloaded.]
        no_match: [Watch for fluid overload.]

  volume status grade:
    rows: [volume status]
    quiet: true
    values:
      "0": [volume status 0]
      "1": [volume status 1]
      "2": [volume status 2]
      "3": [volume status 3]
      "4": [volume status 4]
    rules:
      - value: "0"
        pattern: 'volume status( (is|was|of|at|as|a|:|,|level|grade|score|rated|scored|graded|assessed|noted|recorded|marked|charted|about|around|currently|today|i|would|put|it|say)){0,7} 0(?! (l|liters?|kg|\+))'
        match: [Volume status is rated 0.]
        no_match: [Volume status is 0 liters positive.]
      - value: "1"
        pattern: 'volume status( (is|was|of|at|as|a|:|,|level|grade|score|rated|scored|graded|assessed|noted|recorded|marked|charted|about|around|currently|today|i|would|put|it|say)){0,7} 1(?! (l|liters?|kg|\+))'
        match: [Volume status is rated 1.]
        no_match: [Volume status is 1 liters positive.]
      - value: "2"
        pattern: 'volume status( (is|was|of|at|as|a|:|,|level|grade|score|rated|scored|graded|assessed|noted|recorded|marked|charted|about|around|currently|today|i|would|put|it|say)){0,7} 2(?! (l|liters?|kg|\+))'
        match: [Volume status is rated 2.]
        no_match: [Volume status is 2 liters positive.]
      - value: "3"
        pattern: 'volume status( (is|was|of|at|as|a|:|,|level|grade|score|rated|scored|graded|assessed|noted|recorded|marked|charted|about|around|currently|today|i|would|put|it|say)){0,7} 3(?! (l|liters?|kg|\+))'
        match: [Volume status is rated 3.]
        no_match: [Volume status is 3 liters positive.]
      - value: "4"
        pattern: 'volume status( (is|was|of|at|as|a|:|,|level|grade|score|rated|scored|graded|assessed|noted|recorded|marked|charted|about|around|currently|today|i|would|put|it|say)){0,7} 4(?! (l|liters?|kg|\+))'
        match: [Volume status is rated 4.]
        no_match: [Volume status is 4 liters positive.]

  heart sounds description:
    rows: [heart sounds, heart tones, cardiac auscultation]
    quiet: true
    rules:
      - pattern: 'heart (sounds|tones)( (is|are|were|they|well|noted|characteri[sz]ed|described|as|,|:)){0,6} (?P<text>({heart sound})(( ,| and| but| /| with| without| no| or){0,2} ({heart sound})){0,5})'
        match: {Heart sounds are distant but regular.: distant but regular, 'Heart tones: S1 S2, no murmur.': 'S1 S2, no murmur'}
        no_match: [Heart sounds were not assessed.]
      - pattern: '(?P<text>(normal )?(s1|s 1)( and| /)? (s2|s 2)|((soft|loud|harsh|systolic|diastolic|ejection|holosystolic) ){1,3}murmur|s[34] gallop)'
        match: {There is a loud systolic murmur.: loud systolic murmur}
        no_match: [No systolic murmur.]
      - pattern: '(?P<text>normal|regular|muffled|distant) heart (sounds|tones)'
        match: {Muffled heart tones.: Muffled}
        no_match: [Normal heart rate.]
