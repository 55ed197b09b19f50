format: 1
name: Colossal Dreadmaw
mana_cost: "{4}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Dinosaur]
power: "6"
toughness: "6"
keywords: [Trample]
text: |-
  Trample
