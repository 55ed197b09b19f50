format: 1
name: Talruum Piper
mana_cost: "{4}{R}"
colors: [red]
types: [Creature]
subtypes: [Minotaur]
power: "3"
toughness: "3"
text: |-
  All creatures with flying able to block this creature do so.
