format: 1
name: Abomination of Gudul
mana_cost: "{3}{B}{G}{U}"
colors: [blue, black, green]
types: [Creature]
subtypes: [Horror]
power: "3"
toughness: "4"
keywords: [Flying, Morph]
text: |-
  Flying
  Whenever this creature deals combat damage to a player, you may draw a card. If you do, discard a card.
  Morph {2}{B}{G}{U}
