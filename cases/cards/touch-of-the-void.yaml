format: 1
name: Touch of the Void
mana_cost: "{2}{R}"
types: [Sorcery]
keywords: [Devoid]
text: |-
  Devoid
  Touch of the Void deals 3 damage to any target. If a creature dealt damage this way would die this turn, exile it instead.
