format: 1
name: Arbiter of the Ideal
mana_cost: "{4}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Sphinx]
power: "4"
toughness: "5"
keywords: [Flying, Inspired]
text: |-
  Flying
  Inspired — Whenever this creature becomes untapped, reveal the top card of your library. If it's an artifact, creature, or land card, you may put it onto the battlefield with a manifestation counter on it. That permanent is an enchantment in addition to its other types.
