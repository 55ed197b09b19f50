format: 1
name: Barkweave Crusher
mana_cost: "{3}{G}"
colors: [green]
types: [Creature]
subtypes: [Elemental, Warrior]
power: "2"
toughness: "5"
keywords: [Enlist]
text: |-
  Enlist
