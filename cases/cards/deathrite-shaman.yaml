format: 1
name: Deathrite Shaman
mana_cost: "{B/G}"
colors: [black, green]
types: [Creature]
subtypes: [Elf, Shaman]
power: "1"
toughness: "2"
text: |-
  {T}: Exile target land card from a graveyard. Add one mana of any color.
  {B}, {T}: Exile target instant or sorcery card from a graveyard. Each opponent loses 2 life.
  {G}, {T}: Exile target creature card from a graveyard. You gain 2 life.
