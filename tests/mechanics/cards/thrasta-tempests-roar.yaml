format: 1
name: "Thrasta, Tempest's Roar"
mana_cost: "{10}{G}{G}"
colors: [green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Dinosaur]
power: "7"
toughness: "7"
keywords: [Haste, Trample]
text: |-
  This spell costs {3} less to cast for each other spell cast this turn.
  Trample, haste
  Trample over planeswalkers
  Thrasta has hexproof as long as it entered this turn.
