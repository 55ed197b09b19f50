format: 1
name: Promise of Power
mana_cost: "{2}{B}{B}{B}"
colors: [black]
types: [Sorcery]
keywords: [Entwine]
text: |-
  Choose one —
  • You draw five cards and you lose 5 life.
  • Create an X/X black Demon creature token with flying, where X is the number of cards in your hand.
  Entwine {4}
