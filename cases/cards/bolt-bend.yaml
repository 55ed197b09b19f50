format: 1
name: Bolt Bend
mana_cost: "{3}{R}"
colors: [red]
types: [Instant]
text: |-
  This spell costs {3} less to cast if you control a creature with power 4 or greater.
  Change the target of target spell or ability with a single target.
