format: 1
name: "Krenko, Mob Boss"
mana_cost: "{2}{R}{R}"
colors: [red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Goblin, Warrior]
power: "3"
toughness: "3"
text: |-
  {T}: Create X 1/1 red Goblin creature tokens, where X is the number of Goblins you control.
