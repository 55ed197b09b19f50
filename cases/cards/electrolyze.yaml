format: 1
name: Electrolyze
mana_cost: "{1}{U}{R}"
colors: [blue, red]
types: [Instant]
text: |-
  Electrolyze deals 2 damage divided as you choose among one or two targets.
  Draw a card.
