format: 1
name: Priest of Gix
mana_cost: "{2}{B}"
colors: [black]
types: [Creature]
subtypes: [Phyrexian, Human, Cleric, Minion]
power: "2"
toughness: "1"
text: |-
  When this creature enters, add {B}{B}{B}.
