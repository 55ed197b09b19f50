format: 1
name: "Ayli, Eternal Pilgrim"
mana_cost: "{W}{B}"
colors: [white, black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Kor, Cleric]
power: "2"
toughness: "3"
keywords: [Deathtouch]
text: |-
  Deathtouch
  {1}, Sacrifice another creature: You gain life equal to the sacrificed creature's toughness.
  {1}{W}{B}, Sacrifice another creature: Exile target nonland permanent. Activate only if you have at least 10 life more than your starting life total.
