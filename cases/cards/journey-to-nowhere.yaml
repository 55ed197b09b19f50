format: 1
name: Journey to Nowhere
mana_cost: "{1}{W}"
colors: [white]
types: [Enchantment]
text: |-
  When this enchantment enters, exile target creature.
  When this enchantment leaves the battlefield, return the exiled card to the battlefield under its owner's control.
