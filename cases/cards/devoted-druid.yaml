format: 1
name: Devoted Druid
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Elf, Druid]
power: "0"
toughness: "2"
text: |-
  {T}: Add {G}.
  Put a -1/-1 counter on this creature: Untap this creature.
