format: 1
name: Spider-Punk
mana_cost: "{1}{R}"
colors: [red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Spider, Human, Hero]
power: "2"
toughness: "1"
keywords: [Riot]
text: |-
  Riot
  Other Spiders you control have riot.
  Spells and abilities can't be countered.
  Damage can't be prevented.
