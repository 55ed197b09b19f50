format: 1
name: Lymph Sliver
mana_cost: "{4}{W}"
colors: [white]
types: [Creature]
subtypes: [Sliver]
power: "3"
toughness: "3"
text: |-
  All Sliver creatures have absorb 1.
