format: 1
name: "Wibbly-wobbly, Timey-wimey"
mana_cost: "{1}{U}"
colors: [blue]
types: [Sorcery]
keywords: [Time Travel]
text: |-
  Time travel.
  Draw a card.
