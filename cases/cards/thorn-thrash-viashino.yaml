format: 1
name: Thorn-Thrash Viashino
mana_cost: "{3}{R}"
colors: [red]
types: [Creature]
subtypes: [Lizard, Warrior]
power: "2"
toughness: "2"
keywords: [Devour]
text: |-
  Devour 2
  {G}: This creature gains trample until end of turn.
