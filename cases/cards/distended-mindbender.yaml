format: 1
name: Distended Mindbender
mana_cost: "{8}"
types: [Creature]
subtypes: [Eldrazi, Insect]
power: "5"
toughness: "5"
keywords: [Emerge]
text: |-
  Emerge {5}{B}{B}
  When you cast this spell, target opponent reveals their hand. You choose from it a nonland card with mana value 3 or less and a card with mana value 4 or greater. That player discards those cards.
