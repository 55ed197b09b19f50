format: 1
name: Contentious Plan
mana_cost: "{1}{U}"
colors: [blue]
types: [Sorcery]
keywords: [Proliferate]
text: |-
  Proliferate.
  Draw a card.
