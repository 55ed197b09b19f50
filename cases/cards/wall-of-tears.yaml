format: 1
name: Wall of Tears
mana_cost: "{1}{U}"
colors: [blue]
types: [Creature]
subtypes: [Wall]
power: "0"
toughness: "4"
keywords: [Defender]
text: |-
  Defender
  Whenever this creature blocks a creature, return that creature to its owner's hand at end of combat.
