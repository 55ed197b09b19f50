format: 1
name: Doomsday
mana_cost: "{B}{B}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Search your library and graveyard for five cards and exile the rest. Put the chosen cards on top of your library in any order. You lose half your life, rounded up.
