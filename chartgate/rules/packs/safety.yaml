domain: safety
terms:
  fall risk: 'falls? risk|risk (for|of) (a |further |subsequent )?(falls?|falling)'
  bed low: >-
    bed( position| height)? ~ (kept |set |adjusted |placed |positioned |put |down |lowered |back |locked (and |, )?)?((in|at|to) (the |its |a )?)?(low(est|ered)?( position| setting)?|down low|all the way down)(?! (sats?|bp|blood|oxygen|urine|grade|back)\b)|lowered (the|his|her) bed|(?<!\bhead of the )low (low )?bed
  rails up: '(side ?|bed ?|safety )?rails? ~ (x \d )?(up|raised|in place|x [1-4])|(raised|put up) (the |both |all )?(side ?|bed ?)?rails|cot sides ~ up'
  bed alarm: 'bed (exit |and chair |/ chair )?(alarms?|sensor)|(exit|falls?) alarms?'
  clinician: >-
    doctors?|dr( {word})?|docs?|physicians?|md|providers?|clinicians?|np|pa|practitioner|residents?|interns?|fellow|attending|hospitalist|intensivist|consultant|registrar|reg|sho|house officer|surgeons?|surgery|neurosurgery|(cardi|neur|onc|ur|nephr|radi|ha?emat|pulmon|gastroenter)olog(ist|y)|an(a)?esthe(tist|sia)|(medical|surgical|primary|rapid response|outreach|care|clinical|healthcare|treating|the) team|on call|gp|midwife|obstetrician|ent|orthopedics|psychiatr(y|ist)|podiatr(y|ist)|(gynec|endocrin|dermat)olog(ist|y)
  told: 'notified|informed|paged|bleeped|called|phoned|rang|rung|told|updated|alerted|contacted|(?<=\bdid (not )?)(notify|inform|page|call|tell)|messaged|texted|(spoke|spoken|speaking|talked|escalated|reported (it|this)) (to|with)'
  isolation: 'precautions?|precs?|isolation|iso'
findings:
  fall risk:
    rows: [fall risk, fall risk identification, fall risk level, fall risk category, risk of falls, falls risk]
    presence: true
    values:
      present: [at risk]
      absent: [no risk, not at risk]
      low: [low risk]
      moderate: [medium, moderate risk, medium risk]
      high: [high risk]
    rules:
      - value: high
        pattern: 'high ({word} )?({fall risk})|({fall risk})( (?!(and|but|with|low|moderate)\b){token}){0,8}? high(?<!\b(low|moderate) falls? risk .*)(?! (spirits|blood|bp|flow|fowler\w*|heart|fever|temp\w*)\b)'
        match: [High risk of falling., Fall risk comes out high.]
        no_match: [Not a high fall risk., 'Low fall risk, high blood sugar.']
      - value: high
        pattern: 'high risk(?! (for|of|med\w*)\b)'
        near: 'morse|hester|falls?'
        match: ['Morse 60, high risk.']
        no_match: ['Braden 11, high risk.']
      - value: moderate
        pattern: '(moderate|medium|mod) ({word} )?({fall risk})|({fall risk})( (?!(and|but|with|needs?|requires?)\b){token}){0,6}? (moderate|medium)(?! (assist\w*|pain|dyspnea|amount)\b)|(?<=\bmorse ... )(moderate|medium) risk'
        match: [Falls risk is medium.]
        no_match: ['Fall risk, moderate assist.']
      - value: low
        pattern: '(low|minimal) ({word} )?({fall risk})|({fall risk})( (?!(and (?!it)|but|with|bed|so)\b){token}){0,6}? low(?! (blood|bp|bed|position|sats?|oxygen)\b)|(?<=\bmorse ... )low risk'
        match: [Low risk for falls.]
        no_match: ['Fall risk, bed low.']
      - value: high
        pattern: '(increased|elevated|heightened|higher|significant|raised|big|huge|definite) ({fall risk})|(increas|rais)(es|ing) (the|his|her|their) ({fall risk})'
        inferred: true
        match: [At increased risk of falls.]
        no_match: [No increased fall risk.]
      - value: high
        pattern: '(?<=\b(is|as) an? )falls? risk(?! (assessment|score)\b)|at ({fall risk})|falls? risk ~ (identif\w+|protocol|arm ?band|band|bracelet|precautions)'
        unless: 'low|moderate|medium'
        inferred: true
        match: [She is a falls risk.]
        no_match: [He is not a fall risk.]
      - pattern: '(?<=\b(is|as|not) an? )falls? risk(?! (assessment|score)\b)|at ({fall risk})'
        match: [At risk of falling.]
        no_match: [Not a fall risk.]
      - value: high
        inferred: true
        pattern: 'prone to (falls|falling)|(likely|liable) to fall'
        match: [She is prone to falls.]
        no_match: [She is not likely to fall.]
      - value: moderate
        pattern: '(moderate|medium) risk(?! (for|of)\b)'
        near: 'morse|hester|falls?'
        unless: 'braden'
        match: [Hester Davis of 12 puts her at moderate risk.]
        no_match: ['Braden 14, moderate risk.']
      - value: low
        pattern: 'low risk(?! (for|of)\b)'
        near: 'morse|hester|falls?'
        unless: 'braden'
        match: ['Her Morse is 15, so low risk.']
        no_match: ['Braden 20, low risk.']
      - value: low
        inferred: true
        pattern: '({fall risk}) ~ (on the low(er)? (side|end)|minimal)'
        match: [Fall risk is on the low end.]
        no_match: [Fall risk is on the high end.]
      - value: high
        inferred: true
        pattern: '({fall risk}) ~ (on the higher (side|end)|elevated|increased|heightened|significant|considerable)'
        match: [Her fall risk is elevated.]
        no_match: [Her fall risk is not elevated.]

  fall risk tool:
    rows: [fall risk assessment, fall risk tool, fall risk scale, fall assessment tool]
    quiet: true
    values:
      morse: [morse fall risk assessment, morse fall scale]
      hester davis: [hester davis fall risk assessment, hester davis scale]
      hendrich: [hendrich ii]
      johns hopkins: [jhfrat]
    rules:
      - value: morse
        pattern: '(?<!\b(mr|mrs|ms|dr) )morse'
        match: [Morse scale completed.]
        no_match: [Mrs. Morse is asleep.]
      - value: hester davis
        pattern: 'hester davis'
        match: [Scored on the Hester Davis.]
        no_match: [Mr. Davis is asleep.]
      - value: hendrich
        pattern: 'hendrich'
        match: [Hendrich II done.]
        no_match: [Will do the Hendrich.]
      - value: johns hopkins
        pattern: 'johns? hopkins fall|jhfrat'
        match: [Johns Hopkins fall tool done.]
        no_match: [Transferred from Johns Hopkins.]
      - value: hester davis
        pattern: 'hester(?= (fall|scale|score)\b)|hester davi(d|es)'
        match: [Used the Hester scale.]
        no_match: [Hester is her sister.]

  history of falls:
    rows: [history of falls, fall history, previous falls, recent falls, history of falling, fall in last 3 months]
    presence: true
    admits: [past]
    rules:
      - pattern: 'history of ({word} ){0,2}(falls?|falling)|falls? (history|hx)'
        match: [History of recurrent falls.]
        no_match: [No history of falls.]
      - pattern:
          - '(recent|previous|prior|multiple|several|frequent|recurrent|repeated|mechanical|unwitnessed|witnessed|ground level|\d) falls?(?! (risk|precautions?|prevention|in (bp|blood)|scale|score)\b)'
          - '(after|following|post|from|due to|had|sustained|suffered|since|with) (a|the|his|her|another|any) ({word} )?falls?(?! (risk|precautions?|prevention|in (bp|blood|sats|oxygen|pressure)|alarm|mat|band)\b)|(?<=\b(no|any) )falls(?! (risk|precautions?|this shift|overnight|today)\b)|falls? at home'
        match: [Came in after a fall.]
        no_match: [No recent falls., After a fall in blood pressure.]
      - pattern: '(?<!\b(sats?|saturation|pressure|bp|rate|sugar|glucose|temp\w*|output|it|dressing|tube|level|pain|count) (has |have |had )?)(fell|fallen)(?! (asleep|to \d|from \d|by|below|off|out(?! of)|behind|ill|back|\d+ (points|%)))|(took|had) a (tumble|spill)|(slipped|tripped|went down) (in|on|over) (the|a|his|her|my) (bath\w*|tub|shower|kitchen|stairs|steps|ice|rug|floor|curb|garden|driveway)|keeps falling(?! asleep\b)'
        match: [She fell in the kitchen last week.]
        no_match: [He fell asleep., Her sats fell overnight.]
      - pattern: '(slid|slipped|toppled|tumbled) (off|out of|from|down) (the|a|his|her) (chair|bed|toilet|couch|sofa|wheelchair|stairs|steps|ladder)|went down (once|twice|\d times)|(known|frequent|repeat) faller|(past|earlier) falls|falls? in the (past|last)'
        unless: 'sats?|pressure|bp|sugar|rate'
        match: [Slid out of her wheelchair last week., Two falls in the past year.]
        no_match: [Her pressure went down twice.]
      - pattern: '(couple|number|series|string) of (\w+ )?falls|(few|some) falls(?! (risk|precautions?|in (bp|blood|sats|oxygen|pressure))\b)|(experienced|reports|reported) (a )?falls?(?! (risk|precautions?|prevention|in (bp|blood|sats|oxygen|pressure))\b)'
        match: [Has had a number of falls.]
        no_match: [Experienced a fall in blood pressure.]

  bed alarm:
    rows: [bed alarm, bed exit alarm, bed alarm status, bed alarm on, falls alarm]
    presence: true
    values:
      present: ['on', activated, active, armed, in use]
      absent: ['off', deactivated, inactive, not in use]
    care: true
    rules:
      - pattern: '{bed alarm}(?! ([^ .]+ ){0,3}((?<!\b(going|went|goes) )off|deactivated|disabled|disarmed|inactive|broken|unplugged|silenced)\b)( ~ (turned |switched |back )?(on|activated|active|armed|set|engaged|in place|in use))?'
        match: [Bed alarm is armed.]
        no_match: [Bed alarm is not on., Bed alarm is off.]
      - pattern: '(?<!\b(chair|pump|monitor|vent|tele|iv|the|that) )alarms? ~ (on|armed|activated)(?! the\b)'
        near: 'bed|bedrest|falls?|rails|morse'
        match: ['High fall risk, alarm on.']
        no_match: [Chair alarm on for falls.]
      - pattern: '(never|not)( ever)? (turn|switch|shut|leave)\w* (off (the|his|her|that) {bed alarm}|(the|his|her|that) {bed alarm} off)'
        match: [We don't switch her bed alarm off.]
        no_match: [We switched her bed alarm off.]
      - value: absent
        pattern: '{bed alarm} ~ (?<!\bhad been )(turned |switched |left )?((?<!\b(went|going|goes|set) )off|deactivated|disabled|disarmed|inactive|unplugged)|(deactivated|disabled|disarmed|(turned|switched) off) (the |his |her )?{bed alarm}|(turned|switched) (the|his|her) {bed alarm} off'
        match: [Switched off the bed alarm.]
        no_match: [The bed alarm went off twice.]
      - pattern: '(activated|armed|set|engaged|(turned|switched) on) (the|his|her) alarm|alarm ~ (engaged|set(?! off\b)|active|(turned|switched) on)'
        near: 'bed|bedrest|falls?|rails|morse'
        unless: 'chair|pump|monitor|vent|ventilator'
        match: [Lowered the bed and set the alarm.]
        no_match: [The pump by the bed has its alarm set.]
      - value: absent
        pattern: 'alarm ~ (deactivated|disarmed|disabled|(turned|switched) off)'
        near: 'bed|bedrest|falls?|rails|morse'
        unless: 'chair|pump|monitor|vent|ventilator|back on'
        match: [She is in bed and the alarm is switched off.]
        no_match: [The monitor by the bed has its alarm turned off.]
      - pattern: 'alarm on (the|his|her) bed(?! ~ (off|deactivated|disabled|broken|(turned|switched) off)\b)|bed ~ alarmed'
        match: [There is an alarm on her bed.]
        no_match: [The alarm on her bed is off.]
    suggests:
      present: {safety precautions: present}

  safety measures:
    rows: [safety measures, safety interventions, fall precautions, fall prevention, fall interventions, safety precautions, safety checks]
    multiple: true
    values:
      call light in reach: [call light within reach, call bell in reach, call bell within reach, call light, call bell]
      bed in low position: [bed low, low bed, bed in lowest position, bed lowered]
      bed locked: [wheels locked, brakes on]
      side rails up: [bed rails up, side rails, bed rails]
      nonslip footwear: [nonskid footwear, nonskid socks, nonslip socks]
      sitter: [sitter at bedside, one to one, 1:1 observation]
      chair alarm: [chair alarm on]
      floor mat: [fall mat, crash mat]
      fall risk band: [fall risk armband, fall band]
    care: true
    rules:
      - value: call light in reach
        pattern: '(call (light|bell|button)|buzzer)( (?!(but|out)\b){token}){0,5}? ((with)?in ({word} )?reach|(at|to|in) hand|(by|in|next to|beside) (his|her|him|their)|close by|nearby|handy)|(has|got|gave (him|her)) (his|her|the) (call (light|bell|button)|buzzer)'
        match: [Buzzer to hand.]
        no_match: [Call light is not in reach.]
      - value: bed in low position
        pattern: '{bed low}'
        match: [Bed low and locked.]
        no_match: [Bed is not in the low position.]
      - value: bed locked
        pattern: '(bed|wheels|brakes) ~ (low (and |, )?)?locked|brakes ~ on'
        match: [Wheels locked.]
        no_match: [Saline locked.]
      - value: side rails up
        pattern: '{rails up}'
        match: [Bed rails are up.]
        no_match: [Side rails are down.]
      - value: nonslip footwear
        pattern: '(nonslip|nonskid|no slip|anti slip|anti skid|grippy|gripper|grip|slipper|treaded|yellow) (socks|footwear|slippers|shoes)'
        match: [Non-skid socks on.]
        no_match: [Refuses nonslip socks.]
      - value: sitter
        pattern: '(tele)?sitter|(1 : 1|1 to 1|1 on 1) (observation|supervision|obs|care|special|nursing)|constant observ(ation|er)|speciall(ed|ing)'
        match: [Has a sitter tonight.]
        no_match: [No sitter available.]
      - value: chair alarm
        pattern: 'chair alarms?(?! ~ off\b)'
        match: [Chair alarm in use.]
        no_match: [Chair alarm is off.]
      - value: floor mat
        pattern: '(floor|falls?|crash) mats?'
        match: [Crash mats down.]
        no_match: [No floor mat.]
      - value: fall risk band
        pattern: '(falls?( risk)?|yellow) ((arm|wrist) ?band|band|bracelet)'
        match: [Yellow wristband on.]
        no_match: [Allergy band on.]
    suggests:
      side rails up: {bed safety: present, safety precautions: present}
      bed in low position: {bed safety: present}

  safety precautions:
    rows: [patient safety, safety maintained, safety precautions in place, fall precautions, safety check]
    presence: true
    quiet: true
    rules:
      - pattern: '(?<!\bbed )(safety|falls?( risk)?( prevention)?) (measures|precautions|protocols?|interventions|checks)|safety ~ (maintained|ensured)'
        unless: 'educat\w+'
        match: [Fall precautions maintained.]
        no_match: [No safety measures in place.]
      - pattern: '(ensur(e|es|ed|ing)|maintain(ing)?|prioriti[sz]ing|focus(ing)? on|for) (the )?(patient (is )?|his |her |their )?safety|safety ~ (a |our )?(top )?(priority|paramount)|patient safety(?! education\b)'
        inferred: true
        admits: [plan]
        match: [Safety is our priority.]
        no_match: [Safety pin removed.]
      - ignore: true
        pattern: 'bed safety( ~ (maintained|ensured))?'
        match: [Bed safety is ensured.]
        no_match: [Her safety is ensured.]

  bed safety:
    rows: [bed safety]
    presence: true
    quiet: true
    values:
      present: [ensured]
      absent: [not ensured]
    rules:
      - pattern: 'bed safety( ~ (ensured|maintained|checked))?'
        match: [Bed safety checked.]
        no_match: [Bed safety is not ensured.]
      - pattern: 'bed ~ (safe|secured?)|safety of (the|his|her) bed ~ (ensured|checked|confirmed)'
        match: [The bed is secure.]
        no_match: [The bed is not safe.]

  safety equipment:
    rows: [safety equipment]
    quiet: true
    rules:
      - pattern: 'safety equipment ~ (yeah , )?(it is )?(?P<text>(in place|intact|present|available|checked|functioning|working|at (the )?bedside)( and \w+)?)'
        match: {Safety equipment is at the bedside.: at the bedside}
        no_match: [Safety equipment is not available.]

  safety education:
    rows: [patient safety education, safety education, fall prevention education, safety teaching]
    presence: true
    care: true
    rules:
      - pattern:
          - '(safety|falls?( risk)?( prevention| precautions?)?) (education|teaching|instructions)'
          - '(educat(ed|ion|ing)|taught|teaching|instructed|counsell?ed|reminded) ... (safety|falls? (risk|prevention|precautions)|(use|using) (of )?the call (light|bell)|call (for help|before))'
        match: [Educated on fall prevention.]
        no_match: [Educated on insulin.]
      - pattern:
          - '(went (over|through)|gone over|reviewed|discussed|explained|reinforced|covered|talked (\w+ ){0,2}about) ({word} ){0,4}(safety(?! (checks?|equipment|measures in|data|reports?)\b)|falls? (prevention|precautions)|calling (for help|before)|how to (use the call|call for help|avoid fall\w*))'
          - 'showed (him|her|them|the patient) how (to use )?the call (light|bell|button)|safety ~ (taught|reviewed with|discussed with)'
        unless: 'huddle|rounds|staff|team|meeting|handoff'
        match: [Went over fall prevention with her., Showed him how to use the call bell.]
        no_match: [Will go over safety tomorrow., We discussed safety at the staff meeting.]

  patient education:
    rows: [patient education, education provided, teaching, education topics]
    quiet: true
    rules:
      - pattern: '(educat(ed|ion|ing)|taught|teaching|instructed|counsell?ed)( (the|patient|him|her|them|and|family|was|has|been|provided|given|done|today|,|focus(ing|ed))){0,7} (on|about|regarding|how to) (?P<text>\w+( (?!(so|but|to|which|because|today|with|was|is|has|and (he|she|they|we|i|will))\b)\w+){0,9})(?<! (the|of|and|an?))'
        match: {Educated the patient on inhaler technique.: inhaler technique}
        no_match: [Teaching is planned for Monday.]

  restraints:
    rows: [restraints, restraint use, restraints in use, physical restraints]
    presence: true
    care: true
    rules:
      - pattern: 'restraints?(?! (orders?|free|alternatives?)\b)(?! ~ (off|removed|released|discontinued)\b)|restrained(?! (driver|passenger)\b)|(hand )?mitt(en)?s ~ (on|applied|in place)|posey (vest|belt)'
        match: [In bilateral wrist restraints.]
        no_match: [No restraints., Restrained driver in a crash.]
      - value: absent
        pattern: 'restraints? ~ (off|removed|released|discontinued)|out of restraints|restraint free|unrestrained(?! (driver|passenger)\b)'
        match: [Restraints are off.]
        no_match: [Restraints are not off yet.]

  isolation:
    rows: [isolation precautions, isolation, isolation type, infection control precautions, transmission based precautions, precautions]
    presence: true
    multiple: true
    values:
      absent: [none, standard, standard precautions, no isolation]
      contact: [contact precautions]
      droplet: [droplet precautions]
      airborne: [airborne precautions]
      enteric: [contact plus, contact]
      protective: [neutropenic, reverse]
    rules:
      - value: contact
        pattern: 'contact( (and|/|\+|,) \w+)? {isolation}|{isolation} ~ (\w+ and )?contact|on contact(?= for\b| [.,;]|$)'
        negated: absent
        match: [Contact and droplet precautions.]
        no_match: [Her son is the contact.]
      - value: droplet
        pattern: 'droplet( (and|/|\+|,) \w+)? {isolation}|{isolation} ~ (\w+ and )?droplet|on droplet'
        negated: absent
        match: [In droplet isolation.]
        no_match: [No droplet precautions.]
      - value: airborne
        pattern: 'airborne( (and|/|\+|,) \w+)? {isolation}|{isolation} ~ (\w+ and )?airborne|on airborne'
        negated: absent
        match: [Airborne iso for measles.]
        no_match: [No airborne precautions.]
      - value: enteric
        pattern: 'enteric {isolation}'
        match: [Enteric precautions.]
        no_match: [Enteric coated aspirin.]
      - value: protective
        pattern: '(protective|neutropenic|reverse) {isolation}'
        match: [On neutropenic precautions.]
        no_match: [She is neutropenic.]
      - pattern: '(?<!\b(social|in) )isolation|(?<=\b(is|remains) )in isolation|barrier nurs(ed|ing)'
        match: [Being barrier nursed.]
        no_match: [No isolation needed., Social isolation.]
      - value: absent
        pattern: '(standard|universal) precautions|(out of|off) isolation'
        unless: 'contact|droplet|airborne'
        match: [Standard precautions only.]
        no_match: [Fall precautions.]

  clinician notified:
    rows: [clinician notified, clinician notification, provider notified, physician notified, doctor informed, md notified, escalated, escalation]
    presence: true
    care: true
    rules:
      - pattern: '({clinician})( on call)? ~ (yet |already |made |duly |promptly |immediately )?(been )?(notified|informed|paged|bleeped|called(?! (back|me|to say)\b)(?<=\b(been|was|is|being) called)|told(?<=\b(been|was) told)|updated|alerted|contacted|aware|knows|notification)|({clinician}) called(?= [.,;]|$)'
        match: [Night resident made aware.]
        no_match: [MD not yet notified., The doctor told her to rest.]
      - pattern: '({told}) ((the|his|her|our|a) )?((?!(him|her|me|that|the|about|family|wife|son|daughter|patient|to|for|if|by)\b)\w+ ){0,2}({clinician})|notifying (the )?({clinician})|let ((the|his|her) )?({word} )?({clinician}) (know|no)|flagged (this |it )?(for|to|with) the ({clinician})|rapid response ~ called|called a rapid'
        match: [I paged the hospitalist., Spoke with Dr. Lee.]
        no_match: [I will notify the doctor., Told her the doctor is coming.]
      - pattern:
          - '(got|reached) (the |his |her )?({word} )?({clinician}) (on|by) (the )?phone|made (the |his |her )?({word} )?({clinician}) aware|(reached out|reported|relayed (it|this)|sent a (page|message)) to (the |his |her )?({word} )?({clinician})'
          - 'let (the|his|her) on call ({clinician}) know|notification ~ (made|sent|given) to (the )?({clinician})'
        unless: '(he|she|patient) reported'
        match: [Reached out to the surgeon., Made the attending aware.]
        no_match: [Will reach out to the surgeon., She reported to the doctor that it hurt.]
