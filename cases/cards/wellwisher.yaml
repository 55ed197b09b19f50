format: 1
name: Wellwisher
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf]
power: "1"
toughness: "1"
text: |-
  {T}: You gain 1 life for each Elf on the battlefield.
