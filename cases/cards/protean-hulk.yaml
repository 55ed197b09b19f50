format: 1
name: Protean Hulk
mana_cost: "{5}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Beast]
power: "6"
toughness: "6"
text: |-
  When this creature dies, search your library for any number of creature cards with total mana value 6 or less, put them onto the battlefield, then shuffle.
