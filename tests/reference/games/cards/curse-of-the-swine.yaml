format: 1
name: Curse of the Swine
mana_cost: "{X}{U}{U}"
colors: [blue]
types: [Sorcery]
text: |-
  Exile X target creatures. For each creature exiled this way, its controller creates a 2/2 green Boar creature token.
