format: 1
name: Rootwalla
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Lizard]
power: "2"
toughness: "2"
text: |-
  {1}{G}: This creature gets +2/+2 until end of turn. Activate only once each turn.
