domain: neurological
topics:
  orientation: 'oriented|orientation|aa?o|a and o'
  pupils: 'pupils?|pupillary'
terms:
  oriented: 'oriented|orientation( is)?|{a and o}'
  a and o: 'aa?x?o|aa? (and|/|\+|x) o|a a o|a o'
  sphere: 'person|self|name|(him|her)self|place|location|time|date|year|situation|events?|circumstances?'
  and: ', and|,|and|/'
  known fact: '(who|where)( (he|she) is)?|(his|her) (own )?name|(the )?(date|day|year|month|time|place|situation)|what (day|year|month) it is|why (he|she) is (here|in (the )?hospital)|(that )?(he|she) is in (the )?hospital'
  knows: 'knows|(can|able to) (tell|give) (me|us|you)'
  nothing further: '(?=( ,)?( and| but)? (only|nothing (else|more)|that is (all|it|about it))\b|( ,)? but (not (the |what |where |why )|(is )?disoriented|does not know|cannot (tell|say|give)))'
  stimulus: '(an? )?(pain(?! (med\w*|relief)\b)|painful|noxious|pinch|sternal rub|trap(ezius)? (squeeze|pinch)|nailbed pressure)'
  moved limbs: '( (his|her|their|the|both|all|4|left|right|arms?|hands?|legs?|foot|limbs|extremities|abnormally|only)){0,3}'
findings:
  consciousness:
    rows: [level of consciousness, consciousness, loc, conscious level, alertness, arousal, level of arousal, responsiveness, avpu, acvpu, mental status, mentation, sedation level]
    values:
      alert: [awake and alert, awake, fully conscious, conscious, a]
      drowsy: [sleepy, somnolent]
      lethargic: [lethargy]
      obtunded: []
      stuporous: [stupor]
      responds to voice: [voice, verbal, responds to verbal stimuli, arouses to voice, rousable to voice, v]
      responds to pain: [pain, responds to painful stimuli, arouses to pain, p]
      unresponsive: [unconscious, unrousable, unarousable, comatose, coma, u]
      sedated: []
    rules:
      - value: alert
        pattern: '(?<!\b(medical|sepsis|(?<!\b(his|her) )stroke|fall|allergy|red|pump|monitor|battery|occlusion|pharmacy|to|will|an|on|stay) )alert(?! ((on|from) (the|his|her|my) (\w+ )?(pump|monitor|screen|computer|chart|phone|vent|ventilator|machine|system)|fired|popped|went off|sounded|the|me|us|to the|to any|bracelet|band|button|was|called|for)\b)|(wide|fully) (awake|conscious)'
        match: [She is bright and alert.]
        no_match: [A sepsis alert was called., He is not alert.]
      - value: alert
        pattern: '{a and o} ?(x|times) [1-4]|a and o|aao|a?c?vpu ~ a(?= [.,;]|$)'
        match: [A&Ox3., AAOx2]
        no_match: [Oriented x3.]
      - value: drowsy
        pattern: 'drowsy|drowsiness|sleepy|somnolen(t|ce)|groggy|dozy|(keeps )?(nodding|drifting|dozing) off|(hard|difficult) to (wake|rouse|arouse|keep awake)'
        match: [Very sleepy after the morphine.]
        no_match: [Not drowsy at all.]
      - value: lethargic
        pattern: 'letharg(ic|y)'
        match: [More lethargic this evening.]
        no_match: [No lethargy.]
      - value: obtunded
        pattern: 'obtund(ed|ation)'
        match: [He is obtunded.]
        no_match: [Call if she becomes obtunded.]
      - value: stuporous
        pattern: 'stupor(ous)?'
        match: [Found stuporous in bed.]
        no_match: [Not stuporous.]
      - value: responds to voice
        pattern: '(respond(s|ing)|responsive|a?rous(es|ing|able)|wakes( up)?) only to (voice|verbal|speech|name)|only (respond(s|ing)|responsive|a?rous(es|ing|able)) to (voice|verbal|speech|name)|a?c?vpu ~ (v|voice)'
        match: [Rouses only to voice.]
        no_match: [Does not respond to voice.]
      - value: responds to voice
        pattern: '(respond(s|ing)|responsive|a?rous(es|ing|able)|wakes( up)?) to (voice|verbal|speech|name)'
        unless: 'alert|drowsy|sleepy|somnolent|lethargic|obtunded'
        match: [Responds to voice.]
        no_match: [Drowsy but rouses to voice.]
      - value: responds to pain
        pattern: '(respond(s|ing)|responsive|a?rous(es|ing|able)) (only )?to (pain(?! (med\w*|relief)\b)|painful|noxious|(a )?sternal rub)|a?c?vpu ~ (p|pain)'
        unless: 'obtunded|stuporous|lethargic'
        match: [Responding only to painful stimuli.]
        no_match: [Responding to pain medication.]
      - value: unresponsive
        pattern:
          - '(unresponsive|nonresponsive)(?! to (\w+ )?(treatment|therapy|fluids?|antibiotics|medications?|diuretics|light)\b)|unconscious|comatose|in a coma|un(a)?rous(e)?able'
          - '(cannot|could not|unable to) (be )?(a?roused?|woken|wake (him|her))|not (a?rousable|responsive(?! to\b))|a?c?vpu ~ u'
        unless: 'pupils? ~ (unresponsive|nonresponsive)'
        match: [Found her unresponsive., I cannot wake him.]
        no_match: [Hypotension unresponsive to fluids.]
      - value: sedated
        pattern: 'sedated'
        unless: 'drowsy|sleepy|lethargic|unresponsive'
        match: [Intubated and sedated.]
        no_match: [He is not sedated.]

  orientation:
    rows: [orientation, orientation level, oriented, oriented to, level of orientation]
    values:
      oriented x4: [x4, a&ox4, alert and oriented x4, 'person, place, time and situation', fully oriented, oriented]
      oriented x3: [x3, a&ox3, alert and oriented x3, 'person, place and time', oriented]
      oriented x2: [x2, a&ox2, alert and oriented x2, person and place]
      oriented x1: [x1, a&ox1, alert and oriented x1, person only, self only]
      oriented: [alert and oriented]
      disoriented: [not oriented, disorientation]
    rules:
      - value: oriented x4
        pattern:
          - '{oriented} ?(x|times|by) 4|o ?x 4'
          - '(oriented|orientation( status| level| wise( ,)? (he|she))?) ~ (x|times) 4|oriented (to|in) (all |only )?4 spheres?'
          - '(oriented|a and o|alert) to {sphere}( ({and} )?(to )?{sphere}){3}'
        match: [AAOx4, 'Oriented to person, place, time and situation.']
        no_match: [Bowel sounds x4.]
      - value: oriented x3
        pattern:
          - '{oriented} ?(x|times|by) 3|o ?x 3'
          - '(oriented|orientation( status| level| wise( ,)? (he|she))?) ~ (x|times) 3|oriented (to|in) (all |only )?3 spheres?'
          - '(oriented|a and o|alert) to {sphere}( ({and} )?(to )?{sphere}){2}(?! ({and} )?{sphere}\b)'
        match: [A and O times three., 'Oriented to self, place and time.']
        no_match: ['Oriented to person, place, time and situation.']
      - value: oriented x2
        pattern:
          - '{oriented} ?(x|times|by) 2|o ?x 2'
          - '(oriented|orientation( status| level| wise( ,)? (he|she))?) ~ (x|times) 2|oriented (to|in) (all |only )?2 spheres?'
          - '(oriented|a and o|alert|orientation( is)? limited) (only )?to (only )?{sphere} ({and} )?(to )?{sphere}(?! ({and} )?{sphere}\b)'
        match: [A/O x2., Oriented to self and place only.]
        no_match: ['Oriented to person, place and time.']
      - value: oriented x1
        pattern:
          - '{oriented} ?(x|times|by) 1|o ?x 1'
          - '(oriented|orientation( status| level| wise( ,)? (he|she))?) ~ (x|times) 1|oriented (to|in) (all |only )?1 spheres?'
          - '(oriented|a and o|alert|orientation( is)? limited) (only |just )?to (only |just )?(person|self|(his |her )?(own )?name|(him|her)self)(?! ({and} )?(to )?{sphere}\b)'
          - '(only knows|knows only) (his|her) (own )?name'
        match: [Oriented to self only.]
        no_match: [Oriented to person and place.]
      - value: oriented
        pattern: '(alert (and|,)|fully|well) oriented(?! (x|times|by|to|only)\b)'
        unless: '(x|times) [1-4]'
        match: [Alert and oriented.]
        no_match: [Alert and oriented times two.]
      - value: disoriented
        pattern: 'disoriented(?! to\b)|not (fully |at all )?oriented(?! to (the )?(room|unit|ward)\b)|{oriented} ?(x|times) 0'
        unless: '{oriented} ?(x|times) [1-3]|(oriented|alert) (only )?to (person|self)|knows (who|(his|her) name)'
        match: [Totally disoriented tonight.]
        no_match: [Not disoriented.]
      - value: disoriented
        pattern: 'disoriented(?= to\b)|disorientation'
        unless: '{oriented} ?(x|times) [1-3]|(oriented|alert) (only )?to (person|self)|knows (who|(his|her) name)'
        match: [Disoriented to place.]
        no_match: ['Oriented x2, disoriented to time.', No disorientation.]
      - value: disoriented
        pattern: '(does not know|no idea|cannot tell me|not sure|unsure) (of )?(where (he|she|they) (is|are)|what (day|year|month) it is)'
        unless: '{oriented} ?(x|times) [1-3]'
        match: [Has no idea where she is.]
        no_match: [Knows where she is.]
      - value: oriented x1
        pattern: '(?<=(put|make (that|it)|to|now|only|so|is|mean|sorry|actually|no|like|her|him|,) )(x|times) 1(?= [.,;]| now| tonight| today|$)'
        topic: [orientation]
        match: ["She was oriented times 2, now times 1."]
        no_match: ["Vomited, times 1."]
      - value: oriented x1
        pattern: '({knows}) (who (he|she) is|(his|her) (own )?name){nothing further}'
        match: [Can tell me his name but nothing else.]
        no_match: [Knows his name and the date.]
      - value: oriented x2
        pattern: '(?<=(put|make (that|it)|to|now|only|so|is|mean|sorry|actually|no|like|her|him|,) )(x|times) 2(?= [.,;]| now| tonight| today|$)'
        topic: [orientation]
        match: ["She was oriented times 3, now times 2."]
        no_match: ["Vomited, times 2."]
      - value: oriented x2
        pattern: '({knows}) (who( (he|she) is)?|(his|her) name) ({and}) ({known fact}){nothing further}'
        match: [Knows her name and where she is but not the year.]
        no_match: [Knows her name and where she lives.]
      - value: oriented x3
        pattern: '(?<=(put|make (that|it)|to|now|only|so|is|mean|sorry|actually|no|like|her|him|,) )(x|times) 3(?= [.,;]| now| tonight| today|$)'
        topic: [orientation]
        match: ["She was oriented times 4, now times 3."]
        no_match: ["Vomited, times 3."]
      - value: oriented x3
        pattern: '({knows}) (who( (he|she) is)?|(his|her) name)( ({and}) ({known fact})){2}(?=( [.;]|$|( ,)? but\b))'
        match: ['Knows his name, where he is and the date.']
        no_match: ['Knows his name, where he is, the date and the situation.']
      - value: oriented x3
        pattern: 'aware of (person|self) (, )?place (, )?and time(?! ({and}) )'
        match: ['Aware of person, place and time.']
        no_match: ['Not aware of person, place and time.']
      - value: oriented x4
        pattern: '(?<=(put|make (that|it)|to|now|only|so|is|mean|sorry|actually|no|like|her|him|,) )(x|times) 4(?= [.,;]| now| tonight| today|$)'
        topic: [orientation]
        match: ["She was oriented times 1, now times 4."]
        no_match: ["Vomited, times 4."]
      - value: oriented x4
        pattern:
          - '({knows}) ({known fact})( ({and}) ({known fact})){3}'
          - 'oriented (to|in) all spheres'
        match: ['Knows her name, the place, the year and why she is here.', Oriented in all spheres.]
        no_match: [Knows her name and the year.]
    suggests:
      disoriented: {confusion: present}

  confusion:
    rows: [confusion, confused, new confusion, acute confusion]
    presence: true
    values:
      present: [confused]
      absent: [not confused]
    rules:
      - pattern: '(?<!\b(i am|i was|i got|sorry for the|avoid|some of the) )(confused|confusion(al)?)(?! (about|over|with|regarding) (the |his |her |this )?(\w+ )?(orders?|schedule|bill|paperwork|dose|instructions|insurance|forms?|menu)\b)'
        match: [Pleasantly confused this evening.]
        no_match: [I got confused about the orders., No confusion.]
      - pattern: 'muddled|befuddled|(pretty|very|bit|all|little) mixed up|not making (any |much )?sense'
        match: [A bit muddled since tea time.]
        no_match: [Not muddled today.]
      - value: absent
        pattern: 'lucid|clear headed|(?<=\b(he|she) is (all |totally |completely )?)with it(?= [.,;]| today| now|$)|sharp as a tack|compos mentis|mentating (well|normally|appropriately)'
        match: [Completely lucid today.]
        no_match: [He is not lucid.]
    suggests:
      present: {cognition: alert and confused, broset confusion: present}
    implies:
      absent: {broset confusion: absent}

  broset confusion:
    rows: [broset confused, broset violence checklist confusion]
    presence: true
    quiet: true
    rules:
      - pattern: 'confus(ed|ion)'
        near: 'broset|bvc|violence checklist'
        match: [Scores for confusion on the Broset.]
        no_match: [Broset is negative for confusion.]
      - pattern: 'confus(ed|ion)|muddled'
        unless: 'broset|bvc|violence checklist|alert|general confusion|verbal|glasgow|gcs|i (am|was|got) confused'
        match: [Very confused tonight.]
        no_match: [Verbal response is confused.]

  cognition:
    rows: [cognitive status, cognition, cognitive function, cognitive state]
    multiple: true
    opposites: [[intact, impaired]]
    values:
      alert: []
      alert and confused: [alert with general confusion and forgetfulness, alert with confusion, confused]
      disoriented to time: []
      forgetful: [forgetful at times, forgetfulness]
      intact: [normal, no impairment, wdl, wnl]
      impaired: [cognitive impairment, cognitively impaired]
    quiet: true
    rules:
      - value: alert and confused
        pattern: 'alert( {token}){0,12} confus(ed|ion)( {token}){0,4} forgetful(ness)?|general confusion and (some )?forgetfulness'
        match: ['Alert, though confused and forgetful.']
        no_match: [Alert with no confusion or forgetfulness.]
      - value: alert and confused
        pattern: '(?<=\balert( [^ .]+){0,7} )confus(ed|ion)'
        unless: 'forgetful(ness)?'
        inferred: true
        match: [Alert but mildly confused.]
        no_match: [Alert and not confused.]
      - value: alert and confused
        pattern:
          - 'alert( {token}){0,10} forgetful(ness)?( {token}){0,4} confus(ed|ion)'
          - 'general(ly|i[sz]ed)? confus(ed|ion)( {token}){1,4} forgetful(ness)?'
        match: ['Alert, forgetful and a little confused.', Generally confused and often forgetful.]
        no_match: [Alert and forgetful but not confused.]
      - value: alert and confused
        inferred: true
        pattern: 'confus(ed|ion) (and|with) (some |a bit |occasional )?forgetful(ness)?|forgetful(ness)? and (some |a bit )?confus(ed|ion)'
        unless: 'alert|general(ly|i[sz]ed)?|drowsy|lethargic|somnolent|obtunded'
        match: [Shows confusion and forgetfulness.]
        no_match: ['Drowsy, confused and forgetful.']
      - value: alert
        pattern: '(?<!\b(medical|sepsis|stroke|fall|to|will|an|on) )alert(?! ((on|from) (the|his|her|my) (\w+ )?(pump|monitor|screen|computer|chart|phone|vent|ventilator|machine|system)|fired|popped|went off|sounded|the|me|us|to|bracelet|band)\b)'
        unless: 'confus(ed|ion)|forget(s|ful|fulness)?|disoriented'
        match: [Awake and alert.]
        no_match: [Alert but confused.]
      - value: disoriented to time
        pattern:
          - '(disoriented|disorientation|not oriented|confused) (only )?(as )?(to|about|in) ((person|place|situation) ({and} )?){0,2}(the )?(time|date|day|year)'
          - '(does not know|no idea|cannot tell me|unsure of|unaware of|not (fully )?aware of) (the |what )?(time|date|day|month|year)'
        match: [Disoriented to place and time., Does not know what year it is.]
        no_match: [Oriented to time., Disoriented at times.]
      - value: disoriented to time
        pattern: 'disoriented(?! to\b)'
        inferred: true
        match: [She is disoriented.]
        no_match: [Disoriented to place.]
      - value: disoriented to time
        pattern:
          - '(disoriented|disorientation) ~ ((especially|particularly|mainly|specifically) (to|with|about)|regarding|with (respect|regard) to|in terms of|when it comes to) (the )?(time|date)'
          - '(time|temporal) disorientation'
          - 'oriented (only )?to ({sphere})( ({and}) ({sphere}))?( only)?( ,)?( but| just)? not (to )?(the )?(time|date)'
          - '(unsure|uncertain|mixed up|muddled) (about|on|over) (the |what )(date|day|month|year)(?! (of|for)\b)'
        match: ['Disoriented, mainly to time.', Oriented to self and place but not time.]
        no_match: [Unsure about the date of her surgery.]
      - value: disoriented to time
        inferred: true
        pattern: '(thinks|believes|insists) (that )?(it|the year) is (19\d\d|19 \d\d)|(lost|loses|losing) track of (the )?(days?|date)'
        match: [She insists it is 1962.]
        no_match: [He thinks it is helping.]
      - value: forgetful
        pattern: 'forgetful (at times|on occasion|now and then)|(occasional(ly)?|intermittent(ly)?|sometimes) forgetful(ness)?'
        unless: 'general confusion'
        match: [Occasionally forgetful.]
        no_match: [Never forgetful.]
      - value: forgetful
        pattern: 'forgetful(ness)?|keeps forgetting'
        unless: 'confus(ed|ion)|at times|disoriented'
        match: [He is rather forgetful.]
        no_match: [Confused and forgetful.]
      - value: forgetful
        pattern:
          - 'forgetful(ness)? ~ (times|occasionally|sometimes|intermittent(ly)?|from time to time|on and off|here and there)'
          - '(moments|episodes|periods|bouts|spells) of forgetfulness'
          - 'forget(s|ting)? things'
        unless: 'confus(ed|ion)'
        match: [Has spells of forgetfulness., Tends to forget things.]
        no_match: [No episodes of forgetfulness.]
      - value: intact
        pattern: '(cognition|cognitively|cognitive (function|status)) ~ (intact|normal)|no cognitive (impairment|deficits?)'
        match: [Cognitively intact.]
        no_match: [Cognition is not intact.]
      - value: impaired
        pattern: '(cognitive(ly)?|cognition) ~ (impair(ed|ment)|decline|deficits?)|impaired cognition'
        match: [Has a cognitive impairment.]
        no_match: [No cognitive impairment.]
    suggests:
      forgetful: {memory: impaired}
      intact: {memory: intact}

  awareness of limitations:
    rows: [mental status, morse mental status, safety awareness]
    values:
      forgets limitations: [overestimates or forgets limitations, overestimates abilities]
      knows own limits: [oriented to own ability, knows own limitations, aware of limitations]
    explicit: [forgets limitations]
    rules:
      - value: forgets limitations
        pattern: '(forgets?|forgetting|forgetful of|overestimat(es?|ing)|unaware of) (about )?((his|her|their) )?(own )?(physical )?(limitations?|limits|abilit(y|ies))'
        match: [Overestimates his abilities., Keeps forgetting her limits.]
        no_match: [Does not forget her limitations.]
      - value: forgets limitations
        pattern:
          - '(forgets?|forgetting) (that )?(he|she|they) (cannot|needs? (help|assistance))'
          - '(forgetful(ness)?|forgetting) (about|regarding|of|when it comes to) ((his|her|their) )?(own )?(\w+ )?limitations'
          - 'overestimat(es|ing|e) (what|how much) (he|she|they) can'
          - 'thinks (he|she) can do more than'
          - '(poor|little|limited|lacks) (awareness of|insight into) ((his|her|their) )?(own )?(limitations|limits)'
        match: [Forgets she needs help to stand., Overestimates what he can do.]
        no_match: [Forgets that he ate.]
      - value: knows own limits
        pattern: '(knows|aware of|oriented to|understands) ((his|her|their) )?(own )?(limitations|limits|abilit(y|ies))'
        match: [Knows her own limits.]
        no_match: [Not aware of his limitations.]

  mental status score:
    rows: [mental status, morse mental status]
    values: {'0': [], '3': [], '15': []}
    quiet: true
    rules:
      - value: '0'
        pattern: 'mental status( score)? ~ (of |at )?0'
        match: [Mental status score is zero.]
        no_match: [Mental status is unchanged.]
      - value: "0"
        pattern: 'mental status( (item|score|scores|scored|category|gets|rated|comes|marked|charted|is|was|a|at|as|of|to|,|:)){1,6} 0(?! (/|out of|times|days?|hours?)\b)|0( points)? for mental status'
        match: [Gets 0 for mental status.]
        no_match: [Mental status checked 0 times.]
      - value: '3'
        pattern: 'mental status( {token}){0,8} (score|level|rated|scored)( of| at| is)? 3|mental status ~ (at )?3'
        match: [Mental status scored 3.]
        no_match: [Mental status is oriented times three.]
      - value: "3"
        pattern: 'mental status( (item|score|scores|scored|category|gets|rated|comes|marked|charted|is|was|a|at|as|of|to|,|:)){1,6} 3(?! (/|out of|times|days?|hours?)\b)|3( points)? for mental status'
        match: [Gets 3 for mental status.]
        no_match: [Mental status checked 3 times.]
      - value: '15'
        pattern: 'mental status( {token}){0,8} (score|level|rated|scored)( of| at| is)? 15|mental status ~ (at )?15'
        match: [Mental status score of fifteen.]
        no_match: ['Mental status unchanged, GCS 15.']
      - value: '15'
        pattern: '(total score|fall risk (total|score)) ~ (of |at )?15'
        inferred: true
        match: [Fall risk score is 15.]
        no_match: [Fall risk score is 45.]
      - value: "15"
        pattern: 'mental status( (item|score|scores|scored|category|gets|rated|comes|marked|charted|is|was|a|at|as|of|to|,|:)){1,6} 15(?! (/|out of|times|days?|hours?)\b)|15( points)? for mental status'
        match: [Gets 15 for mental status.]
        no_match: [Mental status checked 15 times.]

  memory:
    rows: [memory, short term memory, recall]
    values:
      intact: [normal, good, no impairment]
      impaired: [poor, memory loss, forgetful]
    rules:
      - value: impaired
        pattern:
          - '(impaired|poor|failing|patchy|bad) ((short|long) term |recent )?(memory|recall)|amnesi[ac]'
          - '(memory|recall)( status)? ~ (impair(ed|ment)|poor|loss|lapses?|deficits?|problems?|issues|patchy)|(trouble|difficulty) remembering'
        negated: intact
        match: [Short-term memory is poor.]
        no_match: [Denies memory loss.]
      - value: impaired
        pattern:
          - '(cannot|unable to) (retain|hold on to) (anything new|(any )?(new )?information)'
          - '(difficulty|trouble|problems|issues|struggles|struggling|lapses|gaps) (with|in) ((his|her|their) )?((short|long) term |recent )?(memory|recall(?! of\b))'
          - '(difficulty|trouble) (recalling|retaining) (recent|new|information|things|events)'
          - '(memory|recall) ~ (compromised|affected|off|declining|failing|spotty|foggy|hazy|shaky|gaps)'
        negated: intact
        match: [Cannot retain new information., Has trouble with short-term memory.]
        no_match: [No problems with memory.]
      - value: intact
        pattern: '(memory|recall)( status)? ~ (intact|good|normal|fine|sharp)|(intact|good) (memory|recall)'
        negated: impaired
        match: [Memory is intact.]
        no_match: [Memory is not good.]
      - value: intact
        pattern: 'recall(s|ed) (all 3|3 (of|out of|/) 3) (words|items|objects)|remembers everything|memory( and \w+| function)? ~ (preserved|unimpaired|intact|wnl|within normal limits)'
        match: [Recalls all three words., Memory and judgment are intact.]
        no_match: [Recalls one of three words.]

  delirium:
    rows: [delirium, delirium symptoms, delirium screen, cam, cam icu]
    presence: true
    values:
      present: [positive]
      absent: [negative]
    rules:
      - pattern: '(?P<text>((early )?(?<!\b(no|any|without) )(signs|symptoms|onset) of |(hyperactive|hypoactive|acute|postop) )?delirium|delirious)(?! (screen\w*|precautions|prevention|protocol|risk)\b)'
        match: {He has hypoactive delirium.: hypoactive delirium}
        no_match: [Delirium precautions in place., No signs of delirium.]
      - pattern: '(?P<text>(cam( icu)?|delirium screen(ing)?) ~ (positive|\+))'
        match: [CAM-ICU is positive.]
        no_match: [CAM-ICU negative.]
      - value: absent
        pattern: '(cam( icu)?|delirium screen(ing)?) ~ negative'
        match: [CAM negative.]
        no_match: [CAM positive.]
      - pattern: '(?P<text>acute confusion|confusion and (disorientation|agitation)|disorganized thinking|inattenti(on|ve))'
        near: 'delirium'
        match: {Delirium with disorganized thinking.: disorganized thinking}
        no_match: [Inattentive during teaching.]

  commands:
    rows: [follows commands, command following, obeys commands, able to follow commands, follows instructions]
    presence: true
    values:
      present: [follows commands, obeys commands]
      absent: [does not follow commands, unable to follow commands]
    rules:
      - pattern: '(follow|obey)(s|ed|ing)? (all |any |my |our |simple |basic |verbal |complex |[12] step ){0,2}(commands?|directions)|(follow|obey)(s|ing)? (simple|basic|verbal|[12] step) instructions|respond(s|ing)? (appropriately |well )?to (simple |verbal )?commands|command following(?= ~ (yes|no|intact|present|absent|good|normal|appropriate)\b)|(squeezes|wiggles|grips) ({word} ){0,4}(on|to) (command|request)'
        match: [Follows simple commands.]
        no_match: [Unable to follow commands.]
      - pattern: 'does (whatever|everything|what) (i|we|you) (ask|tell|say)'
        match: [He does everything we ask.]
        no_match: [He does whatever he likes.]
      - inferred: true
        pattern: 'follow(s|ing)? (all |my |our )?instructions(?! (for|on|about|regarding|from|to)\b)'
        unless: 'discharge|diet|home|medications?|written|teaching'
        match: [Able to follow instructions.]
        no_match: [Following instructions for the inhaler.]
      - value: absent
        pattern: '(unable to|will not|would not) (follow|obey) ({word} ){0,2}(commands?|directions)'
        match: [Won't follow commands.]
        no_match: [Follows commands.]
      - value: absent
        pattern: '(struggl(e|es|ing)|trouble|difficulty) (with |to )?(command following|follow(ing)? commands)'
        inferred: true
        match: [Struggles to follow commands.]
        no_match: [No trouble following commands.]
      - value: absent
        inferred: true
        pattern: '(will|does) not do (anything|what) (i|we|you) (ask|tell|say)|command following ~ (impaired|absent|lacking)'
        match: [Does not do anything I ask.]
        no_match: [Does not do anything all day.]
    suggests:
      present: {glasgow motor: obeys commands}

  glasgow eye:
    rows: [glasgow eye opening, glasgow coma score eye opening, glasgow coma scale eye opening, gcs eye, gcs eye opening, eye opening, best eye response, eye response]
    values:
      spontaneous: [spontaneously, opens spontaneously, '4']
      to speech: [to voice, to sound, to verbal command, '3']
      to pain: [to pressure, '2']
      none: [no response, no eye opening, '1']
    rules:
      - value: spontaneous
        pattern: '(eyes? (open(s|ing)?|response)|open(s|ing) (his |her |their )?eyes|eyes) ~ (being )?spont(aneous(ly)?)?|spontaneous(ly)? (eye opening|opens (his |her )?eyes)|e 4(?= (, )?v\b)|(?<=\bgcs ... )eyes? ~ 4'
        match: [Opens her eyes spontaneously., E4V5M6]
        no_match: [Does not open eyes spontaneously.]
      - value: spontaneous
        pattern:
          - 'open(s|ing) (his |her |their )?eyes ~ (on (his|her|their) own|by (him|her)self|unprompted|without (prompting|stimulation))'
          - 'eyes? open(s|ing)? ~ (on (their|his|her) own|unprompted)'
          - 'eye opening( response| score)?({aside}){1,6} spontaneous(ly)?'
          - 'spontaneous(ly)? (for eye opening|open(s|ing) (his |her |their )?eyes)'
        match: [Opens her eyes unprompted., Eye opening on the Glasgow is spontaneous.]
        no_match: [Cannot open his eyes on his own.]
      - value: to speech
        pattern: '(eyes? (open(s|ing)?|response)|open(s|ing) (his |her |their )?eyes|eyes) ~ (only )?(to (speech|voice|sound|verbal|command|(his |her )?name)|when (i |you |we )?(speak|call|talk|spoken|called))|e 3(?= (, )?v\b)|(?<=\bgcs ... )eyes? ~ 3'
        match: [Eyes open to voice., E3 V5 M6]
        no_match: [Will not open his eyes to voice.]
      - value: to speech
        pattern: '(eyes? open(s|ing)?|open(s|ing)? (his |her |their )?eyes)( response)? ~ (in response to|to|with|on|upon hearing) (my |a |the )?(speech|voice|verbal|being (called|spoken to))'
        match: [Opens his eyes in response to my voice.]
        no_match: [Does not open her eyes to my voice.]
      - value: to pain
        pattern: '(eyes? (open(s|ing)?|response)|open(s|ing) (his |her |their )?eyes|eyes) ~ (only )?(to|with) (pain(ful)?|pressure|noxious|(a )?sternal rub)|e 2(?= (, )?v\b)|(?<=\bgcs ... )eyes? ~ 2'
        match: [Opens eyes only to painful stimulus.]
        no_match: ['Eyes closed, flexion to pain.']
      - value: to pain
        pattern: '(eyes? open(s|ing)?|open(s|ing)? (his |her |their )?eyes)( response)? ~ (in response to|to|with) ({stimulus})'
        match: [Eyes open only with a pinch.]
        no_match: [Eyes open with pain medication.]
      - value: none
        pattern: 'eyes (do|will|did) not open(?! (to (voice|speech)|spont\w*)\b)|eyes (stay|remain) (shut|closed) (to|with|despite)|no eye (opening|response)(?! to (voice|speech)\b)|eye (opening|response) ~ (none|absent|nil)|(does not|will not|not) open(ing)? (his |her |their )?eyes(?! (to (voice|speech)|spont\w*)\b)|e 1(?= (, )?v\b)|(?<=\bgcs ... )eyes? ~ 1'
        match: [No eye opening., E1 V1 M3]
        no_match: [No eye opening to voice.]

  glasgow verbal:
    rows: [glasgow verbal response, glasgow coma score best verbal response, glasgow coma scale verbal response, gcs verbal, verbal response, best verbal response]
    values:
      oriented: ['5']
      confused: [confused conversation, '4']
      inappropriate words: [inappropriate, words, '3']
      incomprehensible sounds: [incomprehensible, sounds, '2']
      none: [no response, no verbal response, '1']
    rules:
      - value: oriented
        pattern: 'verbal(ly)?( response)? ~ (as |being )?oriented|oriented verbal response|(?<=\be \d (, )?)v 5|(?<=\bgcs( [^ .]+){0,9} )verbal ~ 5'
        match: [Verbal response is oriented.]
        no_match: [Verbal response is not oriented.]
      - value: oriented
        pattern: 'verbal response(?! to\b)({aside}){1,7} oriented|oriented (for|on) (the )?(best )?verbal'
        match: [Verbal response on the Glasgow is oriented.]
        no_match: ['Verbal response confused, only oriented to self.']
      - value: confused
        pattern: 'verbal( response)? ~ (as |being )?confused|confus(ed|ion) ({word} ){0,3}verbal responses?|confused (conversation|speech)|(?<=\be \d (, )?)v 4|(?<=\bgcs( [^ .]+){0,9} )verbal ~ 4'
        match: [Best verbal response confused., E4 V4 M6]
        no_match: [ST depression in V4.]
      - value: confused
        pattern: 'confus(ed|ion)'
        near: 'glasgow|gcs'
        unless: 'verbal|broset'
        inferred: true
        match: ['GCS 14, she is confused.']
        no_match: ['GCS 15, not confused.']
      - value: confused
        pattern:
          - 'verbal responses?(?! to\b)({aside}){0,7} confus(ed|ion)'
          - '(conversation|verbally) ~ confused(?! by\b)'
          - 'confused (for|on) (the )?(best )?verbal'
        match: [Her conversation is confused., Verbal responses tend to be confused.]
        no_match: [Verbal response is not confused.]
      - value: inappropriate words
        pattern: '(inappropriate|random) words|verbal( response)? ~ inappropriate|(?<=\be \d (, )?)v 3|(?<=\bgcs( [^ .]+){0,9} )verbal ~ 3'
        match: [Only inappropriate words.]
        no_match: [Inappropriate behavior.]
      - value: inappropriate words
        pattern: 'words ~ (inappropriate|random)'
        match: [His words are random.]
        no_match: [Her words are appropriate.]
      - value: incomprehensible sounds
        pattern: '(incomprehensible|unintelligible) (sounds|noises|moan\w*|groan\w*)|verbal( response)? ~ (incomprehensible|sounds)|(sounds|noises) ... incomprehensible|(only|just) (moan|groan)(s|ing)|(?<=\be \d (, )?)v 2|(?<=\bgcs( [^ .]+){0,9} )verbal ~ 2'
        match: [Making incomprehensible sounds.]
        no_match: [His handwriting is incomprehensible.]
      - value: none
        pattern: 'no verbal( response|(?= [,.;]|$))|verbal( response)? ~ (none|absent|nil)|(?<=\be \d (, )?)v 1|(?<=\bgcs( [^ .]+){0,9} )verbal ~ 1'
        match: [No verbal response.]
        no_match: [No verbal threats.]
      - value: none
        pattern: '(?<=\b(he|she|patient) )makes no sounds?(?! (when|on|with|while)\b)|verbally ~ (unresponsive|nothing)|none for verbal'
        match: [Verbally unresponsive.]
        no_match: [The knee makes no noise when it bends.]

  glasgow motor:
    rows: [glasgow motor response, glasgow coma score best motor response, glasgow coma scale motor response, gcs motor, motor response, best motor response]
    values:
      obeys commands: [obeys, follows commands, '6']
      localizes pain: [localizes to pain, localizes, localising, '5']
      withdraws from pain: [withdraws to pain, withdraws, withdrawal, normal flexion, '4']
      flexion to pain: [abnormal flexion, flexion, decorticate, '3']
      extension to pain: [abnormal extension, extension, decerebrate, '2']
      no response: [none, no motor response, '1']
    rules:
      - value: obeys commands
        pattern: 'obey(s|ing|ed)? (simple |all |verbal )?commands|motor( response)? ~ (obeys|follows commands)|(?<=\bv (\d|t) (, )?)m 6|(?<=\bgcs( [^ .]+){0,12} )motor ~ 6'
        match: [Obeying commands., E4V5M6]
        no_match: [Not obeying commands.]
      - value: localizes pain
        pattern: 'locali[sz](es|ing) (to )?(pain(ful)?|noxious|stimul\w+)|motor( response)? ~ locali[sz]\w+|(?<=\bv (\d|t) (, )?)m 5|(?<=\bgcs( [^ .]+){0,12} )(motor ~ 5|locali[sz](es|ing))'
        match: [Localises to pain.]
        no_match: [Localized pain in the knee.]
      - value: localizes pain
        pattern:
          - 'locali[sz](e|ed|ation) (to|of) (painful|noxious) stimul\w+'
          - '(?<=\b(he|she|patient|only) )locali[sz]es(?= [.,;]|$)'
        match: [On a trap squeeze she localizes.]
        no_match: [He localizes it to the left hip.]
      - value: localizes pain
        pattern: 'locali[sz](e|ed|es|ing|ation)( to| of)?( the)? pain'
        near: 'glasgow|gcs|motor response'
        match: [For motor response he can localize pain.]
        no_match: [Can localize the pain to her hip.]
      - value: withdraws from pain
        pattern: '(withdraw(s|ing|al)?|pull(s|ing) away) ({word} ){0,2}(from|to) (pain(?! med\w*)|painful|noxious|nailbed pressure)|motor( response)? ~ withdraw\w*|(?<=\bv (\d|t) (, )?)m 4|(?<=\bgcs( [^ .]+){0,12} )(motor ~ 4|withdraws)'
        match: [Withdraws to painful stimuli.]
        no_match: [Withdrawal from pain medication.]
      - value: withdraws from pain
        pattern:
          - '(withdr[ae]w(s|ing)?{moved limbs}|pull(s|ing|ed){moved limbs} (away|back)) (from|to|in response to) ({stimulus})'
          - 'withdraws (when|if) (i pinch|pinched)'
        match: [Pulls his hand back from a pinch.]
        no_match: [Pulls away from the table.]
      - value: withdraws from pain
        pattern: 'withdraws from it'
        near: 'painful|noxious|pinch|to pain|sternal rub'
        match: [I gave a painful stimulus and he withdraws from it.]
        no_match: [She dislikes the group and withdraws from it.]
      - value: flexion to pain
        pattern: 'flex(ion|es|ing|or)( response| posturing)? to pain(ful)?|abnormal flexion|decorticate|(?<=\bv (\d|t) (, )?)m 3|(?<=\bgcs( [^ .]+){0,12} )motor ~ 3'
        match: [Decorticate posturing.]
        no_match: [Pain on knee flexion.]
      - value: flexion to pain
        pattern: 'flex(ion|es|ing){moved limbs} (to|in response to) ({stimulus})'
        match: [Flexes both arms to a sternal rub.]
        no_match: [Flexion limited due to pain.]
      - value: extension to pain
        pattern: 'exten(sion|ds|ding|sor)( response| posturing)? to pain(ful)?|abnormal extension|decerebrate|(?<=\bv (\d|t) (, )?)m 2|(?<=\bgcs( [^ .]+){0,12} )motor ~ 2'
        match: [Extends to pain.]
        no_match: [Pain on extension.]
      - value: extension to pain
        pattern: 'exten(sion|ds|ding){moved limbs} (to|in response to) ({stimulus})'
        match: [Extends all limbs in response to pain.]
        no_match: [Extending the knee leads to pain.]
      - value: no response
        pattern: 'no (motor response|(response|movement) to (pain(?! (med\w*|relief)\b)|painful|noxious))|motor( response)? ~ (none|absent|nil|no response)|(?<=\bv (\d|t) (, )?)m 1|(?<=\bgcs( [^ .]+){0,12} )motor ~ 1'
        match: [No motor response.]
        no_match: [No response to pain medication.]
      - value: no response
        pattern: 'does not (move|respond|react)( at all| even)? to (pain(?! (med\w*|relief)\b)|painful|noxious|a sternal rub)'
        unless: 'pupils?|eyes?|verbal(ly)?|leg|arm|side'
        match: [Does not move at all to painful stimuli.]
        no_match: [Does not respond to pain medication.]
    implies:
      obeys commands: {commands: present}

  pupils:
    rows: [pupil response, pupils, pupil reaction, pupillary response, pupil reactivity, pupillary reaction]
    multiple: true
    opposites: [[equal and reactive, unequal], [equal and reactive, nonreactive], [equal and reactive, fixed], [reactive, nonreactive], [reactive, fixed]]
    values:
      equal and reactive: [equal and reactive bilaterally, perrla, perrl, pearl, 'equal, round and reactive', reactive, normal]
      reactive: [brisk]
      sluggish: [slow]
      unequal: [anisocoria]
      nonreactive: [unreactive, fixed]
      fixed: [nonreactive, unreactive]
      pinpoint: [constricted]
      dilated: []
    rules:
      - value: equal and reactive
        pattern: 'perr?la?|pearrl|pearla|pupils ~ pearl'
        match: [PERRLA.]
        no_match: [Pearl is in bed four.]
      - value: equal and reactive
        pattern: 'equal(ly)? (, |and |round |in size |bilaterally |\d mm |briskly )*react(ive|ing)|react(ive|ing) (to light )?(and equal|equally)'
        topic: [pupils]
        unless: 'sluggish(ly)?'
        match: ['Pupils 3 mm, equal, round and reactive.']
        no_match: [Pupils unequal and reactive.]
      - value: equal and reactive
        pattern:
          - '(equal|even|match(ing)?|symmetric(al)?|same size)( (,|and|round|both|they|are|in|size|at|\d|mm|millimeters|briskly|equally)){1,8} (react(s|ive|ing)?|respon(sive|d|ding)|constrict(ing)?|brisk)(?! to (?!(the )?light))'
          - '(respon(sive|d|ding)|react(ive|ing)?|constrict(ing)?)( briskly| to light)* equally'
        topic: [pupils]
        unless: 'sluggish(ly)?|slow(ly)?|unequal'
        match: [Pupils are the same size and both constrict., Pupils equal and responsive to light.]
        no_match: [Pupils are equal but do not react.]
      - value: reactive
        pattern: 'reactive|brisk(ly)?|react(s|ing)?'
        topic: [pupils]
        unless: 'equal(ly)?|sluggish(ly)?|slow(ly)?'
        negated: nonreactive
        match: [Pupils are brisk.]
        no_match: [Pupils do not react.]
      - value: sluggish
        pattern: 'sluggish(ly)?|slow to (react|respond|constrict)'
        topic: [pupils]
        match: [Left pupil is sluggish.]
        no_match: ['Pupils fine, cap refill sluggish.']
      - value: sluggish
        pattern: '(?<!\b(he|she|patient) )(react|respond|constrict)(s|ing)?( to light)? slowly|slow(ly)? (reacti(ve|ng|on)|to light)|(?<=\bpupil(s|lary)?( response| reaction)? ~ )slow(ed)?'
        topic: [pupils]
        match: [Both pupils react slowly., Pupil response is slow.]
        no_match: ['Pupils fine, he walks slowly.']
      - value: unequal
        pattern: 'unequal|uneven|asymmetric(al)?|not equal|different sizes|(larger|bigger|smaller) than the (left|right|other)'
        topic: [pupils]
        match: [Right pupil is larger than the left.]
        no_match: ['Pupils fine, chest expansion unequal.']
      - value: unequal
        pattern: 'anisocoria'
        match: [New anisocoria.]
        no_match: [No anisocoria.]
      - value: unequal
        pattern: 'pupil ~ (larger|bigger|smaller)(?= [.,;]|$)|pupils (differ|do not match)'
        match: [The left pupil is bigger.]
        no_match: [The left hand is bigger.]
      - value: nonreactive
        pattern: 'nonreactive|unreactive|nonresponsive|unresponsive to light|no (reaction|response) to light|(?<=\bpupils? ~ )no (reaction|response)'
        topic: [pupils]
        match: [Both pupils unreactive.]
        no_match: [The hepatitis screen is nonreactive.]
      - value: nonreactive
        pattern: 'not (reactive|reacting)'
        near: 'pupils?'
        match: [Pupils equal but not reactive.]
        no_match: [The skin test is not reactive.]
      - value: fixed
        pattern: 'fixed'
        topic: [pupils]
        match: [Pupils fixed and dilated.]
        no_match: [Fixed the probe.]
      - value: pinpoint
        pattern: 'pinpoint|pin point|constricted'
        topic: [pupils]
        match: [Pinpoint pupils.]
        no_match: [Cannot pinpoint the pain.]
      - value: dilated
        pattern: 'dilated|blown'
        topic: [pupils]
        match: [Pupils are dilated.]
        no_match: [The vein is blown.]
