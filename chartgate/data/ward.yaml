# An adult ward assessment. A number outside its `range` is kept, flagged as critical and reviewed.

- id: heart_rate
  name: Heart rate
  domain: vital signs
  value_type: NUMERIC
  unit: "/min"
  range: [40, 130]
  codes: {"http://loinc.org": "8867-4"}
- id: respiratory_rate
  name: Respiratory rate
  domain: vital signs
  value_type: NUMERIC
  unit: "/min"
  range: [8, 30]
  codes: {"http://loinc.org": "9279-1"}
- id: systolic_blood_pressure
  name: Systolic blood pressure
  domain: vital signs
  value_type: NUMERIC
  unit: "mm[Hg]"
  range: [90, 180]
  codes: {"http://loinc.org": "8480-6"}
- id: diastolic_blood_pressure
  name: Diastolic blood pressure
  domain: vital signs
  value_type: NUMERIC
  unit: "mm[Hg]"
  range: [40, 110]
  codes: {"http://loinc.org": "8462-4"}
- id: mean_arterial_pressure
  name: Mean arterial pressure
  domain: vital signs
  value_type: NUMERIC
  unit: "mm[Hg]"
  range: [60, 130]
  codes: {"http://loinc.org": "8478-0"}
- id: temperature
  name: Temperature
  domain: vital signs
  value_type: NUMERIC
  unit: ["Cel", "[degF]"]
  range: [35, 39.5]
  codes: {"http://loinc.org": "8310-5"}
- id: oxygen_saturation
  name: Oxygen saturation
  domain: vital signs
  value_type: NUMERIC
  unit: "%"
  range: [90, 100]
  codes: {"http://loinc.org": "2708-6"}
- id: temperature_route
  name: Temperature route
  domain: vital signs
  value_type: SINGLE_SELECT
  value_enum: [oral, tympanic, axillary, temporal, rectal]
- id: blood_pressure_site
  name: Blood pressure site
  domain: vital signs
  value_type: SINGLE_SELECT
  value_enum: [left arm, right arm, left leg, right leg]
- id: blood_pressure_method
  name: Blood pressure method
  domain: vital signs
  value_type: SINGLE_SELECT
  value_enum: [automatic cuff, manual cuff, arterial line]
- id: blood_glucose
  name: Blood glucose
  domain: vital signs
  value_type: NUMERIC
  unit: ["mg/dL", "mmol/L"]
  range: [70, 300]
- id: weight
  name: Weight
  domain: vital signs
  value_type: NUMERIC
  unit: ["kg", "[lb_av]"]
  range: [30, 250]
  codes: {"http://loinc.org": "29463-7"}
- id: height
  name: Height
  domain: vital signs
  value_type: NUMERIC
  unit: ["cm", "[in_i]"]
  range: [120, 215]
  codes: {"http://loinc.org": "8302-2"}

- id: pain_score
  name: Pain score
  domain: pain
  value_type: NUMERIC
  unit: "{score}"
  range: [0, 10]
  codes: {"http://loinc.org": "72514-3"}
- id: pain_goal
  name: Pain goal
  domain: pain
  value_type: NUMERIC
  unit: "{score}"
  range: [0, 10]
- id: pain_location
  name: Pain location
  domain: pain
  value_type: STRING
- id: pain_quality
  name: Pain quality
  domain: pain
  value_type: MULTI_SELECT
  value_enum: [sharp, dull, aching, burning, throbbing, cramping, stabbing, pressure]
- id: chest_pain
  name: Chest pain
  domain: pain
  value_type: SINGLE_SELECT
  value_enum: ["Yes", "No"]
- id: headache
  name: Headache
  domain: pain
  value_type: SINGLE_SELECT
  value_enum: ["Yes", "No"]

- id: level_of_consciousness
  name: Level of consciousness
  domain: neurological
  value_type: SINGLE_SELECT
  value_enum: [alert, drowsy, lethargic, obtunded, unresponsive]
- id: orientation
  name: Orientation
  domain: neurological
  value_type: SINGLE_SELECT
  value_enum: [oriented x4, oriented x3, oriented x2, oriented x1, disoriented]
- id: confusion
  name: Confusion
  domain: neurological
  value_type: SINGLE_SELECT
  value_enum: ["Yes", "No"]
- id: glasgow_coma_scale_total
  name: Glasgow coma scale total
  domain: neurological
  value_type: NUMERIC
  unit: "{score}"
  range: [9, 15]
  codes: {"http://loinc.org": "9269-2"}
- id: glasgow_eye_opening
  name: Glasgow eye opening
  domain: neurological
  value_type: SINGLE_SELECT
  value_enum: [spontaneous, to speech, to pain, none]
  codes: {"http://loinc.org": "9267-6"}
- id: glasgow_verbal_response
  name: Glasgow verbal response
  domain: neurological
  value_type: SINGLE_SELECT
  value_enum: [oriented, confused, inappropriate words, incomprehensible sounds, none]
  codes: {"http://loinc.org": "9270-0"}
- id: glasgow_motor_response
  name: Glasgow motor response
  domain: neurological
  value_type: SINGLE_SELECT
  value_enum: [obeys commands, localizes pain, withdraws from pain, flexion to pain, extension to pain, none]
  codes: {"http://loinc.org": "9268-4"}
- id: pupil_size
  name: Pupil size
  domain: neurological
  value_type: NUMERIC
  unit: "mm"
  range: [2, 6]
- id: pupil_response
  name: Pupil response
  domain: neurological
  value_type: SINGLE_SELECT
  value_enum: [equal and reactive, sluggish, unequal, nonreactive]
- id: speech
  name: Speech
  domain: neurological
  value_type: SINGLE_SELECT
  value_enum: [clear, slurred, aphasic]
- id: facial_droop
  name: Facial droop
  domain: neurological
  value_type: SINGLE_SELECT
  value_enum: [none, left, right]
- id: follows_commands
  name: Follows commands
  domain: neurological
  value_type: SINGLE_SELECT
  value_enum: ["Yes", "No"]
- id: motor_strength
  name: Motor strength
  domain: neurological
  value_type: SINGLE_SELECT
  value_enum: [normal, generalized weakness, left-sided weakness, right-sided weakness]
- id: numbness_or_tingling
  name: Numbness or tingling
  domain: neurological
  value_type: SINGLE_SELECT
  value_enum: ["Yes", "No"]
- id: dizziness
  name: Dizziness
  domain: neurological
  value_type: SINGLE_SELECT
  value_enum: ["Yes", "No"]
- id: seizure_activity
  name: Seizure activity
  domain: neurological
  value_type: SINGLE_SELECT
  value_enum: ["Yes", "No"]
- id: swallowing
  name: Swallowing
  domain: neurological
  value_type: SINGLE_SELECT
  value_enum: [normal, difficult, painful]

- id: behavior
  name: Behavior
  domain: behavior
  value_type: MULTI_SELECT
  value_enum: [calm, cooperative, anxious, restless, agitated, combative, withdrawn]
- id: hallucinations
  name: Hallucinations
  domain: behavior
  value_type: SINGLE_SELECT
  value_enum: ["Yes", "No"]
- id: sleep
  name: Sleep
  domain: behavior
  value_type: SINGLE_SELECT
  value_enum: [slept well, slept poorly]

- id: oxygen_delivery
  name: Oxygen delivery
  domain: respiratory
  value_type: SINGLE_SELECT
  value_enum: [room air, nasal cannula, high-flow nasal cannula, simple mask, Venturi mask, nonrebreather mask, CPAP, BiPAP, tracheostomy collar, ventilator]
- id: oxygen_flow_rate
  name: Oxygen flow rate
  domain: respiratory
  value_type: NUMERIC
  unit: "L/min"
  range: [0, 15]
  codes: {"http://loinc.org": "3151-8"}
- id: fio2
  name: FiO2
  domain: respiratory
  value_type: NUMERIC
  unit: "%"
  range: [21, 60]
  codes: {"http://loinc.org": "3150-0"}
- id: breath_sounds
  name: Breath sounds
  domain: respiratory
  value_type: MULTI_SELECT
  value_enum: [clear, diminished, crackles, wheezes, rhonchi, stridor, absent]
- id: breathing_pattern
  name: Breathing pattern
  domain: respiratory
  value_type: MULTI_SELECT
  value_enum: [nonlabored, labored, shallow, irregular]
- id: dyspnea
  name: Dyspnea
  domain: respiratory
  value_type: SINGLE_SELECT
  value_enum: [none, on exertion, at rest, present]
- id: accessory_muscle_use
  name: Accessory muscle use
  domain: respiratory
  value_type: SINGLE_SELECT
  value_enum: ["Yes", "No"]
- id: chest_expansion
  name: Chest expansion
  domain: respiratory
  value_type: SINGLE_SELECT
  value_enum: [equal, unequal]
- id: cough
  name: Cough
  domain: respiratory
  value_type: SINGLE_SELECT
  value_enum: [none, nonproductive, productive]
- id: sputum_color
  name: Sputum color
  domain: respiratory
  value_type: SINGLE_SELECT
  value_enum: [clear, white, yellow, green, brown, bloody]
- id: respiratory_interventions
  name: Respiratory interventions
  domain: respiratory
  value_type: MULTI_SELECT
  value_enum: [head of bed raised, incentive spirometer, cough and deep breathe, suctioning, nebulizer]
- id: tracheostomy
  name: Tracheostomy
  domain: respiratory
  value_type: SINGLE_SELECT
  value_enum: [present, absent]

- id: cardiac_rhythm
  name: Cardiac rhythm
  domain: cardiovascular
  value_type: SINGLE_SELECT
  value_enum: [normal sinus rhythm, sinus tachycardia, sinus bradycardia, atrial fibrillation, atrial flutter, supraventricular tachycardia, ventricular tachycardia, paced, heart block]
- id: heart_sounds
  name: Heart sounds
  domain: cardiovascular
  value_type: SINGLE_SELECT
  value_enum: [normal S1 S2, murmur, gallop, muffled]
- id: peripheral_pulses
  name: Peripheral pulses
  domain: cardiovascular
  value_type: SINGLE_SELECT
  value_enum: [normal, weak, bounding, absent]
- id: capillary_refill
  name: Capillary refill
  domain: cardiovascular
  value_type: SINGLE_SELECT
  value_enum: [brisk, delayed]
- id: edema
  name: Edema
  domain: cardiovascular
  value_type: SINGLE_SELECT
  value_enum: [present, absent]
- id: pitting_edema_grade
  name: Pitting edema grade
  domain: cardiovascular
  value_type: SINGLE_SELECT
  value_enum: [trace, "1+", "2+", "3+", "4+"]
- id: jugular_venous_distention
  name: Jugular venous distention
  domain: cardiovascular
  value_type: SINGLE_SELECT
  value_enum: [present, absent]
- id: extremity_temperature
  name: Extremity temperature
  domain: cardiovascular
  value_type: SINGLE_SELECT
  value_enum: [warm, cool]
- id: nail_bed_color
  name: Nail bed color
  domain: cardiovascular
  value_type: SINGLE_SELECT
  value_enum: [pink, pale, cyanotic]
- id: palpitations
  name: Palpitations
  domain: cardiovascular
  value_type: SINGLE_SELECT
  value_enum: ["Yes", "No"]

- id: nausea
  name: Nausea
  domain: gastrointestinal
  value_type: SINGLE_SELECT
  value_enum: ["Yes", "No"]
- id: vomiting
  name: Vomiting
  domain: gastrointestinal
  value_type: SINGLE_SELECT
  value_enum: ["Yes", "No"]
- id: emesis_volume
  name: Emesis volume
  domain: gastrointestinal
  value_type: NUMERIC
  unit: "mL"
  range: [0, 1000]
- id: emesis_color
  name: Emesis color
  domain: gastrointestinal
  value_type: SINGLE_SELECT
  value_enum: [clear, yellow, green, brown, coffee ground, bloody]
- id: abdomen
  name: Abdomen
  domain: gastrointestinal
  value_type: MULTI_SELECT
  value_enum: [soft, firm, rigid, tender, nontender, distended, nondistended]
- id: bowel_sounds
  name: Bowel sounds
  domain: gastrointestinal
  value_type: SINGLE_SELECT
  value_enum: [active, hypoactive, hyperactive, absent]
- id: passing_flatus
  name: Passing flatus
  domain: gastrointestinal
  value_type: SINGLE_SELECT
  value_enum: ["Yes", "No"]
- id: stool_consistency
  name: Stool consistency
  domain: gastrointestinal
  value_type: SINGLE_SELECT
  value_enum: [formed, soft, loose, liquid, hard]
- id: stool_color
  name: Stool color
  domain: gastrointestinal
  value_type: SINGLE_SELECT
  value_enum: [brown, yellow, green, black, bloody, clay]
- id: constipation
  name: Constipation
  domain: gastrointestinal
  value_type: SINGLE_SELECT
  value_enum: ["Yes", "No"]
- id: diarrhea
  name: Diarrhea
  domain: gastrointestinal
  value_type: SINGLE_SELECT
  value_enum: ["Yes", "No"]
- id: nasogastric_tube
  name: Nasogastric tube
  domain: gastrointestinal
  value_type: SINGLE_SELECT
  value_enum: [present, absent]
- id: stoma_color
  name: Stoma color
  domain: gastrointestinal
  value_type: SINGLE_SELECT
  value_enum: [pink, red, pale, dusky]

- id: diet
  name: Diet
  domain: nutrition
  value_type: SINGLE_SELECT
  value_enum: [regular, cardiac, diabetic, renal, clear liquid, full liquid, soft, pureed, NPO]
- id: appetite
  name: Appetite
  domain: nutrition
  value_type: SINGLE_SELECT
  value_enum: [good, fair, poor]
- id: meal_eaten
  name: Meal eaten
  domain: nutrition
  value_type: NUMERIC
  unit: "%"
  range: [0, 100]
- id: oral_intake
  name: Oral intake
  domain: nutrition
  value_type: NUMERIC
  unit: "mL"
  range: [0, 4000]
- id: fluid_restriction
  name: Fluid restriction
  domain: nutrition
  value_type: SINGLE_SELECT
  value_enum: ["Yes", "No"]
- id: feeding_assistance
  name: Feeding assistance
  domain: nutrition
  value_type: SINGLE_SELECT
  value_enum: [independent, assisted, dependent]
- id: oral_mucosa
  name: Oral mucosa
  domain: nutrition
  value_type: SINGLE_SELECT
  value_enum: [moist, dry]

- id: urine_output
  name: Urine output
  domain: genitourinary
  value_type: NUMERIC
  unit: "mL"
  range: [10, 4000]
  codes: {"http://loinc.org": "9187-6"}
- id: urine_color
  name: Urine color
  domain: genitourinary
  value_type: SINGLE_SELECT
  value_enum: [pale yellow, yellow, amber, orange, brown, pink, red]
- id: urine_clarity
  name: Urine clarity
  domain: genitourinary
  value_type: SINGLE_SELECT
  value_enum: [clear, cloudy, sediment]
- id: urine_odor
  name: Urine odor
  domain: genitourinary
  value_type: SINGLE_SELECT
  value_enum: [normal, foul]
- id: urinary_symptoms
  name: Urinary symptoms
  domain: genitourinary
  value_type: MULTI_SELECT
  value_enum: [dysuria, urgency, frequency, retention, difficulty urinating]
- id: continence
  name: Continence
  domain: genitourinary
  value_type: SINGLE_SELECT
  value_enum: [continent, incontinent]
- id: urinary_catheter
  name: Urinary catheter
  domain: genitourinary
  value_type: SINGLE_SELECT
  value_enum: [present, absent]
- id: bladder_scan_volume
  name: Bladder scan volume
  domain: genitourinary
  value_type: NUMERIC
  unit: "mL"
  range: [0, 600]
- id: suprapubic_tenderness
  name: Suprapubic tenderness
  domain: genitourinary
  value_type: SINGLE_SELECT
  value_enum: ["Yes", "No"]

- id: skin_condition
  name: Skin condition
  domain: skin
  value_type: MULTI_SELECT
  value_enum: [warm, cool, dry, clammy, diaphoretic, intact, bruising, rash]
- id: skin_color
  name: Skin color
  domain: skin
  value_type: SINGLE_SELECT
  value_enum: [normal, pale, flushed, jaundiced, cyanotic, mottled]
- id: skin_turgor
  name: Skin turgor
  domain: skin
  value_type: SINGLE_SELECT
  value_enum: [normal, tented]
- id: braden_score
  name: Braden score
  domain: skin
  value_type: NUMERIC
  unit: "{score}"
  range: [10, 23]
- id: pressure_injury_stage
  name: Pressure injury stage
  domain: skin
  value_type: SINGLE_SELECT
  value_enum: [stage 1, stage 2, stage 3, stage 4, unstageable, deep tissue injury]
- id: wound_type
  name: Wound type
  domain: skin
  value_type: SINGLE_SELECT
  value_enum: [surgical, traumatic, pressure injury, skin tear, diabetic ulcer]
- id: wound_location
  name: Wound location
  domain: skin
  value_type: STRING
- id: wound_drainage
  name: Wound drainage
  domain: skin
  value_type: SINGLE_SELECT
  value_enum: [none, serous, serosanguineous, sanguineous, purulent]
- id: dressing_condition
  name: Dressing condition
  domain: skin
  value_type: SINGLE_SELECT
  value_enum: ["clean, dry and intact", soiled, saturated, loose]
- id: drain_output
  name: Drain output
  domain: skin
  value_type: NUMERIC
  unit: "mL"
  range: [0, 500]

- id: peripheral_iv_site
  name: Peripheral IV site
  domain: lines
  value_type: MULTI_SELECT
  value_enum: [intact, redness, swelling, pain, leaking]
- id: central_line_site
  name: Central line site
  domain: lines
  value_type: MULTI_SELECT
  value_enum: [intact, redness, swelling, drainage]
- id: iv_fluid
  name: IV fluid
  domain: lines
  value_type: SINGLE_SELECT
  value_enum: [normal saline, half normal saline, "lactated Ringer's", D5W, D5 half normal saline]
- id: iv_fluid_rate
  name: IV fluid rate
  domain: lines
  value_type: NUMERIC
  unit: "mL/h"
  range: [0, 500]

- id: activity
  name: Activity
  domain: mobility
  value_type: SINGLE_SELECT
  value_enum: [bed rest, up to chair, walks in room, walks in hall]
- id: assistance_level
  name: Assistance level
  domain: mobility
  value_type: SINGLE_SELECT
  value_enum: [independent, standby assist, one-person assist, two-person assist, dependent]
- id: mobility_aid
  name: Mobility aid
  domain: mobility
  value_type: MULTI_SELECT
  value_enum: [walker, cane, crutches, wheelchair, gait belt, mechanical lift]
- id: gait
  name: Gait
  domain: mobility
  value_type: SINGLE_SELECT
  value_enum: [steady, unsteady]
- id: weight_bearing
  name: Weight bearing
  domain: mobility
  value_type: SINGLE_SELECT
  value_enum: [full, as tolerated, partial, non-weight-bearing]
- id: position
  name: Position
  domain: mobility
  value_type: SINGLE_SELECT
  value_enum: [supine, prone, left side, right side, sitting]
- id: repositioned
  name: Repositioned
  domain: mobility
  value_type: SINGLE_SELECT
  value_enum: ["Yes", "No"]
- id: hygiene_assistance
  name: Hygiene assistance
  domain: mobility
  value_type: SINGLE_SELECT
  value_enum: [independent, assisted, dependent]

- id: fall_risk
  name: Fall risk
  domain: safety
  value_type: SINGLE_SELECT
  value_enum: [low, moderate, high]
- id: morse_fall_score
  name: Morse fall score
  domain: safety
  value_type: NUMERIC
  unit: "{score}"
  range: [0, 125]
- id: history_of_falls
  name: History of falls
  domain: safety
  value_type: SINGLE_SELECT
  value_enum: ["Yes", "No"]
- id: bed_alarm
  name: Bed alarm
  domain: safety
  value_type: SINGLE_SELECT
  value_enum: ["on", "off"]
- id: safety_measures
  name: Safety measures
  domain: safety
  value_type: MULTI_SELECT
  value_enum: [call light in reach, bed in low position, side rails up, nonslip footwear, sitter]
- id: restraints
  name: Restraints
  domain: safety
  value_type: SINGLE_SELECT
  value_enum: ["Yes", "No"]
- id: isolation_precautions
  name: Isolation precautions
  domain: safety
  value_type: SINGLE_SELECT
  value_enum: [contact, droplet, airborne, none]
- id: clinician_notified
  name: Clinician notified
  domain: safety
  value_type: SINGLE_SELECT
  value_enum: ["Yes", "No"]
