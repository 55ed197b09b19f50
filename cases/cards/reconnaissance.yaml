format: 1
name: Reconnaissance
mana_cost: "{W}"
colors: [white]
types: [Enchantment]
text: |-
  {0}: Remove target attacking creature you control from combat and untap it.
