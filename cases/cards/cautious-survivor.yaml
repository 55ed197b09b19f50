format: 1
name: Cautious Survivor
mana_cost: "{3}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf, Survivor]
power: "4"
toughness: "4"
keywords: [Survival]
text: |-
  Survival — At the beginning of your second main phase, if this creature is tapped, you gain 2 life.
