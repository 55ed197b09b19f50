format: 1
name: Historian's Boon
mana_cost: "{3}{W}"
colors: [white]
types: [Enchantment]
text: |-
  Whenever this enchantment or another nontoken enchantment you control enters, create a 1/1 white Soldier creature token.
  Whenever the final chapter ability of a Saga you control triggers, create a 4/4 white Angel creature token with flying and vigilance.
