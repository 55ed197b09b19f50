format: 1
name: Runed Halo
mana_cost: "{W}{W}"
colors: [white]
types: [Enchantment]
text: |-
  As this enchantment enters, choose a card name.
  You have protection from the chosen card name.
