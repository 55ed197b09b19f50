format: 1
name: "Maha, Its Feathers Night"
mana_cost: "{3}{B}{B}"
colors: [black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Elemental, Bird]
power: "6"
toughness: "5"
keywords: [Flying, Trample, Ward]
text: |-
  Flying, trample
  Ward—Discard a card.
  Creatures your opponents control have base toughness 1.
