format: 1
name: Bastion Inventor
mana_cost: "{5}{U}"
colors: [blue]
types: [Creature]
subtypes: [Vedalken, Artificer]
power: "4"
toughness: "4"
keywords: [Hexproof, Improvise]
text: |-
  Improvise
  Hexproof
