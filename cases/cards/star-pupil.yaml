format: 1
name: Star Pupil
mana_cost: "{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Wizard]
power: "0"
toughness: "0"
text: |-
  This creature enters with a +1/+1 counter on it.
  When this creature dies, put its counters on target creature you control.
