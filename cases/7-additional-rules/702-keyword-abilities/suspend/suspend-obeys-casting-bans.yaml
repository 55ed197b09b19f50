format: 1
id: suspend-obeys-casting-bans
title: A card that can't be cast now can't be suspended
rules:
  2026-04: ["702.62c"]
players:
  - name: Alex
    battlefield: [Rule of Law, 2 Mountain]
    hand: [Rift Bolt, Shock]
  - name: Bianca
branches:
  - name: after a spell
    steps:
      - {cast: Shock, by: Alex, targets: [Bianca]}
      - resolve: all
      - {special: Rift Bolt, by: Alex, using: suspend, refused: true}
  - name: first
    steps:
      - {special: Rift Bolt, by: Alex, using: suspend}
      - expect:
          cards: {Rift Bolt: {zone: exile}}
