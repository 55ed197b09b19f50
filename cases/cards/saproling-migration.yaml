format: 1
name: Saproling Migration
mana_cost: "{1}{G}"
colors: [green]
types: [Sorcery]
keywords: [Kicker]
text: |-
  Kicker {4}
  Create two 1/1 green Saproling creature tokens. If this spell was kicked, create four of those tokens instead.
