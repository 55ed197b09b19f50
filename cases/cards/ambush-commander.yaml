format: 1
name: Ambush Commander
mana_cost: "{3}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf]
power: "2"
toughness: "2"
text: |-
  Forests you control are 1/1 green Elf creatures that are still lands.
  {1}{G}, Sacrifice an Elf: Target creature gets +3/+3 until end of turn.
