format: 1
name: Ninja of the Deep Hours
mana_cost: "{3}{U}"
colors: [blue]
types: [Creature]
subtypes: [Human, Ninja]
power: "2"
toughness: "2"
keywords: [Ninjutsu]
text: |-
  Ninjutsu {1}{U}
  Whenever this creature deals combat damage to a player, you may draw a card.
