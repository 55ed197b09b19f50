format: 1
name: Goblin Grenade
mana_cost: "{R}"
colors: [red]
types: [Sorcery]
text: |-
  As an additional cost to cast this spell, sacrifice a Goblin.
  Goblin Grenade deals 5 damage to any target.
