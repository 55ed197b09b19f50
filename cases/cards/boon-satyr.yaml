format: 1
name: Boon Satyr
mana_cost: "{1}{G}{G}"
colors: [green]
types: [Enchantment, Creature]
subtypes: [Satyr]
power: "4"
toughness: "2"
keywords: [Bestow, Flash]
text: |-
  Flash
  Bestow {3}{G}{G}
  Enchanted creature gets +4/+2.
