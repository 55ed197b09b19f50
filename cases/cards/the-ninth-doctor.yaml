format: 1
name: The Ninth Doctor
mana_cost: "{1}{U}{R}"
colors: [blue, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Time Lord, Doctor]
power: "2"
toughness: "4"
keywords: [Haste, Into the TARDIS]
text: |-
  Haste
  Into the TARDIS — Whenever The Ninth Doctor becomes untapped during your untap step, you get an additional upkeep step after this step.
