format: 1
name: Eyes of Gitaxias
mana_cost: "{2}{U}"
colors: [blue]
types: [Sorcery]
keywords: [Incubate, Transform]
text: |-
  Incubate 3.
  Draw a card.
