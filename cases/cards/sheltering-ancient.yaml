format: 1
name: Sheltering Ancient
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Treefolk]
power: "5"
toughness: "5"
keywords: [Cumulative upkeep, Trample]
text: |-
  Trample
  Cumulative upkeep—Put a +1/+1 counter on a creature an opponent controls.
