format: 1
name: Siege Wurm
mana_cost: "{5}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Wurm]
power: "5"
toughness: "5"
keywords: [Convoke, Trample]
text: |-
  Convoke
  Trample
