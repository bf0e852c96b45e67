# Diet, intake and feeding.
domain: nutrition
terms:
  meal: '(breakfast|lunch|dinner|supper|meals?|trays?|food|plate)'
  allergen: '(peanuts?|(tree )?nuts?|shellfish|shrimp|seafood|fish|eggs?|milk|dairy|lactose|soya?|wheat|gluten|sesame|strawberr(y|ies)|bananas?|kiwi|tomato(es)?|citrus|corn)'
topics:
  diet: 'diet'
  appetite: 'appetite'
findings:
  diet:
    rows: [diet, diet type, diet order, current diet, diet texture, diet consistency]
    multiple: true
    opposites: [[npo, regular], [npo, clear liquid], [npo, full liquid], [npo, soft], [npo, pureed],
      [clear liquid, full liquid], [clear liquid, regular], [full liquid, regular], [soft, pureed]]
    values:
      regular: [general, normal, house]
      cardiac: [heart healthy]
      low sodium: [low salt, sodium restricted, 2 g sodium]
      diabetic: [consistent carbohydrate, carb controlled, carbohydrate controlled, ADA]
      renal: []
      clear liquid: [clears, clear fluids, liquid]
      full liquid: [free fluids, liquid]
      soft: [mechanical soft, soft and bite-sized]
      minced: [minced and moist]
      pureed: [puree]
      npo: [nil by mouth, nothing by mouth, NBM]
      sips only: [sips, sips of water, sips and chips]
    rules:
      - value: regular
        pattern: '(regular|reg|general|normal|house|unrestricted) diet|diet( order)? ~ (regular|general|normal)|(eating|tolerating|on) (regular|normal) (food|meals)|advanced to regular|(?<=diet (\S+ ){1,5}to )regular'
        match: [Tolerating a general diet.]
        no_match: [Regular insulin with meals.]
      - value: cardiac
        pattern: '(cardiac|heart healthy)(( ,| and| /)? (diabetic|renal|low \w+|soft))? diet|diet( order)? ~ (cardiac|heart healthy)'
        match: [Heart-healthy diet.]
        no_match: [On the cardiac monitor.]
      - value: low sodium
        pattern: '(low (sodium|salt|na)|(sodium|salt) restricted|2 (g|gm|grams?) (sodium|na)|no added salt) diet|diet ~ low (sodium|salt)'
        match: [Two gram sodium diet.]
        no_match: [Low sodium on the labs.]
      - value: diabetic
        pattern: '(diabetic|diabetes|ada|ccho|(carb|carbohydrate) (controlled|consistent)|(consistent|controlled) (carb|carbohydrate))(( ,| and| /)? (cardiac|renal|low \w+|soft))? (diet|tray|meals)|diet( order)? ~ (diabetic|ada|consistent carb\w*)'
        unless: 'diet controlled'
        match: [Consistent carb diet.]
        no_match: [Diet-controlled diabetic.]
      - value: renal
        pattern: '(renal|dialysis|kidney)(( ,| and| /)? (cardiac|diabetic|low \w+|soft))? diet|diet( order)? ~ renal'
        match: [Follows a renal diet.]
        no_match: [Renal function is stable.]
      - value: clear liquid
        pattern: ['clear (liquid|liq|fluid)s? (diet|tray|only)', 'clear liquids', '(?<=(on|tolerating|tolerated|tol|taking|to|of|sipping|allowed|started|diet( is| :)?) )(clears|clear (fluids|liq|liqs))', 'clears (only|diet)', 'cld', 'diet ~ clear liquid']
        match: [Advanced to clears.]
        no_match: [Vomited clear liquid., She clears her throat.]
      - value: full liquid
        pattern: 'full (liquids?|liq|fluids)( diet)?|(?<=(on|tolerating|to) )(free fluids|fulls)'
        match: [On full liquids.]
        no_match: [Free fluid on the scan.]
      - value: soft
        pattern: '(mechanical(ly)?|mech|dental|gi) soft|soft (diet|foods?|solids|and bite sized?)|diet( order)? ~ soft(?! (stool|abdomen|bm))'
        match: [Mechanical soft diet.]
        no_match: [Abdomen soft.]
      - value: minced
        pattern: 'minced( and)? moist|minced (diet|foods?)'
        match: [Minced and moist diet.]
        no_match: [Mucosa is moist.]
      - value: pureed
        pattern: 'pur[ei]e?(ed|e|es)(?<!pure)( (diet|foods?))?'
        unless: '(meds|pills|tablets|crushed) in'
        match: [Takes a puree diet.]
        no_match: [Tablets crushed in puree.]
      - value: sips only
        pattern: 'sips (of (water|fluids?) )?only|only (taking |managing )?sips|sips and chips'
        match: [Managing sips only.]
        no_match: [Took her pills with sips of water.]
      - value: npo
        pattern: 'npo|n p o|nbm|n b m|(nil|nothing) (by|per) (mouth|os)|nil orally|nothing to eat or drink'
        match: [Kept nil by mouth.]
        no_match: [Will be NPO after midnight.]
      - ignore: true
        pattern: '(npo|n p o|nbm|nil by mouth) (after|from|at) (midnight|mn|2400|0000|0001)'
        match: [NPO after midnight.]
        no_match: [NPO since midnight.]

  liquid consistency:
    rows: [liquid consistency, fluid consistency, liquid thickness, thickened liquids]
    quiet: true
    values:
      thin: [thin liquids]
      nectar thick: [nectar, mildly thick, thickened]
      honey thick: [honey, moderately thick, thickened]
    rules:
      - value: thin
        pattern: '(?<=(on|tolerating|taking|with|and) )thin (liquids|fluids)'
        unless: 'cough\w*|chok\w+|aspirat\w+'
        match: [Tolerating thin liquids.]
        no_match: [Coughs on thin liquids.]
      - value: nectar thick
        pattern: 'nectar( thick(ened)?| consistency| liquids)|mildly thick (liquids|fluids)'
        match: [Nectar-thick liquids.]
        no_match: [Mildly thick sputum.]
      - value: honey thick
        pattern: 'honey( thick(ened)?| consistency)|moderately thick (liquids|fluids)'
        match: [Honey thick fluids.]
        no_match: [Honey-colored crusts.]

  appetite:
    rows: [appetite]
    values:
      good: [normal]
      fair: [moderate]
      poor: [decreased, reduced]
      decreased: [reduced, poor]
      none: [absent, no appetite, poor]
    rules:
      - value: good
        pattern: ['appetite ~ (good|great|excellent|normal|fine|healthy|hearty|back|intact)', '(good|great|excellent|normal|healthy|hearty|big) appetite']
        match: [Has a hearty appetite.]
        no_match: [Appetite is not good.]
      - value: good
        inferred: true
        pattern: '(eating|eats|ate)( and drinking)? ~ well'
        unless: 'appetite'
        match: [Eating and drinking well.]
        no_match: [Not eating well.]
      - value: fair
        pattern: 'appetite ~ (only )?(fair|so so|moderate|okay|ok|average|middling)|(fair|moderate|okay|ok) appetite'
        match: [Appetite is so-so.]
        no_match: [Fair skin and a good appetite.]
      - value: poor
        pattern: ['appetite ~ (poor|bad|terrible|awful|lousy|minimal|low|rubbish|not (very |so |that |been )?(good|great))', '(poor|bad|terrible|minimal|little|low|not much( of an)?|hardly any) appetite', 'off (his|her|my|their) food']
        match: [She is off her food., Very little appetite.]
        no_match: [Poor sleep but a good appetite.]
      - value: poor
        inferred: true
        pattern: '(not|barely|hardly) eating( (well|much|anything))?|eating (poorly|very little)|pick(s|ed|ing) at (his|her|the|their) {meal}|not hungry'
        unless: 'appetite|npo|nil by mouth'
        match: [Just picks at her food.]
        no_match: [Not eating as she is NPO.]
      - value: decreased
        pattern: 'appetite ~ (decreased|reduced|diminished|down)|(?<!no )(decreased?|reduced|diminished|declining)( in)? appetite'
        match: [Reduced appetite.]
        no_match: [No decrease in appetite.]
      - value: none
        pattern: '(no|loss of|lost (his|her|my|their)|lack of|lacks( an)?|(does|do) not have (an|any)) appetite(?! (changes?|loss|problems?|issues?))|appetite ~ (gone|nonexistent)|anorexi[ac](?! nervosa)'
        unless: 'denies|no (loss|lack) of'
        match: [I have no appetite.]
        no_match: [No appetite changes.]

  meal consumption:
    rows: [meal consumption, meal intake, meal eaten, amount eaten, food intake, meals]
    quiet: true
    values:
      full: [all, 100%, complete]
      partial: [some, part]
      none: [refused, 0%, nothing]
    rules:
      - value: full
        pattern: ['(ate|eaten|eating|eats|finished|consum\w+|took|had|managed|cleared|polished off) (all( of)?|the (whole|entire)|(his|her|their) (whole|entire|full)|a full|100 %( of)?) (his |her |their |the |my )?{meal}', '(ate|eaten|eating|consum(ed|ing)) (everything|it all|100 %)', '(finished|cleaned|cleared|polished off) (his|her|their|my) (whole |entire )?{meal}', '100 % of (his |her |their |the )?{meal}', '(meal (consumption|intake)|{meal}) ~ (at )?(100 %|fully (eaten|consumed))', 'meal (consumption|intake) ~ (full|complete)']
        match: [Finished all of her lunch., Ate 100%.]
        no_match: [Did not finish his lunch.]
      - value: partial
        pattern: ['(ate|eaten|eating|eats|consum(ed|ing|es|e))( (only|about|around|just|maybe|roughly|approximately|under|over|less than|more than|barely)){0,3} [1-9]\d? %', '[1-9]\d? % (of|at|for) (his |her |their |the |each |my )?(last |morning |evening )?({meal}|snacks)', '(meal (consumption|intake)|meals?|breakfast|lunch|dinner|supper)( (is|was|at|:|,|poor|only|about|around|intake|low|good|fair|just|approximately)){0,5} [1-9]\d? %', '(?<=(diet|appetite|meal|breakfast|lunch|dinner) (\S+ ){0,4})(took|managed|had)( only| about| maybe)* [1-9]\d? %']
        match: [Ate about 40 percent., 60% of dinner.]
        no_match: [Ate 100 percent.]
      - value: partial
        pattern: ['(ate|eaten|eating|eats|consum\w+|finished|managed|had|took)( (only|about|around|just|maybe|less than|more than)){0,2} (half|most|some|part|a (bit|little|quarter|third|few bites|couple( of)? bites)|[123] (quarters?|thirds?|/ [234]))( of)? (his |her |their |the |my )?{meal}', '(ate|eaten)( (only|about|just|maybe)){0,2} (half|a few (bites|mouthfuls|spoonfuls))', 'meal (consumption|intake) ~ partial', 'partial meals?']
        match: [Managed half of his supper.]
        no_match: [Had half of his tablets.]
      - value: full
        pattern: '(every (last )?(bite|crumb|bit|scrap)|all of it|the (whole thing|lot)|cleaned (the|my) (plate|tray))(?<=\b{meal} [^.?]*\? (\S+ ){1,7}\w+)'
        match: ['[Clinician] How was supper? [Patient] I ate every bite.']
        no_match: ['[Clinician] Did you take the syrup? [Patient] All of it.']
      - value: partial
        pattern: '(half|(a few|a couple( of)?) (bites|mouthfuls|spoonfuls)|(some|most|part) of it)(?! (an|past)\b)(?<=\b{meal} [^.?]*\? (\S+ ){1,6}\w+)'
        match: ['[Clinician] Did you finish lunch? [Patient] Just a few bites.']
        no_match: ['[Clinician] When was lunch? [Patient] Half an hour ago.']
      - value: none
        pattern: '(not (touch it|a bite|eat (any of )?it)|none of it)(?<=\b{meal} [^.?]*\? (\S+ ){1,7}\w+)'
        match: ['[Clinician] Any breakfast? [Patient] Not a bite.']
        no_match: ['[Clinician] Is the wound sore? [Patient] Do not touch it.']
      - value: none
        pattern: ['(refused|declined|skipped|refusing) (his |her |their |the |all )?{meal}', '(ate|eaten) (nothing|none|0 %)', '(did|has|have|would) not (eat|eaten|touch|touched) (anything|a (thing|bite)|(any( of)? )?(his |her |their |the )?{meal})', '{meal} ~ (untouched|refused)', 'meal (consumption|intake) ~ (none|0 %)', '0 % of (his |her )?{meal}']
        match: [Refused breakfast., Didn't touch her tray.]
        no_match: [Refused her tablets at breakfast.]
      - value: full
        pattern: 'finished everything (on|at|for) (his |her |their |the )?{meal}|(ate|eaten|consumed|finished) (his |her |their |the )?{meal} (completely|entirely|in full)|full meal consumption|{meal} ~ (eaten|consumed|finished) (completely|entirely|in full)'
        match: [Finished everything on his plate.]
        no_match: [Did not finish everything on his plate.]
      - value: partial
        pattern: 'partial(ly)? (meal consumption|(ate|eaten|consumed|finished) (his |her |their |the )?{meal})|{meal} ~ (partially|partly|half) (eaten|consumed|finished)|(eats|eating|ate|consum(ed|ing|es)) ({word} )?(a portion|portions|part|half) of ({word} )?{meal}|left (about )?half (of )?(his|her|their|the) {meal}'
        match: [Lunch was only partly eaten.]
        no_match: [Lunch was eaten.]
      - value: none
        pattern: '(ate|eaten|consumed|took|had) none of (his |her |their |the )?{meal}|(not|never) (consumed?|had|taken) any (of )?(his |her |their |the )?(meals?|breakfast|lunch|dinner|supper)(?! yet\b)|no meals? ~ (eaten|consumed)|{meal} (came|went) back untouched|left (his|her|their|the) {meal} untouched'
        match: [The tray went back untouched.]
        no_match: [Has not had lunch yet.]
      - value: partial
        pattern: 'meal (consumption|intake) ~ (half|a (quarter|third))|(eating|eats|ate) (only |just )?small (portions|amounts)'
        match: [Meal intake was about half.]
        no_match: [Meal intake was complete.]
      - value: none
        pattern: 'not (eating|eaten) (anything )?(at all|all day)'
        unless: 'npo|nil by mouth'
        match: [He has not eaten all day.]
        no_match: [He is NPO and has not eaten all day.]

  nutrition status:
    rows: [nutrition status, nutritional status, nutrition, nutritional intake, braden nutrition]
    quiet: true
    values:
      adequate: [good, well nourished]
      inadequate: [poor, probably inadequate]
      malnourished: [inadequate, poor]
      unknown: []
    rules:
      - value: adequate
        negated: inadequate
        pattern: ['(nutrition(al(ly)?)?|dietary)( (status|intake|state|wise))?( ,)?( the patient is status| (his|her|their) status| it)? ~ (considered |deemed )?(adequate|good|sufficient|satisfactory)', '(?<!(ensur|maintain|encourag|promot|provid|support)\w* (an )?)(adequate|good|sufficient) (nutrition|nutritional (status|intake)|dietary intake)', 'well nourished']
        match: [Nutrition is adequate.]
        no_match: [Working to ensure adequate nutrition.]
      - value: inadequate
        pattern: ['(nutrition(al(ly)?)?|dietary)( (status|intake|state|wise))?( ,)?( the patient is status| (his|her|their) status| it)? ~ (considered |deemed |probably )?(inadequate|poor|insufficient|compromised|suboptimal|low|deficient)', '(inadequate|poor|insufficient|suboptimal|compromised) (nutrition|nutritional (status|intake|state)|dietary intake)']
        match: [Nutritional intake remains poor.]
        no_match: [Nutrition is adequate.]
      - value: inadequate
        inferred: true
        pattern: ['(inadequate|poor|decreased|reduced|low|minimal|insufficient) (oral |po |caloric |calorie |food )intake', '(oral|po|caloric|food) intake ~ (inadequate|poor|decreased|reduced|low|minimal)', 'not eating (well|much|enough)', 'nutritional (deficits?|issues|deficienc\w+)']
        match: [Poor oral intake.]
        no_match: [Poor fluid balance charting.]
      - value: malnourished
        pattern: '(mal|under)nourished|(?<=(has|with|severe|moderate) )malnutrition|cachectic|emaciated'
        match: [Looks malnourished.]
        no_match: [At risk of malnutrition.]
      - value: unknown
        pattern: 'nutrition(al)?( status| intake)? ~ (unknown|unclear|undetermined|not (known|clear))'
        match: [Nutritional status is unclear.]
        no_match: [Nutritional status is poor.]
      - value: adequate
        pattern: 'nutrition(al(ly)?)?{as for}( (doing|seems|appears|to|be|looks)){0,3} (adequate|fine|okay|ok|on track)|adequately nourished|meeting (his|her|their) (nutritional|caloric|calorie|dietary) (needs|goals|requirements)'
        match: [She is meeting her nutritional needs.]
        no_match: [She is not meeting her nutritional needs.]
      - value: inadequate
        pattern: 'not (meeting|getting|taking in) ((his|her|their) (nutritional|caloric|calorie|dietary) (needs|goals|requirements)|enough (nutrition|calories|nourishment))|nutrition(al(ly)?)?{as for} (inadequate|lacking|not (enough|great|optimal))|poorly nourished'
        match: [He is not getting enough calories.]
        no_match: [He is getting enough calories.]
      - value: unknown
        pattern: '(do not (really )?(know|no)|not sure (of|about)|unsure (of|about)|no (information|data) (on|about)|(unable to|cannot|could not) determine) (his |her |their |the )?nutrition(al)?( status)?|unknown nutrition(al)?|nutrition(al)?{as for} (unknown|uncertain|unclear)'
        match: [We do not know her nutritional status.]
        no_match: [We know her nutritional status.]
      - value: inadequate
        pattern: 'nutrition(al)?( status| intake)? ~ (less than|far from|below) (adequate|ideal|optimal)|nutrition(al(ly)?)?{as for} not doing (too |very |so )?(well|great)'
        match: [Her nutrition is less than ideal.]
        no_match: [Her nutrition is more than adequate.]

  feeding assistance:
    rows: [feeding assistance, feeding, eating assistance, meal assistance, assistance with feeding,
      assistance with meals, eating, feeding ability]
    values:
      independent: [no assistance required, no assistance, self, feeds self, none]
      setup: [set up, setup only, tray setup, partial assistance required, assisted]
      assisted: [partial assistance required, partial assistance, partial assist, needs assistance, assist]
      dependent: [full assistance required, full assistance, total assist, total assistance, total feed]
    rules:
      - value: independent
        negated: assisted
        pattern: ['(feed|fed|feeding) (him|her|my|them)sel(f|ves)', 'self (feeds?|feeding|fed)', '(eat|eats|ate|eating|feeds|feeding)( \S+){0,5} (independently|unaided|unassisted|on (his|her|their|my) own|by (him|her)self)', 'independent(ly)? (with|for|in|at) (\w+ and )?(feeding|eating|meals)', 'feeding( assistance)? ~ independent']
        match: [Can feed himself., Independent with meals.]
        no_match: [Cannot feed herself.]
      - value: independent
        pattern: ['(eat|eats|ate|eating|feeds) (\w+ ){0,2}without (any )?(help|assistance|assist)', '(feeding|meal) assistance ~ (none|not (needed|required))', 'no (help|assist|assistance)( is)?( needed| required)? (with|for|at) (feeding|eating|meals)']
        match: [Eats without any help.]
        no_match: [Walks without help.]
      - value: setup
        pattern: '(tray|meal) set ?up|set ?up( help| assist(ance)?| only)? (with|for) (meals|feeding|eating|trays?)'
        match: [Needs set-up for meals.]
        no_match: [Suction is set up.]
      - value: assisted
        negated: independent
        pattern: ['((partial|some|minimal|min|moderate|mod|a little) )?(help|assist|assistance|assisted|support|a hand)( is)?( required| needed)? (with|for|at|during|in|to) (his |her |their )?((personal )?\w+ and )?(his |her |their )?(feeding|eating|meals?|mealtimes?|eat|feed)(?! tube)', 'helped (with|to) (eat(ing)?|feeding|meals)', '(help|helped|helping|assist|assisted|assisting) (him|her|them|the patient) (to )?(eat|with (his |her )?(meals?|breakfast|lunch|dinner|feeding|eating))', '(feeding|meals|eating)( assistance)?( ,)?( \w+){0,3} (partial|some|minimal|moderate) (assist|assistance|help)(?! (with|for|in|to))', '(needs?|requires?|needing|requiring) (partial |some )?(feeding|meal) (assistance|help)', 'feeding assistance ~ partial']
        match: [Needs some help with meals.]
        no_match: [Needs no help with feeding., Full assistance with feeding.]
      - value: dependent
        pattern: ['(full|total|complete|max|maximal|maximum) (help|assist|assistance|care|support)( is)?( required| needed)? (with|for|at|during|in|to) (\w+ and )?(feeding|eating|meals?|mealtimes?|eat|feed)', '(dependent|dependant)( on (staff|us|others))? (for|with|in) (\w+ and )?(feeding|eating|meals)', '(needs?|has|had|have|needing) to be (spoon |hand )?fed', 'must be fed', '(total|full) feed(er)?(?! rate)', '(spoon|hand) fed', 'fed by (staff|the aide|us)', '(feeding|meals|eating)( assistance)?( ,)?( \w+){0,3} (full|total|complete) (assist|assistance)(?! (with|for|in|to))', '(full|total|complete) feeding assist(ance)?', 'feeding assistance ~ (full|total)', '(cannot|unable to) feed (him|her|them)sel(f|ves)']
        match: [He is a total feed., Has to be spoon fed.]
        no_match: [He is fed up.]
      - value: independent
        pattern: '(feeding|meals|eating)( assistance)?{as for} {needs no help}(?! (\w+ )?(with|for|in|to)\b)|no (feeding|meal) (help|assist(ance)?)|manag(es|ing) (his |her |their )?(own meals|meals ({by themselves}))'
        match: ['For meals, she is independent.']
        no_match: ['For meals, she is not independent.']
      - value: assisted
        pattern:
          - '(?<!\b(no|without|any|full|total) ){help} (cutting( up)?|opening) ({word} ){0,2}(food|meat|containers|packages|cartons)|(food|meat) cut up|partial(ly)? (feeding assist(ance)?|assisted (with|for) (feeding|meals))'
          - '(feeding|meals|eating)( assistance)?{as for} ({needs help})(?! (\w+ )?(with|for|in|to|of|getting|walking)\b)(?<!\b(after|before|between) (\S+ ){1,9}\w+)'
        match: [Needs help cutting up her food., 'For feeding, he needs a bit of help.']
        no_match: [After meals he needs help.]
      - value: dependent
        pattern:
          - '{relies on staff} (for|with|to) (all )?(\w+ and )?(feeding|meals|eat)|(feeding|meals|eating)( assistance)?{as for} ({needs all help})(?! (\w+ )?(with|for|in|to|on)\b)'
          - '(has|have|had|needs?) to feed (him|her|them)(?! (through|via|by)\b)|feed (him|her|them) (every (bite|meal)|(the|his|her) (whole|entire) meal|all (his|her) meals)|fully assisted (with|for) (feeding|meals)'
        match: [We have to feed her., Relies on staff for meals.]
        no_match: [We have to feed her through the tube.]
      - value: independent
        pattern: 'feeds (him|her|them)sel(f|ves)'
        match: [Feeds himself.]
        no_match: [Never feeds himself.]
      - value: assisted
        pattern: '{not able} (eat|feed (him|her)self) {without help}'
        match: [Cannot eat without help.]
        no_match: [Can eat without help.]

  fluid restriction:
    rows: [fluid restriction, fluids restricted, fluid limit]
    presence: true
    rules:
      - pattern: ['fluids? (restrict(ion|ions|ed)?|limit(ation)?s?)', '(restrict|limit)(ing|ed|ion|ions)? (on |of )?(his |her |their |the )?(oral |po )?(fluids?|fluid intake)', '(fluids|fluid intake) ~ (restricted|limited to|capped)', '(?<=\d (l|ml|cc|liters?) |\b[12]\d00 )fr', '(?<!\d )fr(?= \d{3,4}\b| \d\S* l\b)', '(restricted|limited) to \d\S* (l|ml|mls|cc|liters?) (of fluids?|(a|per) day|daily)']
        match: [On a 1500 mL fluid restriction.]
        no_match: [No fluid restriction.]
      - value: absent
        admits: [past]
        pattern: ['(lifted|stopped|discontinued|removed|ended|off) (\w+ ){0,3}fluid restrictions?', 'fluid restrictions? ~ (lifted|stopped|discontinued|removed|ended|off)', 'unrestricted fluids', 'fluids ~ (unrestricted|ad lib)']
        match: [The fluid restriction has been lifted.]
        no_match: [The fluid restriction continues.]
      - pattern: '(capp(ing|ed)|holding|keeping) (his |her |their |the )?(oral )?(fluids|fluid intake) (at|to|under|below)(?! (\d{2}|[1-4]\d\d|kvo|tko)\b)|fluid cap|(restricted|limited) (oral )?fluid intake|water restriction|restrict(ing|ed) how much (he|she|they) (can )?drinks?'
        match: [Keeping his fluids under two liters.]
        no_match: [Keeping his fluids at 100 mL an hour.]

  feeding tube:
    rows: [feeding tube, enteral tube, enteral access, tube feeding, enteral feeding]
    presence: true
    values:
      present: [in place, in situ, inserted]
      absent: [removed, not inserted]
    care: true
    rules:
      - pattern: ['(feeding|peg|pej|g|j|gj|nj|gastrostomy|jejunostomy|nasojejunal|enteral) tube', 'gastrostomy|jejunostomy|dobb?hoff|corpak|keofeed', '(?<=(via|through|per|has a|by|his|her) (the )?)peg', 'peg(?= (site|in|is in|feeds?|flushed))', '(tube|enteral|ng|ngt|nasogastric) feed(s|ing|ings)?']
        match: [PEG site is clean., Tube feeds are running.]
        no_match: [Peg is her daughter.]
      - pattern: '(feeding|peg|g|j) tube( status)? ~ (inserted|placed|in place|in situ)'
        match: [A feeding tube is in place.]
        no_match: [The feeding tube was not inserted.]
      - inferred: true
        pattern: '(nasogastric|ng) tube|ngt'
        near: 'nutrition(al)?|feeds?|feeding|formula'
        match: [NG tube is in for nutrition.]
        no_match: [NG tube is in for decompression.]
      - value: absent
        admits: [past]
        pattern: '((feeding|peg|g|j) tube|dobb?hoff) ~ (came |taken |pulled |fell )?(out|removed|pulled)|(removed|pulled( out)?|took out) (the |his |her )?((feeding|peg|g|j) tube|dobb?hoff)'
        match: [Her feeding tube was removed.]
        no_match: [Her feeding tube was flushed.]

  tube feeding type:
    rows: [tube feeding type, tube feeding, tube feeding formula, enteral formula, enteral feeding type]
    quiet: true
    rules:
      - pattern: '(?P<text>(jevity|osmolite|glucerna|nepro|isosource|fibersource|peptamen|nutren|nutrison|fresubin|pulmocare|vital af|two ?cal)( [12](\.\d)?(?! (ml|cans?)))?)'
        near: 'tube|feeds?|feedings?|peg|ngt?|running|infusing|ml / hr?|formula'
        match: {Jevity 1.5 is running through the PEG.: Jevity 1.5}
        no_match: [Drank a Glucerna shake.]
      - pattern: '(?P<text>(continuous|bolus|cyclic|intermittent|nocturnal|trickle)( enteral)?) (tube |peg |ng )?feed(s|ings?)'
        unless: 'jevity|osmolite|glucerna|nepro|isosource|peptamen|nutrison'
        match: {On bolus tube feeds.: bolus}
        no_match: [Gave a fluid bolus.]
      - pattern: 'tube feed(s|ings?)( type)? ~ (?P<text>continuous|bolus|cyclic|intermittent|nocturnal|enteral)'
        unless: 'jevity|osmolite|glucerna|nepro|isosource|peptamen|nutrison'
        match: {Tube feeding is continuous.: continuous}
        no_match: [Tube feeding is on hold.]

  food allergies:
    rows: [food allergies, food allergy, dietary allergies, food intolerances]
    admits: [past]
    rules:
      - pattern: 'allerg(y|ies|ic)( (is|are|to|include|includes|including|:|,|he|she|lists|reports|has|noted|specifically|namely)){1,4} (?P<text>{allergen}(( ,| and){1,2} {allergen}){0,4})'
        match: {Allergic to eggs and shellfish.: eggs and shellfish}
        no_match: [Allergic to penicillin.]
      - pattern: '(?P<text>{allergen}(( ,| and){1,2} {allergen}){0,4}) allerg(y|ies)'
        match: {Has a peanut allergy.: peanut}
        no_match: [No egg allergy.]
      - pattern: '(?P<text>no( known)? food allergies|nkfa|(?<=food allergies (: |, |are )?)none( known)?)'
        match: {No known food allergies.: No known food allergies}
        no_match: [No known drug allergies.]

  weight loss:
    rows: [weight loss, unintentional weight loss, recent weight loss]
    presence: true
    quiet: true
    admits: [past]
    rules:
      - pattern: 'weight loss(?! (surgery|program))|(losing|lost) (some |a lot of )?weight'
        match: [Has been losing weight.]
        no_match: [Denies weight loss.]
