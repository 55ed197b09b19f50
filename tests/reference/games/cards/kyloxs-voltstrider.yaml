format: 1
name: Kylox's Voltstrider
mana_cost: "{1}{U}{R}"
colors: [blue, red]
types: [Artifact]
subtypes: [Vehicle]
power: "4"
toughness: "4"
keywords: [Collect evidence, Crew]
text: |-
  Collect evidence 6: This Vehicle becomes an artifact creature until end of turn.
  Whenever this Vehicle attacks, you may cast an instant or sorcery spell from among cards exiled with it. If that spell would be put into a graveyard, put it on the bottom of its owner's library instead.
  Crew 2
