format: 1
name: Nyx-Fleece Ram
mana_cost: "{1}{W}"
colors: [white]
types: [Enchantment, Creature]
subtypes: [Sheep]
power: "0"
toughness: "5"
text: |-
  At the beginning of your upkeep, you gain 1 life.
