format: 1
name: Time Spiral
mana_cost: "{4}{U}{U}"
colors: [blue]
types: [Sorcery]
text: |-
  Exile Time Spiral. Each player shuffles their hand and graveyard into their library, then draws seven cards. You untap up to six lands.
