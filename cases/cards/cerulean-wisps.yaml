format: 1
name: Cerulean Wisps
mana_cost: "{U}"
colors: [blue]
types: [Instant]
text: |-
  Target creature becomes blue until end of turn. Untap that creature.
  Draw a card.
