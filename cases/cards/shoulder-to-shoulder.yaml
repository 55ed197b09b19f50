format: 1
name: Shoulder to Shoulder
mana_cost: "{2}{W}"
colors: [white]
types: [Sorcery]
keywords: [Support]
text: |-
  Support 2.
  Draw a card.
