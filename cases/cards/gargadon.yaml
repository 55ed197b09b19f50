format: 1
name: Gargadon
mana_cost: "{5}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Beast]
power: "7"
toughness: "5"
keywords: [Suspend, Trample]
text: |-
  Trample
  Suspend 4—{1}{R}
