format: 1
name: Flash Foliage
mana_cost: "{2}{G}"
colors: [green]
types: [Instant]
text: |-
  Cast this spell only during combat after blockers are declared.
  Create a 1/1 green Saproling creature token that's blocking target creature attacking you.
  Draw a card.
