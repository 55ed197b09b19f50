format: 1
name: Vile Entomber
mana_cost: "{2}{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Zombie, Warlock]
power: "2"
toughness: "2"
keywords: [Deathtouch]
text: |-
  Deathtouch
  When this creature enters, search your library for a card, put that card into your graveyard, then shuffle.
