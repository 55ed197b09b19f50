format: 1
name: Wall of Deceit
mana_cost: "{1}{U}"
colors: [blue]
types: [Creature]
subtypes: [Wall]
power: "0"
toughness: "5"
keywords: [Defender, Morph]
text: |-
  Defender
  {3}: Turn this creature face down.
  Morph {U}
