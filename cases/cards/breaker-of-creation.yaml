format: 1
name: Breaker of Creation
mana_cost: "{6}{C}{C}"
types: [Creature]
subtypes: [Eldrazi]
power: "8"
toughness: "4"
keywords: [Annihilator, Hexproof, Hexproof from]
text: |-
  When you cast this spell, you gain 1 life for each colorless permanent you control.
  Hexproof from each color
  Annihilator 2
