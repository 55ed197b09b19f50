format: 1
name: Keeper of Fables
mana_cost: "{3}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Cat]
power: "4"
toughness: "5"
text: |-
  Whenever one or more non-Human creatures you control deal combat damage to a player, draw a card.
