format: 1
name: Circling Vultures
mana_cost: "{B}"
colors: [black]
types: [Creature]
subtypes: [Bird]
power: "3"
toughness: "2"
keywords: [Flying]
text: |-
  Flying
  You may discard this card any time you could cast an instant.
  At the beginning of your upkeep, sacrifice this creature unless you exile the top creature card of your graveyard.
