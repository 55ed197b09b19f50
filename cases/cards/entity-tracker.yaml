format: 1
name: Entity Tracker
mana_cost: "{2}{U}"
colors: [blue]
types: [Creature]
subtypes: [Human, Scout]
power: "2"
toughness: "3"
keywords: [Eerie, Flash]
text: |-
  Flash
  Eerie — Whenever an enchantment you control enters and whenever you fully unlock a Room, draw a card.
