format: 1
name: Dragon Whelp
mana_cost: "{2}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Dragon]
power: "2"
toughness: "3"
keywords: [Flying]
text: |-
  Flying
  {R}: This creature gets +1/+0 until end of turn. If this ability has been activated four or more times this turn, sacrifice this creature at the beginning of the next end step.
