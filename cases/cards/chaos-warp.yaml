format: 1
name: Chaos Warp
mana_cost: "{2}{R}"
colors: [red]
types: [Instant]
text: |-
  The owner of target permanent shuffles it into their library, then reveals the top card of their library. If it's a permanent card, they put it onto the battlefield.
