format: 1
name: Bane of the Living
mana_cost: "{2}{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Insect]
power: "4"
toughness: "3"
keywords: [Morph]
text: |-
  Morph {X}{B}{B}
  When this creature is turned face up, all creatures get -X/-X until end of turn.
