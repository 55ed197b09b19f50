format: 1
name: Elvish Piper
mana_cost: "{3}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf, Shaman]
power: "1"
toughness: "1"
text: |-
  {G}, {T}: You may put a creature card from your hand onto the battlefield.
