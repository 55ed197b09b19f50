format: 1
name: Loaming Shaman
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Centaur, Shaman]
power: "3"
toughness: "2"
text: |-
  When this creature enters, target player shuffles any number of target cards from their graveyard into their library.
