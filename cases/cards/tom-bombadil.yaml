format: 1
name: Tom Bombadil
mana_cost: "{W}{U}{B}{R}{G}"
colors: [white, blue, black, red, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [God, Bard]
power: "4"
toughness: "4"
text: |-
  As long as there are four or more lore counters among Sagas you control, Tom Bombadil has hexproof and indestructible.
  Whenever the final chapter ability of a Saga you control resolves, reveal cards from the top of your library until you reveal a Saga card. Put that card onto the battlefield and the rest on the bottom of your library in a random order. This ability triggers only once each turn.
