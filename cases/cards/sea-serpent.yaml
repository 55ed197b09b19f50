format: 1
name: Sea Serpent
mana_cost: "{5}{U}"
colors: [blue]
types: [Creature]
subtypes: [Serpent]
power: "5"
toughness: "5"
text: |-
  This creature can't attack unless defending player controls an Island.
  When you control no Islands, sacrifice this creature.
