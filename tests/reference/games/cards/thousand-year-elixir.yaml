format: 1
name: Thousand-Year Elixir
mana_cost: "{3}"
types: [Artifact]
text: |-
  You may activate abilities of creatures you control as though those creatures had haste.
  {1}, {T}: Untap target creature.
