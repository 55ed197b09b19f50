format: 1
name: Beastmaster Ascension
mana_cost: "{2}{G}"
colors: [green]
types: [Enchantment]
text: |-
  Whenever a creature you control attacks, you may put a quest counter on this enchantment.
  As long as this enchantment has seven or more quest counters on it, creatures you control get +5/+5.
