format: 1
name: Abyssal Persecutor
mana_cost: "{2}{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Demon]
power: "6"
toughness: "6"
keywords: [Flying, Trample]
text: |-
  Flying, trample
  You can't win the game and your opponents can't lose the game.
