format: 1
name: Spirit of the Labyrinth
mana_cost: "{1}{W}"
colors: [white]
types: [Enchantment, Creature]
subtypes: [Spirit]
power: "3"
toughness: "1"
text: |-
  Each player can't draw more than one card each turn.
