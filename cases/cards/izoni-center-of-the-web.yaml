format: 1
name: "Izoni, Center of the Web"
mana_cost: "{4}{B}{G}"
colors: [black, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Elf, Detective]
power: "5"
toughness: "4"
keywords: [Collect evidence, Menace, Surveil]
text: |-
  Menace
  Whenever Izoni enters or attacks, you may collect evidence 4. If you do, create two 2/1 black and green Spider creature tokens with menace and reach.
  Sacrifice four tokens: Surveil 2, then draw two cards. You gain 2 life.
