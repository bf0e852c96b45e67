domain: neurological
topics:
  speech: 'speech(?! (therap\w+|and language|patholog\w+)\b)'
  strength: 'strength|grips?|power'
terms:
  numb: 'numb(ness)?|tingl(ing|y|es)|pins and needles|par(a)?esthesias?'
  numbness: '{numb}( (and|or|/|,) {numb})?( sensations?| feeling)?'
  reaches: '(?! (but|no|denies|pain|weakness|edema)\b) {token}'
  in talk: '(?! (to (?!(\w+ )?(questions?|me|us|commands|prompts|voice|verbal)\b)|(the |his |her )?call\b))'
findings:
  speech:
    rows: [speech, speech clarity, speech quality, speech pattern]
    values:
      clear: [normal, clear and coherent, intact]
      slurred: [dysarthric, dysarthria]
      garbled: [incoherent, unintelligible]
      aphasic: [aphasia, dysphasia, dysphasic]
      unable to speak: [nonverbal, mute, absent, none]
    rules:
      - value: clear
        pattern: '(clear|normal|fluent)( and \w+)? speech|speech( clarity)? ~ (clear|normal|fluent|intact|fine)|(speak(s|ing)|talk(s|ing)) clearly'
        match: [Speaking clearly.]
        no_match: [Speech is not clear.]
      - value: clear
        pattern: 'clear'
        topic: [speech]
        near: 'speech ... (not slurred|coherent|appropriate)|(it is|now) ~ clear|clear ~ now'
        match: [Speech coherent and clear.]
        no_match: ['Speech coherent, lungs clear.']
      - value: clear
        pattern:
          - '(speech( clarity)?|words) ~ (come out |comes out |coming out )?(good(?! to\b)|articulate|easy to understand|easily understood|crisp|distinct)'
          - '(speak|articulat|enunciat)(e|es|s|ing)? (\w+ly and )?clearly'
        match: [Her speech is easy to understand., Can speak clearly.]
        no_match: [Cannot speak clearly.]
      - value: clear
        pattern: 'clear(?= (today|now|again)\b)'
        topic: [speech]
        match: ['Speech was garbled, but is perfectly clear today.']
        no_match: ['Speech fine, lungs clear today.']
      - value: slurred
        pattern: 'slur(red|ring|ry|s)|dysarthri[ac]'
        match: [He is slurring his words.]
        no_match: [No slurred speech.]
      - value: garbled
        pattern: '(garbled|incoherent|unintelligible|jumbled) (speech|words)|(speech|words) ~ (garbled|incoherent|unintelligible|jumbled)|word salad'
        match: [Speech is garbled.]
        no_match: [The message was garbled.]
      - value: aphasic
        pattern: '(a|dys)phasi[ac]|word finding (difficult(y|ies)|trouble|problems)|(cannot|trouble|difficulty) (find(ing)?|get(ting)?) (his|her|the) words'
        unless: 'swallow\w*'
        match: [Expressive aphasia.]
        no_match: [No aphasia., Has dysphagia.]
      - value: unable to speak
        pattern: '(unable to|cannot|not able to) (speak|talk|verbali[sz]e)(?! (in|english|full|to|with|about|more)\b)|nonverbal(?! (cues?|signs?|pain|indicators?|communication)\b)|mute'
        match: [She is nonverbal.]
        no_match: [Unable to speak in full sentences.]
      - value: unable to speak
        pattern: 'inability to (speak|talk)(?! (in|english|full|to|with)\b)|(cannot|unable to) (get (any|a) words? out|produce (any )?(speech|words)|form (any )?words|communicate verbally)|lost (the|his|her) ability to speak'
        match: [Cannot get a word out.]
        no_match: [Inability to speak in full sentences.]

  speech content:
    rows: [speech content, thought content]
    quiet: true
    rules:
      - pattern: '(?<=\bspeech( content)? ~ (\w+ and )?)(?P<text>appropriate|inappropriate|coherent|logical|illogical|rambling|tangential|nonsensical|disorgani[sz]ed|repetitive)'
        match: {Speech is rambling.: rambling}
        no_match: [Speech is clear.]

  voice:
    rows: [voice, voice quality, vocal quality]
    rules:
      - pattern: '(?P<text>hoarse(ness)?|dysphoni[ac]|(raspy|husky|wet|gurgly|breathy|weak|muffled|strong|clear|normal)(?= voice\b))'
        match: {Has a raspy voice.: raspy}
        no_match: [Not hoarse.]
      - pattern: 'voice( quality)? ~ (?P<text>raspy|husky|wet|gurgly|breathy|weak|muffled|soft|strong|clear|normal)'
        match: {Voice sounds wet after drinking.: wet}
        no_match: [Opens eyes to voice.]

  communication:
    rows: [communication, communication sensory]
    values:
      inappropriate: [inappropriate communication, inappropriate communication 1]
      mildly inappropriate: [inappropriate communication is present but less severe, inappropriate communication, inappropriate]
      impaired: []
      normal: [intact, appropriate, no impairment]
      scored one: [communication sensory 1]
    rules:
      - value: scored one
        pattern: 'communication (/ |and )?sensory( score)? ~ {scored}1'
        match: [Communication sensory is scored one.]
        no_match: [Communication is limited to one word.]
      - value: inappropriate
        pattern: 'inappropriate communication|communicat(ion|es|ing) ~ inappropriate(ly)?'
        unless: '(less|not (too|that|very|as)?) ?severe|mild(ly)?|slight(ly)?'
        match: [Communication is inappropriate.]
        no_match: [Mildly inappropriate communication.]
      - value: mildly inappropriate
        pattern: 'inappropriate communication|communicat(ion|es|ing) ~ inappropriate(ly)?'
        near: '(less|not (too|that|very|as)?) ?severe|mild(ly)?|slight(ly)?'
        match: [Mild inappropriate communication today.]
        no_match: [Grossly inappropriate communication.]
      - value: mildly inappropriate
        pattern: 'communication({aside}| times){1,6} inappropriate'
        near: 'less severe|not (too|that|very|as) severe|milder'
        match: ['Communication is at times inappropriate, though less severe.']
        no_match: [Communication is appropriate and the pain less severe.]
      - value: impaired
        pattern: 'communication ~ (impaired|limited|difficult)|(difficulty|trouble) communicating|impaired communication'
        match: [Has trouble communicating.]
        no_match: [No difficulty communicating.]
      - value: normal
        pattern: 'communication ~ (appropriate|intact|normal)|communicat(es|ing) (well|appropriately|clearly)|(makes|(able to|can) make) (his |her )?needs known'
        match: [Able to make needs known.]
        no_match: [Unable to make her needs known.]

  response latency:
    rows: [response latency, response time, speed of response]
    values:
      delayed: [slow, slowed, increased]
      normal: [prompt]
    rules:
      - value: delayed
        pattern:
          - '(delayed|slow(ed)?) (verbal )?(responses?|replies|answers){in talk}|(?<!\b(pupils?|fever|pressure|infection|pain) ~ )slow to (respond|answer|reply){in talk}'
          - '(?<!\bpupil(lary)? )(responses?( latency| time)?|answers|replies) ~ (delayed|slow(ed)?)|(respond(s|ing)|answer(s|ing)) slowly|delay in (respon\w+|answering){in talk}'
        negated: normal
        match: [Slow to answer questions.]
        no_match: [Pupil response is slow., Slow to respond to the diuretic., A delay in answering the call light.]
      - value: delayed
        pattern:
          - '(lag|delay|long pauses?|latency) (before|in|with|when) ((he|she|his|her|their) )?(verbal )?(answer|respon|repl)\w+{in talk}'
          - 'tak(es|ing) ((him|her) )?(a (while|long time|moment|bit)|(a (bit|little) )?longer( than \w+)?|(some|extra) time|(a few|several) seconds) (to|before) ((he|she) )?(answer|respond|reply)s?{in talk}'
          - '(slower|sluggish|delayed|slow) (to|in|with|when) ((his|her) )?(respond(ing)?|responses|answer(s|ing)?){in talk}'
          - '(respon(ds|ding)|answer(s|ing))( to)?( questions)? (with|after) (a |some )?(\w+ )?(delay|lag|pause)'
          - 'latency ~ (delayed|prolonged|increased|long|slow)'
          - '(increased|prolonged) response (latency|time)'
        unless: 'pupils?|pupillary|fever|antibiotics?|pressure|pharmacy|team|lab'
        match: [Takes a long time to answer., Long pauses before she replies.]
        no_match: [Pupils are sluggish to respond.]
      - value: normal
        pattern: 'response (latency|time) ~ (normal|appropriate|prompt)|normal response (latency|time)|(respond(s|ing)|answer(s|ing)( questions)?) (promptly|without delay)'
        match: [Answers questions promptly.]
        no_match: [Does not answer promptly.]
      - value: normal
        pattern:
          - '(respond(s|ing)|answer(s|ing)|replies)( to)?( (my )?questions)? (right away|straight away|immediately|quickly|readily|without (any )?(hesitation|lag|delay))(?! to (?!(my )?questions))'
          - '(responses|answers|replies) ~ (prompt|quick|timely|immediate)'
          - '(prompt|quick|timely) (responses|answers|replies)'
          - 'quick to (answer|reply)'
          - 'response (latency|time) ~ (fine|good|wnl|within normal limits)'
        unless: 'pupils?|pupillary|staff|team|pharmacy|rate|pressure|sats?|fever|pain'
        match: [Replies without hesitation., Her answers are quick.]
        no_match: [Responds quickly to fluids.]

  facial droop:
    rows: [facial droop, facial symmetry, facial weakness, facial palsy, facial asymmetry]
    presence: true
    values:
      absent: [no facial droop, symmetrical, symmetric]
      left: [left facial droop, left droop, left sided]
      right: [right facial droop, right droop, right sided]
    rules:
      - pattern: '(facial|face|mouth) ~ (droop(s|ing|y)?|asymmetry|palsy)|(?<=\b(no|any|or|without) )droop|facial weakness'
        match: [New facial droop.]
        no_match: [No facial droop.]
      - value: left
        pattern: '(left|l) (sided? )?(facial |mouth )?droop(ing)?|(left|l) (sided? )?facial (weakness|palsy)|droop(s|ing)? ~ (on|to|of) (the |his |her )?left|left side of (the|his|her) (face|mouth) ~ droop\w*'
        negated: absent
        match: [Left-sided facial droop.]
        no_match: [Right facial droop.]
      - value: left
        pattern:
          - '(mouth|face|smile|lip) ~ (sag|droop|drop|pull)(s|ping|ging|ing|y)?( down)? (on|to) (the|his|her) left'
          - 'left (side|half|corner) of (the |his |her )?(face|mouth) ~ (sag|droop)\w*'
          - 'facial (droop(ing)?|weakness|asymmetry)( (is|was|noted|present|evident|noticeable|visible|observed|it|,|:|on|to|affecting|the|his|her)){1,7} left(?= side| sided| [.,;]|$)'
          - 'left sided? (droop|sag)\w* (of|in|to) (the|his|her) (face|mouth)'
        match: [The left corner of his mouth sags., Facial droop is evident on the left side.]
        no_match: [Her mouth sags on the right.]
      - value: right
        pattern: '(right|r) (sided? )?(facial |mouth )?droop(ing)?|(right|r) (sided? )?facial (weakness|palsy)|droop(s|ing)? ~ (on|to|of) (the |his |her )?right|right side of (the|his|her) (face|mouth) ~ droop\w*'
        negated: absent
        match: [Right-sided facial droop.]
        no_match: [No droop right now.]
      - value: right
        pattern:
          - '(mouth|face|smile|lip) ~ (sag|droop|drop|pull)(s|ping|ging|ing|y)?( down)? (on|to) (the|his|her) right'
          - 'right (side|half|corner) of (the |his |her )?(face|mouth) ~ (sag|droop)\w*'
          - 'facial (droop(ing)?|weakness|asymmetry)( (is|was|noted|present|evident|noticeable|visible|observed|it|,|:|on|to|affecting|the|his|her)){1,7} right(?= side| sided| [.,;]|$)'
          - 'right sided? (droop|sag)\w* (of|in|to) (the|his|her) (face|mouth)'
        match: [The right corner of his mouth sags., Facial droop is evident on the right side.]
        no_match: [Her mouth sags on the left.]
      - value: absent
        pattern: '(face|smile) ~ (symmetric(al)?|even|equal)|symmetric(al)? (face|smile)'
        match: [Smile is symmetrical.]
        no_match: [Face is not symmetrical.]
      - value: absent
        pattern: 'facial (symmetry|features|movements?|expressions?) ~ (intact|normal|maintained|preserved|symmetric(al)?)|facial droop ~ (absent|none)'
        match: [Facial symmetry is preserved.]
        no_match: [Facial symmetry is not intact.]

  strength:
    rows: [motor strength, strength, muscle strength, limb strength, limb power, motor power, motor function, grip strength]
    multiple: true
    opposites: [[normal, weak], [normal, generalized weakness], [strong, weak], [strong, generalized weakness], [normal, left-sided weakness], [normal, right-sided weakness], [left-sided weakness, right-sided weakness]]
    values:
      normal: [intact, full, equal, wnl]
      strong: [normal]
      weak: [weakness, decreased, reduced]
      generalized weakness: [general weakness, weak, weakness]
      left-sided weakness: [left weakness, left hemiparesis, weak, weakness]
      right-sided weakness: [right weakness, right hemiparesis, weak, weakness]
      5 out of 5: [5/5, '5', normal]
      4 out of 5: [4/5, '4']
      3 out of 5: [3/5, '3', weak]
      2 out of 5: [2/5, '2', weak]
      1 out of 5: [1/5, '1', weak]
      0 out of 5: [0/5, '0']
    rules:
      - value: normal
        pattern: '(?<!\bcough )(strength|power) ~ (equal and )?(normal|intact|full|good|wnl)|(normal|full|good) (motor |muscle )?(strength|power)(?! (feeds?|formula|of attorney)\b)|moves all (4 )?(extremities|limbs) (well|equally)'
        match: [Power is normal in all limbs.]
        no_match: [Cough strength is good.]
      - value: normal
        pattern: '(motor|muscle) (strength|function|power) ~ (within normal limits|normal|intact|preserved)'
        match: [Motor function is preserved.]
        no_match: [Motor function is not intact.]
      - value: strong
        pattern: '(?<!\bcough )(strength|grips?|grasps?) ~ (equal and )?strong|strong (and equal |equal )?(hand )?(grips?|grasps?)'
        match: [Grips equal and strong.]
        no_match: [Cough strength is strong.]
      - value: strong
        pattern: 'physically strong|strong (motor |muscle )strength|strong in (all (4 )?|both )(extremities|limbs|arms|legs)'
        match: [Strong in all four limbs.]
        no_match: [Strong in her faith.]
      - value: weak
        pattern: '(?<!\bcough )(strength|grips?|grasps?|power) ~ (it is )?(quite )?(on the )?(weak(er|ened)?|decreased|reduced|diminished|poor)|weakness in (his |her )?(motor|muscle) strength|(weak|decreased|reduced|poor) (motor |muscle |hand )?(strength|grips?)'
        unless: '[0-5] (/|out of) 5|general(ized)? weakness|sided'
        match: [Motor strength is reduced.]
        no_match: [Cough strength is weak.]
      - value: weak
        pattern: 'weakness (in|of) (both|(the |his |her )?(legs|arms|lower extremities|upper extremities))|(legs|arms) ~ weak|(bilateral (leg|arm)|(lower|upper) extremity) weakness(?<!\b(left|right) \w+ \w+ \w+)'
        unless: 'general(ized)? weakness'
        match: [Her legs are weak.]
        no_match: [Weakness in the left leg.]
      - value: generalized weakness
        pattern: '(generali[sz]ed|general|gen|global|diffuse|overall) (muscle |body |motor )?weakness|(generally|globally) weak|weak(ness)? (all over|throughout|in all (4 )?(limbs|extremities))'
        match: [Feels weak all over.]
        no_match: [No generalized weakness.]
      - value: generalized weakness
        pattern: '(?<!\b(sided?|left|right|l|r|facial|{arm}|{leg}) )weakness(?! (in|on|of|to)\b)|(?<=\b(feels?|feeling|he is|she is|patient is) (\w+ )?)weak(?! (on|in|down)\b)|decondition(ed|ing)'
        unless: 'generali[sz]ed|general|gen|all over'
        inferred: true
        match: [She feels very weak.]
        no_match: [Left arm weakness.]
      - value: generalized weakness
        pattern: 'weakness ~ (generali[sz]ed|diffuse|global|everywhere)|weak (everywhere|overall|in general|generally)'
        match: [The weakness is generalized.]
        no_match: [Weak in the left hand.]
      - value: left-sided weakness
        pattern: '(left|l) (sided? |{arm} (and {leg} )?|{leg} )?(weakness|hemi(paresis|plegia))|(weak(er|ness)?|hemi(paresis|plegia)) (on|in|down|of|to) (the |his |her )?left|left (side|{arm}|{leg}) ~ (weak(er)?|flaccid)|l[ul]e weakness'
        match: [Weaker on the left.]
        no_match: [No left-sided weakness.]
      - value: right-sided weakness
        pattern: '(right|r) (sided? |{arm} (and {leg} )?|{leg} )?(weakness|hemi(paresis|plegia))|(weak(er|ness)?|hemi(paresis|plegia)) (on|in|down|of|to) (the |his |her )?right|right (side|{arm}|{leg}) ~ (weak(er)?|flaccid)|r[ul]e weakness'
        match: [Dense right hemiplegia.]
        no_match: [Feels weak right now.]
      - value: 5 out of 5
        pattern: '5 (/|out of|over) 5'
        near: &power 'strength|power|motor|mae|grips?|extremities|limbs|[brl][ul]e'
        match: [Power 5/5 throughout.]
        no_match: [Surgery was on 5/5.]
      - value: 4 out of 5
        pattern: '4 (\+ )?(/|out of|over) 5'
        near: *power
        match: [Grip is four out of five.]
        no_match: [Took four out of five pills.]
      - value: 3 out of 5
        pattern: '3 (\+ )?(/|out of|over) 5'
        near: *power
        match: [LLE strength 3/5.]
        no_match: [Admitted 3/5.]
      - value: 2 out of 5
        pattern: '2 (/|out of|over) 5'
        near: *power
        match: [Leg power two out of five.]
        no_match: [Day two out of five of antibiotics.]
      - value: 1 out of 5
        pattern: '1 (/|out of|over) 5'
        near: *power
        match: [RUE strength 1/5.]
        no_match: [Dose one out of five.]
      - value: 0 out of 5
        pattern: '0 (/|out of|over) 5'
        near: *power
        match: [Strength is zero out of five.]
        no_match: [Scored zero out of five on recall.]

  numbness or tingling:
    rows: [numbness or tingling, numbness and tingling, numbness, tingling, paresthesia, altered sensation]
    presence: true
    rules:
      - pattern: '{numbness}'
        match: [Pins and needles in her toes.]
        no_match: [Denies numbness or tingling.]

  sensory symptoms:
    rows: [sensory symptoms, paresthesia location]
    multiple: true
    quiet: true
    values:
      upper extremities: [numbness and tingling in upper extremities]
      lower extremities: [numbness and tingling in lower extremities]
      right upper extremity: [right upper extremity numbness and tingling]
      left upper extremity: [left upper extremity numbness and tingling]
      right lower extremity: [right lower extremity numbness and tingling]
      left lower extremity: [left lower extremity numbness and tingling]
    rules:
      - value: upper extremities
        pattern: '{numbness}(?=({reaches}){0,7} (?<!(left|right|l|r) )(arms|hands|fingers|fingertips|bue|upper (and lower )?(extremit(y|ies)|limbs))\b)|(?<!\b(left|right) )(arms|hands|fingers|upper extremit(y|ies)) ~ (gone |went |going )?{numbness}'
        match: [Numbness and tingling in both hands.]
        no_match: [Tingling in the right hand.]
      - value: upper extremities
        pattern: '(?<=\bin (the|his|her|both) (arms|hands|upper extremities) (, )?(he|she|there) (is|has|reports|feels) (some )?){numbness}'
        match: [In the upper extremities she has tingling.]
        no_match: [In the upper extremities she has no tingling.]
      - value: lower extremities
        pattern: '{numbness}(?=({reaches}){0,7} (?<!(left|right|l|r) )(legs|feet|toes|ble|lower (extremit(y|ies)|limbs))\b)|(?<!\b(left|right) )(legs|feet|toes|lower extremit(y|ies)) ~ (gone |went |going )?{numbness}'
        match: [Both feet are numb and tingling.]
        no_match: [No numbness in the legs.]
      - value: lower extremities
        pattern: '(?<=\bin (the|his|her|both) (legs|feet|lower extremities) (, )?(he|she|there) (is|has|reports|feels) (some )?){numbness}'
        match: [In the lower extremities she has tingling.]
        no_match: [In the lower extremities she has no tingling.]
      - value: right upper extremity
        pattern: '{numbness}(?=({reaches}){0,6} ((right|r) (upper |lower )?{arm}|rue)\b)|((right|r) (upper |lower )?{arm}|rue) ~ (gone |went |going )?{numbness}'
        match: [N/T to RUE.]
        no_match: [Tingling in the left arm.]
      - value: left upper extremity
        pattern: '{numbness}(?=({reaches}){0,6} ((left|l) (upper |lower )?{arm}|lue)\b)|((left|l) (upper |lower )?{arm}|lue) ~ (gone |went |going )?{numbness}'
        match: [Left hand is numb and tingly.]
        no_match: [Tingling in the right arm.]
      - value: right lower extremity
        pattern: '{numbness}(?=({reaches}){0,6} ((right|r) (upper |lower )?{leg}|rle)\b)|((right|r) (upper |lower )?{leg}|rle) ~ (gone |went |going )?{numbness}'
        match: [Pins and needles down the right leg.]
        no_match: [Numb left foot.]
      - value: left lower extremity
        pattern: '{numbness}(?=({reaches}){0,6} ((left|l) (upper |lower )?{leg}|lle)\b)|((left|l) (upper |lower )?{leg}|lle) ~ (gone |went |going )?{numbness}'
        match: [Numbness and tingling in the left foot.]
        no_match: [Numbness in the right foot.]

  sensory perception:
    rows: [sensory perception, sensation, braden sensory perception, sensory function]
    values:
      intact: [no impairment, normal]
      no impairment: [intact, normal]
      slightly limited: [decreased, impaired]
      very limited: [decreased, impaired]
      completely limited: [absent]
      decreased: [reduced, diminished, impaired]
    rules:
      - value: intact
        pattern: '(sensation|sensory( perception| function)?) ~ (intact|normal)|(intact|normal|full) (sensation|sensory perception)'
        match: [Sensation is intact.]
        no_match: [Sensation is not intact.]
      - value: no impairment
        pattern: 'sensory( perception)? ~ (no impairments?|unimpaired|not impaired)|no (sensory (impairments?|deficits?|loss)|impairments? (in|of) sens\w+)'
        match: [No sensory deficits.]
        no_match: [Has a sensory deficit.]
      - value: no impairment
        pattern: 'no (impairments?|deficits?|limitations?) (noted )?(in|of|with|for) ((his|her|their) )?sens(ation|ory)'
        match: [No deficits in her sensation.]
        no_match: [Has deficits in sensation.]
      - value: slightly limited
        pattern: '(sensation|sensory( perception)?) ~ (to be )?(slightly|mildly|a bit|a little|somewhat) (limited|impaired|reduced|decreased|diminished)|(slightly|mildly) (limited|impaired|reduced|decreased) (sensation|sensory perception)'
        match: [Sensation is mildly reduced.]
        no_match: [Mobility is slightly limited.]
      - value: slightly limited
        pattern:
          - '(slight|mild|minor) (limitations?|impairment|deficits?|decrease|reduction) (in|of|with) ((his|her|their) )?(sensation|sensory)'
          - '(slight|mild) sensory (limitation|impairment|deficit|loss)s?'
          - 'sensory perception({aside}){0,5} (slightly limited|limited (, )?(just|only) slightly)'
        match: [A slight limitation in sensory perception.]
        no_match: ['Sensory perception is fine, mobility slightly limited.']
      - value: very limited
        pattern: 'sensory perception ~ (very|severely) (limited|impaired)'
        match: [Sensory perception very limited.]
        no_match: [Mobility very limited.]
      - value: completely limited
        pattern: 'sensory perception ~ completely limited'
        match: [Sensory perception is completely limited.]
        no_match: [Sensory perception is slightly limited.]
      - value: decreased
        pattern: '(decreased|reduced|diminished|impaired|loss of) sensation|sensation ~ (decreased|reduced|diminished|impaired)'
        match: [Reduced sensation in the feet.]
        no_match: [No loss of sensation.]

  neurovascular check:
    rows: [cms, cms movement, csm, neurovascular status, neurovascular check, circulation motion sensation]
    rules:
      - pattern: '(cms|csm|neurovascular(ly)?|circulation (, )?(motion|movement) (, )?(and )?sensation)( (movement|checks?|status|obs))? ~ (?P<text>intact|normal|good|wnl|impaired|decreased|limited|compromised)'
        match: {CMS checks are intact.: intact}
        no_match: [CMS checks every hour.]

  cranial nerves:
    rows: [cranial nerves, cranial nerve function]
    values:
      normal: [intact, grossly intact]
      abnormal: [impaired, deficit]
    rules:
      - value: normal
        pattern: '(cranial nerves?( functions?| exam(ination)?| assessment| testing| checks?)?|cn)( (ii|2) (to |through |- )?(xii|12))? ~ (grossly |check out |checked out |functioning |working )?(intact|normal(ly)?|properly|wnl|fine|unremarkable|within normal limits)|(normal|intact) cranial nerves?'
        negated: abnormal
        match: [CN II-XII grossly intact.]
        no_match: [Cranial nerves are not intact.]
      - value: abnormal
        pattern: 'cranial nerves?( functions?| exam)?( {word})? ~ (some )?(abnormal(ity|ities)?|impaired|impairment|deficits?|palsy|dysfunction)|(abnormalit(y|ies)|deficits?) (in|of|on) (the |his |her )?cranial nerves?|abnormal cranial nerves?|(third|sixth|seventh) nerve palsy'
        negated: normal
        match: [Cranial nerve exam is abnormal.]
        no_match: [No cranial nerve deficits.]

  reflexes:
    rows: [reflexes, motor reflexes, deep tendon reflexes]
    rules:
      - pattern: '(reflexes|dtrs?) ~ (?P<text>normal|intact|brisk|absent|diminished|sluggish|hyperactive|hypoactive|present|symmetric(al)?|[0-4] \+)'
        match: {Reflexes are brisk.: brisk}
        no_match: [Reflexes not tested.]
      - pattern: '(?P<text>(hyper|hypo|a)reflexi[ac]|(normal|intact|brisk|absent|diminished|hyperactive|hypoactive)(?= (motor |deep tendon )?reflexes\b))'
        match: {Diminished deep tendon reflexes.: Diminished}
        no_match: [No hyperreflexia.]

  seizure:
    rows: [seizure activity, seizures, convulsions]
    presence: true
    values:
      occasional: []
      frequent: []
    rules:
      - pattern: '(seizures?|sz)(?! (precautions?|pads?|prophylaxis|meds?|medications?|disorder|risk|protocol|threshold|history|chart|free)\b)( activity)?|seiz(ing|ed)|convuls(ions?|ing)|(having|had) a fit|tonic clonic'
        match: [Had a seizure at noon.]
        no_match: [On seizure precautions., No seizures.]
      - value: absent
        pattern: 'seizure free'
        match: [Seizure-free this shift.]
        no_match: [Not seizure free.]
      - value: occasional
        pattern: '(occasional|intermittent|infrequent|sporadic) seizures?|seizures?( activity)? ~ (occasional(ly)?|infrequent)'
        negated: absent
        match: [Has occasional seizures.]
        no_match: [Frequent seizures.]
      - value: occasional
        pattern:
          - 'seizures?( activity| episodes)? ~ (occur(s|ring)? |happen(s|ing)? )?(occasional(ly)?|intermittent(ly)?|sporadic(ally)?|now and then|from time to time|once in a while|on occasion)'
          - 'occasional(ly)? (has |having |experiences |episodes of |brief |focal )+seizures?'
        match: [Has seizures now and then., Occasional episodes of seizure activity.]
        no_match: [No seizures now.]
      - value: frequent
        pattern: '(frequent|repeated|recurrent|back to back) seizures?|seizures?( activity)? ~ frequent(ly)?'
        match: [Frequent seizures today.]
        no_match: [Infrequent seizures.]
      - value: frequent
        pattern: '(multiple|numerous|clusters? of|frequent episodes of) seizures?|seiz(ing|es) (frequently|repeatedly|often)|seizures ~ (occurring|happening|coming) (frequently|often)'
        unless: 'seizure (meds?|medications?|pads?|precautions)'
        match: [Seizing repeatedly.]
        no_match: [Multiple seizure medications.]

  dizziness:
    rows: [dizziness, dizzy, lightheadedness, dizziness or lightheadedness]
    presence: true
    rules:
      - pattern: 'dizz(y|iness)|light ?headed(ness)?|vertigo|woozy|giddy|giddiness|room ~ spin(s|ning)|(feels?|feeling|felt) faint'
        match: [Light-headed on standing.]
        no_match: [Denies dizziness.]

  syncope:
    rows: [syncope, fainting]
    presence: true
    rules:
      - pattern: '(?<!\b(near|pre) )syncop(e|al)|faint(ed|ing)|(passed|blacked) out'
        match: [Passed out in the bathroom.]
        no_match: [No syncope.]

  tremor:
    rows: [tremor, tremors]
    presence: true
    rules:
      - pattern: 'tremors?|tremulous|hands ~ shak(y|ing)|shaky hands'
        match: [Fine tremor of both hands.]
        no_match: [No tremor.]

  blurred vision:
    rows: [blurred vision, visual disturbance, vision changes]
    presence: true
    rules:
      - pattern: '(blurr(ed|y)|double) vision|vision ~ blurr(ed|y)|diplopia|(visual|vision) (changes|disturbances?)'
        match: [Vision is blurry.]
        no_match: [Denies visual changes.]

  hearing aid:
    rows: [hearing aid, hearing aids, hearing device]
    presence: true
    values:
      present: [using, in use, worn, in place]
      absent: [not using, not in use, not worn]
    rules:
      - pattern: 'hearing aide?s?'
        unless: 'at home|lost|missing|broken|batter(y|ies)|drawer|belongings|case|charg\w+|aide?s? ~ out'
        match: [Wearing both hearing aids.]
        no_match: [Does not use a hearing aid., Hearing aids are in the drawer.]
      - value: absent
        pattern: 'hearing aide?s? ~ (out|(on|in) the charger|(left )?at home|lost|missing|in (the|their|his|her) (drawer|case))'
        match: [Her hearing aids are at home.]
        no_match: [Hearing aids are in.]
      - value: absent
        pattern: '(will not|refuses to|declines to) (wear|use|put in) (his |her |their |the )?hearing aide?s?|(took out|taken out|removed) (his |her |the )hearing aide?s?'
        match: [Refuses to wear his hearing aids.]
        no_match: [Wears his hearing aids.]

  ears:
    rows: [ear examination, ears, ear exam]
    rules:
      - pattern: '(ears?( exam(ination)?| canals?)?|tympanic membranes?) ~ (?P<text>normal|clear|unremarkable|intact|red|inflamed|bulging|draining|impacted)'
        match: {Ear canals are clear.: clear}
        no_match: [Temp 37 in the ear.]
      - pattern: '(?P<text>(cerumen|ear ?wax)( impaction| buildup)?|otorrhea|ear (discharge|drainage))'
        match: {Some earwax on the left.: earwax}
        no_match: [No ear discharge.]
