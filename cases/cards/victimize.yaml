format: 1
name: Victimize
mana_cost: "{2}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Choose two target creature cards in your graveyard. Sacrifice a creature. If you do, return the chosen cards to the battlefield tapped.
