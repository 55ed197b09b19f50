format: 1
name: Razorkin Hordecaller
mana_cost: "{4}{R}"
colors: [red]
types: [Creature]
subtypes: [Human, Clown, Berserker]
power: "4"
toughness: "4"
keywords: [Haste]
text: |-
  Haste
  Whenever you attack, create a 1/1 red Gremlin creature token.
