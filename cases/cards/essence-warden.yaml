format: 1
name: Essence Warden
mana_cost: "{G}"
colors: [green]
types: [Creature]
subtypes: [Elf, Shaman]
power: "1"
toughness: "1"
text: |-
  Whenever another creature enters, you gain 1 life.
