format: 1
name: War Mammoth
mana_cost: "{3}{G}"
colors: [green]
types: [Creature]
subtypes: [Elephant]
power: "3"
toughness: "3"
keywords: [Trample]
text: |-
  Trample
