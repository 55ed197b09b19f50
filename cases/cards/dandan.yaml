format: 1
name: "Dandân"
mana_cost: "{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Fish]
power: "4"
toughness: "1"
text: |-
  This creature can't attack unless defending player controls an Island.
  When you control no Islands, sacrifice this creature.
