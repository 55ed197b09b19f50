format: 1
name: Abundant Maw
mana_cost: "{8}"
types: [Creature]
subtypes: [Eldrazi, Leech]
power: "6"
toughness: "4"
keywords: [Emerge]
text: |-
  Emerge {6}{B}
  When you cast this spell, target opponent loses 3 life and you gain 3 life.
