format: 1
name: Veteran Explorer
mana_cost: "{G}"
colors: [green]
types: [Creature]
subtypes: [Human, Soldier, Scout]
power: "1"
toughness: "1"
text: |-
  When this creature dies, each player may search their library for up to two basic land cards, put them onto the battlefield, then shuffle.
