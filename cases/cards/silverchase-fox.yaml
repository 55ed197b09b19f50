format: 1
name: Silverchase Fox
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Fox]
power: "2"
toughness: "2"
text: |-
  {1}{W}, Sacrifice this creature: Exile target enchantment.
