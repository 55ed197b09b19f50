format: 1
name: Shivan Dragon
mana_cost: "{4}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Dragon]
power: "5"
toughness: "5"
keywords: [Flying]
text: |-
  Flying
  {R}: This creature gets +1/+0 until end of turn.
