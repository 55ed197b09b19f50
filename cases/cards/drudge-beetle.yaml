format: 1
name: Drudge Beetle
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Insect]
power: "2"
toughness: "2"
keywords: [Scavenge]
text: |-
  Scavenge {5}{G}
