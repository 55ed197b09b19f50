format: 1
name: "Ink-Eyes, Servant of Oni"
mana_cost: "{4}{B}{B}"
colors: [black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Rat, Ninja]
power: "5"
toughness: "4"
keywords: [Ninjutsu]
text: |-
  Ninjutsu {3}{B}{B}
  Whenever Ink-Eyes deals combat damage to a player, you may put target creature card from that player's graveyard onto the battlefield under your control.
  {1}{B}: Regenerate Ink-Eyes.
