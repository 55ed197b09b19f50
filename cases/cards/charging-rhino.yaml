format: 1
name: Charging Rhino
mana_cost: "{3}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Rhino]
power: "4"
toughness: "4"
text: |-
  This creature can't be blocked by more than one creature.
