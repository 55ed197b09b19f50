format: 1
name: Shaman's Trance
mana_cost: "{2}{R}"
colors: [red]
types: [Instant]
text: |-
  Other players can't play lands or cast spells from their graveyards this turn. You may play lands and cast spells from other players' graveyards this turn as though those cards were in your graveyard.
