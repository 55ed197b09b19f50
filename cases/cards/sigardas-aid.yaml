format: 1
name: Sigarda's Aid
mana_cost: "{W}"
colors: [white]
types: [Enchantment]
text: |-
  You may cast Aura and Equipment spells as though they had flash.
  Whenever an Equipment you control enters, you may attach it to target creature you control.
