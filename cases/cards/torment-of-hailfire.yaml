format: 1
name: Torment of Hailfire
mana_cost: "{X}{B}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Repeat the following process X times. Each opponent loses 3 life unless that player sacrifices a nonland permanent of their choice or discards a card.
