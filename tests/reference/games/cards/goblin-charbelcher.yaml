format: 1
name: Goblin Charbelcher
mana_cost: "{4}"
types: [Artifact]
keywords: [Double]
text: |-
  {3}, {T}: Reveal cards from the top of your library until you reveal a land card. This artifact deals damage equal to the number of nonland cards revealed this way to any target. If the revealed land card was a Mountain, this artifact deals double that damage instead. Put the revealed cards on the bottom of your library in any order.
