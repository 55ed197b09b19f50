format: 1
name: Skyshroud Claim
mana_cost: "{3}{G}"
colors: [green]
types: [Sorcery]
text: |-
  Search your library for up to two Forest cards, put them onto the battlefield, then shuffle.
