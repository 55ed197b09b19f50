format: 1
name: Rotting Mastodon
mana_cost: "{4}{B}"
colors: [black]
types: [Creature]
subtypes: [Zombie, Elephant]
power: "2"
toughness: "8"
