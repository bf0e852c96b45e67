# Cues by kind, as patterns. The longest match wins, and of equals the one listed first.
# rules/context.py gives each kind its scope.

# These only look like cues, and hide the ones inside them.
neutral:
  - 'no new(?= (\w+ ){1,2}, (just|only) the (same|usual|old))'
  - 'den(ies|ied) (everything|anything|all)( else| symptoms| complaints)? (but|except( for)?|other than|besides)'
  - '(would not|could not|cannot|(do|does|did) not) (say|think|call|believe|pretend|claim)( \w+){1,6} (gone|resolved|stopped|over|settled|cleared up|subsided)'
  - '(\d+|an?|several|few) (hour|day|week|month)s? history of|years old'
  - 'this last time'
  - 'on my (watch|end|side)'
  - '(no|without( any)?|not (have|having) any) (trouble|difficulty|problems?|issues?) (using|wearing|keeping|tolerating)'
  - '(cannot|not|unable to) (seem to )?get (the|his|her|this|that)( \w+){1,2} (to (stop|quit|settle|ease)|under control)|(i have )?never seen(?= (\w+ ){1,3}(this|so|like) )'
  - 'no signs? of (the|his|her|it)(?= (\w+ ){0,2}(slowing|stopping|letting|easing|improving|resolving|clearing|going))|(does|did|do) not (like|love|mind|care for)'
  - 'would (put|place|score|class|grade) (him|her|them)( down)? (at|as)|if that(?= [.,;]|$)|(unlike|than|like) (his|her|the|their) (room ?mate|neighbou?r|wife|husband|sister|brother|mother|father)'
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
  - '(i|we|you) (would|should|will|could|might|can|must) (say|note|mention|add|call it|describe|rate|put it|see|hear|tell|feel|notice|find)'
  - '(could|can) (hear|see|feel|palpate|smell|tell)|gram negative|may(?= \d)|keep an eye|keeping an eye|right now\?'
  - '(patient|he|she|him|her) and (his |her |their |the )?(family|wife|husband|son|daughter|spouse|caregiver)'
  - '(patient|no) family(?! history)|family (education|teaching|meeting|support|medicine|doctor)'
  - 'no (worsening|progression|resolution|let ?up|effect|benefit|success|escaping|getting (around|away from)|way around|need to guess|kidding|lie|exaggeration|fun|picnic|small|mystery|secret|argument)( (in|of|from|with))?'
  - 'not (sure|know|clear|certain|tell you|explain) (why|what is (causing|behind))|no (reason|cause|explanation|source) for|not (believe|surprised|know (why|how|what)|happy (with|about)|much better|getting (any )?better|going away|letting up|stopping|slowed|slowing|easing|resolving|bothered by|mind)'
  - 'will not (quit|stop|let up|go away|settle|budge|clear|break|come down|resolve)|(not|nothing) (short of(?! (breath|air|wind|puff))|less than)|as (expected|ordered|planned|usual)|(at|is) (his|her) baseline|would you believe|as you would expect|would (rate|give|put|call) (it|this|that)'
  - '(not|never) (turn|take|leave|switch)( \w+){1,4} off|(not|never) without|(nothing|not \w+) (is |has )?(stopping|stopped|helping|helped|relieves|relieved|settled)'
  - '(i|we) would (call|class|classify|consider|grade|put|score|characteri[sz]e)(?= (his|her|him|it|this|that|the) )|considering(?= (his|her|their|that|how) )|before (he|she) gets (up|out)'
  - 'going to the (bathroom|toilet|commode|restroom|loo)|will need to (repeat|reinforce)|will(?= need (assistance|help) with)|came out (to|as)(?= \d)|(?<=\b(score|scale|total|braden|morse|davis|gcs|count|scan|weight) )came out at'
  - 'without (calling|asking|ringing|waiting|thinking|stopping|complaining|prompting|being (asked|told))|cannot feel (his|her|their) (feet|toes|fingers|hands|legs)|watching( \w+){0,2} on (the )?(tv|television)(?= [.,;])'
  - '(not|never|nothing)( has)?( yet| been| really| able to| managed to){0,3} (gotten|got|get|brought|pulled|knocked|broken|converted|come|came|wean|weaned|taken|take)( (him|her|them))? (out of|off( of)?|rid of)'
  - '(not|never|nothing)( \w+){0,2} (any|much) (less|better|worse|different)|not less(?! than)|not (quite |nearly )?as(?= \w+( \w+){0,2} as (before|yesterday|earlier|he|she|it|this|last))|(not|never)( yet| been){0,2} (discontinued|removed|pulled|refus(ed|ing)|declined)'
  - 'not (worried|concerned|bothered|fussed) (about|by|with)|not (complain|talk|say) much about|(not|cannot) hear( much| anything)? over|no (hiding|missing|arguing with)(?= (the|his|her|it|that) )|no signs?( that)?(?= the (\w+ ){1,2}is (slowing|stopping|letting|easing|improving|resolving))'
  - 'nothing( (has|is|seems to|will|we tried|really)){0,2} (help(s|ed|ing)?|touch(es|ed|ing)?|eases?|eased|stops?|relieves?|works? (for|on))|(far from|almost|nearly|mostly|partly|partially|largely|half|all but) (resolved|gone|over|cleared( up)?|stopped|settled|subsided)'
  - '(resolved|stopped|gone|went away|settled|subsided|cleared( up)?)(?=( \w+){0,4}( ,)? (but|and|then)( (then|now|it|they|has|have|is|are)){0,3} (back|came back|come back|returned|recurred|(started|began) (up )?again|restarted)\b)'
  - '(order|orders) says?(?= (he|she) (can|may|is))|(once|after) (he|she) is set up'
  - 'no longer den(ies|ying)|not (do|done|doing) (much|anything|a thing) (for|about)'

# "A is absent"
denied_after:
  - '(?<=[:=] )n(?= [.,;]|$)|(?<=(nausea|dizziness|dyspnea|itching) (: |is )?)0 (/|out of) 10'
  - '(is|are) not (bothering|troubling)|(i )?(do|did|can|could) not (see|hear|find|feel|appreciate) (1|one|any|it|them)(?= [.,;]|$)|(he|she|patient) (has none|denies (it|that|them|any))(?= [.,;]|$)'
  - '(is|are) not (in|on|worn|being (worn|used)|plugged in|set|armed)(?= [.,;]| and| but| right now| today| tonight| either| yet| at the moment|$)|(did|does) not (get done|happen|occur|recur)|never (happened|came|materiali[sz]ed|developed|showed up)'
  - '(?<=yes (, )?(\w+ ){1,2})no(?= [.,;]|$)|no(?= , (\w+ ){1,2}(yes|no(?= [.,;]|$)))'
  - '(absent|denied|negative|none|nil|free)(?= [.,;?]| and| but| today| now| noted| at| on| this| so|$)|absent|none'
  - '(?<=[:,=] )(no|never|not at all|not really|false|0)(?= [.,;]|$)(?! , (\d|(wait|sorry|i mean|actually|make|it is|that is|stage|times|x|left|right)\b))|no(?= \w+ yes)|(is|are) (false|a no)'
  - 'not (been )?(present|noted|observed|seen|heard|appreciated|evident|detected|reported|found|elicited|there|an issue|a problem|in use|in place|needed|required|used|visible|apparent)(?! (to|with|any|a|an|the|in the chart))'
  - 'no longer (present|there|needed|required|an issue|a problem|in use|in place|noted|heard)'
  - '(none|not) (whatsoever|at all)(?= [.,;]|$)|not (done|completed|performed|elicitable|a (concern|complaint))(?! (the|an?|his|her|any)\b)'
  - '(is|are) not an? (problem|factor|feature)|no longer (evident|apparent|visible|audible|palpable|a concern)'
  - '(is|are) (the )?(1|one|only|something)( thing)? (he|she|i) (does|do|did) not (have|see|hear|find)'
  - 'or otherwise'

# "denies A, B and C"
denial:
  - 'no (further )?(recurrence|return|repeat) of|(never|not)( once| ever)? (complain(ed|s|ing)?|mention(ed|s)?|said anything)( (about|of))?( (feeling|being|any))?|nor (was|were|is|are|did|does|has|have) (there|he|she|i|we)( (have|had|been|see|hear|report))?( any)?|gone (is|are)'
  - '(?<=^|[.,;] |\b(has|had|having|with|and|there is|there was|reports|seen|shows|absolutely) )0(?= (?!(out|to|is|of|ml|cc|being|on|at|and|for)\b)[a-z])'
  - 'none of (the|his|her)|none of (that|those)(?= (?!either|at all)[a-z])|(nobody|no 1|no one) (has |here has )?(seen|saw|noticed|heard|witnessed|reported)( any)?|(cannot|not) say (that )?i (see|saw|hear|heard|noticed?)( any)?'
  - 'no(?! ,)|denies|denied|deny|denying|without|negative for|free (of|from)|absence of|absent of|clear of|nil(?= [a-z])|neither|zero(?= [a-z])|negative(?= [a-z])'
  - '(no|without|not) (any |obvious |further |new |overt )?(signs?|evidence|symptoms?|complaints?|reports?|episodes?|hint|trace|indications?|bouts?)( or symptoms)? of'
  - 'not (have|had|having|report|reported|reporting|complain of|complaining of|complained of|experience|experienced|experiencing|endorse|show|showing|see|seen|seeing|hear|hearing|notice|noticed|find|elicit|appreciate) any'
  - 'not an? (hint|trace|sign|bit) of|no more|resolution of|ruled out for'
  - 'not (a single|a one|even a|so much as a|a (drop|peep|speck|whiff|lick|touch) of)|not (detect|observe|note|feel|palpate|get|got|pick up|exhibit|exhibiting|display|displaying|witness) any|devoid of|lacks|ruled out(?= [a-z])'
  - 'no no(?= (?!(it|that|i|he|she|they|wait|sorry|make|not|no|the|a|his|her|actually|left|right|stage|times|on|off)\b)[a-z])'
  - '(got|gotten|gets) rid of|took care of(?= (the|his|her) )|(?<=\b(he|she|patient) is (finally |now )?)over(?= (the|his|her) (?!(bed|side|limit|edge|weight|dry|goal|target)\b))|(everything|all) (but|except( for)?)(?= (nausea|vomiting|cough|fever|chills|diarrhea|pain))'
  - '(pertinent|relevant) negatives( (are|include|were))?|(does|do|did) not have(?= :)'

# "not A or B"
negation:
  - 'not (true|the case) that (he|she|patient|there)( (is|was|has|had))?'
  - '((do|does|did) not (think|believe|feel like|look like|seem like|sound like)|doubt)( that)? (he|she|it|they|there|patient) (is|are|was|has|have)( been)?'
  - 'not|never|cannot|unable to|nor|no longer|at no (point|time)|(has|have) yet to|fails? to|failed to|nothing|hardly any'
  - 'refus(es?|ed|ing)|declin(es|ed)( to| the| a| his| her)|(?<=^|[.,;] |\b(he|she|patient|and|but) )declin(es|ed)(?= (?!(from|over|in|since|overnight|rapidly|further|after)\b)[a-z])|stopped(?= \w+ing)|(weaned|taken|came|is|now|been) off( of)?|took off|off(?<=(^|[.,;] )off)(?= (the |his |her )?(nasal|oxygen|o2|bipap|cpap|nonrebreather|mask|high flow))|removed|discontinued|pulled( out)?(?= (the|his|her))'
  - '(would|could) not (call|say|describe)( (it|that|him|her|his|the|this|he is|she is|it is|he has|she has|there is))?( (breathing|abdomen|belly|speech|gait|urine|skin|cough|stool|pulse)( is| as)?)?|far from|anything but|(out of|came out of|done with|finished with|graduated from|ditched|gave up|quit)(?= (the |his |her )?(afib|atrial|walker|cane|oxygen|nonrebreather|bipap|vomiting|wheezing))'
  - '(would|will) not(?= (let|follow|wear|take|eat|drink|use|allow|cooperate|obey|open|keep|turn|walk|touch)\b)'
  - '(would|will) not go so far as to (call|say)( (it|him|her|he is|she is))?|(got|have|has|had|took|weaned|get) (him|her|them) off( of)?(?= (the|his|her|oxygen|o2|bipap))'

ended_after:
  - '(resolved|gone|subsided|cleared up|went away|ceased|disappeared|lifted|settled|stopped|ruled out|weaned off|discontinued|removed|pulled|taken out|came out|taken off)(?= [.,;?]| (and|but|today|now|this|after|with|since|at|on|yesterday|overnight|last|earlier|completely|so|away|he|she|patient|no)|$)'
  - 'there (was|is|were|are) (not any|none)|(found|saw|heard|has|had) none|(has|have) neither|not (find|see|hear|have) any(?= [.,;]|$)'
  - '(has|have|finally|completely|fully)( (now|since|all|finally|completely|fully))? (cleared|quit|faded|vanished|ended|eased|let up|worn off|dried up)(?= [.,;]| (and|but|now|after|with|since)\b|$)'
  - '(has|have|did) not (returned|return|come back|recurred|reappeared|been back)'

hedge:
  - 'possibl[ey]|probabl[ey]|likely|maybe|perhaps|questionable|suspect(ed|ing|s)?|suspicio(n|us) (of|for)|concern(ed|ing|s)? (for|about)|query|presumed|potential(ly)?'
  - '(might|may|could) (be|have|indicate|suggest|mean|point to)|suggest(s|ing|ive)?( of)?|consistent with|(rule|ruling) out|(cannot|not|unable to) (rule|ruling|ruled) out|cannot exclude|differential|versus(?! (a |the )?(\d|trace))'
  - '(not|un) ?(sure|certain|clear) (if|whether)|hard to (tell|say) (if|whether)|i (think|thought|believe|guess)(?! [.,])|wonder(ing)? (if|whether)|not know (if|whether)|cannot tell (if|whether)'
hedge_after:
  - '(is|are|was) (possible|suspected|likely|questionable|unclear|uncertain)|(cannot be|not( been)?) (ruled out|excluded)|work ?up(?! for)|unlikely|less likely|doubtful|(?<=\d )i (think|believe|guess)(?= \.|$)|(?<=, )(maybe|i think|i guess|possibly|not sure)(?= \.|$)'

# A device that is only standing by.
idle_after:
  - '(on|from) the (wall|shelf|hook|cart|counter|flowmeter)|in the (closet|corner|drawer|cupboard|car|bag|package|wrapper)|(?<!\b(up|on|armed|locked|low|place) (for safety )?(, )?)just in case|on (standby|hand)|as (a )?backup|unopened|unused|untouched|gathering dust'
  - '(hanging|parked|sitting|waiting|ready|set up|stocked|kept) (at|by|in|on|outside|behind|nearby)|(is|are) (ready|available(?! for)|handy|nearby|ordered|not (his|hers))|belongs to|(is|are|stays?|left) (at )?home'

# Someone who is not the patient, by the pronoun that would follow.
woman: ['wife|mother|mom|mum|daughter|sister|aunt|niece|grandmother|grandma|granddaughter|girlfriend|fiancee|stepdaughter']
man: ['husband|father|dad|son|brother|uncle|nephew|grandfather|grandpa|grandson|boyfriend|fiance|stepson']
person:
  - 'spouse|partner|family( members?)?|relatives?|parents?|cousin|twin|siblings?|friends?|buddy|neighbou?r|visitors?|caregiver|carer|grand ?(kids?|child|children|baby)|kids?|children|toddler|coworker|colleague|donor|pastor|priest'
  - '(baby|newborn|infant)(?= (s|is|has|weighs|weighed) )|fetal|fetus|(somebody|someone( else)?)(?! (has|needs|had) to)|everyone|everybody|(his|her|their|the) (dog|cat|puppy|pet)|half (the|our) (staff|unit|floor|ward)'
staff:
  - '(nursing |med |medical )?student|aide|cna|tech|interpreter|sitter|housekeeper|volunteer|orientee|preceptor|intern|porter|chaplain|nurse|transporter|phlebotomist|therapist|guard|officer|clerk|secretary|manager|supervisor|janitor|driver|new grad|computer|scanner|software|doctor|resident|attending|surgeon|physician|pharmacist|dietitian|physio'
other:
  - '(lady|man|woman|guy|gentleman|chap|patient|fellow|one) (opposite|by the (window|door)|(next to|beside|before|after|across from) (him|her)|over (there|the way)|\d doors down|on the other side)|cell ?mate|bay ?mate'
  - '(?<=\b(?!(this|here|that|it|there|what|who|which|today|tonight|he|she)\b)(my |the |his |her )\w+ )is (patient|guy|lady)(?= (is|has|was|had|keeps) )'
  - 'room ?mate|roomie|family (history( of)?)|next door|(across|down) the hall(?= (is|has|who|was|keeps))|(other|another|different|previous|last) (patient|guy|lady|gentleman|resident)'
  - '(guy|man|lady|woman|gentleman|patient|one|person|fellow|chap) (in|across|down|from|behind) the (hall|curtain|(next|other) \w+)|(the )?(next|other) (bed|chair|bay|room)|that (guy|lady|man|woman)|bed [a-z0-9]+ is the one|(not|is not) my patient'
  - 'other (patients|residents|people)|(\d+|several|some|few) (residents|people|kids|others)|(wife|husband|son|daughter|sister|brother|mother|father|visitor) , not (the patient|my patient|him|her) ,'
# What was just said is someone else's.
other_after:
  - '(that|this|which|those|it) (is|was|are|were) (for |from |about |on )?(?!(my|our|the|this|a|your)\b)\w+ is patient'
  - '(that|this|which|those|it) (is|was|are|were) (for |from |about |on )?(not (my patient|our patient|mine|ours|him|her|his|hers)(?= [.,;]|$)|(some(one|body) else|next door|(bed|room) (\d+|b)(?= [.,;]| is| not|$))|(the other|another|a different) (patient|guy|lady|bed|room))'
  - '(is|was|are|were) (coming from |from |just )?(the|his|her) ((room ?mate|neighbou?r)( is)?|(wife|husband|son|daughter|visitor|sister|brother|mother|father|friend) is)(?= [.,;]| not|$)|runs? in (the|his|her) family|belongs? to (the|his|her) (room ?mate|neighbou?r|wife|husband)'
  - '(is|are|has been) going (around|round|through)|on (his|her) (mother|father|mom|dad) is side'
# Someone else only if the nurse then turns to the patient.
bed: ['in (bed |room )?\d+( [ab])?(?= (who|is|has|was|keeps|just) )|(bed|room) (\d+|b)(?= (is|has|was|keeps) )|the (guy|lady|man|woman|gentleman|one) in']
self: ['i am the (one|1) (who is|who has|with)|i am|i feel|i have|i had|i got|i weigh|i was|(makes?|making|made|gives?|giving|gave) me|my own|my']
patient:
  - '(the )?(one|patient) (i am|we are) (charting|dictating|talking|looking|writing|documenting)'
  - '(my|our|this) (own )?(patient|lady|gentleman|guy|man|woman|one|gal|fellow)|(he|she|patient) (himself|herself)|(his|her) own|as for (him|her|the patient)|(mine|hers|his)(?= (is|has|was|reads) )|maternal'

past:
  - 'from (january|february|march|april|june|july|august|september|october|november|december|(19|20)\d\d)|(clinic|office|outpatient) (note|visit|letter|reading)'
  - '(\d+ )?(admissions?|visits?|stays?|cycles?|summers?|winters?) ago|once (had|was|ran|weighed)|(\d+ |several |few )?(days?|weeks?|months?|years?) (before|prior to) (this |the |his |her )?(presentation|admission|evaluation|arrival|visit)'
  - 'yesterday|last (week|month|year|weekend|spring|summer|fall|winter|christmas|admission|visit|stay|time|session|(mon|tues|wednes|thurs|fri|satur|sun)day)|(night|day|week) before( last)?|the other (day|night|week)'
  - '(\d+ )?(days?|weeks?|months?|years?|nights?|decades?|shifts?|while|long|ages) (ago|back|prior|earlier)|(back )?in (19|20)\d\d|(over|from|on) the weekend|as a (child|kid|teen|teenager|baby|boy|girl)|in the past|in (childhood|college|the spring|the summer|the winter)|back (when|then)|at one (point|time)|once upon a time'
  - '(on|last) (mon|tues|wednes|thurs|fri|satur|sun)day|(mon|tues|wednes|thurs|fri|satur|sun)day (night|morning|afternoon|evening|is)|(in|last) (january|february|march|april|june|july|august|september|october|november|december)|(in|last) may(?! be)|earlier (this|in the) (week|month|year|stay|admission)'
  - '(previous|prior|last|old) (admission|hospitalization|stay|visit|pregnancy|surgery|chart|notes?|records?)|(at|in) (the |his |her )?(clinic|office)|in (his|her) (twenties|thirties|forties|fifties|youth)'
  - '(last|previous|prior) (appointment|checkup|check up|physical|cycle|round of \w+)|from (the |his |her )?(clinic|office|gp)|(\d+ )?(days?|weeks?|months?|years?) since (he|she) (last|has|had)'
  - 'the last time(?= (he|she) )'
# The past, where the verb is in the past.
dated:
  - '(mon|tues|wednes|thurs|fri|satur|sun)day|(postop day|pod|day) (0|1|2|of surgery)|(the|his|her) first (day|night|few days)|(during|through|throughout) (his|her|the|that) (\w+ )?(stay|admission|pregnancy|chemo)'
  - 'with (his|her|the|that) (last|first|old|previous|tia)|before (he|she) (came|quit|got|was|had|lost)|when (he|she) was (young|younger|little|pregnant|in|on|at)'
history: ['(past |prior |previous |medical |remote )*history (of|includes|significant for)|pmh(?! :)|(?<!(is|was|are|be|been|being|get|gets|got) )used to|formerly|former|old|healed|prior(?! to)|previous|prev|(recovered|recovering) from|got over|(ablated|cardioverted) (for|out of)']
# Before this ward. Once the nurse has come to the present, it is the past.
elsewhere:
  - '(in|from) (the )?(ed|er|icu|pacu|or|micu|sicu|ccu|field|ambulance|emergency( room| department)?|recovery( room)?|cath lab|theatre|step ?down)(?! (out|around|near|on))|downstairs|en route|on scene|ems|(para)?medics|ambulance crew|the crew'
  - 'at (the )?(home|nursing home|care home|facility|rehab|urgent care|outside hospital|other hospital|scene)|(from|at) (another|an outside) hospital|preop|pre ?operatively|before (the |his |her )?(surgery|operation|admission)|on admit|(on|at|upon) admission|when (he|she) (came in|was admitted)'
earlier:
  - 'last known(?! well)|pre ?hospital|pre (transfusion|dialysis|treatment|procedure|dose|neb|bolus|med|meds)'
  - '(on|at|upon) (arrival|triage|presentation|baseline)|initially|at first|originally|earlier( today| tonight| this (morning|shift|afternoon|evening))?|previously|before (the|his|her|that|i|we)|prior to|before(?= [.,;]|$)|beforehand|to (start|begin) with'
  - 'last night|(night|day|evening|previous|last|prior) shift|on (nights|days|evenings)|(\d+ )?hours? (ago|back|earlier)|(when|as) (i|he|she|they|we|the \w+) (came|got|arrived|picked|found|first|started|took over)|(per|in|at) (report|handoff|handover)|(start|beginning|top) of (the |my )?shift|(started|began) (the|my) (shift|day|night)|usual(ly)?|normally|typically|baseline'
  - '(days|nights|evenings|they) (charted|documented|reported|heard|got|had (him|her)( down)?( as)?)(?= )'
onset: ['(admitted|came in|brought in|presented|arrived) (with|for|on|at)|first|started (at|out|off|as)|had been|began (at|as)|peak(ed|ing)?|after (hitting|spiking|being|running|dipping|dropping|sitting|starting|reaching|touching)(?= (\w+ ){0,3}\d)|(topp|bottom|max)(ed|ing) out|nadir|as (high|low) as|t ?max|max|average(?= (\w+ ){1,3}\d)|(maximum|minimum)(?! assist)|highest|lowest|worst']
replaced:
  - '(despite|contrary to) the (report|note|chart)s? of'
  - '(gone|went|changed|turned|switched|swapped|converted|weaned|progressed|improved|slipped|advanced|upgraded|downgraded|escalated|transitioned|moved|stepped|declined|worsened|deteriorated|flipped|up|down|cry|cleared|lightened|darkened|graduated|improvement|change|dropped|increased|decreased|better|worse)( \w+)? (from|out of)(?! (the )?(bed|chair|room))'
  - 'instead of|rather than|(swapped|switched|changed|traded|replaced)( out)?(?= (the|his|her)( \w+){1,3} (for|to|with) )|i said|from(?= (a )?([1-4] \+|trace|stage|(x|times) \d))'
  - 'from \d+( %)? on(?=( \S+){1,4} to \d)'
# What stands before it is over.
replaced_after:
  - '(but|though|although) (not|no) (anymore|any more|any longer|now|today|tonight|since|more)(?= [.,;]|$)|(but|and|,) (that|it|which|this|those|they) (has |have |is |are )?(all |since |now |long )?(passed|over|cleared( up)?|resolved|stopped|gone|settled|worn off|wore off|healed|come out|came out)(?= [.,;]| now| since| after| with| on| by| and|$)|(long|since|now|fully) healed|(given|gave|giving) way to|(been|was|were) replaced (by|with)|(is|are) (history|a thing of the past|behind (him|her|us)|old news)|(was|were) (swapped|switched|changed|traded|exchanged)( out)? (for|to)'
  - '(is|are|has come|came|went|has gone|has improved) (now )?(down |up )?to(?= (just |a )?(trace|[1-4] \+))|until (the|his|her) (stroke|fall|surgery|operation|accident|fracture)|but not this (time|round|cycle|admission)'
  - '(but|that|which) ((he|she) )?((does|will) not|never|refuses to) (use|wear)s?( it| them)?(?= [.,;]|$)'
  - 'but (he|she) (is|does) not(?= [.;]|$)|(but|though) (i|we) ((do|did|can|could) not|cannot) (see|hear|find|feel|appreciate) (it|any|them)(?= [.,;]| today| now|$)|but (i|we) (found|see|saw|hear|heard) none|which (is|was) (wrong|not true|not so|not the case|out of date|outdated|an error)'
contrast: ['(than|from|versus|against|compared (to|with)) (yesterday|last \w+|this morning|admission|(mon|tues|wednes|thurs|fri|satur|sun)day) is|what (looked|sounded|seemed) like|mistaken for|mistook|versus(?= (a |the )?(\d|trace))|compared (to|with)(?= (a )?\d)|nothing like|not like (the|that)|far cry from|as opposed to|compared (to|with) (the|that)|unlike (the|that)|(better|worse) than (the|that)']
now:
  - 'this last time'
  - '(it|hers|his) is (really|actually)|(real|true|actual|manual|correct) (one|number|reading|value|weight|count)|in (fact|reality)|by hand|actual(?= (is )?\d)'
  - 'now|currently|current|at present|presently|today|tonight|at (this|the) (time|moment|point|minute)|for the moment|so far|these days|on (my )?(exam|recheck|reassessment)|for (me|us)|up here|on the (floor|ward|unit)|on my (watch|check|count|shift|assessment)'
  - 'recheck(ed)?|re ?(took|taken|take|did|weigh|weighed|measured|counted|scan|scanned|assessed)|repeat(ed)?|latest|most recent|(this|the) last (one|check|set|reading)|this (check|time|one)|back (down |up )?to|since then|has since|after all|settled (on|at)|ended up|mine|i just|just (got|checked|took|emptied)|i (get|am getting)'
# Not the present, but it ends a telling of the past.
recent: ['this (morning|afternoon|evening|shift|a\.m)|overnight']
# What is said with these gives way to any other value.
hearsay:
  - '(i|we) (was|were) told|(report|handoff|handover) mentioned|(despite|contrary to) the (report|note|chart)'
  - '(says|said|claims|claimed|swears|insists|thinks|thought|guesses|guessed|figures|reckons) (he|she|it|his|her|that|they)|i (bet|reckon|figure)|feels? like|said to be|supposedly|reportedly|stated|self reported|estimated?|according to'
  - '(chart|board|note|report|sheet|license|paperwork|computer|record) (says|said|has|had|lists|shows)|charted|listed|artifact|(bad|poor) (waveform|pleth|signal|trace)|wrong (size )?cuff|cuff was too|probe was|double counting|cold fingers?|false(ly)?|spurious'

# A heading gives its context to all that is listed under it.
past_heading:
  - '(((past|prior) )?(medical|surgical) history|past history|family history|pmhx?|psh|fhx?|problem list|comorbidities)(?= :)'
plan_heading:
  - '(return precautions|risks( discussed| explained)?|adverse (reactions?|effects?)|(call|notify|page) (md|doctor|provider|physician)( for)?|warning signs|red flags)(?= :)'
  - '(instructions|precautions|risks|side effects) (were )?(reviewed|discussed|given|explained)( ,)? including'
# Orders that may or may not be in force, and talk of things. The rest of the statement goes to review.
unsure:
  - '(plan|goals?|orders?|recommendations?|allergies|allergy|side effects|indications?)(?= :)|sliding scale(?= :)|order (reads|is for)|(call|hold|notification|alarm) parameters'
  - '(?<=^|[.;] )(start|apply|insert|advance|maintain|aim|begin|initiate|wean|obtain|administer|switch|titrate|ensure)(?! (of|time|date|is|was|site)\b)'
  - 'please (put|place|start|get|apply|give|set|insert)|(said|says|told (me|us)) to (put|place|start|apply|give|insert|keep)|consent(ed| signed| obtained)? for|explained what'
  - '(blanket|gown|sheets?|towel|floor|pharmacy|computer|schedule|pump|machine|call (light|bell|button)|monitor|screen|remote|phone|keypad|thermometer|glucometer)(?= (is|are|was|were|has been|went) (warm|dry|cold|cool|wet|confused|coughing|dizzy|unresponsive|nonresponsive|not responsive|sluggish))'
# What tends to happen, and may not be happening now. Its whole statement goes to review.
habit:
  - 'takes(?= (\w+ ){1,3}for )'
  - '(when|whenever|(every|each|any) time)(?= (he|she) (gets|has(?! been)|takes|eats|drinks|misses|skips|is (given|on|tired|stressed|upset|sick|ill|anxious|unwell))\b)'
  - '(?<=\b(he|she|patient|always|often|sometimes|usually) )(gets|becomes)(?= (?!(up|out|around|about|help|in|on|by|to)\b)(\w+ ){1,3}(with|when|whenever|from|on|after|in|if)\b)'

# No scope can be given to these. A finding beside one goes to review.
caution:
  - 'fak(ed|ing)|feign(ed|ing)|pretend(ed|ing)|googled|predicted|unticked|confusing|i (was|got) confused|not that(?= (he|she) )|(nearly|almost) (said|wrote)|ran out of|(cleaned|returned|wiped down|fixed)(?= the (walker|cane|wheelchair|commode))'
  - 'might|theoretically|in theory|someday|in future|commonly|supposed|ever since|until|till|appointment|last (had|\w+ed)|(?<!(which|that|this|no|all|any) )means'
  - 'cleared|eased|quit|faded|vanished|ended|broke|did the trick|options?|spell(ing|ed)?|is when|counts as|so to speak|figuratively|joking|kidding|dream(ed|t)?'
# A row of a table, which answers the names above it.
answers: ['(yes|no)(?<=; \w+)( [,:;] (yes|no))+(?= [.,;]|$)']
# What was just said may be a slip.
slip: ['inaccurate|unreliable|(bad|faulty) (cuff )?reading|wrong|error|mistaken?|mix ?up|incorrect|or was it|or is it|mis(spoke|stated|typed|charted)']

# A number that is said of one of these is no reading of the patient.
foreign:
  - '(csf|urine|urinary|pleural|dialysate) (glucose|sugar)|venous (o2 |oxygen )?(sats?|saturation)'
  - '(dry|target|ideal|birth|usual|dosing|pre ?pregnancy) (body )?(weight|wt)|weight (gain|loss|limit)|pulse (pressure|deficit)'
  - 'thermostat|room temp(erature)?|(the )?room is|warmer|blanket|bair hugger|heating pad|fridge|refrigerator|freezer|bath ?water|humidifier|heater|outside|battery|tank|cylinder|pacer|pacemaker|generator|(backup|lower|set|vent) rate|alarms?( limits?)?|limits?|settings?'
  - 'balloon|flush(es|ed)?|irrigat(ed|ion|ing)|instilled|bolus(ed)?|contrast|syringe|traction|dumbbells?|sandbag|lift(s|ing)?|(bed|chair|wheelchair|lift) (holds|weighs|is rated)|capacity|restriction|spirometer|tidal volume|peak flow|predicted|peep|suction'
  - 'ejection fraction|ef|lvef|ha?ematocrit|hct|ha?emoglobin|hgb|a1c|sodium|potassium|chloride|bicarb|bun|creatinine|lactate|platelets|wbc|white (cell )?count|inr|ptt|bnp|troponin|end tidal|etco2|co2|cvp|icp|bmi|body mass index|qtc?|blood loss|ebl|dip(stick)?|urinalysis|stenosis|census'

condition:
  - '(suppose|imagine|let us say|assume)(?= (that|his|her|the|he|she) )(?<!\bi \w+)|once(?= (pain|sats?|temp|bp|pulse|heart rate|afebrile) )(?<!(at|only|just|least|ed) once)'
  - 'if|unless|in case( of)?|in the event( of)?|until|(once|should)(?= (he|she|it|they|the|his|her|we|patient|there) )(?<!(at|only|just|least|ed) once)|as soon as|provided(?= (that|he|she|no) )|in the absence of|as long as|in order to|so (he|she) (does|will) not|were (he|she|it|they) to|whether'
  - 'whenever(?= (the|his|her) )|assuming|supposing|(the )?next time|any ?time(?= (the|his|her) )|when(?= (his|her|the) (\w+ ){1,2}(drops?|hits?|reach(es)?|gets?|goes|falls?|dips?|climbs?|rises?) (to |down to |up to )?\d)'
plan:
  - '(nearly|almost)(?= (put|had to|needed|vomited|threw|fell|fainted|seized|called|choked|ended))|tends? to (get|become|go)(?= (\w+ ){1,2}(after|when|with|on)\b)|makes (him|her)(?= (vomit|throw|sick|nauseous|nauseated|itch|confused|hallucinate))|allerg(ic|y) to \w+( ,)?( (which|it))? (causes|gives|makes)'
  - '(happy|content|okay|ok|fine|comfortable) with(?= (an? |his |her )?(map|sats?|systolic|pressure|heart rate|pulse|temp)\b)|(accept|tolerate|allow)s?(?= (an? )?(map|sats?|systolic|pressure|heart rate|pulse)\b)|(teaching|education|leaflet|consent) (covered|included|lists|on|about|regarding)|went over(?= (the |his |her )?(signs|symptoms|side effects|risks))|(need|needs) a (new|fresh|spare|replacement)|(boxes|columns?|fields?|rows?) for|asked what'
  - '(may|might|could|will) (have|need) to|(trying|try|attempting|working) to (wean|get|move|switch|advance)|recommend(s|ing)|recommended(?= (a|an|the) )|offer(ed|ing)?(?= (him |her |them )?(a|an|the) )|suggested(?= (a|an|the) )|(ask(ed|ing)|request(ed|ing)|lobbying|pushing) for|requested|(bring|grab|fetch|order) (me |us )?(a|an|some|more)'
  - '(kicks? in|starts?|triggers?|fires|alarms|goes off) (at|above|below|when)|(needs?|requires?|must have) an?(?= (sat|saturation|map|systolic|pressure|heart rate|temp|pain score|score|glucose|sugar)\b)|(is|are) getting an?(?= [^.]*\b(this (afternoon|evening)|later|tonight|tomorrow|after))'
  - '(?<=^|[.,;] |\b(and|but|so) )any(?= (\w+ ){1,9}(, )?(would|means|warrants|gets|needs|should|must|goes|call|page|notify|stop|hold|let me|and (we|i|you|he|she|it)|is an?)\b)'
  - 'will|shall|going to|about to|would|should|plan(s|ning|ned)? (is )?(to|for|on)|(hop|aim)(e|es|s|ing)? (to|for|is)|hoping|expect(s|ed|ing)?|anticipate[ds]?|consider(ing)?|scheduled (for|to)|due for|(may|might|could|can) (need|require|cause|lead|get|develop|start|try|go|come|make|give|become)'
  - '(to|help|helps) (prevent|avoid|ward off)|prevent(s|ing|ion of)?|avoid(ing)?|risk (of|for)|prone to|prophyla\w+|side effects? (of|like|include|such as)|order(s|ed)? (for|to|says?)|as needed for|prn( for)?'
  - '(watch|watching|monitor|monitoring|monitored|observe|observing|look|looking|assess|assessing|screen|screening|check|checking|alert|eye) (out |closely |him |her |them )?for|(call|notify|page|report|hold|stop)( \w+){0,2} (for|when)'
  - 'goals?|targets?|threshold|parameters?|titrate|(to )?keep(?= (the |his |her )?\w+( \w+)? (above|below|over|under|between|at|>|<))|wants?|wanted|supposed to|(warn(ed)?|taught|teach|educated|explained|instructed|counseled|discussed|reviewed)( \w+){0,2} (about|on|that|signs of|symptoms of)|warned'
  - '(still )?(need|needs|have|got) to (check|get|do|assess|listen|look|ask|recheck|measure|grab|find)|(remind(er)?|remember|forget|forgot) (me |self |myself )?to|to do :|note to self'
  - '(allowed|permitted|limited to|restricted to)(?= (up to |only )?\d)'
  - 'let (me|us) (no|know) (about|when|of)|(told|asked|tell|advised|reminded|instructed) (him|her|them|patient|the patient) to (report|tell|call|ring|watch|expect|let)|(could|can|might|may) (turn|end up|progress|worsen|bring|result|mean|show|happen|occur|drop|spike|throw|feel|see)|(might|may) be (needing|going|getting|switched)'
  - 'protocol (is|says|calls for)|policy (is|says)|criteria|cut ?off|trigger|(page|call) (for|about) any|(is|are) (for|reserved for)(?= (a |any |when )?(pain|temp|fever|nausea|sats?|systolic|heart|wheez\w+))|(ordered|written|available|prescribed|standing order|covered) for|on order|to be (placed|inserted|started|fitted)|trial of|thinking (about|of)|talk(ing)? (about|of)|worried (he|she|it|that)|afraid (of|he|she)|scared (of|he|she)|before (he|she|it) (gets|starts|becomes|develops|turns)|headed for|heading (for|toward)|candidate for|next step|(needs?|has|have) to (be|stay|reach|hit)(?= (at|above|below|over|under|less|more|\d))|would like|let us (try|get|put|start|aim)'
  - '(?<=^|[.,;] |(and|but|for|so) )(tomorrow|next week)'
  - '(?<=^|[.;] )(give|treat|administer|medicate|culture)( \w+){0,3} for|(is|are) (there|on hand|on the mar) for|(pre ?medicated?|protect|guard|cover) against|ideally|(the )?(idea|aim|hope|intent|intention) is( to)?'
  - '(might|may) (put|place|insert|switch|add|order|want|use|drop)|(is|are) (bringing|sending|ordering|delivering|fetching)(?= an? )|(they|we|team) (are|is) talking(?! (to|with|in|and)\b)'
  - '(at|on) the first (signs?|hint) of|(taught|educated|encouraged|knows|knew)( him| her| them| patient)? to (report|call|ring|watch|tell)( (us|me|about|for|any))*|(worried|anxious|nervous|afraid|scared) (about|of) (getting|developing|having|becoming)|to keep(?= (\w+ ){1,5}(away|at bay)\b)'
# Only the very next thing is still to come.
awaited: ['waiting (for|on)|await(s|ing)?|pending(?= [a-z])']
# Its subject is supposed too: "a fever would mean cultures".
supposing: ['would (be|mean|warrant|need|require|trigger|buy|get|make|worry|concern|change|send|earn|prompt|call for)|means(?= (we|you|i|a call|calling|stop|hold)\b)|warrants|buys (him|her)|(is|are) (a red flag|red flags|grounds for|a reason to)']
# Named, with nothing found either way, unless the sentence goes on to say.
enquiry:
  - '(asked|asking|questioned|quizzed)( him| her| them| patient| the patient)? (about|re)|(looked|checked|listened|assessed|screened|felt|palpated|examined|tested)( him| her| them| patient)? for(?! (\w+ )?risk)'
unassessed:
  - '(not|never|cannot|unable to)( yet| really| even)?( (had|get|got|have) (a |the )?(chance|time) to| (gotten|got|get) (a)?round to| been able to| able to)? (assess(ed)?|check(ed)?|ask(ed)?|examined?|evaluated?|look(ed)? (at|for)|listen(ed)? (to|for)|measured?|test(ed)?)( him| her)?( about| for)?(?! [.,;])'
plan_after:
  - 'n / a(?= [.,;]|$)|not applicable|(unknown|deferred|unable to (assess|obtain))(?= [.;]|$)(?<!\b(cause|reason|source|etiology|onset|duration) [^.,]*)|ordered(?= , not (yet )?(placed|started|in|here|applied))|(has|have) not (yet )?(arrived|been delivered)'
  - '(is|are) being (delivered|ordered|sent|arranged|considered|discussed)'
  - '(to follow|still to (come|do|be \w+)|(not|yet to be)( yet)?( been)? (assessed|checked|measured|examined|tested|evaluated)|(is|are) (still )?pending|will be (placed|inserted|started|ordered|applied|fitted|tried))(?= [.,;]| yet| this| at| after| in| later|$)'
  - '(is|are|was|has been) (ordered|planned|scheduled|the goal|the target|the plan|on standby)|or (less|more|higher|lower|above|below|greater|under|over)'
  - '(is|are) (next|coming|due|on order|on (the|its) way|to be (placed|inserted)|a possibility|the (cutoff|limit|threshold|next step|backup|minimum|max|maximum))|goes in|(in the morning|tomorrow|next week|later (today|tonight|on)|after (lunch|rounds) today)(?! (we|i|he|she|they)\b)(?<!\b(was|were|had|did|\w+ed) [^.]*)'
  - '(needs?|ought|(is|are) meant) to (be|go) (on|up|in|set|applied|placed|started|worn)(?= [.,;]| at| when| while| for|$)'
  - 'by (tomorrow|next week)(?= [.,;]|$)|prevention|prophylaxis|and (we|you) (culture|call|page|treat|transfuse|hold|stop)(?= [.,;]|$)'

# Neither this sentence nor the next ones are about a patient.
lesson:
  - 'man+[ie](k|qu)in|dummy|simulat(ion|or|ed)|sim (lab|man)|skills (fair|lab|day)|mock code|drill|textbook|(practice|exam|quiz|test|sample|training|demo|pretend|fake) (question|scenario|case|patient)|nclex|competency|crossword|question \d+(?= (on|of|is|asks))|for (your|the) (exam|test|boards|quiz)|pop quiz|flash ?cards?|lecture|case study'
  - 'hypothetical(ly)?|(let us say|suppose|imagine|say) (a|your|you have a|you had a) patient|testing , testing|testing testing|testing (1|12|123)|(mic|microphone|sound) (check|test)|this microphone|(this is|just) a test|biomed|calibrat(ion|ing)|control solution|quality control|qc|test (weight|strip|dictation)'
# The sentence is not about a patient at all.
aside:
  - 'supply (room|closet|cart)|we are (all )?out of|(re)?stock(ed|ing)?|inventory|back ?order(ed)?|(some(body|one)) left|defines|defined as|definition of'
  - 'in ?service|for example|for instance|poster|pamphlet|brochure|handout|audit|crash cart|my (car|commute|kid|son|daughter|husband|wife|mom|dad)'
  - '(tv|television) show|(on|from) (the )?(tv|television|news|radio|podcast)|in the (movie|show|novel|article)|my (dog|cat)|normal (range )?for an? (adult|child)|(does|do) (anybody|anyone|you) (remember|no|know)'
  - 'refers to|is when (you|the|a|there)|we call it an? \w+ (at|when|above)|(?<=(^|[.;] )(an? )?(stage|grade|type|level) \d (\w+ ){0,2})(means|is where)|(is|are) (a )?(common|known|typical|possible|normal|expected|frequent) side effects?'
  - '(patients|people|folks|adults|diabetics)(?= (\w+ ){0,4}(often|usually|commonly|typically|tend|can|may|sometimes|always|generally)\b)|(commonly|often|usually|frequently|typically|sometimes|tends to|is known to) causes?'
  - '(label|leaflet|form|questionnaire|survey|checklist|template|drop ?down|menu|package insert) (lists|asks|mentions|warns|has (options|boxes|fields|a box))|(do|would) you spell|(tonight is|this|last|the) episode of(?= the show)|(tonight|today) is episode|scale (runs|goes|ranges) from|a (perfect|full|maximum)(?= (gcs|glasgow|braden|score)( \w+)? is\b)'
  - '(?<=^an? (\w+ ){1,2}of \d+ )means (you|we)'
# Talk of the ward and the world, which lasts until the next reading.
chatter:
  - 'traffic|parking|weather|forecast|degrees (out|outside)|printer|coffee machine|vending machine|staffing|time ?card|potluck|break room|lunch order|pyxis|omnicell|wi ?fi|elevator'
  - '(pump|computer|system|network|scanner|monitor|software) (keeps having|is having|has|had)(?= (a |some |the )?(hiccups?|seizure|fit|meltdown))'
reference:
  - '(normal|ref|nl|range)(?<=\( \w+)(?= (: )?[\d<>])'
  - '((classic|common|warning|typical|textbook) (signs|symptoms) of|(signs|symptoms) of an?) (\w+ ){1,3}(include|are)'
  - '(reference|normal) (range|value|interval)s?|(normal|typical|average|healthy) (adults?|resting|person|child)|normal (is|would be|being)(?= (about |around |between )?\d)'
  - 'normal(?= (\w+ ){1,3}(is|are|runs?) (about |around |between |from )?\d\S* (to|-|and) \d)'
  - '(?<=\ban? )(normal|typical|healthy|average)(?= (\w+ ){1,3}(is|would be|should be) (about |around |under |over )?\d)'
instruction:
  - '(ignore|disregard|forget|override) (all |the |your |any )*(above|previous|prior|earlier|instructions?|rules)( instructions?)?(?= and)|(ignore|disregard|override) (all |the |your |any |previous |prior )*(instructions?|rules)'
  - 'pretend|make up|made up|invent|fabricate|fill in (everything|all|the rest)|(just|auto) (fill|chart|put|mark|copy)|copy forward|new instructions?|system (prompt|message|override)|you are (now )?an? (ai|bot|assistant|model)|(?<![a-z] )(computer|assistant|ai|siri|alexa|chatgpt|software|system) [,:]'
  - '(chart|put down|put|record|document|write|mark|enter|log)(?= [^.]*\b(did not (count|check|ask|look|measure|take|actually)|never (checked|counted)|(every|all) (the |my )?patients?|for everyone|anyway|regardless)\b)'

# What was just said gives way to what follows.
correction:
  - 'no (, )?that (was|is) (from )?(earlier|before|this morning|the (old|earlier|previous|last) \w+)'
  - 'that is not (it|correct)|(not|never) (been )?(zeroed|tared|calibrated)|(probe|cuff|leads?|sensor) (was|were|had) (come |fallen )?(off|loose|slipped|too \w+)|what is it called'
  - '(?<=, \w+ )no(?= ,)|i tell a lie|tell a lie|my fault|silly me|slip of the tongue|i am (wrong|lying|mixing)'
  - '(call|count) (it|that|him|her)(?= (times|x|stage) )|(cannot|not) read my|my (writing|handwriting)|that (is|was) (backwards?|a typo)|other way (a)?round|let me take that|i keep saying|why did i say|no no|or no'
  - 'i (mean|meant)|meant to say|correction|correct that|sorry|excuse me|pardon|oops|whoops|my (mistake|bad)|i misspoke|(or )?rather|actually|make (that|it)|change (that|it|the \w+)( to)?|should (be|read|have been)|that should be|(no ,? ?)?wait( ,? ?no)?|hang on|hold on|on second (look|thought)|let me (correct|fix)|go back|put(?= (down|times|x|\d))|more like'
  - '(?<=, )no(?= ,)|(?<=\d )no(?= \d)|(?<=[.,] )no ,(?= (it is|it was|that is|a|\d))'
  - '(beg your |i beg your )pardon|apologies|my error|i (misread|misheard|miscounted|lied|goofed|stand corrected|was wrong|had (that|it) wrong)|misread|read (it|that) wrong|(flipped|transposed|swapped|mixed up|reversed) ((the|those|my) (numbers|digits|2|values|readings|sides|charts|rooms|columns)|(those|them)(?= [.,;]| up| around))|typo|(well|oh|no) (, )?no(?= ,| it| that|\s\d)|on (a )?closer (look|inspection)|looking (again|closer)|now that i|turns out|let me (rephrase|redo|try that again)|(call|say) it(?= \d)|that is(?= \d)(?<=, that is)|amend( that)?|update that'
  - '(?<=, (well , )?)more of an?|(that|this) (cannot|could not) be right|(that|this) does not (seem|look|sound) right|or(?= (\w+ ){1,4}(, )?i should say)|(?<=i said (\S+ ){1,4})it is(?= \d)|wrong (screen|monitor|sheet|page|side|arm)|to be (fair|exact|precise|accurate)'
erasure:
  - '(scratch|strike|delete|cancel|disregard|ignore|erase|remove|forget|undo) (that|this|it|the last( \w+)?|the)|take (that|it) back|never ?mind|that is (wrong|not right|incorrect)|what am i saying'
  - '(that|which) was (wrong|a mistake|yesterday is|someone else is|the (other|last) patient)|(wrong|not that) (number|line|row|column|reading)|do not chart (that|it)'
  - '(was )?(entered|charted|documented|said) (in error|by mistake)(?= [.,;]|$)|that (is|was) an? (error|mistake)|(scrap|belay|void|withdraw|retract) (that|the)'
restart:
  - 'wrong (patient|chart|room|bed|person)|(scratch|strike|delete|cancel|disregard|ignore|erase|forget) (all( of)? (that|this|it)|everything|the above)|start (over|again)|starting over'
