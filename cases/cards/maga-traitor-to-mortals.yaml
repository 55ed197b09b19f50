format: 1
name: "Maga, Traitor to Mortals"
mana_cost: "{X}{B}{B}{B}"
colors: [black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Wizard]
power: "0"
toughness: "0"
text: |-
  Maga enters with X +1/+1 counters on it.
  When Maga enters, target player loses life equal to the number of +1/+1 counters on it.
