format: 1
name: Tyrant's Choice
mana_cost: "{1}{B}"
colors: [black]
types: [Sorcery]
keywords: [Will of the council]
text: |-
  Will of the council — Starting with you, each player votes for death or torture. If death gets more votes, each opponent sacrifices a creature of their choice. If torture gets more votes or the vote is tied, each opponent loses 4 life.
