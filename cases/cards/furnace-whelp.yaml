format: 1
name: Furnace Whelp
mana_cost: "{2}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Dragon]
power: "2"
toughness: "2"
keywords: [Flying]
text: |-
  Flying
  {R}: This creature gets +1/+0 until end of turn.
