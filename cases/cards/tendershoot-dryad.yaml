format: 1
name: Tendershoot Dryad
mana_cost: "{4}{G}"
colors: [green]
types: [Creature]
subtypes: [Dryad]
power: "2"
toughness: "2"
keywords: [Ascend]
text: |-
  Ascend
  At the beginning of each upkeep, create a 1/1 green Saproling creature token.
  Saprolings you control get +2/+2 as long as you have the city's blessing.
