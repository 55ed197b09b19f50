format: 1
name: Day's Undoing
mana_cost: "{2}{U}"
colors: [blue]
types: [Sorcery]
text: |-
  Each player shuffles their hand and graveyard into their library, then draws seven cards. If it's your turn, end the turn.
