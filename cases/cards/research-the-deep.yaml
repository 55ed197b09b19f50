format: 1
name: Research the Deep
mana_cost: "{1}{U}"
colors: [blue]
types: [Sorcery]
keywords: [Clash]
text: |-
  Draw a card. Clash with an opponent. If you win, return Research the Deep to its owner's hand.
