format: 1
id: spell-until-it-is-countered
title: A countered card is no longer a spell, so a Remand that was aimed at it does nothing
rules:
  2008-10: ["213.1"]
  2026-04: ["112.1"]
notes: >-
  Counterspell resolves first. Remand's only target is then gone, so it neither returns the card nor
  draws.
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: [2 Forest]
  - name: Bianca
    hand: [Remand, Counterspell]
    battlefield: [4 Island]
steps:
  - cast: Grizzly Bears
    by: Alex
  - cast: Remand
    by: Bianca
    targets: [Grizzly Bears]
  - cast: Counterspell
    by: Bianca
    targets: [Grizzly Bears]
  - resolve: all
  - expect:
      players:
        Alex: {graveyard: [Grizzly Bears]}
        Bianca: {hand: 0}
