format: 1
name: Arc-Slogger
mana_cost: "{3}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Beast]
power: "4"
toughness: "5"
text: |-
  {R}, Exile the top ten cards of your library: This creature deals 2 damage to any target.
