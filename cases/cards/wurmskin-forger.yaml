format: 1
name: Wurmskin Forger
mana_cost: "{5}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf, Warrior]
power: "2"
toughness: "2"
text: |-
  When this creature enters, distribute three +1/+1 counters among one, two, or three target creatures.
