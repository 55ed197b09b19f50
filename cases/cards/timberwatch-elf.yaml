format: 1
name: Timberwatch Elf
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf]
power: "1"
toughness: "2"
text: |-
  {T}: Target creature gets +X/+X until end of turn, where X is the number of Elves on the battlefield.
