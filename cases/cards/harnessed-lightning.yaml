format: 1
name: Harnessed Lightning
mana_cost: "{1}{R}"
colors: [red]
types: [Instant]
text: |-
  Choose target creature. You get {E}{E}{E}, then you may pay any amount of {E}. Harnessed Lightning deals that much damage to that creature.
