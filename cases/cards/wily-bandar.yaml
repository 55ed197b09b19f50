format: 1
name: Wily Bandar
mana_cost: "{G}"
colors: [green]
types: [Creature]
subtypes: [Cat, Monkey]
power: "1"
toughness: "1"
text: |-
  {2}{G}: This creature gains indestructible until end of turn.
