format: 1
name: Lumengrid Warden
mana_cost: "{1}{U}"
colors: [blue]
types: [Creature]
subtypes: [Human, Wizard]
power: "1"
toughness: "3"
