format: 1
name: Verdant Force
mana_cost: "{5}{G}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Elemental]
power: "7"
toughness: "7"
text: |-
  At the beginning of each upkeep, create a 1/1 green Saproling creature token.
