format: 1
name: Probe
mana_cost: "{2}{U}"
colors: [blue]
types: [Sorcery]
keywords: [Kicker]
text: |-
  Kicker {1}{B}
  Draw three cards, then discard two cards. If this spell was kicked, target player discards two cards.
