# Nausea, vomiting, the abdomen and its tubes.
domain: gastrointestinal
topics:
  abdomen: 'abdomen|abdo|abdominal (exam|examination|assessment)|belly|tummy|stomach (is|feels|looks)|abdominally'
  bowel sounds: 'bowel (sounds?|tones)|(gut|abdominal) sounds|peristalsis'
  emesis: 'emesis|vomit(us|ed|ing|s)?|(threw|thrown|throwing|throws) up|puk(ed|ing)|(been|was) sick|brought up(?= \d+ (ml|cc)\b(?! of (\w+ )?(sputum|phlegm|mucus|secretions)))'
findings:
  nausea:
    rows: [nausea, nauseated, nausea present]
    presence: true
    values:
      mild: []
      moderate: []
      severe: []
    implies:
      "*": {nausea or vomiting: nausea}
    rules:
      - pattern: 'nausea|nauseous|nauseated|nauseas|nausia|naus'
        match: [Still nauseated.]
        no_match: [Denies nausea.]
      - pattern: ['queas(y|iness)', 'sick to (his|her|my|your|their|the) stomach', '(feel|feels|feeling|felt) ~ sick(ly)?(?! (of|and tired|about))', '(feel|feels|feeling|felt) like (\w+ ){0,4}(throw(ing)? up|vomit(ing)?|puk(e|ing)|be(ing)? sick)']
        match: [Feeling a bit sick., I feel like throwing up.]
        no_match: [Not queasy at all.]
      - ignore: true
        pattern: 'anti nausea|nausea (meds?|medications?|medicine|pills?|patch|prophylaxis)'
        match: [Anti-nausea tablets are in the drawer.]
        no_match: [Has nausea.]
      - value: mild
        pattern: '(mild(ly)?|slight(ly)?) (nausea|nauseous|nauseated)'
        match: [Slightly nauseous.]
        no_match: [Mild pain and nausea.]
      - value: moderate
        pattern: 'moderate(ly)? (nausea|nauseous|nauseated)'
        match: [Moderate nausea.]
        no_match: [Moderate pain and nausea.]
      - value: severe
        pattern: '(severe(ly)?|intractable|extreme(ly)?) (nausea|nauseous|nauseated)'
        match: [Intractable nausea.]
        no_match: [Severe pain and nausea.]

  vomiting:
    rows: [vomiting, emesis, vomit, vomited, emesis episode]
    presence: true
    implies:
      present: {nausea or vomiting: vomiting}
    rules:
      - pattern: 'vomit(s|ed|ted|ing|ting)?'
        match: [Vomited after lunch.]
        no_match: [Has not vomited., She feels like vomiting.]
      - pattern: 'emesis|emeses|vomitus|ha?ematemesis'
        match: [One small emesis.]
        no_match: [Emesis basin is in reach.]
      - pattern: ['(threw|thrown|throwing|throws|throw) (it |everything |\w+ \w+ )?up', 'puk(e|ed|ing)', 'barf(ed|ing)', '(just been|been|was|being) sick(?= (once|twice|again|\d|x \d|times|just now|this (morning|afternoon|evening)|overnight|after|in (the|a) (bowl|night)))', 'just been sick', '(cannot|could not|unable to) keep (anything|food|fluids) down', 'brought (up (his|her) (breakfast|lunch|dinner|tablets|pills)|it (all )?back up)']
        match: [Threw up twice., He was sick after breakfast.]
        no_match: [She has been sick for a week.]
      - ignore: true
        pattern: ['(emesis|vomit) (basin|bag|bowl)s?', '(feel|feels|feeling|felt) like (\w+ ){0,4}(throw(ing)? up|vomit(ing)?|puk(e|ing))', '(urge|wants?|about) to (vomit|throw up)', 'emesis( volume| output)? ~ (0|unmeasured)']
        match: [Gave her a vomit bowl.]
        no_match: [Vomited into the bowl.]
      - pattern: 'brought up (about |around )?(\d+ (ml|cc|mls)|some (\w+ )?(bile|fluid))(?! (of )?(\w+ )?(sputum|phlegm|mucus|secretions))|upchuck(ed|ing)|(cannot|could not|unable to) (keep|hold) (down (anything|food|fluids)|(his|her) (meals?|food) down)'
        unless: 'cough\w*'
        match: [Brought up 100 mL of bile.]
        no_match: [Brought up 20 mL of green sputum.]

  nausea or vomiting:
    rows: [nausea and vomiting, nausea or vomiting, nausea/vomiting]
    multiple: true
    quiet: true
    values:
      nausea: [nausea only, Yes, present]
      vomiting: [emesis, Yes, present]
      neither: [none, No, absent]
    rules:
      - value: neither
        pattern: '(no|denies|denied|without)( any)? nausea( ,)? (and|or|nor|no|/) (vomiting|emesis)'
        match: [No N/V., Denies nausea or vomiting.]
        no_match: [No nausea but vomiting.]

  retching:
    rows: [retching, dry heaves]
    presence: true
    rules:
      - pattern: 'retch(ing|ed|es)|dry heav(es|ing)'
        match: [Dry heaving all morning.]
        no_match: [No retching.]

  emesis color:
    rows: [emesis color, vomit color, emesis appearance, emesis description, emesis characteristics,
      vomit appearance, vomitus]
    values:
      clear: []
      yellow: []
      green: [bilious]
      dark green: [green, bilious]
      bilious: [bile, green]
      brown: []
      coffee ground: [coffee grounds]
      bloody: [blood, red, bright red, hematemesis]
      undigested food: [food]
      feculent: [fecal]
    rules:
      - value: clear
        pattern: '(?<!(lungs|chest|speech) (\w+ )?)clear(?! (liquids|fluids|liquid diet|diet))'
        topic: [emesis]
        near: '(?<!(no|denies|without|or|not) (\w+ ){0,2})(emesis|vomit\w*)|up|sick'
        match: [Vomited a little clear fluid.]
        no_match: [No vomiting on clear liquids.]
      - value: yellow
        pattern: 'yellow(ish|y)?'
        topic: [emesis]
        match: [Yellow emesis.]
        no_match: [Vomited once and urine is yellow.]
      - value: green
        pattern: 'green(ish|y)?(?! (gown|tea|socks))'
        topic: [emesis]
        match: [Threw up something greenish.]
        no_match: ['No vomiting, green sputum.']
      - value: dark green
        pattern: '(dark(ish)?|deep)( ,| and)? green(ish)?'
        topic: [emesis]
        match: [The vomit was dark green.]
        no_match: [Dark green stool.]
      - value: bilious
        pattern: 'bilious|bile stained|(?<=(vomit\w+|up) (\S+ ){0,3})bile'
        topic: [emesis]
        unless: 'green\w*|yellow\w*'
        match: [Bilious emesis.]
        no_match: [Bilious fluid in the drain.]
      - value: brown
        pattern: '(?<!(mr|mrs|ms|dr) )brown(ish)?'
        topic: [emesis]
        unless: 'coffee'
        match: [Emesis is dark brown.]
        no_match: [Mrs. Brown vomited.]
      - value: coffee ground
        pattern: 'coffee (grounds?|grinds?)'
        unless: 'ngt?|nasogastric|aspirate|stool'
        match: [Emesis looks like coffee grounds.]
        no_match: [Coffee-ground aspirate from the NG.]
      - value: bloody
        pattern: 'bloody|blood (tinged|streaked|stained)|(bright red|frank|fresh)( blood)?|(?<=(vomit\w+|up|of|with|some) )blood(?! (pressure|sugar|glucose|work|cultures?))|blood in (the |his |her )?(emesis|vomit)'
        topic: [emesis]
        match: [Vomiting fresh blood.]
        no_match: [Vomited and blood pressure dropped.]
      - value: bloody
        pattern: 'ha?ematemesis'
        unless: 'coffee'
        match: [Large hematemesis.]
        no_match: [No hematemesis.]
      - value: undigested food
        pattern: '(undigested|partially digested) food'
        topic: [emesis]
        match: [Vomited undigested food.]
        no_match: [Undigested food in the stool.]
      - value: feculent
        pattern: 'fa?eculent|fecal smelling'
        topic: [emesis]
        match: [Feculent vomiting.]
        no_match: [Feculent wound drainage.]

  abdomen:
    rows: [abdomen, abdomen exam, abdominal exam, abdominal assessment, abdominal palpation,
      abdomen palpation, abdominal findings, abdomen inspection, abdominal contour, abdomen description]
    multiple: true
    opposites: [[tender, nontender], [distended, nondistended], [soft, firm], [soft, rigid], [flat, distended]]
    values:
      soft: []
      firm: [hard]
      rigid: [board-like]
      tender: [tenderness]
      nontender: [not tender]
      distended: [distention]
      nondistended: [not distended]
      round: [rounded]
      rounded: [round]
      flat: []
      obese: []
      guarding: [guarded]
      rebound tenderness: [rebound, tender]
    implies:
      distended: {abdominal distention: present, gastrointestinal status: distended}
      nondistended: {abdominal distention: absent}
      tender: {abdominal tenderness: present}
      nontender: {abdominal tenderness: absent}
    rules:
      - value: soft
        pattern: 'soft(?! (diet|foods?|stools?|brown|formed|bm|wrist|restraints?|collar|bp|pressures?|tissue))'
        topic: [abdomen]
        match: [Belly is nice and soft.]
        no_match: [Abdomen firm and on a soft diet.]
      - value: soft
        pattern: 'soft(?=( ,| and| /)? (nontender|nondistended|nt|nd|ntnd)\b)|snt|sntnd|s / nt(?= / nd)'
        unless: 'calf|calves|neck|breasts?|compartments?|thigh'
        match: [Abdo SNT.]
        no_match: [Calves soft and nontender.]
      - value: firm
        pattern: 'firm|taut|tense|hard(?! (stools?|to|time|bm|pellets?|of))'
        topic: [abdomen]
        match: [Abdomen is taut.]
        no_match: ['Abdomen soft, hard stool.']
      - value: rigid
        pattern: 'rigid(ity)?|board ?like|hard as a (board|rock)|rock hard'
        topic: [abdomen]
        match: [Board-like abdomen.]
        no_match: [Her neck is rigid.]
      - value: tender
        negated: nontender
        pattern: '(?<!(suprapubic|sp|cva|rebound|calf|calves|flank|hip|knee|neck|back|chest|ribs|legs?|arm|shoulder|ankle|bladder)( is| are| was)?( very| \w+ly)? )(tender(ness)?|ttp|(sore|painful|pain) (to|on|with) (touch|palpation))'
        topic: [abdomen]
        match: [Abdomen soft but tender.]
        no_match: [Abdomen is not tender., The IV site is tender.]
      - value: tender
        negated: nontender
        pattern: ['(abdominal|abdo|epigastric|periumbilical|[lr][lu]q|quadrant) tenderness', '(tender(ness)?|ttp)( to palpation)? (in|over|to|at|on) (the |his |her )?([lr][lu]q|epigastri\w+|(left|right) ((upper|lower) quadrant|iliac fossa))']
        match: [Tender in the right lower quadrant.]
        no_match: [No epigastric tenderness.]
      - value: nontender
        pattern: 'nontender|nt|ntnd|nttp'
        topic: [abdomen]
        match: [Abd soft and NT.]
        no_match: [Calves are nontender.]
      - value: nontender
        pattern: '(?<=soft( ,| and| /)? )(nontender|nt|ntnd)|snt|sntnd|(nontender|nt)(?=( ,| and| /)? (nondistended|nd)\b)'
        unless: 'calf|calves|neck|breasts?|compartments?|thigh'
        match: ['Soft, nontender, nondistended.']
        no_match: [Calves soft and nontender.]
      - value: distended
        negated: nondistended
        pattern: '(?<!(venous|vein|veins|jugular|bladder|veins are|bladder is) )(distended|disten[st]ion)(?! (neck|bladder|jugular))'
        unless: 'jugular|veins?|bladder ~ distended'
        match: [Mildly distended.]
        no_match: [Neck veins look distended., Abdomen is not distended.]
      - value: distended
        negated: nondistended
        pattern: '(abdomen|belly|tummy|stomach) ~ (\w+ and )?(distended|swollen|bloated|blown up)|(distended|swollen|bloated) (abdomen|belly|tummy|stomach)|abdominal disten[st]ion'
        match: [His tummy looks swollen.]
        no_match: [No abdominal distension.]
      - value: nondistended
        pattern: 'nondistended|undistended|ntnd|sntnd|(?<=(soft|nt|nontender|tender)( ,| and| /)? )nd'
        unless: 'veins|jugulars?'
        match: [Abd soft/NT/ND.]
        no_match: [Neck veins nondistended.]
      - value: round
        pattern: '(?<!(ward|night|morning|all|the|drug) )round(?! (the|of|and reactive))'
        topic: [abdomen]
        match: [Abdomen round and soft.]
        no_match: [Pain goes round the abdomen.]
      - value: rounded
        pattern: 'rounded(?! on)|protuberant'
        topic: [abdomen]
        match: [Rounded abdomen.]
        no_match: [Surgery rounded on her.]
      - value: flat
        pattern: '(?<!(lying|lies|lie|bed|laid|laying) )(flat|scaphoid)(?! (on|in|plate|affect))'
        topic: [abdomen]
        match: [Abdomen is flat.]
        no_match: [Lying flat on her stomach.]
      - value: obese
        pattern: 'obese abdomen|abdomen ~ (soft( ,| and)? )?obese'
        match: [Abdomen obese.]
        no_match: [Obese man with a soft abdomen.]
      - value: guarding
        pattern: 'guarding|guarded'
        topic: [abdomen]
        match: [Abdomen tender with guarding.]
        no_match: [Guarding his left arm.]
      - value: rebound tenderness
        pattern: 'rebound tenderness|rebound(?= (and|or) guarding)|(?<=guarding (and|or) )rebound'
        match: [Rebound tenderness is present.]
        no_match: [No guarding or rebound.]
      - value: tender
        pattern: '(abdomen|belly|tummy) ~ (sore|painful|hurts) (when|on|to|with) (i |we )?(palpat\w+|press\w*|touch\w*|push\w*)|(winc\w+|hurts|grimac\w+) when (i|we) (press|palpate|push)( on)? (the|his|her) (abdomen|belly)'
        match: [Her belly hurts when I press on it.]
        no_match: [Her belly hurts when she coughs.]
      - value: tender
        negated: nontender
        pattern: 'hurts? (when|if) (i|we) (press|push)( down)? (on|in) your (abdomen|belly|tummy|stomach)'
        match: ['[Clinician] Does it hurt when I press on your tummy? [Patient] Yes.']
        no_match: ['[Clinician] Does it hurt when I press on your tummy? [Patient] No.']

  abdominal distention:
    rows: [abdominal distention, abdominal distension, distention]
    presence: true
    quiet: true

  abdominal tenderness:
    rows: [abdominal tenderness]
    presence: true
    quiet: true

  bowel sounds:
    rows: [bowel sounds, bowel tones, bowel auscultation, abdominal auscultation]
    values:
      present: [present in all quadrants, active, normoactive, normal, audible, Yes]
      hypoactive: [hypoactive in all quadrants, diminished, decreased, sluggish, reduced, hypo]
      hyperactive: [hyperactive in all quadrants, increased, hyper]
      diminished in places: [diminished in specific quadrants, hypoactive, diminished, decreased]
      absent: [none, No]
    rules:
      - value: present
        negated: absent
        pattern: ['bowel (sounds?|tones) ~ (normo)?(present|active|normal|audible|heard|positive|good|wnl|\+|x 4|times 4)', '(normal|active|positive|good|audible|\+|has|hear|heard) bowel (sounds|tones)', 'bowel (sounds|tones) (in |to )?all( 4)? (quadrants|quads)']
        unless: 'hypo\w*active|hyperactive|hypo|diminished|sluggish|faint'
        match: [Positive bowel sounds.]
        no_match: [Bowel sounds present but hypoactive.]
      - value: present
        pattern: 'normoactive|nabs|(\+|positive|active) bs|bs ~ (\+|present|active|positive|x 4)'
        unless: 'hypoactive|hyperactive|hypo'
        match: [+BS in all quads.]
        no_match: [BS 142 before lunch.]
      - value: present
        pattern: '(?<!(hypo|hyper|not) )(present|active|heard|audible) (in |to |x |times )?(all( 4)?|4) (quadrants|quads)'
        unless: 'hypoactive|hyperactive|diminished|tender\w*|pain'
        match: [I listened to the belly and they are active in all four quadrants.]
        no_match: [Tenderness is present in all quadrants., Bowel sounds not heard in all quadrants.]
      - value: hypoactive
        pattern: 'hypoactive(?! (delirium|reflex\w*))'
        unless: 'delirium|reflexes'
        match: [BS hypoactive.]
        no_match: [Hypoactive delirium.]
      - value: hypoactive
        pattern: ['(bowel (sounds?|tones)) ~ (present( ,)? but )?(hypo|diminished|decreased|reduced|sluggish|slow|faint|quiet|scant|sparse|infrequent|minimal)', '(diminished|decreased|reduced|sluggish|faint|quiet|scant|minimal|hypo) bowel (sounds?|tones)', 'bs hypo']
        match: [Sluggish bowel sounds.]
        no_match: [Diminished breath sounds.]
      - value: hyperactive
        pattern: 'hyperactive|hyper|overactive|borborygmi'
        topic: [bowel sounds, abdomen]
        match: [Hyperactive bowel tones.]
        no_match: [The child is hyperactive.]
      - value: hyperactive
        pattern: 'bs ~ (hyperactive|hyper)|hyperactive (bs|(in )?(all|x 4))|increased bowel sounds|bowel sounds ~ (increased|very active)'
        match: [BS hyperactive x4.]
        no_match: [Increased breath sounds.]
      - value: diminished in places
        pattern: '(bowel (sounds?|tones) ~ )?(diminished|decreased|reduced|hypoactive|quiet|faint)( bowel (sounds|tones)| activity)? (in|on|over|to) (the |both )?((specific|certain|some|[123]|several|left|right|lower|upper|a few) (\w+ )?(quadrants?|quads?)|[lr][lu]q)'
        match: [Bowel sounds are reduced in the left lower quadrant.]
        no_match: [Bowel sounds are reduced in all quadrants.]
      - value: absent
        pattern: ['(bowel (sounds?|tones)) ~ (absent|inaudible|silent|none)', '(absent|no|no audible|without) bowel (sounds?|tones)', '(cannot|could not|unable to|do not|did not) (hear|auscultate) (any )?bowel (sounds|tones)', 'silent (abdomen|belly)', '(?<=(abdomen|abdo) (\S+ ){0,6})(bs absent|no bs|absent bs)']
        match: [No bowel sounds after five minutes.]
        no_match: [No change in bowel sounds.]
      - value: present
        pattern: 'bowel (sounds|tones){as for}( (i|we|can|could|hear|heard|them|auscultated)){1,4} (in all( 4)? quadrants|throughout|everywhere)|bowel (sounds|tones) (throughout|everywhere|across all)'
        unless: 'hypo\w*active|hyperactive|hypo|diminished|sluggish|faint|decreased|reduced|increased|absent'
        match: ['Bowel sounds, I heard them in all quadrants.']
        no_match: [Faint bowel sounds throughout.]
      - value: hypoactive
        pattern: 'bowel (sounds|tones) ~ (underactive|less active|slowed|few and far between|barely audible)|underactive bowel (sounds|tones)'
        match: [Bowel sounds are underactive.]
        no_match: [Her thyroid is underactive.]
      - value: diminished in places
        pattern: 'bowel (sounds?|tones) ~ (diminished|decreased|reduced|quiet(er)?|faint(er)?|hypoactive)( ,)?( (only|just|but|mainly|mostly|especially|particularly|specifically)){0,2} (in|on|over) (only |just )?(the |a )?((specific|certain|some|couple of|few|select|particular) (areas|spots|places|regions|quadrants)|(left|right|lower|upper)( \w+)? (side|abdomen|quadrants?))'
        match: ['Bowel sounds are diminished, mainly in the lower quadrants.']
        no_match: [Bowel sounds are diminished in all quadrants.]
      - value: absent
        pattern: 'bowel (sounds|tones) (throughout|in all( 4)? quadrants) ~ absent'
        match: [Bowel sounds in all quadrants are absent.]
        no_match: [Bowel sounds in all quadrants are active.]
      - value: present
        negated: absent
        pattern: 'bowel (sounds|tones) ~ (there |auscultated |detected )?(in|across|over) all( 4)? (quadrants|quads)'
        unless: 'hypo\w*active|hyperactive|hypo|diminished|sluggish|faint|decreased|reduced|increased|absent|quiet|slow|underactive|overactive'
        match: [Bowel sounds were noted in all quadrants.]
        no_match: [Bowel sounds are noted in all quadrants but faint.]

  gastrointestinal status:
    rows: [gastrointestinal status, gi status, gastrointestinal, gi, gastrointestinal wdl, gi wdl]
    quiet: true
    values:
      within normal limits: [WNL, within defined limits, WDL, normal]
      distended: []
    rules:
      - value: within normal limits
        pattern: '(gastrointestinal|gi|g i)( (status|system|assessment|exam|function|wise))? ~ (within (normal|defined) limits|wnl|wdl|normal|unremarkable)'
        match: [GI is WDL.]
        no_match: [GI status is not within normal limits.]
      - value: within normal limits
        inferred: true
        pattern: '(no|denies|without)( any| apparent)? (gastrointestinal|gi) (symptoms|issues|complaints|problems|concerns)'
        match: [No GI concerns.]
        no_match: [Ongoing GI concerns.]
      - value: within normal limits
        pattern: '(gastrointestinal(ly)?|gi)( (system|assessment|exam|function|speaking|standpoint|perspective|front|findings))?{as for}( (everything|all|things|is|are|otherwise|seems|looks)){0,3} (within (normal|defined) limits|wnl|wdl)'
        match: ['GI wise, everything is within normal limits.']
        no_match: [GI is otherwise not within normal limits.]

  gastrointestinal symptoms:
    rows: [gastrointestinal symptoms, gi symptoms, gi complaints]
    quiet: true
    values:
      no symptoms: [none, no complaints, asymptomatic]
    rules:
      - value: no symptoms
        pattern: ['(no|denies|denied|without)( any| apparent| new| current)? (gastrointestinal|gi|g i|digestive|stomach) (symptoms|issues|complaints|problems|concerns|upset|distress)', '(gastrointestinal|gi)( symptoms| wise)? ~ (none|no (symptoms|complaints|issues))']
        unless: 'except|other than|apart from|besides'
        match: [Denies any GI complaints.]
        no_match: [No GI symptoms except nausea.]
      - value: no symptoms
        pattern: '(gastrointestinal(ly)?|gi) (?!(consult|team|doctor|service)\b)({word} |, ){1,8}no (symptoms|complaints)(?! of\b)|free (of|from) (gastrointestinal|gi) (symptoms|complaints)|not (\w+ ){0,2}any (gastrointestinal|gi|digestive) (symptoms|complaints|issues|problems)'
        unless: 'except|other than|apart from|besides|bleed\w*'
        match: [She is not having any GI symptoms.]
        no_match: [Not having any GI symptoms other than nausea.]

  hiccups:
    rows: [hiccups, hiccoughs, singultus]
    presence: true
    rules:
      - pattern: 'hiccup(s|ing|ping|ped|ed)?|hiccough(s|ing)?|hick ?ups|singultus'
        unless: '(a|little|minor|small) hiccup|hiccups? (with|in) (the )?(discharge|transport|pharmacy|plan|paperwork)'
        match: [Hiccuping since lunch.]
        no_match: [A little hiccup with the pharmacy.]

  heartburn:
    rows: [heartburn, indigestion, reflux, dyspepsia]
    presence: true
    rules:
      - pattern: 'heart ?burn|indigestion|dyspepsia|acid reflux'
        match: [Complains of heartburn.]
        no_match: [Denies indigestion.]

  bloating:
    rows: [bloating, bloated]
    presence: true
    rules:
      - pattern: 'bloat(ing|ed)'
        match: [Feels bloated.]
        no_match: [No bloating.]

  abdominal pain:
    rows: [abdominal pain, stomach pain]
    presence: true
    quiet: true
    rules:
      - pattern: ['(abdominal|abdomen|abdo|belly|stomach|tummy|epigastric|[lr][lu]q) (pain|ache|cramps|cramping)', '(stomach|belly)ache', '(belly|stomach|tummy) hurts', 'pain in (the|his|her|my) (\w+ )?(abdomen|belly|stomach|tummy)']
        match: [His stomach hurts.]
        no_match: [Denies abdominal pain.]

  ascites:
    rows: [ascites]
    presence: true
    quiet: true
    rules:
      - pattern: 'ascites'
        match: [Tense ascites.]
        no_match: [No ascites.]

  nasogastric tube:
    rows: [nasogastric tube, ng tube, ngt, nasogastric tube status]
    presence: true
    values:
      present: [inserted, in place, in situ]
      absent: [not inserted, removed]
    care: true
    rules:
      - pattern: '(nasogastric|naso gastric|ng|energy|ryles?) tube|ngt|(?<!(\d|[dm]l|/) )ng(?! /)|salem sump'
        match: [NG to low wall suction.]
        no_match: [Troponin is 14 ng/L., May need an NG tube.]
      - pattern: '((nasogastric|ng)( tube)?|ngt)( status)? ~ (inserted|placed|in place|in situ)'
        match: [An NG tube was inserted.]
        no_match: [The NG tube has not been placed.]
      - value: absent
        admits: [past]
        pattern: ['((nasogastric|ng)( tube)?|ngt) ~ (came |taken |pulled |fell )?(out(?! (put )?\d)|removed|pulled|discontinued)', '(removed|pulled( out)?|took out|discontinued) (the |his |her )?((nasogastric|ng)( tube)?|ngt)']
        match: [He pulled out his NG tube.]
        no_match: [NG out 300 mL.]
