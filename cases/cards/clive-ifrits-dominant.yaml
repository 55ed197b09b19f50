format: 1
name: "Clive, Ifrit's Dominant"
mana_cost: "{4}{R}{R}"
colors: [red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Noble, Warrior]
power: "5"
toughness: "5"
keywords: [Transform]
text: |-
  When Clive enters, you may discard your hand, then draw cards equal to your devotion to red.
  {4}{R}{R}, {T}: Exile Clive, then return it to the battlefield transformed under its owner's control. Activate only as a sorcery.
layout: transform
back:
  name: "Ifrit, Warden of Inferno"
  colors: [red]
  supertypes: [Legendary]
  types: [Enchantment, Creature]
  subtypes: [Saga, Demon]
  power: "9"
  toughness: "9"
  keywords: [Fight]
  text: |-
    I — Lunge — Ifrit fights up to one other target creature.
    II, III — Brimstone — Add {R}{R}{R}{R}. If Ifrit has three or more lore counters on it, exile it, then return it to the battlefield.
