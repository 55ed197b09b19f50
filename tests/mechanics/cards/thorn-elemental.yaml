format: 1
name: Thorn Elemental
mana_cost: "{5}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Elemental]
power: "7"
toughness: "7"
text: |-
  You may have this creature assign its combat damage as though it weren't blocked.
