format: 1
id: suspend-obeys-casting-bans
title: A card that can't be cast now can't be suspended
rules:
  2026-04: ["702.62c"]
players:
  - name: Alex
    battlefield: [Rule of Law, Mountain, Forest]
    hand: [Search for Tomorrow, Shock]
  - name: Bianca
branches:
  - name: after a spell
    steps:
      - {cast: Shock, by: Alex, targets: [Bianca]}
      - resolve: all
      - {special: Search for Tomorrow, by: Alex, using: suspend, refused: true}
  - name: first
    steps:
      - {special: Search for Tomorrow, by: Alex, using: suspend}
      - expect:
          cards: {Search for Tomorrow: {zone: exile}}
