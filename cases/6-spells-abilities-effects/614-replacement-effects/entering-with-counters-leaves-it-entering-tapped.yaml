format: 1
id: entering-with-counters-leaves-it-entering-tapped
title: A creature that is put onto the battlefield tapped is still tapped when it enters with counters
rules:
  2026-04: ["614.1c", "110.5b"]
players:
  - name: Alex
    battlefield: [Plains]
    hand: [Helping Hand]
    graveyard: [Arcbound Mouser]
  - name: Bianca
steps:
  - {cast: Helping Hand, by: Alex, targets: [Arcbound Mouser]}
  - resolve: all
  - expect: {cards: {Arcbound Mouser: {tapped: true, counters: {+1/+1: 1}}}}
