format: 1
name: Frontline Heroism
mana_cost: "{2}{R}"
colors: [red]
types: [Enchantment]
text: |-
  When this enchantment enters, create a 1/1 red Soldier creature token with haste.
  Whenever you cast a spell that targets only a single creature you control, create a 1/1 red Soldier creature token with haste, then copy that spell. The copy targets that token.
