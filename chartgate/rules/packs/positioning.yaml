domain: mobility
terms:
  lying: 'l(ying|ies|aying|ay)|turned|repositioned|positioned|rolled|resting|nursed|tilted|propped'
  head of bed: 'head of (the |his |her |their )?bed|hob|bed ?head|back ?rest'
  turning: 're ?position(ed|ing|s)?|turn(s|ed|ing)?|t and [rp]|position changes?'
  every: 'every|q|each'
  hours: 'hours?|hrs?|h'
  deformity: 'joint deformit(y|ies)|deformit(y|ies) (of|in) ({determiner} )?({word} )?joints?|deformed joints?|joints? ~ deformed'
findings:
  position:
    rows: [position, patient position, body position, positioning]
    values:
      supine: [on back, back, lying]
      prone: [lying]
      left side: [left lateral, left side lying, left, side lying, lying]
      right side: [right lateral, right side lying, right, side lying, lying]
      sitting: [seated, upright, sitting up]
      semi-fowlers: [semi-Fowler's, semi-recumbent]
      high fowlers: [high Fowler's, Fowler's, upright, sitting]
      lying: [lying down, in bed]
      standing: []
    rules:
      - value: supine
        pattern: 'supine|(?<=\b({lying}|flat|is|back|now|him|her) )(on|onto) (his|her|their) back(?<!\b(rash|wound|pain|bruise|sore) .{0,40})'
        match: [Lying on her back.]
        no_match: [The rash is on his back.]
      - value: prone
        pattern: '(?<!\b(accident|fall) )proned?(?! to\b)|{lying} (face down|on (his|her) (front|stomach|tummy))'
        match: [Nursed prone.]
        no_match: [Prone to falls.]
      - value: left side
        pattern: '({lying})( (him|her|patient|over|back|,|now|and is)){0,3} (on|onto|to|on to) ({determiner} )?(left|l)(?= side\b| [.,;]|$)( side)?|(?<=\b((he|she|patient) is|have (him|her)) (now )?)on (his|her) left side|left (lateral(?= position\b| decubitus\b| [.,;]|$)|side lying)'
        match: [Turned onto her left side.]
        no_match: [Weak on the left side.]
      - value: right side
        pattern: '({lying})( (him|her|patient|over|back|,|now|and is)){0,3} (on|onto|to|on to) ({determiner} )?(right|r)(?= side\b| [.,;]|$)( side)?|(?<=\b((he|she|patient) is|have (him|her)) (now )?)on (his|her) right side|right (lateral(?= position\b| decubitus\b| [.,;]|$)|side lying)'
        match: [He is on his right side.]
        no_match: [Tender on the right side.]
      - value: sitting
        pattern: '(?<!\b(mls?|mils|cc|ccs|fluid|urine|it is|that is|sats?|saturation is|rate is) )(sitting|seated)(?! (at|around|about) (about |around )?\d+\b| (with|in there|on \d+|right at|between|too long|positions)\b)|sat (up(right)?|out)(?! (to|from|at) \d+\b)|upright in (bed|the chair)'
        match: [Seated at the edge of the bed.]
        no_match: [Sats are sitting at 94.]
      - value: semi-fowlers
        pattern: 'semi (fowler(s| is)?|recumbent)'
        match: [In semi-Fowler's.]
        no_match: [In high Fowler's.]
      - value: high fowlers
        pattern: '(high|full) fowler(s| is)?'
        match: [Placed in high Fowler's.]
        no_match: [Mr. Fowler is asleep.]
      - value: lying
        pattern: '(lying|laying)(?! (and standing|/ standing|bp|blood pressure|about|to)\b)|(resting|remains) in bed'
        unless: 'supine|prone|side|(his|her) back'
        match: [Lying in bed.]
        no_match: [Lying and standing BP done.]
      - value: standing
        pattern: '(?<=\b(he|she|patient) is (now |currently )?)standing(?! by\b)'
        match: [He is standing at the sink.]
        no_match: [Dizzy on standing.]
      - value: sitting
        pattern: 'sits (up|upright|in (the|a|his|her) (chair|recliner))|(propped|positioned) upright|dangling (at|on) the (bedside|edge|side)'
        match: [She is positioned upright.]
        no_match: [The cylinder is upright.]

  repositioned:
    rows: [repositioned, repositioning, turned, turned and repositioned, position changed]
    presence: true
    values:
      present: [completed, done]
      absent: [not completed, not done, declined, refused]
    care: true
    rules:
      - pattern:
          - 're ?positioned(?! (the|his|her) (probe|tube|cuff|sensor|mask|catheter)\b)(?<!\b(probe|tube|cuff|sensor|mask|catheter) (was |is )?\w+)|(been|are|am) re ?positioning|re ?positioning ~ (done|completed|performed|provided)'
          - 'turned (him|her|the patient|patient)(?! (oxygen|o2|down|up|off|head)\b)|turned (over|(on|onto|to) ({determiner} )?({side}|side|back)|{every} \d)|(was|been|just|last) turned(?! (up|down|off|on|away)\b)|t and [rp]|last turn(?= (at|was)\b)|(done|did) ({word} ){1,3}turns?'
        match: [Turned him at two., Repositioning done.]
        no_match: [Repositioned the probe., Turned her oxygen down.]
      - value: absent
        pattern: '(declin|refus)(ed|es|ing) (to be |to |a |his |her |all )?{turning}'
        match: [Refused to be turned.]
        no_match: [Refused lunch.]
      - value: absent
        pattern: '(needs?|requires?|requiring) ({word} ){0,3}re ?positioning'
        inferred: true
        match: [Needs repositioning.]
        no_match: [Does not need repositioning.]
      - pattern: '(regular|frequent) re ?positioning|re ?positioning ({word} ){0,2}(regularly|frequently|{every})'
        inferred: true
        match: [Gets frequent repositioning.]
        no_match: [Pain eased by repositioning.]
      - value: absent
        pattern:
          - '(could|did|was|have|has) not (been )?(able to )?(get |do |finish |complete )?((the|his|her|\d+|o|clock|last|midnight) ){0,4}{turning}'
          - '{turning} did not (get done|happen)|{turning} ~ (refused|declined|skipped|missed|deferred|held)|(skipped|missed) ((the|his|her|\d+|o|clock|last) ){0,4}{turning}|would not let (me|us) (turn|reposition)'
        match: ["Couldn't get the two o'clock turn done."]
        no_match: ["Got the turn done."]
      - pattern: '(finished|completed) ((the|his|her|a|\d+|o|clock|last|noon|midnight|morning|evening|scheduled) ){0,4}(turns?(?! (at|in|on|with) the\b)|re ?positioning|position changes?)|log ?rolled|(changed|shifted|adjusted) (his|her|their|the patient is) position|position ~ changed|turns ~ (done|completed|up to date)'
        match: [Just finished his noon turn., We changed her position.]
        no_match: [Have not finished the turn.]
      - pattern: 're ?positioning ~ (taken care of|carried out|finished|complete|accomplished|up to date)|helped (him|her|them) (to )?(re ?position|turn over|change positions?)'
        match: [Repositioning was carried out.]
        no_match: [Repositioning was not carried out.]
      - value: absent
        pattern: 're ?positioning ~ (pending|overdue|incomplete|outstanding)'
        match: [Repositioning is overdue.]
        no_match: [Repositioning is not overdue.]

  turning frequency:
    rows: [positioning frequency, repositioning frequency, turning frequency, turn schedule, turning schedule]
    admits: [plan]
    values:
      every 2 hours: [q2h, 2 hourly]
      every 3 hours: [q3h, 3 hourly]
      every 4 hours: [q4h, 4 hourly]
      every 6 hours: [q6h, 6 hourly]
    rules:
      - value: every 2 hours
        pattern: '({turning}|positioning)( (regularly|frequently|routinely) ,)? ... ({every} 2( {hours})?|2 hourly|every couple of hours)|(q 2( {hours})?|2 hourly|2 hour) {turning}'
        match: [Two-hourly turns.]
        no_match: [Vitals every two hours.]
      - value: every 3 hours
        pattern: '({turning}|positioning) ... ({every} 3 {hours}|3 hourly)|(q 3( {hours})?|3 hourly) {turning}'
        match: [Turned every three hours.]
        no_match: [Feeds every three hours.]
      - value: every 4 hours
        pattern: '({turning}|positioning) ... ({every} 4( {hours})?|4 hourly)|(q 4( {hours})?|4 hourly) {turning}'
        match: [Repositioned q4h.]
        no_match: [Nebs q4h.]
      - value: every 6 hours
        pattern: '({turning}|positioning) ... ({every} 6( {hours})?|6 hourly)|(q 6( {hours})?|6 hourly) {turning}'
        match: [Repositioning every six hours.]
        no_match: [Tylenol every six hours.]
      - value: every 2 hours
        pattern: '({turning}|positioning)( frequency| schedule)?{as for}( (set|scheduled|done|at|for|on|a|to)){0,3} ({every} 2 {hours}|every other hour|2 hour(ly)? (schedule|intervals?))|every 2 {hours}( ,)? (we |for )?{turning}'
        match: [Every two hours we turn him.]
        no_match: [Every two hours we check his pupils.]
      - value: every 4 hours
        pattern: '({turning}|positioning)( frequency| schedule)?{as for}( (set|scheduled|done|at|for|on|a|to)){0,3} ({every} 4 {hours}|4 hour(ly)? (schedule|intervals?))|(every 4 {hours}( ,)? (we |for )?|4 hour ){turning}'
        match: [On a four-hour turning schedule.]
        no_match: [Every four hours we give morphine.]
      - value: every 6 hours
        pattern: '({turning}|positioning)( frequency| schedule)?{as for}( (set|scheduled|done|at|for|on|a|to)){0,3} ({every} 6 {hours}|6 hour(ly)? (schedule|intervals?))|(every 6 {hours}( ,)? (we |for )?|6 hour ){turning}'
        match: ['Turning schedule, that is every six hours.']
        no_match: [Every six hours we check the sugar.]
      - ignore: true
        pattern: 'turn(s|ing)?( ,| and)* cough(s|ing)?'
        match: [Turn and cough every two hours.]
        no_match: [Turn every two hours.]

  bed position:
    rows: [bed position, head of bed, head of bed position, hob]
    multiple: true
    opposites: [[raised, flat], [elevated, flat]]
    quiet: true
    values:
      raised: [elevated, up, head of bed raised]
      elevated: [raised, up, head of bed elevated]
      lowered: [low, lowest position]
      flat: []
      reclined: []
    care: true
    rules:
      - value: raised
        pattern: '(?<!\bhead of (the |his |her |their )?)bed( position)? ~ (in an? |kept )?(semi )?raised|raised (the |his |her )?bed(?! rails?\b)( position)?'
        match: [The bed is raised.]
        no_match: [Bed rails raised.]
      - value: raised
        pattern: 'rais(ed|ing|e) (the )?({head of bed})|({head of bed}) ~ (raised|(right )?up|(at |to )?(30|45|60|90))'
        match: [HOB up 30 degrees.]
        no_match: [Head of bed is flat.]
      - value: elevated
        pattern: '({head of bed}|(?<!\bin )bed( position)?) ~ (in an )?elevated|elevat(ed|ing) (the )?({head of bed}|bed)'
        match: [Head of bed elevated.]
        no_match: ['In bed, elevated heart rate.']
      - value: lowered
        pattern: '{bed low}'
        match: [Bed in the lowest position.]
        no_match: [Bed four has low sats.]
      - value: flat
        pattern: '({head of bed}|bed( position)?) ~ (positioned |kept |laid )?flat|flat bed position'
        match: [Bed is kept flat.]
        no_match: [Neck veins are flat.]
      - value: reclined
        pattern: 'bed ... reclin(ed|ing)|reclined (the )?bed'
        match: [The bed is reclined.]
        no_match: [Up in the recliner.]
      - value: reclined
        pattern: 'reclin(ed|ing) (back )?in (the |his |her )?bed|bed( position)? ~ (reclined|tilted back)'
        match: [Reclining in bed.]
        no_match: [Reclining in the chair.]
      - value: flat
        pattern: '(laid|lowered|put|flattened) (the|his|her) ({head of bed}|bed) (down )?flat|flattened (the|his|her) bed|bed ~ (set|in|positioned|kept)( to| in)? (a )?flat'
        match: [The bed is in a flat position.]
        no_match: [Put the chart down flat.]
      - value: raised
        pattern: 'bed ~ (adjusted|set|placed|positioned|put|moved|kept) (to|in|into|at) an? raised|(cranked|sat|put|brought|propped) (the )?({head of bed}) up|bed up (at|to) (30|45|60|90) degrees'
        match: [Cranked the head of the bed up.]
        no_match: [Put the bed alarm on.]
      - value: elevated
        pattern: 'bed ~ (adjusted|set|placed|positioned|put|moved|kept) ((to|in|into|at) an )?elevated'
        match: [The bed is kept elevated.]
        no_match: [In bed with the leg kept elevated.]

  joint swelling:
    rows: [joint swelling, swollen joints, joint effusion]
    presence: true
    site: true
    rules:
      - pattern: '({joint}) ~ (swelling|swollen|effusion)|(swollen|swelling (of|in|around)) ({determiner} )?({side} )?({joint})'
        unless: 'iv|piv|cannula'
        match: [The left knee is swollen.]
        no_match: [No joint swelling., Ankles are swollen., The IV in his wrist is swollen.]
      - pattern: '(?<=\bjoints? (pain|deformity|deformities|stiffness|tenderness) (and|or|with) (\w+ )?)swelling'
        match: [Joint pain and swelling.]
        no_match: [No joint pain or swelling.]
      - pattern: '({joint})( joints?)? ~ ({word} (,|and) ){1,2}(swollen|puffy)|({joint}) ~ (puffy|swelled)|swelling ~ (in|of|at|around|over|to) ({determiner} )?({word} ){0,2}({joint})'
        unless: 'iv|piv|cannula|pitting'
        match: [The right knee is hot and swollen., Swelling is noted at both wrists.]
        no_match: [No swelling noted in the joints.]

  joint deformity:
    rows: [joint deformity]
    presence: true
    admits: [past]
    values:
      mild: []
      severe: []
    rules:
      - pattern: '{deformity}'
        match: [Has deformed joints.]
        no_match: [No joint deformities.]
      - value: mild
        pattern: '(mild|slight|minor) {deformity}|{deformity} ~ (mild|slight|minor)'
        match: [Slight joint deformity.]
        no_match: [Severe joint deformity.]
      - value: mild
        pattern: '{deformity}'
        unless: 'mild|slight|minor|severe|marked|gross|significant'
        inferred: true
        match: [Some deformity of the joints.]
        no_match: [Marked joint deformity.]
      - value: severe
        pattern: '(severe|marked|gross|significant) {deformity}|{deformity} ~ (severe|marked|significant)'
        match: [Joint deformity is severe.]
        no_match: [Mild joint deformity.]
      - value: absent
        pattern: '(no|without)( any| obvious| visible| apparent)? (swelling (or|and) )?deformit(y|ies)'
        near: '{joint}|ankles?|hips?'
        match: [The knee is swollen but there is no deformity.]
        no_match: [The skull shows no deformity.]
      - value: mild
        pattern: '(mild|slight|minor)(ly)? deform(ity|ities|ed)|deformit(y|ies) ~ (mild|slight|minor)'
        near: '{joint}|ankles?|fingers|hands|arthritis'
        match: [Arthritic fingers with slight deformity.]
        no_match: [A slight deformity of the nose.]
      - value: severe
        pattern: '(severe|marked|gross|significant|bad)(ly)? deform(ity|ities|ed)|deformit(y|ies) ~ (severe|marked|significant)'
        near: '{joint}|ankles?|fingers|hands|arthritis'
        match: [Her knuckles are badly deformed.]
        no_match: [A severe deformity of the chest.]

  joint pain:
    rows: [joint pain, arthralgia]
    presence: true
    quiet: true
    rules:
      - pattern: 'joint (pains?|aches?)|arthralgias?|(pain|aching) in ({determiner} )?joints|(painful|aching) joints'
        match: [Pain in her joints.]
        no_match: [Denies joint pain.]

  neck tenderness:
    rows: [neck tenderness, cervical tenderness]
    presence: true
    values:
      present: [tender]
      absent: [not tender, nontender]
    rules:
      - pattern: '(neck|c spine|cervical spine) ~ (tender(ness)?|sore to (the )?touch)|tender(ness)? ~ (in|of|over|on|at|around|along) ({determiner} )?(back of the )?(neck|c spine)|tender neck'
        match: [Tender over the neck.]
        no_match: [Neck is not tender.]
      - value: absent
        pattern: 'neck ~ (supple (and |, )?)?nontender|neck ~ supple( ,)? (with no|without|no) tenderness'
        match: [Neck supple and nontender.]
        no_match: [Abdomen nontender.]
      - pattern:
          - 'neck ~ (sore|painful|hurts) (when|on|to|with) (i |we )?(palpat\w+|press\w*|touch\w*|feel)|(neck pain|pain in (the|his|her) neck) (on|with|to) palpation|cervical tenderness'
          - 'neck ~ (stiff|swollen|supple|sore) (and|but|,) tender|palpat(ing|ion of) (the|his|her) neck ~ (elicits |causes )?(some )?tenderness'
        unless: 'pelvic|cervix|vaginal'
        match: [His neck hurts when I press on it., Neck is stiff and tender.]
        no_match: [No cervical tenderness.]

  contractures:
    rows: [contractures, muscle contractures, joint contractures]
    presence: true
    admits: [past]
    rules:
      - pattern: 'contractures?|({arm}|{leg}|limbs|extremities) ~ contracted|contracted ({side} )?({arm}|{leg}|limbs)'
        match: [Both hands are contracted.]
        no_match: [No contractures.]

  range of motion exercise:
    rows: [range of motion exercise, rom exercises, range of motion performed]
    presence: true
    rules:
      - pattern: '(range of (motion|movement)|[ap]?rom) (exercises?|done|performed|provided|completed)|(did|performed|provided|doing) (passive |active )?(range of (motion|movement)|[ap]?rom)|passive (range of motion|rom)'
        match: [Passive ROM done.]
        no_match: [Full range of motion.]

  orthotic:
    rows: [orthotic device use, orthotic, orthosis, brace or splint]
    presence: true
    rules:
      - pattern: 'ortho(tics?|sis|ses)( devices?)?|afo|tlso|(knee|back|leg|ankle|neck|wrist|hinged|a|his|her|the) (brace|splint)s?|(cam|walker|walking) boot|knee immobili[sz]er'
        match: [Wears a knee brace.]
        no_match: [No orthotics., Taught to splint the incision.]
      - pattern: '(foot|hand|arm|elbow|hip|spinal|lumbar|cervical|resting|night|drop) (brace|splint)s?|(wears?|wearing|uses|using) ({word} )?(brace|splints?)|(offloading|orthopedic|multipodus|podus) (boots?|shoes?)|(cervical|aspen|miami j) collar'
        match: [Wears splints at night.]
        no_match: [Not wearing a cervical collar.]

  prosthesis:
    rows: [prosthetic use, prosthesis, prosthetic device]
    presence: true
    rules:
      - pattern: '(?<!\b(hip|knee|valve|joint) )prosthe(sis|ses|tics?)(?! (\w+ )?(valve|joint|hip|knee|graft|infection)\b)|(artificial|false) (leg|limb|arm)'
        match: [Walks with a prosthetic leg.]
        no_match: [Has a prosthetic heart valve.]
