format: 1
name: Gigantosaurus
mana_cost: "{G}{G}{G}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Dinosaur]
power: "10"
toughness: "10"
