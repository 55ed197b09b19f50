format: 1
name: Deflecting Palm
mana_cost: "{R}{W}"
colors: [white, red]
types: [Instant]
text: |-
  The next time a source of your choice would deal damage to you this turn, prevent that damage. If damage is prevented this way, Deflecting Palm deals that much damage to that source's controller.
