# Oxygen, airways and what the nurse does for the chest.
domain: respiratory
findings:
  oxygen delivery:
    rows: [oxygen delivery, oxygen delivery device, oxygen device, o2 device, o2 delivery,
      o2 delivery device, oxygen delivery method, o2 delivery method, oxygen source, o2 source,
      oxygen therapy, o2 therapy, oxygen support, respiratory support, oxygen mode, air or oxygen]
    portable: true
    values:
      room air: [RA, air, on air, none (room air)]
      nasal cannula: [NC, nasal prongs, nasal cannulae, nasal specs, cannula, low-flow nasal cannula]
      high-flow nasal cannula: [HFNC, high flow, high-flow oxygen, heated high flow, nasal high flow]
      simple mask: [simple face mask, face mask, Hudson mask, oxygen mask, mask]
      mask: [face mask, oxygen mask]
      venturi mask: [Venturi, venti mask, air entrainment mask, mask]
      nonrebreather mask: [nonrebreather, NRB, non-rebreathe mask, reservoir mask, mask]
      cpap: [CPAP/BiPAP, BiPAP/CPAP, NIV, noninvasive ventilation]
      bipap: [bilevel, CPAP/BiPAP, BiPAP/CPAP, NIV, noninvasive ventilation]
      noninvasive ventilation: [NIV, NIPPV, CPAP/BiPAP, BiPAP/CPAP]
      tracheostomy collar: [trach collar, trach mask, tracheostomy mask]
      ventilator: [mechanical ventilation, mechanical ventilator, vent, invasive ventilation]
      face tent: []
      bag valve mask: [BVM, Ambu bag]
    implies:
      room air: {supplemental oxygen: absent}
      nasal cannula: {supplemental oxygen: present}
      high-flow nasal cannula: {supplemental oxygen: present}
      simple mask: {supplemental oxygen: present}
      venturi mask: {supplemental oxygen: present}
      nonrebreather mask: {supplemental oxygen: present}
      tracheostomy collar: {tracheostomy: present}
    care: true
    rules:
      - value: room air
        pattern: ['(room|ambient) air', 'roomair', '(?<=(on|breathing|\d %?|\d % in) )air(?! (entry|mattress|bed|leak|hunger|cushion))']
        match: [Sats are 97 on air., Comfortable on room air.]
        no_match: [Nursed on air mattress.]
      - value: room air
        pattern: '(?<=(\d %|([89]\d|100)|\bon|\bto|o2 :) (\( |, |/ )?)(ra|r a|r / a|o / a)(?! (meds?|medications?|flare))'
        match: [SpO2 98% RA.]
        no_match: [Takes methotrexate for RA.]
      - value: room air
        pattern: ['off (of )?(the |his |her |all )?(supplemental )?(oxygen|o2)', '(no|without)( any)? (supplemental|supplementary|extra) (oxygen|o2)', 'no (oxygen|o2) (requirement|needs?)']
        match: [Weaned off oxygen at noon.]
        no_match: [Cannot come off the oxygen.]
      - value: nasal cannula
        pattern: ['nasal (cannulae?|cannulas|prongs?|specs|specula|oxygen|o2)', 'nose (prongs|cannula|tubing)', '(oxygen|o2) (cannula|prongs)', 'oxymi[sz]er']
        match: [Wearing nasal prongs.]
        no_match: [The cannula in her hand is patent.]
      - value: nasal cannula
        pattern: ['(?<=(\d (l|lpm|liters?)( / min| per minute| a minute)?( of)?( o2| oxygen)?|o2|oxygen|\d %)( /| ,)?( via| by| per| on| through)?( a| the| his| her)? )(nc|n c|n / c|np|bnc|cannulae?|prongs|specs)', '(?<=\d )(lnc|lnp)', '(?<=(on|via|per) )nc', '(?<=(on|off|to|wearing|wears) (the|a|his|her) )(cannula|prongs)(?! (site|dressing|in the))', 'nc(?= (at )?\d\S* (l|lpm|liters?)\b)']
        match: [Sat 94 on 3L NC., Two liters by cannula.]
        no_match: [Head is NC/AT.]
      - value: nasal cannula
        inferred: true
        pattern: '(?<=on )[1-4] (l|liters?)( of)? (oxygen|o2)'
        unless: 'mask|venturi|nonrebreather|nrb|cannula|nc|prongs|trach\w*|cpap|bipap|flow'
        match: [Resting on 2 liters of oxygen.]
        no_match: [On 4 liters of oxygen by mask.]
      - value: nasal cannula
        pattern: 'nasal (canula|cannular|catheter)|(?<=(oxygen|o2|liters?|minute) (\w+ ){0,2}(via|by|through) (a |the |his |her )?)(cannula|nose(?! and mouth))'
        unless: 'iv|saline|fluids?|infus\w+|ringers?|dextrose'
        match: [Two liters of oxygen through the nose.]
        no_match: [Saline is running through the cannula.]
      - value: high-flow nasal cannula
        pattern: ['(heated |humidified |nasal )?(high|hi) flow?( nasal)?( (cannulae?|prongs|nc|oxygen|o2))?(?!( oxygen| o2)? (via |by |through )?(a )?(mask|nonrebreath|venturi|fistula))', 'h?hfnc', 'hfn[op]', 'nhf', 'optiflow', 'airvo', 'vapotherm']
        match: [On Optiflow at 45 liters., High-flow nasal cannula in use.]
        no_match: [High flow oxygen via a nonrebreather.]
      - value: simple mask
        pattern: '(simple|hudson|standard) (face |oxygen |o2 )?(mask|facemask)|sfm'
        match: [Six liters by Hudson mask.]
        no_match: [Visitors wear a surgical mask.]
      - value: mask
        pattern: '(face|oxygen|o2) mask|facemask|oxymask|(?<=(on|via|by|per|through|\d l|liters) (a |the )?)mask'
        near: 'oxygen|o2|liters?|\d l|lpm'
        unless: 'cpap|bipap|niv|venturi|nonrebreath\w*|nrb|reservoir|trach\w*|neb\w*|surgical|n 95'
        match: [Oxygen is going by face mask.]
        no_match: [Wears a mask in the hallway.]
      - value: venturi mask
        pattern: '(venturi|air entrainment)( face)?( mask)?|venti mask|ventimask|vm(?= (at |fio2 )?\d\d %)'
        match: [On a 35 percent Venturi.]
        no_match: [Venturi mask if the sats fall.]
      - value: nonrebreather mask
        pattern: ['nonrebreath\w*( face)?( mask)?', 'nonre breath\w*( mask)?', 'nrbm?', 'nrm', 'n r b', 'reservoir (bag )?mask']
        match: [15 L NRB., Switched to a non-rebreathe mask.]
        no_match: [No longer needs the nonrebreather.]
      - value: cpap
        pattern: '(cpap|c pap|see pap|c p a p|continuous positive airway pressure)( mask)?'
        match: [Asleep on CPAP.]
        no_match: [Refused CPAP.]
      - value: bipap
        pattern: '(bipap|bi pap|by pap|buy pap|bpap|bilevel|bi level|avaps)( mask)?'
        match: [Tolerating BiPAP 12 over 5.]
        no_match: [May need BiPAP tonight.]
      - value: noninvasive ventilation
        pattern: 'niv|nippv|noninvasive (positive pressure )?ventilation'
        unless: 'bipap|cpap'
        match: [Remains on NIV.]
        no_match: [Noninvasive pressure is 120/70.]
      - value: tracheostomy collar
        pattern: ['(trach|trache|trachy|trake|tracheostomy) (collar|mask|shield|hood)', '(?<=trach\w* (\S+ ){1,3})(?<!(cervical|c|hard|soft) )collar']
        match: [Humidified trach mask at 28%.]
        no_match: [Cervical collar is on.]
      - value: ventilator
        pattern: ['ventilator(?! associated)', 'mechanical(ly)? ventilat\w+', '(?<=on (the |a |his |her )?)vent', '(intubated|sedated) and (ventilated|vented)', '(?<=(is|remains) )(vented|ventilated)']
        match: [Still on the vent., Intubated and ventilated.]
        no_match: [She needed to vent about her son.]
      - ignore: true
        pattern: '(?<=(weaned|switched|changed|escalated|stepped|moved) (\S+ ){1,6}from (a |the |his |her )?(\d+ (l|liters?) )?)(nasal cannula|nc|room air|nonrebreather|venturi|bipap|cpap|high flow|(simple |face )?mask)'
        match: [Weaned to air from a nasal cannula.]
        no_match: [Weaned to a nasal cannula.]
      - value: face tent
        pattern: 'face tent'
        match: [Humidified face tent at 40%.]
        no_match: [No longer needs the face tent.]
      - value: bag valve mask
        pattern: 'bag (valve )?mask|bvm|ambu( bag)?'
        unless: 'bedside|available|spare|in (the )?room'
        match: [Ventilating with a bag valve mask.]
        no_match: [Ambu bag at the bedside.]

  supplemental oxygen:
    rows: [supplemental oxygen, supplemental o2, oxygen therapy, o2 therapy, on oxygen, oxygen use,
      oxygen in use, air or oxygen]
    presence: true
    quiet: true
    values:
      present: [oxygen]
    care: true
    rules:
      - pattern: ['(supplemental|supplementary) (oxygen|o2)', '(oxygen|o2) (therapy|supplementation|support)', '(?<=(on|receiving|requiring|wearing|\d (l|liters?)( of)?) )(oxygen|o2)(?! sat)']
        match: [Receiving oxygen overnight.]
        no_match: [Keeping an eye on oxygen saturation.]

  respiratory interventions:
    rows: [respiratory interventions, respiratory care, respiratory treatments, pulmonary hygiene,
      pulmonary toilet, airway clearance, breathing interventions]
    multiple: true
    values:
      head of bed raised: [raising head of bed, head of bed elevated, HOB elevated, elevate head of bed]
      incentive spirometer: [incentive spirometer usage, incentive spirometry, IS]
      turn and cough: [turn cough]
      deep breathing: [deep breathe, deep breathing exercises, breathing exercises]
      cough and deep breathe: [coughing and deep breathing, deep breathe and cough, C&DB]
      suctioning: [suction, suctioned, airway suction]
      nebulizer: [nebuliser, nebulizer treatment, breathing treatment]
      inhaler: [metered dose inhaler, MDI]
      chest physiotherapy: [chest physio, chest PT, CPT]
      flutter valve: [Acapella, PEP device]
    care: true
    rules:
      - value: head of bed raised
        pattern: ['(rais|elevat)\w+ (of )?(the |his |her |their )?(head of (the |his |her |their )?bed|hob|bed head)', '(head of (the |his |her |their )?bed|hob|bed head) ~ (right |kept )?(up|raised|elevat\w+|increased)']
        match: [HOB elevated., I raised the head of her bed.]
        no_match: [Head of bed is flat.]
      - value: head of bed raised
        pattern: ['(head of (the |his |her |their )?bed|hob) ~ (at |to |> )?(30|35|40|45|60|90)', '(high|semi) fowlers?']
        match: [Head of bed at 45 degrees.]
        no_match: [Head of bed at 0 degrees.]
      - value: head of bed raised
        inferred: true
        pattern: '(?<!head of (\w+ )?)bed ~ (in a )?(raised|elevated)'
        near: 'breath\w*|respirat\w+|dyspnea'
        match: [The bed is raised to ease his breathing.]
        no_match: [Bed raised for the linen change.]
      - value: head of bed raised
        pattern:
          - '(crank|prop|put|brought|bring|lift|roll|keep|kept)\w* (up (the |his |her )?head of (the |his |her )?bed|(the |his |her )?head of (the |his |her )?bed up)'
          - 'head of (the |his |her )?bed ~ (elevation|propped|cranked|inclined|lifted)'
        match: [Head of bed elevation is maintained., I brought up the head of her bed.]
        no_match: [Suction is kept at the head of the bed.]
      - value: incentive spirometer
        pattern: ['(us(e|es|ed|ing|age)|doing|done|did|does|perform\w*|pull\w+|practi[sc]\w+) ... (incentive )?spiromet(er|ry)', '(incentive )?spiromet(er|ry) ~ (in use|us(e|ed|age)|done|performed|to \d+|x \d+|times \d+)']
        match: [Using her spirometer every hour.]
        no_match: [Refuses to use the incentive spirometer.]
      - value: incentive spirometer
        pattern: 'incentive spiromet(er|ry)'
        unless: 'us(e|es|ed|ing|age)|bedside|in reach'
        match: [Incentive spirometry hourly.]
        no_match: [Incentive spirometer is at the bedside.]
      - value: incentive spirometer
        pattern: ['(using|uses|used|encouraged|doing|does|did)( the| his| her)? (is|i s)(?= ([.,;]|to \d|x \d|q \d|and|hourly|every|well)|$)', '(?<=^|[.,;] )(is|i s) (x \d+|q \d|to \d{3,4}|done|encouraged|(\+|and|/) (c and db|cdb|tcdb))']
        match: [Using IS to 1500., IS x10 hourly.]
        no_match: [The cream she uses is helping.]
      - value: incentive spirometer
        pattern:
          - '(work(s|ed|ing)|coached|encourag\w+)( {word}){0,3} (incentive )?spirometer'
          - 'spirometer( {word}| ,){1,10} us(e|es|ed|ing) it'
        unless: 'refus\w+|declin\w+'
        match: [Working with her spirometer., The spirometer is in reach and he uses it.]
        no_match: [The spirometer is in reach but he does not use it., Encouraged the spirometer but he refused.]
      - value: turn and cough
        pattern: 'turn(s|ed|ing)?( ,| and| /)? cough(s|ed|ing)?|tcdb|tc and db'
        match: ['Did turn, cough and deep breathe.']
        no_match: [Will not turn and cough.]
      - value: turn and cough
        pattern: 'turn(s|ed|ing)? ?(,|and|, and) (deep breath\w+ (, )?and cough(ing)?|cough(ing)?)|cough(ing)? and turn(ing)?'
        match: ['Turning, deep breathing and coughing hourly.']
        no_match: [Refused coughing and turning.]
      - value: deep breathing
        pattern: ['deep breath(e|es|ing)(?! pattern)', '(?<=(encourag|coach|remind|practi[sc]|instruct)\w+ (\S+ ){0,4})deep breaths', 'breathing exercises', 't?cdb', 't?c and db', 'db and c']
        unless: 'kussmaul|(pain|hurts|worse) (\w+ )?(on|with|when)'
        match: [Doing deep breathing exercises.]
        no_match: [Pain is worse with deep breathing.]
      - value: deep breathing
        pattern: '(?<=(having|had|got|taught) (him|her|them|the patient) (\S+ ){0,6})(deep breaths|breathe deeply)|(?<=(encourag|coach|remind|instruct)\w+ (\S+ ){0,4})breathe deeply'
        unless: 'hurts?|painful|listen\w*|auscultat\w+'
        match: [We had her take deep breaths., Reminded him to breathe deeply.]
        no_match: [It hurts to take deep breaths.]
      - value: cough and deep breathe
        pattern: ['cough(s|ed|ing)?( ,)?( and| /)? deep breath\w*', 'deep breath\w*( exercises)? (and|/) cough(s|ed|ing)?', 't?cdb', 't?c (and|/|\+) db', 'db (and|/|\+) c']
        match: [TCDB done., Did her deep breathing and coughing.]
        no_match: [Declined to cough and deep breathe.]
      - value: suctioning
        pattern: ['suction(ed|ing)(?! (equipment|set ?up|available))', 'sxn(ed)?', '(oral|deep|tracheal|trach|inline|in line|nasotracheal|yankauer|needed|required) suction', 'suction (x|times) \d']
        unless: 'ngt?|nasogastric|chest (tube|drain)|jp|wound vac|low (intermittent|continuous|wall)'
        match: [Suctioned twice this shift.]
        no_match: [NG tube is suctioning well.]
      - value: nebulizer
        pattern: 'nebs?|nebuli[sz](ers?|ed|ation)|duo ?nebs?|breathing treatments?'
        match: [Gave a DuoNeb.]
        no_match: [Refused the nebulizer.]
      - value: inhaler
        pattern: '(used|using|took|gave|given|had|puffs of) ... (inhalers?|puffer|mdi)|(inhalers?|mdi) ~ (given|used|taken)'
        match: [Used her rescue inhaler.]
        no_match: [Left his inhaler in the car.]
      - value: chest physiotherapy
        pattern: 'chest (physio\w*|physical therapy|percussion)|cpt|postural drainage|vest therapy'
        match: [Chest physio done.]
        no_match: [Will ask for chest physio.]
      - value: flutter valve
        pattern: 'flutter (valve|device)|acapella|aerobika|pep (device|therapy)'
        match: [Using the flutter valve.]
        no_match: [Flutter on the monitor.]

  respiratory equipment:
    rows: [respiratory equipment, respiratory devices]
    quiet: true
    values:
      incentive spirometer: [spirometer, IS]
    suggests:
      incentive spirometer: {respiratory interventions: incentive spirometer}
    rules:
      - value: incentive spirometer
        pattern: '(incentive )?spirometer|incentive spirometry'
        unless: 'interventions?|head of (the |his |her )?bed'
        match: [Incentive spirometer is on the table.]
        no_match: [Outpatient spirometry showed obstruction.]
      - value: incentive spirometer
        pattern: '(incentive )?spirometer|incentive spirometry'
        near: 'interventions?|head of (the |his |her )?bed'
        match: [Interventions are nebs and the spirometer.]
        no_match: [Interventions are nebs and suction.]

  suction equipment:
    rows: [suction equipment, suction available, suction setup, suction at bedside, bedside suction]
    values:
      available: [Yes, present, at bedside, set up, ready]
      not available: [unavailable, No, absent]
    rules:
      - value: available
        negated: not available
        pattern: ['(suction|yankauer)( equipment| set ?up| canister| machine| unit| supplies)?( and \w+)? ~ (readily |kept )?(available|ready|set up|on hand|on standby|working|hooked up|(at|by) (the |his |her )?bed(side)?|in (the )?room|within reach)', 'suction (equipment|setup)(?! ~ (unavailable|missing|broken))', 'set up (the )?suction']
        match: [Suction is set up., Yankauer at the bedside.]
        no_match: [Suction is not available., Chest tube to suction.]
      - value: available
        pattern: 'suction( equipment| set ?up| machine| unit)? ~ (there|present|in place|accessible|nearby|close by|handy|standing by|functional|functioning|at hand)(?! (to|on|for) (the |his |her )?(ng|chest|drain|wound))'
        negated: not available
        unless: 'ngt?|nasogastric|chest (tube|drain)|jp|wound|bulb|low|purewick|catheter'
        match: [Suction is standing by.]
        no_match: [Chest tube suction is in place.]
      - value: not available
        pattern: 'suction( equipment| set ?up| machine| unit)? ~ (unavailable|missing|broken|out of order)'
        match: [The suction unit is broken.]
        no_match: [Suction is available.]
      - value: not available
        pattern: 'suction (regulator|canister|gauge|outlet) ~ (broken|missing|faulty|out of order)'
        match: [The suction outlet is faulty.]
        no_match: [The suction canister is new.]

  tracheostomy:
    rows: [tracheostomy, trach, tracheostomy tube, tracheostomy present]
    presence: true
    care: true
    rules:
      - pattern: '(tracheostomy|tracheotomy|trach|trache|trachy|trake|trached|shiley)( tube)?(?! (scar|tray|kit))'
        match: [Trach is midline and secure.]
        no_match: [Healed trach scar., Trachea is midline.]
      - value: absent
        admits: [past]
        pattern: ['(tracheostomy|trach|trache|trachy)( tube)? ~ (came |taken )?(out|removed)', '(removed|pulled|took out) (the |his |her )?(tracheostomy|trach|trache|trachy)', 'decannulated']
        match: [Decannulated this morning.]
        no_match: [The trach will be removed on Friday.]

  chest tube:
    rows: [chest tube, chest drain, intercostal drain]
    presence: true
    care: true
    rules:
      - pattern: '(chest|intercostal|pleural) (tube|drain)s?(?! (tray|kit))'
        match: [Chest tube to water seal.]
        no_match: [The chest tube tray is ready.]
      - value: absent
        admits: [past]
        pattern: '(chest|intercostal|pleural) (tube|drain)s? ~ (came |taken )?(out(?! (put )?\d)|removed|pulled)'
        match: [Chest drain was removed.]
        no_match: [Chest tube out 120 mL.]
