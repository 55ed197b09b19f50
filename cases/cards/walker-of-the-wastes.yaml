format: 1
name: Walker of the Wastes
mana_cost: "{4}{C}"
types: [Creature]
subtypes: [Eldrazi]
power: "4"
toughness: "4"
keywords: [Trample]
text: |-
  Trample
  This creature gets +1/+1 for each land you control named Wastes.
