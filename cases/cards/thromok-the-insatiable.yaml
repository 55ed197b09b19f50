format: 1
name: Thromok the Insatiable
mana_cost: "{3}{R}{G}"
colors: [red, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Hellion]
power: "0"
toughness: "0"
keywords: [Devour]
text: |-
  Devour X, where X is the number of creatures devoured this way
