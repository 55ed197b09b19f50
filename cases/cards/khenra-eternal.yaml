format: 1
name: Khenra Eternal
mana_cost: "{1}{B}"
colors: [black]
types: [Creature]
subtypes: [Zombie, Jackal, Warrior]
power: "2"
toughness: "2"
keywords: [Afflict]
text: |-
  Afflict 1
