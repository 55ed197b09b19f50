format: 1
name: "Spider-Man, Web-Slinger"
mana_cost: "{2}{W}"
colors: [white]
supertypes: [Legendary]
types: [Creature]
subtypes: [Spider, Human, Hero]
power: "3"
toughness: "3"
keywords: [Web-slinging]
text: |-
  Web-slinging {W}
