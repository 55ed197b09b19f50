format: 1
name: "Niv-Mizzet, the Firemind"
mana_cost: "{2}{U}{U}{R}{R}"
colors: [blue, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Dragon, Wizard]
power: "4"
toughness: "4"
keywords: [Flying]
text: |-
  Flying
  Whenever you draw a card, Niv-Mizzet deals 1 damage to any target.
  {T}: Draw a card.
