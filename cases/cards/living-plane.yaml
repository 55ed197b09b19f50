format: 1
name: Living Plane
mana_cost: "{2}{G}{G}"
colors: [green]
supertypes: [World]
types: [Enchantment]
text: |-
  All lands are 1/1 creatures that are still lands.
