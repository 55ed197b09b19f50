format: 1
name: Crabomination
mana_cost: "{4}{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Crab, Demon]
power: "5"
toughness: "5"
keywords: [Emerge]
text: |-
  Emerge from artifact {5}{B}{B}
  When this creature enters, target opponent exiles the top card of their library, a card at random from their graveyard, and a card at random from their hand. You may cast a spell from among cards exiled this way without paying its mana cost.
