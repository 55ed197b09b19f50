format: 1
name: Hooting Mandrills
mana_cost: "{5}{G}"
colors: [green]
types: [Creature]
subtypes: [Ape]
power: "4"
toughness: "4"
keywords: [Delve, Trample]
text: |-
  Delve
  Trample
