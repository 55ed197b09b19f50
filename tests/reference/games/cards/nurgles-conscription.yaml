format: 1
name: Nurgle's Conscription
mana_cost: "{4}{B}"
colors: [black]
types: [Instant]
text: |-
  Put target creature card from an opponent's graveyard onto the battlefield tapped under your control, then exile that player's graveyard.
