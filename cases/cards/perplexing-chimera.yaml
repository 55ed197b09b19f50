format: 1
name: Perplexing Chimera
mana_cost: "{4}{U}"
colors: [blue]
types: [Enchantment, Creature]
subtypes: [Chimera]
power: "3"
toughness: "3"
text: |-
  Whenever an opponent casts a spell, you may exchange control of this creature and that spell. If you do, you may choose new targets for the spell.
