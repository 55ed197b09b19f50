format: 1
name: Secrets of the Golden City
mana_cost: "{1}{U}{U}"
colors: [blue]
types: [Sorcery]
keywords: [Ascend]
text: |-
  Ascend
  Draw two cards. If you have the city's blessing, draw three cards instead.
