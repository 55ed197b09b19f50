format: 1
name: Mass Diminish
mana_cost: "{1}{U}"
colors: [blue]
types: [Sorcery]
keywords: [Flashback]
text: |-
  Until your next turn, creatures target player controls have base power and toughness 1/1.
  Flashback {3}{U}
