format: 1
name: Thundercloud Elemental
mana_cost: "{5}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Elemental]
power: "3"
toughness: "4"
keywords: [Flying]
text: |-
  Flying
  {3}{U}: Tap all creatures with toughness 2 or less.
  {3}{U}: All other creatures lose flying until end of turn.
