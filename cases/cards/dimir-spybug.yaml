format: 1
name: Dimir Spybug
mana_cost: "{U}{B}"
colors: [blue, black]
types: [Creature]
subtypes: [Insect]
power: "1"
toughness: "1"
keywords: [Flying, Menace]
text: |-
  Flying
  Menace
  Whenever you surveil, put a +1/+1 counter on this creature.
