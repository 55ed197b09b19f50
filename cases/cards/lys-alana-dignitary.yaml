format: 1
name: Lys Alana Dignitary
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf, Advisor]
power: "2"
toughness: "3"
keywords: [Behold]
text: |-
  As an additional cost to cast this spell, behold an Elf or pay {2}.
  {T}: Add {G}{G}. Activate only if there is an Elf card in your graveyard.
