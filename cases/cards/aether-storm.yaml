format: 1
name: Aether Storm
mana_cost: "{3}{U}"
colors: [blue]
types: [Enchantment]
text: |-
  Creature spells can't be cast.
  Pay 4 life: Destroy this enchantment. It can't be regenerated. Any player may activate this ability.
