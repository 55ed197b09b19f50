format: 1
name: Kavu Chameleon
mana_cost: "{3}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Kavu]
power: "4"
toughness: "4"
text: |-
  This spell can't be countered.
  {G}: This creature becomes the color of your choice until end of turn.
