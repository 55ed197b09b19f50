format: 1
name: Altar of the Pantheon
mana_cost: "{3}"
types: [Artifact]
text: |-
  Your devotion to each color and each combination of colors is increased by one.
  {T}: Add one mana of any color. If you control a God, a Demigod, or a legendary enchantment, you gain 1 life.
