format: 1
name: Welkin Tern
mana_cost: "{1}{U}"
colors: [blue]
types: [Creature]
subtypes: [Bird]
power: "2"
toughness: "1"
keywords: [Flying]
text: |-
  Flying
  This creature can block only creatures with flying.
