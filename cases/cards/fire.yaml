format: 1
name: Fire
mana_cost: "{1}{R}"
colors: [red]
types: [Instant]
text: |-
  Fire deals 2 damage divided as you choose among one or two targets.
layout: split
back:
  name: Ice
  mana_cost: "{1}{U}"
  colors: [blue]
  types: [Instant]
  text: |-
    Tap target permanent.
    Draw a card.
