format: 1
name: The Sixth Doctor
mana_cost: "{4}{G}{U}"
colors: [blue, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Time Lord, Doctor]
power: "3"
toughness: "3"
keywords: [Time Lord's Prerogative]
text: |-
  Time Lord's Prerogative — Whenever you cast a historic spell, copy it, except the copy isn't legendary. This ability triggers only once each turn.
