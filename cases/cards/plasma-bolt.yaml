format: 1
name: Plasma Bolt
mana_cost: "{R}"
colors: [red]
types: [Sorcery]
keywords: [Void]
text: |-
  Plasma Bolt deals 2 damage to any target.
  Void — Plasma Bolt deals 3 damage instead if a nonland permanent left the battlefield this turn or a spell was warped this turn.
