format: 1
id: permanent-is-stamped-as-it-enters
title: Levitation cast again is newer than an Aura that takes all abilities away
rules:
  2026-04: ["613.7d"]
players:
  - name: Alex
    hand: [Boomerang]
    battlefield: [Levitation, Grizzly Bears, {card: Witness Protection, attached_to: Grizzly Bears}, 6 Island]
  - name: Bianca
steps:
  - expect: {cards: {Grizzly Bears: {keywords: []}}}
  - {cast: Boomerang, by: Alex, targets: [Levitation]}
  - resolve: all
  - {cast: Levitation, by: Alex}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {keywords: [flying]}}}
