format: 1
name: Ascending Aven
mana_cost: "{2}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Bird, Soldier]
power: "3"
toughness: "2"
keywords: [Flying, Morph]
text: |-
  Flying
  This creature can block only creatures with flying.
  Morph {2}{U}
