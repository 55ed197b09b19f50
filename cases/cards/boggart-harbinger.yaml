format: 1
name: Boggart Harbinger
mana_cost: "{2}{B}"
colors: [black]
types: [Creature]
subtypes: [Goblin, Shaman]
power: "2"
toughness: "1"
text: |-
  When this creature enters, you may search your library for a Goblin card, reveal it, then shuffle and put that card on top.
