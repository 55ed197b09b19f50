format: 1
name: "Hobgoblin, Mantled Marauder"
mana_cost: "{1}{R}"
colors: [red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Goblin, Human, Villain]
power: "1"
toughness: "2"
keywords: [Flying, Haste]
text: |-
  Flying, haste
  Whenever you discard a card, Hobgoblin gets +2/+0 until end of turn.
