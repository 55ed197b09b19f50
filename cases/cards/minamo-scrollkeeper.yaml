format: 1
name: Minamo Scrollkeeper
mana_cost: "{1}{U}"
colors: [blue]
types: [Creature]
subtypes: [Human, Wizard]
power: "2"
toughness: "3"
keywords: [Defender]
text: |-
  Defender
  Your maximum hand size is increased by one.
