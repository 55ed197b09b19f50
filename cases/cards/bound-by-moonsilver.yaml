format: 1
name: Bound by Moonsilver
mana_cost: "{2}{W}"
colors: [white]
types: [Enchantment]
subtypes: [Aura]
keywords: [Enchant, Transform]
text: |-
  Enchant creature
  Enchanted creature can't attack, block, or transform.
  Sacrifice another permanent: Attach this Aura to target creature. Activate only as a sorcery and only once each turn.
