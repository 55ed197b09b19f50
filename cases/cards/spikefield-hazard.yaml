format: 1
name: Spikefield Hazard
mana_cost: "{R}"
colors: [red]
types: [Instant]
text: |-
  Spikefield Hazard deals 1 damage to any target. If a permanent dealt damage this way would die this turn, exile it instead.
layout: modal_dfc
back:
  name: Spikefield Cave
  types: [Land]
  text: |-
    Spikefield Cave enters tapped.
    {T}: Add {R}.
