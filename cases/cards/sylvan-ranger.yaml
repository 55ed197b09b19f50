format: 1
name: Sylvan Ranger
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf, Scout, Ranger]
power: "1"
toughness: "1"
text: |-
  When this creature enters, you may search your library for a basic land card, reveal it, put it into your hand, then shuffle.
