domain: behavior
findings:
  behavior:
    rows: [behavior, behaviors, mood, affect, mood and affect, demeanor, emotional state, psychosocial]
    multiple: true
    opposites: [[calm, agitated], [calm, combative], [calm, restless], [cooperative, uncooperative], [cooperative, combative]]
    values:
      calm: [settled, relaxed]
      cooperative: []
      uncooperative: [resistive, resists care]
      pleasant: []
      anxious: [anxiety]
      restless: [restlessness]
      agitated: [agitation]
      combative: [aggressive, physically aggressive]
      withdrawn: []
      depressed: [low, low mood, sad]
      tearful: [crying]
      flat: [flat affect]
      impulsive: []
      inappropriate: [inappropriate behavior]
      wandering: []
    rules:
      - value: calm
        pattern: '(?<!\b(to|keep (him|her|them|the patient)|stay|a|the) )calm(er|ly)?(?! (him|her|them|environment|down)\b)|(?<=\b(is|seems|appears|looks|remains|and) )(relaxed|settled(?= [.,;]| and\b| now\b| overnight\b|$))(?<!\b(pain|nausea|cough|rate|abdomen|it|that) (\w+ ){1,2}\w+)'
        match: [Calm all evening.]
        no_match: [Tried to calm him., The pain is settled.]
      - value: cooperative
        pattern: 'co ?operative|cooperat(es|ing)|compliant with (all )?care'
        negated: uncooperative
        match: [Cooperating with care.]
        no_match: [He is not cooperative.]
      - value: uncooperative
        pattern: 'unco ?operative|noncooperative|resist(s|ing|ive to|ant to) (all )?cares?|refus(es|ing) (all )?cares?'
        match: [Resisting care.]
        no_match: [No longer uncooperative.]
      - value: pleasant
        pattern: '(?<!\ba )pleasant(?! (smell|odor)\b)|cheerful|in good spirits'
        match: [In good spirits.]
        no_match: [Pleasantly confused.]
      - value: anxious
        pattern: 'anxious(?! to (go|get|leave)\b)|anxiety(?! (meds?|medications?|disorder)\b)|nervous(?! system\b)|panic(ky|king|ked)|apprehensive|on edge|(very|really|so|quite) (worried|frightened|scared)(?<!\b(i|we) (am|are) \w+ \w+)'
        match: [Nervous about the operation.]
        no_match: [Anxious to go home., I am really worried about his leg.]
      - value: restless
        pattern: 'restless(ness)?(?! legs?\b)|fidget(y|ing)|unsettled(?! stomach\b)|picking at (the|his|her) (sheets|bedclothes|blankets?|lines)|(cannot|will not) (keep|sit|lie|stay) still'
        match: [Fidgety all afternoon.]
        no_match: [Has restless legs.]
      - value: agitated
        pattern: 'agitat(ed|ion)|(all|very|really) worked up|thrashing'
        match: [Increasingly agitated.]
        no_match: [No agitation.]
      - value: combative
        pattern: 'combative(ness)?|(physically aggressive|violent)(?! (cough\w*|vomit\w*|retch\w*|shak\w+)\b)|(hitting|kicking|biting|punching|swinging|lashing out|striking out|hit|kicked|punched) (at )?(the |a )?(staff|nurses?|aides?|us|me)|(took|taking) a swing|lash(ing|ed) out'
        match: [Kicking at staff.]
        no_match: [Violent coughing., Not combative.]
      - value: withdrawn
        pattern: '(?<!\b(care|treatment|support|consent|catheter|tube|needle|blood|ml|drain) (\w+ ){0,2})withdrawn|keep(s|ing) to (him|her)self'
        match: [Quiet and withdrawn.]
        no_match: [Treatment was withdrawn.]
      - value: depressed
        pattern: '(?<!\b(st|segments?|respirations|breathing|reflex) (\w+ )?)depressed(?! (skull|fracture|ef|resp\w+|st)\b)|low (in )?mood|mood ~ (low|down)|(feels?|feeling|seems) (sad|hopeless)'
        match: [Low in mood today.]
        no_match: [Respirations are depressed.]
      - value: tearful
        pattern: 'tearful|weepy|crying|in tears|sobbing'
        match: [Tearful after the ward round.]
        no_match: [Her husband is tearful.]
      - value: flat
        pattern: '(flat|blunted) affect|affect ~ (flat|blunted)'
        match: [Affect is flat.]
        no_match: [Lying flat.]
      - value: impulsive
        pattern: 'impulsiv(e|ely|ity|eness)'
        match: [Impulsive with transfers.]
        no_match: [Not impulsive.]
      - value: impulsive
        pattern: 'impulse control ~ (poor|impaired|lacking)|(poor|impaired|lacks) impulse control|acts (on impulse|without thinking)'
        match: [Shows poor impulse control.]
        no_match: [Impulse control is good.]
      - value: inappropriate
        pattern: 'inappropriate (behaviors?|comments|remarks|touching)|(behavior|behaving|acting|sexually|socially) ~ inappropriate(ly)?|disinhibited'
        match: [Behaving inappropriately with staff.]
        no_match: [Inappropriate words.]
      - value: inappropriate
        pattern: '(lewd|crude|sexual|vulgar|obscene) (comments|remarks|gestures)|expos(ed|ing) (him|her)self|groping'
        match: [Making lewd remarks to the aide.]
        no_match: [No sexual remarks today.]
      - value: wandering
        pattern: 'wander(s|ing)(?! (pacemaker|baseline|atrial)\b)|exit seeking'
        match: [Wandering the corridor at night.]
        no_match: [Wandering baseline on the ECG.]
    implies:
      anxious: {anxiety: present}
      agitated: {agitation: present}
      restless: {restlessness: present}
    suggests:
      calm: {paired behavior: calm and cooperative}
      agitated: {paired behavior: agitated and combative, irritability: present}
      combative: {paired behavior: agitated and combative, physical threats: present}
      inappropriate: {communication: inappropriate}

  paired behavior:
    rows: [behavior]
    quiet: true
    values:
      calm and cooperative: []
      agitated and combative: []
    rules:
      - value: calm and cooperative
        pattern: 'calm (, |and |{word} ){0,5}(cooperative|cooperating|compliant)|(cooperative|cooperating) (, |and |{word} ){0,5}calm'
        match: ['Calm, pleasant and cooperative.']
        no_match: [Calm but not cooperative.]
      - value: calm and cooperative
        inferred: true
        pattern: '(pleasant|relaxed|friendly|polite) (, |and )+cooperative|cooperative (, |and )+(pleasant|relaxed|friendly|polite)'
        unless: 'anxious|agitat\w+|restless'
        match: [Friendly and cooperative.]
        no_match: [Pleasant but not cooperative.]
      - value: calm and cooperative
        inferred: true
        pattern: 'cooperative'
        unless: 'calm|pleasant|relaxed|friendly|polite|anxious|agitat\w+|restless|irritable|combative|impulsive'
        match: [Cooperative with care.]
        no_match: [Anxious but cooperative.]
      - value: agitated and combative
        pattern: 'agitat(ed|ion) (, |and |{word} ){0,3}(combative(ness)?|aggressive)|(combative|aggressive) (, |and |{word} ){0,3}agitated'
        match: [Combative and very agitated.]
        no_match: [Agitated but not combative.]

  anxiety:
    rows: [anxiety, anxious]
    presence: true
    quiet: true
    rules:
      - pattern: 'anxious(?! to (go|get|leave)\b)|anxiety(?! (meds?|medications?|disorder)\b)'
        match: [Reports anxiety.]
        no_match: [Denies anxiety.]

  agitation:
    rows: [agitation, agitated, terminal agitation]
    presence: true
    quiet: true
    rules:
      - pattern: 'agitat(ed|ion)'
        match: [Some agitation at dusk.]
        no_match: [No agitation.]

  restlessness:
    rows: [restlessness, restless]
    presence: true
    quiet: true
    rules:
      - pattern: 'restless(ness)?(?! legs?\b)'
        match: [Restless since lunch.]
        no_match: [No restlessness.]

  irritability:
    rows: [irritability, irritable, broset irritability, broset irritable, broset violence checklist irritability]
    presence: true
    rules:
      - pattern: 'irritab(le|ility)(?! (bowel|bladder|cough|airways?)\b)|(short|bad) tempered|snapp(y|ing at)|easily (annoyed|angered|irritated)|grumpy|cranky|tetchy'
        match: [Snapping at everyone today.]
        no_match: [Has irritable bowel syndrome.]
      - pattern: '(?<=\b(he|she|patient) (is|was|gets|seems|has been) (\w+ ){0,4})(irritated|testy|grouchy|crabby|snappish|short with (us|me|staff))|quick to anger'
        unless: 'skin|red|raw|sore|itchy|area|rash|tape|eyes?|throat|site'
        match: [She gets testy during care.]
        no_match: [The skin is irritated.]

  boisterousness:
    rows: [boisterous, broset boisterous, broset violence checklist boisterous]
    presence: true
    rules:
      - pattern: 'boisterous(ness)?|rowdy|slamming doors|loud and disruptive'
        match: [Rowdy after visiting hours.]
        no_match: [Not boisterous.]
      - pattern: '(shouting|yelling)(?! (out )?(in|with) pain\b)'
        inferred: true
        match: [Shouting down the corridor.]
        no_match: [Yelling in pain.]
      - pattern: 'boisterously|(loud|noisy) and (rowdy|unruly|boisterous)|raucous|unruly'
        match: [Loud and unruly in the hall.]
        no_match: [Not unruly.]

  verbal threats:
    rows: [verbally threatening, verbal threats, verbal aggression, broset verbally threatening, broset violence checklist verbally threatening]
    presence: true
    rules:
      - pattern: 'verbal(ly)?( (or|and|nor) physical(ly)?)? (threat(s|ening|ened)?|aggressi(ve|on)|abus(ive|e))|threat(s|en|ens|ened|ening)( {word}){0,2}( ,)?( either| both)?( physical(ly)? (or|and|nor))? verbal(ly)?|threaten(ed|ing|s) to (hit|hurt|harm|kill|punch|strike)|threatening (language|remarks|comments|statements|words)|(making|made|shouting|yelling) threats'
        match: [Verbally abusive to staff., Threatened the aide verbally.]
        no_match: [No verbal threats.]

  physical threats:
    rows: [physically threatening, physical threats, physical aggression, broset physically threatening, broset violence checklist physically threatening]
    presence: true
    rules:
      - pattern: 'physical(ly)?( (or|and|nor) verbal(ly)?)? (threat(s|ening|ened)?|aggressi(ve|on))|(rais(ed|ing)|shak(ing|es)|shook) (a|his|her) fists?|threat(s|en|ens|ened|ening)( {word}){0,2}( ,)?( either| both)?( verbal(ly)? (or|and|nor))? physical(ly)?|((swung|swinging|lunged|lunging) at|(squared|squaring) up to) (me|us|staff|(the|a|an) (nurse|aide|tech|sitter))|(tried|trying|attempted) to (hit|punch|kick|strike) (me|us|staff|(the|a|an) (nurse|aide|tech|sitter))|(took|taking) a swing|threatening (gestures?|stance|posture)'
        match: [Raised his fist at me., Lunged at the sitter., Threatened us verbally and physically.]
        no_match: [Not physically threatening.]

  attacking objects:
    rows: [attacking objects, attacks on objects, broset attacking objects, broset violence checklist attacking objects]
    presence: true
    values:
      absent: [zero for attacking objects, '0']
      scored one: [one for attacking objects, '1']
      scored two: [two for attacking objects, '2']
    rules:
      - pattern: '(?<!\d( points?)? (for|on) )attack(s|ing|ed) (on )?objects(?!( score| item)? ~ (scores )?{scored}\d)|(throwing|threw|kicking|kicked|smashing|smashed|punching|punched) (the |his |her |a )?(objects|things|furniture|tray|chair|walls?|door)'
        match: [Threw his tray across the room.]
        no_match: [Not attacking objects.]
      - value: absent
        pattern: '0( points?)? (for|on) attacking objects|attacking objects( score| item)? ~ (scores )?{scored}0'
        match: [Attacking objects is zero.]
        no_match: [Attacking objects is one.]
      - value: scored one
        pattern: '1( points?)? (for|on) attacking objects|attacking objects( score| item)? ~ (scores )?{scored}1'
        match: [Gets a one for attacking objects.]
        no_match: [Zero for attacking objects.]
      - value: scored two
        pattern: '2( points?)? (for|on) attacking objects|attacking objects( score| item)? ~ (scores )?{scored}2'
        match: [Two for attacking objects.]
        no_match: [One for attacking objects.]

  hallucinations:
    rows: [hallucinations, hallucinating, perceptual disturbance, cognitive status]
    presence: true
    values:
      present: [hallucinations present]
      absent: [hallucinations not present, no hallucinations]
      visual: [hallucinations present]
      auditory: [hallucinations present]
    rules:
      - pattern: 'hallucinat(ions?|ing|ed|es)|(seeing|hearing|sees|hears) things|responding to internal stimuli'
        match: [Hallucinating overnight.]
        no_match: [Denies hallucinations.]
      - value: visual
        pattern: 'visual hallucinations?|(seeing|sees) ({word} ){1,4}(that|who) (are|is) not there|(seeing|sees) (bugs|spiders|insects|animals|snakes)'
        negated: absent
        match: [Sees people who aren't there.]
        no_match: [Seeing her family later.]
      - value: auditory
        pattern: 'auditory hallucinations?|(hearing|hears) voices'
        negated: absent
        match: [Hearing voices again.]
        no_match: [Denies hearing voices.]

  suicidal ideation:
    rows: [suicidal ideation, suicidal thoughts, thoughts of self harm]
    presence: true
    rules:
      - pattern: 'suicidal( ideation| thoughts)?|thoughts of (suicide|self harm|(harming|hurting|killing) (him|her|my)self)'
        match: [Voices suicidal thoughts.]
        no_match: [Denies suicidal ideation.]

  sleep:
    rows: [sleep, sleep quality, sleep pattern, slept]
    values:
      slept well: [good, well, sleeping well, adequate, restful, undisturbed]
      slept poorly: [poor, poorly, sleeping poorly, disturbed, inadequate]
    rules:
      - value: slept well
        pattern:
          - '(slept|sleep(s|ing)?) ~ (well|soundly|great|fine|good|okay|ok|peacefully|like a (log|baby)|(right |straight )?through(out)?|all night|most of the night)'
          - '(good|great|decent|restful) (night is |nights )?sleep|(restful|settled) night|rested well'
        negated: slept poorly
        admits: [past]
        match: [Slept right through.]
        no_match: [Did not sleep well.]
      - value: slept poorly
        pattern:
          - '(slept|sleep(s|ing)?) ~ (poor(ly)?|bad(ly)?|terribl[ey]|fitful(ly)?|broken|disturbed|interrupted|little|on and off)|(poor|broken|disturbed|little|interrupted) (night is )?sleep|sleepless|insomnia'
          - '(barely|hardly) (slept|any sleep|sleeping)|(awake|up) (all|most of the|half the) night|(trouble|difficulty) (sleeping|(falling|staying) asleep)|tossing and turning'
          - '(did not|could not|cannot|unable to|has not|have not) (get (any|much|to) )?(sleep|slept)(?! (well|on|flat|in|with|without)\b)|no sleep(?! apnea\b)'
        match: [Hardly slept., She could not sleep.]
        no_match: [No trouble sleeping.]
    implies:
      slept poorly: {insomnia: present}

  insomnia:
    rows: [insomnia, sleep disturbance, difficulty sleeping]
    presence: true
    quiet: true
    rules:
      - pattern: 'insomnia|(trouble|difficulty) sleeping'
        match: [Complains of insomnia.]
        no_match: [No trouble sleeping.]
