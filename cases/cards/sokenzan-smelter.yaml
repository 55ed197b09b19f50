format: 1
name: Sokenzan Smelter
mana_cost: "{1}{R}"
colors: [red]
types: [Creature]
subtypes: [Goblin, Artificer]
power: "2"
toughness: "2"
text: |-
  At the beginning of combat on your turn, you may pay {1} and sacrifice an artifact. If you do, create a 3/1 red Construct artifact creature token with haste.
