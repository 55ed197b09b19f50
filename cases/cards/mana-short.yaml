format: 1
name: Mana Short
mana_cost: "{2}{U}"
colors: [blue]
types: [Instant]
text: |-
  Tap all lands target player controls and that player loses all unspent mana.
