format: 1
name: Desertion
mana_cost: "{3}{U}{U}"
colors: [blue]
types: [Instant]
text: |-
  Counter target spell. If an artifact or creature spell is countered this way, put that card onto the battlefield under your control instead of into its owner's graveyard.
