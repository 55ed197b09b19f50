format: 1
name: Aura Finesse
mana_cost: "{U}"
colors: [blue]
types: [Instant]
text: |-
  Attach target Aura you control to target creature.
  Draw a card.
