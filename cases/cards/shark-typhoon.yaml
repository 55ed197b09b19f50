format: 1
name: Shark Typhoon
mana_cost: "{5}{U}"
colors: [blue]
types: [Enchantment]
keywords: [Cycling]
text: |-
  Whenever you cast a noncreature spell, create an X/X blue Shark creature token with flying, where X is that spell's mana value.
  Cycling {X}{1}{U}
  When you cycle this card, create an X/X blue Shark creature token with flying.
