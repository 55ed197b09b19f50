format: 1
name: Suffer the Past
mana_cost: "{X}{B}"
colors: [black]
types: [Instant]
text: |-
  Exile X target cards from target player's graveyard. For each card exiled this way, that player loses 1 life and you gain 1 life.
