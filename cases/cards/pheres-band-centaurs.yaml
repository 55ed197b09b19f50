format: 1
name: Pheres-Band Centaurs
mana_cost: "{4}{G}"
colors: [green]
types: [Creature]
subtypes: [Centaur, Warrior]
power: "3"
toughness: "7"
