format: 1
name: Moment of Reckoning
mana_cost: "{3}{W}{W}{B}{B}"
colors: [white, black]
types: [Sorcery]
text: |-
  Choose up to four. You may choose the same mode more than once.
  • Destroy target nonland permanent.
  • Return target nonland permanent card from your graveyard to the battlefield.
