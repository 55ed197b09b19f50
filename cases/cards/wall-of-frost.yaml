format: 1
name: Wall of Frost
mana_cost: "{1}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Wall]
power: "0"
toughness: "7"
keywords: [Defender]
text: |-
  Defender
  Whenever this creature blocks a creature, that creature doesn't untap during its controller's next untap step.
