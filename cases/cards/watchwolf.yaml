format: 1
name: Watchwolf
mana_cost: "{G}{W}"
colors: [white, green]
types: [Creature]
subtypes: [Wolf]
power: "3"
toughness: "3"
