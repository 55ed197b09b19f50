format: 1
name: Sisters of Stone Death
mana_cost: "{4}{B}{B}{G}{G}"
colors: [black, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Gorgon]
power: "7"
toughness: "5"
text: |-
  {G}: Target creature blocks Sisters of Stone Death this turn if able.
  {B}{G}: Exile target creature blocking or blocked by Sisters of Stone Death.
  {2}{B}: Put a creature card exiled with Sisters of Stone Death onto the battlefield under your control.
