format: 1
name: Explore
mana_cost: "{1}{G}"
colors: [green]
types: [Sorcery]
text: |-
  You may play an additional land this turn.
  Draw a card.
