format: 1
name: Scroll Thief
mana_cost: "{2}{U}"
colors: [blue]
types: [Creature]
subtypes: [Merfolk, Rogue]
power: "1"
toughness: "3"
text: |-
  Whenever this creature deals combat damage to a player, draw a card.
