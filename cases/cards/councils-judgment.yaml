format: 1
name: Council's Judgment
mana_cost: "{1}{W}{W}"
colors: [white]
types: [Sorcery]
keywords: [Will of the council]
text: |-
  Will of the council — Starting with you, each player votes for a nonland permanent you don't control. Exile each permanent with the most votes or tied for most votes.
