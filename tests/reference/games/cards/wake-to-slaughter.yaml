format: 1
name: Wake to Slaughter
mana_cost: "{3}{B}{R}"
colors: [black, red]
types: [Sorcery]
keywords: [Flashback]
text: |-
  Choose up to two target creature cards in your graveyard. An opponent chooses one of them. Return that card to your hand. Return the other to the battlefield under your control. It gains haste. Exile it at the beginning of the next end step.
  Flashback {4}{B}{R}
