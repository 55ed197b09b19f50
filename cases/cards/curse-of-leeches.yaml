format: 1
name: Curse of Leeches
mana_cost: "{2}{B}"
colors: [black]
types: [Enchantment]
subtypes: [Aura, Curse]
keywords: [Daybound, Enchant]
text: |-
  Enchant player
  As this permanent transforms into Curse of Leeches, attach it to a player.
  At the beginning of enchanted player's upkeep, they lose 1 life and you gain 1 life.
  Daybound
layout: transform
back:
  name: Leeching Lurker
  colors: [black]
  types: [Creature]
  subtypes: [Leech, Horror]
  power: "4"
  toughness: "4"
  keywords: [Lifelink, Nightbound]
  text: |-
    Lifelink
    Nightbound
