format: 1
name: Dryad Sophisticate
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Dryad]
power: "2"
toughness: "1"
keywords: [Landwalk, Nonbasic landwalk]
text: |-
  Nonbasic landwalk
