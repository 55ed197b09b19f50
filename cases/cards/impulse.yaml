format: 1
name: Impulse
mana_cost: "{1}{U}"
colors: [blue]
types: [Instant]
text: |-
  Look at the top four cards of your library. Put one of them into your hand and the rest on the bottom of your library in any order.
