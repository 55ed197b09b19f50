format: 1
name: Pride of Lions
mana_cost: "{3}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Cat]
power: "4"
toughness: "4"
text: |-
  You may have this creature assign its combat damage as though it weren't blocked.
