format: 1
name: Drop of Honey
mana_cost: "{G}"
colors: [green]
types: [Enchantment]
text: |-
  At the beginning of your upkeep, destroy the creature with the least power. It can't be regenerated. If two or more creatures are tied for least power, you choose one of them.
  When there are no creatures on the battlefield, sacrifice this enchantment.
