format: 1
name: Wren's Run Vanquisher
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf, Warrior]
power: "3"
toughness: "3"
keywords: [Deathtouch]
text: |-
  As an additional cost to cast this spell, reveal an Elf card from your hand or pay {3}.
  Deathtouch
