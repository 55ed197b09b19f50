format: 1
name: Sphere of Safety
mana_cost: "{4}{W}"
colors: [white]
types: [Enchantment]
text: |-
  Creatures can't attack you or planeswalkers you control unless their controller pays {X} for each of those creatures, where X is the number of enchantments you control.
