format: 1
name: Vizzerdrix
mana_cost: "{6}{U}"
colors: [blue]
types: [Creature]
subtypes: [Rabbit, Beast]
power: "6"
toughness: "6"
