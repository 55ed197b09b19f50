format: 1
name: Pearled Unicorn
mana_cost: "{2}{W}"
colors: [white]
types: [Creature]
subtypes: [Unicorn]
power: "2"
toughness: "2"
