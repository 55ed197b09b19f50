format: 1
name: Mul Daya Channelers
mana_cost: "{1}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf, Druid, Shaman]
power: "2"
toughness: "2"
text: |-
  Play with the top card of your library revealed.
  As long as the top card of your library is a creature card, this creature gets +3/+3.
  As long as the top card of your library is a land card, this creature has "{T}: Add two mana of any one color."
