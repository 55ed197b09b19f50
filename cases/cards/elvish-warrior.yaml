format: 1
name: Elvish Warrior
mana_cost: "{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf, Warrior]
power: "2"
toughness: "3"
