format: 1
name: Peer Past the Veil
mana_cost: "{2}{R}{G}"
colors: [red, green]
types: [Instant]
text: |-
  Discard your hand. Then draw X cards, where X is the number of card types among cards in your graveyard.
