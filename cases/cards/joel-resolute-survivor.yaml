format: 1
name: "Joel, Resolute Survivor"
mana_cost: "{3}{B}{G}"
colors: [black, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Survivor]
power: "4"
toughness: "4"
keywords: [Menace, Partner]
text: |-
  Menace
  Whenever a creature token dies, put a +1/+1 counter on Joel and draw a card. This ability triggers only once each turn.
  Partner—Survivors
