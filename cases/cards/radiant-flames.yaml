format: 1
name: Radiant Flames
mana_cost: "{2}{R}"
colors: [red]
types: [Sorcery]
keywords: [Converge]
text: |-
  Converge — Radiant Flames deals X damage to each creature, where X is the number of colors of mana spent to cast this spell.
