format: 1
name: Master Thief
mana_cost: "{2}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Human, Rogue]
power: "2"
toughness: "2"
text: |-
  When this creature enters, gain control of target artifact for as long as you control this creature.
