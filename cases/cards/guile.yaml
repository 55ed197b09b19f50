format: 1
name: Guile
mana_cost: "{3}{U}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Elemental, Incarnation]
power: "6"
toughness: "6"
text: |-
  This creature can't be blocked except by three or more creatures.
  If a spell or ability you control would counter a spell, instead exile that spell and you may play that card without paying its mana cost.
  When Guile is put into a graveyard from anywhere, shuffle it into its owner's library.
