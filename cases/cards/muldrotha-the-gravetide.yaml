format: 1
name: "Muldrotha, the Gravetide"
mana_cost: "{3}{B}{G}{U}"
colors: [blue, black, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Elemental, Avatar]
power: "6"
toughness: "6"
text: |-
  During each of your turns, you may play a land and cast a permanent spell of each permanent type from your graveyard.
