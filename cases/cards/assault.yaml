format: 1
name: Assault
mana_cost: "{R}"
colors: [red]
types: [Sorcery]
text: |-
  Assault deals 2 damage to any target.
layout: split
back:
  name: Battery
  mana_cost: "{3}{G}"
  colors: [green]
  types: [Sorcery]
  text: |-
    Create a 3/3 green Elephant creature token.
