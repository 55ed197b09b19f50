format: 1
name: Dwarven Reinforcements
mana_cost: "{3}{R}"
colors: [red]
types: [Sorcery]
keywords: [Foretell]
text: |-
  Create two 2/1 red Dwarf Berserker creature tokens.
  Foretell {1}{R}
