format: 1
name: Joiner Adept
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf, Druid]
power: "2"
toughness: "1"
text: |-
  Lands you control have "{T}: Add one mana of any color."
