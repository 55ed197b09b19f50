format: 1
name: High Fae Trickster
mana_cost: "{3}{U}"
colors: [blue]
types: [Creature]
subtypes: [Faerie, Wizard]
power: "4"
toughness: "2"
keywords: [Flash, Flying]
text: |-
  Flash
  Flying
  You may cast spells as though they had flash.
