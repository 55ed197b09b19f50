format: 1
name: Patchwork Gnomes
mana_cost: "{3}"
types: [Artifact, Creature]
subtypes: [Gnome]
power: "2"
toughness: "1"
keywords: [Heal]
text: |-
  Discard a card: Regenerate this creature.
