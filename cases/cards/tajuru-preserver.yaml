format: 1
name: Tajuru Preserver
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf, Shaman]
power: "2"
toughness: "1"
text: |-
  Spells and abilities your opponents control can't cause you to sacrifice permanents.
