format: 1
name: Stampede Surfer
mana_cost: "{3}{R/G}{R/G}"
colors: [red, green]
types: [Creature]
subtypes: [Human, Warrior]
power: "4"
toughness: "4"
keywords: [Haste]
text: |-
  Haste
  Whenever this creature attacks, for each opponent, you create a 2/2 green Boar creature token that's tapped and attacking that opponent.
