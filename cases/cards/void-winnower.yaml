format: 1
name: Void Winnower
mana_cost: "{9}"
types: [Creature]
subtypes: [Eldrazi]
power: "11"
toughness: "9"
text: |-
  Your opponents can't cast spells with even mana values.
  Your opponents can't block with creatures with even mana values.
