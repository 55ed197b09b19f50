format: 1
name: Daring Waverider
mana_cost: "{4}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Otter, Wizard]
power: "4"
toughness: "4"
text: |-
  When this creature enters, you may cast target instant or sorcery card with mana value 4 or less from your graveyard without paying its mana cost. If that spell would be put into your graveyard, exile it instead.
