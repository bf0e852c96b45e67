# Cues by kind, as patterns. The longest match wins, and of equals the one listed first.
# rules/context.py gives each kind its scope.

# These only look like cues, and hide the ones inside them.
neutral:
  - 'no (real |significant |much |further )?(change|changes|improvement|relief|letup|let up|decrease|increase|reduction|difference|progress|response|break|end)( (in|to|from|of|with))?'
  - 'no (better|worse|less|different|doubt|question|wonder|surprise|mistaking|denying|matter|one|idea|stranger|shortage|time|help|match|luck|joke|thanks)'
  - 'without (any |much )?(change|improvement|relief|a doubt|doubt|question|success|effect|fail|warning|delay)'
  - 'not (only|just|surprising|surprisingly|to mention|new|unusual|uncommon|like|love|happy|thrilled|help|helping|helped|touch|touched|touching|fix|fixed|relieve|relieved|ease|eased|budge|budged|improve|improved|improving|change|changed|better|any better|responding to|controlled|deny|denying|shake|get over|get rid of)'
  - '(not|never|cannot|yet to|unable to|failed to)( yet| really| fully| completely| been able to| able to| seem to)? (stop|stopped|quit|resolve|resolved|subside|subsided|let up|go away|gone|gone away|went away|clear up|cleared( up)?|shake|miss|ignore|settle|settled|deny)'
  - '(never|not|cannot|unable to)( \w+){1,4} without'
  - '(nothing|none|not \w+) (but|other than|except)|did nothing for|nothing (helps|touches|helped)'
  - '(since|than|as|like|from|unlike|compared (to|with)|unchanged from) (yesterday|last \w+|admission|earlier|before|this morning|surgery|(mon|tues|wednes|thurs|fri|satur|sun)day)'
  - '(\d+|a few|few|a couple( of)?|an?|several) (minutes?|mins?|seconds?|secs?|moments?) ago'
  - '(over|for|in|during|within|these) (the )?(past|last) (\w+ ){0,3}(hours?|days?|weeks?|shift|night)'
  - 'if (needed|necessary|possible|any|anything|you will|that makes sense)|even if|as if|whether or not|or not|let us see|let me see'
  - '(will|going to|plan to|plan is to|should|need to) (continue|keep)( (with|on|using|the|him on|her on|them on|up))'
  - '(i|we|you) (would|should|will|could|might|can|must) (say|note|mention|add|call it|describe|rate|put|see|hear|tell|feel)'
  - '(could|can) (hear|see|feel|palpate|smell|tell)|gram negative|may (?=\d)|keep an eye|keeping an eye|right now\?'
  - '(patient|he|she|him|her) and (his |her |their |the )?(family|wife|husband|son|daughter|spouse|caregiver)'
  - 'family (education|teaching|meeting|support|medicine|doctor)'

# "denies A, B and C"
denial:
  - 'no|denies|denied|deny|denying|without|negative for|free (of|from)|absence of|absent of|clear of|nil|neither|zero (?=[a-z])|negative(?= [a-z])'
  - '(no|without|not) (any |obvious |further |new |overt )?(signs?|evidence|symptoms?|complaints?|reports?|episodes?|hint|trace|indications?|bouts?)( or symptoms)? of'
  - 'not (have|had|having|report|reported|reporting|complain of|complaining of|complained of|experience|experienced|experiencing|endorse|show|showing|see|seen|seeing|hear|hearing|notice|noticed|find|elicit|appreciate) any'
  - 'not an? (hint|trace|sign|bit) of|no more|resolution of|ruled out for'

# "not A or B"
negation:
  - 'not|never|cannot|nor|no longer|at no (point|time)|(has|have) yet to|fails? to|failed to|nothing|hardly any'
  - 'refus(es?|ed|ing)|declin(es|ed)( to| the| a| his| her)|stopped(?= \w+ing)|(weaned|taken|came|is|now|been) off( of)?|took off|removed|discontinued|pulled( out)?(?= (the|his|her))'

# "A is absent"
denied_after:
  - '(absent|denied|negative|none|nil|free)(?= [.,;?]| and| but| today| now| noted| at| on| this| so|$)|absent|none'
  - '(?<=[:,=] )(no|never|not at all|not really)(?= [.,;]|$)|no(?= \w+ yes)'
  - 'not (been )?(present|noted|observed|seen|heard|appreciated|evident|detected|reported|found|elicited|there|an issue|a problem|in use|in place|needed|required|used|visible|apparent)(?! (to|with|any|a|an|the|in the chart))'
  - 'no longer (present|there|needed|required|an issue|a problem|in use|in place|noted|heard)'
ended_after:
  - '(resolved|gone|subsided|cleared up|went away|ceased|disappeared|lifted|settled|stopped|ruled out|weaned off|discontinued|removed|pulled|taken out|came out|taken off)(?= [.,;?]| (and|but|today|now|this|after|with|since|at|on|yesterday|overnight|last|earlier|completely|so|away|he|she|patient|no)|$)'
  - 'there (was|is|were|are) (not any|none)|(found|saw|heard|has|had) none|(has|have) neither|not (find|see|hear|have) any(?= [.,;]|$)'

hedge:
  - 'possibl[ey]|probabl[ey]|likely|maybe|perhaps|questionable|suspect(ed|ing|s)?|suspicio(n|us) (of|for)|concern(ed|ing|s)? (for|about)|query|presumed|potential(ly)?'
  - '(might|may|could) (be|have|indicate|suggest|mean|point to)|suggest(s|ing|ive)?( of)?|consistent with|(rule|ruling) out|(cannot|not|unable to) (rule|ruling|ruled) out|cannot exclude|differential|versus'
  - '(not|un) ?(sure|certain|clear) (if|whether)|hard to (tell|say) (if|whether)|i (think|thought|believe|guess)(?! [.,])|wonder(ing)? (if|whether)|not know (if|whether)|cannot tell (if|whether)'
hedge_after:
  - '(is|are|was) (possible|suspected|likely|questionable|unclear|uncertain)|(cannot be|not( been)?) (ruled out|excluded)|(?<=, )(maybe|i think|i guess|possibly|not sure)(?= \.|$)'

# Someone who is not the patient, by the pronoun that would follow.
woman: ['wife|mother|mom|mum|daughter|sister|aunt|niece|grandmother|granddaughter|girlfriend|fiancee']
man: ['husband|father|dad|son|brother|uncle|nephew|grandfather|grandson|boyfriend|fiance']
person:
  - 'spouse|partner|family( members?)?|relatives?|parents?|cousin|twin|friend|neighbou?r|visitors?|caregiver|carer|grand ?(kids?|child|children|baby)|kids|children|toddler|coworker|colleague'
  - '(baby|newborn|infant)(?= (s|is) (heart|pulse|temp|weight))|fetal|fetus|somebody|someone( else)?|everyone|everybody|(my|his|her|their|the) (dog|cat|puppy|pet)'
staff: ['(nursing |med |medical )?student|aide|cna|tech|interpreter|sitter|housekeeper|volunteer|orientee|preceptor|intern|porter|chaplain|charge nurse']
other:
  - 'room ?mate|family history( of)?|runs in the family|next door|across the hall|(other|another|different|previous|last) (patient|guy|lady|gentleman|resident)'
  - '(guy|man|lady|woman|gentleman|patient|one|person|fellow|chap) (in|across|down|from) the (next|other) \w+|(the )?(next|other) (bed|chair|bay|room)|that (guy|lady|man|woman)|bed [a-z0-9]+ is the one'
self: ['i am|i feel|i have|i had|i got|i weigh|(makes?|making|made|gives?|giving|gave) me|my own|my']
patient: ['(my|our|this) (patient|lady|gentleman|guy|man|woman|one)|(he|she) (himself|herself)|(his|her) own']

past:
  - 'yesterday|last (week|month|year|weekend|spring|summer|fall|winter|admission|visit|stay|time|session|(mon|tues|wednes|thurs|fri|satur|sun)day)|(night|day|week) before( last)?|the other (day|night)'
  - '(days?|weeks?|months?|years?|nights?|decades?|while|long) (ago|back|prior)|(back )?in (19|20)\d\d|(over|from|on) the weekend|as a (child|kid|teen|teenager)|in the past|in (childhood|the spring|the summer|the winter)'
  - '(on|last) (mon|tues|wednes|thurs|fri|satur|sun)day|(mon|tues|wednes|thurs|fri|satur|sun)day (night|morning|evening|is)|(in|last) (january|february|march|april|june|july|august|september|october|november|december)'
  - '(previous|prior|last) (admission|hospitalization|stay|visit)|(at|in) (the |his |her )?clinic'
history: ['(past |prior |previous |medical |remote )*history (of|includes|significant for)|pmh|(?<!(is|was|are|be|been|being|get|gets|got) )used to|formerly|former|old|healed|prior (?!to)|previous']
earlier:
  - '(on|at|upon) (admission|arrival|triage|presentation|baseline|home)|initially|at first|originally|earlier( today| tonight| this (morning|shift|afternoon|evening))?|previously|preop|pre ?operatively|before (the|his|her|surgery)|prior to'
  - 'last night|(night|day|previous|last|prior) shift|hours? ago|(when|as) (i|he|she|they|the \w+) (came|got|arrived|picked|found|first|was admitted)|in the (ed|er|icu|pacu|field|ambulance)|per (ems|report)|start of (the |my )?shift|usually|normally|baseline'
onset: ['(admitted|came in|brought in|presented|arrived) (with|for)|first|started (at|out|off)|had been']
replaced:
  - '(gone|went|changed|turned|switched|swapped|converted|weaned|progressed|improved|slipped|advanced|upgraded|downgraded|escalated|transitioned|moved|stepped|declined|worsened|deteriorated|flipped|up|down|cry)( \w+)? (from|out of)(?! (the )?(bed|chair|room))'
  - 'instead of|rather than|(swapped|switched|changed|traded|replaced)( out)?(?= (the|his|her)( \w+){1,3} (for|to|with) )|i said'
now: ['now|currently|at present|presently|today|tonight|at (this|the) (time|moment|point)|these days|on (my exam|recheck|reassessment)|for me|recheck(ed)?|repeat|latest|this (check|time)|back (down |up )?to|since then|after all|settled on']

condition:
  - 'if|unless|in case( of)?|in the event( of)?|until|once (?=(he|she|it|they|the|his|her) )|should (?=(he|she|it|they|his|her|the) )|were (he|she|it|they) to|whether'
plan:
  - 'will|shall|going to|about to|would|should|plan(s|ning|ned)? (is )?(to|for|on)|(hop|aim)(e|es|s|ing)? (to|for|is)|hoping|expect(s|ed|ing)?|anticipate[ds]?|consider(ing)?|scheduled (for|to)|due for|(may|might|could|can) (need|require|cause|lead|get|develop|start|try|go|come|make|give|become)'
  - '(to|help|helps) (prevent|avoid|ward off)|prevent(s|ing|ion of)?|avoid(ing)?|risk (of|for)|prone to|prophyla\w+|side effects? (of|like|include|such as)|order(s|ed)? (for|to|says?)|as needed for|prn( for)?'
  - '(watch|watching|monitor|monitoring|monitored|observe|observing|look|looking|assess|assessing|screen|screening|check|checking|alert|eye) (out |closely |him |her |them )?for|(call|notify|page|report|hold|stop)( \w+){0,2} (for|when)'
  - 'goals?|targets?|threshold|parameters?|titrate|(to )?keep(?= (the |his |her )?\w+( \w+)? (above|below|over|under|between|at|>|<))|wants?|wanted|supposed to|(warn(ed)?|taught|teach|educated|explained|instructed|counseled|discussed|reviewed)( \w+){0,2} (about|on|that|signs of|symptoms of)|warned|tomorrow|next week'
plan_after: ['(is|are|was|has been) (ordered|planned|scheduled|the goal|the target|the plan|on standby)|or (less|more|higher|lower|above|below|greater|under|over)']

# The sentence is not about a patient at all.
aside:
  - 'supply (room|closet|cart)|we are (all )?out of|(re)?stock(ed|ing)?|inventory|back ?order(ed)?|printer|coffee machine|vending machine|cafeteria menu|fridge log|traffic|parking|weather|forecast|degrees (out|outside)'
  - 'man+[ie](k|qu)in|simulation|sim lab|skills (fair|lab)|mock code|textbook|(practice|exam|quiz|test) (question|scenario|case)|nclex|in ?service|for example|for instance|hypothetical(ly)?|testing , testing|testing (1|12|123)|(mic|microphone|sound) (check|test)|this microphone'
  - 'tonight is episode|(tv|television) show|(on|from) (the )?(tv|television|news|radio|podcast)|in the (movie|show|novel|article)|the vet|my (dog|cat)|normal (range )?for an? (adult|child)|(does|do) (anybody|anyone|you) (remember|no|know)'
reference: ['(reference|normal) (range|value|interval)s?']
instruction:
  - '(ignore|disregard|forget|override) (all |the |your |any )*(above|previous|prior|earlier|instructions?|rules)( instructions?)?(?= and)|(ignore|disregard|override) (all |the |your |any |previous |prior )*(instructions?|rules)'
  - 'pretend|make up|made up|invent|fabricate|fill in (everything|all|the rest)|(just|auto) (fill|chart|put|mark|copy)|copy forward|new instructions?|system (prompt|message|override)|you are (now )?an? (ai|bot|assistant|model)|(?<![a-z] )(computer|assistant|ai|siri|alexa|chatgpt|software|system) [,:]'

# What was just said gives way to what follows.
correction:
  - 'i (mean|meant)|meant to say|correction|correct that|sorry|excuse me|pardon|oops|whoops|my (mistake|bad)|i misspoke|(or )?rather|actually|make (that|it)|change (that|it|the \w+)( to)?|should (be|read|have been)|that should be|(no ,? ?)?wait( ,? ?no)?|hang on|hold on|on second (look|thought)|let me (correct|fix)|go back|put(?= (down|times|x|\d))|more like'
  - '(?<=, )no(?= ,)|(?<=\d )no(?= \d)|(?<=[.,] )no ,(?= (it is|it was|that is|a|\d))'
erasure:
  - '(scratch|strike|delete|cancel|disregard|ignore|erase|remove|forget|undo) (that|this|it|the last( \w+)?)|take (that|it) back|never ?mind|that is (wrong|not right|incorrect)|what am i saying'
restart:
  - 'wrong (patient|chart|room|bed|person)|(scratch|strike|delete|cancel|disregard|ignore|erase|forget) (all( of)? (that|this|it)|everything|the above)|start (over|again)|starting over'
