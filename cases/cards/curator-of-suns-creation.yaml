format: 1
name: Curator of Sun's Creation
mana_cost: "{3}{R}"
colors: [red]
types: [Creature]
subtypes: [Human, Artificer]
power: "3"
toughness: "3"
text: |-
  Whenever you discover, discover again for the same value. This ability triggers only once each turn.
