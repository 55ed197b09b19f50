format: 1
name: Plaguecrafter
mana_cost: "{2}{B}"
colors: [black]
types: [Creature]
subtypes: [Human, Shaman]
power: "3"
toughness: "2"
text: |-
  When this creature enters, each player sacrifices a creature or planeswalker of their choice. Each player who can't discards a card.
