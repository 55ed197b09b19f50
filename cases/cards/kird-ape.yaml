format: 1
name: Kird Ape
mana_cost: "{R}"
colors: [red]
types: [Creature]
subtypes: [Ape]
power: "1"
toughness: "1"
text: |-
  This creature gets +1/+2 as long as you control a Forest.
