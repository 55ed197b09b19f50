format: 1
name: Oreskos Explorer
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Cat, Scout]
power: "2"
toughness: "2"
text: |-
  When this creature enters, search your library for up to X Plains cards, where X is the number of players who control more lands than you. Reveal those cards, put them into your hand, then shuffle.
