format: 1
name: "Keranos, God of Storms"
mana_cost: "{3}{U}{R}"
colors: [blue, red]
supertypes: [Legendary]
types: [Enchantment, Creature]
subtypes: [God]
power: "6"
toughness: "5"
keywords: [Indestructible]
text: |-
  Indestructible
  As long as your devotion to blue and red is less than seven, Keranos isn't a creature.
  Reveal the first card you draw on each of your turns. Whenever you reveal a land card this way, draw a card. Whenever you reveal a nonland card this way, Keranos deals 3 damage to any target.
