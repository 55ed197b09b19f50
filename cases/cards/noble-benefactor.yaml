format: 1
name: Noble Benefactor
mana_cost: "{2}{U}"
colors: [blue]
types: [Creature]
subtypes: [Human, Cleric]
power: "2"
toughness: "2"
text: |-
  When this creature dies, each player may search their library for a card and put that card into their hand. Then each player who searched their library this way shuffles.
