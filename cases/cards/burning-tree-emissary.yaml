format: 1
name: Burning-Tree Emissary
mana_cost: "{R/G}{R/G}"
colors: [red, green]
types: [Creature]
subtypes: [Human, Shaman]
power: "2"
toughness: "2"
text: |-
  When this creature enters, add {R}{G}.
