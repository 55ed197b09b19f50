format: 1
name: "Aegar, the Freezing Flame"
mana_cost: "{1}{U}{R}"
colors: [blue, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Giant, Wizard]
power: "3"
toughness: "3"
text: |-
  Whenever a creature or planeswalker an opponent controls is dealt excess damage, if a Giant, Wizard, or spell you controlled dealt damage to it this turn, draw a card.
