format: 1
name: Dreams of Steel and Oil
mana_cost: "{B}"
colors: [black]
types: [Sorcery]
text: |-
  Target opponent reveals their hand. You choose an artifact or creature card from it, then choose an artifact or creature card from their graveyard. Exile the chosen cards.
