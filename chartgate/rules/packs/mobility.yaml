domain: mobility
topics:
  gait: 'gait(?! belt\b)'
terms:
  walks: 'walk(s|ed|ing)?|ambulat(es|ed|ing|e|ion)|amb|mobili[sz](es|ed|ing|e)|potter(s|ed|ing)'
  moving: >-
    {walks}|transfer(s|ring|red)?|mobility|mobile|gait|mov(e|es|ing)|(?<!\bwash\w* )up|oob|out of bed|stand(s|ing)?|stood|gets? (about|around|along)|walker|cane|wheelchair|frame|crutches|chair|hall(way)?|corridor|laps
  help: 'assist(ance)?|help|a hand|support'
  other task: >-
    feeding|meals?|eating|food|hygiene|bathing|wash(ing)?|shower(ing)?|grooming|toileting|dressing|breathing|personal care
  for moving: '(?! (\w+ ){0,2}(with|for|in|at) (his |her |their |personal |basic )*({other task})\b)(?<!\b({other task}) (\S+ ){1,4}\w+)'
  hygiene: '(personal |basic )?(hygiene|care needs)|personal cares?|bath(ing|s)?|bed bath|wash(ing)?|shower(ing|s)?|grooming|self care'
  toileting: 'toileting|(the )?(toilet|commode|bedpan|bathroom)'
  transfers: 'transfer(s|ring| technique| ability)?(?! to (the )?(icu|ward|unit|floor|rehab)\b)|gait and transfer(s|ring)'
  by themselves: >-
    independent(ly)?|indep|unassisted|unaided|(all )?(by (him|her)self|on (his|her|their) own)|without (any )?(help|assist(ance)?)|with no (help|assistance)
  entirely: 'total(ly)?|full(y)?|complete(ly)?|entirely'
  listed: '(({word} ){1,3}(, and|and|,) ){0,2}(his |her |their )?'
  as tolerated: 'wbat|(weightbearing|weight bear|bear(s|ing)? weight|wb)( status)? ~ (as tol(erated)?|to tolerance)'
  bmat: '(bmat|b mat|bedside mobility assessment( tool)?)( level| score| assessment)?(( ,)? (he|she|they|patient|the patient)| (puts|places|has) (him|her|them)| (came|comes) (out|in|back))?'
  as for: '( (,|:|wise|status|needs|tasks|he|she|they|it|the|patient|there|that|is|are|has|have|been|still|currently|now|does|do|yeah|well|so|same|thing)){0,8}'
  getting up: '(get(s|ting)?|got|mov(e|es|ed|ing)) (him |her )?(from (the )?bed to (the |a )?(wheel)?chair|in and out of (the )?(bed|chair)|(up )?out of (the )?(bed|chair)|(up to|into) (the|a) (wheel)?chair)|bed to chair|sit to stand|pivot(s|ing)?'
  needs help: '(needs?|needing|requires?|requiring) ((?!(total|full|complete)\b){word} ){0,3}{help}|(partial|some|minimal|moderate) assist(ance)?'
  needs all help: '((needs?|needing|requires?|requiring) )?(total|full|complete) (assist(ance)?|care|help)|({entirely} )?dependent(?! (edema|areas?|position|rubor)\b)'
  relies on staff: '(rel(y|ies|iant|ying)|depend(s|ent|ing)?)( {entirely})? on (us|staff|nursing( staff)?|others|caregivers|the (staff|nurses|aides))( {entirely})?'
  needs no help: '((needs?|requires?) no|no|not (need|require)( any)?) (help|assist(ance)?)(?! (at home|available)\b)|({entirely} )?independent'
  walking: 'walking|ambulation|ambulating|gait|walk|ambulate'
  bears weight: '(bear(s|ing)?|put(s|ting)?|plac(e|es|ing)|tak(e|es|ing))'
  to tolerance: '{bears weight} (as much weight|weight) ({word} ){0,5}as (tolerated|(he|she|they) (tolerates?|can (tolerate|stand|manage)))'
  toileting score: 'toileting (needs?|score)(( ,)? (i|we)( would| have)? (scored?|rated?|gave|give|put|marked)( it| that| them| him| her)?| (score|level|rating))?'
  unsafe attempt: '(tr(y|ies|ied|ying)|attempt(s|ed|ing)?|not|never) to ({word} ){1,8}({by themselves})'
  not able: 'cannot|could not|unable to|unsafe to|not (safe|able) to|never|(does|do) not'
  without help: '({word} ){0,4}without (any )?(help|assist(ance)?)'
findings:
  activity:
    rows: [activity, activity level, braden activity, activity order, ambulation, mobilization, mobility]
    multiple: true
    opposites: [[bed rest, walks in hall], [bed rest, walks in room], [bed rest, walks frequently], [walks occasionally, walks frequently]]
    values:
      bed rest: [bedrest, bedfast, bedbound, in bed]
      up to chair: [chair, up in chair, out of bed to chair, sat out]
      chairfast: [chairbound]
      walks in room: [ambulates in room, ambulating, walking]
      walks in hall: [ambulates in hall, ambulates in hallway, ambulating, walking]
      walks occasionally: []
      walks frequently: [walking frequently]
      up ad lib: [ad lib]
      three: ['3']
    rules:
      - value: bed rest
        pattern: '(?<!\b(off|prolonged|from|from the) )bed ?rest(?! ~ (lifted|over|ended|finished)\b)'
        match: [Strict bedrest.]
        no_match: [Off bed rest since noon.]
      - value: bed rest
        pattern: 'bed ?(bound|ridden|fast)|(confined|restricted) to (the |his |her )?bed|nursed in bed'
        match: [She is bedbound.]
        no_match: [No longer confined to bed.]
      - value: up to chair
        pattern:
          - '(up|oob|out of bed|sat out|sitting out|transferred|moved|got (him|her)( up| out)?|helped (him|her)|assisted|pivoted|hoisted) (to|in|into) (the |a |his |her )?(bedside )?(chair|recliner|armchair)'
          - 'sat out|(sat|sitting) (up )?in (the|a|his|her) (chair|recliner)'
        match: [OOB to recliner for lunch.]
        no_match: [Will get her up to the chair later.]
      - value: chairfast
        pattern: '(wheel)?chair ?(fast|bound)'
        match: [Wheelchair bound.]
        no_match: [Up to the chair.]
      - value: walks in room
        pattern: '{walks} ... (in|around|round|about|across|within) (the |his |her )?room|{walks} to (the )?(bathroom|door)|amb in (rm|room)'
        match: [Ambulated around the room.]
        no_match: [I walked into the room.]
      - value: walks in hall
        pattern: '({walks}|laps?) ... (hall(way)?s?|corridors?)|({walks}|laps?) ({word} )?(of|around|round) the (unit|ward|floor|nurses station)|(getting|got|went) down the (hall(way)?|corridor)'
        unless: 'occasionally|frequently'
        match: [Did two laps of the ward.]
        no_match: [Refused to walk in the hall.]
      - value: walks occasionally
        pattern: '{walks} ~ (occasionally|now and then|infrequently)|occasional(ly)? {walks}'
        match: [Ambulates only occasionally.]
        no_match: [Coughs occasionally.]
      - value: walks frequently
        pattern: '{walks} ~ (frequently|often|regularly)|frequent(ly)? {walks}'
        match: [Walking often.]
        no_match: [Walks infrequently.]
      - value: up ad lib
        pattern: '(up|activity|{walks}) ad lib'
        match: [Up ad lib.]
        no_match: [Fluids ad lib.]
      - value: three
        pattern: 'activity( level| score)? ~ (at |of |rated |scored )*(a )?3'
        match: [Activity score is three.]
        no_match: [Activity level is low.]
      - value: walks occasionally
        pattern:
          - '{walks} ({word} ){0,3}(occasionally|on occasion|once in a while|from time to time|(every )?now and (then|again)|every so often|here and there)'
          - 'occasional(ly)? (short |brief |(gets up|up) (to|and) |takes? (a )?(short )?)(walks?|strolls?)'
        unless: 'cough\w*|dizz\w+|pain|stumbl\w+'
        match: [She gets up to walk once in a while., Takes occasional short walks.]
        no_match: [He walks and coughs a lot., She does not walk on occasion.]
      - value: walks frequently
        pattern:
          - '{walks} ((around|about|in|the|halls?|hallways?|unit|ward|laps|of|quite|very|pretty|much) ){1,7}(frequently|often|regularly|all (day|morning|afternoon|evening|shift))'
          - '{walks} ({word} ){0,3}(several|multiple|many) times (a|per|each|this) (day|shift)|frequent (walks|laps|ambulation)'
        match: [Walking the halls frequently., Ambulates several times a shift.]
        no_match: [Walks slowly and coughs often.]
      - value: bed rest
        pattern: '(stay(s|ing)?|kept|remain(s|ing)) in bed (all (day|shift|the time)|at all times|around the clock)|not (allowed|permitted) (to get )?out of bed'
        match: [He is not allowed out of bed.]
        no_match: [He stays in bed for breakfast.]
      - value: bed rest
        pattern: 'activity( level)? ~ (limited|restricted) to (the )?bed'
        match: [Activity is limited to bed.]
        no_match: [Activity is limited to the room.]
    suggests:
      bed rest: {mobility: limited}

  mobility:
    rows: [mobility, braden mobility, mobility level]
    values:
      no limitation: [no limitations, normal, full, unrestricted]
      slightly limited: []
      mildly impaired: [slightly limited, impaired]
      limited: [impaired, reduced]
      very limited: [limited, impaired]
      immobile: [completely immobile, limited]
    rules:
      - value: no limitation
        pattern: 'no (mobility (limitations?|issues|problems|restrictions)|limitations? (in|of|on|to|with) ({word} )?mobility)|mobility ~ (normal|unlimited|unrestricted|full|good|intact|no limitations?|not limited)|fully mobile|(full|normal) mobility'
        match: [Fully mobile.]
        no_match: [Mobility is not good.]
      - value: slightly limited
        pattern: 'mobility( (?!(and|but|sensory|perception)\b){token}){0,7}? (slightly|a bit|a little|somewhat|mildly) (limited|restricted|reduced)|(slight(ly)?|somewhat|mildly) (limited|limitations?|restricted|reduced) (in )?({word} ){0,3}mobility'
        match: [Mobility is a little restricted.]
        no_match: [Sensation is slightly limited.]
      - value: mildly impaired
        pattern: 'mobility( (?!(and|but)\b){token}){0,6}? (mildly|slightly) impaired|(mild(ly)?|slight(ly)?) impair(ed|ments?) ({word} ){0,4}mobility|mild mobility (impairment|issues)'
        match: [A mild impairment of mobility.]
        no_match: [Memory is mildly impaired.]
      - value: limited
        pattern: 'mobility( (?!(and|but|sensory|perception)\b){token}){0,6}? (?<!\b(slightly|mildly|somewhat|bit|little|very|severely|extremely) )(limited|restricted)|limited (in )?((his|her|their) )?mobility'
        match: [Her mobility remains limited.]
        no_match: [Slightly limited mobility., Mobility is not limited.]
      - value: limited
        pattern: '(impaired|reduced|decreased|poor|restricted|lack of) mobility|mobility ~ (?<!\b(slightly|mildly|somewhat|bit|little|very) )(impair(ed|ment)|reduced|decreased|poor|limitations?|restrictions?)|limit(s|ing) (his|her|their) mobility'
        match: [Has poor mobility.]
        no_match: [Mildly impaired mobility.]
      - value: limited
        pattern: 'immobility|mobility (issues|problems|challenges)|(issues|problems|challenges|difficulty) (with|in) mobility'
        inferred: true
        match: [Has problems with mobility.]
        no_match: [No mobility issues.]
      - value: very limited
        pattern: 'mobility ~ (very|severely|extremely) (limited|restricted|impaired)|(very|severely|extremely) (limited|restricted|impaired) mobility'
        match: [Severely limited mobility.]
        no_match: [Very limited English.]
      - value: immobile
        pattern: 'immobile'
        match: [Completely immobile.]
        no_match: [No longer immobile.]
      - value: no limitation
        pattern:
          - '(mov(es|ing)|gets?|getting) (around|about) ({word} )?(freely|(with no|without( any)?) (limitations?|restrictions?))'
          - 'mobility{as for} no (limitations?|restrictions?|issues|problems|deficits?)|unrestricted mobility|no mobility (deficits?|impairments?)'
        match: [Gets around without any restriction., 'For mobility, there are no limitations.']
        no_match: [Gets around with difficulty.]
      - value: slightly limited
        pattern:
          - '(slight|minor|mild|some) (mobility (limitations?|restrictions?)|(limitations?|restrictions?) (in|of|to|with|on) ({determiner} )?(mobility|movement))'
          - 'mobility ~ limited (slightly|a (little|bit))|movement ~ (slightly|somewhat|a (bit|little)) limited'
        match: [Some restriction in his mobility.]
        no_match: [No restriction in his mobility.]
      - value: mildly impaired
        pattern: 'mobility ~ (a (bit|little)|somewhat) impaired|mobility ~ (mild|slight) impairment|mildly (impaired|compromised|affected) (in (terms of )?|with )({determiner} )?(mobility|movement)'
        match: [Mobility is somewhat impaired.]
        no_match: [Hearing is somewhat impaired.]
      - value: slightly limited
        pattern: 'mobility{as for} (got |showing |shows )?((some|a|slight|minor|mild) ){1,2}(limitations?|restrictions?)'
        match: ['For mobility, he has some minor restrictions.']
        no_match: ['For mobility, he has no restrictions.']
      - value: limited
        inferred: true
        pattern: '(difficulty|trouble|hard time|struggl(es|ing) to) (mov(e|ing)|get(ting)?) (around|about)|(his|her|their) movement ~ (?<!\b(slightly|mildly|somewhat|bit|little) )(limited|restricted)'
        match: [Has trouble getting around.]
        no_match: [No trouble getting around.]

  assistance level:
    rows: [assistance level, level of assistance, assist level, mobility assistance, ambulation assistance, assistance required, functional level, mobility]
    values:
      independent: [no assistance, unassisted]
      standby assist: [standby, supervision, supervised, sba]
      contact guard: [contact guard assist, cga]
      minimal assist: [minimum assist, min assist, assisted]
      moderate assist: [mod assist, assisted]
      maximal assist: [maximum assist, max assist, assisted]
      one-person assist: [assist x1, assist of 1, assistance of one, 1 assist, 1 person, assisted]
      two-person assist: [assist x2, assist of 2, assistance of two, 2 assist, 2 person, assisted]
      dependent: [total assist, total care, fully dependent]
    rules:
      - value: independent
        pattern: '({moving})( (?!({other task}|and|but|fed|ate|washed|showered|voids?|voided)\b){token}){0,6}? ({by themselves}){for moving}|(independent(ly)?|indep) ((with|in|for) ({word} )?)?({moving})|up ad lib|self (ambulating|mobili[sz]ing)'
        match: [Walks to the bathroom unaided., Independent with transfers.]
        no_match: [Eats independently., Cannot walk on her own.]
      - value: independent
        pattern: '(?<=\b(he|she|patient|assistance) is (fully |completely )?)independent(?! (with|in|for|at|of)\b)|independent (with|in|for) (all )?(adls?|activities)'
        unless: '(for|with) ({other task})( ,)? (he|she) is'
        match: [She is fully independent.]
        no_match: [She is independent with feeding.]
      - value: standby assist
        pattern: 'stand ?by (assist(ance)?|help|supervision)|sba|(with|needs|requires|under) (close )?(supervision|stand ?by){for moving}|(me|us|staff) (just )?standing by'
        match: [Up with standby assist.]
        no_match: [Suction on standby., Needs supervision with meals.]
      - value: contact guard
        pattern: 'contact guard|cga'
        match: [Contact guard for transfers.]
        no_match: [Contact precautions.]
      - value: minimal assist
        pattern: '(min|minimal|minimum) (assist(ance)?|help){for moving}'
        match: [Min assist to stand.]
        no_match: [Minimal help with feeding.]
      - value: moderate assist
        pattern: '(mod|moderate) (level of |amount of )?(assist(ance)?|help){for moving}|(assistance( level)?|assist level) ~ moderate'
        match: [Mod assist out of bed.]
        no_match: [Moderate assistance with feeding.]
      - value: moderate assist
        pattern: 'moderate assist(ance)?(?= (with|for) (personal )?(hygiene|bathing|toileting)\b)'
        inferred: true
        match: [Moderate assist for bathing.]
        no_match: [Moderate assist for meals.]
      - value: maximal assist
        pattern: '(max|maximal|maximum|extensive) (assist(ance)?|help){for moving}'
        match: [Max assist to pivot.]
        no_match: [Maximal assistance with meals.]
      - value: one-person assist
        pattern:
          - '(1|single) (person |staff |nurse )?assist(ance)?{for moving}|assist(ance)? (of|x|times) 1|x 1 assist|a ?x 1|ao 1'
          - '1 (person|nurse|staff member|carer|of us) (helping|assisting|to (help|assist|transfer|stand|walk))|(with the help|with help) of 1|(?<=\b({moving}) (\w+ ){0,3})with 1(?= [.,;]| and\b| person\b| nurse\b|$)'
        match: [Transfers with assist of one., Mobilises with one.]
        no_match: [Needs two-person assist.]
      - value: two-person assist
        pattern:
          - '2 (person |people |staff |nurse |man )?(assist(ance)?|transfer|lift){for moving}|assist(ance)? (of|x|times) 2|x 2 assist|a ?x 2|ao 2'
          - '(took|takes|needs|needed|requires) (the )?2 (of us|people|staff|nurses|carers)|2 (of us|people|staff|nurses|carers) (got|helped|stood|walked|moved|transferred|helping|assisting|to (help|assist|get|transfer|stand|walk))|(?<=\b({moving}) (\w+ ){0,3})with 2(?= [.,;]| and\b| people\b| staff\b|$)'
        match: [Takes two of us to stand him.]
        no_match: [Two of us checked the blood.]
      - value: dependent
        pattern:
          - 'dependent (on staff )?(for|with|in) (all )?({moving}|adls?|cares?|everything)|({transfers}|mobility) ~ dependent(?! (edema|(with|for|in) (personal )?({other task}))\b)'
          - '({entirely}) dependent(?! (on|edema)\b){for moving}|total (assist(ance)?|care|lift){for moving}'
        match: [Total assist for transfers.]
        no_match: [Fully dependent for meals., Dependent edema.]
      - value: independent
        pattern:
          - '(level of assistance|assistance level|assist level){as for} {needs no help}{for moving}'
          - 'independent (with|in) (everything|(all |his |her |their )*(daily activities|cares?))'
        match: [Independent with everything., 'As for level of assistance, she is independent.']
        no_match: [Independent with grooming.]
      - value: moderate assist
        pattern: '(level of assistance|assistance level|assist level){as for}( (needed|required|needs?|requires?|at|a|is)){0,3} moderate|moderately assisted'
        match: [The level of assistance needed is moderate.]
        no_match: [The level of pain is moderate.]
      - ignore: true
        pattern: '{unsafe attempt}'
        match: [Keeps trying to get up on his own.]
        no_match: [Gets up on his own.]
      - ignore: true
        pattern: '{not able} ({word} ){1,2}{without help}'
        match: [Cannot walk without help.]
        no_match: [Can walk without help.]
    suggests:
      moderate assist: {mobility: limited}

  transfer assistance:
    rows: [transfer technique, transfers, transfer assistance, transfer ability, gait and transferring]
    quiet: true
    values:
      independent: []
      assisted: [with assistance, needs assistance]
      dependent: []
    rules:
      - value: independent
        pattern: '{transfers} ~ ({by themselves})(?! (with|for|in|at) (personal )?({other task})\b)|(independent(ly)?|indep) (with |in |for )?{listed}{transfers}'
        match: [Transfers independently.]
        no_match: [Cannot transfer on his own., 'Dependent for transfers, independent with hygiene.']
      - value: assisted
        pattern: '(?<!\b(total|full|no) ){help} (with|for|to|in|during) (, )?{listed}{transfers}|assisted {transfers}|{transfers}( {token}){0,4} (assisted|(with|requires?|needs?|requiring) ({word} ){0,2}{help})'
        negated: independent
        match: [Needs help to transfer.]
        no_match: [Needs no help with transfers.]
      - value: dependent
        pattern: '(dependent( on \w+)?|(total|full) assist(ance)?) (for|with|in) (all )?{listed}{transfers}|{transfers} ~ dependent(?! (edema|(with|for|in) (personal )?({other task}))\b)'
        match: [Dependent for all transfers.]
        no_match: [Independent for transfers.]
      - value: independent
        pattern:
          - '{getting up} ~ ({by themselves})|independent(ly)? (with |in |when )?{getting up}'
          - '{transfers}{as for} {needs no help}{for moving}|transfers? (him|her|them)sel(f|ves)|{transfers} (to|from|between|in) ({word} ){1,5}({by themselves})'
        match: [Gets in and out of bed by herself., 'For transfers, he is independent.']
        no_match: [Cannot get out of bed on his own.]
      - value: assisted
        pattern:
          - '(?<!\b(total|full|no|without|any) )({help}|helping|assisting|assisted|helped)( him| her)? ((to|with|for|when|in) )?{getting up}'
          - '{getting up} (with|requires?|takes) ((?!(total|full)\b){word} ){0,2}{help}|{transfers}{as for} ({needs help}){for moving}'
        match: [Needs a hand getting from bed to chair., 'With transfers, she requires some help.']
        no_match: [Needs no help getting out of bed., Total assistance to get out of bed.]
      - value: dependent
        pattern:
          - '{relies on staff} (for|with|to) (all )?{listed}({transfers}|{getting up})|{transfers}{as for} ({needs all help}){for moving}'
          - '(complete|total) (help|assistance|care) (for|with|to) (all )?({transfers}|{getting up})|dependent transfers?'
        match: [Relies on staff for all transfers.]
        no_match: [Does not rely on staff for transfers.]
      - value: dependent
        inferred: true
        pattern: '(hoyer|mechanical|ceiling|sling|total) lift (for|to) (all )?({transfers}|{getting up})|{transfers} (with|by|via|using) (a |the )?(hoyer|hoist|(mechanical|ceiling) lift)'
        match: [Transfers with a Hoyer.]
        no_match: [Transfers with a walker.]
      - ignore: true
        pattern: '{unsafe attempt}'
        match: [Tried to get out of bed by herself.]
        no_match: [Got out of bed by herself.]
      - value: assisted
        pattern: '{not able} ({transfers}|{getting up}) {without help}'
        match: [Unable to transfer without assistance.]
        no_match: [Able to transfer without assistance.]

  walking assistance:
    rows: [gait and transferring]
    quiet: true
    values:
      independent: []
      assisted: [with assistance, needs assistance]
    rules:
      - value: independent
        pattern: '({walks}|gait) ~ (steady (and )?)?({by themselves})|independent (with|in|for) {walking}|independent gait'
        match: [Ambulates without assistance.]
        no_match: [Cannot walk on her own.]
      - value: assisted
        pattern: '{walking} ~ assisted|assisted (gait|ambulation|walking)|(?<!\b(total|full|no|without|any|to|can|may|should|will|does) )(assist(ance)?|help|a hand) (with|for|to|when|while) {walking}|{walks} (only )?with ({word} )?{help}(?! of (a|the|his|her)\b)'
        match: [Needs help with walking.]
        no_match: [Needs no help with walking., Tylenol seems to help with walking., Walks with the help of a cane.]
      - ignore: true
        pattern: '{unsafe attempt}'
        match: [Knows not to walk without help.]
        no_match: [Walks without help.]
      - value: assisted
        pattern: '{not able} {walks} {without help}'
        match: [Never walks without help.]
        no_match: [Walks without help.]

  hygiene assistance:
    rows: [hygiene assistance, assistance with personal hygiene, personal hygiene, hygiene, bathing, bathing assistance, personal care, washing and dressing]
    values:
      independent: [self, no assistance, self care]
      assisted: [partial assistance, needs assistance, with assistance, assist]
      dependent: [total care, full assistance, total assistance, complete]
    rules:
      - value: independent
        pattern: '({hygiene}|washe[sd]|showered|bathe[sd])( and dresse[sd])? ~ ({by themselves})|(washe[sd]|showered|showers|bathe[sd]) (and dresse[sd] )?(him|her)self|(independent(ly)?|indep) (with|in|for) {listed}({hygiene})|self caring|(no|without) {help} (\w+ )?(with|for) ({hygiene})'
        match: [Showered by himself.]
        no_match: [Cannot wash on her own.]
      - value: assisted
        pattern:
          - '(?<!\b(total|full|complete|no) ){help}( is)?( needed| required)?( ,)?( mostly| mainly)? (with|for|in|to) {listed}({hygiene}|bathe)'
          - '(assisted|helped) (him |her )?(with |to )?(a |his |her )?({hygiene}|bathe)|({hygiene}|washed|showered|bathed)( tasks)? ~ (assisted|(with|requires?|needs?) ({word} )?{help}|partial assist(ance)?)'
        negated: independent
        match: [Needs a hand with washing.]
        no_match: [Needs no help with bathing., Full assistance with hygiene.]
      - value: dependent
        pattern: '(dependent( on \w+)?|(total|full|complete) (assist(ance)?|care|help)) (for|with|in) (all )?{listed}({hygiene})|({hygiene}) ~ (dependent|total care)|(full|complete|total) bed bath'
        match: [Dependent on staff for personal care.]
        no_match: [Independent with personal care.]
      - value: independent
        pattern:
          - '(wash(es|ed)( up)?|bathe[sd]|showers|grooms)( and \w+)? ({by themselves})|({hygiene}){as for} {needs no help}(?! (\w+ )?(with|for|in)\b)'
          - '(handles?|handling|manag(es|ed|ing)|does|did|doing|performs?|takes care of) (all )?(of )?(his|her|their) own ({hygiene})'
        match: [Manages her own bathing., Washes up without any help.]
        no_match: [Cannot manage her own bathing.]
      - value: assisted
        pattern: '(?<!\b(total|full|complete|no|without|any) ){help} (washing|bathing|showering|grooming|getting (washed|cleaned))|({hygiene}){as for} ({needs help})(?! (\w+ )?(with|for|in|to)\b)'
        match: [Needs some help getting washed., 'For hygiene, she needs partial assistance.']
        no_match: [Needs no help bathing., After her bath she needs help with lunch.]
      - value: dependent
        pattern:
          - '({relies on staff}|needs us(?= for all\b)) (for|with) (all )?(of )?{listed}({hygiene})|({hygiene}){as for} ({needs all help})(?! (\w+ )?(with|for|in|to)\b)'
          - '(cannot|unable to) (wash|bathe) (him|her|them)sel(f|ves) at all'
        match: [Relies on us for bathing., 'For hygiene, he is total care.']
        no_match: ['For hygiene, he is not dependent.']
      - value: assisted
        pattern: '{not able} (wash|bathe|shower) {without help}'
        match: [Cannot shower without help.]
        no_match: [Showers without help.]

  toileting assistance:
    rows: [assistance with toileting, toileting assistance, toileting]
    values:
      independent: [none, no assistance]
      assisted: [partial assistance, needs assistance, with assistance]
      dependent: [total care, full assistance]
    rules:
      - value: independent
        pattern: '(toilet(s|ing)|uses the (toilet|commode)) ~ ({by themselves})|toilets (him|her)self|(no|without) {help} (\w+ )?(with|for) toileting|toileting( assistance)? ~ none|independent (with|in|for) {listed}toileting'
        match: [Toilets independently.]
        no_match: [Cannot manage toileting on his own.]
      - value: assisted
        pattern: '(?<!\b(total|full|no) ){help} (with|for|to|onto) {listed}({toileting})|(assisted|helped) (him |her )?(to|with|onto) ({toileting})|toileting assistance'
        negated: independent
        match: [Helped her onto the commode.]
        no_match: [No help with toileting.]
      - value: dependent
        pattern: '(dependent|(total|full) (assist(ance)?|care)) (for|with|in) {listed}toileting'
        match: [Dependent for toileting.]
        no_match: [Independent for toileting.]
      - value: independent
        pattern:
          - '(gets?|goes|going|getting|walks|manages|uses|using) (to )?the (toilet|bathroom|restroom|commode) ~ ({by themselves}|no (help|assistance)|independently)'
          - '(gets|takes) (him|her|them)sel(f|ves) to the (toilet|bathroom|restroom)|no toileting (help|assist(ance)?)|toileting{as for} {needs no help}(?! (\w+ )?(with|for|in)\b)'
        match: [Uses the bathroom on his own., Needs no toileting help.]
        no_match: [Cannot get to the toilet on her own.]
      - value: assisted
        pattern: '{not able} (get to|go to|use|manage) {toileting} {without help}'
        match: [Cannot use the commode without help.]
        no_match: [Uses the commode without help.]

  toileting needs:
    rows: [toileting needs, toileting score]
    quiet: true
    values: {'1': [], '2': [], '3': [], '4': [], '5': []}
    rules:
      - value: '1'
        pattern: '{toileting score} ~ {scored}1'
        match: [Toileting score is one.]
        no_match: [Toileting score is two.]
      - value: '2'
        pattern: '{toileting score} ~ {scored}2'
        match: [Toileting needs rated two.]
        no_match: [Toileting every two hours.]
      - value: '3'
        pattern: '{toileting score} ~ {scored}3'
        match: [Toileting needs scored at a three.]
        no_match: [Toileting needs met three times.]
      - value: '4'
        pattern: '{toileting score} ~ {scored}4'
        match: [Toileting score of four.]
        no_match: [Toileting every four hours.]
      - value: '5'
        pattern: '{toileting score} ~ {scored}5'
        match: [Toileting needs are level five.]
        no_match: [Toileted at five.]

  mobility aid:
    rows: [mobility aid, ambulatory aid, assistive device, walking aid, mobility device, mobility equipment, ambulation device]
    multiple: true
    portable: true
    values:
      walker: [walking frame, frame, zimmer frame, rolling walker, crutches/cane/walker]
      cane: [stick, walking stick, crutches/cane/walker]
      crutches: [crutches/cane/walker]
      wheelchair: []
      gait belt: [transfer belt]
      mechanical lift: [hoist, lift, hoyer lift]
      stretcher: [trolley, gurney]
      none: [no aid, unaided, independent]
      furniture: []
      antiembolism stockings: [compression stockings, ted hose]
    care: true
    rules:
      - value: walker
        pattern: '(?<!\b(mr|mrs|ms|miss|mister|missus|dr|doctor|nurse) )walkers?(?! boot\b)|rollator|zimmer|(walking|wheeled|gutter|his|her) frame|with (a|the) frame|[frw]ww|[24] ww|rw'
        match: [Gets about with a Zimmer.]
        no_match: [Mr. Walker is asleep.]
      - value: cane
        pattern: 'canes?|walking sticks?|(with|uses|using|on) (a|his|her|2) sticks?|spc'
        unless: 'suprapubic|catheter|draining'
        match: [Uses a quad cane.]
        no_match: [Does not use a cane.]
      - value: crutches
        pattern: 'crutch(es)?'
        match: [On elbow crutches.]
        no_match: [Will need crutches at home.]
      - value: wheelchair
        pattern: 'wheel ?chair|w / c'
        match: [Self-propels in a wheelchair.]
        no_match: [No longer needs the wheelchair.]
      - value: gait belt
        pattern: '(gait|transfer) belt'
        match: [Stood with a transfer belt.]
        no_match: [Gait is steady.]
      - value: mechanical lift
        pattern: '(mech(anical)?|ceiling|sling|total|sit to stand|full body) lift|hoyer|hoist(ed|ing)?|(used|using|with|needs|via) (the|a) lift(?! (home|to)\b)'
        match: [Hoisted into the chair.]
        no_match: [Needs a lift home.]
      - value: stretcher
        pattern: '(on|by|via) (a |the )?(stretcher|gurney)|(on|by|via) (a )?trolley'
        match: [Arrived by stretcher.]
        no_match: [The notes are on the trolley.]
      - value: none
        pattern: '(no|without)( any| an?)? ((walking|mobility) aids?|assistive devices?)|{walks} ({word} ){0,3}unaided'
        match: [Walks without any assistive device.]
        no_match: [Uses a walking aid.]
      - value: furniture
        pattern: '(hold(s|ing)?|grab(s|bing)?|lean(s|ing)?|clutch(es|ing)|rel(ies|ying)) (on |onto |on to )?(the )?furniture|furniture (walk|surf|cruis)\w*|(uses|using) (the )?furniture'
        match: [Holds on to the furniture.]
        no_match: [Moved the furniture.]
      - value: antiembolism stockings
        pattern: '(anti ?embol(ism|ic)|compression|ted) (stockings?|hose|socks)|teds'
        match: [TED hose on.]
        no_match: [Refuses compression stockings.]
      - value: furniture
        pattern:
          - '(hang(s|ing)?|hold(s|ing)?|cruis(es|ing)|grip(s|ping)?|steadies (him|her)self|steadying (him|her)self|depend(s|ing)?|reach(es|ing)) (on to|onto|along|on|with|against|for) (the )?((walls?|counters?) (and|or) (the )?)?furniture'
          - 'furniture (for (support|balance)|as (an?|his|her|their) (\w+ )?(aid|support))|aid ~ furniture'
        match: [Steadies himself on the furniture.]
        no_match: [Tripped over the furniture.]
      - value: antiembolism stockings
        pattern: '(embolism|support|elastic|thromboembolic|surgical|dvt) (stockings|hose)'
        match: [Wearing support stockings.]
        no_match: [Refuses support stockings.]

  gait:
    rows: [gait, gait stability, balance, gait and balance]
    values:
      steady: [normal, stable]
      unsteady: [unstable, impaired]
      shuffling: [impaired]
      limping: [antalgic, impaired]
    rules:
      - value: steady
        pattern: '(steady|stable|normal) gait|gait ~ (slow (but|and|,) )?(steady|stable|normal)|steady on (his|her|their|my|them|it)\b|{walks} steadily|balance ~ good(?<!\bfluid .*)|good balance'
        negated: unsteady
        match: [Steady on her feet.]
        no_match: [Not steady on his feet.]
      - value: steady
        pattern: '(?<!\b(holding|held|holds|remains|rate|pressure|sats?|weight) (\w+ )?)steady(?! (at|around|improvement|decline|rate|progress|stream)\b)'
        near: '{walks}|laps?'
        negated: unsteady
        match: ['Walked to the door, quite steady.']
        no_match: [Sats holding steady while walking.]
      - value: unsteady
        pattern: 'unsteady|unsteadiness|wobbly|(unstable|impaired|staggering|ataxic) gait|gait ~ (unstable|impaired|ataxic)|off balance|poor balance|(shaky|unstable) on (his|her|their|my) (feet|legs)|stagger(s|ing)'
        negated: steady
        match: [A bit wobbly when up.]
        no_match: [No longer unsteady.]
      - value: shuffling
        pattern: 'shuffl(es|ing)'
        near: 'gait|{walks}|steps'
        unless: 'unsteady'
        match: [Shuffling gait.]
        no_match: [Shuffling papers.]
      - value: limping
        pattern: 'limp(s|ing)|with a limp|antalgic'
        unless: 'steady|unsteady'
        match: [Walks with a limp.]
        no_match: [The arm is limp.]

  weight bearing:
    rows: [weight bearing, weightbearing status, wb status]
    values:
      full: [full weightbearing, fwb]
      as tolerated: [weightbearing as tolerated, wbat]
      as tolerated on the left: [weightbearing as tolerated to the left lower extremity, weightbearing as tolerated, as tolerated, wbat]
      as tolerated on the right: [weightbearing as tolerated to the right lower extremity, weightbearing as tolerated, as tolerated, wbat]
      partial: [partial weightbearing, pwb]
      toe touch: [toe touch weightbearing, touch down, ttwb]
      nonweightbearing: [non-weight-bearing, nwb, none]
    rules:
      - value: full
        pattern: 'full(y)? (weightbearing|weight bear(s)?|wb)|fwb|weightbearing( status)? ~ full(y)?|bear(s|ing)? (his |her )?full weight'
        match: [FWB from today.]
        no_match: [Not fully weight bearing.]
      - value: as tolerated
        pattern: '{as tolerated}'
        match: [WBAT.]
        no_match: [Diet as tolerated.]
      - value: as tolerated on the left
        pattern: '{as tolerated} ~ ((on|to|through|for) )?({determiner} )?((left|l)( {leg}| side| hip)?|lle)'
        match: [WBAT LLE.]
        no_match: [WBAT on the right leg.]
      - value: as tolerated on the right
        pattern: '{as tolerated} ~ ((on|to|through|for) )?({determiner} )?((right|r)( {leg}| side| hip)?(?! now\b)|rle)'
        match: [Weight bearing as tolerated through the right leg.]
        no_match: [WBAT right now.]
      - value: partial
        pattern: '(partial(ly)?|\d+ %) (weightbearing|weight bear(s)?|wb)|pwb|weightbearing( status)? ~ partial'
        match: [PWB on the left.]
        no_match: [Partial hip replacement.]
      - value: toe touch
        pattern: '(toe touch|touch ?down|touch) (weightbearing|wb)|ttwb|tdwb'
        match: [Toe-touch weight bearing.]
        no_match: [Toes warm to touch.]
      - value: nonweightbearing
        pattern: 'nonweightbearing|nonweight bear|nwb|(no|not) weightbearing(?! (restrictions?|as|status)\b)|(cannot|unable to|not to|not allowed to) (bear|put) (any )?weight|(cannot|unable to) weight bear'
        match: [Cannot bear weight on it.]
        no_match: [No weight bearing restrictions.]
      - value: as tolerated
        pattern: '{to tolerance}'
        match: [May put as much weight on it as she tolerates.]
        no_match: [May drink as much as she tolerates.]
      - value: as tolerated on the left
        pattern:
          - '(?=({word} ){2,6}(left|lle)\b){to tolerance}|(weightbearing|bear(s|ing)? weight) (on|to|through) ({determiner} )?(left {leg}|lle) ~ as tolerated'
          - '(left {leg}|lle) ~ {as tolerated}'
        match: [Bearing weight on the left leg as tolerated., Left leg is WBAT.]
        no_match: [Bearing weight on the right leg as tolerated.]
      - value: as tolerated on the right
        pattern:
          - '(?=({word} ){2,6}(right|rle)\b){to tolerance}|(weightbearing|bear(s|ing)? weight) (on|to|through) ({determiner} )?(right {leg}|rle) ~ as tolerated'
          - '(right {leg}|rle) ~ {as tolerated}'
        match: [Can put as much weight on the right leg as he tolerates.]
        no_match: [Bearing weight on the left leg as tolerated.]
      - value: partial
        pattern: '{bears weight} (only )?(partial|(part|half|some) of (his|her|their)|half (his|her|their)) (body )?weight|partially bear(s|ing)? weight|bear(s|ing)? weight partially'
        match: [Can put only half his weight on it.]
        no_match: [Has lost some of her weight.]
      - value: full
        pattern: '{bears weight} ((his|her|their) )?(full|all (of )?(his|her|their)) weight|fully bear(s|ing)? weight|bear(s|ing)? weight fully'
        match: [Puts all her weight on it.]
        no_match: [Cannot put full weight on it.]
      - value: nonweightbearing
        pattern: 'no weight (at all )?(on|through) {determiner} ({side} )?{leg}|keep(s|ing)? (all )?(the |his |her )?weight off {determiner} ({side} )?{leg}|not (bearing|putting) (any )?weight'
        match: [No weight on the left foot.]
        no_match: [No weight on the chart.]
      - value: full
        pattern: '(allowed|cleared for|tolerat(es|ing)) full weight'
        match: [Cleared for full weight.]
        no_match: [Not allowed full weight.]

  bmat:
    rows: [bmat level, bmat, bedside mobility assessment tool]
    values:
      level one: [level 1, '1']
      level two: [level 2, '2']
      level three: [level 3, '3']
      level four: [level 4, '4']
    rules:
      - value: level one
        pattern: '{bmat} ~ {scored}1|level ~ 1 (on|for) (the )?{bmat}'
        match: [BMAT 1.]
        no_match: [Level one trauma.]
      - value: level two
        pattern: '{bmat} ~ {scored}2|level ~ 2 (on|for) (the )?{bmat}'
        match: [BMAT score is two.]
        no_match: [BMAT due at two.]
      - value: level three
        pattern: '{bmat} ~ {scored}3|level ~ 3 (on|for) (the )?{bmat}'
        match: [Level three on the BMAT.]
        no_match: [BMAT level four.]
      - value: level four
        pattern: '{bmat} ~ {scored}4|level ~ 4 (on|for) (the )?{bmat}'
        match: [BMAT level four.]
        no_match: [BMAT level three.]
