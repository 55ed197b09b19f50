format: 1
name: Mordor Muster
mana_cost: "{1}{B}"
colors: [black]
types: [Sorcery]
keywords: [Amass]
text: |-
  You draw a card and you lose 1 life.
  Amass Orcs 1.
