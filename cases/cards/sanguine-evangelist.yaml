format: 1
name: Sanguine Evangelist
mana_cost: "{2}{W}"
colors: [white]
types: [Creature]
subtypes: [Vampire, Cleric]
power: "2"
toughness: "1"
keywords: [Battle Cry]
text: |-
  Battle cry
  When this creature enters or dies, create a 1/1 black Bat creature token with flying.
