format: 1
name: Wall of Air
mana_cost: "{1}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Wall]
power: "1"
toughness: "5"
keywords: [Defender, Flying]
text: |-
  Defender, flying
