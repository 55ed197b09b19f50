format: 1
name: Brain Maggot
mana_cost: "{1}{B}"
colors: [black]
types: [Enchantment, Creature]
subtypes: [Insect]
power: "1"
toughness: "1"
text: |-
  When this creature enters, target opponent reveals their hand and you choose a nonland card from it. Exile that card until this creature leaves the battlefield.
