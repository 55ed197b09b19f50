format: 1
name: Preacher of the Schism
mana_cost: "{2}{B}"
colors: [black]
types: [Creature]
subtypes: [Vampire, Cleric]
power: "2"
toughness: "4"
keywords: [Deathtouch]
text: |-
  Deathtouch
  Whenever this creature attacks the player with the most life or tied for most life, create a 1/1 white Vampire creature token with lifelink.
  Whenever this creature attacks while you have the most life or are tied for most life, you draw a card and you lose 1 life.
