format: 1
name: Carrionette
mana_cost: "{1}{B}"
colors: [black]
types: [Creature]
subtypes: [Skeleton]
power: "1"
toughness: "1"
text: |-
  {2}{B}{B}: Exile this card and target creature unless that creature's controller pays {2}. Activate only if this card is in your graveyard.
