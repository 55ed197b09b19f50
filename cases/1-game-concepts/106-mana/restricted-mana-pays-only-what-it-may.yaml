format: 1
id: restricted-mana-pays-only-what-it-may
title: Somberwald Sage's mana pays for a creature and not for an instant
rules:
  2026-04: ["106.6"]
players:
  - name: Alex
    hand: [Llanowar Elves, Giant Growth]
    battlefield: [Somberwald Sage, Grizzly Bears]
  - name: Bianca
steps:
  - {tap_for_mana: Somberwald Sage, by: Alex, mana: GGG}
  - {cast: Giant Growth, by: Alex, targets: [Grizzly Bears], no_control: The only mana is restricted, refused: true}
  - {cast: Llanowar Elves, by: Alex}
  - expect: {cards: {Llanowar Elves: {zone: stack}}}
