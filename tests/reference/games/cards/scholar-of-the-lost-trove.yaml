format: 1
name: Scholar of the Lost Trove
mana_cost: "{5}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Sphinx]
power: "5"
toughness: "5"
keywords: [Flying]
text: |-
  Flying
  When this creature enters, you may cast target instant, sorcery, or artifact card from your graveyard without paying its mana cost. If an instant or sorcery spell cast this way would be put into your graveyard, exile it instead.
