format: 1
id: another-blocker-does-not-obey-the-requirement
title: A creature that must block is not let off because another creature blocks
rules:
  2026-04: ["509.1c"]
players:
  - name: Alex
    battlefield: [Hill Giant]
  - name: Bianca
    battlefield: [Watchdog, Grizzly Bears]
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Hill Giant}, by: Bianca, refused: true}
  - {block: {Grizzly Bears: Hill Giant, Watchdog: Hill Giant}, by: Bianca}
  - expect: {cards: {Watchdog: {blocking: true}}}
